import { fetchExistingThreads } from '../threads.ts';
import { recoverMissedRequests } from './missed-requests.ts';
import type { RecoveryContext } from './recovery-context.ts';
import { updateStaleComments } from './stale-comments.ts';

/** Recovers from earlier workflow runs that crashed or were dropped. Makes no API call if all of them completed. */
export async function recoverJob(context: RecoveryContext): Promise<void> {
  await cancelStaleRequests(context);
  await recoverMissedRequests(context);
}

/**
 * Marks other `working` requests `cancelled` and updates their progress comments. This workflow run holds the job's
 * lock, so those requests have crashed.
 */
async function cancelStaleRequests(context: RecoveryContext): Promise<void> {
  const { github, job, request, thread } = context;
  const incompleteRecords = job.state.forge.requests.filter(
    ({ id, status }) => id !== request.id && (status === 'working' || status === 'pending'),
  );
  for (const requestRecord of incompleteRecords)
    if (requestRecord.status === 'working') requestRecord.status = 'cancelled';
  for (const jobThread of await fetchExistingThreads(context, [
    thread.number,
    ...incompleteRecords.map(({ number }) => number),
  ]))
    await updateStaleComments(github, jobThread, (key) => key !== request.id);
}
