import { SETTINGS_FILE, type Settings } from '../config/settings.ts';
import { LimitReachedError } from '../core/errors.ts';
import type { Budget, UsageLimit } from '../engine/usage-meter.ts';
import type { CommandContext } from '../handler/handler.ts';
import { formatCount } from '../markdown/format.ts';
import { formatUsd } from '../markdown/numbers.ts';
import {
  addSpending,
  type CostScopes,
  formatReservedSpending,
  getJobSpending,
  RESERVED_SPENDING_FILE,
  recoverReservedSpending,
} from '../state/job-spending.ts';
import { STATE_FILE } from '../state/pipeline-state.ts';
import { isExternalRequest } from './external-requests.ts';

type Limits = Settings['limits'];

/** The spending against each limit that spans several turns. A field is undefined if its limit does not apply. */
export interface SpendingTotals {
  dayUsd: number;
  externalDayUsd?: number | undefined;
  featureUsd?: number | undefined;
  automaticReviewsUsd?: number | undefined;
}

/** The fraction of `limits.dayUsd` that external requests may use. */
const EXTERNAL_BUDGET_FRACTION = 0.5;

const WAIT_NOTE = `This run waited for other jobs, which had reserved the rest of today's budget. To avoid that, raise \`limits.dayUsd\` in ${SETTINGS_FILE}.`;

/** Sets `costStore.budget`, so that each subsequent job commit reserves a part of `limits.dayUsd`. Idempotent. */
export async function openDailyBudget(context: CommandContext): Promise<void> {
  const { costStore, state, directory } = context.job;
  if (costStore.budget) return;
  const { dayUsd } = context.config.settings.limits;
  const [isExternal, hasLostReservation] = await Promise.all([
    isExternalRequest(context),
    !costStore.extendCommit && recoverReservedSpending(state, directory),
  ]);
  costStore.budget ??= { dayUsd, externalDayUsd: dayUsd * EXTERNAL_BUDGET_FRACTION, isExternal };
  let hasFile = hasLostReservation;
  // The reservation also counts toward the job's own limits, until a commit stores the actual totals.
  costStore.extendCommit ??= (files, reservedUsd) => {
    const text = costStore.budget && formatReservedSpending(state, getCostScopes(context), reservedUsd);
    hasFile ||= text !== undefined;
    if (text) return { ...files, [RESERVED_SPENDING_FILE]: text };
    return hasFile && STATE_FILE in files ? { ...files, [RESERVED_SPENDING_FILE]: null } : files;
  };
}

/** Clears `costStore.budget`, so that the job's next commit releases its reservation. */
export function closeDailyBudget({ job }: Pick<CommandContext, 'job'>): void {
  job.costStore.budget = undefined;
}

/**
 * Waits until the job has reserved budget for a model request. Rejects with `LimitReachedError` if a cost limit is
 * reached.
 */
export async function reserveDailyBudget(context: CommandContext, signal: AbortSignal): Promise<void> {
  const onWait = (): void => {
    if (context.notes.includes(WAIT_NOTE)) return;
    context.notes.push(WAIT_NOTE);
    context.host.log('Waiting for running jobs that have reserved the rest of `limits.dayUsd`…');
  };
  const isReserved = await context.job.costStore.reserve({ signal, onWait });
  // Concurrent turns of the job share its limits, so each request is checked against their total.
  const { usd } = await loadTurnBudget(context);
  if (!isReserved || usd.amount <= 0) throw usd.error;
}

/** Returns the budget for one turn. Limits come only from the settings, so no flag can raise them. */
export async function loadTurnBudget(
  context: Pick<CommandContext, 'request' | 'config' | 'job' | 'reply'>,
  limits: Limits = context.config.settings.limits,
): Promise<Budget> {
  const { feature, automaticReviews } = getJobSpending(context.job.state);
  const { hasFeature, pullRequestNumber } = getCostScopes(context);
  const { costStore } = context.job;
  const { dayUsd, externalDayUsd } = await costStore.readSpentToday();
  const spending = {
    dayUsd,
    externalDayUsd: costStore.budget?.isExternal ? externalDayUsd : undefined,
    featureUsd: hasFeature ? feature : undefined,
    automaticReviewsUsd:
      pullRequestNumber === undefined ? undefined : (automaticReviews[pullRequestNumber] ?? 0),
  };
  return computeBudget(limits, spending, context.reply.commandPrefix);
}

/** Adds `usd` to the job's totals for its feature and its automatic reviews. The job's next commit stores them. */
export function addJobCost(context: Pick<CommandContext, 'request' | 'job'>, usd: number): void {
  addSpending(getJobSpending(context.job.state), getCostScopes(context), usd);
}

function getCostScopes({ job, request }: Pick<CommandContext, 'request' | 'job'>): CostScopes {
  return {
    hasFeature: Boolean(job.state.forge.feature),
    pullRequestNumber: request.cause === 'push' ? request.number : undefined,
  };
}

/** Computes a turn's budget from `limits` and `spending`. The cost limit with the lowest remaining amount applies. */
export function computeBudget(limits: Limits, spending: SpendingTotals, commandPrefix: string): Budget {
  const retryCommand = `\`${commandPrefix} retry\``;
  const createLimit = (
    key: keyof Limits,
    description: string,
    remedy: string,
    spentUsd = 0,
    fraction = 1,
  ): UsageLimit => ({
    amount: Math.max(0, Number((limits[key] * fraction - spentUsd).toFixed(6))),
    error: new LimitReachedError(
      `The run reached the limit of ${description}${spentUsd > 0 ? ` (${formatUsd(spentUsd)} spent at the last budget check)` : ''}. ${remedy} \`limits.${key}\` in ${SETTINGS_FILE}.`,
    ),
  });
  const createCostLimits = (
    key: keyof SpendingTotals & keyof Limits,
    scope: string,
    remedy: string,
  ): UsageLimit[] =>
    spending[key] === undefined
      ? []
      : [createLimit(key, `${formatUsd(limits[key])} for ${scope}`, remedy, spending[key])];
  const continueHint = `Type ${retryCommand} to resume, or raise`;
  const externalLimit = createLimit(
    'dayUsd',
    `${formatUsd(limits.dayUsd * EXTERNAL_BUDGET_FRACTION)} for today's runs that users without write access trigger, which is half of the daily limit`,
    `With write access, type ${retryCommand} to use the other half, or raise`,
    spending.externalDayUsd,
    EXTERNAL_BUDGET_FRACTION,
  );
  const costLimits = [
    ...createCostLimits('featureUsd', 'this feature', `Before you type ${retryCommand}, raise`),
    ...createCostLimits(
      'dayUsd',
      "this repository's runs today",
      `Type ${retryCommand} after midnight UTC, or once you have raised`,
    ),
    ...(spending.externalDayUsd === undefined ? [] : [externalLimit]),
    ...createCostLimits(
      'automaticReviewsUsd',
      "this pull request's automatic reviews",
      `Type \`${commandPrefix} review\` for one more, or raise`,
    ),
    createLimit('runUsd', `${formatUsd(limits.runUsd)} for one run`, continueHint),
  ];
  return {
    minutes: createLimit(
      'runMinutes',
      `${formatCount(limits.runMinutes, 'minute')} for one run`,
      continueHint,
    ),
    turns: createLimit('runTurns', `${limits.runTurns} turns for one run`, continueHint),
    usd: costLimits.reduce((lowest, candidate) => (candidate.amount < lowest.amount ? candidate : lowest)),
    unknownPriceUsd: limits.unknownPriceUsd,
  };
}
