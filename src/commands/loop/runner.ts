import { setTimeout as sleep } from 'node:timers/promises';
import { ForgeError } from '../../core/errors.ts';
import type { BacklogItem } from '../feature/backlog.ts';
import { applyAnswer, readInbox } from './answers.ts';
import { getRemainingUsd, type LoopBatch, type StopReason } from './batch.ts';
import { createItemEdit } from './feature-branch.ts';
import { runIteration } from './iteration.ts';
import { ensureItemState } from './loop-state.ts';
import { calculateBackoffMs, calculateBatchEnd, selectNextItem } from './policy.ts';
import type { LoopWorktree } from './worktree.ts';

const INBOX_POLL_MS = 1000;

/** Assigns items to `worktrees` until no item can start, then waits for the active items to finish. */
export async function runItems(batch: LoopBatch, worktrees: LoopWorktree[]): Promise<StopReason> {
  const { context, loopState, featureBranch } = batch;
  const { host, config } = context;
  const batchEndMs = calculateBatchEnd(Date.now(), host.deadlineMs, config.settings.loopRunner.sliceMinutes);
  const idleWorktrees = new Set(worktrees);
  const activeItems = new Map<string, Promise<void>>();
  let haltReason: StopReason | undefined;
  let [hasStarted, isRateLimited] = [false, false];

  const recordHalt = (error: unknown): void => {
    haltReason ??= { kind: 'halted', error };
  };
  const getStopReason = (): StopReason | undefined => {
    if (host.signal.aborted) return { kind: 'halted', error: host.signal.reason };
    if (haltReason) return haltReason;
    if (loopState.iterations >= loopState.budget) return { kind: 'budget' };
    return hasStarted && Date.now() >= batchEndMs ? { kind: 'time' } : undefined;
  };
  /**
   * Increments `iterations` and returns true if another iteration may start. If `otherActiveCount` is positive,
   * requires a remaining budget of `runUsd` per active item, including the new one.
   */
  const claimIteration = async (otherActiveCount: number): Promise<boolean> => {
    if (
      otherActiveCount > 0 &&
      (await getRemainingUsd(context)) < (otherActiveCount + 1) * config.settings.limits.runUsd
    )
      return false;
    if (isRateLimited || getStopReason()) return false;
    loopState.iterations++;
    hasStarted = true;
    return true;
  };
  const processItem = async (item: BacklogItem, worktree: LoopWorktree): Promise<void> => {
    let iterationResult = await runIteration(batch, item, worktree);
    while (iterationResult === 'retry' && (await claimIteration(activeItems.size - 1)))
      iterationResult = await runIteration(batch, item, worktree);
    if (iterationResult === 'wait') isRateLimited = true;
  };

  for (;;) {
    if (!getStopReason()) await applyPendingAnswers(batch).catch(recordHalt);
    const item = selectNextItem(featureBranch.items, activeItems);
    const previousWorktreeNumber = item && ensureItemState(loopState, item).lane;
    const worktree =
      [...idleWorktrees].find(({ number }) => number === previousWorktreeNumber) ??
      worktrees.find((candidate) => idleWorktrees.has(candidate));
    const activeCount = activeItems.size;
    if (item && worktree && (await claimIteration(activeCount))) {
      idleWorktrees.delete(worktree);
      const completion = processItem(item, worktree).catch(recordHalt);
      activeItems.set(
        item.id,
        completion.then(() => {
          activeItems.delete(item.id);
          idleWorktrees.add(worktree);
        }),
      );
    } else if (activeCount > 0) {
      // Polls the inbox, because an answer may unblock an item for an idle worktree.
      if (activeItems.size === activeCount)
        await Promise.race([...activeItems.values(), sleep(INBOX_POLL_MS, undefined, { ref: false })]);
    } else if (item && isRateLimited && !haltReason && !host.signal.aborted) {
      await waitForProvider(batch).catch(recordHalt);
      isRateLimited = false;
    } else return ((item || haltReason) && getStopReason()) || { kind: 'drained' };
  }
}

/** Unblocks the items that have an answer in the inbox, and deletes the answer files. */
export async function applyPendingAnswers({
  context,
  featureBranch,
  loopState,
}: Pick<LoopBatch, 'context' | 'featureBranch' | 'loopState'>): Promise<void> {
  for (const { path, answer } of await readInbox(context.job.directory)) {
    const item = featureBranch.items.find(({ id }) => id === answer.id);
    if (item && item.status !== 'done') {
      const editItems = createItemEdit(item.id, (blockedItem) => applyAnswer(blockedItem, answer));
      await featureBranch.withLock((tip) =>
        featureBranch.addCommit(tip, { action: `put item ${item.id} back in line`, editItems }),
      );
      ensureItemState(loopState, item).asked = undefined;
      // Increments `budget` to refund the iteration that blocked the item.
      loopState.budget++;
    }
    await context.job.commit('loop: an answer was taken', { [path]: null });
  }
}

async function waitForProvider({ context, loopState, emitEvent }: LoopBatch): Promise<void> {
  const { host, config } = context;
  const delayMs = calculateBackoffMs(
    loopState.waits++,
    config.settings.loopRunner.limitWaitSeconds,
    host.policy.maxRateLimitWaits,
  );
  if (delayMs === undefined)
    throw new ForgeError(
      `The provider's rate limit persists after ${loopState.waits - 1} retries. Attempt counts are unchanged. Rerun \`loop run\` later.`,
    );
  emitEvent({
    type: 'sleep_start',
    sleepUntil: new Date(Date.now() + delayMs).toISOString(),
    reason: 'rate limit',
  });
  await sleep(delayMs, undefined, { signal: host.signal });
  emitEvent({ type: 'sleep_end' });
}
