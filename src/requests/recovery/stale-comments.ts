import type { Repository, Thread } from '../../core/thread.ts';
import { upsertComment } from '../../github/comments.ts';
import { parseMarker } from '../../github/markers.ts';
import { renderInterruptedMessage } from '../../reports/comment.ts';

/** Replaces Forge's progress comments with an interruption notice if `isStale(key)` returns true. */
export async function updateStaleComments(
  github: Repository,
  thread: Thread,
  isStale: (key: string) => boolean,
): Promise<void> {
  const markers = thread.comments.flatMap(
    ({ isAuthoredByForge, body }) => (isAuthoredByForge && parseMarker(body)) || [],
  );
  for (const { key, isWorking } of markers) {
    if (isWorking && isStale(key))
      await upsertComment(github, thread, { key, isWorking: false }, renderInterruptedMessage());
  }
}
