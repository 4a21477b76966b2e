import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { COMMAND_REGISTRY } from '../../src/commands/registry.ts';
import { UsageError } from '../../src/core/errors.ts';
import {
  extractCommandLine,
  formatCommandLine,
  MAX_COMMAND_LENGTH,
  parseArguments,
  parseCommandLine,
} from '../../src/parser/parse.ts';

const FRAGMENTS = [
  'issue',
  'draft',
  'retry',
  'help',
  'constructor',
  '__proto__',
  '--',
  '--clear',
  '--retry',
  '--model',
  '--model=',
  '-m',
  '"',
  "'",
  ' ',
  ' ',
  '\t',
  '\n',
  '\r\n',
  '\0',
  '機能',
  '$(id)',
];
const textArbitrary = fc
  .array(fc.oneof(fc.constantFrom(...FRAGMENTS), fc.string({ unit: 'binary', maxLength: 5 })))
  .map((fragments) => fragments.join(''));

test.each([
  ['/forge draft', 'draft'],
  ['/Forge\tdraft', 'draft'],
  ['/forge', ''],
  ['/forgery', undefined],
  ['> /forge draft', undefined],
  ['please /forge draft', undefined],
])('the comment %j contains the command line %j', (comment, commandLine) => {
  expect(extractCommandLine(comment)).toBe(commandLine);
});

test.each([
  ['', { name: 'help', flags: {}, text: '' }],
  ['Issue Draft --clear', { name: 'issue draft', flags: { clear: true }, text: '' }],
  [
    'draft -m opus keep it short --clear',
    { name: 'draft', flags: { model: 'opus' }, text: 'keep it short --clear' },
  ],
  ['draft\n--clear', { name: 'draft', flags: {}, text: '--clear' }],
  ['ask -- --clear does what?', { name: 'ask', flags: {}, text: '--clear does what?' }],
  ['retry don\'t touch "src/a b.ts"\r\n', { name: 'retry', flags: {}, text: 'don\'t touch "src/a b.ts"' }],
  ['what does this do?', { name: 'ask', flags: {}, text: 'what does this do?' }],
  ['help me see the cause', { name: 'ask', flags: {}, text: 'help me see the cause' }],
  ['draft --help', { name: 'help', flags: {}, text: 'draft' }],
])('%j is parsed', (commandLine, invocation) => {
  expect(parseCommandLine(COMMAND_REGISTRY, commandLine)).toEqual(invocation);
});

test.each([
  ['darft', 'Did you mean `draft`?'],
  ['issue traige --clear', 'Did you mean `issue triage`?'],
  ['draft --claer', 'Did you mean `--clear`?'],
  ['draft --clear --auto-retry', 'Use one of them'],
  ['draft --model --clear', 'missing or invalid value'],
  ['draft --issue 3', 'works only with `frg`'],
  [`ask ${'x'.repeat(MAX_COMMAND_LENGTH)}`, 'characters; the maximum is'],
])('rejects invalid command line %# with a remedy', (commandLine, message) => {
  expect(() => parseCommandLine(COMMAND_REGISTRY, commandLine)).toThrow(message);
});

test('parses a flag whose hyphens were autocorrected to an em dash', () => {
  expect(parseCommandLine(COMMAND_REGISTRY, 'draft —clear —briefly')).toEqual({
    name: 'draft',
    flags: { clear: true },
    text: '—briefly',
  });
});

test('CLI flags may follow text, and an unknown command does not default to `ask`', () => {
  expect(parseArguments(COMMAND_REGISTRY, ['issue', 'ask', 'why?', '--json', '--retry=once more'])).toEqual({
    name: 'issue ask',
    flags: { json: true, retry: true },
    text: 'why? once more',
  });
  expect(parseArguments(COMMAND_REGISTRY, ['ask', '--', '--edit=x']).text).toBe('--edit=x');
  expect(() => parseArguments(COMMAND_REGISTRY, ['what', 'now'])).toThrow('Unknown command');
});

test('preserves any text after a command', () => {
  fc.assert(
    fc.property(textArbitrary, (text) => {
      expect(parseCommandLine(COMMAND_REGISTRY, `retry see ${text}`).text).toBe(`see ${text}`.trim());
      expect(parseCommandLine(COMMAND_REGISTRY, `draft --clear\n${text}`)).toEqual({
        name: 'draft',
        flags: { clear: true },
        text: text.trim(),
      });
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('any command line either throws a UsageError or round-trips through formatting', () => {
  fc.assert(
    fc.property(fc.constantFrom('', 'draft ', 'issue ask ', 'help '), textArbitrary, (prefix, suffix) => {
      let invocation;
      try {
        invocation = parseCommandLine(COMMAND_REGISTRY, prefix + suffix);
      } catch (error) {
        return expect(error).toBeInstanceOf(UsageError);
      }
      expect(parseCommandLine(COMMAND_REGISTRY, formatCommandLine(invocation))).toEqual(invocation);
    }),
    { seed: 2, numRuns: 5000 },
  );
});
