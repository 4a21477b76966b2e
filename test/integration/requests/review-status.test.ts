import { expect, test } from '@jest/globals';
import { FAULTS } from '../../rig/github/server.ts';
import { useRig } from '../../rig/jest.ts';
import { waitUntil } from '../../rig/process.ts';
import {
  createFinding,
  createReviewSettingsFiles,
  findReviewStatus,
  findReviewSummary,
  generateLines,
  openReviewedPullRequest,
  pushAndWaitForReview,
} from '../../rig/review.ts';

const FAILURE_DESCRIPTION = 'Not reviewed: the run failed.';

test.each([
  ['success', {}],
  ['pending', { failOn: 'major' }],
])(
  'a superseded head gets the status %s under %j, and nothing else is done',
  async (expectedState, reviewSettings) => {
    const rig = await useRig({ files: createReviewSettingsFiles(reviewSettings) });
    const pullRequest = rig.openPullRequest({ files: { 'a.js': 'one();\n' } });
    const supersededSha = rig.github.getHeadSha(pullRequest);
    rig.pushToPullRequest(pullRequest, { 'a.js': 'two();\n' });
    await rig.waitForWorkflowRuns();
    expect(rig.listDispatchedRuns()).toHaveLength(2);
    expect(rig.model.turns).toHaveLength(1);
    expect(rig.readJobState(pullRequest).forge.requests).toHaveLength(1);
    expect(rig.github.statuses.filter(({ sha }) => sha === supersededSha)).toMatchObject([
      { state: expectedState, description: expect.stringContaining('superseded') },
    ]);
    expect(findReviewStatus(rig, pullRequest).description).toBe('No open findings.');
  },
);

test('invalid settings give a new head an error status, and do not change the status of a reviewed head', async () => {
  const rig = await useRig({ files: createReviewSettingsFiles({ failOn: 'major' }) });
  const pullRequest = await openReviewedPullRequest(rig, { 'price.js': generateLines('price', 30) }, [
    createFinding('price.js', 10),
  ]);
  rig.commitFiles({ 'forge.config.json': '{ "review": ' });
  pullRequest.updatedAt = rig.github.advanceClock();
  rig.sendWebhook('pull_request', { action: 'reopened', sender: 'developer', thread: pullRequest });
  await rig.waitForWorkflowRuns();
  expect(rig.getLastWorkJob().code).toBe(1);
  expect(findReviewStatus(rig, pullRequest).state).toBe('failure');

  await pushAndWaitForReview(rig, pullRequest, { 'b.js': 'open();\n' });
  expect(findReviewStatus(rig, pullRequest)).toMatchObject({
    state: 'error',
    description: FAILURE_DESCRIPTION,
  });
  expect(findReviewSummary(rig, pullRequest)).toContain('forge.config.json');
});

test('a review that cannot be saved does not stay pending', async () => {
  const rig = await useRig();
  rig.model.enqueueTurns({
    after() {
      rig.github.interceptCall = ({ name }) =>
        name.endsWith('git-receive-pack') ? FAULTS.serverError : undefined;
    },
  });
  const pullRequest = rig.openPullRequest({ files: { 'a.js': 'one();\n' } });
  await rig.waitForWorkflowRuns();
  expect(findReviewSummary(rig, pullRequest)).toContain('could not be saved');
  expect(findReviewStatus(rig, pullRequest)).toMatchObject({
    state: 'success',
    description: FAILURE_DESCRIPTION,
  });
});

test('the post step finalizes the status of a killed review', async () => {
  const rig = await useRig({ files: createReviewSettingsFiles({ failOn: 'major' }) });
  rig.model.enqueueTurns({ before: () => rig.getLastWorkJob().kill() });
  const pullRequest = rig.openPullRequest({ files: { 'a.js': 'one();\n' } });
  await waitUntil(() => rig.model.turns.length === 1);
  await rig.waitForWorkflowRuns();
  expect(rig.github.statuses.map(({ state }) => state)).toEqual(['pending', 'error']);
  expect(findReviewStatus(rig, pullRequest).target_url).toContain(
    `/actions/runs/${rig.listDispatchedRuns()[0].id}`,
  );
});
