import type { Document } from './document.ts';
import { GENERATED_PLACEHOLDER, isLinkTarget } from './html.ts';
import {
  type InlineSpan,
  normalizeLabel,
  parseDestination,
  parseInline,
  unescapeText,
} from './inline-parser.ts';
import { findHiddenInlineMath, findHiddenTex } from './math.ts';
import { EMPTY_COMMENT, MappedText, type Range } from './source-edits.ts';

const RAW_ENTITY_PATTERN = /&(?:#x([\da-f]+);?|#(\d+);?|\w+;|shy)/gi;

/** Records the hidden ranges, references and rendered text of the inline Markdown `content` in `document`. */
export function visitInline(document: Document, content: MappedText): void {
  const { edits, section, entities } = document;
  const { spans, tokens, isTooDeep } = parseInline(
    content.text,
    document.env.references,
    document.footnoteLabels,
  );
  let isAmbiguous = isTooDeep;
  for (const { type, content: text } of tokens)
    if (/^(?:text|code_inline)/.test(type)) document.renderedParts.push(text);

  // `content` with escapes and character references decoded; GitHub detects math in this form.
  const decodedText = new MappedText();
  let [htmlOffset, decodedOffset] = [0, 0];
  const appendProse = (end: number): void => {
    if (end > htmlOffset)
      section.html.appendGenerated(
        content.text.slice(htmlOffset, end).trim() ? GENERATED_PLACEHOLDER : ' ',
        content.toSourceRange(htmlOffset, end),
      );
  };
  const appendDecoded = ({ start, end }: Range, text: string): void => {
    decodedText.appendSlice(content, decodedOffset, start);
    decodedText.appendGenerated(text, content.toSourceRange(start, end));
    decodedOffset = end;
  };

  for (const span of spans) {
    const range = content.toSourceRange(span.start, span.end);
    if (span.type === 'html') {
      appendProse(span.start);
      visitRawHtml(document, content, span.start, span.end);
      htmlOffset = span.end;
      // cmark-gfm rejects HTML that ends in `--->`, `??>` or `]]]>`, so a construct that starts inside `span` may
      // extend past it.
      const html = content.text.slice(span.start, span.end);
      if (/(?:--->|\?\?>|\]\]\]>)$/.test(html) && /[<[`]/.test(html.replace(/^<(?:!\[CDATA\[)?/, '')))
        isAmbiguous = true;
      appendDecoded(span, '');
    } else if (span.type === 'code') {
      document.literalMask.fill(1, range.start, range.end);
      const isMath = content.text[span.start - 1] === '$' && content.text[span.end] === '$';
      const hiddenRanges = isMath ? findHiddenTex(content.text.slice(span.start + 1, span.end - 1)) : [];
      for (const { start, end } of hiddenRanges)
        edits.remove(content.toSourceRange(span.start + 1 + start, span.start + 1 + end));
      appendDecoded(span, '$$$');
    } else if (span.type === 'escape' || span.type === 'entity') {
      if (span.type === 'entity') entities.set(range.start, { ...range, text: span.text });
      appendDecoded(span, span.text);
    } else if (span.type === 'dropped') edits.remove(range);
    else if (span.type === 'link' || span.type === 'image') visitLink(document, content, span);
    else {
      const label = `^${normalizeLabel(content.text.slice(span.start + 2, span.end - 1))}`;
      const labelRange = { start: range.start + 2, end: range.end - 1 };
      document.references.push({ label, labelRange, isLabelVisible: false, footnote: section.footnote });
    }
  }
  if (isAmbiguous) edits.remove(content.toSourceRange(0, content.text.length));
  appendProse(content.text.length);

  if (!/[$&]/.test(content.text)) return;
  decodedText.appendSlice(content, decodedOffset, content.text.length);
  for (const { start, end } of findHiddenInlineMath(decodedText.text))
    edits.remove(decodedText.toSourceRange(start, end));
}

function visitLink(
  { edits, references, section }: Document,
  content: MappedText,
  { type, start, end, textEnd, label, isEmpty }: Extract<InlineSpan, { textEnd: number }>,
): void {
  const { text } = content;
  const textRange = content.toSourceRange(start + (type === 'image' ? 2 : 1), textEnd);
  const isShortcut = label !== undefined && end <= textEnd + 3;
  if (isEmpty) {
    edits.remove(content.toSourceRange(start, start + 1), EMPTY_COMMENT);
    edits.remove(content.toSourceRange(textEnd, end));
    return;
  }
  if (type === 'image' && !isShortcut) edits.remove(textRange);

  if (label !== undefined) {
    const labelRange = isShortcut ? textRange : content.toSourceRange(textEnd + 2, end - 1);
    references.push({
      label,
      labelRange,
      isLabelVisible: isShortcut && type === 'link',
      footnote: section.footnote,
    });
    return;
  }
  const destinationStart = textEnd + 2 + text.slice(textEnd + 2, end).search(/[^ \t\n]/);
  const destination = parseDestination(text, destinationStart);
  const hiddenStart = isLinkTarget(destination.url) ? destination.end : destinationStart;
  if (text.slice(hiddenStart, end - 1).trim()) edits.remove(content.toSourceRange(hiddenStart, end - 1));
}

export function visitRawHtml(document: Document, content: MappedText, start: number, end: number): void {
  const text = content.text.slice(start, end);
  const range = content.toSourceRange(start, end);
  document.section.html.appendSlice(content, start, end);
  document.literalMask.fill(1, range.start, range.end);
  document.renderedParts.push(text.replace(/<!--(?:-?>|[\s\S]*?(?:--!?>|$))|<[a-z/!?][^>]*>?/gi, ''));
  for (const { 0: entity, 1: hex, 2: decimal, index } of text.matchAll(RAW_ENTITY_PATTERN)) {
    const codePoint = hex ? Number.parseInt(hex, 16) : Number(decimal);
    const decodedText =
      codePoint <= 0x10ffff ? String.fromCodePoint(codePoint) : unescapeText(entity.replace(/;?$/, ';'));
    const entityRange = content.toSourceRange(start + index, start + index + entity.length);
    document.entities.set(entityRange.start, { ...entityRange, text: decodedText });
  }
}
