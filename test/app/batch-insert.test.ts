import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { createBatchInserter } from '../../app/batch-insert.ts';

const OPTIONS = { timeoutMs: 600_000, intervalMs: 0 };

test('concurrent rows share one insert', async () => {
  const batches = [];
  const insertRow = createBatchInserter(async (rows) => batches.push(rows), OPTIONS);
  await Promise.all([insertRow(1), insertRow(2), insertRow(3)]);
  expect(batches).toEqual([[1, 2, 3]]);
});

test('rows that arrive during an insert share the next one', async () => {
  const batches = [];
  const laterInsertions = [];
  const insertRow = createBatchInserter(async (rows) => {
    if (batches.push(rows) > 1) return;
    for (const row of [2, 3]) {
      laterInsertions.push(insertRow(row));
      await yieldToEventLoop();
    }
  }, OPTIONS);
  await insertRow(1);
  await Promise.all(laterInsertions);
  expect(batches).toEqual([[1], [2, 3]]);
});

test('a call resolves if and only if its row was stored, and rows are stored in order', () =>
  fc.assert(
    fc.asyncProperty(fc.array(fc.boolean()), fc.infiniteStream(fc.boolean()), async (pauses, failures) => {
      const storedRows = [];
      const insertRow = createBatchInserter(async (rows) => {
        await yieldToEventLoop();
        if (failures.next().value) throw new Error('The database is unavailable');
        storedRows.push(...rows);
      }, OPTIONS);
      const results = [];
      for (const [row, shouldPause] of pauses.entries()) {
        results.push(
          insertRow(row).then(
            () => [storedRows.includes(row) && row],
            () => [],
          ),
        );
        if (shouldPause) await yieldToEventLoop();
      }
      expect((await Promise.all(results)).flat()).toEqual(storedRows);
    }),
    { seed: 4, numRuns: 50 },
  ));

test('a blocked insert and the next batch time out, and that batch is skipped', async () => {
  const batches = [];
  let unblockInsert;
  const barrier = new Promise((resolve) => {
    unblockInsert = resolve;
  });
  const insertRow = createBatchInserter((rows) => batches.push(rows) && barrier, {
    ...OPTIONS,
    timeoutMs: 200,
  });
  await expect(insertRow(1)).rejects.toThrow('timed out after 200 ms');
  await expect(insertRow(2)).rejects.toThrow('timed out after 200 ms');
  unblockInsert();
  await insertRow(3).catch(() => {});
  expect(batches.flat()).not.toContain(2);
});
