import { getErrorMessage } from '../../core/errors.ts';
import { formatJobId, parseJobId } from '../../core/job-id.ts';
import { parseJobMarker } from '../../github/markers.ts';
import { dispatchWorkflow } from '../../github/workflows.ts';
import { readJobState } from '../../state/state-store.ts';
import { recoverJob } from './recover-job.ts';
import type { RecoveryContext } from './recovery-context.ts';
import { isRequestStopped } from './stop-requests.ts';

/** Implements `Host.admitRequest` for a workflow run, and recovers from the job's earlier workflow runs. */
export async function admitWorkflowRequest(context: RecoveryContext): Promise<string | undefined> {
  const { host, request, job } = context;
  const jobName = await resolveJobName(context);
  if (jobName !== job.name) {
    await dispatchWorkflow(context.github, context.workflow, { ...request, job: jobName });
    return `This workflow run does not hold the lock of ${jobName}, so the request was enqueued for that job.`;
  }
  // Ignores an earlier `stop` if `isRerun`, because a re-run is a new user action.
  if (!host.run.isRerun && (await isRequestStopped(context)))
    return 'The job was stopped after this request was triggered.';
  await recoverJob(context).catch((error: unknown) =>
    host.log(`Recovery of earlier workflow runs failed: ${getErrorMessage(error)}`),
  );
  return undefined;
}

/**
 * Returns the name of the job of `thread`. A pull request that Forge opened belongs to its issue's job. The job marker
 * in `thread.body` is untrusted, so it is accepted only if that job's `state.branch` is the head branch.
 */
async function resolveJobName({ host, thread, job }: RecoveryContext): Promise<string> {
  const claimedJobName = parseJobMarker(thread.body);
  if (claimedJobName && thread.kind === 'pr' && !thread.isFork) {
    const state =
      claimedJobName === job.name
        ? job.state
        : await readJobState(host.stateStore, parseJobId(claimedJobName));
    if (state.branch === thread.head.branch) return claimedJobName;
  }
  return formatJobId({ kind: 'thread', number: thread.number });
}
