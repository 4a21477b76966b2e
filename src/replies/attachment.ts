/** Attachments: text that is stored only in comments, which a user can delete, and never in a ref. */

import type { Thread } from '../core/thread.ts';
import { upsertComment } from '../github/comments.ts';
import { findForgeComment } from '../github/markers.ts';
import { formatCodeBlock, formatDetails, joinParagraphs } from '../markdown/format.ts';
import { redactSecrets } from '../markdown/redact.ts';
import { MAX_RESULT_LENGTH } from '../reports/comment.ts';
import type { ThreadOrigin } from './reply-target.ts';

/** The maximum length of a single-part attachment; reserves 5000 characters for a result or an error message. */
const MAX_ATTACHMENT_LENGTH = MAX_RESULT_LENGTH - 5000;
/**
 * Matches one part of up to 9,000 code points. A part fits a comment even if it consists of backticks, which lengthen
 * its fence.
 */
const PART_PATTERN = /.{1,9000}/gsu;

/**
 * Writes `text` into the request's comment, where every later version of the reply retains it. A text
 * that does not fit continues in further comments. Idempotent.
 */
export async function attachToReply(
  { github, thread, request, secrets }: ThreadOrigin,
  { title, text }: { title: string; text: string },
): Promise<void> {
  if (!thread) return;
  const redactedText = redactSecrets(text, secrets);
  const isSinglePart = formatCodeBlock(redactedText).length <= MAX_ATTACHMENT_LENGTH;
  const parts = isSinglePart ? [redactedText] : (redactedText.match(PART_PATTERN) ?? []);
  for (const [index, part] of parts.entries()) {
    const section = formatDetails(
      isSinglePart ? title : `${title}, part ${index + 1} of ${parts.length}`,
      formatCodeBlock(part),
    );
    const delimiter = formatDelimiter(request.id);
    const [key, body] =
      index === 0
        ? [request.id, joinParagraphs(delimiter, section, delimiter)]
        : [`${request.id}:part-${index + 1}`, section];
    await upsertComment(github, thread, { key, isWorking: false }, body);
  }
}

/** Returns the Markdown that `attachToReply` wrote for `requestId`, or an empty string. */
export function findAttachment(thread: Thread | undefined, requestId: string): string {
  const body = (thread && findForgeComment(thread.comments, requestId)?.body) ?? '';
  const delimiter = formatDelimiter(requestId);
  const [start, end] = [body.indexOf(delimiter), body.lastIndexOf(delimiter)];
  return start < end ? body.slice(start, end + delimiter.length) : '';
}

function formatDelimiter(requestId: string): string {
  return `<!-- forge:attachment ${requestId} -->`;
}
