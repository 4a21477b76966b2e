import { afterAll, afterEach, beforeAll } from '@jest/globals';
import { createAppRig } from '../../rig/app.ts';
import { waitUntil } from '../../rig/process.ts';

/** The tests share one App process, because an embedded database takes seconds to start. */
export let rig;
export let replica;
export let dispatches;

beforeAll(async () => {
  rig = await createAppRig();
  dispatches = rig.recordDispatches();
  replica = await (
    await rig.addReplica({ MAX_ATTEMPTS: '2', SWEEP_SECONDS: '1', LOG_LEVEL: 'trace' })
  ).start();
});
afterEach(() => {
  rig.github.interceptCall = undefined;
  dispatches.length = 0;
});
afterAll(() => rig.close());

export const isDispatch = ({ name }) => name.endsWith('/dispatches');
export const listCommands = () => dispatches.map(({ inputs }) => inputs.command);

/** Waits until `count` requests of the thread have completed, and returns their logged results. */
export function waitForResults({ number }, count = 1) {
  return waitUntil(() => {
    const results = replica.readLog().flatMap((line) => (line.number === number && line.result) || []);
    return results.length >= count && results;
  });
}

/** Blocks every dispatch until `release()` is called. `reached` resolves at the first dispatch. */
export function pauseDispatches() {
  const barrier = {};
  const releasePromise = new Promise((resolve) => Object.assign(barrier, { release: () => resolve() }));
  barrier.reached = new Promise((resolve) => {
    rig.github.interceptCall = (call) => (isDispatch(call) ? (resolve() ?? releasePromise) : undefined);
  });
  return barrier;
}

/** Waits for a redelivery scan that starts after this call: the second to finish, as one may be running. */
export async function waitForRedeliveryScan() {
  const fetchLastScanTime = async () => (await replica.fetchMetrics()).forge_last_sweep_timestamp_seconds;
  for (let scanCount = 0; scanCount < 2; scanCount++) {
    const previousTime = await fetchLastScanTime();
    await waitUntil(async () => (await fetchLastScanTime()) > previousTime);
  }
}
