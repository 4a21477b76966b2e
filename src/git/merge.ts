import type { GitDirectory } from '../core/git-directory.ts';
import { GitError, runGit, tryGit } from './git.ts';

export interface MergeConflict {
  path: string;
  isSubmodule: boolean;
}

/** Returns the SHA of `MERGE_HEAD`, or `undefined` if no merge is in progress. */
export function readMergeHead(repo: GitDirectory): Promise<string | undefined> {
  return tryGit(repo, ['rev-parse', '--quiet', '--verify', 'MERGE_HEAD']);
}

/** Merges `commit` into the worktree without committing. Does not throw on conflicts. */
export async function startMerge(repo: GitDirectory, commit: string, message: string): Promise<void> {
  try {
    await runGit(repo, [
      'merge',
      '--no-commit',
      '--no-ff',
      '--no-autostash',
      '--no-overwrite-ignore',
      '-m',
      message,
      commit,
    ]);
  } catch (error) {
    if (!(error instanceof GitError && (await readMergeHead(repo)))) throw error;
  }
}

export async function listConflicts(repo: GitDirectory): Promise<MergeConflict[]> {
  const unmergedEntries = [
    ...(await runGit(repo, ['ls-files', '--unmerged', '-z'])).matchAll(/(\d+) \w+ \d\t([^\0]+)\0/g),
  ];
  const submodulePaths = new Set(
    unmergedEntries.filter(([, mode]) => mode === '160000').map(([, , path]) => path),
  );
  return [...new Set(unmergedEntries.map(([, , path = '']) => path))].map((path) => ({
    path,
    isSubmodule: submodulePaths.has(path),
  }));
}

/** Returns whether `text` has a conflict marker labeled `HEAD` or `commit`. Other labels, as in docs, are ignored. */
export function hasConflictMarkers(text: string, commit: string): boolean {
  return new RegExp(`^(<{7,} HEAD|>{7,} ${commit})\\b`, 'm').test(text);
}

export async function tryFastForward(repo: GitDirectory, commit: string): Promise<boolean> {
  return (await tryGit(repo, ['merge', '--quiet', '--ff-only', commit])) !== undefined;
}
