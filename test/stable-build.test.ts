import { execFileSync } from 'node:child_process';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { buildStableOutput } from '../scripts/stable-build.ts';
import { writeFiles } from './rig/process.ts';

const createSharedModule = (greeting) => `
export function formatGreeting(name) {
  const greeting = '${greeting}';
  return (
    \`\${greeting};{},\${
      name
    };{},\` + /[;{},]a/.source
  );
}
${Array.from({ length: 100 }, (_, index) => `globalThis.value${index} = ${index};`).join('\n')}
`;
const createHandlersModule = (name) =>
  `import { formatGreeting } from '../core/greeting.ts';\nexport const text = formatGreeting('${name}');\n`;

let root;
beforeEach(() => {
  root = realpathSync(mkdtempSync(join(tmpdir(), 'forge-stable-build-')));
  writeFiles(root, {
    'package.json': '{"type":"module"}',
    'src/main.ts': ['issue', 'pr']
      .map((family) => `console.log((await import('./${family}/handlers.ts')).text);`)
      .join('\n'),
    'src/issue/handlers.ts': createHandlersModule('issue'),
    'src/pr/handlers.ts': createHandlersModule('pr'),
    'src/core/greeting.ts': createSharedModule('hello'),
  });
});
afterEach(() => rmSync(root, { recursive: true }));

async function buildFiles() {
  const options = { absWorkingDir: root, entryPoints: ['src/main.ts'], outdir: 'dist' };
  return (await buildStableOutput({ ...options, minifyWhitespace: true })).files;
}

test('chunks are named after their modules, and the bundle runs with its literals unchanged', async () => {
  const files = await buildFiles();
  expect(Object.keys(files).sort()).toEqual([
    'dist/core.greeting.shared.js',
    'dist/issue.handlers.js',
    'dist/main.js',
    'dist/pr.handlers.js',
  ]);
  writeFiles(root, files);
  expect(execFileSync(process.execPath, ['dist/main.js'], { cwd: root, encoding: 'utf8' })).toBe(
    'hello;{},issue;{},[;{},]a\nhello;{},pr;{},[;{},]a\n',
  );
});

test('a one-line change in a shared module changes one short line of the bundle', async () => {
  const listLines = (files) =>
    Object.entries(files).flatMap(([path, text]) => text.split('\n').map((line) => `${path}: ${line}`));
  const oldLines = listLines(await buildFiles());
  writeFiles(root, { 'src/core/greeting.ts': createSharedModule('good morning to you') });
  const newLines = listLines(await buildFiles());
  expect(newLines).toHaveLength(oldLines.length);
  expect(newLines.filter((line, index) => line !== oldLines[index])).toEqual([
    'dist/core.greeting.shared.js: const greeting="good morning to you";',
  ]);
});

test('the build fails if two modules have the same chunk name', async () => {
  writeFiles(root, {
    'src/main.ts': "import('./pr/handlers.ts'); import('./pr.handlers.ts');",
    'src/pr.handlers.ts': 'export const text = 1;',
  });
  await expect(buildFiles()).rejects.toThrow('Two chunks are named dist/pr.handlers.js');
});
