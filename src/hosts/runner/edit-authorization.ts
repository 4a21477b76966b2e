import { ForgeError } from '../../core/errors.ts';
import type { Request } from '../../core/request.ts';
import type { Repository, Thread } from '../../core/thread.ts';
import { fetchUserPermission } from '../../github/permissions.ts';
import { formatInlineCode } from '../../markdown/format.ts';
import { isDiscussionComment, isTrustedEdit } from '../../prompt-context/thread.ts';

/**
 * Throws if a user without write access edited `thread` after `at`, because `sender` authorized only the earlier text.
 */
export async function checkTextUnchanged(
  github: Repository,
  thread: Thread,
  { at, sender }: Request,
): Promise<void> {
  const isAfterRequest = (time: string): boolean => Date.parse(time) > Date.parse(at);
  const comments = thread.comments.filter(
    (comment) => isDiscussionComment(comment) && !isAfterRequest(comment.createdAt),
  );
  const edits = [...thread.edits, ...comments.flatMap(({ edit }) => edit ?? [])];
  const editors = new Set(
    edits.filter((edit) => isAfterRequest(edit.at) && !isTrustedEdit(edit, sender)).map(({ actor }) => actor),
  );
  for (const editor of editors) {
    if ((await fetchUserPermission(github, editor)) === 'write') continue;
    throw new ForgeError(
      `User ${formatInlineCode(editor)}, who has no write access, changed text in this thread after the request was triggered. Review the edit before you retry.`,
    );
  }
}
