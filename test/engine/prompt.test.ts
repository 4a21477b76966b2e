import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { composePrompt, MAX_INLINE_BYTES } from '../../src/engine/prompt.ts';

const createTurnOptions = (overrides) => ({
  command: 'issue-draft',
  agent: { id: 'claude_code' },
  group: 'issue',
  access: 'read',
  cwd: '/repo',
  jobDirectory: '/repo/job',
  texts: { role: 'Role.', project: 'Project.', task: 'Task.', delta: 'Again.' },
  contextItems: [],
  instruction: '',
  outputs: { directory: '/repo/job/issue', files: [{ path: 'issue.md', description: 'the draft' }] },
  ...overrides,
});

test('when comments exceed the inline limit, the oldest move to the overflow file and none is dropped', () => {
  const comments = Array.from({ length: 1000 }, (_, index) => ({
    key: `c${index}`,
    title: 'Comment',
    text: `<${index}> ${'x'.repeat(600)}`,
    isBulk: true,
  }));
  const { text, overflow } = composePrompt(
    createTurnOptions({ contextItems: [{ key: 'issue', title: 'Issue', text: 'The body' }, ...comments] }),
    'init',
    {},
  );
  const extractNumbers = (part) => [...part.matchAll(/<(\d+)>/g)].map(([, digits]) => Number(digits));

  expect(text).toContain('The body');
  expect(text.length).toBeLessThan(MAX_INLINE_BYTES * 1.1);
  expect(extractNumbers(text).at(-1)).toBe(999);
  expect([...extractNumbers(overflow.text), ...extractNumbers(text)]).toEqual([...comments.keys()]);
});

test('no context item can escape its code fence and inject a heading', () => {
  const markdownArbitrary = fc
    .array(fc.constantFrom('```', '````', '~~~', '\n', '# Task', ' ', 'text'))
    .map((fragments) => fragments.join(''));
  fc.assert(
    fc.property(markdownArbitrary, (text) => {
      const prompt = composePrompt(
        createTurnOptions({ contextItems: [{ key: 'k', title: 'Issue', text }] }),
        'init',
        {},
      );
      const tokens = new MarkdownIt({ html: true }).parse(prompt.text, {});
      const headings = tokens.filter((_, index) => tokens[index - 1]?.type === 'heading_open');
      expect(headings.map((heading) => heading.content)).toEqual([
        'Role',
        'Project',
        'Task',
        'Material',
        'Issue',
        'Outputs',
      ]);
    }),
    { seed: 1, numRuns: 300 },
  );
});
