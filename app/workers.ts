import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import pRetry from 'p-retry';
import { GitHubError } from '../src/github/errors.ts';
import { createErrorLogger, describeError, type Log } from './log.ts';
import { HEARTBEAT_SECONDS, type Queue, type QueueJob } from './queue.ts';
import type { RequestResult } from './queue-payload.ts';

const MAX_ACTIVE_JOBS = 32;
/**
 * The polling interval for jobs that emit no `enqueued` event: retries after a backoff, and a crashed replica's jobs.
 */
const POLL_INTERVAL_MS = 1000;
/** The delay after a dequeue, as a multiple of its duration. Limits the database load of scanning the backlog. */
const DEQUEUE_DELAY_FACTOR = 9;

export interface WorkerOptions {
  queue: Queue;
  log: Log;
  maxAttempts: number;
  /** Processes `job`. A rejection schedules a retry, up to `maxAttempts` attempts. */
  handleJob(job: QueueJob): Promise<RequestResult>;
  onCompleted(job: QueueJob, result: RequestResult): void;
}

/**
 * Dequeues jobs and processes them concurrently. `boss.work` is not used: each of its workers polls
 * separately, and it cannot skip an installation that is rate-limited.
 */
export function startWorkers(options: WorkerOptions): { stop(): Promise<void> } {
  const { queue, log, maxAttempts, handleJob, onCompleted } = options;
  const activeJobs = new Map<QueueJob, Promise<void>>();
  const rateLimitResetMsByInstallation = new Map<string, number>();
  const runExclusively = pLimit(1);
  let isStopped = false;

  function scheduleDequeue(): void {
    if (isStopped || runExclusively.pendingCount > 0) return;
    void runExclusively(async () => {
      const startMs = performance.now();
      await startJobs().catch(createErrorLogger(log, 'Dequeuing requests failed'));
      await sleep(Math.min((performance.now() - startMs) * DEQUEUE_DELAY_FACTOR, POLL_INTERVAL_MS));
    });
  }

  async function startJobs(): Promise<void> {
    if (isStopped || activeJobs.size === MAX_ACTIVE_JOBS) return;
    for (const [installation, resetMs] of rateLimitResetMsByInstallation)
      if (resetMs <= Date.now()) rateLimitResetMsByInstallation.delete(installation);
    const rateLimitedInstallations = [...rateLimitResetMsByInstallation.keys()];
    const jobs = await queue.dequeueJobs(MAX_ACTIVE_JOBS - activeJobs.size, rateLimitedInstallations);
    for (const job of jobs) {
      const jobPromise = processJob(job)
        .catch(createErrorLogger(log, 'Recording a result failed; the request will be retried'))
        .finally(() => {
          activeJobs.delete(job);
          scheduleDequeue();
        });
      activeJobs.set(job, jobPromise);
    }
    // Dequeues again, because one installation's backlog may have filled the batch and excluded other installations.
    if (jobs.length > 0) scheduleDequeue();
  }

  async function processJob(job: QueueJob): Promise<void> {
    const { repository, request, installation } = job.data;
    let result: RequestResult;
    try {
      result = await handleJob(job);
    } catch (error) {
      const [cause, attempt] = [describeError(error), job.retryCount + 1];
      if (error instanceof GitHubError && error.retryAfterMs !== undefined)
        rateLimitResetMsByInstallation.set(String(installation), Date.now() + error.retryAfterMs);
      log.warn({ repository, request, attempt, cause }, 'An attempt failed');
      if (attempt < maxAttempts) return writeWithRetry(() => queue.scheduleRetry(job, cause));
      result = { result: 'parked', detail: cause };
    }
    await writeWithRetry(() => queue.completeJob(job, result));
    onCompleted(job, result);
  }

  const sendHeartbeat = (): unknown =>
    queue.sendHeartbeat([...activeJobs.keys()]).catch(createErrorLogger(log, 'Sending a heartbeat failed'));
  const timers = [
    setInterval(scheduleDequeue, POLL_INTERVAL_MS),
    setInterval(sendHeartbeat, (HEARTBEAT_SECONDS * 1000) / 4),
  ];
  queue.on('enqueued', scheduleDequeue);
  scheduleDequeue();

  return {
    async stop() {
      isStopped = true;
      await runExclusively(() => Promise.all(activeJobs.values()));
      for (const timer of timers) clearInterval(timer);
    },
  };
}

/** Retries `write`, so that a database restart does not cause a second dispatch. */
function writeWithRetry(write: () => Promise<void>): Promise<void> {
  return pRetry(write, { retries: 4 });
}
