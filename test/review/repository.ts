import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from '@jest/globals';
import { GIT_ENV, runGit, writeFiles } from '../rig/process.ts';

const root = mkdtempSync(join(tmpdir(), 'forge-review-'));
afterAll(() => rmSync(root, { recursive: true, force: true }));

/** Creates a repository with one commit, `initialSha`. `commitFiles` adds a commit on top of `parentSha`. */
export function createReviewRepository(files) {
  const path = mkdtempSync(join(root, 'repo-'));
  runGit(path, 'init', '--quiet', '--template=');
  const commitFiles = (parentSha, changes) => {
    if (parentSha) runGit(path, 'checkout', '--quiet', '--force', '--detach', parentSha);
    writeFiles(path, changes);
    runGit(path, 'add', '--all');
    runGit(path, 'commit', '--quiet', '--allow-empty', '--message', 'Change files');
    return runGit(path, 'rev-parse', 'HEAD');
  };
  return { repo: { path, env: GIT_ENV }, commitFiles, initialSha: commitFiles(undefined, files) };
}
