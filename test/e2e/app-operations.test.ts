import { copyFileSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from '@jest/globals';
import { chromium } from 'playwright-core';
import which from 'which';
import { ADMIN_TOKEN } from '../rig/app.ts';
import { MANIFEST } from '../rig/github/app.ts';
import { FAULTS } from '../rig/github/server.ts';
import { createJsonResponse, startHttpServer } from '../rig/http.ts';
import { useAppRig } from '../rig/jest.ts';
import { reservePort } from '../rig/ports.ts';
import { HAS_POSTGRES, startPostgres } from '../rig/postgres.ts';
import { waitUntil, writeFiles } from '../rig/process.ts';
import { ROOT } from '../rig/rig.ts';
import { createCommentPayloadFactory } from '../rig/webhooks.ts';

const BROWSER_PATH = ['chromium', 'google-chrome']
  .map((name) => which.sync(name, { nothrow: true }))
  .find(Boolean);
const testInBrowser = BROWSER_PATH || process.env.FORGE_TEST_EVERYTHING ? test : test.skip;

test('a second process on DATA_DIR is rejected, but a restart after a kill during initialization succeeds', async () => {
  const rig = await useAppRig();
  const dispatches = rig.recordDispatches();
  const replica = await rig.addReplica();
  const directory = join(replica.cwd, 'a long path '.repeat(12));
  replica.env.DATA_DIR = directory;
  const firstProcess = replica.launch();
  await waitUntil(() => existsSync(join(directory, 'queue')));
  firstProcess.child.kill('SIGKILL');
  await firstProcess;

  await replica.start();
  const secondResult = await replica.launch({ ...replica.env, PORT: '0' });
  expect(secondResult).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/Another process.*DATABASE_URL/),
  });
  await rig.postCommentAndWait(rig.addIssue(), '/forge draft');
  expect(dispatches).toHaveLength(1);
});

test('SIGTERM during start-up exits with code 0', async () => {
  const { env, launch } = await (await useAppRig()).addReplica();
  const appProcess = launch();
  await waitUntil(() => existsSync(env.DATA_DIR));
  appProcess.child.kill('SIGTERM');
  expect(await appProcess).toMatchObject({ code: 0, stderr: '' });
});

test('a corrupt embedded database is renamed, and its requests are redelivered', async () => {
  const rig = await useAppRig();
  const dispatches = rig.recordDispatches();
  const replica = await rig.addReplica();
  const dataDirectory = replica.env.DATA_DIR;
  writeFiles(dataDirectory, { 'queue/PG_VERSION': '', 'queue/global/pg_control': 'corrupt' });
  rig.postComment(rig.addIssue(), '/forge draft');
  await rig.app.waitForDeliveries();
  await replica.start();
  await waitUntil(() => dispatches.length === 1);
  const { backupPath } = replica.readLog().find(({ msg }) => msg.includes('corrupt database'));
  expect(readFileSync(join(backupPath, 'global/pg_control'), 'utf8')).toBe('corrupt');
  expect(readdirSync(dataDirectory).sort()).toEqual(['in-use.sock', 'queue', basename(backupPath)]);
  expect(await replica.stop()).toMatchObject({ code: 0 });
});

test('a registered App fails to start without its secret, its directory or its database', async () => {
  const { env, launch } = await (await useAppRig()).addReplica();
  expect(await launch({ ...env, WEBHOOK_SECRET: '' })).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^WEBHOOK_SECRET must be set/),
  });
  expect(await launch({ ...env, DATA_DIR: join(ROOT, 'app.yml') })).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^Cannot open the database in .*DATA_DIR/),
  });
  const DATABASE_URL = `postgres://forge:database-password@127.0.0.1:${await reservePort()}/forge`;
  const { code, stderr } = await launch({ ...env, DATABASE_URL });
  expect([code, stderr]).toEqual([1, expect.stringMatching(/ECONNREFUSED.*Check DATABASE_URL/)]);
  expect(stderr).not.toContain('database-password');
});

(HAS_POSTGRES ? describe : describe.skip)('on PostgreSQL', () => {
  let postgres;
  beforeAll(async () => {
    postgres = await startPostgres();
  });
  beforeEach(() => postgres.dropSchema());
  afterAll(() => postgres.close());

  async function startApp(env) {
    const rig = await useAppRig();
    const replica = await (await rig.addReplica({ DATABASE_URL: postgres.url, ...env })).start();
    return { rig, replica };
  }

  test('registration leads from app.yml to a .env with which the App accepts webhooks', async () => {
    const rig = await useAppRig();
    const dispatches = rig.recordDispatches();
    const replica = await rig.addReplica({ DATABASE_URL: postgres.url });
    const { APP_ID, PRIVATE_KEY, WEBHOOK_SECRET, ...env } = replica.env;
    const appCredentials = { id: Number(APP_ID), pem: PRIVATE_KEY, webhook_secret: WEBHOOK_SECRET };
    const github = await startHttpServer(() =>
      createJsonResponse(201, {
        ...appCredentials,
        client_id: 'id',
        client_secret: 'secret',
        html_url: `${github.url}/apps/forge`,
      }),
    );
    copyFileSync(join(ROOT, 'app.yml'), join(replica.cwd, 'app.yml'));
    const setupProcess = replica.launch({ ...env, GHE_HOST: new URL(github.url).host });
    try {
      await waitUntil(() => setupProcess.capturedOutput.stdout.includes('Listening'));
      const page = await (await fetch(replica.url)).text();
      const manifest = JSON.parse(/name="manifest"[^>]*value='([^']*)'/.exec(page)[1]);
      expect(manifest).toMatchObject({ ...MANIFEST, public: false });
      await fetch(`${manifest.redirect_url}?code=granted`, { redirect: 'manual' });
      rig.app.urls = [manifest.hook_attributes.url];
    } finally {
      setupProcess.child.kill('SIGKILL');
      await Promise.all([setupProcess, github.close()]);
    }

    const envPath = join(replica.cwd, '.env');
    expect(statSync(envPath).mode & 0o077).toBe(0);
    writeFileSync(envPath, `\ufeff${readFileSync(envPath, 'utf8').replaceAll('\n', '\r\n')}`);
    replica.env = { ...env, WEBHOOK_SECRET: '' };
    await replica.start();
    await rig.postCommentAndWait(rig.addIssue(), '/forge draft');
    expect(dispatches).toHaveLength(1);
  });

  test('ADMIN_TOKEN may contain any character, and APP_ID may be a client id', async () => {
    const rig = await useAppRig();
    const dispatches = rig.recordDispatches();
    rig.app.id = 'Iv23liExample';
    const token = 'a token: with "any" character!';
    const replica = await (await rig.addReplica({ DATABASE_URL: postgres.url, ADMIN_TOKEN: token })).start();
    for (const authorization of [`Bearer ${token}`, `Basic ${btoa(`admin:${token}`)}`])
      expect((await fetch(`${replica.url}/metrics`, { headers: { authorization } })).status).toBe(200);
    rig.postComment(rig.addIssue(), '/forge draft');
    await waitUntil(() => dispatches.length === 1);
  });

  test('without ADMIN_TOKEN there are no metrics and no status page', async () => {
    const { replica } = await startApp({ ADMIN_TOKEN: '' });
    expect([(await replica.get('/metrics')).status, (await replica.get('/status')).status]).toEqual([
      404, 404,
    ]);
  });

  test('a slow database gets a 503 before the webhook timeout, and a stopped one fails readiness only', async () => {
    const { rig, replica } = await startApp();
    const createComment = createCommentPayloadFactory(rig.github, rig.addIssue());
    // Locks `forge.queue`, which every insert reads. Locking the job table would lock each partition, and can deadlock.
    const lockPromise = postgres.runSql('LOCK forge.queue; SELECT pg_sleep(100)').catch(() => {});
    await waitUntil(() => postgres.runSql("SELECT 1 FROM pg_stat_activity WHERE wait_event = 'PgSleep'"));
    expect((await rig.app.deliver('issue_comment', createComment('/forge draft'))).status).toBe(503);

    await Promise.all([postgres.stop(), lockPromise]);
    expect([(await replica.get('/healthz')).status, (await replica.get('/readyz')).status]).toEqual([
      200, 503,
    ]);
    await postgres.start();
    await waitUntil(async () => (await replica.get('/readyz')).ok);
  });

  test('user text is stored only until dispatch, and rows expire', async () => {
    const { rig, replica } = await startApp();
    const dispatches = rig.recordDispatches();
    const dumpRows = () =>
      postgres.runSql(`SELECT job::text FROM forge.job AS job
        UNION ALL SELECT request::text FROM forge.request AS request
        UNION ALL SELECT delivery::text FROM forge.delivery AS delivery`);
    let rowsDuringDispatch;
    rig.github.interceptCall = async ({ name }) => {
      if (name.endsWith('/dispatches')) rowsDuringDispatch = await dumpRows();
    };
    await rig.postCommentAndWait(rig.addIssue({ title: 'A title', body: 'A body' }), '/forge ask a question');
    await waitUntil(() => replica.readLog().some(({ result }) => result));
    expect(dispatches).toHaveLength(1);
    expect(rowsDuringDispatch).toContain('a question');
    expect(rowsDuringDispatch).not.toMatch(/A title|A body/);
    expect(await dumpRows()).toContain('dispatched');
    expect(await dumpRows()).not.toContain('a question');

    await replica.stop();
    await postgres.runSql(`UPDATE forge.request SET updated_at = now() - interval '8 days';
      UPDATE forge.delivery SET received_at = now() - interval '8 days'`);
    rig.app.deliveries.length = 0;
    await replica.start();
    await waitUntil(async () => (await dumpRows()) === '');
  });

  test.each([
    ['is rate-limited', FAULTS.rateLimit(3600)],
    ['gets no responses', 'hang'],
  ])('an installation that %s does not block another', async (_, fault) => {
    const { rig, replica } = await startApp();
    const dispatches = rig.recordDispatches();
    rig.app.installations.set(88, [1]);
    const isBlockedCall = ({ request }) => request.url.pathname.includes('/repos/other/busy/');
    rig.github.interceptCall = (call) => (isBlockedCall(call) ? fault : undefined);
    const createComment = createCommentPayloadFactory(rig.github, rig.addIssue());
    const blockedSource = {
      installation: { id: 88 },
      repository: { id: 1, full_name: 'other/busy', default_branch: 'main' },
    };
    for (let index = 0; index < 100; index++) {
      const issue = rig.addIssue();
      await rig.app.deliver('issue_comment', { ...createComment('/forge draft', issue), ...blockedSource });
    }
    rig.postComment(rig.addIssue(), '/forge triage');
    await waitUntil(() => dispatches.length === 1);
    // Some earlier requests of the blocked installation have had no attempt yet.
    expect((await replica.fetchMetrics())['forge_queue_requests{stage="queued"}']).toBeGreaterThan(0);
  });

  test("an unauthorized user's fork is still reviewed after the review request has expired", async () => {
    const { rig } = await startApp();
    const pullRequest = rig.openPullRequest({ files: { 'src/a.js': 'one\n' }, fork: true, by: 'stranger' });
    await rig.postCommentAndWait(pullRequest, '/forge review');
    expect(rig.model.turns).toHaveLength(1);
    await postgres.runSql('DELETE FROM forge.request');
    rig.pushToPullRequest(pullRequest, { 'src/a.js': 'two\n' });
    await rig.waitForWorkflowRuns();
    expect(rig.model.turns).toHaveLength(2);
  });

  testInBrowser(
    'the status page shows requests as text, and its button retries a dead-lettered one',
    async () => {
      const { rig, replica } = await startApp({ MAX_ATTEMPTS: '1' });
      const dispatches = rig.recordDispatches();
      const issue = rig.addIssue();
      for (const commandLine of ['draft', 'help', 'darft'])
        await rig.postCommentAndWait(issue, `/forge ${commandLine}`);
      await rig.postCommentAndWait(issue, '/forge draft', 'stranger');
      const outageResponse = createJsonResponse(502, { message: '<b>Bad</b> gateway' });
      rig.github.interceptCall = ({ name }) => (name.endsWith('/dispatches') ? outageResponse : undefined);
      await rig.postCommentAndWait(rig.addIssue(), '/forge triage');
      rig.github.interceptCall = undefined;

      const args = ['--disable-background-networking', '--disable-component-update', '--disable-sync'];
      const browser = await chromium.launch({ executablePath: BROWSER_PATH, args });
      try {
        const page = await browser.newPage({ httpCredentials: { username: 'admin', password: ADMIN_TOKEN } });
        await page.goto(`${replica.url}/status`);
        if (process.env.FORGE_SCREENSHOT) await page.screenshot({ path: process.env.FORGE_SCREENSHOT });
        const [deadLetteredSection, recentSection] = ['Dead-lettered', 'Recent'].map((name) =>
          page.getByRole('region', { name }),
        );
        expect(await page.locator('dl').innerText()).toMatch(/Queued\s+0[\s\S]*Parked\s+1/);
        expect(await deadLetteredSection.innerText()).toContain('<b>Bad</b> gateway');
        expect(await recentSection.innerText()).toMatch(
          /ignored[\s\S]*refused[\s\S]*answered[\s\S]*dispatched/,
        );
        expect(await recentSection.getByRole('link', { name: 'Run' }).getAttribute('href')).toMatch(
          /\/actions\/runs\/\d+$/,
        );

        const retryButton = deadLetteredSection.getByRole('button', { name: 'Retry' });
        const responseWithoutOrigin = await page.request.post(page.url(), {
          form: { retry: await retryButton.getAttribute('value') },
        });
        expect(responseWithoutOrigin.status()).toBe(403);
        await retryButton.click();
        await deadLetteredSection.getByText('None.').waitFor();
        await rig.waitForWorkflowRuns();
        expect(dispatches.map(({ inputs }) => inputs.command)).toEqual(['draft', 'triage']);
      } finally {
        await browser.close();
      }
    },
  );
});
