import type { Thread } from '../../core/thread.ts';
import { formatUnroutedKey, getLastStopTimeMs, hasReply } from '../../github/markers.ts';
import { fetchUserPermission } from '../../github/permissions.ts';
import { isEnterpriseServer } from '../../github/server.ts';
import { listJobRuns } from '../../github/workflow-runs.ts';
import { dispatchWorkflow } from '../../github/workflows.ts';
import type { CommandDefinition } from '../../parser/command-definition.ts';
import { findMatchingCommands } from '../../parser/command-registry.ts';
import { formatCommandLine, parseCommandLine } from '../../parser/parse.ts';
import { postReply } from '../../replies/thread-reply.ts';
import { recordRequest } from '../../state/requests.ts';
import { resolveJobCommand } from '../context.ts';
import type { RequestContext } from '../host.ts';
import { fetchThread } from '../threads.ts';
import { type AcknowledgedRequest, listAcknowledgedRequests } from './acknowledged-requests.ts';
import { findCancelledReview, needsAutomaticReview } from './cancelled-review.ts';
import type { RecoveryContext } from './recovery-context.ts';
import { fetchLastStopTimeMs } from './stop-requests.ts';

/** Bounds the API calls that unauthorized users can cause by adding the `eyes` reaction to their own comments. */
const MAX_CHECKED_REQUESTS = 20;

/** Finds acknowledged requests that never ran, and reports each, or enqueues it again if GitHub drops queued runs. */
export async function recoverMissedRequests(context: RecoveryContext): Promise<void> {
  const { host, github, job, thread, config, workflow } = context;
  // On GitHub Enterprise Server a new workflow run cancels the job's single queued one.
  const dropsWaitingRuns = isEnterpriseServer(github.url);
  const { requests, finished: finishedIds } = job.state.forge;
  const knownRequestIds = [context.request.id, ...requests.map(({ id }) => id), ...finishedIds];
  const missedRequests = listAcknowledgedRequests(
    host.registry,
    thread,
    job.name,
    job.state,
    config.settings.labels,
  )
    .filter(
      ({ matchesId, request }) =>
        !knownRequestIds.some(matchesId) &&
        !hasReply(thread, formatUnroutedKey(request.id)) &&
        Date.parse(request.at) > getLastStopTimeMs(thread),
    )
    .slice(-MAX_CHECKED_REQUESTS);
  const needsReview =
    dropsWaitingRuns && !isManualReview(context) && needsAutomaticReview(context, knownRequestIds);
  if (missedRequests.length === 0 && !needsReview) return;

  const [workflowRuns, stopTimeMs] = await Promise.all([
    listJobRuns(github, workflow.file, job.name),
    fetchLastStopTimeMs(context),
  ]);
  // Enqueues only if no other workflow run is active: a new run would cancel a queued one, which also runs this
  // recovery.
  let isQueueSlotFree = !workflowRuns.some(
    ({ id, state }) => state === 'active' && String(id) !== host.run.id,
  );
  for (const missedRequest of missedRequests) {
    const { request } = missedRequest;
    const matchingRuns = workflowRuns.filter((workflowRun) => missedRequest.matchesId(workflowRun.request));
    if (matchingRuns.some(({ state }) => state === 'active') || Date.parse(request.at) <= stopTimeMs)
      continue;
    // Any user can add the `eyes` reaction, so the sender's permission must be checked.
    const permission =
      request.cause === 'follow-up' ? 'write' : await fetchUserPermission(github, request.sender);
    if (permission === 'none' || (permission === 'triage' && request.cause !== 'label')) continue;

    const isDropped = matchingRuns.length > 0 && matchingRuns.every(({ state }) => state === 'cancelled');
    if (!(dropsWaitingRuns && isDropped && missedRequest.isUnmodified))
      await reportMissedRequest(context, missedRequest);
    else if (isQueueSlotFree) {
      await dispatchWorkflow(github, workflow, { ...request, id: matchingRuns[0]?.request ?? request.id });
      isQueueSlotFree = false;
    }
  }
  const reviewRequest = needsReview && isQueueSlotFree && findCancelledReview(context, workflowRuns);
  if (reviewRequest && Date.parse(reviewRequest.at) > stopTimeMs)
    await dispatchWorkflow(github, workflow, reviewRequest);
}

/**
 * Whether `request` is a user-triggered `pr review`, which covers the newest head. An automatic review covers only the
 * pushed commit.
 */
function isManualReview(context: RecoveryContext): boolean {
  const { host, request, invocation, thread } = context;
  const commands = findMatchingCommands(host.registry, invocation.name);
  return (
    request.cause !== 'push' && thread.kind === 'pr' && commands.some(({ name }) => name === 'pr review')
  );
}

/** Records `request` as `missed` and posts a comment keyed by its id, which the request overwrites if it runs later. */
async function reportMissedRequest(
  context: RecoveryContext,
  { request, isUnmodified }: AcknowledgedRequest,
): Promise<void> {
  const thread = await fetchThread(context, request.number);
  const parsedCommand = thread && parseJobCommand(context, request.line, thread);
  if (!parsedCommand) return;
  const { id, number, sender, at } = request;
  const command = parsedCommand.command.name;
  recordRequest(context.job.state, {
    id,
    command,
    line: isUnmodified ? parsedCommand.line : command,
    number,
    sender,
    at,
    run: '',
    status: 'missed',
  });
  if (hasReply(thread, id)) return;
  const text = `**\`${command}\` was acknowledged, but never ran.** Its workflow run was cancelled or lost before it started. Post the command again, or run \`/forge retry\`.`;
  await postReply(
    { github: context.github, request, thread, secrets: context.host.machine.secrets },
    { key: id, isWorking: false },
    text,
  );
}

/** Returns undefined if `commandLine` is invalid, or if the router handles its command. */
function parseJobCommand(
  context: RequestContext,
  commandLine: string,
  thread: Thread,
): { command: CommandDefinition; line: string } | undefined {
  try {
    const invocation = parseCommandLine(context.host.registry, commandLine);
    const command = resolveJobCommand(context, invocation, thread);
    if (command.access === 'none' && command.on === 'repository') return undefined;
    return { command, line: formatCommandLine({ ...invocation, name: command.name }) };
  } catch {
    return undefined;
  }
}
