import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { ForgeError } from '../../src/core/errors.ts';
import { parseJobState } from '../../src/state/job-state.ts';
import { formatState } from '../../src/state/pipeline-state.ts';
import { findRequestToRetry, isRequestFinished, recordRequest } from '../../src/state/requests.ts';
import { appendTurnRecord, getJobUsage } from '../../src/state/usage.ts';

const parseState = (text) => parseJobState(text, 'job_1', 'The file');
const createRequestRecord = (id, command, status) => ({
  id,
  command,
  status,
  line: `${command}\n${'text '.repeat(200)}`,
  sender: 'maintainer',
  at: '2027-01-01T00:00:00Z',
  run: `run-${id}`,
});

test('after 1,000 turns the file is under 60 KB, the totals are complete and every request id is retained', () => {
  const state = parseState(undefined);
  recordRequest(state, createRequestRecord('undelivered', 'issue draft', 'pending'));
  for (let index = 0; index < 1000; index++) {
    const id = `comment-${5_000_000_000 + index}`;
    recordRequest(state, createRequestRecord(id, 'issue ask', 'done'));
    const usage = { input: 1000, cached: 900, cacheWrite: 100, output: 10, costUsd: 0.01 };
    appendTurnRecord(state, {
      request: id,
      command: 'issue ask',
      at: '2027-01-01T00:00:00Z',
      agent: 'claude_code',
      prompt: 'delta',
      promptBytes: 400,
      usage,
    });
  }
  const text = formatState(state);
  const reloadedState = parseState(text);
  expect(text.length).toBeLessThan(60_000);
  expect(getJobUsage(reloadedState)).toEqual({
    input: 1e6,
    cached: 9e5,
    cacheWrite: 1e5,
    output: 1e4,
    costUsd: 10,
  });
  expect(isRequestFinished(reloadedState, 'comment-5000000000', 'another run')).toBe(true);
  expect(reloadedState.forge.requests[0]).toMatchObject({ id: 'undelivered', status: 'pending' });
});

test('a failed request is processed again only by a re-run of its workflow run', () => {
  const state = parseState(undefined);
  recordRequest(state, createRequestRecord('a', 'issue draft', 'failed'));
  expect([isRequestFinished(state, 'a', 'run-a'), isRequestFinished(state, 'a', 'run-b')]).toEqual([
    false,
    true,
  ]);
});

test('retry selects the latest unfinished command, unless that command has since succeeded', () => {
  const state = parseState(undefined);
  const getRetryRequestId = () => findRequestToRetry(state, () => true).id;
  recordRequest(state, createRequestRecord('a', 'issue draft', 'failed'));
  recordRequest(state, createRequestRecord('b', 'issue triage', 'done'));
  expect(getRetryRequestId()).toBe('a');
  recordRequest(state, createRequestRecord('c', 'issue draft', 'done'));
  recordRequest(state, createRequestRecord('d', 'issue ask', 'done'));
  expect(getRetryRequestId()).toBe('d');
});

test('unknown keys are preserved at every nesting level', () => {
  const file = { mine: 1, stages: { x: { status: 'complete', mine: 2 } }, forge: { version: 1, mine: 3 } };
  expect(JSON.parse(formatState(parseState(JSON.stringify(file))))).toMatchObject(file);
});

test('rejects a file with a newer format version', () => {
  expect(() => parseState('{"stages": {}, "forge": {"version": 2}}')).toThrow('Upgrade Forge');
});

test('any truncated file or other JSON value throws a ForgeError', () => {
  const state = parseState(undefined);
  recordRequest(state, createRequestRecord('a', 'issue draft', 'done'));
  const fullText = formatState(state).trim();
  const truncationArbitrary = fc.nat(fullText.length - 1).map((length) => fullText.slice(0, length));
  fc.assert(
    fc.property(fc.oneof(truncationArbitrary, fc.json()), (text) =>
      expect(() => parseState(text)).toThrow(ForgeError),
    ),
    { seed: 1, numRuns: 300 },
  );
});
