import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { copyTree } from '../../core/copy-tree.ts';
import { ForgeError } from '../../core/errors.ts';
import type { GitDirectory } from '../../core/git-directory.ts';
import { runGit, tryGit } from '../../git/git.ts';

/**
 * Calls `callback` with a copy of the worktree `repo` in `parentDirectory`, because reverting changes in `repo` itself would
 * also revert the user's concurrent edits.
 */
export async function withWorktreeCopy<T>(
  parentDirectory: string,
  repo: GitDirectory,
  callback: (worktree: GitDirectory) => Promise<T>,
): Promise<T> {
  if (!(await tryGit(repo, ['rev-parse', '--verify', 'HEAD'])))
    throw new ForgeError(
      'This command runs in a temporary worktree, which requires a git repository with at least one commit. Create a commit first.',
    );

  const worktree = { ...repo, path: join(parentDirectory, 'copy') };
  await rm(worktree.path, { recursive: true, force: true });
  await runGit(repo, [
    'worktree',
    'add',
    '--quiet',
    '--force',
    '--detach',
    '--no-checkout',
    worktree.path,
    'HEAD',
  ]);
  try {
    const [, paths, ignoredPaths] = await Promise.all([
      runGit(worktree, ['read-tree', 'HEAD']),
      listWorktreePaths(repo, ['--cached']),
      listWorktreePaths(repo, ['--ignored', '--directory']),
    ]);
    // Also copies `ignoredPaths`, because commands need the installed dependencies and build caches.
    await copyTree(repo.path, worktree.path, [
      ...paths,
      ...ignoredPaths.filter((path) => !path.startsWith('.forge/')),
    ]);
    return await callback(worktree);
  } finally {
    await tryGit(repo, ['worktree', 'remove', '--force', '--force', worktree.path]);
  }
}

async function listWorktreePaths(repo: GitDirectory, extraArgs: string[]): Promise<string[]> {
  return (await runGit(repo, ['ls-files', '-z', '--others', '--exclude-standard', ...extraArgs]))
    .split('\0')
    .filter(Boolean);
}
