import { getInstructionPaths } from '../agents/registry.ts';
import { loadRequestConfig } from '../config/config.ts';
import type { Report } from '../core/handler-result.ts';
import { parseJobId } from '../core/job-id.ts';
import type { Request } from '../core/request.ts';
import type { Thread } from '../core/thread.ts';
import { readThread } from '../github/threads.ts';
import type { Host, ParsedRequest, RequestOrigin } from './host.ts';
import { openJob } from './open-job.ts';
import { buildReport, describeFailure } from './report.ts';

interface ChainCallbacks {
  /** Returns true if `parsedRequest` was delegated to another process, which ends the chain. */
  tryDelegate?(parsedRequest: ParsedRequest): Promise<boolean>;
  onReport(report: Report, request: Request): Promise<void>;
}

/** Processes `firstRequest`, then each follow-up that the host's scheduler returns, until one is cancelled. */
export async function processRequests(
  host: Host,
  firstRequest: ParsedRequest,
  { tryDelegate, onReport }: ChainCallbacks,
): Promise<void> {
  for (
    let currentRequest: ParsedRequest | undefined = firstRequest;
    currentRequest;
    currentRequest = host.scheduler.dequeue()
  ) {
    if (await tryDelegate?.(currentRequest)) return;
    const report = await processRequest(host, currentRequest);
    await onReport(report, currentRequest.request);
    if (report.status === 'cancelled') return;
  }
}

/** Reports `error`, which parsing `request.line` threw, in the request's reply. */
export async function reportInvalidRequest(host: Host, request: Request, error: unknown): Promise<Report> {
  const thread = await readRequestThread(host, request).catch(() => undefined);
  return reportEarlyFailure({ host, request, thread, reply: host.createReplyTarget(request, thread) }, error);
}

/** Processes `request` from start to finish on any `host`. Failures are returned as a report, not thrown. */
async function processRequest(host: Host, { request, invocation }: ParsedRequest): Promise<Report> {
  const pendingThread = readRequestThread(host, request);
  host.machine.warmUp();
  const [thread, job, config, executorModule] = await Promise.allSettled([
    pendingThread,
    openJob(host.stateStore, parseJobId(request.job)),
    host.openConfigSource(pendingThread).then((source) => loadRequestConfig(source, getInstructionPaths())),
    // Imports `execute-request.ts`, most of the bundle, concurrently with the GitHub requests above.
    import('./execute-request.ts'),
  ]);
  const originThread = thread.status === 'fulfilled' ? thread.value : undefined;
  const reply = host.createReplyTarget(request, originThread);
  const origin: RequestOrigin = { host, request, thread: originThread, reply };
  let report: Report;
  try {
    unwrapSettledResult(thread);
    report = await unwrapSettledResult(executorModule).executeRequest(
      {
        ...origin,
        job: unwrapSettledResult(job),
        config: unwrapSettledResult(config),
      },
      invocation,
    );
  } catch (error) {
    report = await reportEarlyFailure(origin, error);
  } finally {
    if (job.status === 'fulfilled') await job.value.close();
  }
  if (host.github && (report.status === 'failed' || report.status === 'cancelled')) {
    const settings = config.status === 'fulfilled' ? config.value.settings : undefined;
    const { finalizeReviewStatus } = await import('../commands/review/commit-status.ts');
    await finalizeReviewStatus(host.github, request, { settings, url: host.run.url }).catch(() => undefined);
  }
  return report;
}

async function readRequestThread({ github }: Host, { number }: Request): Promise<Thread | undefined> {
  return github && number !== undefined ? readThread(github, number) : undefined;
}

/** Reports a failure that precedes the command. The event may be a duplicate, whose result is not overwritten. */
async function reportEarlyFailure(origin: RequestOrigin, error: unknown): Promise<Report> {
  const { host, reply } = origin;
  const failure = buildReport(origin, describeFailure(host, '', error));
  return reply.initialState === 'finished' ? failure : reply.postResult(failure).catch(() => failure);
}

function unwrapSettledResult<T>(result: PromiseSettledResult<T>): T {
  if (result.status === 'rejected') throw result.reason;
  return result.value;
}
