import { expect, test } from '@jest/globals';
import { useRig } from '../../rig/jest.ts';
import { runGit } from '../../rig/process.ts';

const createLimitedRig = (limits) =>
  useRig({ files: { 'forge.config.json': JSON.stringify({ model: 'claude-sonnet-4-6', limits }) } });
const waitForever = () => new Promise(() => {});
/** A model turn whose response costs about $0.56. */
const EXPENSIVE_TURN = { tokens: 150_000 };

test('a run stops at `runTurns`, and retry resumes its session', async () => {
  const rig = await createLimitedRig({ runTurns: 3 });
  const issue = rig.openIssue();
  rig.model.enqueueTurns({
    tools: Array(4).fill(['Glob', { pattern: '*' }]),
    files: { 'issue.md': null },
    after: waitForever,
  });
  expect(await rig.postCommentAndWait(issue, '/forge draft')).toContain(
    'The run reached the limit of 3 turns for one run. Type `/forge retry` to resume, or raise `limits.runTurns`',
  );
  await rig.postCommentAndWait(issue, '/forge retry');
  expect(rig.getLastWorkJob().outputs).toMatchObject({ status: 'done', prompt: 'retry', resumed: 'true' });
});

test('a run stops at `runMinutes`', async () => {
  const rig = await createLimitedRig({ runMinutes: 0.02 });
  rig.model.enqueueTurns({ before: waitForever });
  expect(await rig.postCommentAndWait(rig.openIssue(), '/forge draft')).toContain(
    'the limit of 0.02 minutes for one run',
  );
});

test('the daily limit spans jobs, ignores earlier days, and is checked before the model is called', async () => {
  const rig = await createLimitedRig({ dayUsd: 0.5 });
  runGit(rig.cloneDirectory, 'push', '--quiet', 'origin', 'main:refs/heads/forge-state');
  rig.commitFiles({ 'spending/2020-01-01+job_99+49.000000': '' }, 'forge-state');
  rig.model.enqueueTurns(EXPENSIVE_TURN);
  await rig.postCommentAndWait(rig.openIssue(), '/forge draft');
  const requestCount = rig.model.requests.length;
  expect(requestCount).toBeGreaterThan(0);

  expect(await rig.postCommentAndWait(rig.openIssue(), '/forge draft')).toContain(
    "the limit of $0.50 for this repository's runs today",
  );
  expect(rig.model.requests).toHaveLength(requestCount);
  runGit(rig.cloneDirectory, 'fetch', '--quiet', 'origin', 'forge-state');
  expect(runGit(rig.cloneDirectory, 'ls-tree', '--name-only', 'FETCH_HEAD', 'spending/')).toMatch(
    /^spending\/[\d-]+\+job_1\+0\.\d+$/,
  );
});

test('the daily limit also applies to the CLI', async () => {
  const rig = await createLimitedRig({ dayUsd: 0.5 });
  rig.model.enqueueTurns(EXPENSIVE_TURN);
  await rig.runCli(['ask', 'Where is the total?']);
  const { code, stdout } = await rig.runCli(['run', '--json', 'Mend it']);
  expect(code).toBe(1);
  expect(JSON.parse(stdout).body).toContain('Type `frg retry` after midnight UTC');
  expect(rig.model.turns).toHaveLength(1);
});

test('automatic reviews stop at their limit, and a user can still request a review', async () => {
  const rig = await createLimitedRig({ automaticReviewsUsd: 0.5 });
  rig.model.enqueueTurns(EXPENSIVE_TURN);
  const pullRequest = rig.openPullRequest({ files: { 'src/a.js': 'export const a = 1;\n' } });
  await rig.waitForWorkflowRuns();
  rig.pushToPullRequest(pullRequest, { 'src/a.js': 'export const a = 2;\n' });
  await rig.waitForWorkflowRuns();
  expect(rig.model.turns).toHaveLength(1);
  expect(rig.listBotComments(pullRequest).join()).toContain(
    "$0.50 for this pull request's automatic reviews",
  );

  await rig.postCommentAndWait(pullRequest, '/forge review');
  expect(rig.model.turns).toHaveLength(2);
  expect(rig.getLastWorkJob().outputs.status).toBe('done');
});

test('a feature stops at its limit', async () => {
  const rig = await createLimitedRig({ featureUsd: 0.5 });
  const issue = rig.openIssue();
  rig.model.enqueueTurns(EXPENSIVE_TURN);
  rig.addLabel(issue, 'forge:feature');
  await rig.waitForWorkflowRuns();
  expect(await rig.postCommentAndWait(issue, '/forge retry')).toContain(
    'the limit of $0.50 for this feature',
  );
  expect(rig.model.turns).toHaveLength(1);
});
