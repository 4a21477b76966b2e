import { expect, test } from '@jest/globals';
import { getVertexUrl } from '../../src/agents/claude-clouds.ts';
import { readResultUsage } from '../../src/agents/claude-usage.ts';

const createModelUsage = (runCount) => ({
  opus: {
    inputTokens: 1000 * runCount,
    cacheReadInputTokens: 0,
    cacheCreationInputTokens: 0,
    outputTokens: 10 * runCount,
    costUSD: 0.5 * runCount,
    contextWindow: 1_000_000,
  },
});

test.each([
  ['each invocation, as 2.1.240 does', { modelUsage: createModelUsage(1) }],
  ['the whole session', { modelUsage: createModelUsage(3) }],
  ['both', { modelUsage: createModelUsage(3), model_usage_since_last_result: createModelUsage(1) }],
])('reports only the usage of the third of three equal turns when the CLI reports %s', (_, usageFields) => {
  const previousUsage = { input: 2000, cached: 0, cacheWrite: 0, output: 20, costUsd: 1 };
  expect(readResultUsage({ usage: { input_tokens: 1000 }, ...usageFields }, previousUsage)).toEqual({
    usage: { input: 1000, cached: 0, cacheWrite: 0, output: 10, costUsd: 0.5 },
    contextWindowTokens: 1_000_000,
  });
});

test.each([
  ['europe-west1', 'europe-west1-aiplatform'],
  ['global', 'aiplatform'],
  ['eu', 'aiplatform.eu.rep'],
  ['evil.test:443', 'aiplatform'],
])('routes a Vertex request for the region %s to %s.googleapis.com', (region, host) => {
  expect(getVertexUrl(`/projects/shop/locations/${region}/publishers`)).toBe(
    `https://${host}.googleapis.com/v1`,
  );
});
