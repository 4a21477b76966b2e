import { appendFileSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { parseEvent } from '../../src/commands/loop/events.ts';
import {
  applyEvent,
  countItemsInStates,
  createProgress,
  listItemProgress,
} from '../../src/commands/loop/progress.ts';
import { watchEventLog } from '../../src/commands/loop/supervisor.ts';
import { renderLiveStatus } from '../../src/commands/loop/views.ts';
import { FileTailer, MAX_LINE_LENGTH } from '../../src/core/file-tailer.ts';
import { MAX_BODY_LENGTH } from '../../src/github/comments.ts';
import { hasSamples, readSamples } from '../feature/samples.ts';
import { waitUntil } from '../rig/process.ts';
import { createItem } from './items.ts';

const sampleTest = hasSamples ? test : test.skip;

const root = mkdtempSync(join(tmpdir(), 'forge-supervisor-'));
afterAll(() => rmSync(root, { recursive: true }));
const createLogPath = () => join(mkdtempSync(join(root, 'log-')), 'events.ndjson');
const formatNdjson = (...events) => events.map((event) => `${JSON.stringify(event)}\n`).join('');

function startSupervisor(items, overrides) {
  const recording = { log: createLogPath(), events: [], questions: [], renderedViews: [], errors: [] };
  const controller = new AbortController();
  const progressPromise = watchEventLog(
    {
      items,
      logPath: recording.log,
      reportIntervalMs: 0,
      onEvent: (event) => recording.events.push(event),
      postQuestion: async ({ detail }) => recording.questions.push(detail),
      reportProgress: async (progress) => recording.renderedViews.push(renderLiveStatus('parts', progress)),
      onError: (error) => recording.errors.push(error),
      ...overrides,
    },
    controller.signal,
  );
  const stopSupervisor = () => {
    controller.abort();
    return progressPromise;
  };
  return { ...recording, stopSupervisor };
}

sampleTest.each([
  ['agent-agnostic-scaffold', 25, { number: 27, max: 36 }],
  ['doc-site-plugin', 12, { number: 13, max: 18 }],
])('the log of %s yields the same progress for any chunk boundaries', async (name, doneCount, iteration) => {
  const bytes = Buffer.from(new Map(readSamples('events')).get(`${name}.events.ndjson`));
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.nat(bytes.length), { minLength: 20, maxLength: 60 }),
      async (splitOffsets) => {
        const [logPath, progress] = [createLogPath(), createProgress([])];
        let completionCount = 0;
        const tailer = new FileTailer(logPath, (line) => {
          const event = parseEvent(line);
          if (event) applyEvent(progress, event);
          if (event?.type === 'item_completed') completionCount++;
        });
        const endOffsets = [...splitOffsets.sort((a, b) => a - b), bytes.length];
        for (const [index, endOffset] of endOffsets.entries()) {
          appendFileSync(logPath, bytes.subarray(endOffsets[index - 1] ?? 0, endOffset));
          await tailer.readLines();
        }
        await tailer.close();
        const rows = listItemProgress(progress);
        expect([completionCount, countItemsInStates(rows, 'done'), rows.length]).toEqual([
          doneCount,
          doneCount,
          doneCount,
        ]);
        expect(progress).toMatchObject({ iteration, errors: [] });
      },
    ),
    { seed: 5, numRuns: 8 },
  );
});

test('a line written one byte at a time is emitted complete and once', async () => {
  const [logPath, lines] = [createLogPath(), []];
  const tailer = new FileTailer(logPath, (line) => lines.push(line));
  for (const byte of Buffer.from('\ufeff機能 🙂\nlast')) {
    appendFileSync(logPath, Buffer.of(byte));
    await tailer.readLines();
  }
  expect(lines).toEqual(['機能 🙂']);
  await tailer.close();
  expect(lines).toEqual(['機能 🙂', 'last']);
});

test('the tailer drains a rotated file, rereads a truncated one, and drops an oversized line', async () => {
  const [logPath, lines] = [createLogPath(), []];
  const tailer = new FileTailer(logPath, (line) => lines.push(line));
  writeFileSync(logPath, 'one\n');
  await tailer.readLines();
  appendFileSync(logPath, 'two\n');
  renameSync(logPath, `${logPath}.archived`);
  writeFileSync(logPath, `${'x'.repeat(MAX_LINE_LENGTH + 1)}\nthree\n`);
  await tailer.readLines();
  writeFileSync(logPath, 'four\n');
  await tailer.readLines();
  await tailer.close();
  expect(lines).toEqual(['one', 'two', 'three', 'four']);
});

test('progress is initialized from the backlog, and unrecognized lines are ignored', async () => {
  const supervisor = startSupervisor([
    createItem('1', { status: 'done' }),
    createItem('2'),
    createItem('3'),
    createItem('4', { dependsOn: ['3'] }),
  ]);
  writeFileSync(
    supervisor.log,
    `not json\nnull\n{"type":"item_completed"}\n${formatNdjson(
      { type: 'from_the_future', itemId: '4' },
      { type: 'item_completed', itemId: '2', title: 'Two', extra: true },
      { type: 'item_blocked', itemId: '3', reason: 'No database' },
      { type: 'loop_error', error: 'Circuit breaker: 3 crashes' },
      { completedCount: 9 },
    ).replaceAll('\n', '\r\n')}{"type":"item_comp`,
  );
  const text = renderLiveStatus('parts', await supervisor.stopSupervisor());
  expect(text).toContain('`██████████░░░░░░░░░░` 2 of 4 done · 1 blocked · 1 blocked by a dependency');
  expect(text).toContain('| 3 | Add part 3 | blocked | No database |');
  expect(text).toContain('| 4 | Add part 4 | blocked by a dependency | Needs 3. |');
  expect(text).toContain('**Error:** Circuit breaker: 3 crashes');
});

test('a question is posted immediately, while rendering is throttled', async () => {
  const supervisor = startSupervisor([createItem('1'), createItem('2')], { reportIntervalMs: 3_600_000 });
  await waitUntil(() => supervisor.renderedViews.length === 1);
  appendFileSync(
    supervisor.log,
    formatNdjson(
      { type: 'needs_human', itemId: '1', reason: 'Euros?' },
      { type: 'item_blocked', itemId: '1', reason: 'x' },
    ),
  );
  await waitUntil(() => supervisor.questions.length > 0);
  await supervisor.stopSupervisor();
  expect([supervisor.questions, supervisor.renderedViews.length]).toEqual([['Euros?'], 1]);
});

test('posting a question is retried after a failure', async () => {
  let callCount = 0;
  const supervisor = startSupervisor([createItem('1')], {
    async postQuestion() {
      if (++callCount === 1) throw new Error('502');
    },
  });
  writeFileSync(supervisor.log, formatNdjson({ type: 'needs_human', itemId: '1', reason: 'Euros?' }));
  await waitUntil(() => callCount === 2);
  await supervisor.stopSupervisor();
  expect([callCount, supervisor.errors.length]).toEqual([2, 1]);
});

test('the view of a 1,000-item backlog fits in a comment, lists the blocked items and is sanitized', () => {
  const oversizedFields = {
    title: '@all | '.repeat(99),
    status: 'blocked',
    blockedReason: '@all <b>\n'.repeat(999),
  };
  const items = Array.from({ length: 1000 }, (_, index) =>
    createItem(String(index), index < 900 ? { status: 'done' } : oversizedFields),
  );
  const text = renderLiveStatus('parts', createProgress(items));
  expect(text.length).toBeLessThan(MAX_BODY_LENGTH - 5000);
  expect(text).toMatch(/\| 999 \|.*And 900 more items\./s);
  expect(text).not.toMatch(/@all|<b>/);
});
