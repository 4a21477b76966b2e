import { formatCodeBlock } from './format.ts';
import { hasInvisibleCharacter } from './hidden/invisible-characters.ts';
import { analyzeMarkdown } from './hidden/markdown.ts';

export { escapeInvisibleCharacters, removeInvisibleCharacters } from './hidden/invisible-characters.ts';

/** Matches a substring of every construct that can hide text. */
const HIDING_SYNTAX_PATTERN =
  /<[a-z!?/]|\][(:]|\[\\?\^|[|$]|&[#a-z]|```[ \t]*[^ \t\r\n`]|~~~[ \t]*[^ \t\r\n~]/i;

/**
 * Removes the text that GitHub does not display from `markdown`, so that the model and a maintainer read the same text.
 * Returns `markdown` unchanged if it has no hidden text.
 */
export function removeHiddenText(markdown: string): string {
  // Drops the first byte order mark, as GitHub does before parsing.
  if (markdown.startsWith('\ufeff'))
    return removeHiddenText(
      markdown.replace(/^\ufeff+/, (byteOrderMarks) => '\u200b'.repeat(byteOrderMarks.length - 1)),
    );
  if (!HIDING_SYNTAX_PATTERN.test(markdown) && !hasInvisibleCharacter(markdown)) return markdown;
  const { edits, renderedText } = analyzeMarkdown(markdown);
  if (edits.apply({ useSeparators: false }) === markdown) return markdown;

  // Parses each result again, because a removal can join adjacent text into new markup, as in `<<!-- a -->b>`.
  let fallbackText: string | undefined;
  for (const useSeparators of [false, true]) {
    const editedText = edits.apply({ useSeparators });
    const analysis = analyzeMarkdown(editedText);
    if (analysis.edits.apply({ useSeparators: false }) !== editedText) continue;
    if (analysis.renderedText === renderedText) return editedText;
    fallbackText ??= editedText;
  }
  return fallbackText ?? formatCodeBlock(edits.apply({ useSeparators: false }));
}

/**
 * Like `removeHiddenText`, for `text` that is the suffix of `commandLine` and is therefore parsed as part of the
 * comment's first paragraph.
 */
export function removeHiddenCommandText(commandLine: string, text: string): string {
  const prefix = commandLine.slice(0, commandLine.lastIndexOf(text));
  const commentBody = `/forge ${prefix.slice(prefix.trimEnd().length)}${text}`;
  return removeHiddenText(commentBody).replace('/forge ', '').trim();
}
