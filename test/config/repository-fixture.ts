import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterEach } from '@jest/globals';
import { GIT_ENV, runGit, writeFiles } from '../rig/process.ts';

const directories = [];
afterEach(() => {
  for (const directory of directories.splice(0)) rmSync(directory, { recursive: true, force: true });
});

/** Creates a symlink in `root` for each `path: target` of `links`, replacing any existing file. */
export function writeLinks(root, links) {
  for (const [path, target] of Object.entries(links)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    rmSync(join(root, path), { force: true });
    symlinkSync(target, join(root, path));
  }
}

export function commitAll(root, ...args) {
  runGit(root, 'add', '--all');
  runGit(root, 'commit', '--quiet', '--allow-empty', '--message', 'Change files', ...args);
}

/** Creates a repository with one commit. Its parent directory contains the file `outside.md`. */
export function createRepository(files = {}, links = {}) {
  const parent = realpathSync(mkdtempSync(join(tmpdir(), 'forge-test-')));
  directories.push(parent);
  writeFiles(parent, { 'outside.md': 'OUTSIDE' });
  const path = join(parent, 'repository');
  runGit(parent, 'init', '--quiet', '--template=', '--initial-branch=main', path);
  writeFiles(path, files);
  writeLinks(path, links);
  commitAll(path);
  return { path, env: GIT_ENV };
}
