import { expect, test } from '@jest/globals';
import {
  BREAK_EVEN_TOKENS,
  getAutoReviewSkipReason,
  getSessionReplacementReason,
} from '../../src/commands/review/automatic.ts';
import { parseSettings } from '../../src/config/settings.ts';

const PULL_REQUEST = { author: 'renovate[bot]', base: { branch: 'release/2' }, labels: ['WIP'] };

test.each([
  [{}, undefined],
  [{ automatic: false }, 'is off'],
  [{ skip: { authors: ['Renovate'] } }, 'author'],
  [{ skip: { labels: ['wip'] } }, 'labels'],
  [{ only: { bases: ['main'] } }, 'base branch'],
  [{ only: { bases: ['main', 'release/*'], labels: ['wip'] }, skip: { authors: ['r'] } }, undefined],
])('with the settings %j, the reason to skip is: %s', (review, expectedReason) => {
  const actualReason = getAutoReviewSkipReason(
    PULL_REQUEST,
    false,
    parseSettings(JSON.stringify({ review })).review,
  );
  expect(actualReason).toEqual(expectedReason && expect.stringContaining(expectedReason));
});

test.each([
  [150_000, 1, 'full'],
  [BREAK_EVEN_TOKENS.cold + 1, 6, 'cold'],
  [BREAK_EVEN_TOKENS.warm + 1, 1, 'long'],
  [BREAK_EVEN_TOKENS.warm, 1, undefined],
  [BREAK_EVEN_TOKENS.cold, 6, undefined],
  [undefined, 6, undefined],
])(
  'for a session of %s tokens, idle for %s minutes, the replacement reason is: %s',
  (contextTokens, idleMinutes, expectedReason) => {
    const actualReason = getSessionReplacementReason(
      { contextTokens, usedAt: new Date(0).toISOString() },
      parseSettings(''),
      idleMinutes * 60_000,
    );
    expect(actualReason).toEqual(expectedReason && expect.stringContaining(expectedReason));
  },
);
