import type { Settings } from '../../config/settings.ts';
import { LimitReachedError } from '../../core/errors.ts';
import { isSeverityAtLeast, type Severity } from '../../core/finding.ts';
import type { Request } from '../../core/request.ts';
import type { Repository } from '../../core/thread.ts';
import { type CommitStatus, hasFinalStatus, setCommitStatus } from '../../github/statuses.ts';
import type { CommandContext } from '../../handler/handler.ts';
import { formatCount } from '../../markdown/format.ts';
import { getOpenFindings, type ReviewState, type TrackedFinding } from './review-state.ts';

export type ReviewCommitStatus = Pick<CommitStatus, 'state' | 'description'>;

const STATUS_CONTEXT = 'forge/review';

export const REVIEWING_STATUS: ReviewCommitStatus = { state: 'pending', description: 'Reviewing…' };

export function isBlockingFinding({ severity }: TrackedFinding, failOn: Severity | undefined): boolean {
  return failOn !== undefined && isSeverityAtLeast(severity, failOn);
}

/**
 * Computes the commit status from all open findings, including those of earlier heads. `skipReason` is set if the
 * current head was not reviewed.
 */
export function getCommitStatus(
  reviewState: ReviewState,
  failOn: Severity | undefined,
  skipReason?: string,
): ReviewCommitStatus {
  const openFindings = getOpenFindings(reviewState);
  const blockingFindings = openFindings.filter((finding) => isBlockingFinding(finding, failOn));
  if (blockingFindings.length > 0) {
    const description = `${formatCount(blockingFindings.length, 'open finding')} at ${failOn} or worse. Fix, or type /forge dismiss.`;
    return { state: 'failure', description };
  }
  const deferredFileCount = reviewState.leftOut.filter(({ why }) => why === 'past the limit').length;
  const findingsText =
    openFindings.length > 0 ? formatCount(openFindings.length, 'open finding') : 'No open findings';
  const deferredText =
    deferredFileCount > 0 ? `; ${formatCount(deferredFileCount, 'file')} not reviewed` : '';
  return {
    state: 'success',
    description: skipReason ? `Not reviewed: ${skipReason}.` : `${findingsText}${deferredText}.`,
  };
}

/**
 * Returns the status of a superseded head: `pending` if `failOn` is set, because the author could push the unreviewed
 * head again.
 */
export function getSupersededStatus(failOn: Severity | undefined): ReviewCommitStatus {
  return { state: failOn ? 'pending' : 'success', description: 'Not reviewed: a later push superseded it.' };
}

/**
 * Returns the status of a failed review: `error` if `failOn` is set or `settings` is undefined, so that the failure
 * cannot permit a merge.
 */
export function getFailureStatus(settings: Settings | undefined, error?: unknown): ReviewCommitStatus {
  return {
    state: !settings || settings.review.failOn ? 'error' : 'success',
    description: `Not reviewed: ${error instanceof LimitReachedError ? 'a limit was reached' : 'the run failed'}.`,
  };
}

export async function publishReviewStatus(
  context: Pick<CommandContext, 'host' | 'shouldPublish'>,
  head: string,
  status: ReviewCommitStatus,
): Promise<void> {
  const { github, run: workflowRun } = context.host;
  if (github && context.shouldPublish)
    await setCommitStatus(github, head, { context: STATUS_CONTEXT, ...status, url: workflowRun.url });
}

/** Sets the failure status for a push whose request failed outside the review, unless `head` has a final status. */
export async function finalizeReviewStatus(
  github: Repository,
  { cause, head }: Request,
  { settings, url }: { settings: Settings | undefined; url: string | undefined },
): Promise<void> {
  if (cause === 'push' && head && !(await hasFinalStatus(github, head, STATUS_CONTEXT)))
    await setCommitStatus(github, head, { context: STATUS_CONTEXT, ...getFailureStatus(settings), url });
}
