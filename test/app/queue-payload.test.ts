import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { isSupersededBy, parseStoredTrigger, sanitizeDetail, toQueueEntry } from '../../app/queue-payload.ts';

const TARGET = { installation: 1, repositoryId: 2, repository: 'acme/shop' };
const PROPERTY_OPTIONS = { seed: 4 };
const textArbitrary = fc.string({
  unit: fc.constantFrom('\0', '\ud83d', '\ude00', '\\', 'u', '"', 'é'),
  maxLength: 400,
});

const createTrigger = (id, seconds, commandLine = 'draft') => ({
  id: `comment-${id}`,
  cause: 'comment',
  job: 'job_1',
  at: new Date(seconds * 1000).toISOString(),
  line: commandLine,
  comment: { id },
});

const isValidJsonbText = (text) => !text.includes('\0') && text.isWellFormed();

test('any text is encoded as valid jsonb, and round-trips', () => {
  fc.assert(
    fc.property(textArbitrary, (text) => {
      const { data } = toQueueEntry(createTrigger(1, 0, text), TARGET, 'guid');
      expect(isValidJsonbText(data.trigger)).toBe(true);
      expect(parseStoredTrigger(data).line).toBe(text);
      expect(isValidJsonbText(sanitizeDetail(text))).toBe(true);
    }),
    PROPERTY_OPTIONS,
  );
});

test('entry ids sort by comment creation order', () => {
  const [ids, times] = [fc.integer({ min: 1, max: 2 ** 39 }), fc.integer({ min: 0, max: 2 ** 31 })];
  fc.assert(
    fc.property(ids, times, fc.nat(2), (id, seconds, offsetSeconds) => {
      const [first, second] = [createTrigger(id, seconds), createTrigger(id + 1, seconds + offsetSeconds)];
      expect(toQueueEntry(first, TARGET, 'a').id < toQueueEntry(second, TARGET, 'b').id).toBe(true);
    }),
    PROPERTY_OPTIONS,
  );
});

test('a duplicate has the same entry id, unless its repository differs', () => {
  const { id } = toQueueEntry(createTrigger(1, 0), TARGET, 'a');
  expect(toQueueEntry(createTrigger(1, 0), TARGET, 'b').id).toBe(id);
  expect(toQueueEntry(createTrigger(1, 0), { ...TARGET, repositoryId: 3 }, 'a').id).not.toBe(id);
});

test.each([
  ['a later push', 'developer', 1, 'maintainer', true],
  ['a push in the same second', 'developer', 0, 'developer', false],
  ['an earlier push', 'developer', -1, 'developer', false],
  ['a later push by a bot', 'developer', 1, 'renovate[bot]', false],
  ['a later push by the same bot', 'renovate[bot]', 1, 'renovate[bot]', true],
])('isSupersededBy for %s', (_, sender, offsetSeconds, otherSender, expected) => {
  const createPush = (login, seconds) => ({ sender: login, at: new Date(seconds * 1000).toISOString() });
  expect(isSupersededBy(createPush(sender, 10), createPush(otherSender, 10 + offsetSeconds))).toBe(expected);
});
