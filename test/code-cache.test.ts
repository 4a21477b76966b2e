import { execFileSync } from 'node:child_process';
import { chmodSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { globSync } from 'tinyglobby';
import { getBundleDirectory } from './rig/bundle.ts';
import { useTempDirectory } from './sandbox/machines.ts';

const printHelp = (HOME) =>
  execFileSync(process.execPath, [join(getBundleDirectory(), 'cli.js'), '--help'], {
    env: { HOME },
    encoding: 'utf8',
  });
const listCacheFiles = (home) => globSync('.cache/forge/code/*/*', { cwd: home, absolute: true }).sort();
const listInodes = (home) => listCacheFiles(home).map((path) => statSync(path).ino);

test('the first run stores compiled code, which the second accepts', () => {
  const home = useTempDirectory();
  const output = printHelp(home);
  const inodes = listInodes(home);

  expect(printHelp(home)).toBe(output);
  expect(inodes).not.toEqual([]);
  // Unchanged inodes prove a cache hit, because a missing or rejected cache file is replaced.
  expect(listInodes(home)).toEqual(inodes);
});

test.each([
  ['empty', () => Buffer.alloc(0)],
  ['corrupt', (contents) => contents.fill(0xff, 64, contents.length - 64)],
])('a cache file that is %s is replaced', (_, corrupt) => {
  const home = useTempDirectory();
  const output = printHelp(home);
  const [path] = listCacheFiles(home);
  const corruptContents = corrupt(readFileSync(path));
  writeFileSync(path, corruptContents);

  expect(printHelp(home)).toBe(output);
  expect(readFileSync(path).equals(corruptContents)).toBe(false);
});

test.each([
  ['is in a git worktree', (home) => mkdirSync(join(home, '.git'))],
  ['other users may write to', (_, directory) => chmodSync(directory, 0o777)],
])('a cache directory that %s is not used', (_, makeUntrusted) => {
  const home = useTempDirectory();
  const output = printHelp(home);
  const parentDirectory = join(home, '.cache/forge/code');
  makeUntrusted(home, join(parentDirectory, readdirSync(parentDirectory)[0]));
  const [path] = listCacheFiles(home);
  writeFileSync(path, '');

  expect(printHelp(home)).toBe(output);
  expect(statSync(path).size).toBe(0);
});

test('`frg` runs if the cache directory cannot be created', () => {
  const home = useTempDirectory();
  writeFileSync(join(home, '.cache'), '');
  expect(printHelp(home)).toContain('frg');
});
