import { parseBlocks } from './block-parser.ts';
import { visitBlock, visitFootnote } from './block-visitor.ts';
import { removeUnusedDefinitions } from './definitions.ts';
import { type Document, getBlockRange } from './document.ts';
import { removeHiddenHtml } from './html.ts';
import { normalizeLabel } from './inline-parser.ts';
import { findInvisibleCharacters, removeInvisibleCharacters } from './invisible-characters.ts';
import { MAX_NESTING } from './parser-options.ts';
import { MappedText, SourceEdits } from './source-edits.ts';

export interface Analysis {
  /** The edits that remove all hidden text. */
  edits: SourceEdits;
  /**
   * An approximation of the rendered text, without whitespace. Compared to detect an edit that changes how markup is
   * parsed.
   */
  renderedText: string;
}

/** Finds the ranges of `source` that GitHub does not display. */
export function analyzeMarkdown(source: string): Analysis {
  const edits = new SourceEdits(source);
  const alternativeSource = toAlternativeReading(source);
  if (alternativeSource !== source) removeHiddenRanges(toParserInput(alternativeSource), edits);
  return { edits, renderedText: removeHiddenRanges(toParserInput(source), edits) };
}

/**
 * Returns `source` as cmark-gfm parses it in some contexts: a form feed or vertical tab is a space, and an empty list
 * item continues past whitespace-only lines. Text that is hidden under either interpretation is removed.
 */
function toAlternativeReading(source: string): string {
  return source
    .replace(/[\f\v]/g, ' ')
    .replace(/(?<=(?:^|[\s>])(?:[-+*]|\d{1,9}[.)]))[ \t]*(?:(?:\r\n?|\n)[ \t>]*[ \t](?=[\r\n]))+/g, (lines) =>
      ' '.repeat(lines.length),
    );
}

/**
 * Substitutes characters, at unchanged offsets, so that markdown-it finds the HTML blocks of cmark-gfm's older
 * CommonMark version: `<source` starts one, and `<search` and a lowercase declaration do not.
 */
function toParserInput(source: string): string {
  return source
    .replaceAll('\0', '\ufffd')
    .replace(/[\f\v]/g, '\x01')
    .replace(/<![a-z]/g, '<!0')
    .replace(/(?<=<\/?)(?:source|search)/gi, (name) => (/source/i.test(name) ? 'search' : 'source'));
}

/** Adds the hidden ranges of `source` to `edits`, and returns `Analysis.renderedText`. */
function removeHiddenRanges(source: string, edits: SourceEdits): string {
  const env = {};
  const tokens = parseBlocks(source, env);
  const footnoteTokens = tokens.filter(({ type }) => type === 'footnote_open');
  const document: Document = {
    source,
    edits,
    lines: [...source.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)].map(({ 1: text = '', index }) => ({
      text,
      offset: index,
    })),
    env,
    footnoteLabels: new Set(footnoteTokens.map(({ meta }) => normalizeLabel(String(meta?.label)))),
    definitions: [],
    references: [],
    entities: new Map(),
    literalMask: new Uint8Array(source.length),
    renderedParts: [],
    section: { html: new MappedText() },
  };

  const sections = [document.section];
  const parentSections: Document['section'][] = [];
  for (const token of tokens) {
    if (token.nesting === 1 && token.level >= MAX_NESTING - 1) edits.remove(getBlockRange(document, token));
    if (token.type === 'footnote_open') {
      parentSections.push(document.section);
      document.section = { html: new MappedText(), footnote: visitFootnote(document, token) };
      sections.push(document.section);
    } else if (token.type === 'footnote_close') document.section = parentSections.pop() ?? document.section;
    else visitBlock(document, token);
  }

  const unclosedSections = sections.filter(({ html }) => {
    html.appendGenerated('\n');
    return removeHiddenHtml(html, edits);
  });
  if (unclosedSections.length > 0) for (const { footnote } of sections) if (footnote) edits.remove(footnote);
  removeUnusedDefinitions(document.definitions, document.references, edits);
  removeInvisibleSource(document);
  return removeInvisibleCharacters(document.renderedParts.join('')).replace(/\s/g, '');
}

/** Removes invisible characters, whether literal or written as character references. */
function removeInvisibleSource({ edits, entities, literalMask }: Document): void {
  const { source } = edits;
  const decodedText = new MappedText();
  for (let offset = 0; offset < source.length; offset++) {
    if (edits.isRemoved(offset)) continue;
    const entity = entities.get(offset);
    if (entity) decodedText.appendGenerated(entity.text, entity);
    else decodedText.appendSource(source.charAt(offset), offset);
    offset = (entity?.end ?? offset + 1) - 1;
  }
  for (const { start, end } of findInvisibleCharacters(decodedText.text)) {
    const range = decodedText.toSourceRange(start, end);
    const previousCharacter = source.charAt(range.start - 1);
    // Removing the character could let an adjacent `<`, `&`, `!` or `]` start markup.
    const canEscape =
      /[<&!\]]/.test(previousCharacter) && source[range.start - 2] !== '\\' && !literalMask[range.start - 1];
    edits.remove(range, source[range.end] === '<' && !literalMask[range.end] ? '\\' : '');
    if (canEscape) edits.escape(range.start - 1);
  }
}
