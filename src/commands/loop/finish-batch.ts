import { dirname, join } from 'node:path';
import { selectChecks } from '../../checks/checks.ts';
import { ForgeError, getErrorMessage, InterruptionError } from '../../core/errors.ts';
import type { FileChanges, HandlerResult } from '../../core/handler-result.ts';
import { GitError } from '../../git/git.ts';
import { formatCount, joinParagraphs } from '../../markdown/format.ts';
import { hashText, toJson, writeText } from '../../state/files.ts';
import { PushConflictError } from '../../workspace/push.ts';
import { advanceFeature } from '../feature/advance-feature.ts';
import { toStateArtifactPath } from '../feature/artifacts.ts';
import { BACKLOG_FILE } from '../feature/backlog.ts';
import { commitFeature } from '../feature/feature.ts';
import { isStageDone } from '../feature/feature-state.ts';
import { STAGE } from '../feature/stages.ts';
import { completeFeatureStage } from '../feature/transitions.ts';
import { readInbox } from './answers.ts';
import type { LoopBatch, StopReason } from './batch.ts';
import { createProgress } from './progress.ts';
import { postOpenQuestions, writeLiveStatus } from './progress-reporter.ts';
import { listAnswerCommands, renderLoopSummary } from './views.ts';
import { listItemEditCommits, releaseItemEdits } from './work-in-progress.ts';

/** Pushes the batch's commits, completes the stage if every item is done, and returns the progress report. */
export async function finishBatch(
  batch: LoopBatch,
  stopReason: StopReason,
  logPath: string,
): Promise<HandlerResult> {
  const { context, feature, loopState, featureBranch, refs } = batch;
  const { host, job, config } = context;
  const progress = createProgress(featureBranch.items);
  const doneItems = featureBranch.items.filter(({ status }) => status === 'done');
  // Checks for commits pushed during the batch, which may add items that require another batch.
  const hasNewCommits =
    stopReason.kind === 'drained' && (await context.workspace.hasRemoteAdvanced(feature.branch));
  const isComplete = doneItems.length === featureBranch.items.length && !hasNewCommits;
  if (isComplete && !isStageDone(feature.state, STAGE.loop)) {
    completeFeatureStage(feature.state, STAGE.loop, {
      artifacts: [toStateArtifactPath(feature, STAGE.backlog, BACKLOG_FILE)],
      hashes: { items: hashText(toJson(doneItems.map(({ id, completedAt }) => [id, completedAt]))) },
    });
  }
  for (const itemState of loopState.items)
    if (doneItems.some(({ id }) => id === itemState.id)) releaseItemEdits(itemState);
  await writeLiveStatus(batch, progress);
  await writeText(join(dirname(logPath), 'forge.json'), toJson(loopState));
  // `getTip` throws before the commit if the user has switched the checkout to another branch.
  await featureBranch.getTip();
  const pruneRefs = (): Promise<void> =>
    refs
      .pruneRefs(listItemEditCommits(loopState))
      .catch((error: unknown) =>
        host.log(`Failed to prune the loop's refs; the next \`loop run\` retries: ${getErrorMessage(error)}`),
      );
  await commitFeature(context, feature, isComplete ? 'complete the loop' : 'record progress').catch(
    async (error: unknown) => {
      if (error instanceof PushConflictError) await pruneRefs();
      throw error;
    },
  );
  await pruneRefs();

  const abortReason = host.signal.reason;
  if (abortReason instanceof InterruptionError && abortReason.kind === 'cancelled' && !isComplete)
    throw abortReason;
  const eventLogText = await context.workspace.readEphemeralFile(logPath);
  const files: FileChanges = eventLogText ? { 'loop/events.ndjson': eventLogText } : {};
  const questions = await postOpenQuestions(batch);
  const renderReport = (headline: string, ...sections: (string | undefined)[]): string =>
    joinParagraphs(renderLoopSummary(headline, progress, isComplete), ...sections, ...questions);
  if (doneItems.length > 0 && selectChecks(config.settings, undefined, ['testCommand']).length === 0)
    context.notes.push(
      'The items are unverified: `testCommand` is not set in forge.config.json, so no tests ran.',
    );

  if (isComplete) {
    const advanceResult = await advanceFeature(context, feature);
    return {
      ...advanceResult,
      status: 'done',
      files,
      body: renderReport('**The loop is complete.**', advanceResult.body),
    };
  }
  // Requires at least one turn; otherwise a request that always reaches its deadline first would repeat indefinitely.
  const isInterruptedAfterTurn = abortReason instanceof InterruptionError && context.turns.length > 0;
  if (
    stopReason.kind === 'time' ||
    isInterruptedAfterTurn ||
    hasNewCommits ||
    (stopReason.kind === 'drained' && (await readInbox(job.directory)).length > 0)
  ) {
    loopState.continuing = true;
    const body = renderReport('**This batch has ended, and the loop continues in a new run.**');
    return { status: 'done', files, body, followUp: { line: loopState.line } };
  }
  const { headline, status, next: nextCommands } = describeStopReason(stopReason, loopState.budget);
  return {
    status,
    files,
    body: renderReport(headline),
    next: [...nextCommands, ...listAnswerCommands(progress)],
  };
}

function describeStopReason(
  stopReason: StopReason,
  budget: number,
): { headline: string; status: HandlerResult['status']; next: string[] } {
  switch (stopReason.kind) {
    case 'baseline-failed':
      return {
        headline: joinParagraphs(
          "**The project's checks fail on the branch tip, so no item was started.** They run in a clean checkout prepared by `setupCommand`. Fix the failures, or add `--force` if the first item fixes them.",
          stopReason.checksReport,
        ),
        status: 'failed',
        next: ['loop run', 'loop run --force'],
      };
    case 'halted':
      // Only `ForgeError` messages other than `GitError` are formatted as Markdown.
      if (!(stopReason.error instanceof ForgeError) || stopReason.error instanceof GitError)
        throw stopReason.error;
      return {
        headline: `**The loop has halted.** ${stopReason.error.message}`,
        status: 'failed',
        next: ['loop run'],
      };
    case 'budget':
      return {
        headline: `**The loop has spent its budget of ${formatCount(budget, 'iteration')}.** Rerun \`loop run\` to reset the budget.`,
        status: 'done',
        next: ['loop run'],
      };
    default:
      return {
        headline: '**The loop is not complete: the remaining items need your input.**',
        status: 'done',
        next: [],
      };
  }
}
