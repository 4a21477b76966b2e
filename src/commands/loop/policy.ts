import { isAccountFailure } from '../../agents/failures.ts';
import { LimitReachedError } from '../../core/errors.ts';
import { AgentError } from '../../engine/errors.ts';
import { type BacklogItem, getDoneIds } from '../feature/backlog.ts';

export const MAX_CRASHES = 3;
const CRASH_THRESHOLD_MS = 10_000;
const MAX_WAIT_SECONDS = 900;
/** Returns true for `pending` and `in_progress`; a crashed runner leaves items `in_progress`. */
export function isOpenItem({ status }: BacklogItem): boolean {
  return status === 'pending' || status === 'in_progress';
}

/**
 * Selects an open item whose dependencies are done and whose id is not in `activeIds`, by lowest `priority`, then `id`.
 */
export function selectNextItem(
  items: BacklogItem[],
  activeIds: { has(id: string): boolean },
): BacklogItem | undefined {
  const doneItemIds = new Set(getDoneIds(items));
  return items
    .filter(
      (item) =>
        isOpenItem(item) &&
        !activeIds.has(item.id) &&
        (item.dependsOn ?? []).every((id) => doneItemIds.has(id)),
    )
    .sort((a, b) => a.priority - b.priority || (a.id < b.id ? -1 : 1))[0];
}

export function calculateIterationBudget(openItemCount: number, multiplier: number): number {
  // Rounds first, because a floating-point product can slightly exceed the exact integer.
  return Math.ceil(Number((openItemCount * multiplier).toFixed(6)));
}

/**
 * Maps a turn's `error` to an action. `attempt` increments the item's `failures`. `defer` blocks the item, because a
 * retry would bypass the per-turn limit. `wait` and `crash` are provider or system failures. `halt` stops the loop,
 * because every other item would also fail.
 */
export function classifyTurnFailure(
  error: Error,
  turnMetrics: { durationMs: number; outputTokens: number; remainingUsd: number },
): 'attempt' | 'defer' | 'wait' | 'crash' | 'halt' {
  if (error instanceof LimitReachedError) return turnMetrics.remainingUsd > 0 ? 'defer' : 'halt';
  if (!(error instanceof AgentError)) return 'halt';
  if (isAccountFailure(error.kind)) return 'halt';
  if (error.kind === 'rate-limit') return 'wait';
  if (error.kind === 'outputs' || error.kind === 'context-too-long') return 'attempt';
  return turnMetrics.durationMs < CRASH_THRESHOLD_MS || turnMetrics.outputTokens === 0 ? 'crash' : 'attempt';
}

/** Returns the exponential backoff after `waitCount` consecutive rate-limit waits, or undefined at `maxWaitCount`. */
export function calculateBackoffMs(
  waitCount: number,
  initialDelaySeconds: number,
  maxWaitCount: number,
): number | undefined {
  return waitCount < maxWaitCount
    ? 1000 * Math.min(initialDelaySeconds * 2 ** waitCount, MAX_WAIT_SECONDS)
    : undefined;
}

/** Returns the time after which a batch starts no item, early enough for active items to finish by `deadlineMs`. */
export function calculateBatchEnd(nowMs: number, deadlineMs: number, batchMinutes: number): number {
  return Number.isFinite(deadlineMs)
    ? nowMs + Math.min(batchMinutes * 60_000, (deadlineMs - nowMs) / 2)
    : deadlineMs;
}
