import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { formatTable } from '../../src/markdown/format.ts';
import { sanitizeLine, sanitizeMarkdown } from '../../src/markdown/sanitize.ts';
import { truncateMarkdown } from '../../src/reports/comment.ts';
import { findHazards, renderGfm, unsafeMarkdownArbitrary } from './gfm.ts';

const PROPERTY_OPTIONS = { seed: 5, numRuns: 1000 };

test('findHazards detects each kind of hazard', () => {
  const html = renderGfm('@octocat fixes #1 ![x](y) <b>x</b> <!-- x -->');
  expect(findHazards(html)).toEqual(['mention', 'closing', 'img', 'b', '#comment']);
});

test('sanitized text has no mention, closing keyword, image, marker or command, and leaves no block open', () => {
  fc.assert(
    fc.property(unsafeMarkdownArbitrary, (text) => {
      const sanitizedText = sanitizeMarkdown(text);
      const html = renderGfm(`Before.\n\n${sanitizedText}\n\nAfter.`);
      expect(findHazards(html)).toEqual([]);
      expect(html).toMatch(/<p>After\.<\/p>$/);
      expect(sanitizedText).not.toMatch(/<!-- forge|^\s*\/forge/);
    }),
    PROPERTY_OPTIONS,
  );
});

test('a sanitized line has no hazards in a paragraph or in a table', () => {
  fc.assert(
    fc.property(unsafeMarkdownArbitrary, (text) => {
      const line = sanitizeLine(text);
      expect(
        findHazards(renderGfm(`${line}\n\nSee ${line} and \`@x\`.\n\n${formatTable(['a'], [[line]])}`)),
      ).toEqual([]);
    }),
    { ...PROPERTY_OPTIONS, numRuns: 400 },
  );
});

test('sanitized text has no hazards after truncation at any length', () => {
  expect(truncateMarkdown(`Use \`a\` or \`@octocat ${'x'.repeat(900)}\``, 700, '…')).toBe('Use `a` or \n\n…');
  fc.assert(
    fc.property(unsafeMarkdownArbitrary, fc.nat(80), (text, length) => {
      const longText = `${'x'.repeat(600)} ${text}\n\n${'x'.repeat(200)}`;
      expect(findHazards(renderGfm(truncateMarkdown(sanitizeMarkdown(longText), 702 + length, '…')))).toEqual(
        [],
      );
    }),
    { ...PROPERTY_OPTIONS, numRuns: 400 },
  );
});

test('code and ordinary Markdown are unchanged', () => {
  const text = [
    '# The fix',
    'Use `Array<T>`, `a || b`, ``@x ` y`` or a span that `goes\nover` a line; **1 < 2**, and x <= 3!',
    'Write to a@example.com about actions/checkout@v4, [a link](https://example.com/a_(b) "title") or <https://example.com>.',
    '1. Fix the total in #12:\n   ```ts\n   @Input() cart: Map<string, Item>; // fixes #1\n   [key: string]: Item;\n   ```\n2. Done',
    '> ~~~html\n> <img src="x">\n> ~~~',
    '| a | b |\n|---|---|\n| `x \\| <y>` | ~~old~~ |',
    '- [x] `/forge retry`',
  ].join('\n\n');
  expect(sanitizeMarkdown(text)).toBe(text);
  expect(sanitizeMarkdown(`\ufeff${text.replaceAll('\n', '\r\n')}\r\n`)).toBe(text);
});

test('any fenced code block is unchanged', () => {
  fc.assert(
    fc.property(unsafeMarkdownArbitrary, (text) => {
      const block = `~~~~~~~~~~~~~~~~\n${text.replace(/[\r\0]|forge/g, '')}\n~~~~~~~~~~~~~~~~`;
      expect(sanitizeMarkdown(block)).toBe(block);
    }),
    { ...PROPERTY_OPTIONS, numRuns: 300 },
  );
});

test('sanitizing preserves the visible text', () => {
  const text = 'Thanks @octocat, this fixes #1. <b>Bold</b>';
  expect(sanitizeMarkdown(text).replaceAll('\u200b', '')).toBe(text);
  expect(renderGfm(sanitizeMarkdown('Code:\n\n    <b> @x'))).toBe(renderGfm('Code:\n\n    <b> @x'));
  expect(sanitizeMarkdown('a \x1b[2J b')).toBe('a [2J b');
});
