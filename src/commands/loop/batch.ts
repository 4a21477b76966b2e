import type { CommandContext, HandlerContext } from '../../handler/handler.ts';
import { loadTurnBudget } from '../../turns/budget.ts';
import type { Feature } from '../feature/feature.ts';
import type { EmitEvent } from './event-log.ts';
import type { FeatureBranch } from './feature-branch.ts';
import type { LoopState } from './loop-state.ts';
import type { LoopRefs } from './refs.ts';

/** The part of a loop that one request executes. Locally, a single batch runs the entire loop. */
export interface LoopBatch {
  context: HandlerContext;
  feature: Feature;
  loopState: LoopState;
  featureBranch: FeatureBranch;
  refs: LoopRefs;
  emitEvent: EmitEvent;
  /** The loop's state directory, relative to the repository root. */
  stateDir: string;
}

/**
 * The reason why a batch stopped. `drained`: no item can start. `time`: the batch timed out. `budget`: no iterations
 * remain. `baseline-failed`: the baseline checks failed. `halted`: `error` was thrown.
 */
export type StopReason =
  | { kind: 'drained' | 'time' | 'budget' }
  | { kind: 'baseline-failed'; checksReport: string }
  | { kind: 'halted'; error: unknown };

/** Returns the remaining budget in USD under the feature and daily limits, ignoring `runUsd`. */
export async function getRemainingUsd(
  context: Pick<CommandContext, 'request' | 'config' | 'job' | 'reply'>,
): Promise<number> {
  const limits = { ...context.config.settings.limits, runUsd: Number.POSITIVE_INFINITY };
  return (await loadTurnBudget(context, limits)).usd.amount;
}
