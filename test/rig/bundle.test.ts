import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, utimesSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { ensureBundle } from './bundle.ts';
import { writeFiles } from './process.ts';

let root;
let build;
const readBundle = (directory) => readFileSync(join(directory, 'main.js'), 'utf8');

beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), 'forge-bundle-cache-'));
  writeFiles(root, { 'src/main.ts': 'one', 'src/other.ts': '' });
  build = jest.fn((outputDirectory) =>
    writeFiles(outputDirectory, { 'main.js': readFileSync(join(root, 'src/main.ts')) }),
  );
});
afterEach(() => rmSync(root, { recursive: true }));

test.each([
  ['src/main.ts', 'two', 2],
  ['src/other.ts', null, 2],
  ['src/turns/prompts/new.md', '', 2],
  ['app/main.ts', '', 2],
  ['scripts/bundle.ts', '', 2],
  ['package.json', '{}', 2],
  ['package-lock.json', '{}', 2],
  ['node_modules/.package-lock.json', '{}', 2],
  ['src/main.ts', 'one', 1],
  ['test/new.test.ts', '', 1],
])('writing %s as %j results in %i builds', (path, text, buildCount) => {
  ensureBundle(root, build);
  writeFiles(root, { [path]: text });
  expect(readBundle(ensureBundle(root, build))).toBe(readFileSync(join(root, 'src/main.ts'), 'utf8'));
  expect(build).toHaveBeenCalledTimes(buildCount);
});

test('a build that finishes second returns the bundle of the concurrent build', () => {
  const directory = ensureBundle(root, (outputDirectory) => {
    ensureBundle(root, build);
    writeFiles(outputDirectory, { 'main.js': 'loser' });
  });
  expect(readBundle(directory)).toBe('one');
  expect(readdirSync(dirname(directory))).toHaveLength(1);
});

test('output is not cached if the build fails or the source changes meanwhile', () => {
  build.mockImplementationOnce((outputDirectory) => {
    writeFiles(outputDirectory, { 'main.js': 'partial' });
    throw new Error('Syntax error');
  });
  expect(() => ensureBundle(root, build)).toThrow('Syntax error');
  build.mockImplementationOnce((outputDirectory) => {
    writeFiles(root, { 'src/main.ts': 'two' });
    writeFiles(outputDirectory, { 'main.js': 'mixed' });
  });
  expect(readBundle(ensureBundle(root, build))).toBe('two');
  writeFiles(root, { 'src/main.ts': 'one' });
  expect(readBundle(ensureBundle(root, build))).toBe('one');
});

test('a build deletes only the bundles that have not been used for hours', () => {
  const buildSource = (text) => {
    writeFiles(root, { 'src/main.ts': text });
    return ensureBundle(root, build);
  };
  const directories = ['unused', 'reused'].map(buildSource);
  for (const directory of directories) utimesSync(directory, 0, 0);
  buildSource('reused');
  buildSource('new');
  expect(directories.map(existsSync)).toEqual([false, true]);
});
