import MarkdownIt from 'markdown-it';
import { formatCodeBlock } from './format.ts';
import type { Parser } from './hidden/parser-options.ts';
import { sanitizeInline, ZERO_WIDTH_SPACE } from './sanitize-inline.ts';

let cachedParser: Parser | undefined;

/** Returns a block parser with HTML and link definitions disabled, because the sanitized output contains neither. */
function getParser(): Parser {
  cachedParser ??= new MarkdownIt({ html: false }).disable(['reference', 'inline']);
  return cachedParser;
}

interface Block {
  kind: 'fence' | 'indented' | 'paragraph' | 'other';
  text: string;
}

/**
 * Sanitizes `markdown` from an agent or a user for publication under Forge's account. The visible text is unchanged,
 * but it cannot mention a user, close an issue, load an image, trigger a command or contain a marker. The caller must
 * place the result after a blank line.
 */
export function sanitizeMarkdown(markdown: string): string {
  const text = removeControlCharacters(markdown)
    .trimEnd()
    .replace(/^\s*\n/, '');
  const sanitizedBlocks = splitBlocks(closeFence(text)).map(({ kind, text }) => {
    if (kind === 'fence') return text;
    // Trims a blank line, because parsers differ on whether a line of spaces ends an empty list item.
    if (/^[ \t>]*$/.test(text)) return text.trimEnd();
    // Converts to a fence, because whether an indented line is code depends on the preceding block.
    if (kind === 'indented') return formatCodeBlock(text.replace(/^( {0,3}\t| {4})/gm, ''));
    return sanitizeInline(text, kind === 'paragraph' ? 'paragraph' : 'rows');
  });
  return escapeMarkers(sanitizedBlocks.join('\n'));
}

/** Like `sanitizeMarkdown`, but collapses `text` to one line, for a title or a table cell. */
export function sanitizeLine(text: string): string {
  return escapeMarkers(
    sanitizeInline(removeControlCharacters(text).replace(/\s+/g, ' ').trim(), 'paragraph'),
  );
}

/** Closes an open fence, or drops an unclosed code span, whose content would otherwise render unsanitized. */
export function repairTruncatedMarkdown(markdown: string): string {
  const { kind, text } = splitBlocks(markdown).at(-1) ?? { kind: 'other', text: '' };
  if (kind === 'fence') return closeFence(markdown);
  for (const { groups, index } of text.matchAll(/\\[\\`]|(`+)(?!`).*?(?<!`)\1(?!`)|(?<open>`)/gs)) {
    if (groups?.open) return markdown.slice(0, index - text.length);
  }
  return markdown;
}

/** Disables Forge markers everywhere, including in code, because markers are parsed from the Markdown source. */
function escapeMarkers(markdown: string): string {
  return markdown.replace(/<(?=!--\s*forge)/gi, `<${ZERO_WIDTH_SPACE}`);
}

/** Closes an unclosed final fence, which would otherwise include any text appended to `markdown`. */
function closeFence(markdown: string): string {
  const lastToken = getParser().parse(`${markdown}\n\nend`, {}).at(-1);
  return lastToken?.type === 'fence' ? `${markdown}\n${lastToken.markup}` : markdown;
}

/** Normalizes line endings, and removes control characters, which could inject terminal escape sequences. */
function removeControlCharacters(text: string): string {
  return text.replace(/\r\n?/g, '\n').replace(/[^\P{Cc}\n\t]|\ufeff/gu, '');
}

/** Partitions all lines of `markdown` into blocks. */
function splitBlocks(markdown: string): Block[] {
  const lines = markdown.split('\n');
  const blocks: Block[] = [];
  let lineIndex = 0;
  const appendBlock = (kind: Block['kind'], endLine: number): void => {
    blocks.push({ kind, text: lines.slice(lineIndex, endLine).join('\n') });
    lineIndex = endLine;
  };
  for (const { type, level, map } of getParser().parse(markdown, {})) {
    const kind = getBlockKind(type, level);
    if (!kind || !map) continue;
    while (lineIndex < map[0]) appendBlock('other', lineIndex + 1);
    // Merges a table with the preceding paragraph, because parsers differ on whether a table interrupts a paragraph.
    if (type === 'table_open' && blocks.at(-1)?.kind === 'paragraph')
      lineIndex -= blocks.pop()?.text.split('\n').length ?? 0;
    appendBlock(kind, map[1]);
  }
  while (lineIndex < lines.length) appendBlock('other', lineIndex + 1);
  return blocks;
}

function getBlockKind(type: string, level: number): Block['kind'] | undefined {
  if (type === 'fence') return 'fence';
  if (type === 'code_block' && level === 0) return 'indented';
  if (type === 'table_open') return 'other';
  return type === 'paragraph_open' || type === 'heading_open' ? 'paragraph' : undefined;
}
