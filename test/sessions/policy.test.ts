import { expect, test } from '@jest/globals';
import { getContextWindowUsage } from '../../src/sessions/context-window.ts';
import { selectSession } from '../../src/sessions/policy.ts';

const history = { clears: 0, commands: { draft: { fingerprint: 'same' } } };
const defaultOptions = {
  session: { id: 'a', history },
  record: { clears: 0, runs: 1 },
  command: 'draft',
  fingerprint: 'same',
  mode: 'normal',
};

test.each([
  ['no session', { session: undefined, record: undefined }, 'new', 'init'],
  ['a first run of the command', { command: 'triage' }, 'resumed', 'init'],
  ['the same command again', {}, 'resumed', 'delta'],
  ['an unreadable history', { session: { id: 'a' } }, 'resumed', 'init'],
  ['a changed role or project', { fingerprint: 'other' }, 'resumed', 'init'],
  ['--retry', { mode: 'retry' }, 'resumed', 'retry'],
  [
    '--retry of a command that the session never had',
    { mode: 'retry', command: 'triage' },
    'resumed',
    'init',
  ],
  [
    '--retry after the session was evicted from the cache',
    { mode: 'retry', session: undefined },
    'new',
    'init',
  ],
  [
    'retry of a run that never reached the model',
    { mode: 'continue', session: undefined, record: undefined },
    'new',
    'init',
  ],
  ['--clear', { mode: 'clear' }, 'new', 'init'],
  ['a session from before --clear', { record: { clears: 1, runs: 1 } }, 'new', 'init'],
  ['a session with a replacement reason', { replace: () => 'it is cold' }, 'new', 'init'],
])('selects the session and the prompt for %s', (_, overrides, session, prompt) => {
  const choice = selectSession({ ...defaultOptions, ...overrides });
  expect([choice.session ? 'resumed' : 'new', choice.prompt]).toEqual([session, prompt]);
  expect(choice.reason !== undefined).toBe(prompt === 'init');
});

test.each([
  [131_000, undefined, undefined, 200_000, false],
  [140_000, undefined, undefined, 200_000, true],
  [251_000, undefined, undefined, 1_000_000, false],
  [150_000, 1_000_000, undefined, 1_000_000, false],
  [210_000, 258_400, undefined, 258_400, true],
  [251_000, 1_000_000, 300_000, 300_000, true],
])(
  '%i tokens, with a reported window of %s and the setting %s, are measured against %i',
  (tokens, reportedWindowTokens, contextWindowTokens, windowTokens, isFull) => {
    const history = { contextTokens: tokens, contextWindowTokens: reportedWindowTokens };
    expect(getContextWindowUsage(history, { contextWindowTokens, contextWarnThreshold: 0.7 })).toEqual({
      tokens,
      window: windowTokens,
      full: isFull,
    });
  },
);

test('context window usage is undefined without a token count', () => {
  expect(getContextWindowUsage({}, { contextWarnThreshold: 0.7 })).toBeUndefined();
});
