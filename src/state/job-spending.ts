import { join } from 'node:path';
import * as z from 'zod';
import { readText, toJson } from './files.ts';
import { getStateSection, type JobState } from './job-state.ts';

/**
 * Holds upper bounds of a job's totals while it has a reservation. It is a separate file because a commit that extends
 * the reservation must not store the state of an unfinished handler.
 */
export const RESERVED_SPENDING_FILE = 'reserved-spending.json';

const spendingSchema = z.looseObject({
  feature: z.number().default(0),
  /** The cost of automatic reviews in USD, keyed by pull request number. */
  automaticReviews: z.record(z.string(), z.number()).default({}),
});

/** A job's totals for `limits.featureUsd` and `limits.automaticReviewsUsd`. */
export type JobSpending = z.infer<typeof spendingSchema>;

/** Which of those totals a request's cost counts toward. */
export interface CostScopes {
  hasFeature: boolean;
  pullRequestNumber: number | undefined;
}

export function getJobSpending(state: JobState): JobSpending {
  return getStateSection(state, 'spent', spendingSchema);
}

/** Adds `usd` to the totals of `scopes` in `spending`. */
export function addSpending(
  spending: JobSpending,
  { hasFeature, pullRequestNumber }: CostScopes,
  usd: number,
): void {
  const addCost = (previousUsd = 0): number => Number((previousUsd + usd).toFixed(6));
  if (hasFeature) spending.feature = addCost(spending.feature);
  if (pullRequestNumber !== undefined)
    spending.automaticReviews[pullRequestNumber] = addCost(spending.automaticReviews[pullRequestNumber]);
}

/** Returns the contents of `RESERVED_SPENDING_FILE`, or undefined if `scopes` has no total. */
export function formatReservedSpending(
  state: JobState,
  scopes: CostScopes,
  reservedUsd: number,
): string | undefined {
  if (!scopes.hasFeature && scopes.pullRequestNumber === undefined) return undefined;
  const bounds = structuredClone(getJobSpending(state));
  addSpending(bounds, scopes, reservedUsd);
  return toJson(bounds);
}

/** Raises the totals in `state` to the bounds that a lost runner left in `jobDirectory`. Returns whether it left any. */
export async function recoverReservedSpending(state: JobState, jobDirectory: string): Promise<boolean> {
  const text = await readText(join(jobDirectory, RESERVED_SPENDING_FILE));
  if (text === undefined) return false;
  const spending = getJobSpending(state);
  const bounds = parseBounds(text);
  spending.feature = Math.max(spending.feature, bounds.feature);
  for (const [number, usd] of Object.entries(bounds.automaticReviews))
    spending.automaticReviews[number] = Math.max(spending.automaticReviews[number] ?? 0, usd);
  return true;
}

/** A corrupt file raises no total, and must not block the job. */
function parseBounds(text: string): JobSpending {
  try {
    return spendingSchema.parse(JSON.parse(text));
  } catch {
    return spendingSchema.parse({});
  }
}
