import type { JobWithMetadata, PgBoss } from 'pg-boss';
import type { SqlExecutor } from './database.ts';
import { QueueHistory, type RequestStage, type RequestUpdate } from './queue-history.ts';
import type { QueueEntry, QueuePayload, RequestResult } from './queue-payload.ts';

/** Version 1 stored a request's result as its job's output. `tellAfter` corresponds to `notifyAfter`. */
type Version1Output = Partial<RequestResult> & { tellAfter?: string };

const PAGE_SIZE = 1000;
const STAGE_BY_JOB_STATE: Record<string, RequestStage> = {
  created: 'queued',
  retry: 'retrying',
  active: 'active',
};

/** Copies every job of a version 1 queue to the history tables, and deletes the completed jobs. */
export async function importVersion1Jobs(boss: PgBoss, queueName: string, db: SqlExecutor): Promise<void> {
  const history = new QueueHistory(db);
  const completedIds: string[] = [];
  for (let cursorId: string | undefined; ; ) {
    const jobs = await boss.findJobs<QueuePayload>(queueName, { db, after: cursorId, limit: PAGE_SIZE });
    if (jobs.length === 0) break;
    await history.addRequests(jobs as QueueEntry[]);
    await history.upsertRequests(jobs.map(toRequestUpdate));
    completedIds.push(...jobs.filter(({ state }) => state === 'completed').map(({ id }) => id));
    cursorId = jobs.at(-1)?.id;
  }
  // Deletes `completedIds` after the loop, because `cursorId` must be the id of an existing job.
  if (completedIds.length > 0) await boss.deleteJob(queueName, completedIds, { db });
}

function toRequestUpdate(job: JobWithMetadata<QueuePayload>): RequestUpdate {
  const { result, detail, url, tellAfter }: Version1Output = job.output ?? {};
  return {
    entry: job as QueueEntry,
    stage: STAGE_BY_JOB_STATE[job.state] ?? result ?? 'parked',
    attemptCount: job.retryCount + (job.startedOn ? 1 : 0),
    detail,
    url,
    receivedAt: job.createdOn,
    updatedAt: job.completedOn ?? undefined,
    notifyAfter: tellAfter,
  };
}
