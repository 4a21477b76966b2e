import { expect, test } from '@jest/globals';
import { classifyExit, classifyFailure, withProviderError } from '../../src/agents/failures.ts';

const MESSAGES_BY_KIND = {
  'stale-session': [
    'No conversation found with session ID: 1',
    '\x1b[91mError: \x1b[0mSession not found',
    'thread/resume failed: no rollout found for thread id 1 (code -32600)',
    "Error: No session, task, or name matched '1'.",
    'Multiple sessions exist with name x',
    'To continue on the current sign-in, add --allow-account-switch (same session)',
    'APIError: messages.1.content.0: Invalid `signature` in `thinking` block',
    'Session expired',
    'invalid session',
    'The session does not exist',
    'Cannot resume session',
    'SESSION UNAVAILABLE',
    'no such session',
    'This session has been closed',
  ],
  credentials: [
    'unexpected status 401 Unauthorized',
    'Authentication failed with provider at x (HTTP 401).',
    'APIError: API key not valid. Please pass a valid API key.',
  ],
  permission: ['unexpected status 403 Forbidden'],
  billing: ['Credit balance is too low', 'Quota exceeded. Check your plan and billing details.'],
  'rate-limit': [
    'exceeded retry limit, last status: 429 Too Many Requests',
    'Selected model is at capacity.',
  ],
  'context-too-long': ["Codex ran out of room in the model's context window.", 'ContextOverflowError: '],
  other: ['Internal server error', 'Cannot read line 401 of 429'],
};

test.each(
  Object.entries(MESSAGES_BY_KIND).flatMap(([kind, messages]) => messages.map((message) => [message, kind])),
)('classifies %j as %s', (message, kind) => {
  expect(classifyFailure(message).kind).toBe(kind);
});

test('the HTTP status takes precedence over the message', () => {
  expect(classifyFailure('invalid session token', 401).kind).toBe('credentials');
});

test.each([
  [429, 'You exceeded your current quota.', 'billing'],
  [403, 'The role lacks bedrock:InvokeModel.', 'permission'],
  [400, 'Input is over the maximum.', 'context-too-long'],
])("a provider's status %i overrides the CLI's error message", (status, message, kind) => {
  expect(withProviderError({ kind: 'context-too-long', detail: 'reworded' }, { status, message })).toEqual({
    kind,
    detail: `HTTP ${status}: ${message}`,
  });
});

test('reports the exit status if stderr is empty, and otherwise the last lines of stderr', () => {
  expect(classifyExit({ code: 3, stderr: '' }).detail).toBe('The CLI exited with status 3 and no result.');
  expect(classifyExit({ code: 1, stderr: `${'warning\n'.repeat(500)}disk full` }).detail).toBe(
    'warning\nwarning\ndisk full',
  );
});
