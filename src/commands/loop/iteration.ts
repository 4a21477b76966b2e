import { ForgeError } from '../../core/errors.ts';
import { AgentError } from '../../engine/errors.ts';
import {
  parseJsonOutput,
  selectCommandAgent,
  type TurnOutput,
  tryCommandTurn,
} from '../../turns/command-turn.ts';
import { type BacklogItem, stripBlockFields } from '../feature/backlog.ts';
import { getRemainingUsd, type LoopBatch } from './batch.ts';
import { createItemEdit } from './feature-branch.ts';
import { buildItemTurnOptions, REPORT_FILE, reportSchema } from './item-prompt.ts';
import { ensureItemState, type LoopItemState } from './loop-state.ts';
import { describeMergeFailure, mergeItemChanges } from './merge-item.ts';
import { classifyTurnFailure, MAX_CRASHES } from './policy.ts';
import { releaseItemEdits, restoreItemEdits, saveItemEdits } from './work-in-progress.ts';
import type { LoopWorktree } from './worktree.ts';

/**
 * `finished`: the item is done or blocked. `retry`: the item requires another iteration. `wait`: the provider is rate
 * limiting. Errors that halt the loop are thrown.
 */
export type IterationResult = 'finished' | 'retry' | 'wait';

/** Runs one turn on `item`, then checks and commits its changes. The caller has already incremented `iterations`. */
export async function runIteration(
  batch: LoopBatch,
  item: BacklogItem,
  worktree: LoopWorktree,
): Promise<IterationResult> {
  const { context, loopState, featureBranch, emitEvent } = batch;
  const { id: itemId, title } = item;
  const itemState = ensureItemState(loopState, item);
  emitEvent({ type: 'iteration_start', iteration: loopState.iterations, maxIterations: loopState.budget });
  emitEvent({ type: 'item_selected', itemId, title, priority: item.priority });

  const base = await featureBranch.getTip();
  const baseline = await restoreItemEdits(worktree, itemState, base);
  const { turnOutput, durationMs } = await runItemTurn(batch, item, itemState, worktree);
  const report = turnOutput.error ?? parseJsonOutput(turnOutput, REPORT_FILE, reportSchema);
  if (!(report instanceof Error)) itemState.notes = report.notes || itemState.notes;
  const capturedCommit = await saveItemEdits(batch, worktree, itemState, baseline, [
    batch.feature.backlogPath,
  ]);
  await context.job.commit(`loop: iteration ${loopState.iterations}`);
  if (report instanceof Error) return handleTurnFailure(batch, item, report, { durationMs, turnOutput });
  Object.assign(loopState, { crashes: 0, waits: 0 });
  if (capturedCommit instanceof Error) return recordFailedAttempt(batch, item, capturedCommit.message);

  itemState.failure = undefined;
  emitEvent({ type: 'signal_parsed', itemId, signal: report.status, reason: report.reason || undefined });
  if (report.status !== 'done')
    return blockItem(batch, item, report.reason, report.status === 'needs_human' ? { needsHuman: true } : {});

  const editItems = createItemEdit(itemId, (currentItem) => ({
    ...stripBlockFields(currentItem),
    status: 'done',
    completedAt: new Date().toISOString(),
  }));
  const mergeFailure = await mergeItemChanges(
    batch,
    worktree,
    { base, capturedCommit },
    { action: `${itemId} ${title}`, editItems },
  );
  if (!mergeFailure) {
    releaseItemEdits(itemState);
    emitEvent({ type: 'item_completed', itemId, title });
    return 'finished';
  }
  // Retries a merge conflict without incrementing `failures`. The next iteration starts from the conflicted tree.
  if (mergeFailure.kind === 'conflict') return 'retry';
  const { reason, detail } = describeMergeFailure(mergeFailure);
  return recordFailedAttempt(batch, item, reason, detail);
}

interface TimedTurn {
  turnOutput: TurnOutput;
  durationMs: number;
}

async function runItemTurn(
  batch: LoopBatch,
  item: BacklogItem,
  itemState: LoopItemState,
  worktree: LoopWorktree,
): Promise<TimedTurn> {
  const { context, emitEvent } = batch;
  const turnOptions = buildItemTurnOptions(batch, item, itemState, {
    number: worktree.number,
    path: worktree.repo.path,
  });
  const eventFields = { itemId: item.id, provider: selectCommandAgent(context).agent.id };
  const { runMinutes } = context.config.settings.limits;
  emitEvent({ type: 'llm_spawned', ...eventFields, model: turnOptions.model, timeoutMinutes: runMinutes });
  const startTimeMs = Date.now();
  const turnOutput = await tryCommandTurn(context, turnOptions);
  const durationMs = Date.now() - startTimeMs;
  const { error, metrics, isDelivered } = turnOutput;
  emitEvent({
    type: 'llm_token_update',
    itemId: item.id,
    inputTokens: metrics.usage.input,
    outputTokens: metrics.usage.output,
  });
  const timedOut = durationMs >= runMinutes * 60_000;
  emitEvent({ type: 'llm_exited', ...eventFields, exitCode: error ? 1 : 0, timedOut, durationMs });
  if (isDelivered) Object.assign(itemState, { lane: worktree.number, hasLostEdits: undefined });
  if (error instanceof AgentError && error.kind === 'context-too-long') itemState.lane = undefined;
  return { turnOutput, durationMs };
}

async function handleTurnFailure(
  batch: LoopBatch,
  item: BacklogItem,
  error: Error,
  timedTurn: TimedTurn,
): Promise<IterationResult> {
  const { context, loopState } = batch;
  const failureAction = classifyTurnFailure(error, {
    durationMs: timedTurn.durationMs,
    outputTokens: timedTurn.turnOutput.metrics.usage.output,
    remainingUsd: await getRemainingUsd(context),
  });
  if (failureAction === 'halt') throw error;
  if (failureAction === 'wait' || failureAction === 'crash') loopState.iterations--;
  if (failureAction === 'wait') return 'wait';
  if (failureAction === 'crash') {
    if (++loopState.crashes < MAX_CRASHES) return 'retry';
    throw new ForgeError(
      `Circuit breaker: the agent crashed ${MAX_CRASHES} times consecutively. Fix the cause, and rerun \`loop run\`. ${error.message}`,
    );
  }
  Object.assign(loopState, { crashes: 0, waits: 0 });
  if (failureAction === 'defer') return blockItem(batch, item, error.message, { deferred: true });
  return recordFailedAttempt(batch, item, error.message);
}

async function recordFailedAttempt(
  batch: LoopBatch,
  item: BacklogItem,
  reason: string,
  detail = reason,
): Promise<IterationResult> {
  const { context, loopState, emitEvent } = batch;
  const { maxRetries } = context.config.settings.loopRunner;
  const itemState = ensureItemState(loopState, item);
  itemState.failure = detail.slice(0, 500) + detail.slice(500).slice(-8000);
  itemState.failures++;
  await context.job.commit('loop: an attempt failed');
  if (itemState.failures >= maxRetries)
    return blockItem(batch, item, `Attempt ${itemState.failures} of ${maxRetries}: ${reason}`, {
      deferred: true,
    });
  emitEvent({ type: 'item_retried', itemId: item.id, attempt: itemState.failures, maxRetries, reason });
  return 'retry';
}

async function blockItem(
  { featureBranch, loopState, emitEvent }: LoopBatch,
  item: BacklogItem,
  reason: string,
  blockFlags: Pick<BacklogItem, 'needsHuman' | 'deferred'>,
): Promise<IterationResult> {
  const editItems = createItemEdit(item.id, (currentItem) => ({
    ...stripBlockFields(currentItem),
    status: 'blocked',
    blockedReason: reason,
    ...blockFlags,
  }));
  await featureBranch.withLock((tip) =>
    featureBranch.addCommit(tip, { action: `set item ${item.id} aside`, editItems }),
  );
  // Resets `failures` when blocking, because either an answer or a backlog edit can unblock the item.
  Object.assign(ensureItemState(loopState, item), { failures: 0, asked: undefined });
  if (blockFlags.needsHuman) emitEvent({ type: 'needs_human', itemId: item.id, reason });
  else emitEvent({ type: 'item_blocked', itemId: item.id, reason, deferred: blockFlags.deferred });
  return 'finished';
}
