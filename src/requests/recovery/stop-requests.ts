import { getThreadNumber } from '../../core/job-id.ts';
import { getLastStopTimeMs } from '../../github/markers.ts';
import { fetchExistingThreads } from '../threads.ts';
import type { RecoveryContext } from './recovery-context.ts';

/**
 * Whether `/forge stop` was posted after the request was triggered. For a follow-up, checks all of the job's threads.
 */
export async function isRequestStopped(context: RecoveryContext): Promise<boolean> {
  const { request, thread } = context;
  const stopTimeMs =
    request.cause === 'follow-up' ? await fetchLastStopTimeMs(context) : getLastStopTimeMs(thread);
  return Date.parse(request.at) <= stopTimeMs;
}

/** Returns the time of the latest `stop` in any of the job's threads, in milliseconds since the epoch. */
export async function fetchLastStopTimeMs(context: RecoveryContext): Promise<number> {
  const { job, thread } = context;
  const threads = await fetchExistingThreads(context, [
    thread.number,
    getThreadNumber(job.id),
    ...job.state.forge.requests.map(({ number }) => number),
  ]);
  return Math.max(...threads.map(getLastStopTimeMs));
}
