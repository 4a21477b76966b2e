import { request } from 'node:http';
import { describe, expect, test } from '@jest/globals';
import { WEBHOOK_PATH } from '../../rig/app.ts';
import { createCommentPayloadFactory } from '../../rig/webhooks.ts';
import { listCommands, replica, rig, waitForResults } from './app-fixture.ts';

async function postWebhook(body, headers = {}) {
  const response = await fetch(replica.url + WEBHOOK_PATH, {
    method: 'POST',
    body,
    headers: { ...rig.app.createHeaders('issue_comment', body), ...headers },
  });
  return `${response.status} ${await response.text()}`;
}

describe('the webhook handler', () => {
  test.each(
    [
      [
        'a wrong signature',
        '{}',
        { 'x-hub-signature-256': `sha256=${'0'.repeat(64)}` },
        /^401 .*WEBHOOK_SECRET/,
      ],
      ['a malformed signature', '{}', { 'x-hub-signature-256': 'é' }, /^401 /],
      ['no signature', '{}', { 'x-hub-signature-256': '' }, /^401 /],
      ['no body', '', {}, /^401 /],
      ['no event name', '{}', { 'x-github-event': '' }, /^400 .*X-GitHub-Event/],
      ['invalid JSON', '{"action":', {}, /^400 .*not the JSON/],
      ['JSON that is not an event', 'null', {}, /^400 /],
      [
        'a command on an issue without a number',
        '{"action":"created","sender":{},"repository":{},"issue":{},"comment":{"body":"/forge draft"}}',
        {},
        /^400 /,
      ],
      ['an unsubscribed event', '{}', { 'x-github-event': 'ping' }, /^204 /],
      ['an oversized body', `"${'x'.repeat(6 * 2 ** 20)}"`, {}, /^413 .*5 MB/],
    ].map(([name, ...rest]) => ({ name, rest })),
  )(
    'responds to $name with its status, and remains ready',
    async ({ rest: [body, headers, expectedResponse] }) => {
      expect(await postWebhook(body, headers)).toMatch(expectedResponse);
      expect((await replica.get('/readyz')).status).toBe(200);
    },
  );

  test('rejects an excessive Content-Length without reading the body', async () => {
    const headers = { ...rig.app.createHeaders('issues', ''), 'content-length': 2 ** 30 };
    const clientRequest = request(replica.url + WEBHOOK_PATH, { method: 'POST', headers });
    const response = await new Promise((resolve) =>
      clientRequest.on('response', resolve).on('error', resolve).write('{'),
    );
    clientRequest.destroy();
    expect(response.statusCode).toBe(413);
  });

  test('rejects a chunked body above the limit', async () => {
    const chunkedRequest = request(replica.url + WEBHOOK_PATH, {
      method: 'POST',
      headers: rig.app.createHeaders('issues', ''),
    });
    const response = await new Promise((resolve) =>
      chunkedRequest
        .on('response', resolve)
        .on('error', resolve)
        .write('x'.repeat(5 * 2 ** 20 + 1)),
    );
    chunkedRequest.destroy();
    expect(response.statusCode).toBe(413);
  });

  test('drops an event without a trigger with 204, and makes no GitHub call', async () => {
    const countCalls = () => rig.github.calls.filter(({ name }) => !name.includes('/app/hook')).length;
    const initialCallCount = countCalls();
    const { status } = await rig.app.deliver(
      'issue_comment',
      createCommentPayloadFactory(rig.github, rig.addIssue())('Thanks!'),
    );
    await rig.waitForWorkflowRuns();
    expect([status, countCalls()]).toEqual([204, initialCallCount]);
  });

  test('accepts concurrent duplicates, and stores one', async () => {
    const payload = createCommentPayloadFactory(rig.github, rig.addIssue())('/forge draft');
    const attempts = await Promise.all(
      Array.from({ length: 16 }, () => rig.app.deliver('issue_comment', payload, { guid: 'repeated' })),
    );
    await rig.waitForWorkflowRuns();
    expect(attempts.map(({ status }) => status)).toEqual(Array(16).fill(202));
    expect(listCommands()).toEqual(['draft']);
  });

  test('reads a body whose characters are split between packets', async () => {
    const issue = rig.addIssue();
    const payload = {
      ...createCommentPayloadFactory(rig.github, issue)('/forge draft'),
      padding: '€'.repeat(200_000),
    };
    expect((await rig.app.deliver('issue_comment', payload)).status).toBe(202);
    expect(await waitForResults(issue)).toEqual(['dispatched']);
  });

  test('preserves NUL and an unpaired surrogate', async () => {
    const issue = rig.addIssue();
    await rig.postCommentAndWait(issue, '/forge ask what is \0 or \ud83d?');
    expect(listCommands()).toEqual(['ask what is \0 or \ud83d?']);
  });

  test('stores a request whose description contains a very long job name', async () => {
    const digits = Array.from({ length: 3000 }, (_, index) => (index * 7919) % 10_007).join('');
    const pullRequest = rig.openPullRequest({
      files: { a: '' },
      fork: true,
      by: 'stranger',
      body: `<!-- forge:job job_${digits} -->`,
    });
    await rig.waitForWorkflowRuns();
    expect(await waitForResults(pullRequest)).toEqual(['ignored']);
  });

  test('ignores a repository that the App is not installed on', async () => {
    const issue = rig.addIssue();
    const createComment = createCommentPayloadFactory(rig.github, issue);
    expect(await postWebhook(JSON.stringify(createComment('/forge draft')))).toMatch(
      /^422 .*Install the App/,
    );
    await rig.app.deliver('issue_comment', { ...createComment('/forge draft'), installation: { id: 404 } });
    const payload = createComment('/forge draft');
    await rig.app.deliver('issue_comment', { ...payload, repository: { ...payload.repository, id: 1 } });
    await rig.waitForWorkflowRuns();
    expect(await waitForResults(issue, 2)).toEqual(['ignored', 'ignored']);
    expect(await (await replica.get('/status')).text()).toContain('The App is not installed on acme/shop');
  });
});
