import type { Repository, Thread } from '../core/thread.ts';
import { createOnce, IDEMPOTENT } from './client.ts';
import { ignoreNotFound } from './errors.ts';
import { findForgeComment, formatMarker, getForgeCommentKey, hasReply, type Marker } from './markers.ts';
import { readThread } from './threads.ts';

export const MAX_BODY_LENGTH = 65_536;

/**
 * Creates or updates Forge's comment with `commentMarker.key`, and returns its id. Also updates `thread.comments`, so
 * that later calls need not fetch the thread again.
 */
export async function upsertComment(
  github: Repository,
  thread: Thread,
  commentMarker: Marker,
  text: string,
): Promise<number> {
  const { api, owner, repo } = github;
  const body = `${formatMarker(commentMarker)}\n${text}`;
  const existingComment = findForgeComment(thread.comments, commentMarker.key);
  if (existingComment) {
    const updateResponse = await api.issues
      .updateComment({ owner, repo, comment_id: existingComment.id, body })
      .catch(ignoreNotFound);
    existingComment.body = body;
    if (updateResponse) return existingComment.id;
    thread.comments.splice(thread.comments.indexOf(existingComment), 1);
  }
  const id = await createOnce(
    async () => (await api.issues.createComment({ owner, repo, issue_number: thread.number, body })).data.id,
    async () => findForgeComment((await readThread(github, thread.number)).comments, commentMarker.key)?.id,
  );
  thread.comments.push({
    id,
    body,
    author: 'forge',
    isBot: true,
    isAuthoredByForge: true,
    createdAt: new Date().toISOString(),
  });
  return id;
}

/**
 * Posts at most one comment with `key`, even if the App and a route job handle the same event. If both post one
 * concurrently, the later writer deletes the duplicate.
 */
export async function replyOnce(
  github: Repository,
  threadNumber: number,
  key: string,
  text: string,
): Promise<void> {
  const thread = await readThread(github, threadNumber);
  if (hasReply(thread, key)) return;
  await upsertComment(github, thread, { key, isWorking: false }, text);
  // Ignores errors: the reply is posted, so a failed deletion must not fail the request, especially a `stop`.
  await deleteDuplicateComments(github, threadNumber, key).catch(() => undefined);
}

async function deleteDuplicateComments(github: Repository, threadNumber: number, key: string): Promise<void> {
  const { api, owner, repo } = github;
  const { comments } = await readThread(github, threadNumber);
  // Sorts by id: comments created in the same second have no stable order, and both writers must retain the same one.
  const commentIds = comments.flatMap((comment) => (getForgeCommentKey(comment) === key ? comment.id : []));
  for (const id of commentIds.sort((a, b) => a - b).slice(1))
    await api.issues.deleteComment({ owner, repo, comment_id: id }).catch(ignoreNotFound);
}

/** Adds the `eyes` reaction to `comment`, which acknowledges a command. */
export async function addEyesReaction(
  github: Repository,
  comment: { id: number; inReview: boolean },
): Promise<void> {
  const { api, owner, repo } = github;
  const createReaction = comment.inReview
    ? api.reactions.createForPullRequestReviewComment
    : api.reactions.createForIssueComment;
  await createReaction({ owner, repo, comment_id: comment.id, content: 'eyes', ...IDEMPOTENT }).catch(
    ignoreNotFound,
  );
}
