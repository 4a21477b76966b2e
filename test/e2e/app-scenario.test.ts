import { expect, test } from '@jest/globals';
import { expectScenario } from '../demo/expectations.ts';
import { useAppRig } from '../rig/jest.ts';

test('the demo scenario passes through the App, without a route job', async () => {
  const rig = await useAppRig();
  await (await rig.addReplica()).start();
  await expectScenario(rig);
  expect(rig.actions.runs.map(({ event, actor, conclusion }) => `${event} ${actor} ${conclusion}`)).toEqual(
    Array(7).fill('workflow_dispatch forge[bot] success'),
  );
});

test('a repository with both the App and a route job processes each request once', async () => {
  const rig = await useAppRig({ init: [] });
  await (await rig.addReplica()).start();
  const issue = rig.openIssue();
  await rig.postCommentAndWait(issue, '/forge triage');
  expect(
    rig
      .listDispatchedRuns()
      .map(({ actor }) => actor)
      .sort(),
  ).toEqual(['forge[bot]', 'github-actions[bot]']);
  expect(rig.model.turns).toHaveLength(1);
  expect(rig.listBotComments(issue)).toHaveLength(1);

  await rig.postCommentAndWait(issue, '/forge help');
  expect(rig.listBotComments(issue)).toHaveLength(2);
});

test("the App's token has the permissions to stop a run and to show a job's status", async () => {
  const rig = await useAppRig();
  await (await rig.addReplica()).start();
  rig.actions.startBarrier = new Promise(() => {});
  const issue = rig.addIssue();
  rig.postComment(issue, '/forge draft');
  await rig.drained();
  expect(await rig.postCommentAndWait(issue, '/forge stop')).toContain('Stopping 1 run');
  expect(rig.listDispatchedRuns()).toMatchObject([{ conclusion: 'cancelled' }]);
  expect(await rig.postCommentAndWait(issue, '/forge status')).not.toMatch(/did not start|Stopping/);
});
