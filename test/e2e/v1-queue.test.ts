import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { loadQueueFixture, readFixture, readJsonFixture } from '../fixtures/v1/load.ts';
import { ADMIN_TOKEN } from '../rig/app.ts';
import { useAppRig } from '../rig/jest.ts';
import { HAS_POSTGRES, startPostgres } from '../rig/postgres.ts';
import { startProcess } from '../rig/process.ts';
import { ROOT } from '../rig/rig.ts';

const RESTORE_SCRIPT = `import { PGlite } from '@electric-sql/pglite';
const database = await PGlite.create(process.argv[1]);
await database.exec(process.argv[2]);
await database.close();`;

const createRig = () =>
  useAppRig({
    init: false,
    files: { '.github/workflows/forge.yml': readFixture('workflows/forge-app.yml') },
  });

async function expectQueueToContinue(rig, replica) {
  const initialCommentCount = rig.github.getThread(2).comments.length;
  await replica.start();
  await rig.waitForWorkflowRuns();
  expect(rig.listDispatchedRuns().map(({ inputs, conclusion }) => [inputs.command, conclusion])).toEqual([
    ['ask active', 'success'],
    ['ask queued', 'success'],
  ]);
  expect(await replica.fetchMetrics()).toMatchObject({ 'forge_queue_requests{stage="parked"}': 1 });

  const completedIssue = rig.github.getThread(1);
  const [comment] = completedIssue.comments;
  rig.sendWebhook('issue_comment', {
    action: 'created',
    sender: comment.author,
    thread: completedIssue,
    comment,
  });
  await rig.waitForWorkflowRuns();
  expect(rig.listDispatchedRuns()).toHaveLength(2);

  const statusPage = await (await replica.get('/status')).text();
  expect(statusPage).toMatch(/acme\/shop#1<(?:(?!<tr>).)*"dispatched"(?:(?!<tr>).)*>Run</s);
  expect(statusPage).toContain('GitHub answered 500: Server Error.');
  // Version 1 had already notified the thread of the dead-lettered request.
  expect(rig.github.getThread(2).comments).toHaveLength(initialCommentCount);
  const retryResponse = await fetch(`${replica.url}/status`, {
    method: 'POST',
    headers: { authorization: `Bearer ${ADMIN_TOKEN}`, origin: replica.url },
    body: new URLSearchParams({ retry: /name="retry" value="([^"]+)"/.exec(statusPage)[1] }),
    redirect: 'manual',
  });
  expect(retryResponse.status).toBe(303);
  await rig.waitForWorkflowRuns();
  expect(rig.listDispatchedRuns().slice(2)).toMatchObject([
    { inputs: { command: 'ask dead-lettered' }, conclusion: 'success' },
  ]);
}

test('the embedded queue dispatches its open requests in order, and retains the completed ones', async () => {
  const rig = await createRig();
  const replica = await rig.addReplica();
  const dataDirectory = join(replica.env.DATA_DIR, 'queue');
  mkdirSync(dataDirectory, { recursive: true });
  const args = [
    '--input-type=module',
    '--eval',
    RESTORE_SCRIPT,
    dataDirectory,
    loadQueueFixture(rig, 'embedded'),
  ];
  expect(await startProcess(process.execPath, args, { cwd: ROOT, env: {} })).toMatchObject({
    code: 0,
    stderr: '',
  });
  // Checks `PG_VERSION`, because only the PostgreSQL major version that created a data directory can open it.
  const majorVersion = readFileSync(join(dataDirectory, 'PG_VERSION'), 'utf8').trim();
  expect(majorVersion).toBe(readJsonFixture('queue/embedded.json').majorVersion);
  await expectQueueToContinue(rig, replica);
});

(HAS_POSTGRES ? test : test.skip)(
  'the PostgreSQL queue dispatches its open requests in order, and retains the completed ones',
  async () => {
    const [rig, postgres] = await Promise.all([createRig(), startPostgres()]);
    try {
      await postgres.runSql(loadQueueFixture(rig, 'postgres'));
      await expectQueueToContinue(rig, await rig.addReplica({ DATABASE_URL: postgres.url }));
    } finally {
      await postgres.close();
    }
  },
);
