import type { StateBlock, Token } from 'markdown-it';
import { memoize } from '../../core/once.ts';
import { createParser, type Parser } from './parser-options.ts';

/** The `meta` of a `table_row` token. `text` is the end of the row's line, after any container markers. */
export interface TableRow {
  text: string;
  columnCount: number;
}

const LONE_TAG_PATTERN =
  /^<(?:\/[a-z][a-z\d-]*[ \t]*|[a-z][a-z\d-]*(?:[ \t]+[a-z_:][\w.:-]*(?:[ \t]*=[ \t]*(?:[^ \t"'=<>`]+|'[^']*'|"[^"]*"))?)*[ \t]*\/?)>[ \t]*$/i;
const DELIMITER_ROW_PATTERN =
  /^(?!-+[ \t]*$|-[ \t])\|?[ \t]*:?-+:?(?:[ \t]*\|[ \t]*:?-+:?)*[ \t]*(?:\|[ \t]*)?$/;

/** Returns a markdown-it block parser that parses tables and footnote definitions as GitHub's cmark-gfm does. */
const getParser = memoize((): Parser => {
  const parser = createParser();
  parser.core.ruler.enableOnly(['normalize', 'block']);
  parser.block.ruler.disable('table');
  parser.block.ruler.before('reference', 'footnote', parseFootnote, {
    alt: ['paragraph', 'reference', 'blockquote'],
  });
  parser.block.ruler.before('lheading', 'gfm_table', parseTable, { alt: ['paragraph'] });
  parser.block.ruler.before('lheading', 'lone_tag', isInterruptingTag, { alt: ['paragraph', 'blockquote'] });
  return parser;
});

/** Returns the block tokens of `markdown`, and adds its link definitions to `env.references`. */
export function parseBlocks(markdown: string, env: Record<string, unknown>): Token[] {
  return getParser().parse(markdown, env);
}

/** Splits the table row `row` into cells, each with its offset in `row`. */
export function splitCells(row: string): { text: string; offset: number }[] {
  const start = row.startsWith('|') ? 1 : 0;
  let offset = start;
  const cells = row
    .slice(start)
    .split(/(?<!\\)\|/)
    .map((text) => {
      const cell = { text, offset };
      offset += text.length + 1;
      return cell;
    });
  return /^[ \t]*$/.test(cells.at(-1)?.text ?? '') ? cells.slice(0, -1) : cells;
}

function getLineText(state: StateBlock, lineIndex: number): string {
  return state.src.slice(
    (state.bMarks[lineIndex] ?? 0) + (state.tShift[lineIndex] ?? 0),
    state.eMarks[lineIndex],
  );
}

/** Returns whether line `lineIndex` is in the current container and is not indented code. */
function canStartBlock(state: StateBlock, lineIndex: number): boolean {
  const indent = (state.sCount[lineIndex] ?? 0) - state.blkIndent;
  return indent >= 0 && indent < 4;
}

/**
 * Returns whether line `lineIndex` is a lone HTML tag that ends a table or a lazy continuation, as in cmark-gfm. Such a
 * tag does not interrupt a paragraph.
 */
function isInterruptingTag(state: StateBlock, lineIndex: number, _endLine: number, silent: boolean): boolean {
  const indent = (state.sCount[lineIndex] ?? 0) - state.blkIndent;
  const isOutsideParagraph = state.parentType !== 'paragraph' || indent < 0;
  return silent && isOutsideParagraph && indent < 4 && LONE_TAG_PATTERN.test(getLineText(state, lineIndex));
}

/** Parses a table whose delimiter row is at `startLine`. The header is the last line of the preceding paragraph. */
function parseTable(state: StateBlock, startLine: number, endLine: number, silent: boolean): boolean {
  const delimiterRow = getLineText(state, startLine);
  if (startLine === 0 || !canStartBlock(state, startLine) || !DELIMITER_ROW_PATTERN.test(delimiterRow))
    return false;
  const columnCount = splitCells(delimiterRow).length;
  // cmark-gfm tries only the first delimiter row of a paragraph. If `silent` is true, `state.line` is that paragraph's
  // first line.
  if (silent && state.env.paragraphWithoutTable === state.line) return false;
  if (splitCells(getLineText(state, startLine - 1)).length !== columnCount) {
    if (silent) state.env.paragraphWithoutTable = state.line;
    return false;
  }
  if (silent) return true;

  const isAfterParagraph = state.tokens.at(-1)?.type === 'paragraph_close';
  const previousToken = state.tokens.at(isAfterParagraph ? -2 : -1);
  if (
    previousToken?.map?.[1] !== startLine ||
    !(isAfterParagraph || previousToken.type === 'reference_definition')
  )
    return false;
  const pushRow = (lineIndex: number): void => {
    const token = state.push('table_row', '', 0);
    token.map = [lineIndex, lineIndex + 1];
    token.meta = { text: getLineText(state, lineIndex), columnCount } satisfies TableRow;
  };
  if (isAfterParagraph) {
    previousToken.map[1]--;
    pushRow(startLine - 1);
  }

  const terminatorRules = state.md.block.ruler.getRules('blockquote');
  const isRow = (lineIndex: number): boolean =>
    lineIndex < endLine &&
    canStartBlock(state, lineIndex) &&
    splitCells(getLineText(state, lineIndex)).length > 0 &&
    !terminatorRules.some((rule) => rule(state, lineIndex, endLine, true));
  const { parentType } = state;
  state.parentType = 'table';
  let lineIndex = startLine + 1;
  while (isRow(lineIndex)) pushRow(lineIndex++);
  Object.assign(state, { line: lineIndex, parentType });
  return true;
}

/**
 * Parses the footnote definition (`[^label]:`) at `startLine`, whose continuation lines are indented by four columns.
 */
function parseFootnote(state: StateBlock, startLine: number, endLine: number, silent: boolean): boolean {
  const text = getLineText(state, startLine);
  const [marker, label] = /^\[\^([^\] \t]+)\]:[ \t]*/.exec(text) ?? [];
  if (!marker || (state.sCount[startLine] ?? 0) - state.blkIndent >= 4) return false;
  if (silent) return true;

  const token = state.push('footnote_open', '', 1);
  token.meta = { label, text };
  const { bMarks, tShift, sCount, eMarks } = state;
  const [lineStart = 0, shift = 0, indent = 0] = [bMarks[startLine], tShift[startLine], sCount[startLine]];
  state.blkIndent += 4;
  bMarks[startLine] = (eMarks[startLine] ?? 0) - text.length + marker.length;
  tShift[startLine] = 0;
  sCount[startLine] = state.blkIndent;
  state.md.block.tokenize(state, startLine, findFootnoteLimit(state, startLine, endLine));
  state.blkIndent -= 4;
  [bMarks[startLine], tShift[startLine], sCount[startLine]] = [lineStart, shift, indent];
  token.map = [startLine, state.line];
  state.push('footnote_close', '', -1);
  return true;
}

/**
 * Returns the index of the line that ends the footnote at `startLine`, or `endLine`. In cmark-gfm, a line of fewer than
 * four spaces or of only container markers ends a footnote.
 */
function findFootnoteLimit(state: StateBlock, startLine: number, endLine: number): number {
  for (let lineIndex = startLine + 1; lineIndex < endLine; lineIndex++) {
    const lineEnd = state.eMarks[lineIndex] ?? 0;
    if ((state.sCount[lineIndex] ?? 0) >= state.blkIndent || state.src[lineEnd - 1] === '\n') continue;
    if (state.isEmpty(lineIndex)) return lineIndex;
    // Stops at the next footnote, so that the total time is linear.
    if (getLineText(state, lineIndex).includes('[^')) break;
  }
  return endLine;
}
