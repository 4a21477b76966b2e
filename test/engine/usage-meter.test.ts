import { expect, test } from '@jest/globals';
import { parseSettings } from '../../src/config/settings.ts';
import { UsageMeter } from '../../src/engine/usage-meter.ts';
import { computeBudget } from '../../src/turns/budget.ts';

const { limits } = parseSettings(undefined);
const createModelResponse = (id, usage) => ({
  id,
  usage: { input: 10, cached: 0, cacheWrite: 0, output: 1, ...usage },
});

test.each([
  [{ dayUsd: 0 }, 10, 'runUsd'],
  [{ dayUsd: 47, featureUsd: 20 }, 3, 'dayUsd'],
  [{ dayUsd: 47, featureUsd: 99 }, 1, 'featureUsd'],
  [{ dayUsd: 0, automaticReviewsUsd: 25 }, 0, 'automaticReviewsUsd'],
])('after spending %j the budget is $%d, limited by %s', (spending, amount, key) => {
  const { usd } = computeBudget(limits, spending, '/forge');
  expect(usd.amount).toBe(amount);
  expect(usd.error.message).toContain(`limits.${key}`);
});

const createMeter = (overrides = {}) =>
  new UsageMeter(computeBudget({ ...limits, ...overrides }, { dayUsd: 0 }, '/forge'));

test('the calls of one run share its cost limit, and the first request after it is reached is rejected', async () => {
  const meter = createMeter();
  const firstCall = meter.startCall();
  firstCall.recordResponse(createModelResponse('a', { costUsd: 6 }));
  expect((await firstCall.finalizeResponse({})).usage.costUsd).toBe(6);

  const secondCall = meter.startCall();
  await secondCall.authorizeRequest();
  secondCall.recordResponse(createModelResponse('b', { costUsd: 4 }));
  await expect(secondCall.authorizeRequest()).rejects.toThrow('$10.00 for one run');
  expect([meter.spentUsd, meter.signal.aborted]).toEqual([10, true]);
});

test('a run makes exactly `runTurns` requests', async () => {
  const call = createMeter({ runTurns: 2 }).startCall();
  for (const id of ['a', 'b']) {
    await call.authorizeRequest();
    call.recordResponse(createModelResponse(id));
  }
  await expect(call.authorizeRequest()).rejects.toThrow('2 turns for one run');
});

test.each([1, 5000])(
  "the gateway's usage takes precedence when the CLI reports %i input tokens",
  async (input) => {
    const call = createMeter().startCall();
    call.recordResponse(createModelResponse('a', { input: 100, costUsd: 1 }));
    call.recordReportedResponse(createModelResponse('a', { input, costUsd: 0 }));
    const { usage } = await call.finalizeResponse({
      usage: createModelResponse('a', { input, costUsd: 9 }).usage,
    });
    expect(usage).toMatchObject({ input: 100, costUsd: 1 });
  },
);

test("without the gateway the CLI's usage enforces the limit, and a response reported twice is counted once", async () => {
  const meter = createMeter();
  const call = meter.startCall();
  call.enableReportedUsage();
  call.recordReportedResponse(createModelResponse('a', { costUsd: 5 }));
  call.recordReportedResponse(createModelResponse('a', { costUsd: 6 }));
  await call.authorizeRequest();
  call.recordReportedResponse(createModelResponse('b', { costUsd: 4 }));
  expect((await call.finalizeResponse({})).usage.costUsd).toBe(10);
  expect(meter.signal.reason.message).toContain('$10.00 for one run');
});

test("a model without a list price costs what the CLI reports for the gateway's tokens", async () => {
  const call = createMeter().startCall();
  call.recordResponse({ ...createModelResponse('a'), model: 'house-model' });
  expect(
    (await call.finalizeResponse({ usage: createModelResponse('a', { costUsd: 0.5 }).usage })).usage.costUsd,
  ).toBe(0.5);
});

test.each([{ costUsd: -5 }, { input: 'many' }, { input: undefined }, { output: 1e300 }])(
  'a response with %j is not counted',
  async (usage) => {
    const call = createMeter().startCall();
    call.enableReportedUsage();
    call.recordReportedResponse(createModelResponse('a', usage));
    expect(await call.finalizeResponse({})).toMatchObject({ isDelivered: false, usage: { input: 0 } });
  },
);

test('discards a session id with path characters, and a model that is not a string', async () => {
  const call = createMeter().startCall();
  call.recordReportedResponse({ ...createModelResponse('a'), model: { name: 'x' } });
  expect(await call.finalizeResponse({ sessionId: '../../*' })).toMatchObject({
    isDelivered: true,
    sessionId: undefined,
    model: undefined,
  });
});
