import { expect, test } from '@jest/globals';
import { createItem } from '../../loop/items.ts';
import { createShellTurn, withSettings } from '../../rig/changes.ts';
import { maskComment } from '../../rig/comment-snapshot.ts';
import { createFeatureTurn } from '../../rig/feature.ts';
import { useRig } from '../../rig/jest.ts';
import { createItemTurn, createLoopProjectFiles, startLoopFeature } from '../../rig/loop.ts';
import {
  createFinding,
  findReviewSummary,
  generateLines,
  listReviewThreads,
  openReviewedPullRequest,
} from '../../rig/review.ts';

async function postCommand(rig, commandLine, thread = rig.openIssue()) {
  return maskComment(await rig.postCommentAndWait(thread, `/forge ${commandLine}`));
}

test('a triage', async () => {
  expect(await postCommand(await useRig(), 'triage')).toMatchSnapshot();
});

test('a draft, and its revision in the same session', async () => {
  const rig = await useRig();
  const issue = rig.openIssue();
  expect(await postCommand(rig, 'draft', issue)).toMatchSnapshot('init prompt');
  rig.model.enqueueTurns({ files: { 'issue.md': 'Coupons apply to the total.\n' } });
  expect(await postCommand(rig, 'draft mention coupons', issue)).toMatchSnapshot('delta prompt');
});

test('a review', async () => {
  const rig = await useRig();
  const pullRequest = await openReviewedPullRequest(
    rig,
    { 'price.js': generateLines('price', 3), 'yarn.lock': 'left-pad' },
    [createFinding('price.js', 2, { fix: 'price(0.02);\n' })],
  );
  expect(maskComment(findReviewSummary(rig, pullRequest))).toMatchSnapshot('summary');
  expect(maskComment(listReviewThreads(pullRequest)[0].body)).toMatchSnapshot('inline comment');
});

test('a code change', async () => {
  const rig = await useRig(withSettings({ testCommand: 'test -f a.txt' }));
  rig.model.enqueueTurns(createShellTurn('echo a > a.txt'));
  expect(await postCommand(rig, 'code create')).toMatchSnapshot('reply');
  expect(maskComment(rig.github.getThread(2).body)).toMatchSnapshot('pull request');
});

test('a failure', async () => {
  const rig = await useRig();
  rig.model.enqueueTurns({ lateError: { status: 400, message: 'Something broke' } });
  expect(await postCommand(rig, 'draft')).toMatchSnapshot();
});

test('a cost limit', async () => {
  const rig = await useRig(withSettings({ limits: { runUsd: 0.5 } }));
  rig.model.enqueueTurns({ tokens: 150_000, tools: [['Glob', { pattern: '*' }]] });
  expect(await postCommand(rig, 'draft')).toMatchSnapshot();
});

test('a feature stage', async () => {
  const rig = await useRig();
  rig.model.defaultTurn = createFeatureTurn();
  const issue = rig.openIssue({ title: 'Quantities' });
  rig.addLabel(issue, 'forge:feature');
  await rig.waitForWorkflowRuns();
  expect(rig.listBotComments(issue).map(maskComment)).toMatchSnapshot();
});

test('a loop', async () => {
  const rig = await useRig({ files: createLoopProjectFiles([createItem('001')]) });
  rig.model.defaultTurn = createItemTurn;
  const issue = await startLoopFeature(rig);
  await postCommand(rig, 'loop run', issue);
  expect(rig.listBotComments(issue).slice(1).map(maskComment)).toMatchSnapshot();
});
