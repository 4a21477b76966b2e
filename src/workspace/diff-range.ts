import type { GitDirectory } from '../core/git-directory.ts';
import { findMergeBase, resolveRevision } from '../git/history.ts';
import type { BranchRange } from '../git/replay.ts';
import type { DiffEndpoints, DiffRangeOptions, Workspace } from './workspace.ts';

export interface DiffRange extends BranchRange, DiffEndpoints {
  repo: GitDirectory;
}

/**
 * Resolves the change that a command reads, from the merge base to the head. In a user's clone the head is the
 * worktree, with untracked files but no ignored ones. Returns undefined if the checkout has no commit.
 */
export async function resolveDiffRange(
  workspace: Workspace,
  options: DiffRangeOptions,
): Promise<DiffRange | undefined> {
  const repo = await workspace.checkout();
  const checkedOutSha = await resolveRevision(repo, 'HEAD');
  if (!checkedOutSha) return undefined;
  const { head, target } = await workspace.resolveDiffEndpoints(repo, checkedOutSha, options);
  return { repo, head, target, base: await findMergeBase(repo, head, target) };
}
