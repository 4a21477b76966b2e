import { EMPTY_COMMENT, type MappedText, type Range, type SourceEdits } from './source-edits.ts';

/** The placeholder for text that Markdown generates. The parser's input has no NUL, because Markdown replaces it. */
export const GENERATED_PLACEHOLDER = '\0';
export const BLOCK_START = `<p ${GENERATED_PLACEHOLDER}>`;
export const BLOCK_END = `</p ${GENERATED_PLACEHOLDER}>`;
export const BLOCK_BOUNDARY = `<hr ${GENERATED_PLACEHOLDER}>`;

const toSet = (names: string): Set<string> => new Set(names.split(' '));

/** The elements that GitHub's sanitizer allows; it removes the tags of any other element. */
const ALLOWED_ELEMENTS = toSet(
  'a abbr b bdo blockquote br caption cite code dd del details dfn div dl dt em figcaption figure h1 h2 h3 h4 h5 h6 hr i img ins kbd li mark ol p picture pre q rt ruby s samp small source span strike strong sub summary sup table tbody td tfoot th thead time tr tt ul var video wbr',
);
/** The elements whose content GitHub's sanitizer removes or the browser does not display. */
const HIDDEN_CONTENT_ELEMENTS = toSet('audio math noscript rp svg template video');
/** The elements that, while open, can make an HTML parser ignore the end tag of an enclosing element. */
const SCOPE_ELEMENTS = toSet(
  'address applet article aside blockquote button caption center dd desc details dialog dir div dl dt fieldset figcaption figure footer foreignobject form h1 h2 h3 h4 h5 h6 header hgroup li listing main marquee menu mi mn mo ms mtext nav noscript object ol p pre search section select summary table td template th ul',
);
const URL_ATTRIBUTES = toSet('a.href img.src video.src');
const LAYOUT_ATTRIBUTE_PATTERN =
  /^(?:open|(?:v?align|width|height|colspan|rowspan|start|border|dir)=(?:\d{1,5}(?:%|px)?|left|right|center|top|middle|bottom|auto|ltr|rtl))$/i;

/** Matches the `<` of the tags that GFM escapes, and therefore displays as text. */
const FILTERED_TAG_PATTERN =
  /<(?=\/?(?:title|textarea|style|xmp|iframe|noembed|noframes|script|plaintext)(?:[ \t\n>]|\/>))/gi;
const MARKUP_PATTERN =
  /<!--(?:-?>|[\s\S]*?(?:--!?>|$))|<(?<slash>\/?)(?<name>[a-z][^ \t\n\f/>]*)|<[!?/][^>]*>?/gi;
const ATTRIBUTE_PATTERN =
  /[ \t\n\f/]*([^ \t\n\f/>][^ \t\n\f/>=]*)(?:[ \t\n\f]*=[ \t\n\f]*(?:"([^"]*)"?|'([^']*)'?|([^ \t\n\f>]*)))?/y;

interface Markup extends Range {
  /** The tag name; empty for a comment, a declaration, a processing instruction or CDATA. */
  name: string;
  isEndTag: boolean;
  isGenerated: boolean;
  isCdata: boolean;
  attributes: (Range & { name: string; value: string | undefined })[];
}

/** Returns whether GitHub renders `url` as a link, whose target a reader can inspect. */
export function isLinkTarget(url: string): boolean {
  return !/\s/.test(url) && /^(?:https?:|mailto:|(?![^/?#]*:))/i.test(url);
}

/**
 * Adds the hidden ranges of `html` to `edits`. `html` is a document's raw HTML, with placeholders for generated text.
 * Returns whether a construct is unclosed at the end, and so also hides any appended text.
 */
export function removeHiddenHtml(html: MappedText, edits: SourceEdits): boolean {
  const text = html.text.replace(FILTERED_TAG_PATTERN, ' ');
  const markups = tokenizeHtml(text);
  const removeRange = (start: number, end: number, separator = ''): void =>
    edits.remove(html.toSourceRange(start, end), separator);
  let hasScopeElement = false;
  let isInParagraph = false;
  // Whether unclosed markup has consumed a generated tag, so that end tags may be unmatched.
  let hasLostTag = false;

  for (let index = 0; index < markups.length; index++) {
    const markup = markups[index] as Markup;
    const { start, end, name, isEndTag, isGenerated } = markup;
    hasLostTag ||= !isGenerated && text.slice(start, end).includes(GENERATED_PLACEHOLDER);
    if (isGenerated) [isInParagraph, hasScopeElement] = [!isEndTag, false];
    else if (end === text.length) {
      removeRange(start, end);
      return true;
    } else if (!ALLOWED_ELEMENTS.has(name) || text.slice(start, end).includes(GENERATED_PLACEHOLDER)) {
      if (text.slice(start, end) !== EMPTY_COMMENT) removeRange(start, end, EMPTY_COMMENT);
    } else {
      const nextMarkup = markups
        .slice(index + 1, index + 20)
        .find((laterMarkup) => laterMarkup.name === 'a' || laterMarkup.name === 'img');
      const isEmptyLink =
        name === 'a' &&
        nextMarkup?.name === 'a' &&
        !/(?:^|>)\s*[^<\s]/.test(text.slice(end, nextMarkup.start));
      for (const range of findHiddenAttributes(markup, isEmptyLink)) removeRange(range.start, range.end);
    }

    const isSelfClosed = (name === 'svg' || name === 'math') && text[end - 2] === '/';
    if (HIDDEN_CONTENT_ELEMENTS.has(name) && !isEndTag && !isSelfClosed) {
      const endIndex = findElementEnd(markups, index, isInParagraph && !hasScopeElement && !hasLostTag);
      removeRange(end, markups[endIndex]?.start ?? text.length);
      if (endIndex === markups.length) return true;
      index = endIndex - 1;
    } else if (!isGenerated && SCOPE_ELEMENTS.has(name)) hasScopeElement = true;
  }
  return false;
}

/** Splits `text` as the HTML standard's tokenizer does. Unclosed markup ends at `text.length`. */
function tokenizeHtml(text: string): Markup[] {
  const markups: Markup[] = [];
  const pattern = new RegExp(MARKUP_PATTERN);
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const { slash, name = '' } = match.groups ?? {};
    const attributes: Markup['attributes'] = [];
    if (name) {
      let offset = pattern.lastIndex;
      for (ATTRIBUTE_PATTERN.lastIndex = offset; ; offset = ATTRIBUTE_PATTERN.lastIndex) {
        const [attribute, attributeName = '', doubleQuoted, singleQuoted, unquoted] =
          ATTRIBUTE_PATTERN.exec(text) ?? [];
        if (!attribute) break;
        const quotedValue = doubleQuoted ?? singleQuoted;
        // Treats the rest of `text` as the value: generated HTML also contains quotes, so the closing quote is unknown.
        if (quotedValue?.includes(GENERATED_PLACEHOLDER)) ATTRIBUTE_PATTERN.lastIndex = text.length;
        attributes.push({
          start: offset,
          end: ATTRIBUTE_PATTERN.lastIndex,
          name: attributeName.toLowerCase(),
          value: quotedValue ?? unquoted,
        });
      }
      pattern.lastIndex = text.indexOf('>', offset) + 1 || text.length;
    }
    markups.push({
      start: match.index,
      end: pattern.lastIndex,
      name: name.toLowerCase(),
      isEndTag: slash === '/',
      isGenerated: [BLOCK_START, BLOCK_END, BLOCK_BOUNDARY].includes(
        text.slice(match.index, pattern.lastIndex),
      ),
      isCdata: match[0].startsWith('<![CDATA['),
      attributes,
    });
  }
  return markups;
}

function findHiddenAttributes(
  { name: elementName, isEndTag, attributes }: Markup,
  isEmptyLink: boolean,
): Range[] {
  const seenNames = new Set<string>();
  return attributes.filter(({ name, value }) => {
    if (isEndTag || seenNames.has(name)) return true;
    seenNames.add(name);
    if (URL_ATTRIBUTES.has(`${elementName}.${name}`)) return isEmptyLink || !isLinkTarget(value ?? '');
    return !LAYOUT_ATTRIBUTE_PATTERN.test(value && value !== name ? `${name}=${value}` : name);
  });
}

/** Returns the index of the tag that closes the element at `startIndex`, or `markups.length` if it is unclosed. */
function findElementEnd(markups: Markup[], startIndex: number, isClosedByBlockEnd: boolean): number {
  const elementName = markups[startIndex]?.name;
  const openElements: string[] = [];
  for (let index = startIndex + 1; index < markups.length; index++) {
    const { name, isEndTag, isGenerated, isCdata } = markups[index] as Markup;
    // In SVG and MathML a CDATA section extends to `]]>`, so the tokens that follow are unreliable.
    if (isCdata) break;
    // A generated block tag implicitly closes an `svg` or `math` element.
    if (isGenerated && openElements.length === 0 && (elementName === 'svg' || elementName === 'math'))
      return index;
    if (name !== elementName && !SCOPE_ELEMENTS.has(name)) continue;
    if (!isEndTag) openElements.push(name);
    else if (openElements.at(-1) === name) openElements.pop();
    else if (openElements.length > 0) continue;
    else if (name === elementName || (isGenerated && isClosedByBlockEnd && elementName !== 'template'))
      return index;
  }
  return markups.length;
}
