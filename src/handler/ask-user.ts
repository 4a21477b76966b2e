import * as z from 'zod';
import { upsertComment } from '../github/comments.ts';
import { formatCount, formatInlineCode, formatNumberedItems, joinParagraphs } from '../markdown/format.ts';
import { redactSecrets } from '../markdown/redact.ts';
import { sanitizeLine } from '../markdown/sanitize.ts';
import { MAX_RESULT_LENGTH, truncateMarkdown } from '../reports/comment.ts';
import type { CommandContext } from './handler.ts';

/** The schema of the output file that contains an agent's questions. */
export const questionsSchema = z.object({ questions: z.array(z.string().trim().min(1).max(2000)).max(10) });

export interface UserQuestions {
  /** Distinguishes several sets of questions within one request; for example, an item's id. */
  key: string;
  /** Markdown that precedes `questions` and states their source and purpose. */
  introduction: string;
  /** Plain text, which may be untrusted agent output. */
  questions: string[];
  /** The commands with which the user can reply, such as `answer <your answers>`. */
  replyCommands: string[];
}

/**
 * Posts `questions` to the request's sender in a new comment, because GitHub sends no notification for an edit.
 * Idempotent, and callable from `execute` or `publish`. Returns Markdown for the result: a link to that comment, or the
 * questions themselves if nothing is posted.
 */
export async function askUser(
  context: CommandContext,
  { key, introduction, questions, replyCommands }: UserQuestions,
): Promise<string> {
  const { host, thread, request } = context;
  const questionList = formatNumberedItems(questions.map(sanitizeLine)).join('\n');
  if (!host.github || !thread || !context.shouldPublish) return joinParagraphs(introduction, questionList);

  const text = joinParagraphs(
    context.reply.senderMention + introduction,
    truncateMarkdown(questionList, MAX_RESULT_LENGTH, '…'),
    `Reply with ${replyCommands.map((commandLine) => formatInlineCode(`/forge ${commandLine}`)).join(' or ')}.`,
  );
  const marker = { key: `${request.id}:${encodeURIComponent(key)}`, isWorking: false };
  const id = await upsertComment(host.github, thread, marker, redactSecrets(text, host.machine.secrets));
  const url = `${host.github.url}/issues/${thread.number}#issuecomment-${id}`;
  return `Waiting for an answer to [${formatCount(questions.length, 'question')}](${url}).`;
}
