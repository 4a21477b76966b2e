import type { Repository } from '../core/thread.ts';
import { createOnce } from './client.ts';
import { withResultMarker } from './markers.ts';
import { readReviewActivity } from './review-threads.ts';

export interface InlineComment {
  path: string;
  line: number;
  startLine?: number | undefined;
  body: string;
}

export interface NewReview {
  /** The key of the review's marker. */
  key: string;
  number: number;
  commit: string;
  body: string;
  comments: InlineComment[];
}

/** Submits a `COMMENT` review, which neither approves nor requests changes. */
export async function submitReview(github: Repository, { key, ...review }: NewReview): Promise<void> {
  const { api, owner, repo } = github;
  const findSubmittedReview = async (): Promise<true | undefined> =>
    (await readReviewActivity(github, review.number)).reviews.includes(key) || undefined;
  await createOnce(async () => {
    await api.pulls.createReview({
      owner,
      repo,
      pull_number: review.number,
      commit_id: review.commit,
      event: 'COMMENT',
      body: withResultMarker(key, review.body),
      comments: review.comments.map(({ path, line, startLine, body }) => ({
        path,
        line,
        side: 'RIGHT',
        body,
        ...(startLine && { start_line: startLine, start_side: 'RIGHT' }),
      })),
    });
    return true as const;
  }, findSubmittedReview);
}
