import fc from 'fast-check';
import { micromark } from 'micromark';
import { gfm, gfmHtml } from 'micromark-extension-gfm';
import { parseFragment } from 'parse5';

export const renderGfm = (markdown) =>
  micromark(markdown, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] });

const MARKDOWN_TAGS =
  /^(p|a|em|strong|del|code|pre|[ou]l|li|input|blockquote|h[1-6r]|br|table|t(head|body|[rhd]))$/;

/** Returns the non-Markdown elements of `html`, and its mentions and closing keywords outside code and links. */
export function findHazards(html) {
  const hazards = [];
  const visitNode = ({ nodeName, value, childNodes = [] }) => {
    if (nodeName === '#text') {
      if (/(^|[^a-z\d])@[a-z\d]/i.test(value)) hazards.push('mention');
      if (/\b(close[sd]?|fix(e[sd])?|resolve[sd]?):?\s+([\w.-]+\/[\w.-]+)?(#|GH-)\d/i.test(value))
        hazards.push('closing');
    } else if (!MARKDOWN_TAGS.test(nodeName)) hazards.push(nodeName);
    else if (nodeName !== 'code' && nodeName !== 'a') childNodes.forEach(visitNode);
  };
  parseFragment(html).childNodes.forEach(visitNode);
  return hazards;
}

const FRAGMENTS = [
  ...['@octocat', ' @octocat', '&#64;octocat', '&commat;octocat', '@&#111;ctocat', '@', 'a@b.co'],
  ...['fixes #1', 'Closes: a/b#1', 'resolves\nGH-1', 'fi&#120;es #1', 'fixes \\#1', 'fixes ', '#1'],
  ...[
    '![x](http://a.b/c)',
    '![x]',
    '!',
    '<img src=x>',
    '<b>',
    '<!-- forge:result x -->',
    '<?',
    '<',
    '>',
    '<`a@b.c>',
  ],
  ...[
    '`',
    '`',
    '``',
    '```',
    '\n```\n',
    '~~~',
    '\n~~~\n',
    '\\',
    '\\`',
    '*',
    '_',
    '[',
    ']',
    '](',
    ')',
    ' "',
    '"',
    '$',
  ],
  ...[
    '\n',
    '\n',
    '\n\n',
    '\r',
    ' ',
    '  ',
    '\n  ',
    '\n   ',
    '\n    ',
    '\t',
    '\n> ',
    '> ',
    '\n- ',
    '- ',
    '\n2. ',
    '\n1. ',
  ],
  ...['|', '\\|', '\na|b\n-|-\n', '\n-|-\n', '\n===\n', '\n---\n', '\n# ', '\n[x]: /y', '\n[^1]: ', '[^1]'],
  ...['http://a.b/', 'www.a.b', '<http://a.b', 'x', '\n/forge run', '\u00a0', '\0'],
];

/** Generates Markdown from hazards and from the syntax that determines whether they are parsed as code. */
export const unsafeMarkdownArbitrary = fc
  .array(fc.constantFrom(...FRAGMENTS), { maxLength: 30, size: 'max' })
  .map((fragments) => fragments.join(''));
