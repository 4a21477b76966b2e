import type { Report } from '../core/handler-result.ts';
import { MAX_BODY_LENGTH } from '../github/comments.ts';
import { formatInlineCode, joinParagraphs } from '../markdown/format.ts';
import { repairTruncatedMarkdown } from '../markdown/sanitize.ts';
import type { CommandPrefix } from '../parser/help.ts';
import { renderFooter } from './footer.ts';

/** The maximum length of a result; the other 5000 characters are reserved for the marker, notes and footer. */
export const MAX_RESULT_LENGTH = MAX_BODY_LENGTH - 5000;
const MAX_NOTES_LENGTH = 3000;

/** Renders the body, notes, suggested commands and footer of `report`. */
export function renderReport(report: Report, prefix: CommandPrefix): string {
  const notes = [...new Set(report.notes)].map((note) => `**Note:** ${note}`);
  return joinParagraphs(
    report.body,
    truncateMarkdown(joinParagraphs(...notes), MAX_NOTES_LENGTH, '…'),
    renderNextCommands(report.next, prefix),
    renderFooter(report),
  );
}

/** Renders `commandLines` as suggestions; returns an empty string if there are none. */
export function renderNextCommands(commandLines: string[], prefix: CommandPrefix): string {
  return commandLines.length > 0
    ? `**Next:** ${commandLines.map((commandLine) => formatInlineCode(`${prefix} ${commandLine}`)).join(' · ')}`
    : '';
}

export function renderWorkingMessage(command: string, logUrl: string | undefined): string {
  return `Working on \`${command}\`…${logUrl ? ` ([log](${logUrl}))` : ''}`;
}

export function renderInterruptedMessage(): string {
  return 'This run was cancelled or lost before it finished. `/forge retry` resumes from its saved state.';
}

/** Truncates `markdown` to at most `maxLength` characters. A truncated result ends with `suffix`. */
export function truncateMarkdown(markdown: string, maxLength: number, suffix: string): string {
  if (markdown.length <= maxLength) return markdown;
  const leadingText = markdown.slice(0, maxLength - suffix.length - 100);
  const lineEnd = leadingText.lastIndexOf('\n');
  const truncatedText =
    lineEnd > leadingText.length - 500
      ? leadingText.slice(0, lineEnd)
      : leadingText.replace(/[\ud800-\udbff]$/, '');
  return `${repairTruncatedMarkdown(truncatedText).slice(0, maxLength - suffix.length - 2)}\n\n${suffix}`;
}
