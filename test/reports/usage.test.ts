import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { renderUsageSummary, summarizeUsage } from '../../src/reports/usage.ts';

const createUsageTotal = (command, prompt, input, costUsd) => ({
  command,
  prompt,
  runs: 1,
  unpriced: Number(costUsd === undefined),
  usage: { input, cached: 0, cacheWrite: 0, output: 0, costUsd },
});

test('the costs of each usage grouping sum to the total', () => {
  const totalArbitrary = fc.tuple(
    fc.constantFrom('ask', 'run'),
    fc.constantFrom('init', 'delta'),
    fc.nat(1e6),
    fc.nat(99),
  );
  fc.assert(
    fc.property(fc.array(fc.array(totalArbitrary)), (jobs) => {
      const { byJob, byCommand, byPrompt } = summarizeUsage(
        jobs.map((rows, index) => ({
          job: `job_${index}`,
          totals: rows.map((row) => createUsageTotal(...row)),
        })),
      );
      const expectedCostUsd = jobs.flat().reduce((sum, row) => sum + row[3], 0);
      for (const rows of [byJob, byCommand, byPrompt])
        expect(rows.reduce((sum, { costUsd }) => sum + costUsd, 0)).toBe(expectedCostUsd);
    }),
    { seed: 6 },
  );
});

test('reports an unknown price, and charts tokens instead of cost', () => {
  const view = renderUsageSummary(
    summarizeUsage([{ job: 'job_1', totals: [createUsageTotal('ask', 'init', 500, undefined)] }]),
    'with chart',
  );
  expect(view).toContain('excludes 1 run whose price is unknown');
  expect(view).toContain('y-axis "Tokens" 0 --> 500');
  expect(view).not.toContain('$0');
});
