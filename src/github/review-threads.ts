import type { Comment, Repository } from '../core/thread.ts';
import { createOnce, IDEMPOTENT } from './client.ts';
import { findForgeComment, parseMarker, withResultMarker } from './markers.ts';
import { type Actor, COMMENT_FIELDS, type CommentNode, getActorLogin, toComments } from './nodes.ts';

/** A comment thread on a line range of a pull request's diff. */
export interface ReviewThread {
  /** The GraphQL node id. */
  id: string;
  path: string;
  /** The last line of the range; undefined if the thread is outdated. */
  line: number | undefined;
  resolved: boolean;
  /** The id of the first comment, which replies reference. */
  root: number;
  /** The diff hunk of the first comment. */
  hunk: string;
  /** The first comment, followed by up to 50 of the newest. */
  comments: Comment[];
}

export interface ReviewActivity {
  threads: ReviewThread[];
  /** The marker keys of the reviews that Forge has submitted. */
  reviews: string[];
}

const REVIEW_THREADS_QUERY = `query ReviewThreads($owner: String!, $repo: String!, $number: Int!, $after: String) {
  viewer { login }
  repository(owner: $owner, name: $repo) {
    issueOrPullRequest(number: $number) {
      ... on PullRequest {
        reviews(last: 100) { nodes { body author { __typename login } } }
        reviewThreads(first: 100, after: $after) {
          pageInfo { hasNextPage endCursor }
          nodes {
            id path line isResolved
            root: comments(first: 1) { nodes { ...Remark diffHunk } }
            comments(last: 50) { nodes { ...Remark } }
          }
        }
      }
    }
  }
}
fragment Remark on PullRequestReviewComment { ${COMMENT_FIELDS} }`;

interface ThreadNode {
  id: string;
  path: string;
  line: number | null;
  isResolved: boolean;
  root: { nodes: [CommentNode & { diffHunk: string }] };
  comments: { nodes: CommentNode[] };
}

interface ReviewThreadsResponse {
  viewer: { login: string };
  repository: {
    issueOrPullRequest: {
      reviews: { nodes: { body: string; author: Actor }[] };
      reviewThreads: { pageInfo: { hasNextPage: boolean; endCursor: string }; nodes: ThreadNode[] };
    };
  };
}

/** Fetches the review threads and Forge's review keys of pull request `number`, with one request per 100 threads. */
export async function readReviewActivity(
  { api, owner, repo }: Repository,
  number: number,
): Promise<ReviewActivity> {
  const threads: ReviewThread[] = [];
  for (let after: string | undefined; ; ) {
    const { viewer, repository } = await api.graphql<ReviewThreadsResponse>(REVIEW_THREADS_QUERY, {
      owner,
      repo,
      number,
      after,
    });
    const { reviews, reviewThreads } = repository.issueOrPullRequest;
    threads.push(...reviewThreads.nodes.map((node) => toReviewThread(node, viewer.login)));
    after = reviewThreads.pageInfo.endCursor;
    if (reviewThreads.pageInfo.hasNextPage) continue;
    const forgeReviews = reviews.nodes.filter(({ author }) => getActorLogin(author) === viewer.login);
    return { threads, reviews: forgeReviews.flatMap(({ body }) => parseMarker(body)?.key ?? []) };
  }
}

/** Resolves the review threads `threadIds` in one idempotent request. */
export async function resolveThreads({ api }: Repository, threadIds: string[]): Promise<void> {
  if (threadIds.length === 0) return;
  const variableDefinitions = threadIds.map((_, index) => `$id${index}: ID!`);
  const mutationFields = threadIds.map(
    (_, index) => `thread${index}: resolveReviewThread(input: { threadId: $id${index} }) { thread { id } }`,
  );
  await api.graphql(
    `mutation ResolveThreads(${variableDefinitions.join(', ')}) { ${mutationFields.join(' ')} }`,
    {
      ...Object.fromEntries(threadIds.map((id, index) => [`id${index}`, id])),
      ...IDEMPOTENT,
    },
  );
}

/** Creates or updates Forge's reply with `key` in the thread of comment `root`, and returns the reply's id. */
export async function upsertReply(
  github: Repository,
  { number, root, key }: { number: number; root: number; key: string },
  text: string,
): Promise<number> {
  const { api, owner, repo } = github;
  const body = withResultMarker(key, text);
  const findReplyId = async (): Promise<number | undefined> => {
    const { threads } = await readReviewActivity(github, number);
    return findForgeComment(
      threads.flatMap(({ comments }) => comments),
      key,
    )?.id;
  };
  const existingReplyId = await findReplyId();
  if (existingReplyId)
    return (await api.pulls.updateReviewComment({ owner, repo, comment_id: existingReplyId, body })).data.id;
  const replyParameters = { owner, repo, pull_number: number, comment_id: root, body };
  return createOnce(
    async () => (await api.pulls.createReplyForReviewComment(replyParameters)).data.id,
    findReplyId,
  );
}

function toReviewThread(
  { id, path, line, isResolved, root, comments }: ThreadNode,
  viewerLogin: string,
): ReviewThread {
  const [rootComment] = root.nodes;
  const replies = comments.nodes.filter(
    ({ fullDatabaseId }) => fullDatabaseId !== rootComment.fullDatabaseId,
  );
  return {
    id,
    path,
    line: line ?? undefined,
    resolved: isResolved,
    root: Number(rootComment.fullDatabaseId),
    hunk: rootComment.diffHunk,
    comments: toComments([rootComment, ...replies], viewerLogin),
  };
}
