import { expect, test } from '@jest/globals';
import { maskComment } from '../../rig/comment-snapshot.ts';
import { FAULTS } from '../../rig/github/server.ts';
import { useRig } from '../../rig/jest.ts';
import { waitUntil } from '../../rig/process.ts';
import { createStalledTurn, startStalledDraft } from '../../rig/stalled-turn.ts';

test('stop cancels the active and the queued workflow run, saves the session and updates the comment', async () => {
  const rig = await useRig();
  const { issue } = await startStalledDraft(rig);
  expect(rig.listBotComments(issue)).toEqual([expect.stringContaining('Working on `issue draft`')]);
  rig.postComment(issue, '/forge triage');
  await waitUntil(() => rig.listDispatchedRuns().length === 2);
  await rig.postCommentAndWait(issue, '/forge stop');

  expect(rig.listDispatchedRuns().map(({ conclusion }) => conclusion)).toEqual(['cancelled', 'cancelled']);
  expect(rig.listBotComments(issue)).toEqual([
    expect.stringContaining('`issue draft` was cancelled'),
    expect.stringContaining('Stopping 2 runs'),
  ]);
  expect(maskComment(await rig.postCommentAndWait(issue, '/forge retry'))).toMatchSnapshot();
  expect(rig.listBotComments(issue)).toHaveLength(3);
});

test('a follow-up that is sent after a stop does not start', async () => {
  const rig = await useRig();
  const issue = rig.openIssue();
  const requestedAt = issue.updatedAt;
  expect(await rig.postCommentAndWait(issue, '/forge stop')).toContain('Nothing is running');
  const request = JSON.stringify({
    id: 'comment-1.1',
    cause: 'follow-up',
    job: 'job_1',
    sender: 'maintainer',
    at: requestedAt,
  });
  rig.actions.dispatch({
    file: 'forge.yml',
    ref: 'main',
    actor: 'github-actions[bot]',
    inputs: { number: '1', command: 'draft', request },
  });
  await rig.waitForWorkflowRuns();
  expect(rig.getLastWorkJob().outputs.status).toBe('skipped');
  expect(rig.model.requests).toEqual([]);
});

test('the post step updates the progress comment of a killed step', async () => {
  const rig = await useRig();
  const { issue, workflowRun } = await startStalledDraft(rig);
  workflowRun.jobs[0].kill();
  await rig.waitForWorkflowRuns();
  expect(rig.listBotComments(issue)).toEqual([expect.stringContaining('cancelled or lost')]);
});

test('the next run updates the stale comment of a lost runner, and reports missed requests', async () => {
  const rig = await useRig();
  const { issue, workflowRun } = await startStalledDraft(rig);
  rig.postComment(issue, '/forge ask what about tax?');
  rig.addLabel(issue, 'forge:triage');
  const unauthorizedComment = rig.postComment(issue, '/forge draft', 'stranger').comment;
  unauthorizedComment.reactions.push({ login: 'stranger', content: 'eyes' });
  await waitUntil(() => rig.listDispatchedRuns().length === 3);
  for (const queuedRun of rig.listDispatchedRuns().slice(1)) rig.actions.cancel(queuedRun);
  workflowRun.jobs[0].kill({ post: false });
  await rig.waitForWorkflowRuns();
  expect(rig.listBotComments(issue)).toEqual([expect.stringContaining('Working on')]);

  await rig.postCommentAndWait(issue, '/forge retry');
  expect(rig.listBotComments(issue)).toEqual([
    expect.stringContaining('cancelled or lost'),
    expect.stringContaining('`issue ask` was acknowledged, but never ran'),
    expect.stringContaining('`issue triage` was acknowledged, but never ran'),
    expect.stringContaining('**Priority:** high'),
  ]);
});

test('at its deadline a request stops, saves its session and suggests retry', async () => {
  const rig = await useRig();
  rig.runnerConfig.actionInputs['deadline-minutes'] = '0.1';
  rig.model.enqueueTurns(createStalledTurn().plan);
  const issue = rig.openIssue();
  expect(await rig.postCommentAndWait(issue, '/forge draft')).toMatch(
    /deadline of 0.1 minutes[\s\S]*`\/forge retry`/,
  );
  expect(rig.readJobState(issue).forge.requests).toMatchObject([{ status: 'failed' }]);
});

test('a short rate limit during publishing is retried; after a long one, the output is saved for retry', async () => {
  const rig = await useRig();
  const issue = rig.openIssue();
  const retryDelaysSeconds = [1, 3600];
  rig.github.interceptCall = ({ name }) =>
    name.endsWith('{issue_number}/labels') && retryDelaysSeconds.length > 0
      ? FAULTS.rateLimit(retryDelaysSeconds.shift())
      : undefined;
  expect(maskComment(await rig.postCommentAndWait(issue, '/forge triage'))).toMatchSnapshot();
  expect(retryDelaysSeconds).toEqual([]);
  const listStateFiles = () => rig.github.runGit('ls-tree', '-r', '--name-only', 'forge-state');
  expect(listStateFiles()).toContain('/pending/');

  expect(await rig.postCommentAndWait(issue, '/forge retry')).toMatch(
    /Delivered \[the saved result of `issue triage`\].*no model call/,
  );
  expect(rig.listBotComments(issue)[0]).toContain('**Priority:** high');
  expect(issue.labels).toEqual(['bug']);
  expect(rig.model.turns).toHaveLength(1);
  expect(listStateFiles()).not.toContain('/pending/');
});

test('an event that is delivered three times is processed once', async () => {
  const rig = await useRig();
  const issue = rig.openIssue();
  const { event, payload } = rig.addLabel(issue, 'forge:draft');
  rig.actions.deliverEvent(event, payload);
  rig.actions.deliverEvent(event, payload);
  await rig.waitForWorkflowRuns();
  expect(
    rig
      .listDispatchedRuns()
      .map(({ jobs }) => jobs[0].outputs.status)
      .sort(),
  ).toEqual(['done', 'skipped', 'skipped']);
  expect(rig.model.turns).toHaveLength(1);
  expect(rig.listBotComments(issue)).toHaveLength(1);
});
