import type { Severity } from '../../core/finding.ts';
import type { FileDiff } from '../../git/diff.ts';
import { parseMarker, withResultMarker } from '../../github/markers.ts';
import type { ReviewActivity } from '../../github/review-threads.ts';
import type { InlineComment, NewReview } from '../../github/reviews.ts';
import { formatCodeBlock, formatCount, formatInlineCode, joinParagraphs } from '../../markdown/format.ts';
import { sanitizeLine, sanitizeMarkdown } from '../../markdown/sanitize.ts';
import { MAX_RESULT_LENGTH, truncateMarkdown } from '../../reports/comment.ts';
import { isBlockingFinding } from './commit-status.ts';
import { indexByPath, isInHunk } from './incremental-diff.ts';
import type { ReviewState, TrackedFinding } from './review-state.ts';

/**
 * A rendered finding. It is posted as `inline` if its lines are in the diff, otherwise as `text` in the review body.
 */
export interface ReviewComment {
  id: string;
  inline?: InlineComment | undefined;
  text: string;
}

export const getFindingKey = (id: string): string => `finding-${id}`;

/** Updates `reviewState` from GitHub: which findings are posted, and which threads users have resolved. */
export function syncReviewState(
  reviewState: ReviewState,
  { threads, reviews }: ReviewActivity,
  failOn: Severity | undefined,
): void {
  const postedIds = new Set(reviews.flatMap((key) => key.split('-')));
  const forgeThreads = new Map(
    threads.flatMap((thread) => {
      const [firstComment] = thread.comments;
      return firstComment?.isAuthoredByForge && firstComment.id === thread.root
        ? [[parseMarker(firstComment.body)?.key, thread] as const]
        : [];
    }),
  );
  for (const finding of reviewState.findings) {
    const thread = forgeThreads.get(getFindingKey(finding.id));
    if (thread || postedIds.has(finding.id)) markPosted(finding);
    finding.thread = thread && { id: thread.id, root: thread.root, resolved: thread.resolved };
    if (!thread || finding.closed || !['open', 'resolved'].includes(finding.status)) continue;
    // A blocking finding remains `open` if its thread is resolved, because an author without write access can resolve
    // threads.
    finding.status = thread.resolved && !isBlockingFinding(finding, failOn) ? 'resolved' : 'open';
  }
}

export function markPosted(finding: TrackedFinding): void {
  finding.posting = 'posted';
  finding.fix = undefined;
}

/** Renders the open, unposted findings, validating each inline position against `fullDiff`. */
export function buildDueComments({ findings }: ReviewState, fullDiff: FileDiff[]): ReviewComment[] {
  const diffsByPath = indexByPath(fullDiff);
  return findings
    .filter(({ status, posting }) => status === 'open' && posting === 'due')
    .map((finding) => {
      const { id, path, line, startLine, fix, marks: anchor } = finding;
      const canAnchorFrom = (firstLine: number): boolean =>
        anchor !== undefined && isInHunk(diffsByPath.get(path), firstLine, line);
      // A suggestion replaces the commented lines, so the comment must span the finding's full range.
      const coversFullRange = canAnchorFrom(startLine ?? line);
      const body = withResultMarker(
        getFindingKey(id),
        joinParagraphs(
          renderFindingHeading(finding),
          sanitizeMarkdown(finding.problem),
          fix && formatCodeBlock(fix, coversFullRange ? 'suggestion' : ''),
        ),
      );
      return {
        id,
        inline: canAnchorFrom(line)
          ? { path, line, startLine: coversFullRange ? startLine : undefined, body }
          : undefined,
        text: joinParagraphs(
          `${formatInlineCode(`${path}:${line}`)} ${renderFindingHeading(finding)}`,
          sanitizeMarkdown(finding.problem),
          fix && formatCodeBlock(fix),
        ),
      };
    });
}

/**
 * Builds the review for `comments`. Its `key` lists the finding ids, so that findings in the body are also detected as
 * posted.
 */
export function buildReview(comments: ReviewComment[]): Pick<NewReview, 'key' | 'body' | 'comments'> {
  const bodyTexts = comments.filter(({ inline }) => !inline).map(({ text }) => text);
  const body = joinParagraphs(
    `${formatCount(comments.length, 'new finding')}.${bodyTexts.length > 0 ? ' Not on a line of the diff:' : ''}`,
    ...bodyTexts,
  );
  return {
    key: ['review', ...comments.map(({ id }) => id)].join('-'),
    body: truncateMarkdown(body, MAX_RESULT_LENGTH, '*The summary lists the rest.*'),
    comments: comments.flatMap(({ inline }) => inline ?? []),
  };
}

function renderFindingHeading({ severity, title }: TrackedFinding): string {
  return `**${severity}: ${sanitizeLine(title)}**`;
}
