import { describe, expect, test } from '@jest/globals';
import { MANIFEST } from '../../rig/github/app.ts';
import { FAULTS } from '../../rig/github/server.ts';
import { createJsonResponse } from '../../rig/http.ts';
import { waitUntil } from '../../rig/process.ts';
import { createCommentPayloadFactory } from '../../rig/webhooks.ts';
import {
  dispatches,
  isDispatch,
  listCommands,
  pauseDispatches,
  rig,
  waitForRedeliveryScan,
  waitForResults,
} from './app-fixture.ts';

describe('workers', () => {
  test('acknowledge and dispatch each request once', async () => {
    const issue = rig.addIssue();
    const { comment, event, payload } = rig.postComment(issue, '/forge draft');
    await rig.app.deliver(event, payload);
    rig.addLabel(issue, 'forge:triage');
    await rig.waitForWorkflowRuns();
    expect(listCommands().sort()).toEqual(['draft', 'triage']);
    expect([comment.reactions.length, issue.labels]).toEqual([1, []]);
  });

  test('request one token, scoped to the repository, for consecutive requests', async () => {
    rig.app.installations.set(78, [rig.github.id]);
    rig.app.tokenRequests.length = 0;
    const createComment = createCommentPayloadFactory(rig.github, rig.addIssue());
    for (const body of ['/forge draft', '/forge triage'])
      await rig.app.deliver('issue_comment', { ...createComment(body), installation: { id: 78 } });
    await rig.waitForWorkflowRuns();
    expect(listCommands()).toEqual(['draft', 'triage']);
    expect(rig.app.tokenRequests).toEqual([
      { repository_ids: [rig.github.id], permissions: MANIFEST.default_permissions },
    ]);
  });

  test('ignore a request of a suspended installation without a retry', async () => {
    const issue = rig.addIssue();
    const suspendedResponse = createJsonResponse(403, { message: 'This installation has been suspended' });
    rig.github.interceptCall = ({ name }) =>
      name.endsWith('/access_tokens') ? suspendedResponse : undefined;
    const payload = createCommentPayloadFactory(rig.github, issue)('/forge draft');
    await rig.app.deliver('issue_comment', { ...payload, installation: { id: 79 } });
    expect(await waitForResults(issue)).toEqual(['ignored']);
  });

  test('neither dispatch nor reply for an unauthorized user', async () => {
    expect(await rig.postCommentAndWait(rig.addIssue(), '/forge draft', 'stranger')).toBeUndefined();
    expect(dispatches).toEqual([]);
  });

  test('triage a new issue only if autoTriage is enabled', async () => {
    rig.openIssue();
    await rig.waitForWorkflowRuns();
    rig.commitFiles({ 'forge.config.json': JSON.stringify({ autoTriage: 'labels' }) });
    const { number } = rig.openIssue();
    await rig.waitForWorkflowRuns();
    rig.commitFiles({ 'forge.config.json': null });
    expect(dispatches).toMatchObject([{ job: `job_${number}`, inputs: { command: 'issue triage' } }]);
  });

  test('do not retry if the settings are invalid', async () => {
    rig.commitFiles({ 'forge.config.json': '{' });
    const issue = rig.addIssue();
    rig.addLabel(issue, 'bug');
    await rig.waitForWorkflowRuns();
    rig.commitFiles({ 'forge.config.json': null });
    expect([await waitForResults(issue), rig.listBotComments(issue)]).toEqual([['refused'], []]);
  });

  test('refresh a revoked token', async () => {
    await rig.postCommentAndWait(rig.addIssue(), '/forge draft');
    rig.github.tokens.clear();
    await rig.postCommentAndWait(rig.addIssue(), '/forge triage');
    expect(listCommands()).toEqual(['draft', 'triage']);
  });

  test.each([
    ['a rate limit', FAULTS.rateLimit(1)],
    ['a bare 403', createJsonResponse(403, { message: 'Forbidden' })],
  ])("preserve a job's order when its first request fails with %s", async (_, fault) => {
    const createComment = createCommentPayloadFactory(rig.github, rig.addIssue());
    rig.github.interceptCall = (call) => {
      if (!isDispatch(call)) return undefined;
      rig.github.interceptCall = undefined;
      return fault;
    };
    const commandLines = ['ask 1', 'ask 2', 'ask 3', 'ask 4'];
    for (const commandLine of commandLines)
      await rig.app.deliver('issue_comment', createComment(`/forge ${commandLine}`));
    await rig.waitForWorkflowRuns();
    expect(listCommands()).toEqual(commandLines);
  });

  test('replace a queued review by a newer push', async () => {
    const barrier = pauseDispatches();
    const pullRequest = rig.openPullRequest({ files: { a: '1' }, branch: 'busy' });
    const headShas = [rig.github.getHeadSha(pullRequest)];
    await barrier.reached;
    for (const text of ['2', '3']) {
      headShas.push(rig.pushToPullRequest(pullRequest, { a: text }).after);
      await rig.app.waitForDeliveries();
    }
    barrier.release();
    await rig.waitForWorkflowRuns();
    expect(dispatches.map(({ head }) => head)).toEqual([headShas[0], headShas[2]]);
  });

  test('replace neither of two pushes with the same timestamp', async () => {
    const barrier = pauseDispatches();
    const pullRequest = rig.openPullRequest({ files: { a: '1' }, branch: 'same-second' });
    await barrier.reached;
    const { event, payload, after: olderHead } = rig.pushToPullRequest(pullRequest, { a: '2' });
    await rig.app.waitForDeliveries();
    const newerHead = 'f'.repeat(40);
    const head = { ...payload.pull_request.head, sha: newerHead };
    await rig.app.deliver(event, { ...payload, pull_request: { ...payload.pull_request, head } });
    barrier.release();
    await rig.waitForWorkflowRuns();
    expect(dispatches.slice(1).map((dispatch) => dispatch.head)).toEqual([olderHead, newerHead]);
  });

  test('dead-letter a request after MAX_ATTEMPTS, notify its thread when GitHub recovers, and continue its job', async () => {
    const [issue, unauthorizedIssue] = [rig.addIssue(), rig.addIssue()];
    rig.github.interceptCall = ({ name }) => (name.includes('/app/') ? undefined : FAULTS.serverError);
    rig.postComment(unauthorizedIssue, '/forge draft', 'stranger');
    expect(await rig.postCommentAndWait(issue, '/forge draft')).toBeUndefined();
    expect([await waitForResults(issue), await waitForResults(unauthorizedIssue)]).toEqual([
      ['parked'],
      ['parked'],
    ]);

    rig.github.interceptCall = undefined;
    await rig.postCommentAndWait(issue, '/forge triage');
    await waitUntil(() => rig.listBotComments(issue).length > 0);
    await waitForRedeliveryScan();
    expect(rig.listBotComments(issue)).toEqual([
      expect.stringMatching(/did not start.*GitHub returned HTTP 500.*Repeat the request/),
    ]);
    expect([rig.listBotComments(unauthorizedIssue), listCommands()]).toEqual([[], ['triage']]);
  });
});

describe('a repository without the workflow', () => {
  test('gets one comment for any number of requests', async () => {
    const { dispatch } = rig.actions;
    delete rig.actions.dispatch;
    const workflow = rig.github.readFile('main', '.github/workflows/forge.yml');
    rig.commitFiles({ '.github/workflows/forge.yml': null });
    const threads = [
      rig.addIssue(),
      rig.addIssue(),
      rig.openPullRequest({ files: { a: '' }, branch: 'early' }),
    ];
    for (const thread of [...threads, ...threads]) rig.postComment(thread, '/forge ask why?');
    await rig.waitForWorkflowRuns();
    rig.commitFiles({ '.github/workflows/forge.yml': workflow });
    Object.assign(rig.actions, { dispatch });
    expect(threads.flatMap(rig.listBotComments)).toEqual([expect.stringContaining('`frg init --app`')]);
  });
});
