import { UsageError } from '../../core/errors.ts';
import type { PullRequest, Repository } from '../../core/thread.ts';
import { readReviewActivity } from '../../github/review-threads.ts';
import type { CommandContext, Handler } from '../../handler/handler.ts';
import { formatCount, formatInlineCode } from '../../markdown/format.ts';
import { getAutoReviewSkipReason } from './automatic.ts';
import {
  createReviewPayload,
  publishReviewState,
  type ReviewPayload,
  reviewPayloadSchema,
} from './publish.ts';
import { syncReviewState } from './review-comments.ts';
import { getOpenFindings, getReviewState, type TrackedFinding } from './review-state.ts';
import { renderSummary } from './views.ts';

export const prPauseHandler: Handler = {
  async execute(context) {
    const { github, pullRequest } = requirePullRequestOnRunner(context);
    const reviewState = Object.assign(getReviewState(context), { paused: true });
    return {
      status: 'done',
      body: 'Pushes to this pull request are not reviewed from now on.',
      ...(reviewState.range && {
        summary: renderSummary(reviewState, `${github.url}/pull/${pullRequest.number}`),
      }),
    };
  },
};

export const prResumeHandler: Handler = {
  async execute(context) {
    const { pullRequest } = requirePullRequestOnRunner(context);
    const reviewState = Object.assign(getReviewState(context), { paused: false });
    const skipReason = getAutoReviewSkipReason(
      pullRequest,
      reviewState.paused,
      context.config.settings.review,
    );
    if (skipReason)
      return {
        status: 'done',
        body: `Automatic review is no longer paused, but ${skipReason}.`,
        next: ['pr review'],
      };
    return {
      status: 'done',
      body: 'Pushes are reviewed again, beginning with what has changed meanwhile.',
      followUp: { line: 'pr review' },
    };
  },
};

export const prDismissHandler: Handler<ReviewPayload> = {
  async execute(context) {
    const { github, pullRequest } = requirePullRequestOnRunner(context);
    const reviewState = getReviewState(context);
    syncReviewState(
      reviewState,
      await readReviewActivity(github, pullRequest.number),
      context.config.settings.review.failOn,
    );
    const selectedFindings = selectFindingsToDismiss(context, getOpenFindings(reviewState));
    for (const finding of selectedFindings) finding.status = 'dismissed';
    const head = pullRequest.head.commit;
    return {
      status: 'done',
      body: `Dismissed ${formatCount(selectedFindings.length, 'finding')}.`,
      plan: createReviewPayload(
        head,
        [],
        reviewState.range?.head === head ? undefined : 'a maintainer cleared the status',
      ),
    };
  },

  payloadSchema: reviewPayloadSchema,
  publish: publishReviewState,
};

/** Selects the finding of the command's review thread; otherwise the ids in `text`; otherwise all `openFindings`. */
function selectFindingsToDismiss(
  { text, request }: Pick<CommandContext, 'request' | 'text'>,
  openFindings: TrackedFinding[],
): TrackedFinding[] {
  const findingIds: string[] = text.match(/[^\s,`]+/g) ?? [];
  if (request.replyTo !== undefined) {
    const threadFinding = openFindings.find(({ thread }) => thread?.root === request.replyTo);
    if (threadFinding) return [threadFinding];
    throw new UsageError(
      'This review thread has no open finding. To dismiss all findings, run `pr dismiss` in a top-level comment.',
    );
  }
  const unknownId = findingIds.find((id) => !openFindings.some((finding) => finding.id === id));
  if (unknownId) {
    throw new UsageError(
      `No open finding has the id ${formatInlineCode(unknownId.slice(0, 40))}. Use an id from the review summary, or omit the ids to dismiss all findings.`,
    );
  }
  return openFindings.filter(({ id }) => findingIds.length === 0 || findingIds.includes(id));
}

function requirePullRequestOnRunner({
  host,
  thread,
  command,
}: Pick<CommandContext, 'host' | 'command' | 'thread'>): {
  github: Repository;
  pullRequest: PullRequest;
} {
  if (host.github && thread?.kind === 'pr') return { github: host.github, pullRequest: thread };
  throw new UsageError(`\`${command.name}\` requires a pull request. Post it as a comment on one.`);
}
