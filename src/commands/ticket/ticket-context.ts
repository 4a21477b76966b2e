import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { UsageError } from '../../core/errors.ts';
import type { ContextItem } from '../../engine/turn.ts';
import { findSimilarIssues } from '../../github/issues.ts';
import type { CommandContext } from '../../handler/handler.ts';
import { joinParagraphs } from '../../markdown/format.ts';
import { removeHiddenText, removeInvisibleCharacters } from '../../markdown/hidden-text.ts';
import { TICKET_FILE } from '../../parser/outputs.ts';
import { readLocalExcerpts, truncateExcerpt } from '../../prompt-context/excerpts.ts';
import { loadThreadContext } from '../../prompt-context/thread.ts';
import { readUserFile } from '../../prompt-context/user-file.ts';

/** Loads the ticket from the thread, else from the `--ticket` file, else from `TICKET_FILE` in the job directory. */
export async function loadTicketContext(context: CommandContext): Promise<ContextItem[]> {
  if (context.thread) return loadThreadContext(context);
  const { path: checkoutPath } = await context.workspace.checkout();
  const defaultTicketPath = join(context.job.directory, TICKET_FILE);
  const ticketPath = [context.flags.ticket ?? defaultTicketPath, defaultTicketPath].find((path) =>
    existsSync(resolve(checkoutPath, path)),
  );
  const text = ticketPath && (await readUserFile(context, checkoutPath, ticketPath)).trim();
  if (text) return [{ key: 'ticket', title: 'The ticket', text }];
  throw new UsageError(
    `The ticket is missing or empty. Set \`--ticket\` to a text file or the number of a GitHub issue, or write the ticket in ${defaultTicketPath}.`,
  );
}

export async function loadCorrelationContext(context: CommandContext): Promise<ContextItem[]> {
  const { host, thread } = context;
  const ticketItems = await loadTicketContext(context);
  const searchTarget = thread ?? {
    number: 0,
    title: ticketItems[0]?.text.split('\n')[0] ?? '',
    closed: false,
  };
  const [issues, tickets] = await Promise.all([
    host.github ? findSimilarIssues(host.github, searchTarget) : [],
    readLocalExcerpts(context, ['ticket'], 'ticket/ticket_summary.md'),
  ]);
  const relatedItems = [
    ...issues.map(({ number, title, body, closed }) => ({
      key: `other:#${number}`,
      title: `Other issue #${number}${closed ? ' (closed)' : ''}`,
      text: joinParagraphs(removeInvisibleCharacters(title), truncateExcerpt(removeHiddenText(body))),
    })),
    ...tickets.map(({ id, text }) => ({ key: `other:${id}`, title: `Other ticket ${id}`, text })),
  ];
  return [...ticketItems, ...relatedItems.map((item) => ({ ...item, isBulk: true }))];
}
