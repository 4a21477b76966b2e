import type { GitDirectory } from '../core/git-directory.ts';
import { mergeCommits } from './commits.ts';
import { withoutWorktree } from './diff.ts';
import { runGit } from './git.ts';
import { FORGE_IDENTITY } from './objects.ts';

/** A branch's `head`, and its merge base with the target branch. */
export interface BranchRange {
  base: string;
  head: string;
}

/**
 * Returns the tree that results from applying `base..head` to `newBase`, and the conflicting paths. Only these three
 * commits are required, and they need no common history.
 */
export async function replayRange(
  checkout: GitDirectory,
  { base, head }: BranchRange,
  newBase: string,
): Promise<{ tree: string; conflicts: Set<string> }> {
  if (base === newBase) return { tree: head, conflicts: new Set() };
  const repo = await withoutWorktree(checkout);
  // Before 2.40, `git merge-tree` has no `--merge-base` option, so both sides are recreated as children of `base`.
  const commitOnBase = (revision: string): Promise<string> =>
    createScratchCommit(repo, `${revision}^{tree}`, base);
  const [ours, theirs] = await Promise.all([commitOnBase(newBase), commitOnBase(head)]);
  const { tree, conflicts } = await mergeCommits(repo, ours, theirs);
  return { tree, conflicts: new Set(conflicts) };
}

/** Creates an unreferenced commit for comparisons. Its SHA depends only on `tree` and `parent`. */
export function createScratchCommit(repo: GitDirectory, tree: string, parent: string): Promise<string> {
  const timestamp = '2000-01-01T00:00:00Z';
  return runGit(repo, ['commit-tree', '-p', parent, '-m', 'Scratch', tree], {
    config: [`user.name=${FORGE_IDENTITY.name}`, `user.email=${FORGE_IDENTITY.email}`],
    env: { GIT_AUTHOR_DATE: timestamp, GIT_COMMITTER_DATE: timestamp },
  });
}
