import { expect, test } from '@jest/globals';
import { maskComment } from '../../rig/comment-snapshot.ts';
import { useRig } from '../../rig/jest.ts';

test('an agent that writes no output gets one retry prompt, and then the failure is reported', async () => {
  const rig = await useRig();
  const issue = rig.openIssue();
  rig.model.defaultTurn = { files: { 'issue.md': null } };
  expect(maskComment(await rig.postCommentAndWait(issue, '/forge draft'))).toMatchSnapshot();
  expect(rig.model.turns).toHaveLength(2);
  expect(rig.getLastWorkJob().code).toBe(1);
});

test('an invalid output is fixed by a retry prompt that contains the validation error', async () => {
  const rig = await useRig();
  rig.model.enqueueTurns({ files: { 'triage.json': { type: 'disaster' } } });
  expect(await rig.postCommentAndWait(rig.openIssue(), '/forge triage')).toContain('**Priority:** high');
  expect(rig.model.turns[1].prompt).toMatch(/triage\.json`: .*expected one of "bug"/);
});
