import { cpSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, jest, test } from '@jest/globals';
import { FAULTS } from '../rig/github/server.ts';
import { createJsonResponse } from '../rig/http.ts';
import { useAppRig } from '../rig/jest.ts';
import { HAS_POSTGRES, startPostgres } from '../rig/postgres.ts';
import { waitUntil } from '../rig/process.ts';
import { createCommentPayloadFactory } from '../rig/webhooks.ts';

jest.setTimeout(600_000);

const USER_COUNT = 20;
const ISSUES_PER_USER = 10;
/** The maximum number of active requests of one installation when a process is killed. */
const MAX_ACTIVE_REQUESTS = 8;
const SETTINGS = { SWEEP_SECONDS: '3' };

/** Simulates concurrent users, who each comment on separate issues. Every tenth delivery is a duplicate. */
function createTraffic(rig) {
  const createComment = createCommentPayloadFactory(rig.github, rig.openIssue());
  const users = Array.from({ length: USER_COUNT }, () => ({
    issues: Array.from({ length: ISSUES_PER_USER }, () =>
      rig.github.addThread({ title: 'Hm', author: 'reporter' }),
    ),
    sentCount: 0,
  }));
  const requests = [];
  async function sendDelivery(user) {
    if (++user.sentCount % 10 === 0) {
      const { event, payload, guid } = user.lastDelivery;
      return rig.app.deliver(event, payload, { guid, redelivery: true });
    }
    const issue = user.issues[user.sentCount % ISSUES_PER_USER];
    const payload = createComment('/forge triage', issue);
    user.lastDelivery = await rig.app.deliver('issue_comment', payload);
    requests.push({
      id: `comment-${payload.comment.id}`,
      job: `job_${issue.number}`,
      status: user.lastDelivery.status,
    });
  }
  return {
    requests,
    countDeliveries: () => users.reduce((sum, { sentCount }) => sum + sentCount, 0),
    sendDeliveries: (deliveryCount) =>
      Promise.all(
        users.map(async (user) => {
          for (let sentCount = 0; sentCount < deliveryCount / USER_COUNT; sentCount++)
            await sendDelivery(user);
        }),
      ),
  };
}

/** Kills `replicas` while webhooks are arriving and a dispatch awaits its response. */
async function killMidDispatch(rig, replicas, trafficPromise) {
  await new Promise((resolve) => {
    rig.github.interceptCall = async ({ name }) => {
      if (!name.endsWith('/dispatches')) return;
      await Promise.all(replicas.map((replica) => replica.stop('SIGKILL')));
      resolve();
    };
  });
  rig.github.interceptCall = undefined;
  await trafficPromise;
}

async function injectFault(rig, fault, trafficPromise) {
  let failedCallCount = 0;
  rig.github.interceptCall = ({ name }) => {
    if (!name.includes('/app/hook/')) failedCallCount++;
    return fault;
  };
  await Promise.all([trafficPromise, waitUntil(() => failedCallCount >= 12)]);
  rig.github.interceptCall = undefined;
}

/**
 * Runs the fault scenario on `replicas`. `crashDatabase` restarts the database, and returns the ids of the requests
 * that the crash lost.
 */
async function runChaosScenario(rig, replicas, crashDatabase) {
  const dispatches = rig.recordDispatches();
  const traffic = createTraffic(rig);
  await traffic.sendDeliveries(200);
  await killMidDispatch(rig, replicas, traffic.sendDeliveries(300));
  // No replica is running, so only redelivery can recover these requests.
  await traffic.sendDeliveries(100);
  const lostIds = await crashDatabase(traffic, dispatches);
  for (const fault of [
    FAULTS.serverError,
    FAULTS.rateLimit(1),
    createJsonResponse(403, { message: 'Forbidden' }),
  ]) {
    // Waits for a dispatch, so that the fault affects active requests.
    const initialDispatchCount = dispatches.length;
    await waitUntil(() => dispatches.length > initialDispatchCount, 120);
    await injectFault(rig, fault, traffic.sendDeliveries(200));
  }
  await traffic.sendDeliveries(2000 - traffic.countDeliveries());

  const getDispatchedIds = () => new Set(dispatches.map(({ id }) => id));
  await waitUntil(() => getDispatchedIds().size >= 1800, 400);
  await rig.waitForWorkflowRuns();
  expect([traffic.countDeliveries(), traffic.requests.length]).toEqual([2000, 1800]);
  expect(getDispatchedIds()).toEqual(new Set(traffic.requests.map(({ id }) => id)));
  expect(traffic.requests.filter(({ status }) => status !== 202).length).toBeGreaterThan(0);

  // Requests that were stored at their first delivery are dispatched in their job's order.
  const storedRequests = traffic.requests.filter(({ id, status }) => status === 202 && !lostIds.has(id));
  const indexById = new Map([...getDispatchedIds()].map((id, index) => [id, index]));
  for (const job of new Set(storedRequests.map(({ job }) => job))) {
    const indexes = storedRequests
      .filter((request) => request.job === job)
      .map(({ id }) => indexById.get(id));
    expect(indexes).toEqual(indexes.toSorted((a, b) => a - b));
  }

  // A dispatch is duplicated only by a failure before it is recorded. The work step skips the duplicate.
  const firstDispatchById = new Map(dispatches.toReversed().map((dispatch) => [dispatch.id, dispatch]));
  const duplicates = dispatches.filter((dispatch) => firstDispatchById.get(dispatch.id) !== dispatch);
  for (const { id, inputs } of duplicates) expect(inputs).toEqual(firstDispatchById.get(id).inputs);
  expect(duplicates.filter(({ id }) => !lostIds.has(id)).length).toBeLessThanOrEqual(3 * MAX_ACTIVE_REQUESTS);
  delete rig.actions.dispatch;
  for (const { inputs } of dispatches.filter(({ id }) => id === duplicates[0].id))
    rig.actions.dispatch({ file: 'forge.yml', ref: 'main', inputs, actor: 'forge[bot]' });
  await rig.waitForWorkflowRuns();
  expect(rig.listDispatchedRuns().length).toBeGreaterThan(1);
  expect(rig.model.turns).toHaveLength(1);
}

test('embedded: 2,000 deliveries survive kills, a power loss and GitHub failing', async () => {
  const rig = await useAppRig();
  const replica = await (await rig.addReplica(SETTINGS)).start();
  const [databasePath, snapshotPath] = ['queue', 'on-disk'].map((name) => join(replica.env.DATA_DIR, name));
  await runChaosScenario(rig, [replica], async (traffic, dispatches) => {
    // Simulates a power loss by restoring the files to this snapshot.
    cpSync(databasePath, snapshotPath, { recursive: true });
    const [requestCount, dispatchCount] = [traffic.requests.length, dispatches.length];
    await replica.start();
    rig.github.interceptCall = ({ name }) => (name.endsWith('/dispatches') ? 'hang' : undefined);
    await traffic.sendDeliveries(200);
    await replica.stop('SIGKILL');
    rig.github.interceptCall = undefined;
    rmSync(databasePath, { recursive: true });
    renameSync(snapshotPath, databasePath);
    const lostRequests = traffic.requests.slice(requestCount);
    const isUndispatched = ({ id }) => !dispatches.some((dispatch) => dispatch.id === id);
    expect(lostRequests.filter(isUndispatched).map(({ status }) => status)).toContain(202);
    const lostIds = new Set([...lostRequests, ...dispatches.slice(dispatchCount)].map(({ id }) => id));
    await replica.start();
    return lostIds;
  });
});

(HAS_POSTGRES ? test : test.skip)(
  'PostgreSQL, two replicas: 2,000 deliveries survive kills, a database crash and GitHub failing',
  async () => {
    const postgres = await startPostgres();
    try {
      const rig = await useAppRig();
      const settings = { ...SETTINGS, DATABASE_URL: postgres.url };
      const replicas = [await rig.addReplica(settings), await rig.addReplica(settings)];
      await Promise.all(replicas.map((replica) => replica.start()));
      await runChaosScenario(rig, replicas, async (traffic) => {
        await replicas[0].start();
        await traffic.sendDeliveries(100);
        await replicas[1].start();
        await Promise.all([traffic.sendDeliveries(200), postgres.stop()]);
        await traffic.sendDeliveries(100);
        expect(traffic.requests.at(-1).status).toBe(503);
        await postgres.start();
        return new Set();
      });
      for (const replica of replicas) {
        expect(replica.readLog().some(({ result }) => result === 'dispatched')).toBe(true);
        expect(replica.process.capturedOutput.stdout).not.toContain('database-password');
      }
    } finally {
      await postgres.close();
    }
  },
);
