import { stripVTControlCharacters } from 'node:util';
import { expect, test } from '@jest/globals';
import { renderTerminalMarkdown } from '../../src/cli/render.ts';

test.each([
  ['a file location', 'See cart.js:100:3.', 'See cart.js:100:3.'],
  ['the numbers of a continued list', '1. Why?\n\nA remark.\n\n2. When?', '2. When?'],
  ['code in a list', '- **Major:** `a < b && __c__` at `x.js:1`', '* Major: a < b && __c__ at x.js:1'],
])('renders %s for a terminal', (_, markdown, expectedText) => {
  expect(stripVTControlCharacters(renderTerminalMarkdown(markdown))).toContain(expectedText);
});

test('renders headings, nested lists, code, quotations, links and tables', () => {
  const markdown = [
    '## Result',
    '1. First\n   - *nested* &amp; ~~old~~\n2. Second',
    '```js\nif (a < b)\n  run();\n```',
    '> Quoted\n> text',
    '[The guide](https://example.test/guide), <https://example.test> and `<b>`',
    '| Name | Cost |\n|---|---|\n| `a\\|b` | $1 |\n| ✅ 日本 | $20 |',
  ].join('\n\n');
  expect(stripVTControlCharacters(renderTerminalMarkdown(markdown))).toBe(
    [
      'Result',
      '1. First\n   * nested & old\n2. Second',
      '  if (a < b)\n    run();',
      '│ Quoted\n│ text',
      'The guide (https://example.test/guide), https://example.test and <b>',
      'Name    │ Cost\n────────┼─────\na|b     │ $1\n✅ 日本 │ $20',
    ].join('\n\n'),
  );
});

test('a character reference cannot produce a control sequence', () => {
  expect(renderTerminalMarkdown('&#27;[2J &#x9b;2J')).toBe('\ufffd[2J \ufffd2J');
});
