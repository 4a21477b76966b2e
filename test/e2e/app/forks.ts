import { describe, expect, test } from '@jest/globals';
import { dispatches, listCommands, rig } from './app-fixture.ts';

describe("a fork's pull request", () => {
  const openForkPullRequest = async (author, body) => {
    const pullRequest = rig.openPullRequest({ files: { a: '1' }, fork: true, by: author, body });
    await rig.waitForWorkflowRuns();
    return pullRequest;
  };
  const pushCommit = async (pullRequest, sender) => {
    rig.pushToPullRequest(pullRequest, { a: String(rig.github.generateId()) }, sender);
    await rig.waitForWorkflowRuns();
  };

  test('is reviewed if its author has write access', async () => {
    await openForkPullRequest('developer');
    expect(listCommands()).toEqual(['pr review']);
  });

  test('by an unauthorized user is reviewed after a maintainer requests a review', async () => {
    const pullRequest = await openForkPullRequest('stranger');
    await rig.postCommentAndWait(pullRequest, '/forge review', 'stranger');
    await rig.postCommentAndWait(pullRequest, '/forge ask is this safe?');
    await pushCommit(pullRequest);
    await pushCommit(pullRequest, 'maintainer');
    expect(listCommands()).toEqual(['ask is this safe?']);

    await rig.postCommentAndWait(pullRequest, '/forge review');
    await pushCommit(pullRequest);
    expect(listCommands().slice(1)).toEqual(['review', 'pr review']);

    await openForkPullRequest('stranger', `<!-- forge:job job_${pullRequest.number} -->`);
    expect(dispatches).toHaveLength(3);
  });
});
