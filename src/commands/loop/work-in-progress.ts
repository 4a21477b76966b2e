/** Saves and restores an item's work in progress between attempts. */

import { ForgeError } from '../../core/errors.ts';
import { GitError } from '../../git/git.ts';
import { joinParagraphs } from '../../markdown/format.ts';
import type { CheckoutSnapshot } from '../../workspace/edits.ts';
import type { LoopBatch } from './batch.ts';
import type { LoopItemState, LoopState } from './loop-state.ts';
import { describeMergeFailure } from './merge-item.ts';
import type { LoopWorktree } from './worktree.ts';

/** Resets `worktree` to `base` and reapplies the work in progress in `itemState.kept`, if any. */
export async function restoreItemEdits(
  worktree: LoopWorktree,
  itemState: LoopItemState,
  base: string,
): Promise<CheckoutSnapshot> {
  const rebaseResult = itemState.kept ? await worktree.rebaseChanges(itemState.kept, base) : undefined;
  if (itemState.kept && !rebaseResult) {
    itemState.kept = undefined;
    itemState.hasLostEdits = true;
  }
  if (rebaseResult?.conflicts.length)
    itemState.failure = joinParagraphs(
      itemState.failure,
      describeMergeFailure({ kind: 'conflict', paths: rebaseResult.conflicts }).detail,
    );
  return (await worktree.checkoutTree(base, rebaseResult?.tree)).baseline;
}

/** Returns the commit that contains the changes in `worktree`, or the error that prevents committing them. */
export async function saveItemEdits(
  { stateDir, refs }: LoopBatch,
  worktree: LoopWorktree,
  itemState: LoopItemState,
  baseline: CheckoutSnapshot,
  excludedPaths: string[],
): Promise<string | ForgeError> {
  try {
    const { commit, isEmpty } = await worktree.captureChanges(baseline, [...excludedPaths, `${stateDir}/`]);
    if (!isEmpty) await refs.retainCommit(commit);
    itemState.kept = isEmpty ? undefined : commit;
    return commit;
  } catch (error) {
    itemState.hasLostEdits = true;
    if (error instanceof ForgeError && !(error instanceof GitError)) return error;
    throw error;
  }
}

export function hasItemEdits(itemState: LoopItemState): boolean {
  return itemState.kept !== undefined;
}

/** Clears `itemState.kept`, so that `LoopRefs.pruneRefs` may delete the commit. */
export function releaseItemEdits(itemState: LoopItemState): void {
  itemState.kept = undefined;
}

/** Lists the SHAs of the work-in-progress commits of `items`. */
export function listItemEditCommits({ items }: LoopState): string[] {
  return items.flatMap((itemState) => itemState.kept ?? []);
}
