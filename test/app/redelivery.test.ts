import { expect, test } from '@jest/globals';
import { findMissingEvents, MAX_REDELIVERIES } from '../../app/redelivery.ts';

const MINUTE_MS = 60_000;
const createAttempt = (guid, fields) => ({
  id: 1,
  guid,
  deliveredAtMs: 0,
  isRedelivery: false,
  statusCode: 503,
  ...fields,
});

test('missing events are returned oldest first', () => {
  const missingEvents = findMissingEvents([createAttempt('new'), createAttempt('old')], new Set(), MINUTE_MS);
  expect(missingEvents.map(({ firstAttempt }) => firstAttempt.guid)).toEqual(['old', 'new']);
});

test('an event that failed and was then dropped is not missing', () => {
  const attempts = [createAttempt('a', { isRedelivery: true, statusCode: 204 }), createAttempt('a')];
  expect(findMissingEvents(attempts, new Set(), MINUTE_MS)).toEqual([]);
});

test('an event whose first attempt is not listed is skipped', () => {
  expect(findMissingEvents([createAttempt('a', { isRedelivery: true })], new Set(), MINUTE_MS)).toEqual([]);
});

test('an event that always fails is redelivered MAX_REDELIVERIES times, over more than a day', () => {
  const attempts = [createAttempt('a')];
  for (let nowMs = 0; nowMs < 72 * 60 * MINUTE_MS; nowMs += 5 * MINUTE_MS) {
    const [missingEvent] = findMissingEvents(attempts, new Set(), 5 * MINUTE_MS);
    if (missingEvent?.dueAtMs <= nowMs)
      attempts.unshift(createAttempt('a', { deliveredAtMs: nowMs, isRedelivery: true }));
  }
  expect(attempts).toHaveLength(1 + MAX_REDELIVERIES);
  expect(attempts[0].deliveredAtMs).toBeGreaterThan(24 * 60 * MINUTE_MS);
});
