import { buildChecksContext, type CheckResult, filterFailedChecks } from '../../checks/checks.ts';
import { listTreeChanges } from '../../git/snapshot.ts';
import type { LoopBatch } from './batch.ts';
import type { BacklogCommitOptions } from './feature-branch.ts';
import type { LoopWorktree } from './worktree.ts';

/** The reason why an item's changes were not committed. */
export type MergeFailure =
  | { kind: 'checks'; results: CheckResult[]; isAfterMerge: boolean }
  | { kind: 'conflict' | 'markers'; paths: string[] };

/**
 * Runs the checks on `capturedCommit` and commits its changes if they pass. If the feature branch has code changes
 * since `base`, reruns the checks on the merged tree, so that every commit is checked.
 */
export async function mergeItemChanges(
  { featureBranch, feature }: LoopBatch,
  worktree: LoopWorktree,
  { base, capturedCommit }: { base: string; capturedCommit: string },
  commitOptions: Omit<BacklogCommitOptions, 'tree'>,
): Promise<MergeFailure | undefined> {
  const unresolvedPaths = await worktree.findUnresolvedPaths(capturedCommit);
  if (unresolvedPaths.length > 0) return { kind: 'markers', paths: unresolvedPaths };
  const isolatedFailures = filterFailedChecks(await worktree.checkTree(base, capturedCommit));
  if (isolatedFailures.length > 0) return { kind: 'checks', results: isolatedFailures, isAfterMerge: false };

  return featureBranch.withLock(async (tip) => {
    const { tree, conflicts } = (await worktree.rebaseChanges(capturedCommit, tip)) ?? {
      tree: capturedCommit,
      conflicts: [],
    };
    if (conflicts.length > 0) return { kind: 'conflict', paths: conflicts };
    const branchChanges = await listTreeChanges(worktree.repo, base, tip);
    if (branchChanges.some(({ path }) => path !== feature.backlogPath)) {
      const mergedFailures = filterFailedChecks(await worktree.checkTree(tip, tree));
      if (mergedFailures.length > 0) return { kind: 'checks', results: mergedFailures, isAfterMerge: true };
    }
    worktree.setupCommit = await featureBranch.addCommit(tip, { ...commitOptions, tree });
    return undefined;
  });
}

/** Returns a one-sentence `reason` for users and the full `detail` for the agent. */
export function describeMergeFailure(mergeFailure: MergeFailure): { reason: string; detail: string } {
  if (mergeFailure.kind === 'checks') {
    const checkNames = mergeFailure.results.map(({ name }) => name).join(' and ');
    const reason = `${checkNames} failed${mergeFailure.isAfterMerge ? ' together with items that were finished meanwhile' : ''}.`;
    return { reason, detail: `${reason}\n\n${buildChecksContext('', mergeFailure.results)[0]?.text}` };
  }
  const pathList = mergeFailure.paths.join(', ');
  const reason =
    mergeFailure.kind === 'markers'
      ? `Conflict markers are left in ${pathList}.`
      : `Work that was finished meanwhile conflicts with it in ${pathList}.`;
  return { reason, detail: `${reason} Both sides are in the checkout: keep what each of them meant.` };
}
