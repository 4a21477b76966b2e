import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { createIssueJobId, formatJobId, parseJobId } from '../../src/core/job-id.ts';

test.each([
  ['job_12', { kind: 'thread', number: 12 }],
  ['job_PROJ-7', { kind: 'local', name: 'PROJ-7' }],
  ['job_007', { kind: 'local', name: '007' }],
  ['job_99999999999999999999', { kind: 'local', name: '99999999999999999999' }],
  ['ticket_12', { kind: 'ticket', name: '12' }],
  ['branch_job_3', { kind: 'branch', name: 'job_3' }],
  ['backlog', { kind: 'standalone', name: 'backlog' }],
])('parses %s', (jobName, jobId) => {
  expect(parseJobId(jobName)).toEqual(jobId);
});

test('parsing and formatting retain every directory name', () => {
  const prefixes = fc.constantFrom('job_', 'ticket_', 'branch_', '');
  const keys = fc.oneof(fc.stringMatching(/^\d{1,25}$/), fc.string());
  fc.assert(
    fc.property(prefixes, keys, (prefix, key) => {
      expect(formatJobId(parseJobId(prefix + key))).toBe(prefix + key);
      expect(formatJobId(createIssueJobId(key))).toBe(`job_${key}`);
    }),
    { seed: 1 },
  );
});
