import { EventEmitter } from 'node:events';
import type { Job } from 'pg-boss';
import { createBatchInserter } from './batch-insert.ts';
import type { Database, SqlExecutor } from './database.ts';
import { QueueHistory, RETENTION_SECONDS, type RequestUpdate } from './queue-history.ts';
import { importVersion1Jobs } from './queue-migration.ts';
import {
  isSupersededBy,
  type QueueEntry,
  type QueuePayload,
  type RequestResult,
  sanitizeDetail,
} from './queue-payload.ts';

export type QueueJob = Job<QueuePayload> & QueueEntry;

const QUEUE_NAME = 'requests';
/** The heartbeat timeout, after which another worker retries an active job. */
export const HEARTBEAT_SECONDS = 15;
/** The insert timeout; must be below GitHub's 10 s webhook timeout. */
export const INSERT_TIMEOUT_MS = 5000;
const INSERT_INTERVAL_MS = 10;
/** The concurrency limit of one installation, across all replicas. */
const MAX_ACTIVE_JOBS_PER_INSTALLATION = 8;

/**
 * The unfinished requests, in FIFO order for each Forge job. A request is added, retried and completed
 * in one transaction with its history row. Emits `enqueued` after each insert.
 */
export class Queue extends EventEmitter<{ enqueued: [] }> {
  readonly #database: Database;

  /** Resolves after the entry is committed. A duplicate of a request in the history is not enqueued. */
  readonly enqueueRequest = createBatchInserter(
    (queueEntries: QueueEntry[]) => this.#insertJobs((history) => history.addRequests(queueEntries)),
    { timeoutMs: INSERT_TIMEOUT_MS, intervalMs: INSERT_INTERVAL_MS },
  );

  private constructor(database: Database) {
    super();
    this.#database = database;
  }

  static async open(database: Database): Promise<Queue> {
    await database.boss.createQueue(QUEUE_NAME, {
      policy: 'key_strict_fifo',
      // A dedicated partition lacks the indexes of the other policies, so inserts are faster.
      partition: true,
      // A job that exhausts `retryLimit` blocks its key permanently, so workers dead-letter it earlier.
      retryLimit: 10_000,
      retryDelay: 1,
      retryBackoff: true,
      retryDelayMax: 900,
      heartbeatSeconds: HEARTBEAT_SECONDS,
      retentionSeconds: RETENTION_SECONDS,
    });
    await database.runTransaction(async (transaction) => {
      if (await new QueueHistory(transaction).createTables())
        await importVersion1Jobs(database.boss, QUEUE_NAME, transaction);
    });
    return new Queue(database);
  }

  async dequeueJobs(maxCount: number, excludedInstallations: string[]): Promise<QueueJob[]> {
    const { boss, runTransaction } = this.#database;
    // Disables nested-loop joins: with the statistics of an empty queue, the planner joins a backlog to itself in
    // quadratic time.
    const executeSql: SqlExecutor['executeSql'] = (sql, values) =>
      runTransaction(async (transaction) => {
        await transaction.executeSql('SET LOCAL enable_nestloop = off');
        return transaction.executeSql(sql, values);
      });
    const jobs = (await boss.fetch<QueuePayload>(QUEUE_NAME, {
      db: { executeSql },
      batchSize: maxCount,
      includeMetadata: true,
      groupConcurrency: MAX_ACTIVE_JOBS_PER_INSTALLATION,
      ignoreGroups: excludedInstallations,
    })) as QueueJob[];
    const updates = jobs.map((job) => toRequestUpdate(job, { stage: 'active' }));
    if (updates.length > 0) await new QueueHistory(this.#database).upsertRequests(updates);
    return jobs;
  }

  async sendHeartbeat(jobs: QueueJob[]): Promise<void> {
    if (jobs.length > 0) await this.#database.boss.touch(QUEUE_NAME, jobs);
  }

  /**
   * Schedules a retry of `job` with exponential backoff. Later jobs with the same `singletonKey` are blocked meanwhile.
   */
  scheduleRetry(job: QueueJob, detail: string): Promise<void> {
    const update = toRequestUpdate(job, { stage: 'retrying', detail: sanitizeDetail(detail) });
    return this.#endAttempt(update, (db) => this.#database.boss.fail(QUEUE_NAME, job, undefined, { db }));
  }

  /** Records the result and deletes `job`, whose payload contains the user's text. */
  completeJob(job: QueueJob, { result, detail, url }: RequestResult): Promise<void> {
    const update = toRequestUpdate(job, { stage: result, detail: sanitizeDetail(detail), url });
    return this.#endAttempt(update, (db) => this.#database.boss.deleteJob(QUEUE_NAME, job, { db }));
  }

  async hasNewerPush({ singletonKey, data }: QueueJob): Promise<boolean> {
    const queuedPushes = await this.#database.boss.findJobs<QueuePayload>(QUEUE_NAME, {
      key: singletonKey,
      queued: true,
      data: { cause: 'push', number: data.number },
    });
    return queuedPushes.some((push) => isSupersededBy(data, push.data));
  }

  /** Enqueues request `id` with an attempt count of 0. Returns false if it is not dead-lettered. */
  async requeueDeadLetteredRequest(id: string): Promise<boolean> {
    return (await this.#insertJobs((history) => history.reopenDeadLetteredRequest(id))) > 0;
  }

  /** Inserts a job for each entry that `updateHistory` returns, and returns their count. */
  async #insertJobs(updateHistory: (history: QueueHistory) => Promise<QueueEntry[]>): Promise<number> {
    const jobCount = await this.#database.runTransaction(async (db) => {
      const queueEntries = await updateHistory(new QueueHistory(db));
      const jobs = queueEntries.map((queueEntry) => ({
        ...queueEntry,
        group: { id: String(queueEntry.data.installation) },
      }));
      if (jobs.length > 0) await this.#database.boss.insert(QUEUE_NAME, jobs, { db });
      return jobs.length;
    });
    this.emit('enqueued');
    return jobCount;
  }

  #endAttempt(update: RequestUpdate, updateJob: (db: SqlExecutor) => Promise<{ affected: number }>) {
    return this.#database.runTransaction(async (db) => {
      // `affected` is 0 if the attempt's heartbeat expired, and the job belongs to a later attempt.
      const { affected } = await updateJob(db);
      if (affected > 0) await new QueueHistory(db).upsertRequests([update]);
    });
  }
}

function toRequestUpdate(
  job: QueueJob,
  fields: Pick<RequestUpdate, 'stage' | 'detail' | 'url'>,
): RequestUpdate {
  return { entry: job, attemptCount: job.retryCount + 1, ...fields };
}
