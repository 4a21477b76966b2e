import { CLOSING_KEYWORD } from './closing-keywords.ts';

export const ZERO_WIDTH_SPACE = '\u200b';

/** The length limit of a backtick run that GitHub pairs into a code span. */
const MAX_BACKTICKS = 80;

const ISSUE_REFERENCE = String.raw`[^a-z\d\s:]*[\s:][^a-z\d]*(?:#\d|gh\\?-\d|https?\\?:|[a-z\d]\S{0,200}?#\d)`;
const LINK_CHARACTER = String.raw`[^\s()\\<>"'\x60]`;
const LINK_TARGET = String.raw`\((?:${LINK_CHARACTER}|\(${LINK_CHARACTER}*\)){0,2000}(?: "[^"\\\x60\n]{0,200}")?\)`;

/** Each pattern matches the start of a construct that inserting `ZERO_WIDTH_SPACE` disables. */
const UNSAFE_PATTERNS = [
  // An HTML tag or an autolink in angle brackets, either of which could consume a backtick.
  String.raw`<(?!https?://|[^\sa-z!/?\x60@<]{0,20}(?:\s|$))`,
  String.raw`!(?=\[)`,
  // A link reference definition, which hides text, and a link destination that could consume a backtick.
  String.raw`\](?=:)`,
  String.raw`\](?=\()(?!${LINK_TARGET})`,
  // Character references that could encode a mention, an issue reference or a command.
  String.raw`&(?=#(?!(?:39|124);)x?[\da-f]+;|(?:commat|num|colon|sol|tab|newline);)`,
  String.raw`(?<![a-z\d])${CLOSING_KEYWORD}(?=${ISSUE_REFERENCE})`,
  String.raw`/(?=forge\b)(?<!\S[ \t]*/)`,
  '~~(?=~)',
];

const TOKEN_PATTERN = new RegExp(
  [
    String.raw`(?<escape>\\[\\\x60])`,
    String.raw`(?<ticks>\x60+)`,
    String.raw`(?<space>[ \t\n]+)`,
    String.raw`(?<url>:\/\/|www\.)`,
    '(?<at>@)',
    `(?<hazard>${UNSAFE_PATTERNS.join('|')})`,
  ].join('|'),
  'gim',
);

/**
 * Sanitizes `text` from outside code blocks, and preserves its code spans. All other backticks are escaped, so that
 * GitHub parses the same spans. If `layout` is `rows`, as in any table, `|` ends a cell even inside a span.
 */
export function sanitizeInline(text: string, layout: 'paragraph' | 'rows'): string {
  const isTable = layout === 'rows' || /^[ \t>]*[|:-][ \t|:-]*$/m.test(text);
  // Matches the block boundaries that end a code span: a cell boundary, or HTML or a footnote at the start of a line.
  const spanBreakPattern = isTable ? /\n|(?<!(?<!\\)\\)\|/ : /\n[ \t>]*[<[]/;
  const findSpanEnd = createSpanEndFinder(text);
  const tokenPattern = new RegExp(TOKEN_PATTERN);
  let [sanitizedText, copiedOffset] = ['', 0];
  let wordState = { hasUrl: false, hasAtSign: false };

  for (let match = tokenPattern.exec(text); match; match = tokenPattern.exec(text)) {
    const { ticks: backticks, space, url, at: atSign, hazard: unsafeText } = match.groups ?? {};
    let [replacement] = match as string[];
    if (space) wordState = { hasUrl: false, hasAtSign: false };
    else if (url) wordState.hasUrl = true;
    else if (unsafeText)
      replacement = /^\w/.test(unsafeText)
        ? `${unsafeText[0]}${ZERO_WIDTH_SPACE}${unsafeText.slice(1)}`
        : unsafeText + ZERO_WIDTH_SPACE;
    else if (atSign) {
      // Allows the `@` of an email address or `checkout@v4`. A second `@` may follow an autolink and start a mention.
      const isInsideName = !wordState.hasAtSign && /[a-z\d]/i.test(text[match.index - 1] ?? '');
      replacement = wordState.hasUrl
        ? '%40'
        : isInsideName || !/[a-z\d&]/i.test(text[tokenPattern.lastIndex] ?? '')
          ? atSign
          : atSign + ZERO_WIDTH_SPACE;
      wordState.hasAtSign = true;
    } else if (backticks) {
      const end = findSpanEnd(tokenPattern.lastIndex, backticks.length);
      const span = end === undefined ? undefined : text.slice(match.index, end);
      if (span === undefined || spanBreakPattern.test(span)) replacement = '\\`'.repeat(backticks.length);
      else {
        // Inserts a space after a bare URL, which would otherwise include the backticks.
        replacement = wordState.hasUrl ? ` ${span}` : span;
        tokenPattern.lastIndex = match.index + span.length;
        wordState = { hasUrl: false, hasAtSign: false };
      }
    }
    sanitizedText += text.slice(copiedOffset, match.index) + replacement;
    copiedOffset = tokenPattern.lastIndex;
  }
  return (
    sanitizedText +
    text.slice(copiedOffset) +
    (text.endsWith('\\') && layout === 'paragraph' ? ZERO_WIDTH_SPACE : '')
  );
}

/** Returns a function that finds the end of the next run of `length` backticks. `offset` must not decrease. */
function createSpanEndFinder(text: string): (offset: number, length: number) => number | undefined {
  const offsetsByLength = new Map<number, number[]>();
  for (const { 0: backtickRun, index } of [...text.matchAll(/`+/g)].reverse()) {
    if (backtickRun.length < MAX_BACKTICKS)
      (
        offsetsByLength.get(backtickRun.length) ??
        offsetsByLength.set(backtickRun.length, []).get(backtickRun.length)
      )?.push(index);
  }
  return (offset, length) => {
    const startOffsets = offsetsByLength.get(length) ?? [];
    while ((startOffsets.at(-1) ?? offset) < offset) startOffsets.pop();
    const start = startOffsets.at(-1);
    return start === undefined ? undefined : start + length;
  };
}
