/** Formats `text` as a fenced code block, with a fence longer than any backtick run in `text`. */
export function formatCodeBlock(text: string, language = ''): string {
  const fence = '`'.repeat(Math.max(3, getMaxBacktickRun(text) + 1));
  return `${fence}${language}\n${text}\n${fence}`;
}

/** Formats `text` as a single-line code span. */
export function formatInlineCode(text: string): string {
  const singleLineText = text.replace(/\s+/g, ' ');
  const delimiter = '`'.repeat(getMaxBacktickRun(singleLineText) + 1);
  return delimiter.length > 1 ? `${delimiter} ${singleLineText} ${delimiter}` : `\`${singleLineText}\``;
}

export function formatTable(header: string[], rows: string[][]): string {
  const formatRow = (cells: string[]): string =>
    `| ${cells.map((cell) => cell.replace(/\s+/g, ' ').replace(/\\[\\|]|\|/g, (match) => (match === '|' ? '\\|' : match))).join(' | ')} |`;
  return [formatRow(header), formatRow(header.map(() => '---')), ...rows.map(formatRow)].join('\n');
}

export function formatBulletList(items: string[]): string {
  return items.map((item) => `- ${item.replaceAll('\n', '\n  ')}`).join('\n');
}

export function formatNumberedItems(items: string[]): string[] {
  return items.map((item, index) => `${index + 1}. ${item}`);
}

/** Formats the first `maxCount` of `names` as comma-separated code spans, followed by the number omitted. */
export function formatNameList(names: string[], maxCount = 8): string {
  const overflowSuffix = names.length > maxCount ? ` and ${names.length - maxCount} more` : '';
  return names.slice(0, maxCount).map(formatInlineCode).join(', ') + overflowSuffix;
}

export function formatDetails(summary: string, body: string): string {
  return `<details><summary>${summary}</summary>\n\n${body}\n\n</details>`;
}

/** Joins the non-empty `parts` with blank lines. */
export function joinParagraphs(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join('\n\n');
}

export function formatCount(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

function getMaxBacktickRun(text: string): number {
  return (text.match(/`+/g) ?? []).reduce(
    (maxLength, backtickRun) => Math.max(maxLength, backtickRun.length),
    0,
  );
}
