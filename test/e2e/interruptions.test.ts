import { expect, test } from '@jest/globals';
import { runFaultScenario } from '../faults/faults.ts';
import { describeFault } from '../faults/plan.ts';
import { SCENARIOS } from '../faults/scenarios.ts';
import { useRig } from '../rig/jest.ts';
import { startStalledDraft } from '../rig/stalled-turn.ts';

test('stop terminates the CLI in its sandbox, and retry resumes its session', async () => {
  const rig = await useRig();
  const { issue } = await startStalledDraft(rig);
  await rig.postCommentAndWait(issue, '/forge stop');
  expect(rig.listBotComments(issue)[0]).toContain('`issue draft` was cancelled');

  await rig.postCommentAndWait(issue, '/forge retry');
  expect(rig.getLastWorkJob().outputs).toMatchObject({ status: 'done', prompt: 'retry', resumed: 'true' });
});

test("the bundle's post step updates the progress comment of a killed step", async () => {
  const rig = await useRig();
  const { issue, workflowRun } = await startStalledDraft(rig);
  workflowRun.jobs[0].kill();
  await rig.waitForWorkflowRuns();
  expect(rig.listBotComments(issue)).toEqual([expect.stringContaining('cancelled or lost')]);
});

// After the `hang` fault, the step must exit although the cache client still has an open socket.
for (const fault of [
  { kind: 'hang', name: 'CreateCacheEntry', occurrenceIndex: 0, recovery: 're-run' },
  { kind: 'kill', name: 'git push', occurrenceIndex: 1, recovery: 'retry' },
]) {
  test(`a label run of the bundle survives ${describeFault(fault)}`, () =>
    runFaultScenario({ ...SCENARIOS['a label run'], tier: 'e2e' }, fault));
}
