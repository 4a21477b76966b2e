import type { Report } from '../core/handler-result.ts';
import type { Thread } from '../core/thread.ts';
import { upsertComment } from '../github/comments.ts';
import type { Marker } from '../github/markers.ts';
import { findForgeComment, parseMarker, SHARED_COMMENT_KEYS } from '../github/markers.ts';
import { upsertReply } from '../github/review-threads.ts';
import { joinParagraphs } from '../markdown/format.ts';
import { redactSecrets } from '../markdown/redact.ts';
import { toShortestCommandLine } from '../parser/aliases.ts';
import type { CommandRegistry } from '../parser/command-registry.ts';
import { MAX_RESULT_LENGTH, renderReport, truncateMarkdown } from '../reports/comment.ts';
import { findAttachment } from './attachment.ts';
import type { ReplyTarget, ThreadOrigin } from './reply-target.ts';

const SUMMARY_KEY = SHARED_COMMENT_KEYS.reviewSummary;

/** Separates a pull request's review summary from the latest request's report below it. */
const LATEST_REPORT_MARKER = '<!-- forge:latest -->';

const MAX_SUMMARY_LENGTH = 50_000;

/**
 * The minimum interval between progress updates. GitHub allows about 500 comment writes per hour, shared by all
 * workflow runs of a repository.
 */
const PROGRESS_INTERVAL_MS = 30_000;

/** Creates the target that replies in a comment, in a review thread, or for a push in the review summary. */
export function createThreadReply(registry: CommandRegistry, origin: ThreadOrigin): ReplyTarget {
  const { request, thread } = origin;
  const comments = thread ? [...thread.comments, ...thread.reviewComments] : [];
  const marker = parseMarker(findForgeComment(comments, request.id)?.body ?? '');
  // Automatic requests, and requests from a review thread, post only their result.
  const hasProgress = request.cause !== 'push' && request.cause !== 'intake' && request.replyTo === undefined;
  return {
    commandPrefix: '/forge',
    senderMention: `@${request.sender} `,
    progressIntervalMs: PROGRESS_INTERVAL_MS,
    initialState: marker && (marker.isWorking ? 'working' : 'finished'),
    async postProgress(markdown) {
      if (hasProgress) await postReply(origin, { key: request.id, isWorking: true }, markdown);
    },
    postResult(report, fullResultUrl) {
      const nextCommands = report.next.map((commandLine) =>
        toShortestCommandLine(registry, commandLine, thread?.kind),
      );
      return postResult(origin, { ...report, next: nextCommands }, fullResultUrl);
    },
    // Never embeds the text: results are committed to the state branch, from which its author could not delete it.
    embedPrivateText: () => undefined,
  };
}

/** Replaces the request's comment with `report`, and returns `report` with that comment's URL. */
async function postResult(origin: ThreadOrigin, report: Report, fullResultUrl?: string): Promise<Report> {
  const { cause, id } = origin.request;
  // Posts no failure for automatic triage, which the reporter did not request; the workflow run's log contains it.
  if (cause === 'intake' && report.status !== 'done') return report;
  const truncationNotice = `*Truncated to fit a comment.*${fullResultUrl ? ` [Read the full result](${fullResultUrl}).` : ''}`;
  const attachment = findAttachment(origin.thread, id);
  const renderBody = (maxLength: number): string => {
    const body = joinParagraphs(
      truncateMarkdown(report.body, maxLength - attachment.length, truncationNotice),
      attachment,
    );
    return renderReport({ ...report, body }, '/forge');
  };
  let commentUrl: string | undefined;
  if (cause === 'push' || report.summary) {
    const summary = truncateMarkdown(
      report.summary ?? getExistingSummary(origin.thread),
      MAX_SUMMARY_LENGTH,
      '*Truncated to fit.*',
    );
    const summaryBody = joinParagraphs(
      summary,
      LATEST_REPORT_MARKER,
      summary && '---',
      renderBody(MAX_RESULT_LENGTH - summary.length),
    );
    commentUrl = await postReply(origin, { key: SUMMARY_KEY, isWorking: false }, summaryBody);
  }
  if (cause !== 'push')
    commentUrl = await postReply(origin, { key: id, isWorking: false }, renderBody(MAX_RESULT_LENGTH));
  return { ...report, links: { ...report.links, comment: commentUrl } };
}

/** Returns the current review summary, which is retained when a request, such as a failed one, produces none. */
function getExistingSummary(thread: Thread | undefined): string {
  const body = (thread && findForgeComment(thread.comments, SUMMARY_KEY)?.body) ?? '';
  return body.slice(body.indexOf('\n') + 1, Math.max(0, body.indexOf(`\n${LATEST_REPORT_MARKER}`))).trim();
}

/** Creates or updates the comment with `marker` in the request's thread or review thread, and returns its URL. */
export async function postReply(
  { github, request, thread, secrets }: ThreadOrigin,
  marker: Marker,
  markdown: string,
): Promise<string | undefined> {
  if (!thread) return undefined;
  const { number } = thread;
  const text = redactSecrets(markdown, secrets);
  if (request.replyTo !== undefined && marker.key === request.id) {
    const id = await upsertReply(github, { number, root: request.replyTo, key: marker.key }, text);
    return `${github.url}/pull/${number}#discussion_r${id}`;
  }
  return `${github.url}/issues/${number}#issuecomment-${await upsertComment(github, thread, marker, text)}`;
}
