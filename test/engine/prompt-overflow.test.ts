import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { composePrompt, MAX_INLINE_BYTES } from '../../src/engine/prompt.ts';

const TURN = {
  agent: { id: 'claude_code' },
  group: 'pr',
  access: 'read',
  cwd: '/repo',
  jobDirectory: '/job',
  texts: { task: 'Task' },
  outputs: { files: [] },
};

test('large items never displace small ones, and every item is in the prompt or the overflow file', () => {
  const largeSizeArbitrary = fc.oneof(
    fc.integer({ min: 70_000, max: 400_000 }),
    fc.integer({ min: MAX_INLINE_BYTES - 100, max: MAX_INLINE_BYTES }),
  );
  const property = fc.property(
    fc.array(fc.oneof(fc.nat(5000), largeSizeArbitrary), { maxLength: 10 }),
    (sizes) => {
      const contextItems = sizes.map((size, index) => ({
        key: String(index),
        title: 'Item',
        text: `<${index}>${'x'.repeat(size)}`,
        isBulk: true,
      }));
      const { text, overflow } = composePrompt({ ...TURN, contextItems }, 'init', {});
      expect(text.length).toBeLessThan(MAX_INLINE_BYTES + 2000);
      for (const [index, size] of sizes.entries()) {
        const isInline = text.includes(`<${index}>`);
        expect(overflow?.text.includes(`<${index}>`) ?? false).toBe(!isInline);
        if (size <= 5000) expect(isInline).toBe(true);
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 40 });
});
