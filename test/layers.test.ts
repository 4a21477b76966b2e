import { expect, test } from '@jest/globals';
import { findLayoutViolations } from '../scripts/layers.ts';

const findViolations = (sources) => findLayoutViolations(new Map(Object.entries(sources)));
const formatImport = (specifier) => `import { a } from '${specifier}';`;

test.each([
  ['src/turns/a.ts', '../core/b.ts'],
  ['src/commands/registry.ts', './issue/definitions.ts'],
  ['src/commands/loop/a.ts', '../feature/b.ts'],
  ['src/commands/new-family/a.ts', '../../turns/b.ts'],
  ['src/action/a.ts', '@actions/core'],
])('%s may import %s', (path, specifier) => {
  expect(findViolations({ [path]: formatImport(specifier) })).toEqual([]);
});

test.each([
  ['src/core/a.ts', '../turns/b.ts', 'core/ may not import turns/'],
  ['src/git/a.ts', '../github/b.ts', 'git/ may not import github/'],
  ['src/commands/issue/a.ts', '../pr/b.ts', 'commands/issue/ may not import commands/pr/'],
  ['src/commands/issue/a.ts', '../registry.ts', 'commands/issue/ may not import commands/'],
  ['src/hosts/a.ts', '@actions/core', 'only action/ may import @actions/core'],
  ['src/unlisted/a.ts', 'node:fs', 'unlisted/ is not listed in LAYERS'],
])('%s may not import %s', (path, specifier, message) => {
  expect(findViolations({ [path]: formatImport(specifier) })).toEqual([`${path}: ${message}`]);
});

test('a cycle is reported, through type-only and dynamic imports too', () => {
  expect(
    findViolations({
      'src/cli/a.ts': formatImport('./b.ts'),
      'src/cli/b.ts': "import type { C } from './c.ts';",
      'src/cli/c.ts': "const loadA = () => import('./a.ts');",
    }),
  ).toEqual(['import cycle: src/cli/a.ts → src/cli/b.ts → src/cli/c.ts → src/cli/a.ts']);
});
