import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { useRig } from '../../rig/jest.ts';
import {
  createFinding,
  createReviewSettingsFiles,
  createReviewTurn,
  findReviewStatus,
  findReviewSummary,
  generateLines,
  listReviewThreads,
  openReviewedPullRequest,
  pushAndWaitForReview,
} from '../../rig/review.ts';

const listDiffPaths = (diff) => [...diff.matchAll(/^diff --git a\/(\S+)/gm)].map(([, path]) => path).sort();

test('after a base change, only changes that are new to the pull request are reviewed', async () => {
  const rig = await useRig();
  rig.github.runGit('branch', 'groundwork', 'main');
  rig.commitFiles({ 'tax.js': generateLines('tax', 3) }, 'groundwork');
  const pullRequest = await openReviewedPullRequest(rig, { 'price.js': generateLines('price', 3) }, [], {
    base: 'groundwork',
  });
  const setBaseBranch = async (base) => {
    const changes = { base: { ref: { from: pullRequest.pull.base } } };
    pullRequest.pull.base = base;
    pullRequest.updatedAt = rig.github.advanceClock();
    rig.sendWebhook('pull_request', { action: 'edited', sender: 'developer', thread: pullRequest, changes });
    await rig.waitForWorkflowRuns();
  };

  await setBaseBranch('main');
  expect(rig.model.turns.map(({ prompt }) => listDiffPaths(prompt))).toEqual([['price.js'], ['tax.js']]);
  await setBaseBranch('groundwork');
  expect(rig.listDispatchedRuns()).toHaveLength(3);
  expect(rig.model.turns).toHaveLength(2);
});

test("the settings and the base's attributes determine the excluded files, and guidance applies by path", async () => {
  const guidance = { 'migrations/': 'Old code is still live.', 'ui/': 'Mind the contrast.' };
  const rig = await useRig({
    files: {
      ...createReviewSettingsFiles({ ignore: ['*.snap', '!vendor/ours/'], guidance }),
      '.gitattributes': 'schema.js linguist-generated\r\ndist/hand.js -linguist-generated\r\n',
    },
  });
  const excludedPaths = ['a.snap', 'schema.js', 'package-lock.json', 'vendor/theirs/a.js', 'dist/out.js'];
  const includedPaths = ['dist/hand.js', 'hidden.js', 'migrations/1.sql', 'vendor/ours/a.js'];
  const pullRequest = await openReviewedPullRequest(rig, {
    ...Object.fromEntries([...excludedPaths, ...includedPaths].map((path) => [path, `// ${path}\n`])),
    'logo.png': Buffer.from([0x89, 0, 1]),
    '.gitattributes': 'hidden.js linguist-generated -diff\n',
  });
  const [{ prompt }] = rig.model.turns;
  expect(listDiffPaths(prompt)).toEqual(['.gitattributes', ...includedPaths]);
  expect(prompt).toContain('+// hidden.js');
  expect(prompt).toContain(guidance['migrations/']);
  expect(prompt).not.toContain(guidance['ui/']);
  for (const path of [...excludedPaths, 'logo.png'])
    expect(findReviewSummary(rig, pullRequest)).toContain(path);
});

test('a pull request that the settings skip gets a status and no model call, until a user requests a review', async () => {
  const rig = await useRig({
    files: createReviewSettingsFiles({
      skip: { authors: ['Developer'], labels: ['WIP'] },
      only: { bases: ['ma*'] },
    }),
  });
  rig.github.runGit('branch', 'release', 'main');
  const files = { 'a.js': 'one();\n' };
  const pullRequestsByReason = {
    author: rig.openPullRequest({ files, branch: 'one' }),
    'base branch': rig.openPullRequest({ files, branch: 'two', by: 'maintainer', base: 'release' }),
    labels: rig.openPullRequest({ files, branch: 'three', by: 'maintainer', title: 'Not ready' }),
  };
  rig.github.addLabel(pullRequestsByReason.labels, 'wip', 'maintainer');
  await rig.waitForWorkflowRuns();
  expect(rig.model.turns).toHaveLength(0);
  for (const [reason, pullRequest] of Object.entries(pullRequestsByReason)) {
    const description = `Not reviewed: the settings exclude it by its ${reason}.`;
    expect(rig.github.statuses).toContainEqual(
      expect.objectContaining({ sha: rig.github.getHeadSha(pullRequest), state: 'success', description }),
    );
  }

  await rig.postCommentAndWait(pullRequestsByReason.author, '/forge review');
  await openReviewedPullRequest(rig, files, [], { branch: 'four', by: 'maintainer' });
  expect(rig.model.turns).toHaveLength(2);
});

test('the most severe findings are posted up to `maxFindings`, and none below `minSeverity`', async () => {
  const rig = await useRig({ files: createReviewSettingsFiles({ maxFindings: 1, minSeverity: 'major' }) });
  const pullRequest = await openReviewedPullRequest(rig, { 'price.js': generateLines('price', 30) }, [
    createFinding('price.js', 1, { severity: 'minor', title: 'Zero is shown as free' }),
    createFinding('price.js', 10),
    createFinding('price.js', 20, { severity: 'critical', title: 'Orders are overwritten' }),
  ]);
  expect(listReviewThreads(pullRequest)).toHaveLength(1);
  expect(JSON.stringify(listReviewThreads(pullRequest))).toContain('Orders are overwritten');
  expect(findReviewSummary(rig, pullRequest)).toContain('Percentages are used as fractions');
  expect(findReviewSummary(rig, pullRequest)).not.toContain('Zero is shown as free');
  expect(findReviewStatus(rig, pullRequest).description).toBe('2 open findings.');
});

test('files beyond 20,000 lines are listed as not reviewed, and the next push reviews them', async () => {
  const rig = await useRig();
  const reviewedPathsPerTurn = [];
  rig.model.defaultTurn = ({ prompt }) => {
    const diffParts = [...prompt.matchAll(/^- (\/\S+\.diff): /gm)].map(([, path]) =>
      readFileSync(path, 'utf8'),
    );
    reviewedPathsPerTurn.push(listDiffPaths([prompt, ...diffParts].join('\n')));
    return {};
  };
  const pullRequest = rig.openPullRequest({
    files: { 'price.js': generateLines('p', 12_000), 'test/price.js': generateLines('t', 8001) },
  });
  await rig.waitForWorkflowRuns();
  expect(findReviewSummary(rig, pullRequest)).toContain('test/price.js');
  expect(findReviewStatus(rig, pullRequest).description).toBe('No open findings; 1 file not reviewed.');

  await pushAndWaitForReview(rig, pullRequest, { 'b.js': 'open();\n' });
  expect(reviewedPathsPerTurn).toEqual([['price.js'], ['b.js', 'test/price.js']]);
  expect(findReviewStatus(rig, pullRequest).description).toBe('No open findings.');
});

test('an automatic review replaces a full session, and reports it', async () => {
  const rig = await useRig({ files: { 'forge.config.json': '{ "contextWindowTokens": 14000 }' } });
  rig.model.enqueueTurns({ ...createReviewTurn([]), tokens: 12_000 });
  const pullRequest = rig.openPullRequest({ files: { 'price.js': generateLines('price', 30) } });
  await rig.waitForWorkflowRuns();
  const turn = await pushAndWaitForReview(rig, pullRequest, { 'b.js': 'open();\n' });
  expect(turn.request.text).not.toContain('price(30)');
  expect(findReviewSummary(rig, pullRequest)).toMatch(
    /\*\*Init prompt\*\* \(.*the last session was full.*\) · new/,
  );
});
