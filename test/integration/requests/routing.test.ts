import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { parseJobState } from '../../../src/state/job-state.ts';
import { useRig } from '../../rig/jest.ts';
import { runGit, waitUntil } from '../../rig/process.ts';

const WORKFLOW_PATH = '.github/workflows/forge.yml';

test('unauthorized users, bots and Forge itself get no work run and no reply, and no run fails', async () => {
  const rig = await useRig();
  const issue = rig.openIssue({ labels: ['forge:draft'] });
  for (const sender of ['stranger', 'triager', 'renovate[bot]', 'github-actions[bot]'])
    rig.postComment(issue, '/forge draft', sender);
  await rig.waitForWorkflowRuns();
  expect(rig.listDispatchedRuns()).toEqual([]);
  expect(issue.comments.map(({ body, reactions }) => [body, reactions])).toEqual(
    Array(4).fill(['/forge draft', []]),
  );
  expect(rig.actions.runs.map(({ conclusion }) => conclusion)).toEqual(Array(5).fill('success'));
});

test('an event without a trigger makes no API call', async () => {
  const rig = await useRig();
  const issue = rig.openIssue({ labels: ['bug'] });
  for (const body of ['Thanks!', 'Try /forge draft', '/forgery']) rig.postComment(issue, body);
  rig.openPullRequest({ files: { 'a.txt': 'a\n' }, draft: true });
  rig.postComment(Object.assign(issue, { locked: true }), '/forge draft');
  await rig.waitForWorkflowRuns();
  expect(rig.github.calls).toEqual([]);
});

test('the router replies to a typo, invalid flags, help and status, with no work run', async () => {
  const rig = await useRig({ files: { 'forge.config.json': '{"allowedBots": ["renovate"]}' } });
  const issue = rig.openIssue();
  expect(await rig.postCommentAndWait(issue, '/forge darft')).toContain('Did you mean `draft`?');
  expect(await rig.postCommentAndWait(issue, '/forge draft --clear --retry')).toMatch(
    /`--clear` and `--retry` are mutually exclusive/,
  );
  expect(await rig.postCommentAndWait(issue, '/forge pr review')).toContain('requires a pull request');
  expect(await rig.postCommentAndWait(issue, '/forge help', 'renovate[bot]')).toContain('`/forge triage`');
  expect(await rig.postCommentAndWait(issue, '/forge status')).toContain('has not worked on `job_1` yet');
  expect(rig.listDispatchedRuns()).toEqual([]);
  expect(rig.actions.runs.every(({ conclusion }) => conclusion === 'success')).toBe(true);
});

test('the "Run workflow" button runs a command in the job\'s concurrency group, and status then shows the job', async () => {
  const rig = await useRig();
  const issue = rig.openIssue();
  const dispatchWorkflow = (inputs) =>
    rig.actions.dispatch({ file: 'forge.yml', ref: 'main', actor: 'maintainer', inputs });
  dispatchWorkflow({ number: '#1', command: 'why is it wrong?' });
  await rig.waitForWorkflowRuns();
  expect(
    rig.listDispatchedRuns().map(({ title, jobs }) => [title.split(' ')[1], jobs[0].outputs.status]),
  ).toEqual([
    ['job_#1', 'skipped'],
    ['job_1', 'done'],
  ]);
  expect(rig.model.turns.map(({ prompt }) => prompt)).toEqual([expect.stringContaining('why is it wrong?')]);
  expect(await rig.postCommentAndWait(issue, '/forge status')).toMatch(
    /1 run,[\s\S]*\| `issue ask` \| complete \| 1 \|/,
  );

  const pullRequest = rig.openPullRequest({
    files: { 'a.txt': 'a' },
    draft: true,
    body: '<!-- forge:job job_1 -->',
  });
  dispatchWorkflow({ number: '2', command: 'status' });
  await rig.waitForWorkflowRuns();
  expect(rig.listBotComments(pullRequest)).toEqual([
    expect.stringContaining('| `issue ask` | complete | 1 |'),
  ]);
});

test('frg init creates the labels, and the pull request that adds its workflow passes', async () => {
  const rig = await useRig({ init: false });
  const developerClone = rig.createDeveloperClone();
  rig.github.labels.push({ name: 'Forge:Draft' });
  const { code, stdout } = await rig.runCli(['init', '--action', 'acme/forge@v1'], developerClone);
  expect(code).toBe(0);
  expect(stdout).toContain('gh secret set FORGE_AGENT_KEY');
  expect(rig.github.labels.map(({ name }) => name)).toEqual(
    expect.arrayContaining(['forge:triage', 'forge:review']),
  );
  expect((await rig.runCli(['init', '--app'], developerClone)).stderr).toContain(
    'Pass `--force` to replace it',
  );

  const pullRequest = rig.openPullRequest({
    files: { [WORKFLOW_PATH]: readFileSync(join(developerClone.cwd, WORKFLOW_PATH), 'utf8') },
  });
  rig.pushToPullRequest(pullRequest, { 'README.md': '# Shop, with Forge\n' });
  await rig.waitForWorkflowRuns();
  expect(rig.actions.runs.map(({ conclusion }) => conclusion)).toEqual(['success', 'success']);
  expect(rig.listBotComments(pullRequest).at(-1)).toContain(
    'Forge is active once this pull request is merged',
  );
});

test.each([
  ['actions: write', /(route:[\s\S]*?) {6}actions: write\n/, /Forge did not start.*Add `actions: write`/],
  ['contents: write', /(work:[\s\S]*?) {6}contents: write.*\n/, /Add `contents: write`/],
  [
    'the request input',
    /( {6})request:\n.*\n/,
    /Forge did not start.*Unexpected inputs.*`workflow_dispatch` inputs/,
  ],
])('a workflow without %s gets a message that names it', async (_, linePattern, expectedMessage) => {
  const rig = await useRig();
  rig.commitFiles({
    [WORKFLOW_PATH]: rig.github
      .readFile('main', WORKFLOW_PATH)
      .replace(linePattern, (_, prefix) => (prefix.trimEnd() ? prefix : '')),
  });
  expect(await rig.postCommentAndWait(rig.openIssue(), '/forge draft')).toMatch(expectedMessage);
  expect(rig.actions.runs.at(-1).conclusion).toBe('failure');
  expect(rig.model.requests).toEqual([]);
});

test('a protected state branch is reported before any model call', async () => {
  const rig = await useRig();
  rig.github.protectedBranches = ['forge-state'];
  expect(await rig.postCommentAndWait(rig.openIssue(), '/forge draft')).toMatch(
    /A branch rule rejected Forge's push to `forge-state`.*Rulesets/,
  );
  expect(rig.model.requests).toEqual([]);
});

test('usage counts a state file that GraphQL truncates, and reports a binary one', async () => {
  const rig = await useRig();
  const usage = { input: 1000, cached: 0, cacheWrite: 0, output: 100, costUsd: 1.25 };
  const serializeJobState = (job, notes) => {
    const state = parseJobState(undefined, job, job);
    state.forge.totals = [{ command: 'issue draft', prompt: 'init', runs: 1, unpriced: 0, usage }];
    return JSON.stringify({ notes, ...state });
  };
  const commitSha = rig.commitOn('refs/heads/main', {
    'job_1/.pipeline-state.json': serializeJobState('job_1', ''),
    'job_2/.pipeline-state.json': serializeJobState('job_2', 'é'.repeat(600_000)),
    'job_3/.pipeline-state.json': '\0',
  });
  runGit(rig.cloneDirectory, 'push', '--quiet', 'origin', `${commitSha}:refs/heads/forge-state`);
  const reply = await rig.postCommentAndWait(rig.openIssue(), '/forge usage');
  expect(reply).toContain('**$2.50** for 2 runs in 2 jobs');
  expect(reply).toContain('cannot be read: `job_3`.');
});

test('when two routers reply to one comment concurrently, only the first reply remains', async () => {
  const rig = await useRig();
  const issue = rig.openIssue();
  let pendingPostCount = 0;
  rig.github.interceptCall = async ({ name }) => {
    if (!name.endsWith('{issue_number}/comments')) return;
    pendingPostCount++;
    await waitUntil(() => pendingPostCount === 2);
  };
  const postedComments = [];
  rig.github.on('comment', (comment) => postedComments.push(comment));
  const { event, payload } = rig.postComment(issue, '/forge help');
  rig.actions.deliverEvent(event, payload);
  await rig.waitForWorkflowRuns();
  expect(postedComments).toHaveLength(3);
  expect(issue.comments).toEqual(postedComments.slice(0, 2));
  expect(rig.actions.runs.slice(-2).map(({ conclusion }) => conclusion)).toEqual(['success', 'success']);
});

test('a dispatched request that cannot be parsed gets an error reply', async () => {
  const rig = await useRig();
  const issue = rig.openIssue();
  const inputs = { number: '1', command: 'draft --unknown-flag' };
  rig.actions.dispatch({ file: 'forge.yml', ref: 'main', actor: 'maintainer', inputs });
  await rig.waitForWorkflowRuns();
  expect(rig.listBotComments(issue)).toEqual([expect.stringContaining('Unknown flag `--unknown-flag`')]);
  expect(rig.getLastWorkJob().outputs.status).toBe('failed');
});
