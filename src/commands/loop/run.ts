import { posix } from 'node:path';
import { filterFailedChecks, renderCheckResults } from '../../checks/checks.ts';
import { MAX_LOOP_CONCURRENCY } from '../../config/keys/loop.ts';
import { getErrorMessage, UsageError } from '../../core/errors.ts';
import type { HandlerResult } from '../../core/handler-result.ts';
import type { CommandContext, HandlerContext } from '../../handler/handler.ts';
import { formatInlineCode, joinParagraphs } from '../../markdown/format.ts';
import { formatCommandLine } from '../../parser/parse.ts';
import type { TurnOptions } from '../../turns/command-turn.ts';
import { announceTurn } from '../../turns/command-turn.ts';
import { commitFeature, openFeature, requireCommittable } from '../feature/feature.ts';
import { isFeatureActive, isStageDone } from '../feature/feature-state.ts';
import { requireFeature } from '../feature/job-feature.ts';
import { STAGE } from '../feature/stages.ts';
import { assertStageReady, startFeatureStage } from '../feature/transitions.ts';
import type { LoopBatch, StopReason } from './batch.ts';
import { createEventLogger, prepareStateDirectory } from './event-log.ts';
import { ensureExternalRunnerState, runExternalRunner } from './external-runner.ts';
import { FeatureBranch, readBacklog } from './feature-branch.ts';
import { finishBatch } from './finish-batch.ts';
import { buildItemTurnOptions } from './item-prompt.ts';
import { ensureItemState, getLoopState } from './loop-state.ts';
import { calculateIterationBudget, isOpenItem, selectNextItem } from './policy.ts';
import { countItemsInStates, createProgress, listItemProgress } from './progress.ts';
import { withProgressReporter } from './progress-reporter.ts';
import { LoopRefs } from './refs.ts';
import { applyPendingAnswers, runItems } from './runner.ts';
import { restoreItemEdits } from './work-in-progress.ts';
import { LoopWorktree } from './worktree.ts';

/** Opens the job's feature after recovering the items that an earlier request completed. */
export async function openLoop(
  context: Pick<CommandContext, 'config' | 'job' | 'workspace' | 'shouldPublish'>,
): Promise<Pick<LoopBatch, 'feature' | 'refs' | 'loopState'>> {
  const refs = await LoopRefs.recoverRefs(context.workspace, requireFeature(context.job.state));
  // Sets `shouldCommit` regardless of `gitCommitAfterStage`, because the loop creates its worktrees from commits.
  const feature = { ...(await openFeature(context)), shouldCommit: true };
  return { feature, refs, loopState: getLoopState(context.job.state, feature.name) };
}

/** Handles `loop run`: executes one batch of stage 5. */
export async function runLoop(context: HandlerContext): Promise<HandlerResult> {
  const { settings } = context.config;
  const concurrency = getConcurrency(context);
  const { feature, refs, loopState } = await openLoop(context);
  const isContinuation = loopState.continuing && context.request.cause === 'follow-up';
  loopState.continuing = false;
  if (context.request.cause === 'follow-up' && !isFeatureActive(feature.state))
    return {
      status: 'done',
      body: 'The loop has stopped, as the feature is not active.',
      next: ['feature resume'],
    };
  assertStageReady(feature.state, STAGE.loop, context.flags.force);
  await requireCommittable(context, feature, [feature.backlogPath]);
  const featureBranch = new FeatureBranch(context, feature, refs, (await readBacklog(feature)).items);
  await announceTurn(context, () => buildNextTurnOptions({ context, feature, loopState, featureBranch }));

  await context.startRequest();
  if (!isStageDone(feature.state, STAGE.loop) || featureBranch.items.some(({ status }) => status !== 'done'))
    startFeatureStage(feature.state, STAGE.loop);
  await commitFeature(context, feature, 'start the loop');
  await applyPendingAnswers({ context, featureBranch, loopState });
  if (!isContinuation) {
    const { clear, retry, ...flags } = context.flags;
    const budget = calculateIterationBudget(
      featureBranch.items.filter(isOpenItem).length,
      settings.loopIterationMultiplier,
    );
    const commandLine = formatCommandLine({
      name: context.command.name,
      flags,
      text: joinParagraphs(context.text, context.continuing?.text),
    });
    Object.assign(loopState, { budget, iterations: 0, crashes: 0, waits: 0, line: commandLine });
  }

  const stateDir = posix.join(posix.dirname(feature.backlogPath), settings.loopRunner.stateDir);
  const logPath = await prepareStateDirectory(feature.checkout.path, stateDir);
  const emitEvent = createEventLogger(logPath, feature.checkout.path, context.host.machine.secrets);
  const batch: LoopBatch = { context, feature, loopState, featureBranch, refs, emitEvent, stateDir };
  const stopReason = selectNextItem(featureBranch.items, new Set())
    ? await runInWorktrees(batch, concurrency, logPath)
    : DRAINED;
  return finishBatch(batch, stopReason, logPath);
}

const DRAINED: StopReason = { kind: 'drained' };

async function runInWorktrees(batch: LoopBatch, concurrency: number, logPath: string): Promise<StopReason> {
  const { context, feature, featureBranch, loopState, stateDir } = batch;
  const firstWorktree = await LoopWorktree.open(context, feature.checkout, 1);
  const worktrees = [firstWorktree];
  try {
    const tip = await featureBranch.getTip();
    const baselineFailures = context.flags.force
      ? []
      : filterFailedChecks(await firstWorktree.checkTree(tip));
    if (baselineFailures.length > 0)
      return { kind: 'baseline-failed', checksReport: renderCheckResults(baselineFailures) };
    if (context.config.settings.loopRunner.runCommand) {
      const baseline = await restoreItemEdits(firstWorktree, ensureExternalRunnerState(loopState), tip);
      const externalLogPath = await prepareStateDirectory(firstWorktree.repo.path, stateDir);
      return await withProgressReporter(batch, externalLogPath, () =>
        runExternalRunner(batch, firstWorktree, baseline),
      );
    }
    while (
      worktrees.length <
      Math.min(concurrency, featureBranch.items.filter(({ status }) => status !== 'done').length)
    )
      worktrees.push(await LoopWorktree.open(context, feature.checkout, worktrees.length + 1));
    return await withProgressReporter(batch, logPath, () => runBuiltInRunner(batch, worktrees));
  } catch (error) {
    return { kind: 'halted', error };
  } finally {
    for (const { repo } of worktrees) await context.workspace.releaseWorktree(feature.checkout, repo.path);
  }
}

/** Runs the built-in runner, and emits the start event and the final event of its log. */
async function runBuiltInRunner(batch: LoopBatch, worktrees: LoopWorktree[]): Promise<StopReason> {
  const { context, loopState, featureBranch, emitEvent } = batch;
  const getItemProgress = () => listItemProgress(createProgress(featureBranch.items));
  const initialDoneCount = countItemsInStates(getItemProgress(), 'done');
  emitEvent({ type: 'loop_started', maxIterations: loopState.budget });
  const stopReason = await runItems(batch, worktrees);
  if (stopReason.kind !== 'halted') {
    emitEvent({
      type: 'loop_completed',
      completedCount: countItemsInStates(getItemProgress(), 'done') - initialDoneCount,
      blockedCount: countItemsInStates(getItemProgress(), 'blocked', 'deferred'),
      needsHumanCount: countItemsInStates(getItemProgress(), 'waiting'),
    });
  } else if (context.host.signal.aborted) emitEvent({ type: 'loop_cancelled' });
  else emitEvent({ type: 'loop_error', error: getErrorMessage(stopReason.error) });
  return stopReason;
}

function buildNextTurnOptions(
  batch: Pick<LoopBatch, 'context' | 'feature' | 'loopState' | 'featureBranch'>,
): TurnOptions {
  const item = selectNextItem(batch.featureBranch.items, new Set());
  if (!item)
    throw new UsageError(
      'Cannot build a loop prompt: no open backlog item has all its `dependsOn` items done. Run `status` to list the next commands.',
    );
  const itemState = ensureItemState(batch.loopState, item);
  return buildItemTurnOptions(batch, item, itemState, { number: 1, path: batch.feature.checkout.path });
}

function getConcurrency({ flags, config }: Pick<CommandContext, 'flags' | 'config'>): number {
  const concurrency = Number(flags.parallel ?? config.settings.loopRunner.parallel);
  if (Number.isInteger(concurrency) && concurrency >= 1 && concurrency <= MAX_LOOP_CONCURRENCY)
    return concurrency;
  throw new UsageError(
    `\`--parallel\` must be an integer from 1 to ${MAX_LOOP_CONCURRENCY}; received ${formatInlineCode(flags.parallel ?? '')}.`,
  );
}
