import MarkdownIt from 'markdown-it';

export type Parser = InstanceType<typeof MarkdownIt>;

/**
 * The value of markdown-it's `maxNesting` option. markdown-it skips more deeply nested content, which GitHub still
 * parses.
 */
export const MAX_NESTING = 100;
const MAX_PARENTHESIS_DEPTH = 32;

/** Creates a markdown-it instance that accepts the same link destinations as GitHub's cmark-gfm. */
export function createParser(): Parser {
  const parser = new MarkdownIt({ html: true, maxNesting: MAX_NESTING });
  parser.validateLink = () => true;
  parser.normalizeLink = (url) => url;
  const { parseLinkDestination } = parser.helpers;
  const parseLenientDestination: typeof parseLinkDestination = (text, start, maxOffset) => {
    if (text[start] === '<') return parseLinkDestination(text, start, maxOffset);
    // Unlike markdown-it, accepts control characters and unclosed parentheses.
    let [end, parenthesisDepth] = [start, 0];
    for (
      ;
      end < maxOffset && parenthesisDepth <= MAX_PARENTHESIS_DEPTH && !' \t\r\n'.includes(text.charAt(end));
      end++
    ) {
      if (text[end] === '\\' && /[\\()]/.test(text.charAt(end + 1))) end++;
      else if (text[end] === '(') parenthesisDepth++;
      else if (text[end] === ')' && parenthesisDepth-- === 0) break;
    }
    const isValid = end > start && parenthesisDepth <= MAX_PARENTHESIS_DEPTH;
    return { ok: isValid, pos: end, str: isValid ? parser.utils.unescapeAll(text.slice(start, end)) : '' };
  };
  parser.helpers = { ...parser.helpers, parseLinkDestination: parseLenientDestination };
  return parser;
}
