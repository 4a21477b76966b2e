import * as z from 'zod';
import {
  buildChecksContext,
  filterFailedChecks,
  renderCheckResults,
  runBaselineChecks,
  runSetup,
} from '../../checks/checks.ts';
import type { ChangeTarget, CodeChangeSteps, EditOutput } from '../../code-changes/change-code.ts';
import { openChangeTarget, runCodeChange, validateRequest } from '../../code-changes/change-code.ts';
import {
  buildCodePayload,
  type CodePayload,
  codePayloadSchema,
  publishCode,
} from '../../code-changes/code-payload.ts';
import { UsageError } from '../../core/errors.ts';
import type { FileChanges } from '../../core/handler-result.ts';
import type { PullRequest } from '../../core/thread.ts';
import type { ContextItem } from '../../engine/turn.ts';
import type { CommandContext, Handler, HandlerContext } from '../../handler/handler.ts';
import { formatCount, formatInlineCode, formatNameList, joinParagraphs } from '../../markdown/format.ts';
import { sanitizeMarkdown } from '../../markdown/sanitize.ts';
import { loadThreadContext } from '../../prompt-context/thread.ts';
import { parseJsonOutput, runCommandTurn } from '../../turns/command-turn.ts';
import type { MergeInProgress } from './merge-base-branch.ts';
import { listPathsWithConflictMarkers, mergeBaseBranch } from './merge-base-branch.ts';
import { fetchMergeReadiness } from './merge-readiness.ts';

const mergeResolutionSchema = z.object({
  summary: z.string().min(1),
  unresolved: z.array(z.string()).default([]),
});

interface MergeOutput extends EditOutput {
  summary: string;
  files: FileChanges;
}

/** Merges the base branch into the pull request. The agent runs only for conflicts, failing checks or user text. */
export const prMergeHandler: Handler<CodePayload> = {
  async execute(context) {
    const { thread } = context;
    if (thread?.kind !== 'pr')
      throw new UsageError(
        '`pr merge` cannot read the pull request without GitHub credentials. Set GITHUB_TOKEN or run `gh auth login`.',
      );
    const contextItems = await loadThreadContext(context);
    await validateRequest(context, { contextItems });
    const [changeTarget, readinessText] = await Promise.all([
      openChangeTarget(context),
      fetchMergeReadiness(context, thread),
    ]);
    const merge = await mergeBaseBranch(context.workspace, changeTarget, thread);
    const changeResult = await runCodeChange(
      context,
      changeTarget,
      createMergeSteps(context, changeTarget, merge, contextItems),
    );
    const { output, editedPaths, unresolvedPaths, checks, commitBundle } = changeResult;
    const files = { ...output.files, ...changeResult.files };
    if (unresolvedPaths.length > 0) {
      const nextStepText = changeTarget.branch
        ? 'Nothing was pushed.'
        : 'Resolve them and commit, or abort the merge with `git merge --abort`.';
      const body = joinParagraphs(
        `**These conflicts need manual resolution:** ${formatNameList(unresolvedPaths, 20)}. ${nextStepText}`,
        sanitizeMarkdown(output.summary),
        readinessText,
      );
      return { status: 'failed', body, files, next: ['retry <how to resolve them>'] };
    }
    const otherEditedPaths = editedPaths.filter((path) => !merge?.conflicts.includes(path));
    return {
      status: filterFailedChecks(checks).length > 0 ? 'failed' : 'done',
      body: joinParagraphs(
        renderMergeHeadline(thread, merge),
        merge &&
          !changeTarget.branch &&
          'The merge is not committed. Review it, then `git add` the changed files and `git commit`.',
        sanitizeMarkdown(output.summary),
        otherEditedPaths.length > 0 && `**Also changed:** ${formatNameList(otherEditedPaths, 20)}`,
        renderCheckResults(checks),
        readinessText,
      ),
      files,
      ...(commitBundle && { plan: buildCodePayload(context, commitBundle, output.summary) }),
    };
  },

  payloadSchema: codePayloadSchema,

  async publish(context, result) {
    return { ...result, body: joinParagraphs((await publishCode(context, result.plan)).text, result.body) };
  },
};

function createMergeSteps(
  context: HandlerContext,
  { repo, branch }: ChangeTarget,
  merge: MergeInProgress | undefined,
  threadItems: ContextItem[],
): CodeChangeSteps<MergeOutput> {
  const hasConflicts = merge !== undefined && merge.conflicts.length > 0;
  const subject = merge?.message ?? 'Prepare the merge';
  return {
    mergeHead: merge?.commit,
    runBaseline: () => (hasConflicts ? runSetup : runBaselineChecks)(context, repo.path),
    async editCode(baseline, restoreEdits) {
      const needsFix = hasConflicts || (merge !== undefined && filterFailedChecks(baseline).length > 0);
      if (!needsFix && !context.text && !context.continuing?.text)
        return { message: subject, summary: '', files: {} };
      const turnOutput = await runCommandTurn(context, {
        contextItems: [
          ...threadItems,
          buildMergeContext(context, merge),
          ...(branch ? await restoreEdits() : []),
          ...buildChecksContext('The checks, after the merge', baseline),
        ],
        schemas: { 'merge.json': mergeResolutionSchema },
      });
      const { summary, unresolved } = parseJsonOutput(turnOutput, 'merge.json', mergeResolutionSchema);
      // Edits to `unresolved` are not saved, so that a retry restores their conflict markers.
      return {
        message: joinParagraphs(subject, summary),
        summary,
        files: turnOutput.files,
        abandonedPaths: unresolved,
      };
    },
    listUnresolvedPaths: async (snapshot) => (merge ? listPathsWithConflictMarkers(snapshot, merge) : []),
    runChecks: async (editedPaths, baseline) =>
      editedPaths.length > 0 || hasConflicts ? runBaselineChecks(context, repo.path) : baseline,
  };
}

function buildMergeContext(
  { request }: Pick<CommandContext, 'request'>,
  merge: MergeInProgress | undefined,
): ContextItem {
  const conflicts = merge?.conflicts.join('\n') || '(none)';
  const text = merge
    ? `${merge.message}, at ${merge.commit}.\nConflicts (what you resolved in an earlier turn may be gone):\n${conflicts}`
    : 'The branch holds all of its base already.';
  return { key: `merge:${request.id}`, title: 'The merge', text };
}

function renderMergeHeadline({ base }: PullRequest, merge: MergeInProgress | undefined): string {
  if (!merge) return `The branch contains all of ${formatInlineCode(base.branch)} already.`;
  const { conflicts } = merge;
  const resolutionText = `and resolved ${formatCount(conflicts.length, 'conflict')}: ${formatNameList(conflicts, 20)}`;
  return `Merged in ${formatInlineCode(base.branch)}, ${conflicts.length > 0 ? resolutionText : 'with no conflicts'}.`;
}
