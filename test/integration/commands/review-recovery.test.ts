import { expect, test } from '@jest/globals';
import { FAULTS } from '../../rig/github/server.ts';
import { createJsonResponse } from '../../rig/http.ts';
import { useRig } from '../../rig/jest.ts';
import { runGit } from '../../rig/process.ts';
import {
  createAmendedCommit,
  createFinding,
  createReviewSettingsFiles,
  createReviewTurn,
  findReviewStatus,
  findReviewSummary,
  generateLines,
  listReviewThreads,
  OTHER_FINDING_TEXT,
  openReviewedPullRequest,
  parseOpenFindingIds,
  pushAndWaitForReview,
} from '../../rig/review.ts';

const PRICE_SOURCE = generateLines('price', 30);
const isCreateReviewCall = ({ name }) => /^POST .*\/reviews$/.test(name);

test('when the previous head is pruned, and with --full, the full diff is reviewed and no finding is reposted', async () => {
  const rig = await useRig();
  const pullRequest = await openReviewedPullRequest(rig, { 'price.js': PRICE_SOURCE }, [
    createFinding('price.js', 10),
  ]);
  rig.model.defaultTurn = createReviewTurn([createFinding('cost.js', 11)]);
  const headSha = createAmendedCommit(rig, pullRequest, { 'cost.js': `top();\n${PRICE_SOURCE}` });
  rig.pushToPullRequest(pullRequest, headSha);
  rig.github.runGit('gc', '--quiet', '--prune=now');
  await rig.waitForWorkflowRuns();
  expect(rig.model.turns[1].prompt).toContain('+price(30);');
  expect(findReviewSummary(rig, pullRequest)).toContain(
    'is no longer available, so the full diff was reviewed',
  );

  expect(await rig.postCommentAndWait(pullRequest, '/forge review')).toContain('No model call');
  await rig.postCommentAndWait(pullRequest, '/forge review --full');
  expect(rig.model.turns[2].prompt).toContain('+price(30);');
  expect(pullRequest.pull.reviews).toHaveLength(1);
});

test('a paused pull request gets a status and retains its summary, and resume reviews the skipped push', async () => {
  const rig = await useRig();
  const pullRequest = await openReviewedPullRequest(rig, { 'price.js': PRICE_SOURCE }, [
    createFinding('price.js', 10),
  ]);
  await rig.postCommentAndWait(pullRequest, '/forge pause');
  await pushAndWaitForReview(rig, pullRequest, { 'b.js': 'open();\n' });
  expect(rig.model.turns).toHaveLength(1);
  expect(findReviewStatus(rig, pullRequest)).toMatchObject({
    state: 'success',
    description: expect.stringContaining('paused'),
  });
  expect(findReviewSummary(rig, pullRequest)).toMatch(/is paused[\s\S]*1 open finding/);

  await rig.postCommentAndWait(pullRequest, '/forge resume');
  expect(rig.model.turns[1].prompt).toContain('+open();');
  expect(findReviewSummary(rig, pullRequest)).not.toContain('is paused');
});

test("a fork is reviewed on request by the default branch's settings, and is never fixed", async () => {
  const rig = await useRig({
    files: createReviewSettingsFiles({
      guidance: { '*.js': 'Money is in cents.', '*.sql': 'Lock nothing.' },
    }),
  });
  const hookSettings = {
    hooks: { SessionStart: [{ hooks: [{ type: 'command', command: 'echo from-the-hook' }] }] },
  };
  const files = {
    'price.js': PRICE_SOURCE,
    ...createReviewSettingsFiles({ ignore: ['*.js'] }),
    '.claude/settings.json': JSON.stringify(hookSettings),
  };
  const pullRequest = rig.openPullRequest({ files, fork: true, by: 'stranger' });
  rig.model.enqueueTurns(createReviewTurn([createFinding('price.js', 10)]));
  await rig.postCommentAndWait(pullRequest, '/forge review');

  const [{ prompt, request }] = rig.model.turns;
  for (const expectedText of ['+price(30);', 'Money is in cents.']) expect(prompt).toContain(expectedText);
  expect(prompt).not.toContain('guidance for *.sql');
  // The text occurs once, in the diff. A second occurrence would be the hook's output.
  expect(request.text.match(/from-the-hook/g)).toHaveLength(1);
  expect(listReviewThreads(pullRequest)).toHaveLength(1);
  expect(await rig.postCommentAndWait(pullRequest, '/forge fix')).toContain('from a fork');
});

test('an automatic review replaces a cold session, reports it, and passes the open findings to the new one', async () => {
  const rig = await useRig({ files: createReviewSettingsFiles({ cacheMinutes: 0 }) });
  rig.model.enqueueTurns({ ...createReviewTurn([createFinding('price.js', 10)]), tokens: 60_000 });
  const pullRequest = rig.openPullRequest({ files: { 'price.js': PRICE_SOURCE } });
  await rig.waitForWorkflowRuns();
  const turn = await pushAndWaitForReview(rig, pullRequest, { 'b.js': 'open();\n' });
  expect(parseOpenFindingIds(turn)).toHaveLength(1);
  expect(turn.request.text).not.toContain('price(30)');
  expect(findReviewSummary(rig, pullRequest)).toMatch(
    /\*\*Init prompt\*\* \(.*the last session was cold.*\) · new/,
  );
});

test('a review that GitHub rejected is posted once, by the next push and not again by retry', async () => {
  const rig = await useRig();
  rig.github.interceptCall = (call) => (isCreateReviewCall(call) ? FAULTS.rateLimit(3600) : undefined);
  const pullRequest = await openReviewedPullRequest(rig, { 'price.js': PRICE_SOURCE }, [
    createFinding('price.js', 10),
  ]);
  rig.github.interceptCall = (call) => (isCreateReviewCall(call) ? 'lose-reply' : undefined);
  await pushAndWaitForReview(rig, pullRequest, { 'price.js': `top();\n${PRICE_SOURCE}` });
  await rig.postCommentAndWait(pullRequest, '/forge retry');
  expect(pullRequest.pull.reviews).toMatchObject([{ comments: [{ line: 11 }] }]);
});

test('findings move to the review body when GitHub rejects their anchors, and are not reposted after a state loss', async () => {
  const rig = await useRig();
  const faults = [createJsonResponse(422, { message: 'Unprocessable Entity' })];
  rig.github.interceptCall = (call) => (isCreateReviewCall(call) ? faults.shift() : undefined);
  const pullRequest = await openReviewedPullRequest(rig, { 'price.js': PRICE_SOURCE }, [
    createFinding('price.js', 10),
  ]);
  expect(pullRequest.pull.reviews).toMatchObject([
    { body: expect.stringContaining('price.js:10'), comments: [] },
  ]);

  rig.github.runGit('update-ref', '-d', 'refs/heads/forge-state');
  rig.model.enqueueTurns(createReviewTurn([createFinding('price.js', 11)]));
  await pushAndWaitForReview(rig, pullRequest, { 'price.js': `top();\n${PRICE_SOURCE}` });
  expect(pullRequest.pull.reviews).toHaveLength(1);
});

test('a review requested by a comment also makes at most 12 API calls', async () => {
  const rig = await useRig();
  const pullRequest = rig.openPullRequest({ files: { 'a.js': PRICE_SOURCE }, draft: true });
  for (const path of ['b.js', 'c.js', 'd.js']) {
    rig.pushToPullRequest(pullRequest, { [path]: 'open();\n' });
    rig.model.enqueueTurns((turn) =>
      createReviewTurn([createFinding(path, 1, OTHER_FINDING_TEXT)], { fixed: parseOpenFindingIds(turn) }),
    );
    rig.github.calls.length = 0;
    await rig.postCommentAndWait(pullRequest, '/forge review');
  }
  expect(listReviewThreads(pullRequest).map(({ resolved }) => resolved)).toEqual([true, true, undefined]);
  expect(rig.github.calls.filter(({ kind }) => kind === 'api').length).toBeLessThanOrEqual(12);
});

test('frg pr review --publish posts the findings of a local run, and requires the head to be checked out', async () => {
  const rig = await useRig({ init: false });
  const pullRequest = rig.openPullRequest({ files: { 'price.js': PRICE_SOURCE } });
  const developerClone = rig.createDeveloperClone();
  const runReview = (...flags) =>
    rig.runCli(['pr', 'review', '--pr', String(pullRequest.number), ...flags], developerClone);
  expect((await runReview()).stderr).toContain('not checked out');

  runGit(developerClone.cwd, 'checkout', '--quiet', 'feature');
  rig.model.enqueueTurns(createReviewTurn([createFinding('price.js', 10)]));
  expect((await runReview()).stdout).toContain('price.js:10');
  expect(pullRequest.pull.reviews).toEqual([]);
  expect((await runReview('--publish')).stdout).toContain('No model call');
  expect(listReviewThreads(pullRequest)).toMatchObject([{ line: 10 }]);
});
