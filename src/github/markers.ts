import { formatJobId, isThreadJobName } from '../core/job-id.ts';
import type { Comment, Thread } from '../core/thread.ts';

/**
 * An HTML comment at the start of text that Forge publishes. Any user can paste a marker, so it is trusted only at that
 * position and only in text authored by Forge's account.
 */
export interface Marker {
  /** A request id, or one of `SHARED_COMMENT_KEYS`. */
  key: string;
  isWorking: boolean;
}

/** The keys of the comments that many requests share. */
export const SHARED_COMMENT_KEYS = {
  reviewSummary: 'review-summary',
  notYetActive: 'not-yet-active',
  setUp: 'set-up',
};

export function formatMarker({ key, isWorking }: Marker): string {
  return `<!-- forge:${isWorking ? 'working' : 'result'} ${key} -->`;
}

/** Returns `text` prefixed with the `result` marker for `key`. */
export function withResultMarker(key: string, text: string): string {
  return `${formatMarker({ key, isWorking: false })}\n${text}`;
}

export function parseMarker(body: string): Marker | undefined {
  const [, phase, key] = /^<!-- forge:(working|result) (\S+) -->/.exec(body) ?? [];
  return key ? { key, isWorking: phase === 'working' } : undefined;
}

/** Returns the marker key of a comment authored by a bot or by the current token: the Action or the App. */
export function getForgeCommentKey({ isBot, isAuthoredByForge, body }: Comment): string | undefined {
  return isBot || isAuthoredByForge ? parseMarker(body)?.key : undefined;
}

/** Returns the marker for the description of a pull request that Forge opens for `job`. */
export function formatJobMarker(jobName: string): string {
  return `<!-- forge:job ${jobName} -->`;
}

/** Returns the job name in the marker of `description`. It is unverified: the job's state is authoritative. */
export function parseJobMarker(description: string | null | undefined): string | undefined {
  const markers = (description ?? '').matchAll(/<!-- forge:job (\w+) -->/g);
  return [...markers].map(([, jobName = '']) => jobName).find(isThreadJobName);
}

/** Infers a thread's job name without reading state: from a pull request's job marker, otherwise from `number`. */
export function inferJobName(
  kind: Thread['kind'],
  number: number,
  description: string | null | undefined,
): string {
  return (kind === 'pr' && parseJobMarker(description)) || formatJobId({ kind: 'thread', number });
}

/** Returns the key of the reply to `/forge stop`. It encodes the request time `at`, which later workflow runs read. */
export function formatStopKey({ at }: { at: string }): string {
  return `stop-${Date.parse(at)}`;
}

/** Returns the time of the thread's last `stop` request in milliseconds since the epoch, or 0 if there is none. */
export function getLastStopTimeMs({ comments }: Thread): number {
  const commentKeys = comments.flatMap((comment) => getForgeCommentKey(comment) ?? []);
  return Math.max(0, ...commentKeys.flatMap((key) => Number(/^stop-(\d+)$/.exec(key)?.[1]) || []));
}

/** Returns the key of the comment that reports a failure to dispatch `requestId`. */
export function formatUnroutedKey(requestId: string): string {
  return `unrouted-${requestId}`;
}

/** Returns whether the thread has a comment with `key` from the Action or the App. */
export function hasReply({ comments, reviewComments }: Thread, key: string): boolean {
  return [...comments, ...reviewComments].some((comment) => getForgeCommentKey(comment) === key);
}

/** Returns the comment with `key` that the current token's account authored. */
export function findForgeComment(comments: Comment[], key: string): Comment | undefined {
  return comments.find(({ isAuthoredByForge, body }) => isAuthoredByForge && parseMarker(body)?.key === key);
}
