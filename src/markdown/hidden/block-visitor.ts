import type { Token } from 'markdown-it';
import { splitCells, type TableRow } from './block-parser.ts';
import type { Definition } from './definitions.ts';
import { type Document, getBlockRange, getSuffixOffset, mapContent } from './document.ts';
import { BLOCK_BOUNDARY, BLOCK_END, BLOCK_START, GENERATED_PLACEHOLDER, isLinkTarget } from './html.ts';
import { normalizeLabel, parseDestination } from './inline-parser.ts';
import { visitInline, visitRawHtml } from './inline-visitor.ts';
import { findHiddenTex } from './math.ts';
import { MappedText } from './source-edits.ts';

const MAX_LANGUAGE_LENGTH = 32;

/** Records the hidden ranges, definitions and rendered text of the block `token` in `document`. */
export function visitBlock(document: Document, token: Token): void {
  const { html } = document.section;
  const [firstLine = 0, endLine = 0] = token.map ?? [];
  if (token.type === 'inline') visitInline(document, mapContent(document, token.content, firstLine, endLine));
  else if (token.type === 'table_row') visitTableRow(document, token.meta as unknown as TableRow, firstLine);
  else if (token.type === 'reference_definition') visitLinkDefinition(document, token);
  else if (token.type === 'fence' || token.type === 'code_block') visitCodeBlock(document, token);
  else if (token.type === 'html_block') {
    const content = mapContent(document, token.content, firstLine, endLine);
    visitRawHtml(document, content, 0, content.text.length);
    html.appendGenerated('\n');
  } else if (/^(?:paragraph|heading|list_item)_/.test(token.type)) {
    // `token.hidden` marks a paragraph of a tight list, which has no tags.
    if (!token.hidden) html.appendGenerated(token.nesting === 1 ? BLOCK_START : BLOCK_END);
  } else html.appendGenerated(BLOCK_BOUNDARY);
}

function visitCodeBlock(document: Document, token: Token): void {
  const { edits, section } = document;
  const range = getBlockRange(document, token);
  const [firstLine = 0, endLine = 0] = token.map ?? [];
  section.html.appendGenerated(`${BLOCK_START}${GENERATED_PLACEHOLDER}`, range);
  section.html.appendGenerated(BLOCK_END);
  document.literalMask.fill(1, range.start, range.end);
  document.renderedParts.push(token.content);

  const [prefix = '', language = ''] = /^[ \t]*([^\s&]*)/.exec(token.info) ?? [];
  const hiddenInfo = language.length > MAX_LANGUAGE_LENGTH ? token.info : token.info.slice(prefix.length);
  if (hiddenInfo.trim())
    edits.remove({
      start: getSuffixOffset(document, firstLine, hiddenInfo),
      end: getSuffixOffset(document, firstLine, ''),
    });

  if (!/^(?:math|mermaid)$/i.test(language)) return;
  const content = mapContent(document, token.content.replace(/\n$/, ''), firstLine + 1, endLine);
  const hiddenRanges = /^math$/i.test(language)
    ? findHiddenTex(content.text)
    : [...content.text.matchAll(/%%.*|^acc(?:Title|Descr)\s*(?::.*|\{[^}]*\}?)/gm)].map(
        ({ 0: text, index }) => ({ start: index, end: index + text.length }),
      );
  for (const { start, end } of hiddenRanges) edits.remove(content.toSourceRange(start, end));
}

function visitTableRow(document: Document, { text, columnCount }: TableRow, lineIndex: number): void {
  const rowOffset = getSuffixOffset(document, lineIndex, text);
  const cells = splitCells(text);
  for (const cell of cells.slice(0, columnCount)) {
    const content = new MappedText();
    content.appendSource(cell.text, rowOffset + cell.offset);
    document.section.html.appendGenerated(BLOCK_START);
    visitInline(document, content);
    document.section.html.appendGenerated(BLOCK_END);
  }
  const excessOffset = cells[columnCount]?.offset ?? text.length;
  if (/[^ \t|]/.test(text.slice(excessOffset)))
    document.edits.remove({ start: rowOffset + excessOffset, end: rowOffset + text.length });
}

export function visitFootnote(document: Document, token: Token): Definition {
  const { label, text: definitionSource } = token.meta as { label: string; text: string };
  const start = getSuffixOffset(document, token.map?.[0] ?? 0, definitionSource);
  const labelRange = { start: start + 2, end: start + 2 + label.length };
  const footnote = {
    start,
    end: getBlockRange(document, token).end,
    label: `^${normalizeLabel(label)}`,
    labelRange,
  };
  document.definitions.push(footnote);
  return footnote;
}

function visitLinkDefinition(document: Document, token: Token): void {
  const { edits } = document;
  const blockRange = getBlockRange(document, token);
  const text = document.source.slice(blockRange.start, blockRange.end);
  // Finds the link label, skipping the container markers before it, including a footnote's `[^label]:`.
  const match = /\[(?!\^[^\] \t]+\]:)((?:\\[\s\S]|[^\\\]])*)\]:[ \t]*(?:[\r\n][\s>]*)?/.exec(text);
  if (!match) {
    edits.remove(blockRange);
    return;
  }
  const start = blockRange.start + match.index;
  const labelRange = { start: start + 1, end: start + 1 + (match[1]?.length ?? 0) };
  document.definitions.push({ start, end: blockRange.end, label: String(token.meta?.label), labelRange });
  const destinationStart = match.index + match[0].length;
  const { end, url } = parseDestination(text, destinationStart);
  if (!isLinkTarget(url))
    edits.replace({ start: blockRange.start + destinationStart, end: blockRange.end }, '<>');
  else if (text.slice(end).trim()) edits.remove({ start: blockRange.start + end, end: blockRange.end });
}
