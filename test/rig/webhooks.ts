import { payloadFor } from './github/payloads.ts';

/** Returns a function that adds a comment and returns its payload, copied from a template for speed. */
export function createCommentPayloadFactory(github, thread, sender = 'maintainer') {
  const templateComment = github.addComment(thread, sender, 'A comment to copy.');
  const template = payloadFor(github, 'issue_comment', {
    action: 'created',
    sender,
    thread,
    comment: templateComment,
  });
  return (body, targetThread = thread) => {
    const { id, createdAt } = github.addComment(targetThread, sender, body);
    return {
      ...template,
      issue: { ...template.issue, number: targetThread.number },
      comment: { ...template.comment, id, body, created_at: createdAt },
    };
  };
}
