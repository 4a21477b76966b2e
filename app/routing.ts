import { COMMAND_REGISTRY } from '../src/commands/registry.ts';
import { ForgeError } from '../src/core/errors.ts';
import { type GitHubApp, NotInstalledError } from '../src/github/app.ts';
import { GitHubError } from '../src/github/errors.ts';
import { WORKFLOW_FILE } from '../src/github/workflows.ts';
import { notifyAuthorizedSender, routeTrigger } from '../src/routing/route.ts';
import { createErrorLogger, type Log } from './log.ts';
import type { Queue, QueueJob } from './queue.ts';
import type { QueueHistory } from './queue-history.ts';
import { parseStoredTrigger, type RequestResult } from './queue-payload.ts';

export interface RoutingContext {
  github: GitHubApp;
  queue: Queue;
  history: QueueHistory;
  log: Log;
}

/** Makes one attempt to route `job`. Throws if the failure is retryable. */
export async function routeRequest(context: RoutingContext, job: QueueJob): Promise<RequestResult> {
  const { github, queue, history } = context;
  const { data } = job;
  if (data.cause === 'push' && (await queue.hasNewerPush(job)))
    return { result: 'replaced', detail: 'A newer push is queued.' };
  try {
    return await github.withRepository(data, (repository) =>
      routeTrigger(COMMAND_REGISTRY, repository, parseStoredTrigger(data), {
        file: WORKFLOW_FILE,
        isRunning: false,
        history: {
          listStartedCommands: () => history.listDispatchedCommands(data),
          claimSetupNotice: () => history.claimSetupNotice(data),
        },
      }),
    );
  } catch (error) {
    if (!isPermanentError(error)) throw error;
    return { result: error instanceof NotInstalledError ? 'ignored' : 'refused', detail: error.message };
  }
}

/** Comments on the threads of dead-lettered requests. A retryable failure is retried after `leaseMs`. */
export async function notifyDeadLetteredRequests(context: RoutingContext, leaseMs: number): Promise<void> {
  const { github, history, log } = context;
  for (const { id, data, detail } of await history.claimUnnotifiedFailures(leaseMs)) {
    const message = `${detail} The App has stopped retrying. Repeat the request, or have its operator retry the request.`;
    try {
      await github.withRepository(data, (repository) =>
        notifyAuthorizedSender(COMMAND_REGISTRY, repository, parseStoredTrigger(data), message),
      );
    } catch (error) {
      createErrorLogger(
        log,
        `Notifying ${data.repository}#${data.number} of a dead-lettered request failed`,
      )(error);
      if (!isPermanentError(error)) continue;
    }
    await history.markNotified(id);
  }
}

/**
 * Returns whether `error` is not retryable, such as invalid settings. Excludes `GitHubError`, because an outage can
 * cause any HTTP status.
 */
function isPermanentError(error: unknown): error is ForgeError {
  return error instanceof ForgeError && !(error instanceof GitHubError);
}
