import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { redactSecrets } from '../../src/markdown/redact.ts';

const secretArbitrary = fc
  .string({ unit: 'grapheme-ascii', minLength: 16, maxLength: 60 })
  .filter((text) => !text.includes('*'));
const PROPERTY_OPTIONS = { seed: 5, numRuns: 200 };

test('redacts a secret in plain, URL-encoded, JSON-escaped and hex form', () => {
  const encodings = [
    String,
    encodeURIComponent,
    (text) => JSON.stringify(text).slice(1, -1),
    (text) => Buffer.from(text).toString('hex'),
  ];
  fc.assert(
    fc.property(secretArbitrary, fc.constantFrom(...encodings), (value, encode) => {
      expect(redactSecrets(`é${encode(value)}é`, [value])).toBe('é***é');
    }),
    PROPERTY_OPTIONS,
  );
});

test('redacts a secret from base64 at any byte offset', () => {
  fc.assert(
    fc.property(
      fc.string(),
      secretArbitrary,
      fc.string(),
      fc.constantFrom('base64', 'base64url'),
      (prefix, value, suffix, encoding) => {
        const text = Buffer.from(prefix + value + suffix).toString(encoding);
        expect(text.length - redactSecrets(text, [value]).length).toBeGreaterThanOrEqual(value.length);
      },
    ),
    PROPERTY_OPTIONS,
  );
});

test('fully redacts a secret that contains another, and ignores short values', () => {
  expect(redactSecrets('abcdefgh-and-more, true', ['abcdefgh', 'abcdefgh-and-more', 'true', ''])).toBe(
    '***, true',
  );
});
