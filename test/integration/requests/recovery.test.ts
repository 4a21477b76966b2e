import { expect, test } from '@jest/globals';
import { createShellTurn } from '../../rig/changes.ts';
import { addReviewThread } from '../../rig/github/review-threads.ts';
import { useRig } from '../../rig/jest.ts';
import { waitUntil } from '../../rig/process.ts';
import { findReviewStatus, findReviewSummary } from '../../rig/review.ts';

const FILES = { 'a.js': 'one();\n' };
const addMaintainerReviewThread = (rig, pullRequest) =>
  addReviewThread(rig.github, pullRequest, { by: 'maintainer', path: 'a.js', line: 1, body: 'Hm.' });
const countRunListCalls = ({ github }) => github.calls.filter(({ name }) => name.endsWith('/runs')).length;

/** Blocks the next model turn of `pullRequest` until each of `triggers` has been called and routed, in order. */
async function triggerDuringTurn(rig, pullRequest, triggers) {
  const [initialRunCount, initialTurnCount] = [rig.listDispatchedRuns().length, rig.model.turns.length];
  const countRoutedRequests = () => rig.listDispatchedRuns().length - initialRunCount - 1;
  rig.model.enqueueTurns({ before: () => waitUntil(() => countRoutedRequests() === triggers.length) });
  rig.postComment(pullRequest, '/forge ask what is it for?');
  await waitUntil(() => rig.model.turns.length > initialTurnCount);
  for (const [index, trigger] of triggers.entries()) {
    trigger();
    await waitUntil(() => countRoutedRequests() > index);
  }
  await rig.waitForWorkflowRuns();
}

test('a command in a review thread that never ran is reported there, once, and retry runs it', async () => {
  const rig = await useRig();
  const pullRequest = rig.openPullRequest({ files: FILES, draft: true });
  const reviewThread = addMaintainerReviewThread(rig, pullRequest);
  const { dispatch } = rig.actions;
  rig.actions.dispatch = () => ({ id: rig.github.generateId() });
  rig.replyToReviewComment(pullRequest, reviewThread, '/forge ask why one?');
  rig
    .replyToReviewComment(pullRequest, reviewThread, '/forge ask why not?', 'stranger')
    .comment.reactions.push({ content: 'eyes' });
  await rig.waitForWorkflowRuns();
  rig.actions.dispatch = dispatch;

  await rig.postCommentAndWait(pullRequest, '/forge retry');
  expect(rig.model.turns.map(({ prompt }) => prompt)).toEqual([expect.stringContaining('why one?')]);
  await rig.postCommentAndWait(pullRequest, '/forge pause');
  expect(reviewThread.replies.slice(2).map(({ body }) => body)).toEqual([
    expect.stringContaining('`pr ask` was acknowledged, but never ran'),
  ]);
});

test('on Enterprise Server a dropped command from a review thread is answered there, and a dropped review runs', async () => {
  const rig = await useRig({ enterpriseServer: true });
  const pullRequest = rig.openPullRequest({ files: FILES });
  await rig.waitForWorkflowRuns();
  const reviewThread = addMaintainerReviewThread(rig, pullRequest);
  await rig.postCommentAndWait(pullRequest, '/forge ask is all well?');
  expect(countRunListCalls(rig)).toBe(0);

  rig.model.defaultTurn = ({ prompt }) =>
    prompt.includes('why one?') ? { files: { 'answer.md': 'Because.' } } : {};
  await triggerDuringTurn(rig, pullRequest, [
    () => rig.pushToPullRequest(pullRequest, { 'b.js': 'two();\n' }),
    () => rig.replyToReviewComment(pullRequest, reviewThread, '/forge ask why one?'),
    () => rig.postComment(pullRequest, '/forge ask anything else?'),
  ]);
  expect(rig.listDispatchedRuns().filter(({ conclusion }) => conclusion === 'cancelled')).toHaveLength(2);
  expect(reviewThread.replies.slice(1).map(({ body }) => body)).toEqual([
    expect.stringContaining('Because.'),
  ]);
  expect(findReviewStatus(rig, pullRequest).state).toBe('success');
  expect(findReviewSummary(rig, pullRequest)).toContain(rig.github.getHeadSha(pullRequest).slice(0, 7));
});

test('on Enterprise Server a review that stop cancelled is not restarted', async () => {
  const rig = await useRig({ enterpriseServer: true });
  rig.github.interceptCall = ({ name }) => {
    if (name.endsWith('/dispatches')) rig.actions.startBarrier = new Promise(() => {});
  };
  const pullRequest = rig.openPullRequest({ files: FILES });
  await waitUntil(() => rig.listDispatchedRuns().length === 1);
  rig.github.interceptCall = undefined;
  // Clears `startBarrier` so that the route job of `stop` can start. The review run has already captured the barrier.
  rig.actions.startBarrier = undefined;
  await rig.postCommentAndWait(pullRequest, '/forge stop');
  await rig.postCommentAndWait(pullRequest, '/forge ask what is it for?');
  expect(rig.listDispatchedRuns().map(({ conclusion }) => conclusion)).toEqual(['cancelled', 'success']);
});

test("a follow-up runs on Forge's pull request although the job's issue has been deleted", async () => {
  const rig = await useRig();
  const issue = rig.openIssue();
  rig.model.enqueueTurns(createShellTurn('echo "one();" > a.js'), createShellTurn('echo "two();" > a.js'));
  await rig.postCommentAndWait(issue, '/forge run add a');
  const pullRequest = rig.github.getThread(2);
  rig.github.threads.delete(issue.number);
  addMaintainerReviewThread(rig, pullRequest);
  await rig.postCommentAndWait(pullRequest, '/forge fix');
  expect(rig.readJobState(issue).forge.requests.map(({ command, status }) => `${command} ${status}`)).toEqual(
    ['run done', 'pr fix done', 'pr review done'],
  );
});
