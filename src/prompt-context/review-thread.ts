import type { Comment } from '../core/thread.ts';
import type { ContextItem } from '../engine/turn.ts';
import type { ReviewThread } from '../github/review-threads.ts';
import { removeHiddenText } from '../markdown/hidden-text.ts';

const MAX_HUNK_LINES = 15;

/** Builds prompt context from a review thread, omitting comments created or edited after `requestTime`. */
export function buildReviewThreadContext(
  { root, path, line, hunk, comments }: ReviewThread,
  requestTime: string,
): ContextItem[] {
  const isBeforeRequest = ({ createdAt, edit }: Comment): boolean =>
    Date.parse(edit?.at ?? createdAt) <= Date.parse(requestTime);
  const messages = comments
    .filter(isBeforeRequest)
    .map(
      ({ author, body }) => `${author}: ${removeHiddenText(body.replace(/^<!-- forge:\w+ \S+ -->\n/, ''))}`,
    );
  if (messages.length === 0) return [];
  const hunkExcerpt = hunk.split('\n').slice(-MAX_HUNK_LINES).join('\n');
  const location = line ? `${path}:${line}` : `${path} (the lines have changed since)`;
  return [
    {
      key: `review-thread:${root}`,
      title: 'A review thread',
      text: [location, hunkExcerpt, ...messages].join('\n\n'),
    },
  ];
}
