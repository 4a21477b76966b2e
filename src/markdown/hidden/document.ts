import type { Token } from 'markdown-it';
import type { Definition, Reference } from './definitions.ts';
import { MappedText, type Range, type SourceEdits } from './source-edits.ts';

/** The state of the hidden-text analysis of one Markdown document. */
export interface Document {
  source: string;
  edits: SourceEdits;
  lines: { text: string; offset: number }[];
  env: Record<string, unknown>;
  footnoteLabels: Set<string>;
  definitions: Definition[];
  references: Reference[];
  /** The decoded character references, by offset. */
  entities: Map<number, Range & { text: string }>;
  /** A mask that is 1 at each offset in code or raw HTML, where a backslash is not an escape character. */
  literalMask: Uint8Array;
  renderedParts: string[];
  /** The body or footnote that is being visited. GitHub renders footnotes after the body. */
  section: { html: MappedText; footnote?: Definition };
}

function getLine({ lines }: Document, lineIndex: number): Document['lines'][number] {
  return lines[lineIndex] ?? { text: '', offset: 0 };
}

/** Returns the source offset of `suffix`, which must be a suffix of line `lineIndex`. */
export function getSuffixOffset(document: Document, lineIndex: number, suffix: string): number {
  const { text, offset } = getLine(document, lineIndex);
  return offset + text.length - suffix.length;
}

export function getBlockRange(document: Document, { map }: Token): Range {
  const [firstLine = 0, endLine = 1] = map ?? [];
  let lastLine = endLine - 1;
  while (lastLine > firstLine && getLine(document, lastLine).text === '') lastLine--;
  return { start: getLine(document, firstLine).offset, end: getSuffixOffset(document, lastLine, '') };
}

/**
 * Maps `content` to its source offsets. Each line of `content` is a suffix of a source line, apart from padding and
 * closing `#` characters.
 */
export function mapContent(
  document: Document,
  content: string,
  firstLine: number,
  endLine: number,
): MappedText {
  const mappedText = new MappedText();
  for (const [index, line] of content
    .split('\n')
    .slice(0, endLine - firstLine)
    .entries()) {
    const { text, offset } = getLine(document, firstLine + index);
    const unindentedLine = line.replace(/^[ \t]+/, '');
    if (index > 0) mappedText.appendGenerated('\n');
    mappedText.appendSource(unindentedLine, offset + text.lastIndexOf(unindentedLine));
  }
  return mappedText;
}
