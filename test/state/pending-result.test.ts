import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { findHandler } from '../../src/commands/handlers.ts';
import { COMMAND_REGISTRY } from '../../src/commands/registry.ts';
import { UndeliverableError } from '../../src/core/errors.ts';
import { parsePendingResult } from '../../src/state/pending-result.ts';

const SHA = 'a'.repeat(40);
const PENDING_RESULT = {
  request: {
    id: 'comment-1',
    cause: 'comment',
    job: 'job_1',
    line: 'run a',
    sender: 'maintainer',
    at: '2026-01-01T00:00:00Z',
  },
  outcome: { status: 'done', body: 'Done.', plan: { parcel: { branch: 'work', bases: [SHA], head: SHA } } },
  files: [],
  turns: [],
  notes: [],
};

const parseText = (text, command = 'run') =>
  parsePendingResult(text, {
    location: '`pending/comment-1.json`',
    requestId: 'comment-1',
    payloadSchema: findHandler(command)?.payloadSchema,
  });

test('every handler that publishes has a payload schema that rejects an empty payload', () => {
  const handlers = COMMAND_REGISTRY.commands
    .map(({ name }) => findHandler(name))
    .filter((handler) => handler?.publish);
  expect(handlers.length).toBeGreaterThan(20);
  for (const { payloadSchema } of handlers) expect(payloadSchema.safeParse({}).success).toBe(false);
});

test('unknown keys are preserved', () => {
  const pendingResult = { ...PENDING_RESULT, request: { ...PENDING_RESULT.request, future: 1 }, future: 2 };
  expect(parseText(JSON.stringify(pendingResult))).toEqual(pendingResult);
});

test.each([
  ['a missing key', (pendingResult) => delete pendingResult.notes, '`notes`'],
  [
    "another request's id",
    (pendingResult) => Object.assign(pendingResult.request, { id: 'comment-2' }),
    '`request.id`',
  ],
  [
    'an option as a commit',
    (pendingResult) => Object.assign(pendingResult.outcome.plan.parcel, { head: '--all' }),
    '`outcome.plan.parcel.head`',
  ],
  [
    "another handler's plan",
    (pendingResult) => Object.assign(pendingResult.outcome, { plan: { labels: [] } }),
    '`outcome.plan.parcel`',
  ],
])('the error for %s names the file, the key and the remedy', (_, corruptResult, expectedKey) => {
  const pendingResult = structuredClone(PENDING_RESULT);
  corruptResult(pendingResult);
  expect(() => parseText(JSON.stringify(pendingResult))).toThrow(
    new RegExp(`pending/comment-1.json.* is corrupt: ${expectedKey}.*Run the command again`),
  );
});

test('a payload is rejected for a command that does not publish', () => {
  expect(() => parseText(JSON.stringify(PENDING_RESULT), 'retry')).toThrow('`outcome.plan`');
});

test('any truncated file or other JSON value is undeliverable', () => {
  const text = JSON.stringify(PENDING_RESULT);
  const truncationArbitrary = fc.nat(text.length - 1).map((length) => text.slice(0, length));
  fc.assert(
    fc.property(fc.oneof(truncationArbitrary, fc.json()), (input) => {
      expect(() => parseText(input)).toThrow(UndeliverableError);
    }),
    { seed: 1 },
  );
});
