import type { FileChanges } from '../core/handler-result.ts';
import { MAX_RESULT_LENGTH } from '../reports/comment.ts';
import { toJson } from '../state/files.ts';
import type { PendingResult } from '../state/pending-result.ts';
import { PENDING_DIRECTORY } from '../state/pending-result.ts';
import { getStageKey } from '../state/stages.ts';

/**
 * Builds the files that store `pendingResult`. A body over `MAX_RESULT_LENGTH` is also stored in a permanent file, to
 * which the comment links.
 */
export function buildPendingFiles(pendingResult: PendingResult, command: string): FileChanges {
  const { body, plan: payload } = pendingResult.outcome;
  const { id } = pendingResult.request;
  // JSON escapes hide quoted and multi-line secrets from push protection, so the payload's text is repeated unescaped
  // unless a plain output file has it.
  const hasPlainOutput = pendingResult.files.some((path) => !path.endsWith('.json'));
  const payloadText = !hasPlainOutput && listEscapedStrings(payload).join('\n');
  return {
    [getPendingPath(id)]: toJson(pendingResult),
    ...(payloadText && { [getPayloadTextPath(id)]: payloadText }),
    ...(body.length > MAX_RESULT_LENGTH && { [getFullResultPath(command)]: body }),
  };
}

/** Returns the strings in `value` that JSON would escape. */
function listEscapedStrings(value: unknown): string[] {
  if (typeof value === 'string') return JSON.stringify(value) === `"${value}"` ? [] : [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(listEscapedStrings) : [];
}

export function getPendingDeletions(requestId: string): FileChanges {
  return { [getPendingPath(requestId)]: null, [getPayloadTextPath(requestId)]: null };
}

function getPayloadTextPath(requestId: string): string {
  return `${PENDING_DIRECTORY}/${requestId}.txt`;
}

export function getPendingPath(requestId: string): string {
  return `${PENDING_DIRECTORY}/${requestId}.json`;
}

export function getFullResultPath(command: string): string {
  return `results/${getStageKey(command)}.md`;
}
