import { expect, test } from '@jest/globals';
import { withSettings } from '../../rig/changes.ts';
import { useRig } from '../../rig/jest.ts';

test('the router and recovery resolve a label identically, and a mapping of a built-in label is reported', async () => {
  const rig = await useRig(
    withSettings({ labels: { 'Forge:Draft': 'issue plan', 'forge:spec': 'issue review' } }),
  );
  const issue = rig.openIssue();
  const { dispatch } = rig.actions;
  const routedLines = [];
  // The dispatched runs never start, so the next run has to recover both requests.
  rig.actions.dispatch = ({ inputs }) => {
    routedLines.push(inputs.command);
    return { id: rig.github.generateId() };
  };
  for (const label of ['forge:draft', 'forge:spec']) {
    rig.addLabel(issue, label);
    await rig.waitForWorkflowRuns();
  }
  rig.actions.dispatch = dispatch;

  expect(await rig.postCommentAndWait(issue, '/forge ask why?')).toContain(
    '`labels.Forge:Draft` has no effect',
  );
  expect(routedLines).toEqual(['draft', 'issue review']);
  const missedRequests = rig.readJobState(issue).forge.requests.filter(({ status }) => status === 'missed');
  expect(missedRequests.map(({ command }) => command)).toEqual(['issue draft', 'issue review']);
});
