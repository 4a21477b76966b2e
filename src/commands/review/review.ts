import type { HandlerResult } from '../../core/handler-result.ts';
import { toShortSha } from '../../git/history.ts';
import { hasStatus } from '../../github/errors.ts';
import { readReviewActivity } from '../../github/review-threads.ts';
import type { Handler, HandlerContext } from '../../handler/handler.ts';
import { getAutoReviewSkipReason } from './automatic.ts';
import { getFailureStatus, getSupersededStatus, publishReviewStatus } from './commit-status.ts';
import {
  createReviewPayload,
  publishReviewState,
  type ReviewPayload,
  reviewPayloadSchema,
} from './publish.ts';
import { buildDueComments, syncReviewState } from './review-comments.ts';
import { getOpenFindings, getReviewState } from './review-state.ts';
import { runReviewTurn } from './review-turn.ts';
import { resolveReviewScope } from './scope.ts';
import { renderTerminalSummary } from './views.ts';

export const prReviewHandler: Handler<ReviewPayload> = {
  async execute(context) {
    const { request, thread, config } = context;
    if (thread?.kind !== 'pr') return executeReview(context);
    const { commit } = thread.head;
    if (request.cause === 'push') {
      if (request.head && request.head !== commit) {
        await publishReviewStatus(
          context,
          request.head,
          getSupersededStatus(config.settings.review.failOn),
        ).catch(
          // Ignores a 422 response, which occurs if a force-push removed `request.head`.
          (error: unknown) => hasStatus(error, 422) || Promise.reject(error),
        );
        return { status: 'skipped', body: 'A later push has superseded this one.' };
      }
      const skipReason = getAutoReviewSkipReason(
        thread,
        getReviewState(context).paused,
        config.settings.review,
      );
      if (skipReason)
        return {
          status: 'skipped',
          body: `Not reviewed: ${skipReason}.`,
          plan: createReviewPayload(commit, [], skipReason),
        };
    }
    try {
      return await executeReview(context);
    } catch (error) {
      // A failed review publishes no result, so the head's commit status is set here.
      const isUnreviewed = request.cause === 'push' || getReviewState(context).range?.head !== commit;
      if (context.host.policy.shouldPublishFailures && isUnreviewed)
        await publishReviewStatus(context, commit, getFailureStatus(config.settings, error)).catch(
          () => undefined,
        );
      throw error;
    }
  },

  payloadSchema: reviewPayloadSchema,
  publish: publishReviewState,
};

async function executeReview(context: HandlerContext): Promise<HandlerResult<ReviewPayload>> {
  const { host, thread, config } = context;
  // Modifies a copy of the review state, so that a failed review leaves the stored state unchanged.
  const reviewState = structuredClone(getReviewState(context));
  const [scope, reviewActivity] = await Promise.all([
    resolveReviewScope(context, reviewState),
    host.github && thread && context.shouldPublish
      ? readReviewActivity(host.github, thread.number)
      : undefined,
  ]);
  const { base, head, diff, selectedFiles, omittedFiles } = scope;
  const syncWithGitHub = (): void =>
    reviewActivity && syncReviewState(reviewState, reviewActivity, config.settings.review.failOn);

  syncWithGitHub();
  const noChangesText = reviewState.range
    ? `Nothing to review has changed since \`${toShortSha(reviewState.range.head)}\`. \`review --full\` reviews everything again.`
    : 'There is nothing to review.';
  const { text, files = {} } =
    selectedFiles.length > 0 || scope.isForced
      ? await runReviewTurn(context, reviewState, scope)
      : { text: noChangesText };
  // Synchronizes again, because the new findings may already be posted if the job state was lost.
  syncWithGitHub();
  Object.assign(getReviewState(context), reviewState, { range: { base, head }, leftOut: omittedFiles });

  return {
    status: 'done',
    body: text,
    details: renderTerminalSummary(getReviewState(context)),
    files,
    next:
      context.shouldPublish &&
      getOpenFindings(reviewState).length > 0 &&
      thread?.kind === 'pr' &&
      !thread.isFork
        ? ['pr fix']
        : [],
    ...(reviewActivity && { plan: createReviewPayload(head, buildDueComments(reviewState, diff.fullDiff)) }),
  };
}
