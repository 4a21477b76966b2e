import { stripVTControlCharacters, styleText } from 'node:util';
import MarkdownIt, { type Token } from 'markdown-it';

type Format = Parameters<typeof styleText>[0];
type ApplyStyle = (format: Format, text: string) => string;

/** A markdown-it token, with the tokens up to its closing token as `children`. */
interface TokenNode {
  token: Token;
  children: TokenNode[];
}

const FORMATS_BY_TYPE: Record<string, Format> = {
  heading_open: ['bold', 'green'],
  th_open: 'bold',
  strong_open: 'bold',
  em_open: 'italic',
  s_open: 'strikethrough',
};
const WIDE_CHARACTER_PATTERN =
  /[\p{Emoji_Presentation}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/gu;
const ZERO_WIDTH_CHARACTER_PATTERN = /[\p{Mark}\p{Format}]/gu;

/** Renders `markdown` as text for a terminal, with ANSI styles if `stream` supports colors. */
export function renderTerminalMarkdown(
  markdown: string,
  stream: NodeJS.WriteStream = process.stdout,
): string {
  const applyStyle: ApplyStyle = (format, text) => styleText(format, text, { stream });
  return renderBlocks(buildTree(new MarkdownIt().parse(markdown, {})), applyStyle).trimEnd();
}

function buildTree(tokens: Token[]): TokenNode[] {
  const roots: TokenNode[] = [];
  const openNodes: TokenNode[] = [];
  for (const token of tokens) {
    if (token.nesting === -1) {
      openNodes.pop();
      continue;
    }
    const node = { token, children: buildTree(token.children ?? []) };
    (openNodes.at(-1)?.children ?? roots).push(node);
    if (token.nesting === 1) openNodes.push(node);
  }
  return roots;
}

/** Separates `nodes` by blank lines, except in a tight list, whose paragraphs markdown-it marks as hidden. */
function renderBlocks(nodes: TokenNode[], applyStyle: ApplyStyle): string {
  const separator = nodes.some(({ token }) => token.hidden) ? '\n' : '\n\n';
  return nodes.map((node) => renderNode(node, applyStyle)).join(separator);
}

function renderNode(node: TokenNode, applyStyle: ApplyStyle): string {
  const { token, children } = node;
  const renderChildren = (): string => children.map((child) => renderNode(child, applyStyle)).join('');
  switch (token.type) {
    case 'text':
    case 'text_special':
      return token.content;
    case 'softbreak':
    case 'hardbreak':
      return '\n';
    case 'hr':
      return applyStyle('dim', '─'.repeat(40));
    case 'code_inline':
      return applyStyle('yellow', token.content);
    case 'fence':
    case 'code_block':
      return applyStyle('yellow', token.content.trimEnd().replace(/^(?=.)/gm, '  '));
    case 'blockquote_open':
      return renderBlocks(children, applyStyle).replace(/^/gm, applyStyle('dim', '│ '));
    case 'bullet_list_open':
    case 'ordered_list_open':
      return renderList(node, applyStyle);
    case 'table_open':
      return renderTable(node, applyStyle);
    case 'link_open':
    case 'image': {
      const [text, url] = [renderChildren(), String(token.attrGet('href') ?? token.attrGet('src'))];
      const styledUrl = applyStyle(['blue', 'underline'], url);
      return text === url || text === '' ? styledUrl : `${text} (${styledUrl})`;
    }
    default: {
      const format = FORMATS_BY_TYPE[token.type];
      return format ? applyStyle(format, renderChildren()) : renderChildren();
    }
  }
}

function renderList({ token, children }: TokenNode, applyStyle: ApplyStyle): string {
  const firstNumber = Number(token.attrGet('start') ?? 1);
  const renderItem = (item: TokenNode, index: number): string => {
    const marker = token.type === 'ordered_list_open' ? `${firstNumber + index}. ` : '* ';
    const indentation = ' '.repeat(marker.length);
    return marker + renderBlocks(item.children, applyStyle).replace(/\n(?=.)/g, `\n${indentation}`);
  };
  return children.map(renderItem).join('\n');
}

function renderTable({ children: sections }: TokenNode, applyStyle: ApplyStyle): string {
  const rows = sections
    .flatMap((section) => section.children)
    .map((row) => row.children.map((cell) => renderNode(cell, applyStyle)));
  const [header = [], ...body] = rows;
  const widths = header.map((_, column) =>
    Math.max(...rows.map((row) => getDisplayWidth(row[column] ?? ''))),
  );
  const formatRow = (cells: string[]): string =>
    cells
      .map((cell, column) => cell + ' '.repeat((widths[column] ?? 0) - getDisplayWidth(cell)))
      .join(' │ ')
      .trimEnd();
  const separator = widths.map((width) => '─'.repeat(width)).join('─┼─');
  return [formatRow(header), separator, ...body.map(formatRow)].join('\n');
}

/** Estimates the number of terminal columns that `text` occupies. */
function getDisplayWidth(text: string): number {
  return [
    ...stripVTControlCharacters(text)
      .replace(ZERO_WIDTH_CHARACTER_PATTERN, '')
      .replace(WIDE_CHARACTER_PATTERN, '  '),
  ].length;
}
