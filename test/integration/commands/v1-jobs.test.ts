import { expect, test } from '@jest/globals';
import { GENERATED_AT, readFixture } from '../../fixtures/v1/load.ts';
import { BINARY_BLOB_SHA, openRunnerFixture } from '../../fixtures/v1/open.ts';
import { listBranchChanges } from '../../rig/changes.ts';
import { createClockEnv } from '../../rig/clock-env.ts';
import { createFeatureTurn, FEATURE_OUTPUTS, getStageStatuses, readFeatureState } from '../../rig/feature.ts';
import { useRig } from '../../rig/jest.ts';
import { createItemTurn, getItemId, listCodeCommits } from '../../rig/loop.ts';
import { DEFAULT_OUTPUTS } from '../../rig/outputs.ts';

test('a stored review covers only the next push, and retains its finding', async () => {
  const { rig, thread, storedState, expectNoDataLoss } = await openRunnerFixture('completedReview');
  const { range, findings } = storedState.forge.reviews[thread.number];
  const { after } = rig.pushToPullRequest(thread, { 'src/tax.js': 'export const tax = 0.2;\n' });
  await rig.waitForWorkflowRuns();
  expectNoDataLoss();
  const { reviews, spent } = rig.readJobState(thread).forge;
  expect(reviews[thread.number].runs.at(-1)).toMatchObject({ from: range.head, to: after });
  expect(reviews[thread.number].findings).toMatchObject([{ id: findings[0].id, title: 'It adds' }]);
  expect(thread.pull.reviews.flatMap(({ comments }) => comments)).toHaveLength(1);
  expect(spent.automaticReviews[thread.number]).toBeGreaterThan(
    storedState.forge.spent.automaticReviews[thread.number],
  );
});

const PUBLICATION_CHECKS = {
  pendingDraft(rig, issue) {
    expect(rig.listBotComments(issue)[0]).toContain('AC-001: Two items at 3 cost 6.');
  },
  pendingTriage(rig, issue) {
    expect(issue.labels).toEqual(['bug']);
    expect(rig.listBotComments(issue)[0]).toContain('**Priority:** high');
  },
  pendingSplit(_rig, issue) {
    expect(issue.subIssues.map(({ title }) => title)).toEqual(['Count quantities', 'Show quantities']);
  },
  pendingReview(rig, pullRequest) {
    expect(pullRequest.pull.reviews).toMatchObject([{ comments: [{ path: 'src/discount.js', line: 1 }] }]);
    expect(rig.listBotComments(pullRequest).join('\n')).toContain('Adds a discount.');
  },
  pendingCodeChange(rig, issue) {
    const branch = `forge/issue-${issue.number}`;
    expect(listBranchChanges(rig, branch)).toEqual(['D\tREADME.md', 'A\ta.txt', 'A\tlogo.bin']);
    expect(rig.github.runGit('rev-parse', `${branch}:logo.bin`)).toBe(BINARY_BLOB_SHA);
    expect(rig.github.runGit('log', '--format=%s', `main..${branch}`)).toBe('Count quantities in the total');
    expect([...rig.github.threads.values()].at(-1).pull).toMatchObject({ branch, draft: true });
  },
  pendingPublish(rig, issue) {
    expect(issue.body).toBe(DEFAULT_OUTPUTS['issue.md'].trim());
    expect(rig.listBotComments(issue)[1]).toContain('Two items at 3 cost 3.');
  },
  pendingStage(rig) {
    expect(rig.github.readFile('forge/coupons', 'specs/coupons/PRD.md')).toBe(
      FEATURE_OUTPUTS['PRD.md'].trim(),
    );
    expect(getStageStatuses(readFeatureState(rig, 'coupons'))).toMatchObject({ '1-prd': 'complete v1' });
  },
};

test.each(Object.keys(PUBLICATION_CHECKS))('retry publishes %s with no model request', async (threadName) => {
  const { rig, thread, storedState, continueJob } = await openRunnerFixture(threadName);
  const { id, status } = storedState.forge.requests.at(-1);
  expect(status).toBe('pending');
  const listPendingResults = () =>
    rig.github.runGit('ls-tree', 'forge-state', `job_${thread.number}/pending/`);
  expect(listPendingResults()).not.toBe('');
  await continueJob('retry');
  PUBLICATION_CHECKS[threadName](rig, thread);
  expect(rig.model.requests).toEqual([]);
  expect(rig.readJobState(thread).forge.requests).toContainEqual(
    expect.objectContaining({ id, status: 'done' }),
  );
  expect(listPendingResults()).toBe('');
});

test('a feature continues with its next stage', async () => {
  const { rig, thread, storedState, continueJob } = await openRunnerFixture('feature');
  const storedStage = readFeatureState(rig).stages['forge-1-prd'];
  rig.model.enqueueTurns(createFeatureTurn());
  await continueJob('feature tech');
  expect(getStageStatuses(readFeatureState(rig))).toMatchObject({
    '1-prd': 'complete v1',
    '2-tech': 'complete v1',
  });
  expect(readFeatureState(rig).stages['forge-1-prd']).toEqual(storedStage);
  expect(rig.readJobState(thread).forge.spent.feature).toBeGreaterThan(storedState.forge.spent.feature);
});

test("a loop recovers its completed item and a blocked item's changes from its refs", async () => {
  const { rig, continueJob } = await openRunnerFixture('loop');
  expect(rig.github.runGit('for-each-ref', 'refs/forge/loop/parts')).toMatch(/\/kept\/[\s\S]*\/onto\//);
  rig.model.defaultTurn = (turn) => createItemTurn(turn);
  await continueJob('loop answer 002');
  expect(rig.model.turns.map(getItemId)).toEqual(['002', '003']);
  expect(listCodeCommits(rig.github.gitDir)).toEqual([
    '001 Add part 001: parts/001.mjs',
    '002 Add part 002: parts/002.mjs parts/half.txt',
    '003 Add part 003: parts/003.mjs',
  ]);
  expect(rig.github.runGit('for-each-ref', 'refs/forge')).toBe('');
});

test('entries in spending/ count against limits.dayUsd on their day', async () => {
  const { rig, continueJob } = await openRunnerFixture('completedDraft');
  const listEntries = () =>
    rig.github.runGit('ls-tree', '--name-only', 'forge-state', 'spending/').split('\n');
  const storedEntries = listEntries();
  const totalUsd = storedEntries.reduce((sum, path) => sum + Number(path.split('+').at(-1)), 0);
  rig.commitFiles({ 'forge.config.json': JSON.stringify({ limits: { dayUsd: totalUsd } }) });
  rig.runnerConfig.env = createClockEnv(GENERATED_AT);
  expect(await continueJob('draft')).toContain('`limits.dayUsd`');
  expect(rig.model.requests).toEqual([]);
  expect(listEntries()).toEqual(storedEntries);
});

test('the workflow that frg init wrote runs a label', async () => {
  const files = { '.github/workflows/forge.yml': readFixture('workflows/forge.yml') };
  const rig = await useRig({ init: false, files });
  const issue = rig.openIssue();
  rig.addLabel(issue, 'forge:triage');
  await rig.waitForWorkflowRuns();
  expect(issue.labels).toEqual(['bug']);
  expect(rig.getLastWorkJob()).toMatchObject({ code: 0, outputs: { status: 'done' } });
});
