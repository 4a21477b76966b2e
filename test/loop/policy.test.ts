import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { parseBacklog } from '../../src/commands/feature/backlog.ts';
import {
  calculateBackoffMs,
  calculateBatchEnd,
  calculateIterationBudget,
  classifyTurnFailure,
  selectNextItem,
} from '../../src/commands/loop/policy.ts';
import { createProgress, listItemProgress } from '../../src/commands/loop/progress.ts';
import { InterruptionError, LimitReachedError } from '../../src/core/errors.ts';
import { AgentError } from '../../src/engine/errors.ts';
import { hasSamples, readSamples } from '../feature/samples.ts';
import { createItem } from './items.ts';

test('items are selected by dependency, then priority, then id', () => {
  const items = [
    createItem('004', { priority: 1, dependsOn: ['003'] }),
    createItem('002'),
    createItem('001', { status: 'in_progress' }),
    createItem('003', { priority: 1 }),
  ];
  expect(selectNextItem(items, new Set()).id).toBe('003');
  expect(selectNextItem(items, new Set(['003'])).id).toBe('001');
  items[3].status = 'done';
  expect(selectNextItem(items, new Set()).id).toBe('004');
});

test('the items that are never selected are exactly those reported as blocked or blocked by a dependency', () => {
  const itemSpecsArbitrary = fc.array(
    fc.record({
      priority: fc.integer({ min: 1, max: 4 }),
      needs: fc.array(fc.nat(), { maxLength: 3 }),
      blocked: fc.nat(5),
    }),
    { maxLength: 25 },
  );
  fc.assert(
    fc.property(itemSpecsArbitrary, (itemSpecs) => {
      const items = itemSpecs.map(({ priority, needs: dependencyIndexes, blocked: statusSeed }, index) =>
        createItem(String(index), {
          priority,
          status: statusSeed === 0 ? 'blocked' : 'pending',
          dependsOn:
            index > 0 ? dependencyIndexes.map((dependencyIndex) => String(dependencyIndex % index)) : [],
        }),
      );
      const expectedCompletions = listItemProgress(createProgress(items)).map(
        ({ state }) => state === 'pending',
      );
      for (
        let selectedItem = selectNextItem(items, new Set());
        selectedItem;
        selectedItem = selectNextItem(items, new Set())
      )
        selectedItem.status = 'done';
      expect(items.map(({ status }) => status === 'done')).toEqual(expectedCompletions);
    }),
    { seed: 9 },
  );
});

test('the iteration budget is the open item count times the multiplier, rounded up', () => {
  expect([
    calculateIterationBudget(12, 1.5),
    calculateIterationBudget(1, 1.5),
    calculateIterationBudget(50, 1.1),
  ]).toEqual([18, 2, 55]);
});

test.each([
  [new AgentError('rate-limit', ''), 500, 0, 'wait'],
  [new AgentError('other', ''), 500, 20, 'crash'],
  [new AgentError('other', ''), 60_000, 0, 'crash'],
  [new AgentError('other', ''), 60_000, 20, 'attempt'],
  [new AgentError('outputs', ''), 500, 20, 'attempt'],
  [new AgentError('credentials', ''), 500, 0, 'halt'],
  [new LimitReachedError(''), 60_000, 20, 'defer'],
  [new InterruptionError('deadline', ''), 60_000, 20, 'halt'],
])('failure %# maps to an action by its cause', (error, durationMs, outputTokens, expectedAction) => {
  expect(classifyTurnFailure(error, { durationMs, outputTokens, remainingUsd: 1 })).toBe(expectedAction);
});

test('the rate-limit backoff doubles, and a runner stops retrying sooner than the CLI', () => {
  expect([0, 1, 2, 3].map((waitCount) => calculateBackoffMs(waitCount, 60, 3))).toEqual([
    60e3,
    120e3,
    240e3,
    undefined,
  ]);
  expect(calculateBackoffMs(10, 60, 24)).toBe(900e3);
});

test('a batch reserves half of the remaining time for running items, and is unbounded without a deadline', () => {
  expect(calculateBatchEnd(0, 50 * 60e3, 20)).toBe(20 * 60e3);
  expect(calculateBatchEnd(0, 10 * 60e3, 20)).toBe(5 * 60e3);
  expect(calculateBatchEnd(0, Infinity, 20)).toBe(Infinity);
});

(hasSamples ? test : test.skip)('each sample backlog parses, and all its items can be completed', () => {
  expect(readSamples('backlog').length).toBeGreaterThan(0);
  for (const [name, text] of readSamples('backlog')) {
    const items = parseBacklog(text, name).items.map((sampleItem) => ({ ...sampleItem, status: 'pending' }));
    for (const _ of items) selectNextItem(items, new Set()).status = 'done';
    expect(listItemProgress(createProgress(items)).filter(({ state }) => state !== 'done')).toEqual([]);
  }
});
