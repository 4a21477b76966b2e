import { expect, test } from '@jest/globals';
import { applyAnswer, parseAnswer } from '../../src/commands/loop/answers.ts';
import { slugifyItemId } from '../../src/commands/loop/loop-state.ts';
import { COMMAND_REGISTRY } from '../../src/commands/registry.ts';
import { parseCommandLine } from '../../src/parser/parse.ts';
import { listUpstreamErrors } from '../feature/samples.ts';
import { createBacklog, createItem } from './items.ts';

const NEEDS_HUMAN_FIELDS = { status: 'blocked', needsHuman: true, blockedReason: 'Euros?' };
const items = [
  createItem('003', NEEDS_HUMAN_FIELDS),
  createItem('010', { status: 'blocked', deferred: true }),
  createItem('a b', NEEDS_HUMAN_FIELDS),
  createItem('004'),
];

test.each([
  ['003 Yes,\r\n"euros"', '003', 'Yes,\r\n"euros"'],
  ['#3: yes', '003', 'yes'],
  ['10', '010', ''],
  ['a b\nyes', 'a b', 'yes'],
])('parses the item id and the text of %j', (input, id, text) => {
  expect(parseAnswer(input, items, 'now')).toEqual({ id, text, at: 'now' });
});

test.each([
  ['', 'Missing or unknown item id'],
  ['099 yes', 'Blocked items: `003`, `010`, `a b`'],
  ['004 yes', 'is pending'],
  ['003', 'Type the answer'],
])('rejects %j with a remedy', (input, remedy) => {
  expect(() => parseAnswer(input, items, 'now')).toThrow(remedy);
});

test('answers accumulate, and applying one twice is idempotent', () => {
  const itemWithOneAnswer = applyAnswer(items[0], { text: 'Yes' });
  expect(applyAnswer(itemWithOneAnswer, { text: 'Yes' })).toEqual(itemWithOneAnswer);
  const itemWithTwoAnswers = applyAnswer(
    { ...itemWithOneAnswer, ...NEEDS_HUMAN_FIELDS, blockedReason: 'Cents?' },
    { text: 'No' },
  );
  expect(itemWithTwoAnswers).toEqual(
    createItem('003', { humanAnswer: 'Question: Euros?\n\nAnswer: Yes\n\nQuestion: Cents?\n\nAnswer: No' }),
  );
  expect(listUpstreamErrors('backlog', createBacklog([itemWithTwoAnswers]))).toEqual([]);
});

test('ids that are invalid file names, or differ only in case, map to distinct directory names', () => {
  const slugs = ['../x', 'A', 'a', 'a/b', '機能'].map(slugifyItemId);
  expect(new Set(slugs.map((slug) => slug.toLowerCase())).size).toBe(5);
  expect(slugs.join('')).toMatch(/^\w+$/);
});

test.each([
  ['loop stop', 'stop'],
  ['loop follow', 'status'],
  ['loop', 'help loop'],
])('`/forge %s` yields a suggestion instead of defaulting to `ask`', (input, suggestion) => {
  expect(() => parseCommandLine(COMMAND_REGISTRY, input)).toThrow(`Did you mean \`${suggestion}\`?`);
});
