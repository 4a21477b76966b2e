import type { StateInline, Token } from 'markdown-it';
import { memoize } from '../../core/once.ts';
import { createParser, MAX_NESTING, type Parser } from './parser-options.ts';
import type { Range } from './source-edits.ts';

/** An inline construct and its range. `text` is decoded from an escape or a character reference. */
export type InlineSpan = Range &
  (
    | { type: 'html' | 'code' | 'footnote' | 'dropped' }
    | { type: 'escape' | 'entity'; text: string }
    | { type: 'link' | 'image'; textEnd: number; label: string | undefined; isEmpty: boolean }
  );

interface ParseContext {
  spans: InlineSpan[];
  footnoteLabels: Set<string>;
  isTooDeep: boolean;
  openBracketOffsets: number[];
  /** cmark-gfm's cache: the offset of the backtick run of each length that it scanned last. */
  backtickOffsets: Map<number, number>;
  hasUnclosedBackticks: boolean;
}

type InlineRule = (state: StateInline, silent: boolean) => boolean;

const MAX_BACKTICKS = 80;
const URL_START_PATTERN = /(?<![^ \t\n*_~(])www\.|(?<![a-z])(?:https?|ftp)$/gi;
const URL_DOMAIN_PATTERN = /^(?:\w+:\/\/(?=[^\s\p{P}\p{S}])|(?=www))(?:[^\s\p{P}\p{S}]|[-_.])*/iu;

const getContext = (state: StateInline): ParseContext => state.env.context as ParseContext;

/** Returns a markdown-it inline parser whose rules are wrapped to record source ranges, which markdown-it omits. */
const getParser = memoize((): Parser => {
  const parser = createParser();
  const { ruler } = parser.inline;
  const ruleWrappers: Record<string, (rule: InlineRule) => InlineRule> = {
    text: withBareUrls,
    backticks: withBacktickCache,
    escape: (rule) =>
      recordSpan(withoutLetterEscapes(rule), (range, { content }) => ({
        ...range,
        type: 'escape',
        text: content,
      })),
    entity: (rule) => recordSpan(rule, (range, { content }) => ({ ...range, type: 'entity', text: content })),
    html_inline: (rule) => recordSpan(withGfmDeclarations(rule), (range) => ({ ...range, type: 'html' })),
    link: (rule) => recordLink(rule, 'link'),
    image: (rule) => recordLink(rule, 'image'),
  };
  for (const [name, wrapRule] of Object.entries(ruleWrappers)) {
    ruler.enableOnly(name);
    ruler.at(name, wrapRule(ruler.getRules('')[0] as InlineRule));
  }
  ruler.enableOnly([...Object.keys(ruleWrappers), 'newline', 'strikethrough', 'emphasis', 'autolink']);
  ruler.push('bracket', parseBracket);
  return parser;
});

export const normalizeLabel = (label: string): string => getParser().utils.normalizeReference(label);
export const unescapeText = (text: string): string => getParser().utils.unescapeAll(text);

/** Parses the link destination at offset `start` of `text`. Returns its end offset and decoded URL. */
export function parseDestination(text: string, start: number): { end: number; url: string } {
  const { ok, pos, str } = getParser().helpers.parseLinkDestination(text, start, text.length);
  return ok ? { end: pos, url: str } : { end: start, url: '' };
}

/** Parses the inline content `text` of one block. In `spans`, a link follows the spans nested in it. */
export function parseInline(
  text: string,
  references: unknown,
  footnoteLabels: Set<string>,
): { spans: InlineSpan[]; tokens: Token[]; isTooDeep: boolean } {
  const context: ParseContext = {
    spans: [],
    footnoteLabels,
    isTooDeep: false,
    openBracketOffsets: [],
    backtickOffsets: new Map(),
    hasUnclosedBackticks: false,
  };
  const tokens: Token[] = [];
  const parser = getParser();
  parser.inline.parse(text, parser, { references, context } as StateInline['env'], tokens);
  return { spans: context.spans, tokens, isTooDeep: context.isTooDeep };
}

function recordSpan(rule: InlineRule, toSpan: (range: Range, token: Token) => InlineSpan): InlineRule {
  return (state, silent) => {
    const [start, tokenCount] = [state.pos, state.tokens.length];
    if (!rule(state, silent)) return false;
    const token = state.tokens.at(-1);
    if (token && state.tokens.length > tokenCount)
      getContext(state).spans.push(toSpan({ start, end: state.pos }, token));
    return true;
  };
}

function recordLink(rule: InlineRule, type: 'link' | 'image'): InlineRule {
  return (state, silent) => {
    const context = getContext(state);
    const [start, tokenCount, spanCount] = [state.pos, state.tokens.length, context.spans.length];
    if (state.level >= MAX_NESTING - 1) context.isTooDeep = true;
    if (state.src.startsWith('![^', start) || !rule(state, silent)) return false;
    if (silent) return true;
    // Discards the spans in an image's alt text, which is escaped and never parsed as HTML.
    if (type === 'image') context.spans.length = spanCount;
    const tokens = state.tokens.slice(tokenCount);
    const openIndex = tokens.findIndex((token) => token.type !== 'text');
    const isEmpty = tokens
      .slice(openIndex + 1, -1)
      .every(({ type, content }) =>
        type === 'html_inline'
          ? !/^<img\s/i.test(content)
          : type !== 'image' && /^[\s\p{Default_Ignorable_Code_Point}]*$/u.test(content),
      );
    const textEnd = state.md.helpers.parseLinkLabel(
      state,
      type === 'image' ? start + 1 : start,
      type === 'link',
    );
    const label = tokens[openIndex]?.meta?.label as string | undefined;
    context.spans.push({ type, start, end: state.pos, textEnd, label, isEmpty: type === 'link' && isEmpty });
    return true;
  };
}

/** Wraps the escape `rule` so that it does not consume a letter after a backslash, which may start a bare URL. */
function withoutLetterEscapes(rule: InlineRule): InlineRule {
  return (state, silent) => !/[a-z]/i.test(state.src.charAt(state.pos + 1)) && rule(state, silent);
}

/**
 * Wraps the HTML `rule` so that a declaration requires an uppercase name and a space (`<!DOCTYPE html>`), as in
 * cmark-gfm.
 */
function withGfmDeclarations(rule: InlineRule): InlineRule {
  return (state, silent) =>
    !/^<!(?![A-Z]+[ \t\n])[A-Za-z]/.test(state.src.slice(state.pos)) && rule(state, silent);
}

/**
 * Wraps the text `rule` so that a bare URL outside brackets extends to the next space or `<`, including backticks and
 * backslashes.
 */
function withBareUrls(rule: InlineRule): InlineRule {
  return (state, silent) => {
    const start = state.pos;
    if (!rule(state, silent)) return false;
    if (silent || state.level > 0 || getContext(state).openBracketOffsets.length > 0) return true;
    // Searches only the last word for a URL start. The text rule stops at `:`, so a scheme is at the end of its match.
    const wordStart =
      Math.max(start - 1, 0) + state.src.slice(Math.max(start - 1, 0), state.pos).lastIndexOf(' ') + 1;
    const searchStart = Math.max(wordStart - 2, 0);
    const match = [...state.src.slice(searchStart, state.pos).matchAll(URL_START_PATTERN)].find(
      ({ index }) => searchStart + index >= start && searchStart + index >= wordStart - 1,
    );
    const urlStart = searchStart + (match?.index ?? 0);
    const domain = match && URL_DOMAIN_PATTERN.exec(state.src.slice(urlStart, urlStart + 300))?.[0];
    if (!domain || domain.split('.').slice(-2).join().includes('_')) return true;
    const textEnd = state.pos;
    while (state.pos < state.posMax && !' \t\n<'.includes(state.src.charAt(state.pos))) state.pos++;
    state.pending += state.src.slice(textEnd, state.pos);
    return true;
  };
}

/**
 * Wraps the backtick `rule` to match cmark-gfm, which pairs no run longer than `MAX_BACKTICKS`. After an unclosed run,
 * cmark-gfm also relies on a cache that later scans overwrite, so it misses some code spans and parses their content as
 * HTML.
 */
function withBacktickCache(rule: InlineRule): InlineRule {
  const parseCodeSpan = recordSpan(rule, (range) => ({ ...range, type: 'code' }));
  return (state, silent) => {
    const start = state.pos;
    let openerEnd = start;
    while (state.src[openerEnd] === '`') openerEnd++;
    const backtickCount = openerEnd - start;
    if (backtickCount === 0) return false;
    const context = getContext(state);
    const isCachedMiss =
      context.hasUnclosedBackticks && (context.backtickOffsets.get(backtickCount) ?? 0) <= openerEnd;
    if (backtickCount > MAX_BACKTICKS || (isCachedMiss && !silent)) {
      if (!silent) state.pending += '`'.repeat(backtickCount);
      state.pos = openerEnd;
      return true;
    }
    parseCodeSpan(state, silent);
    if (silent) return true;
    const isClosed = state.pos > openerEnd;
    for (const backtickRun of state.src.slice(openerEnd, isClosed ? state.pos : undefined).matchAll(/`+/g))
      context.backtickOffsets.set(backtickRun[0].length, openerEnd + backtickRun.index);
    context.hasUnclosedBackticks ||= !isClosed;
    return true;
  };
}

/** Matches a reference to a defined footnote, and tracks the brackets that are not links. */
function parseBracket(state: StateInline, silent: boolean): boolean {
  const character = state.src[state.pos];
  if (silent || (character !== '[' && character !== ']')) return false;
  const context = getContext(state);
  const [reference, label = ''] = /^\[\^([^[\]\s`<]+)\]/.exec(state.src.slice(state.pos, state.posMax)) ?? [];
  if (reference && context.footnoteLabels.has(normalizeLabel(label))) {
    context.spans.push({ type: 'footnote', start: state.pos, end: state.pos + reference.length });
    state.pos += reference.length;
    return true;
  }
  if (character === '[') context.openBracketOffsets.push(state.pos);
  else {
    // cmark-gfm parses `[^…]` as a footnote reference, and drops its text if it spans lines.
    const start = (context.openBracketOffsets.pop() ?? state.pos) + 1;
    const text = state.src.slice(start, state.pos);
    if (unescapeText(text.slice(0, 12)).startsWith('^') && text.includes('\n'))
      context.spans.push({ type: 'dropped', start, end: state.pos });
  }
  return false;
}
