import { HttpError } from '../http.ts';
import { createConnection, toActorNode, toCommentNode } from './nodes.ts';
import { authorizeGrant } from './state.ts';

/** A review thread is stored as its root comment, which has `replies` and an optional `resolved` flag. */
export const listReviewThreads = ({ pull: pullRequest }) =>
  (pullRequest?.reviews ?? []).flatMap(({ comments }) => comments);

const listAllReviewThreads = (github) => [...github.threads.values()].flatMap(listReviewThreads);
const getNodeId = ({ id }) => `PRRT_${id}`;
const createComment = (github, author, body) => ({
  id: github.generateId(),
  author,
  body,
  createdAt: github.advanceClock(),
  reactions: [],
});

/** Adds a review by the user `by`, with one comment on `line` of `path` at the head commit. */
export function addReviewThread(github, thread, { by: author, path, line, body }) {
  const commit = github.getHeadSha(thread);
  const rootComment = { ...createComment(github, author, body), path, line, commit, replies: [] };
  thread.pull.reviews.push({
    id: github.generateId(),
    author: author,
    body: '',
    commit,
    comments: [rootComment],
  });
  return rootComment;
}

export function addReply(github, rootComment, author, body) {
  const reply = { ...createComment(github, author, body), path: rootComment.path, replyTo: rootComment.id };
  rootComment.replies.push(reply);
  return reply;
}

export function findReviewComment(github, id) {
  const matchingComment = listAllReviewThreads(github)
    .flatMap((rootComment) => [rootComment, ...rootComment.replies])
    .find((comment) => comment.id === Number(id));
  if (!matchingComment) throw new HttpError(404, 'Not Found');
  return matchingComment;
}

export function createReviewFields(github, thread) {
  const createCommentsResolver = (comments) => (args) =>
    createConnection(comments, args, (comment) => ({
      ...toCommentNode(comment),
      replyTo: comment.replyTo ? { fullDatabaseId: String(comment.replyTo) } : null,
      diffHunk() {
        const { commit, path, line } = findReviewComment(github, comment.replyTo ?? comment.id);
        return `@@ -0,0 +${line} @@\n+${github.readFile(commit, path)?.split('\n')[line - 1]}`;
      },
    }));
  const toReviewThreadNode = (rootComment) => ({
    id: getNodeId(rootComment),
    path: rootComment.path,
    line: rootComment.line,
    isResolved: rootComment.resolved ?? false,
    comments: createCommentsResolver([rootComment, ...rootComment.replies]),
  });
  // Includes an empty review for each reply, as GitHub does.
  const replies = listReviewThreads(thread)
    .flatMap((rootComment) => rootComment.replies)
    .map((reply) => ({ id: reply.id, author: reply.author, body: '', comments: [reply] }));
  const reviews = [...thread.pull.reviews, ...replies].sort((a, b) => a.id - b.id);
  return {
    reviews: (args) =>
      createConnection(reviews, args, ({ body, author, comments }) => ({
        body,
        author: toActorNode(author),
        comments: createCommentsResolver(comments),
      })),
    reviewThreads: (args) => createConnection(listReviewThreads(thread), args, toReviewThreadNode),
  };
}

export function createReviewMutations(github, grant) {
  return {
    resolveReviewThread({ input }) {
      for (const permission of ['pull-requests:write', 'contents:write']) authorizeGrant(grant, permission);
      const rootComment = listAllReviewThreads(github).find(
        (candidate) => getNodeId(candidate) === input.threadId,
      );
      if (!rootComment) throw new HttpError(404, 'Could not resolve to a node');
      rootComment.resolved = true;
      return { thread: { id: input.threadId } };
    },
  };
}
