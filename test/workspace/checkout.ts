import { mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach } from '@jest/globals';
import { createLocalWorkspace } from '../../src/hosts/local/workspace.ts';
import { createRunnerWorkspace } from '../../src/hosts/runner/workspace.ts';
import { createBareRepository } from '../rig/github/git-http.ts';
import { GIT_ENV, runGit, writeFiles } from '../rig/process.ts';

export const SECRET = 'a-token-that-must-stay-here';

const roots = [];
afterEach(() => {
  for (const root of roots.splice(0)) rmSync(root, { recursive: true, force: true });
});

/** Creates a remote and a user's clone. Each `createRunner` call returns a new checkout of depth 1. */
export function useRemote(files = { 'a.txt': 'a\n' }) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'forge-steps-')));
  roots.push(root);
  const [remote, clone] = ['remote.git', 'clone'].map((name) => join(root, name));
  createBareRepository(remote);
  mkdirSync(clone);
  runGit(clone, 'init', '--quiet', '--template=', '--initial-branch=main');
  const commitAndPush = (changes, branch, ...options) => {
    writeFiles(clone, changes);
    runGit(clone, 'add', '--all');
    runGit(clone, 'commit', '--quiet', '--message', 'By a person', ...options);
    runGit(clone, 'push', '--quiet', '--force', remote, `HEAD:refs/heads/${branch}`);
  };
  commitAndPush(files, 'main');

  function createRunner(options = {}) {
    const repo = { path: mkdtempSync(join(root, 'checkout-')), env: GIT_ENV };
    runGit(repo.path, 'clone', '--quiet', '--template=', '--depth=1', `file://${remote}`, '.');
    const scope = {
      notes: [],
      secrets: [SECRET],
      branchPrefix: 'forge/',
      job: { name: 'job_1' },
      thread: { defaultBranch: 'main' },
      ...options,
    };
    const workspace = createRunnerWorkspace({ checkout: async () => repo }, scope);
    return { workspace, localWorkspace: createLocalWorkspace(repo, scope), repo, path: repo.path };
  }
  return { root, remote, commitAndPush, createRunner };
}
