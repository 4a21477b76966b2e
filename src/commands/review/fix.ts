import { rejectForkPullRequest } from '../../checks/forks.ts';
import { type CodePayload, codePayloadSchema, publishCode } from '../../code-changes/code-payload.ts';
import { writeCode } from '../../code-changes/write-code.ts';
import type { ContextItem } from '../../engine/turn.ts';
import { readReviewActivity } from '../../github/review-threads.ts';
import type { CommandContext, Handler } from '../../handler/handler.ts';
import { formatNumberedItems, joinParagraphs } from '../../markdown/format.ts';
import { sanitizeMarkdown } from '../../markdown/sanitize.ts';
import { buildReviewThreadContext } from '../../prompt-context/review-thread.ts';
import { loadThreadContext } from '../../prompt-context/thread.ts';
import { fetchFailedCheckContext } from './failed-checks.ts';
import { syncReviewState } from './review-comments.ts';
import { describeFinding } from './review-context.ts';
import { getOpenFindings, getReviewState } from './review-state.ts';

type FixItem = Pick<ContextItem, 'title' | 'text'>;

export const prFixHandler: Handler<CodePayload> = {
  async execute(context) {
    rejectForkPullRequest(context);
    const fixItems = await collectFixItems(context);
    if (fixItems.length === 0 && !context.text && !context.continuing && !context.flags.retry) {
      const body =
        'There is nothing to fix: no finding is open, no thread is unresolved and no check has failed.';
      return { status: 'done', body, next: ['pr fix <what to change>'] };
    }
    // Joins `fixItems` into one context item, so that a resumed session replaces its previous list instead of merging
    // the lists.
    const text = joinParagraphs(
      ...formatNumberedItems(fixItems.map(({ title, text }) => `${title}\n\n${text}`)),
    );
    const { turnOutput, status, markdown, payload } = await writeCode(context, {
      contextItems: [
        ...(await loadThreadContext(context)),
        { key: 'to-fix', title: 'To fix', text: text || '(nothing)' },
      ],
      getCommitMessage: ({ outputs }) => outputs.get('summary.md') ?? '',
    });
    const body = joinParagraphs(sanitizeMarkdown(turnOutput.outputs.get('summary.md') ?? ''), markdown);
    return { status, body, files: turnOutput.files, ...(payload && { plan: payload }) };
  },

  payloadSchema: codePayloadSchema,

  async publish(context, result) {
    const { text, pushResult } = await publishCode(context, result.plan);
    const body = joinParagraphs(text, result.body);
    // A push with the workflow's token triggers no workflow run, so the review is requested as a follow-up.
    return { ...result, body, ...(pushResult.kind !== 'conflict' && { followUp: { line: 'pr review' } }) };
  },
};

/**
 * Collects open findings, users' unresolved threads and failed checks. In a review thread, returns only that thread.
 */
async function collectFixItems(context: CommandContext): Promise<FixItem[]> {
  const { host, thread, request, config } = context;
  const reviewState = getReviewState(context);
  const listFindingItems = (): FixItem[] =>
    getOpenFindings(reviewState).map((finding) => ({
      title: 'An open finding',
      text: describeFinding(finding),
    }));
  if (!host.github || thread?.kind !== 'pr') return listFindingItems();

  const reviewActivity = await readReviewActivity(host.github, thread.number);
  syncReviewState(reviewState, reviewActivity, config.settings.review.failOn);
  const threads = reviewActivity.threads
    .filter(({ root, resolved, comments }) =>
      request.replyTo === undefined
        ? !resolved && comments.some(({ isBot }) => !isBot)
        : root === request.replyTo,
    )
    .flatMap((reviewThread) => buildReviewThreadContext(reviewThread, request.at));
  if (request.replyTo !== undefined) return threads;
  return [
    ...listFindingItems(),
    ...threads,
    ...(await fetchFailedCheckContext(host.github, thread.head.commit)),
  ];
}
