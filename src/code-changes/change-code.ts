import type { CheckResult } from '../checks/checks.ts';
import { rejectForkPullRequest } from '../checks/forks.ts';
import type { GitDirectory } from '../core/git-directory.ts';
import type { FileChanges } from '../core/handler-result.ts';
import type { ContextItem } from '../engine/turn.ts';
import type { CommandContext, HandlerContext } from '../handler/handler.ts';
import type { TurnOptions } from '../turns/command-turn.ts';
import { announceTurn, requireText } from '../turns/command-turn.ts';
import type { CommitBundle } from '../workspace/branch.ts';
import { saveCommitBundle } from '../workspace/branch.ts';
import type { Commit } from '../workspace/commit.ts';
import { commitChanges } from '../workspace/commit.ts';
import type { CheckoutSnapshot } from '../workspace/edits.ts';
import { captureCheckoutSnapshot, collectEdits } from '../workspace/edits.ts';
import type { WorkBranch } from '../workspace/workspace.ts';
import { checkoutWorkBranch } from './work-branch.ts';
import type { Resumption } from './work-in-progress.ts';
import { getRecordDeletion, restoreWorkInProgress, saveWorkInProgress } from './work-in-progress.ts';

/** The worktree to edit and the branch to commit to. If `branch` is undefined, the changes remain uncommitted. */
export interface ChangeTarget {
  repo: GitDirectory;
  branch: WorkBranch | undefined;
}

export interface EditOutput {
  /** The commit message, which may be untrusted agent output. */
  message: string;
  /** Paths whose edits the agent reports as incomplete. They are never saved. */
  abandonedPaths?: string[];
}

/** The command-specific steps of `runCodeChange`. */
export interface CodeChangeSteps<Output extends EditOutput> {
  /** The `MERGE_HEAD` SHA; undefined unless a merge is in progress in the worktree. */
  mergeHead?: string | undefined;
  /** Runs `setupCommand` and the checks that precede the edit. Files created by this step are not committed. */
  runBaseline(): Promise<CheckResult[]>;
  /**
   * Edits the worktree. `restoreEdits` applies saved work in progress, and returns context items that describe the
   * result.
   */
  editCode(baseline: CheckResult[], restoreEdits: () => Promise<ContextItem[]>): Promise<Output>;
  /** Lists the paths with incomplete edits. A non-empty list skips the checks and the push. */
  listUnresolvedPaths?(snapshot: CheckoutSnapshot): Promise<string[]>;
  runChecks(editedPaths: string[], baseline: CheckResult[]): Promise<CheckResult[]>;
}

export interface CodeChangeResult<Output> {
  output: Output;
  editedPaths: string[];
  unresolvedPaths: string[];
  baseline: CheckResult[];
  checks: CheckResult[];
  /** The commits to push; undefined if none were created or `unresolvedPaths` is not empty. */
  commitBundle: CommitBundle | undefined;
  /** Changes to the work-in-progress record, to commit with the `HandlerResult`. */
  files: FileChanges;
}

/** Validates the request and calls `announceTurn` with `turnOptions`. Must precede any project command. */
export async function validateRequest(context: HandlerContext, turnOptions: TurnOptions): Promise<void> {
  rejectForkPullRequest(context);
  requireText(context);
  await announceTurn(context, () => turnOptions);
}

export async function openChangeTarget(context: CommandContext): Promise<ChangeTarget> {
  const branch = await checkoutWorkBranch(context);
  return { repo: branch?.repo ?? (await context.workspace.checkout()), branch };
}

/**
 * Runs the baseline, edit, commit and checks of `steps`. On an error or unresolved paths, saves the edits as work in
 * progress.
 */
export async function runCodeChange<Output extends EditOutput>(
  context: CommandContext,
  { repo, branch }: ChangeTarget,
  steps: CodeChangeSteps<Output>,
): Promise<CodeChangeResult<Output>> {
  const { workspace, config } = context;
  const { mergeHead } = steps;
  const initialSnapshot = await captureCheckoutSnapshot(workspace, repo);
  const baseline = await steps.runBaseline();
  const isUnmodified = baseline.length === 0 && !config.settings.setupCommand;
  const snapshot = isUnmodified
    ? initialSnapshot
    : await captureCheckoutSnapshot(workspace, repo, initialSnapshot);
  const merge = mergeHead ? { commit: mergeHead, tree: initialSnapshot.tree } : undefined;
  let resumption: Resumption | undefined;
  let commit: Commit | undefined;
  const saveEdits = (excludedPaths: string[] = []): Promise<boolean> =>
    saveWorkInProgress(context, snapshot, {
      commit: commit?.id,
      appliedRecord: resumption?.appliedRecord,
      merge,
      excludedPaths,
    });
  try {
    const output = await steps.editCode(baseline, async () => {
      resumption = await restoreWorkInProgress(context, snapshot, mergeHead);
      return resumption.contextItems;
    });
    const { message, abandonedPaths = [] } = output;
    // Reads the edits of a merge from the worktree, because the merge commit also contains the changes of `mergeHead`.
    const edits = merge || !branch ? await collectEdits(workspace, snapshot) : undefined;
    commit = branch && (await commitChanges(workspace, snapshot, { message, merge }));
    const editedPaths = (edits ?? commit)?.changes.map(({ path }) => path) ?? [];
    const unresolvedPaths = [
      ...new Set([...abandonedPaths, ...((await steps.listUnresolvedPaths?.(snapshot)) ?? [])]),
    ];
    const result = { output, editedPaths, unresolvedPaths, baseline };
    if (unresolvedPaths.length > 0) {
      const isSaved = commit && (await saveEdits(abandonedPaths));
      return {
        ...result,
        checks: [],
        commitBundle: undefined,
        files: isSaved ? {} : getRecordDeletion(context),
      };
    }
    const checks = await steps.runChecks(editedPaths, baseline);
    const commitBundle = branch && (await saveCommitBundle(workspace, branch, mergeHead ? [mergeHead] : []));
    return { ...result, checks, commitBundle, files: getRecordDeletion(context) };
  } catch (error) {
    // Without `branch`, `collectEdits` reverts edits to the settings, because the user's worktree persists after the
    // failure.
    await (branch ? saveEdits() : collectEdits(workspace, snapshot));
    throw error;
  }
}
