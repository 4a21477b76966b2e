import { join } from 'node:path';
import { glob } from 'tinyglobby';
import * as z from 'zod';
import { UsageError } from '../../core/errors.ts';
import type { FileChanges } from '../../core/handler-result.ts';
import { formatInlineCode, joinParagraphs } from '../../markdown/format.ts';
import { hashText, readText, toJson } from '../../state/files.ts';
import { type BacklogItem, stripBlockFields } from '../feature/backlog.ts';

/**
 * The directory of pending answers, relative to the job directory. Each answer is a separate file, so the CLI can add
 * one while a loop holds the job lock.
 */
const INBOX_DIRECTORY = 'loop/answers';
const MAX_LISTED_IDS = 20;

const answerSchema = z.object({ id: z.string(), text: z.string(), at: z.string() });

export type ItemAnswer = z.infer<typeof answerSchema>;

/** Parses `input` as `<item> [text]`. Throws unless the item is blocked. */
export function parseAnswer(input: string, items: BacklogItem[], timestamp: string): ItemAnswer {
  const [, rawId = '', text = ''] = /^(\S*)\s*(.*)$/s.exec(input.trim()) ?? [];
  // Selects the longest matching id, because an id may contain a space.
  const [exactMatch] = items
    .filter(({ id }) => `${input.trim().replace(/\s/g, ' ')} `.startsWith(`${id} `))
    .sort((a, b) => b.id.length - a.id.length);
  const item =
    exactMatch ?? items.find(({ id }) => stripIdPadding(id) === stripIdPadding(rawId.replace(/[:,.]$/, '')));
  if (item?.status !== 'blocked') {
    const blockedIds = items
      .filter(({ status }) => status === 'blocked')
      .map(({ id }) => formatInlineCode(id));
    // Omits `rawId`, which may be the first word of an answer that contains a secret.
    const failureReason = item
      ? `Item ${formatInlineCode(item.id)} is ${item.status}; only a blocked item accepts an answer.`
      : 'Missing or unknown item id. Expected `loop answer <item> <text>`.';
    throw new UsageError(
      `${failureReason} ${blockedIds.length > 0 ? `Blocked items: ${blockedIds.slice(0, MAX_LISTED_IDS).join(', ')}.` : 'No item is blocked.'}`,
    );
  }
  const answer = {
    id: item.id,
    text: exactMatch ? input.trim().slice(item.id.length).trim() : text,
    at: timestamp,
  };
  if (item.needsHuman && !answer.text)
    throw new UsageError(
      `Item ${formatInlineCode(item.id)} has an open question, so \`<text>\` is required. Type the answer after the item id.`,
    );
  return answer;
}

export function createAnswerFile(answer: ItemAnswer): FileChanges {
  return { [`${INBOX_DIRECTORY}/${hashText(toJson(answer))}.json`]: toJson(answer) };
}

/** Returns the unprocessed answers, oldest first. */
export async function readInbox(jobDirectory: string): Promise<{ path: string; answer: ItemAnswer }[]> {
  const paths = await glob(`${INBOX_DIRECTORY}/*.json`, { cwd: jobDirectory });
  const inboxEntries = await Promise.all(
    paths.map(async (path) => ({
      path,
      answer: answerSchema.parse(JSON.parse((await readText(join(jobDirectory, path))) ?? '')),
    })),
  );
  return inboxEntries.sort((a, b) => Date.parse(a.answer.at) - Date.parse(b.answer.at));
}

/**
 * Returns `item` with status `pending`. `humanAnswer` includes the question, because a new session has no record of it.
 */
export function applyAnswer(item: BacklogItem, { text }: ItemAnswer): BacklogItem {
  const question = item.needsHuman && item.blockedReason && `Question: ${item.blockedReason}`;
  const isRedundant = !text || item.humanAnswer?.endsWith(`Answer: ${text}`);
  const humanAnswer = isRedundant
    ? item.humanAnswer
    : joinParagraphs(item.humanAnswer, question, `Answer: ${text}`);
  return { ...stripBlockFields(item), status: 'pending', ...(humanAnswer && { humanAnswer }) };
}

function stripIdPadding(id: string): string {
  return id.replace(/^#?0*(?=\d)/, '');
}

export function formatAnswerStored({ id }: ItemAnswer): string {
  return `Item ${formatInlineCode(id)} is requeued.`;
}
