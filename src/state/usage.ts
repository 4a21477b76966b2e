import type { Usage } from '../core/usage.ts';
import type { JobState, TurnRecord } from './job-state.ts';

const MAX_STORED_RUNS = 30;

export const NO_USAGE: Usage = { input: 0, cached: 0, cacheWrite: 0, output: 0 };

/** Sums `parts`. `costUsd` covers only the parts with a known price, and is absent if there are none. */
export function sumUsage(parts: Usage[]): Usage {
  const sumField = (key: Exclude<keyof Usage, 'isEstimated'>): number =>
    parts.reduce((sum, part) => sum + (part[key] ?? 0), 0);
  return {
    input: sumField('input'),
    cached: sumField('cached'),
    cacheWrite: sumField('cacheWrite'),
    output: sumField('output'),
    ...(parts.some(({ costUsd }) => costUsd !== undefined) && {
      costUsd: Number(sumField('costUsd').toFixed(6)),
    }),
    ...(parts.some(({ isEstimated }) => isEstimated) && { isEstimated: true }),
  };
}

/** Returns the usage that a session's `total` has accumulated since `previousTotal`. */
export function subtractUsage(total: Usage, previousTotal: Usage): Usage {
  const subtractField = (key: Exclude<keyof Usage, 'isEstimated'>): number =>
    Math.max(0, (total[key] ?? 0) - (previousTotal[key] ?? 0));
  return {
    input: subtractField('input'),
    cached: subtractField('cached'),
    cacheWrite: subtractField('cacheWrite'),
    output: subtractField('output'),
    ...(total.costUsd !== undefined && { costUsd: subtractField('costUsd') }),
  };
}

export function getJobUsage(state: JobState): Usage {
  return sumUsage(state.forge.totals.map(({ usage }) => usage));
}

export function appendTurnRecord({ forge }: JobState, turn: TurnRecord): void {
  forge.runs = [...forge.runs, turn].slice(-MAX_STORED_RUNS);
  const { command, prompt, usage } = turn;
  let total = forge.totals.find(
    (totalRecord) => totalRecord.command === command && totalRecord.prompt === prompt,
  );
  if (!total) {
    total = { command, prompt, runs: 0, unpriced: 0, usage: { ...NO_USAGE } };
    forge.totals.push(total);
  }
  total.runs++;
  if (usage.costUsd === undefined && usage.input > 0) total.unpriced++;
  Object.assign(total.usage, sumUsage([total.usage, usage]));
}
