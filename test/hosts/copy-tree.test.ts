import { execFileSync } from 'node:child_process';
import {
  chmodSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { copyTree } from '../../src/core/copy-tree.ts';
import { writeFiles } from '../rig/process.ts';

let root;
let source;
let target;

beforeEach(() => {
  root = realpathSync(mkdtempSync(join(tmpdir(), 'forge-copy-')));
  source = join(root, 'project');
  target = join(source, 'work/copy');
  mkdirSync(target, { recursive: true });
});
afterEach(() => rmSync(root, { recursive: true }));

test('files retain their mode and modification time, and share no inode', async () => {
  writeFiles(source, { 'modules/a/bin': 'original' });
  chmodSync(join(source, 'modules/a/bin'), 0o555);
  utimesSync(join(source, 'modules/a/bin'), 1000, 2000);
  await copyTree(source, target, ['modules/', 'modules/a/bin']);

  const [original, copy] = [source, target].map((directory) => statSync(join(directory, 'modules/a/bin')));
  expect(copy.ino).not.toBe(original.ino);
  expect(copy).toMatchObject({ mode: original.mode, mtimeMs: 2_000_000, nlink: 1 });
  expect(readFileSync(join(target, 'modules/a/bin'), 'utf8')).toBe('original');
});

test('deleted paths, nested repositories, special files and the copy itself are skipped', async () => {
  writeFiles(source, { 'vendor/.git/HEAD': '', 'vendor/a.js': '', replaced: '' });
  execFileSync('mkfifo', [join(source, 'vendor/pipe')]);
  await copyTree(source, target, ['vendor/', 'deleted/a.js', 'replaced/a.js', 'replaced', 'work/']);
  expect(readdirSync(target, { recursive: true }).sort()).toEqual([
    'replaced',
    'vendor',
    'vendor/a.js',
    'work',
  ]);
});

test('links into the source tree point into the copy, and other links retain their target', async () => {
  writeFiles(root, { 'project/.env': 'original', 'sibling/a.js': '' });
  symlinkSync(source, join(root, 'alias'));
  const links = {
    relative: ['.env', '.env'],
    absolute: [join(source, '.env'), join(target, '.env')],
    aliased: [join(root, 'alias/.env'), join(target, '.env')],
    reentering: ['../project/.env', join(target, '.env')],
    dangling: [join(source, 'new'), join(target, 'new')],
    outside: ['../sibling', join(root, 'sibling')],
    // Resolved from the copy, this relative symlink target would be the source's `.env`.
    escaping: ['../../.env', join(root, '../.env')],
  };
  for (const [name, [linkTarget]] of Object.entries(links)) symlinkSync(linkTarget, join(source, name));
  await copyTree(source, target, ['.env', ...Object.keys(links)]);

  for (const [name, [, expected]] of Object.entries(links))
    expect(readlinkSync(join(target, name))).toBe(expected);
  writeFileSync(join(target, 'absolute'), 'changed');
  expect(readFileSync(join(source, '.env'), 'utf8')).toBe('original');
});

test('a tracked directory that became a link is not written through', async () => {
  writeFiles(root, { 'shared/a.js': 'shared' });
  symlinkSync(join(root, 'shared'), join(source, 'lib'));
  await copyTree(source, target, ['lib', 'lib/a.js']);
  expect(statSync(join(target, 'lib/a.js')).ino).not.toBe(statSync(join(root, 'shared/a.js')).ino);
});
