import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import {
  escapeInvisibleCharacters,
  removeHiddenCommandText,
  removeHiddenText,
  removeInvisibleCharacters,
} from '../../src/markdown/hidden-text.ts';
import { renderGfm } from './gfm.ts';
import {
  findMarkers,
  inspectHtml,
  malformedDocuments,
  mixedDocuments,
  visibleDocuments,
} from './hidden-text-oracle.ts';

const toTags = (text) => String.fromCodePoint(...[...text].map((letter) => 0xe0000 + letter.charCodeAt(0)));
const getVisibleText = (markdown) => inspectHtml(renderGfm(markdown)).text.replace(/\s/g, '');

test.each([
  ['a <!-- SECRET --> b', 'a  b'],
  ['a\r\n\r\n<!--\r\nSECRET\r\n\r\nSECRET\r\n-->\r\nb', 'a\r\n\r\n\r\nb'],
  ['\ufeff<!-- SECRET\n\nSECRET', ''],
  ['a\n\n<div>\n<!-- SECRET\n\nSECRET --> SECRET', 'a\n\n<div>\n'],
  ['a\n\n<div title="SECRET\n\nSECRET', 'a\n\n'],
  ['a <?php SECRET ?><!DOCTYPE SECRET><![CDATA[SECRET]]> b', 'a  b'],
  ['a <SECRET SECRET>b</SECRET>', 'a b'],
  ['<details open title="SECRET">a</details SECRET>', '<details open>a</details>'],
  ['a <img width="20" alt="SECRET" src="/a.png" src="/SECRET">', 'a <img width="20" src="/a.png">'],
  ['a <a href="/SECRET"> </a><a href="x:SECRET">b</a>', 'a <a> </a><a>b</a>'],
  ['a <svg><text>SECRET</text></svg> <video>SECRET</video> b', 'a  <video></video> b'],
  ['a <svg> SECRET\n\nb', 'a \n\nb'],
  ['a\n\n[//]: # (SECRET)\n[b]: <SECRET>\n  "SECRET"', 'a\n\n\n'],
  ['[a]\n\n[a]: /a "SECRET"\n[A]: /SECRET', '[a]\n\n[a]: /a\n'],
  ['a <!-- [b] -->\n\n[b]: /SECRET', 'a \n\n'],
  ['a[^1]\n\n[^1]: b <!-- SECRET -->\n[^2]: SECRET[^3]\n\n    SECRET\n[^3]: SECRET', 'a[^1]\n\n[^1]: b \n\n'],
  ['[a](/a "SECRET") ![SECRET](/b \'SECRET\') [c](<SECRET SECRET>)', '[a](/a) ![](/b) [c]()'],
  ['a [](/SECRET) b', 'a  b'],
  ['> a | b\n> -|-\n> c \\| d | e | SECRET |', '> a | b\n> -|-\n> c \\| d | e |'],
  ['- ```js SECRET\n  a\n  ```', '- ```js\n  a\n  ```'],
  ['$a\\phantom{SECRET{SECRET}}b$ $`c\\hphantom{SECRET}`$', '$ab$ $`c`$'],
  ['$$a \\color{white} SECRET$$', '$$a $$'],
  ['```math\na \\% b % SECRET\n```', '```math\na \\% b \n```'],
  ['```mermaid\ngraph TD\n%% SECRET\n```', '```mermaid\ngraph TD\n\n```'],
  [`a\u200b\u202e\u2066\u00adb${toTags('SECRET')} \`c\u200b\``, 'ab `c`'],
  ['a&#8203;&#xE0041;&ZeroWidthSpace;b\n\n<p>c&#x200b &shy</p>', 'ab\n\n<p>c </p>'],
  [`❤\ufe0f\ufe01\u{e0101} a\ufe0f 🏴${toTags('SECRET\x7f')}`, '❤\ufe0f a 🏴'],
  ['a\u200db می\u200c\u200d\u200cخواهم', 'ab می\u200cخواهم'],
])('%j becomes %j', (markdown, expected) => {
  expect(removeHiddenText(markdown)).toBe(expected);
});

// In each case CommonMark displays the text and GitHub's cmark-gfm does not.
test.each([
  'http://a.b/`<!-- SECRET -->`',
  'www.a.b/\\<!-- SECRET -->',
  '`` `a` `<!-- SECRET -->`',
  `a ${'`'.repeat(81)}<!-- SECRET -->${'`'.repeat(81)}`,
  'a\n|-|\nb|SECRET',
  'a\n-|-\nb <!-- SECRET | c\n-|-\n-->',
  '> a\n<b>\n`<!-- SECRET -->`',
  '-\n  \n    <!-- SECRET -->',
  '- <!-- --><div\n  SECRET',
  '<source SECRET',
  '![SECRET](a( "b")',
  '[a]: /b\fSECRET',
  '[^a SECRET\nb]',
  `${'>'.repeat(150)} <!-- SECRET -->`,
  `${'['.repeat(150)}[a](/b "SECRET")`,
])('the hidden text of %j is removed', (markdown) => {
  expect(removeHiddenText(markdown)).not.toContain('SECRET');
});

test('a label long enough for a sentence is replaced, and its link still resolves', () => {
  const markdown = '[a][the SECRET label] ![the SECRET alt]\n\n[the SECRET label]: /a\n[the SECRET alt]: /b';
  const result = removeHiddenText(markdown);
  expect(result).not.toContain('SECRET');
  expect(inspectHtml(renderGfm(result)).urls).toBe(' /a /b');
});

test.each([
  '`<!-- a -->` and `&#8203;`\n\n    <!-- b -->\n\n~~~html\n<!-- c -->\n~~~\r\n',
  '<details>\n<summary>Log</summary>\n\n- [ ] a\n\n</details>',
  'An unclosed <!-- in a paragraph, a < b, \\<b title="c"> and <script>d</script>',
  '[a long label] and [a][1][^note]\n\n[a long label]: /a\n[1]: https://example.com\n[^note]: b',
  '[![](/badge.svg)](https://example.com) <a href="/a"><img src="/b"></a>',
  'From $5 at 10% to $50, `$a % b$` and $\\color{red} x$',
  `👨‍👩‍👧 🏳️‍🌈 ❤️‍🔥 #️⃣ 🏴${toTags('gbsct\x7f')} 葛\u{e0100}`,
  'می\u200cخواهم API\u200cها می&zwnj;شود क्\u200dष അവന്\u200d',
])('%j is unchanged', (markdown) => {
  expect(removeHiddenText(markdown)).toBe(markdown);
});

test.each([
  ['a <<!-- SECRET -->b c>', 'a <<!---->b c>'],
  ['<!-- SECRET --># a', '<!----># a'],
  ['a <\u200b!-- b -->', 'a \\<!-- b -->'],
  ['\u200b[a]: /b', '```\n[a]: /b\n```'],
])('removal from %j creates no markup', (markdown, expected) => {
  expect(removeHiddenText(markdown)).toBe(expected);
});

test('a document with nothing hidden is unchanged', () => {
  fc.assert(
    fc.property(visibleDocuments, (markdown) => void expect(removeHiddenText(markdown)).toBe(markdown)),
    { seed: 1, numRuns: 200 },
  );
});

test('exactly the text that an independent renderer displays remains', () => {
  fc.assert(
    fc.property(mixedDocuments, (markdown) => {
      const result = removeHiddenText(markdown);
      expect(findMarkers(result)).toEqual(findMarkers(getVisibleText(markdown)));
      expect(getVisibleText(result)).toBe(getVisibleText(markdown));
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('all hidden text is removed from malformed markup, and removal is idempotent', () => {
  fc.assert(
    fc.property(malformedDocuments, (markdown) => {
      const result = removeHiddenText(markdown);
      const { text, urls } = inspectHtml(renderGfm(markdown));
      expect(findMarkers(text + urls)).toEqual(expect.arrayContaining(findMarkers(result)));
      expect(removeHiddenText(result)).toBe(result);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test.each(['a<!--', '[a](', '> ', '[^a]: ', '`a``', '<b c="'])(
  'a body of maximum length that repeats %j is processed',
  (unit) => {
    const result = removeHiddenText(`a <!-- SECRET -->\n\n${unit.repeat(65_500 / unit.length)}`);
    expect(result).toMatch(/^a \n/);
  },
);

test("a command's text is parsed as the continuation of its line", () => {
  const text = '~~~\n<!-- a -->\n~~~';
  expect(removeHiddenCommandText(`ask\n${text}`, text)).toBe(text);
  expect(removeHiddenCommandText(`ask ${text}`, text)).toBe('~~~\n\n~~~');
  expect(removeHiddenCommandText('ask', '')).toBe('');
});

test('plain text loses only invisible characters, and code shows them as escapes', () => {
  const text = `<!-- a -->\u202e${toTags('A')} 👩‍💻\t\r\n`;
  expect(removeInvisibleCharacters(text)).toBe('<!-- a --> 👩‍💻\t\r\n');
  expect(escapeInvisibleCharacters(text)).toBe('<!-- a -->\\u{202E}\\u{E0041} 👩‍💻\t\r\n');
});
