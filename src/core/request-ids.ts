import { createHash } from 'node:crypto';

// The router derives request ids from an event, and recovery derives the same ids from the thread.

export function formatCommentRequestId({ id, inReview }: { id: number; inReview: boolean }): string {
  return `${inReview ? 'review-comment' : 'comment'}-${id}`;
}

/** Builds a label request's id from `threadNumber`, a hash of `label` and the thread's `updatedAt`. */
export function formatLabelRequestId(threadNumber: number, label: string, updatedAt: string): string {
  const labelHash = createHash('sha256').update(label.toLowerCase()).digest('hex').slice(0, 8);
  return `label-${threadNumber}-${labelHash}-${Date.parse(updatedAt) / 1000}`;
}

export function formatPushRequestId(threadNumber: number, headSha: string, updatedAt: string): string {
  return `push-${threadNumber}-${Date.parse(updatedAt) / 1000}-${headSha.slice(0, 12)}`;
}

/** Whether `id` belongs to an automatic review of `headSha`, regardless of its timestamp. */
export function isPushRequestId(id: string, threadNumber: number, headSha: string): boolean {
  return id.startsWith(`push-${threadNumber}-`) && id.endsWith(`-${headSha.slice(0, 12)}`);
}
