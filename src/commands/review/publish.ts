import * as z from 'zod';
import type { HandlerResult } from '../../core/handler-result.ts';
import type { Repository } from '../../core/thread.ts';
import { hasStatus, ignoreNotFound } from '../../github/errors.ts';
import { readReviewActivity, resolveThreads } from '../../github/review-threads.ts';
import { submitReview } from '../../github/reviews.ts';
import type { CommandContext } from '../../handler/handler.ts';
import { shaSchema } from '../../state/pending-result.ts';
import { getCommitStatus, publishReviewStatus } from './commit-status.ts';
import { buildReview, markPosted, type ReviewComment, syncReviewState } from './review-comments.ts';
import { getReviewState, type ReviewState } from './review-state.ts';
import { renderSummary } from './views.ts';

const inlineCommentSchema = z.object({
  path: z.string(),
  line: z.int(),
  startLine: z.int().optional(),
  body: z.string(),
});

export const reviewPayloadSchema = z.object({
  head: shaSchema,
  /** The review comments to post. */
  remarks: z.array(z.object({ id: z.string(), inline: inlineCommentSchema.optional(), text: z.string() })),
  /** The reason why `head` was not reviewed; undefined if it was. */
  skipped: z.string().optional(),
});

/** Creates the payload that publishes `comments` for `head`. `skipReason` is set if `head` was not reviewed. */
export function createReviewPayload(
  head: string,
  comments: ReviewComment[],
  skipReason?: string,
): ReviewPayload {
  return { head, remarks: comments, ...(skipReason && { skipped: skipReason }) };
}

export type ReviewPayload = z.infer<typeof reviewPayloadSchema>;

/** Synchronizes GitHub with the review state: the commit status, review comments, resolved threads and summary. */
export async function publishReviewState(
  context: CommandContext,
  result: HandlerResult<ReviewPayload> & { plan: ReviewPayload },
  isRetry: boolean,
): Promise<HandlerResult<ReviewPayload>> {
  const { host, thread, config } = context;
  const { github } = host;
  if (!github || !thread) return result;
  const { head, remarks: comments, skipped: skipReason } = result.plan;
  const { failOn } = config.settings.review;
  const reviewState = getReviewState(context);
  if (isRetry) syncReviewState(reviewState, await readReviewActivity(github, thread.number), failOn);
  await publishReviewStatus(context, head, getCommitStatus(reviewState, failOn, skipReason));

  // Selects only findings that are still due and open, because a later review may have posted or closed them while this
  // result was pending.
  const findingIds = new Set(comments.map(({ id }) => id));
  const dueFindings = reviewState.findings.filter(
    ({ id, posting, status }) => findingIds.has(id) && posting === 'due' && status === 'open',
  );
  if (dueFindings.length > 0) {
    const unpostedComments = comments.filter(({ id }) => dueFindings.some((finding) => finding.id === id));
    await postReviewComments(github, { number: thread.number, commit: head }, unpostedComments);
    dueFindings.forEach(markPosted);
  }
  await resolveFindingThreads(github, reviewState);
  return { ...result, summary: renderSummary(reviewState, `${github.url}/pull/${thread.number}`) };
}

async function postReviewComments(
  github: Repository,
  target: { number: number; commit: string },
  comments: ReviewComment[],
): Promise<void> {
  try {
    await submitReview(github, { ...target, ...buildReview(comments) });
  } catch (error) {
    // On a 422 response, moves all `comments` to the review body, because the response does not identify the invalid
    // comment. GitHub's diff can differ from the local diff if the base has just advanced.
    if (!hasStatus(error, 422)) throw error;
    await submitReview(github, {
      ...target,
      ...buildReview(comments.map((comment) => ({ ...comment, inline: undefined }))),
    });
  }
}

async function resolveFindingThreads(github: Repository, { findings }: ReviewState): Promise<void> {
  const findingsToClose = findings.filter(
    ({ status, thread, closed }) => ['fixed', 'dismissed'].includes(status) && thread && !closed,
  );
  // Ignores a not-found error, because a thread may have been deleted since it was fetched.
  await resolveThreads(
    github,
    findingsToClose.flatMap(({ thread }) => (thread?.resolved === false ? thread.id : [])),
  ).catch(ignoreNotFound);
  for (const finding of findingsToClose) finding.closed = true;
}
