import { calculateTurnCosts, getFinalContextTokens } from '../review/cost-model.ts';
import { buildPushHistory, SIZES } from '../review/histories.ts';
import { runStrategy, STRATEGIES } from '../review/strategies.ts';
import { createMaxTargetRow, createMetricRow } from '../rows.ts';

const sumValues = (values) => values.reduce((total, value) => total + value, 0);

/** Simulates ten pushes. The real CLI sends the requests; the model and the provider's cache are simulated. */
export async function measureArea() {
  const rows = [];
  for (const [size, diffBytes] of Object.entries(SIZES)) {
    const history = buildPushHistory(diffBytes);
    const turns = {};
    for (const [name, strategy] of Object.entries(STRATEGIES))
      turns[name] = await runStrategy(strategy, history);
    rows.push(...createCostRows(size, turns));
  }
  return rows;
}

export function createCostRows(size, turns) {
  return ['cold', 'warm'].flatMap((cacheState) => {
    const formatLabel = (metric) => `${size}, ${cacheState}: ${metric}`;
    const statelessCost = sumValues(calculateTurnCosts(turns.stateless, cacheState));
    const getCostPercent = (strategyName) =>
      (100 * sumValues(calculateTurnCosts(turns[strategyName], cacheState))) / statelessCost;
    return [
      createMetricRow(formatLabel('ten stateless reviews'), statelessCost / 1000, 'k tokens'),
      createMetricRow(formatLabel('always fresh'), getCostPercent('fresh'), '%'),
      createMetricRow(formatLabel('always resumed'), getCostPercent('resumed'), '%'),
      createMaxTargetRow(formatLabel('Forge'), getCostPercent(cacheState), '%', 33.3),
      createMetricRow(
        formatLabel('break-even context'),
        estimateBreakEvenTokens(turns, cacheState) / 1000,
        'k tokens',
      ),
    ];
  });
}

/**
 * Estimates, by linear regression over the pushes, the context size at which resumed and new sessions cost the same.
 */
function estimateBreakEvenTokens({ resumed: resumedTurns, fresh: freshTurns }, cacheState) {
  const freshCosts = calculateTurnCosts(freshTurns, cacheState).slice(1);
  const extraCosts = calculateTurnCosts(resumedTurns, cacheState)
    .slice(1)
    .map((cost, index) => cost - freshCosts[index]);
  const contextSizes = resumedTurns.slice(0, -1).map(getFinalContextTokens);
  const [meanContextSize, meanExtraCost] = [contextSizes, extraCosts].map(
    (values) => sumValues(values) / values.length,
  );
  const slope =
    sumValues(
      contextSizes.map(
        (contextSize, index) => (contextSize - meanContextSize) * (extraCosts[index] - meanExtraCost),
      ),
    ) / sumValues(contextSizes.map((contextSize) => (contextSize - meanContextSize) ** 2));
  return meanContextSize - meanExtraCost / slope;
}
