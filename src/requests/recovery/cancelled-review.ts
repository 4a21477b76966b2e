import { getAutoReviewSkipReason } from '../../commands/review/automatic.ts';
import { getReviewState } from '../../commands/review/review-state.ts';
import type { Request } from '../../core/request.ts';
import { isPushRequestId } from '../../core/request-ids.ts';
import type { JobWorkflowRun } from '../../github/workflow-runs.ts';
import type { RecoveryContext } from './recovery-context.ts';

/** Whether the thread's head commit needs an automatic review that none of `knownRequestIds` covers. */
export function needsAutomaticReview(context: RecoveryContext, knownRequestIds: string[]): boolean {
  const { thread, config } = context;
  if (
    thread.kind !== 'pr' ||
    knownRequestIds.some((id) => isPushRequestId(id, thread.number, thread.head.commit))
  )
    return false;
  const { paused, range } = getReviewState(context);
  return (
    range?.head !== thread.head.commit && !getAutoReviewSkipReason(thread, paused, config.settings.review)
  );
}

/**
 * Returns the review request for the head commit if all of its `workflowRuns` were cancelled. A push is not
 * acknowledged, so a workflow run is the only evidence that the router authorized it.
 */
export function findCancelledReview(
  { thread, job }: RecoveryContext,
  workflowRuns: JobWorkflowRun[],
): Request | undefined {
  if (thread.kind !== 'pr') return undefined;
  const { number, author, head } = thread;
  const reviewRuns = workflowRuns.filter(({ request }) => isPushRequestId(request, number, head.commit));
  const [newestRun] = reviewRuns;
  if (!newestRun || reviewRuns.some(({ state }) => state !== 'cancelled')) return undefined;
  const { request: id, at } = newestRun;
  return {
    id,
    cause: 'push',
    job: job.name,
    number,
    line: 'pr review',
    sender: author,
    at,
    head: head.commit,
  };
}
