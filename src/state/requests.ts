import type { JobState, RequestRecord } from './job-state.ts';

const MAX_STORED_REQUESTS = 20;
const MAX_FINISHED_IDS = 1000;

export function findRequest({ forge }: JobState, id: string): RequestRecord | undefined {
  return forge.requests.find((requestRecord) => requestRecord.id === id);
}

/**
 * Appends `requestRecord` as the latest request. Evicted records retain only their ids; `pending` ones are never
 * evicted.
 */
export function recordRequest({ forge }: JobState, requestRecord: RequestRecord): void {
  const otherRecords = forge.requests.filter(({ id }) => id !== requestRecord.id);
  const evictedRecords = otherRecords
    .slice(0, -MAX_STORED_REQUESTS)
    .filter(({ status }) => status !== 'pending');
  forge.finished = [...forge.finished, ...evictedRecords.map(({ id }) => id)].slice(-MAX_FINISHED_IDS);
  forge.requests = [
    ...otherRecords.filter((otherRecord) => !evictedRecords.includes(otherRecord)),
    requestRecord,
  ];
  // Drops the arguments from `line` in `done` records before the last three, which `retry` never selects.
  for (const olderRecord of forge.requests.slice(0, -3))
    if (olderRecord.status === 'done') olderRecord.line = olderRecord.command;
  for (const olderRecord of otherRecords)
    if (olderRecord.followUp?.id === requestRecord.id) delete olderRecord.followUp;
}

/**
 * Returns whether request `id` is finished. A failed or cancelled request is unfinished only if `workflowRunId` is its
 * own workflow run, as in a re-run.
 */
export function isRequestFinished(jobState: JobState, id: string, workflowRunId: string): boolean {
  const requestRecord = findRequest(jobState, id);
  if (!requestRecord) return jobState.forge.finished.includes(id);
  return (
    requestRecord.status === 'done' ||
    (['failed', 'cancelled'].includes(requestRecord.status) && requestRecord.run !== workflowRunId)
  );
}

/** Returns the latest unfinished request that no later one of the same command supersedes, else the latest request. */
export function findRequestToRetry(
  jobState: JobState,
  isRetryable: (requestRecord: RequestRecord) => boolean,
): RequestRecord | undefined {
  const retryableRecords = jobState.forge.requests.filter(isRetryable);
  const isLatestOfCommand = (requestRecord: RequestRecord): boolean =>
    retryableRecords.findLast(
      ({ command, number }) => command === requestRecord.command && number === requestRecord.number,
    ) === requestRecord;
  return (
    retryableRecords.findLast(
      (requestRecord) => requestRecord.status !== 'done' && isLatestOfCommand(requestRecord),
    ) ?? retryableRecords.at(-1)
  );
}
