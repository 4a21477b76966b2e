import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { createItem } from '../../loop/items.ts';
import { withSettings } from '../../rig/changes.ts';
import { useRig } from '../../rig/jest.ts';
import {
  createItemTurn,
  createLoopProjectFiles,
  readBacklogItems,
  startLocalLoopFeature,
} from '../../rig/loop.ts';
import { runGit, waitUntil, writeFiles } from '../../rig/process.ts';

const MODEL = 'claude-sonnet-4-6';
/** The cost of a session's first response to `createLongTurn`. Later responses read the cache, and cost $0.01. */
const MAX_RESPONSE_USD = 0.12;

const createLimitedRig = (dayUsd, settings) =>
  useRig(withSettings({ model: MODEL, limits: { dayUsd }, ...settings }));
const waitForever = () => new Promise(() => {});
const getToday = () => new Date().toISOString().slice(0, 10);
const sumNumbers = (numbers) => numbers.reduce((total, number) => total + number, 0);
const sumEntries = (names) => sumNumbers(names.map((name) => Number(name.split('+').at(-1))));
const listEntries = (rig) => rig.github.runGit('ls-tree', '--name-only', 'forge-state:spending').split('\n');

/** Creates a turn that costs about $0.50 over more than 40 responses. */
const createLongTurn = (overrides) => ({
  tokens: 30_000,
  tools: Array(40).fill(['Glob', { pattern: '*.md' }]),
  ...overrides,
});

/** Returns the cost of all model requests at the list prices of `MODEL`. */
function getBilledUsd({ model }) {
  const usages = model.requests.flatMap(({ usage }) => usage ?? []);
  return (
    sumNumbers(
      usages.map(({ input, cached, output }) => (input - cached) * 3.75 + cached * 0.3 + output * 15),
    ) / 1e6
  );
}

function expectBilledAtLimit(rig, limitUsd, turnCount) {
  expect(getBilledUsd(rig)).toBeGreaterThan(limitUsd - 0.01);
  expect(getBilledUsd(rig)).toBeLessThan(limitUsd + turnCount * MAX_RESPONSE_USD);
}

function seedCostStore(rig, entrySuffix) {
  runGit(rig.cloneDirectory, 'push', '--quiet', 'origin', 'main:refs/heads/forge-state');
  rig.commitFiles({ [`spending/${getToday()}+${entrySuffix}`]: '' }, 'forge-state');
}

test('concurrent jobs stop at the daily limit, and release their reservations', async () => {
  const rig = await createLimitedRig(0.7);
  rig.model.defaultTurn = createLongTurn({ before: () => waitUntil(() => rig.model.turns.length === 3) });
  const issues = [rig.openIssue(), rig.openIssue(), rig.openIssue()];
  for (const issue of issues) rig.addLabel(issue, 'forge:triage');
  await rig.waitForWorkflowRuns();
  expectBilledAtLimit(rig, 0.7, 3);
  expect(issues.flatMap(rig.listBotComments).join()).toMatch(
    /\$0\.70 for this repository's runs today.*`limits\.dayUsd`/,
  );
  expect(listEntries(rig).join()).not.toContain('reserved');
  expect(sumEntries(listEntries(rig))).toBeCloseTo(getBilledUsd(rig), 2);
});

test('the cost of a lost runner remains counted, for other jobs and for its re-run', async () => {
  const rig = await createLimitedRig(0.6);
  rig.model.enqueueTurns(
    createLongTurn({ after: () => rig.getLastWorkJob().kill({ post: false }) ?? waitForever() }),
  );
  await rig.postCommentAndWait(rig.openIssue(), '/forge triage');
  const lostRun = rig.listDispatchedRuns().at(-1);
  expect(getBilledUsd(rig)).toBeGreaterThan(0.4);
  expect(sumEntries(listEntries(rig))).toBeGreaterThanOrEqual(getBilledUsd(rig));

  rig.model.defaultTurn = createLongTurn();
  expect(await rig.postCommentAndWait(rig.openIssue(), '/forge triage')).toContain('`limits.dayUsd`');
  expect(getBilledUsd(rig)).toBeLessThan(0.6 + MAX_RESPONSE_USD);

  const [requestCount, storedUsd] = [rig.model.requests.length, sumEntries(listEntries(rig))];
  await rig.actions.rerun(lostRun).done;
  expect(rig.model.requests).toHaveLength(requestCount);
  expect(listEntries(rig).join()).not.toContain('reserved');
  expect(sumEntries(listEntries(rig))).toBeCloseTo(storedUsd, 5);
});

test.each([
  [
    'featureUsd',
    'this feature',
    (rig, issue) => rig.addLabel(issue, 'forge:feature'),
    (rig, issue) => rig.postCommentAndWait(issue, '/forge retry'),
  ],
  [
    'automaticReviewsUsd',
    "this pull request's automatic reviews",
    () => {},
    (rig, pullRequest) => rig.pushToPullRequest(pullRequest, { 'src/a.js': 'export const a = 2;\n' }),
  ],
])('the cost of a lost runner counts toward `limits.%s`', async (key, scope, startWork, resumeWork) => {
  const rig = await useRig(withSettings({ model: MODEL, limits: { dayUsd: 5, [key]: 0.6 } }));
  rig.model.enqueueTurns(
    createLongTurn({ after: () => rig.getLastWorkJob().kill({ post: false }) ?? waitForever() }),
  );
  const thread =
    key === 'featureUsd'
      ? rig.openIssue()
      : rig.openPullRequest({ files: { 'src/a.js': 'export const a = 1;\n' } });
  startWork(rig, thread);
  await rig.waitForWorkflowRuns();
  expect(getBilledUsd(rig)).toBeGreaterThan(0.4);

  rig.model.defaultTurn = createLongTurn();
  await resumeWork(rig, thread);
  await rig.waitForWorkflowRuns();

  expect(rig.listBotComments(thread).join()).toContain(`$0.60 for ${scope}`);
  expect(getBilledUsd(rig)).toBeLessThan(0.6 + MAX_RESPONSE_USD);
  expect(rig.github.runGit('ls-tree', '-r', '--name-only', 'forge-state')).not.toContain('reserved');
});

test('a job waits for the job that has reserved the rest of the budget, and then finishes', async () => {
  const rig = await createLimitedRig(50);
  seedCostStore(rig, 'job_99+49.500000');
  const countCalls = (pattern) => rig.github.calls.filter(({ name }) => pattern.test(name)).length;
  // Blocks the turn until the second lookup of running jobs, which precedes the first delay.
  rig.model.enqueueTurns({ before: () => waitUntil(() => countCalls(/^GET .*\/runs$/) >= 2) });
  const issues = [rig.openIssue(), rig.openIssue()];
  rig.addLabel(issues[0], 'forge:triage');
  await waitUntil(() => rig.model.turns.length === 1);
  rig.addLabel(issues[1], 'forge:triage');
  await rig.waitForWorkflowRuns();
  expect(issues.map(({ labels }) => labels)).toEqual([['bug'], ['bug']]);
  expect(rig.listBotComments(issues[1])[0]).toContain('This run waited for other jobs');
});

test("concurrent triage of external users' issues stops at half of the limit, and a maintainer can use the rest", async () => {
  const rig = await createLimitedRig(1.2, { autoTriage: 'comment' });
  rig.model.defaultTurn = createLongTurn({ before: () => waitUntil(() => rig.model.turns.length >= 3) });
  const [issue] = [rig.openIssue(), rig.openIssue(), rig.openIssue()];
  await rig.waitForWorkflowRuns();
  expectBilledAtLimit(rig, 0.6, 3);
  expect(
    rig
      .listDispatchedRuns()
      .map(({ jobs }) => jobs[0].log)
      .join(),
  ).toMatch(/\$0\.60 .* users without write access/);

  rig.model.defaultTurn = {};
  expect(await rig.postCommentAndWait(issue, '/forge retry')).toContain('**Priority:** high');
});

test("with the external users' half spent, only requests by users with write access run", async () => {
  const rig = await createLimitedRig(50, { allowedBots: ['labeler'] });
  seedCostStore(rig, 'job_99+external+25.000000');
  const expectStatus = async (status) => {
    await rig.waitForWorkflowRuns();
    expect(rig.getLastWorkJob().outputs.status).toBe(status);
    if (status === 'failed') expect(rig.getLastWorkJob().log).toContain('users without write access');
  };
  rig.addLabel(rig.openIssue(), 'forge:triage', 'labeler[bot]');
  await expectStatus('failed');

  // Dispatches the fork's push events as the App would, because only the App receives them.
  const pullRequest = rig.openPullRequest({ files: { 'a.js': '1\n' }, fork: true, by: 'stranger' });
  await rig.waitForWorkflowRuns();
  const dispatchPush = (sender, id) => {
    const request = {
      id,
      cause: 'push',
      job: `job_${pullRequest.number}`,
      sender,
      at: rig.github.advanceClock(),
    };
    const inputs = {
      number: String(pullRequest.number),
      command: 'pr review',
      request: JSON.stringify(request),
    };
    rig.actions.dispatch({ file: 'forge.yml', ref: 'main', inputs, actor: 'forge[bot]' });
  };
  dispatchPush('stranger', 'push-2-1-a');
  await expectStatus('failed');
  expect(rig.model.requests).toEqual([]);
  dispatchPush('developer', 'push-2-2-b');
  await expectStatus('done');
  rig.openPullRequest({ files: { 'b.js': '1\n' } });
  await expectStatus('done');
});

test('concurrent frg processes stop at the daily limit', async () => {
  const rig = await createLimitedRig(0.7);
  rig.model.defaultTurn = createLongTurn({ before: () => waitUntil(() => rig.model.turns.length === 3) });
  const results = await Promise.all(
    ['1', '2', '3'].map((number) => {
      writeFiles(rig.cloneDirectory, {
        [`.forge/work/job_${number}/issue/issue.md`]: 'The total is wrong.\n',
      });
      return rig.runCli(['issue', 'draft', '--issue', number]);
    }),
  );
  expectBilledAtLimit(rig, 0.7, 3);
  expect(results.map(({ stderr }) => stderr).join()).toContain('`limits.dayUsd`');
  expect(sumEntries(readdirSync(join(rig.cloneDirectory, '.forge/work/spending')))).toBeCloseTo(
    getBilledUsd(rig),
    2,
  );
});

test("a killed frg process's reservation stays counted, and nothing waits for it indefinitely", async () => {
  const rig = await createLimitedRig(50);
  writeFiles(rig.cloneDirectory, {
    [`.forge/work/spending/${getToday()}+job_99+49.500000`]: '',
    '.forge/work/job_1/issue/issue.md': 'The total is wrong.\n',
  });
  rig.model.enqueueTurns({ before: waitForever });
  const killedProcess = rig.runCli(['ask', 'Where is the total?']);
  await waitUntil(() => rig.model.turns.length === 1);
  killedProcess.killTree();
  const { code, stderr } = await rig.runCli(['issue', 'draft', '--issue', '1']);
  expect([code, rig.model.turns.length]).toEqual([1, 1]);
  expect(stderr).toContain("$50.00 for this repository's runs today");
});

test('parallel loop items and another process share the limit, and the loop halts with its items pending', async () => {
  const settings = { model: MODEL, limits: { dayUsd: 1.1, runUsd: 0.55 } };
  const rig = await useRig({
    files: createLoopProjectFiles([createItem('001'), createItem('002')], settings),
    init: false,
  });
  const runInJob = await startLocalLoopFeature(rig);
  const longTurn = createLongTurn({ before: () => waitUntil(() => rig.model.turns.length === 3) });
  rig.model.defaultTurn = (turn) => createItemTurn(turn, longTurn);
  const loopProcess = runInJob('loop', 'run', '--parallel', '2');
  await waitUntil(() => rig.model.turns.length === 2);
  rig.model.enqueueTurns({ tokens: 100_000, before: longTurn.before });
  const [{ stdout, stderr }] = await Promise.all([loopProcess, rig.runCli(['ask', 'Where is the total?'])]);
  expectBilledAtLimit(rig, 1.1, 2);
  expect(stdout + stderr).toMatch(/halted.*`limits\.dayUsd`/);
  expect(Object.values(readBacklogItems(rig.cloneDirectory)).map(({ status }) => status)).not.toContain(
    'blocked',
  );
});
