import { randomUUID } from 'node:crypto';
import { readdirSync, statSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { ADMIN_TOKEN } from '../../rig/app.ts';
import { waitUntil } from '../../rig/process.ts';
import { pauseDispatches, replica, rig, waitForResults } from './app-fixture.ts';

describe('operations', () => {
  test('health needs no token; metrics and status do', async () => {
    const fetchStatus = async (path, authorization = '') =>
      (await fetch(replica.url + path, { headers: { authorization } })).status;
    expect([
      await fetchStatus('/healthz'),
      await fetchStatus('/readyz'),
      await fetchStatus('/other'),
    ]).toEqual([200, 200, 404]);
    for (const path of ['/metrics', '/status']) {
      expect([await fetchStatus(path), await fetchStatus(path, 'Bearer wrong')]).toEqual([401, 401]);
      expect(await fetchStatus(path, `Basic ${btoa(`anybody:${ADMIN_TOKEN}`)}`)).toBe(200);
    }
  });

  test('the retry form requires a same-origin request, also behind an HTTPS proxy', async () => {
    const submitForm = async (headers) => {
      const body = new URLSearchParams({ retry: randomUUID() });
      const authorization = `Basic ${btoa(`admin:${ADMIN_TOKEN}`)}`;
      return (
        await fetch(`${replica.url}/status`, { method: 'POST', body, headers: { authorization, ...headers } })
      ).status;
    };
    expect(await submitForm({})).toBe(403);
    expect(await submitForm({ origin: 'https://other.example', 'sec-fetch-site': 'cross-site' })).toBe(403);
    expect(await submitForm({ origin: 'https://forge.example', 'sec-fetch-site': 'same-origin' })).toBe(409);
    expect(await submitForm({ origin: replica.url, authorization: '' })).toBe(401);
  });

  test("only the App's user can read the embedded database", () => {
    const directory = replica.env.DATA_DIR;
    expect(readdirSync(directory)).toContain('queue');
    expect(statSync(directory).mode & 0o077).toBe(0);
  });
});

test('SIGTERM finishes the active dispatch, and the log contains no secret or user text', async () => {
  const barrier = pauseDispatches();
  const issue = rig.addIssue();
  // Uses a non-numeric installation id, for which Probot logs an error with the event attached.
  const invalidPayload = { action: 'created', installation: { id: 'invalid' }, title: 'launch codes' };
  const { status } = await rig.app.deliver('issue_comment', invalidPayload);
  expect(status).toBe(400);
  rig.postComment(issue, '/forge ask about the launch codes');
  await barrier.reached;
  const exitPromise = replica.stop();
  await waitUntil(() => replica.readLog().some(({ msg }) => msg === 'Stopping'));
  barrier.release();
  const { code, stdout, stderr } = await exitPromise;
  const results = await waitForResults(issue);
  await replica.start();
  expect([code, stderr, results]).toEqual([0, '', ['dispatched']]);
  for (const secret of [ADMIN_TOKEN, rig.app.secret, 'PRIVATE KEY', 'ghs_', 'eyJ', 'launch codes'])
    expect(stdout).not.toContain(secret);
});
