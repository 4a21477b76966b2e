import { expect, test } from '@jest/globals';
import { createShellTurn } from '../../rig/changes.ts';
import { addReviewThread } from '../../rig/github/review-threads.ts';
import { useRig } from '../../rig/jest.ts';
import { runGit, writeFiles } from '../../rig/process.ts';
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
  rewriteHistory,
} from '../../rig/review.ts';

const PRICE_SOURCE = generateLines('price', 30);
const drainApiCalls = (rig) =>
  rig.github.calls
    .splice(0)
    .filter(({ kind }) => kind === 'api')
    .map(({ name }) => name);

test('one review has an inline suggestion, and lists a finding outside every hunk in its body', async () => {
  const rig = await useRig({ files: { 'price.js': PRICE_SOURCE } });
  const pullRequest = await openReviewedPullRequest(
    rig,
    { 'price.js': PRICE_SOURCE.replace('price(3)', 'cut(3)'), 'yarn.lock': 'left-pad' },
    [
      createFinding('price.js', 3, { startLine: 2, fix: 'price(2);\ncut(0.03);\n' }),
      createFinding('price.js', 25, OTHER_FINDING_TEXT),
      createFinding('price.js', 5, { severity: 'suggestion', title: 'Rename it', problem: 'Taste.' }),
    ],
  );

  const [review, ...otherReviews] = pullRequest.pull.reviews;
  expect(otherReviews).toEqual([]);
  expect(review).toMatchObject({
    commit: rig.github.getHeadSha(pullRequest),
    comments: [{ start_line: 2, line: 3 }],
  });
  expect(review.comments[0].body).toContain('```suggestion\nprice(2);\ncut(0.03);\n```');
  expect(review.body).toMatch(/`price.js:25`.*Nothing closes the file/);
  expect(rig.model.turns[0].prompt).not.toContain('left-pad');
  expect(findReviewSummary(rig, pullRequest)).toMatch(
    /Adds discounts[\s\S]*2 open findings[\s\S]*`yarn.lock`: lock file[\s\S]*\| init \|/,
  );
  expect(findReviewSummary(rig, pullRequest)).not.toContain('Rename it');
  expect(findReviewStatus(rig, pullRequest)).toMatchObject({
    state: 'success',
    description: '2 open findings.',
  });
});

test('a resolved finding is not posted again when its line moves, its file is renamed and the cache is lost', async () => {
  const rig = await useRig();
  const pullRequest = await openReviewedPullRequest(rig, { 'price.js': PRICE_SOURCE }, [
    createFinding('price.js', 10),
  ]);
  listReviewThreads(pullRequest)[0].resolved = true;
  rig.cache.evictEntries();

  rig.model.enqueueTurns(createReviewTurn([createFinding('lib/cost.js', 18)]));
  const turn = await pushAndWaitForReview(rig, pullRequest, {
    'price.js': null,
    'lib/cost.js': generateLines('top', 8) + PRICE_SOURCE,
  });
  expect(turn.prompt).toContain('+top(1);');
  expect(turn.prompt).not.toContain('price(20)');
  expect(pullRequest.pull.reviews).toHaveLength(1);
  expect(findReviewSummary(rig, pullRequest)).toMatch(
    /No open findings[\s\S]*Waived by a user \(1\)[\s\S]*lib\/cost.js:18/,
  );
});

test('a fix is reviewed incrementally and resolves its thread, unchanged code gets no comment, within 12 API calls', async () => {
  const rig = await useRig();
  const pullRequest = await openReviewedPullRequest(rig, { 'price.js': PRICE_SOURCE }, [
    createFinding('price.js', 10),
  ]);
  const fixedSource = PRICE_SOURCE.replace('price(10)', 'fixed(10)');
  rig.model.enqueueTurns((turn) =>
    createReviewTurn([createFinding('price.js', 25, OTHER_FINDING_TEXT)], {
      fixed: parseOpenFindingIds(turn),
    }),
  );
  const turn = await pushAndWaitForReview(rig, pullRequest, { 'price.js': fixedSource });
  expect(turn.prompt.match(/^[-+]\w.*/gm)).toEqual(['-price(10);', '+fixed(10);']);
  expect(pullRequest.pull.reviews).toMatchObject([{ comments: [{ resolved: true }] }]);
  expect(rig.listBotComments(pullRequest)).toEqual([
    expect.stringMatching(/No open findings[\s\S]*Fixed \(1\)/),
  ]);

  rig.model.enqueueTurns(createReviewTurn([createFinding('b.js', 1, OTHER_FINDING_TEXT)]));
  await pushAndWaitForReview(rig, pullRequest, { 'b.js': 'open();\n' });
  // Measures the run with the most API calls: it posts a review, resolves a thread and prunes the cache.
  drainApiCalls(rig);
  rig.model.enqueueTurns((turn) =>
    createReviewTurn([createFinding('c.js', 1)], { fixed: parseOpenFindingIds(turn) }),
  );
  await pushAndWaitForReview(rig, pullRequest, { 'b.js': 'close();\n', 'c.js': 'cut();\n' });
  const calls = drainApiCalls(rig);
  expect(calls).toEqual(
    expect.arrayContaining(['mutation ResolveThreads', expect.stringMatching(/POST.*reviews$/)]),
  );
  expect(calls.length).toBeLessThanOrEqual(12);
});

test('a rebase onto a long history makes no model call, and an amended commit is reviewed by content', async () => {
  const rig = await useRig();
  const pullRequest = await openReviewedPullRequest(rig, { 'price.js': PRICE_SOURCE });
  const mergeBaseSha = runGit(rig.cloneDirectory, 'rev-parse', 'HEAD^');
  runGit(rig.cloneDirectory, 'checkout', '--quiet', '--detach', mergeBaseSha);
  for (let count = 0; count < 40; count++)
    runGit(rig.cloneDirectory, 'commit', '--quiet', '--allow-empty', '-m', 'More');
  runGit(rig.cloneDirectory, 'push', '--quiet', 'origin', 'HEAD:main');
  rig.commitFiles({ 'big.js': generateLines('big', 5000) });

  await pushAndWaitForReview(
    rig,
    pullRequest,
    rewriteHistory(rig, pullRequest, 'commit', '--quiet', '--amend', '-m', 'Reworded'),
  );
  expect(findReviewSummary(rig, pullRequest)).toContain(`Covers \`${mergeBaseSha.slice(0, 7)}..`);
  await pushAndWaitForReview(
    rig,
    pullRequest,
    rewriteHistory(rig, pullRequest, 'rebase', '--quiet', 'origin/main'),
  );
  expect(rig.model.turns).toHaveLength(1);
  expect(findReviewStatus(rig, pullRequest).state).toBe('success');
  expect(findReviewSummary(rig, pullRequest)).toMatch(/Adds discounts[\s\S]*No model call/);

  const turn = await pushAndWaitForReview(
    rig,
    pullRequest,
    createAmendedCommit(rig, pullRequest, { 'price.js': PRICE_SOURCE.replace('price(7)', 'cut(7)') }),
  );
  expect(turn.prompt.match(/^[-+]\w.*/gm)).toEqual(['-price(7);', '+cut(7);']);
  expect(pullRequest.pull.reviews).toEqual([]);
});

test('a question in a thread is answered there, and /forge fix commits and is followed by a review', async () => {
  const rig = await useRig();
  const pullRequest = await openReviewedPullRequest(rig, { 'price.js': PRICE_SOURCE }, [
    createFinding('price.js', 10),
  ]);
  const [reviewThread] = listReviewThreads(pullRequest);
  rig.model.enqueueTurns({ files: { 'answer.md': 'Try 20.' } });
  rig.replyToReviewComment(pullRequest, reviewThread, '/forge ask which input shows it?');
  await rig.waitForWorkflowRuns();
  expect(reviewThread.replies.at(-1).body).toMatch(/Try 20\.[\s\S]*resumed `pr_review` session/);
  expect(rig.listBotComments(pullRequest)).toHaveLength(1);

  addReviewThread(rig.github, pullRequest, {
    by: 'developer',
    path: 'price.js',
    line: 2,
    body: 'Round this.',
  });
  addReviewThread(rig.github, pullRequest, {
    by: 'developer',
    path: 'price.js',
    line: 3,
    body: 'Settled.',
  }).resolved = true;
  const headSha = rig.github.getHeadSha(pullRequest);
  const log =
    '2026-01-01T00:00:00.0Z \x1b[31mexpected 8\x1b[0m\n2026-01-01T00:00:01.0Z ##[error]exit 1\nCleaning up\n';
  rig.github.checks.push(
    { id: 1, sha: headSha, name: 'unit', conclusion: 'failure', log },
    { id: 2, sha: headSha, name: 'spelling', conclusion: 'success', log: 'fine' },
  );
  rig.model.enqueueTurns(createShellTurn("sed -i 's/price(10)/fixed(10)/' price.js"), (turn) =>
    createReviewTurn([], {
      fixed: [/finding-(\w+)/.exec(reviewThread.body)[1]],
      summary: turn.prompt.includes('+fixed(10)') ? 'Seen.' : null,
    }),
  );
  await rig.postCommentAndWait(pullRequest, '/forge fix keep the name');

  const { prompt } = rig.model.turns[2];
  for (const expectedText of [
    'Percentages are used',
    'Round this.',
    '\nexpected 8\n##[error]exit 1',
    'keep the name',
  ])
    expect(prompt).toContain(expectedText);
  for (const excludedText of ['Settled.', 'spelling', 'Cleaning up'])
    expect(prompt).not.toContain(excludedText);
  expect(rig.github.readFile('feature', 'price.js')).toContain('fixed(10)');
  expect(reviewThread.resolved).toBe(true);
  expect(findReviewSummary(rig, pullRequest)).toContain('Seen.');
  expect(findReviewStatus(rig, pullRequest).description).toBe('No open findings.');
});

test('the status fails at the `failOn` severity until a maintainer dismisses, and a failed run retains the summary', async () => {
  const rig = await useRig({ files: createReviewSettingsFiles({ failOn: 'major' }) });
  const pullRequest = await openReviewedPullRequest(rig, { 'price.js': PRICE_SOURCE }, [
    createFinding('price.js', 10),
  ]);
  expect(findReviewStatus(rig, pullRequest).state).toBe('failure');

  rig.model.defaultTurn = { error: { status: 400, message: 'Out of credit' } };
  await pushAndWaitForReview(rig, pullRequest, { 'b.js': 'open();\n' });
  expect(findReviewStatus(rig, pullRequest).state).toBe('error');
  expect(findReviewSummary(rig, pullRequest)).toMatch(/1 open finding[\s\S]*`pr review` failed/);

  await rig.postCommentAndWait(pullRequest, '/forge dismiss');
  expect(findReviewStatus(rig, pullRequest).state).toBe('success');
  expect(listReviewThreads(pullRequest)[0].resolved).toBe(true);
  expect(findReviewSummary(rig, pullRequest)).toMatch(/No open findings[\s\S]*Waived by a user/);
});

test('frg pr review needs no GitHub, prints path:line, and reviews only what is new', async () => {
  const rig = await useRig({ init: false });
  runGit(rig.cloneDirectory, 'checkout', '--quiet', '-b', 'feat/機能');
  writeFiles(rig.cloneDirectory, { 'price.js': PRICE_SOURCE });
  runGit(rig.cloneDirectory, 'add', '--all');
  runGit(rig.cloneDirectory, 'commit', '--quiet', '-m', 'Add prices');
  rig.model.enqueueTurns(createReviewTurn([createFinding('./price.js', 10)]));
  expect(await rig.runCli(['pr', 'review'])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('price.js:10'),
  });
  expect((await rig.runCli(['pr', 'review'])).stdout).toMatch(/price.js:10[\s\S]*No model call/);

  writeFiles(rig.cloneDirectory, { 'price.js': `top();\n${PRICE_SOURCE}`, 'notes/new.txt': 'untracked\n' });
  expect((await rig.runCli(['pr', 'review'])).stdout).toContain('price.js:11');
  expect(rig.model.turns[1].prompt.match(/^[-+]\w.*/gm)).toEqual(['+top();', '+untracked']);
  expect(runGit(rig.cloneDirectory, 'status', '--porcelain')).toBe(' M price.js\n?? notes/');
  expect(await rig.runCli(['pr', 'review', '--base', 'trunk'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('trunk'),
  });
});
