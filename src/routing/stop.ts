import { replyOnce } from '../github/comments.ts';
import { formatStopKey } from '../github/markers.ts';
import type { JobWorkflowRun } from '../github/workflow-runs.ts';
import { cancelWorkflowRun, listJobRuns } from '../github/workflow-runs.ts';
import { formatCount } from '../markdown/format.ts';
import type { ImmediateCommandContext } from './immediate-context.ts';

const MAX_CANCEL_ATTEMPTS = 3;

/** Cancels the workflow runs of the request's job that were triggered no later than the `stop` request. */
export async function stopJob({ github, request, workflowFile }: ImmediateCommandContext): Promise<void> {
  const cancelledIds = new Set<number>();
  const listActiveRuns = async (): Promise<JobWorkflowRun[]> =>
    (await listJobRuns(github, workflowFile, request.job)).filter(
      ({ id, state, at, request: requestId }) =>
        state === 'active' &&
        requestId !== request.id &&
        !cancelledIds.has(id) &&
        Date.parse(at) <= Date.parse(request.at),
    );

  let workflowRuns = await listActiveRuns();
  const replyText =
    workflowRuns.length > 0
      ? `Stopping ${formatCount(workflowRuns.length, 'run')}, and any follow-up. \`/forge retry\` resumes from the saved state.`
      : 'Nothing is running or waiting here.';
  // Posts the reply before cancelling, because a follow-up that starts later checks for the reply.
  await replyOnce(github, request.number, formatStopKey(request), replyText);
  for (let attempt = 0; attempt < MAX_CANCEL_ATTEMPTS && workflowRuns.length > 0; attempt++) {
    // Cancels the newest first, because a queued workflow run would otherwise start when the active one ends.
    for (const { id } of workflowRuns) await cancelWorkflowRun(github, id).then(() => cancelledIds.add(id));
    workflowRuns = await listActiveRuns();
  }
}
