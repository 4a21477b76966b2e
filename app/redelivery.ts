import type { Delivery, GitHubApp } from '../src/github/app.ts';
import { isTransientError } from '../src/github/errors.ts';
import { createErrorLogger, type Log } from './log.ts';
import type { QueueHistory } from './queue-history.ts';
import { DROPPED_STATUS } from './webhook-handler.ts';

const HOUR_MS = 3_600_000;
const REDELIVERY_WINDOW_MS = 72 * HOUR_MS;
/** Consecutive scans overlap by this duration, because GitHub may list a delivery late. */
const OVERLAP_MS = HOUR_MS;
export const MAX_REDELIVERIES = 10;

export interface MissingEvent {
  firstAttempt: Delivery;
  /** The earliest time at which to request the next redelivery. */
  dueAtMs: number;
}

/**
 * Returns the events that were neither dropped nor stored, oldest first. The delay between redeliveries
 * doubles from `intervalMs`, so that a long outage does not exhaust `MAX_REDELIVERIES` in its first hour.
 */
export function findMissingEvents(
  deliveries: Delivery[],
  storedGuids: Set<string>,
  intervalMs: number,
): MissingEvent[] {
  const attemptsByGuid = new Map<string, Delivery[]>();
  for (const delivery of deliveries.toReversed())
    attemptsByGuid.set(delivery.guid, [...(attemptsByGuid.get(delivery.guid) ?? []), delivery]);
  return [...attemptsByGuid.values()].flatMap((attempts) => {
    // `firstAttempt` is undefined if it predates `deliveries`; `redeliveryCount` is then incomplete.
    const firstAttempt = attempts.find(({ isRedelivery }) => !isRedelivery);
    const redeliveryCount = attempts.length - 1;
    const isHandled = attempts.some(
      ({ guid, statusCode }) => statusCode === DROPPED_STATUS || storedGuids.has(guid),
    );
    if (!firstAttempt || isHandled || redeliveryCount >= MAX_REDELIVERIES) return [];
    const lastAttemptMs = Math.max(...attempts.map(({ deliveredAtMs }) => deliveredAtMs));
    const dueAtMs = redeliveryCount === 0 ? 0 : lastAttemptMs + intervalMs * 2 ** (redeliveryCount - 1);
    return [{ firstAttempt, dueAtMs }];
  });
}

export interface RedeliveryOptions {
  github: GitHubApp;
  history: QueueHistory;
  log: Log;
  intervalMs: number;
  onRedelivery(): void;
}

/**
 * Returns a function that requests the redelivery of missing events. The first scan lists the entire redelivery window;
 * later scans start at the oldest missing event.
 */
export function createRedeliveryScanner({
  github,
  history,
  log,
  intervalMs,
  onRedelivery,
}: RedeliveryOptions) {
  let sinceMs = 0;
  return async function scanDeliveries(): Promise<void> {
    const nowMs = Date.now();
    const deliveries = await github.listDeliveries(Math.max(sinceMs, nowMs - REDELIVERY_WINDOW_MS));
    const guids = deliveries
      .filter(({ statusCode }) => statusCode !== DROPPED_STATUS)
      .map(({ guid }) => guid);
    const missingEvents = findMissingEvents(
      deliveries,
      await history.findStoredDeliveries(guids),
      intervalMs,
    );
    for (const { firstAttempt } of missingEvents.filter(({ dueAtMs }) => dueAtMs <= nowMs)) {
      try {
        await github.requestRedelivery(firstAttempt);
        log.info({ delivery: firstAttempt.guid }, 'Requested a redelivery');
        onRedelivery();
      } catch (error) {
        if (isTransientError(error)) throw error;
        createErrorLogger(log, `GitHub rejected the redelivery of ${firstAttempt.guid}`)(error);
      }
    }
    sinceMs = missingEvents.reduce(
      (oldestMs, { firstAttempt }) => Math.min(oldestMs, firstAttempt.deliveredAtMs),
      nowMs - OVERLAP_MS,
    );
  };
}
