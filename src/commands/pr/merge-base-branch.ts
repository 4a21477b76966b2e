import type { ChangeTarget } from '../../code-changes/change-code.ts';
import { UsageError } from '../../core/errors.ts';
import type { PullRequest } from '../../core/thread.ts';
import { runGit } from '../../git/git.ts';
import { findMergeBase, isAncestor } from '../../git/history.ts';
import { hasConflictMarkers, listConflicts, readMergeHead, startMerge } from '../../git/merge.ts';
import { listFiles, readFiles } from '../../git/objects.ts';
import { createSnapshot } from '../../git/snapshot.ts';
import { formatInlineCode, formatNameList } from '../../markdown/format.ts';
import type { CheckoutSnapshot } from '../../workspace/edits.ts';
import { isProtectedPath } from '../../workspace/edits.ts';
import { findFilteredPaths } from '../../workspace/filtered-paths.ts';
import type { Workspace } from '../../workspace/workspace.ts';

export interface MergeInProgress {
  /** The SHA of the base branch's tip. */
  commit: string;
  message: string;
  conflicts: string[];
}

/**
 * Starts merging `base` into `repo`, or resumes a merge in progress in the user's worktree. Returns undefined if `base`
 * is already merged.
 */
export async function mergeBaseBranch(
  workspace: Workspace,
  { repo, branch }: ChangeTarget,
  { number, head, base }: PullRequest,
): Promise<MergeInProgress | undefined> {
  const baseTip = await runGit(repo, ['rev-parse', await workspace.fetchBaseBranch(repo, base.branch)]);
  if (!(await isAncestor(repo, head.commit, 'HEAD')))
    throw new UsageError(
      `The checkout does not contain the pull request's head commit ${formatInlineCode(head.commit)}. Rerun the command; in a terminal, run \`gh pr checkout ${number}\` first.`,
    );
  // Deepens a shallow history, in which git would find an incorrect merge base or none.
  await findMergeBase(repo, branch?.base ?? head.commit, baseTip);
  const mergeHead = await readMergeHead(repo);
  if (!mergeHead && (await isAncestor(repo, baseTip, 'HEAD'))) return undefined;
  const statusOutput = await runGit(repo, [
    '--no-optional-locks',
    'status',
    '--porcelain',
    '--untracked-files=no',
    '--ignore-submodules=all',
  ]);
  if (mergeHead ? !(await isAncestor(repo, mergeHead, baseTip)) : statusOutput)
    throw new UsageError('Cannot merge: the worktree has uncommitted changes. Commit or stash them first.');
  const message = `Merge ${base.branch} into ${head.branch}`;
  if (!mergeHead) await startMerge(repo, baseTip, message);

  const conflicts = await listConflicts(repo);
  const conflictPaths = conflicts.map(({ path }) => path);
  // Skips the filter check if `branch` is undefined, because the user then commits the merge with their git filters.
  const filteredPaths = branch
    ? await findFilteredPaths(workspace, repo, { paths: conflictPaths, revisions: [baseTip] })
    : undefined;
  const protectedConflicts = conflicts
    .filter(({ path, isSubmodule }) => isSubmodule || isProtectedPath(path) || filteredPaths?.has(path))
    .map(({ path }) => path);
  if (protectedConflicts.length === 0)
    return { commit: mergeHead ?? baseTip, message, conflicts: conflictPaths };
  if (!mergeHead) await runGit(repo, ['merge', '--abort']);
  throw new UsageError(
    `The merge has conflicts in ${formatNameList(protectedConflicts)}. An agent may not change workflows, submodules, paths with a \`filter\` attribute, or Forge's settings and state, so merge ${formatInlineCode(base.branch)} manually.`,
  );
}

export async function listPathsWithConflictMarkers(
  { repo, ignoredPaths }: CheckoutSnapshot,
  { commit, conflicts }: MergeInProgress,
): Promise<string[]> {
  if (conflicts.length === 0) return [];
  const { tree } = await createSnapshot(repo, ignoredPaths);
  const contentsByPath = await readFiles(repo, await listFiles(repo, tree, conflicts));
  return [...contentsByPath].filter(([, text]) => hasConflictMarkers(text, commit)).map(([path]) => path);
}
