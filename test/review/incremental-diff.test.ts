import { rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { computeIncrementalDiff, getEditLines } from '../../src/commands/review/incremental-diff.ts';
import { REVIEW_LIMITS, selectReviewFiles } from '../../src/commands/review/select.ts';
import { readCommitAttributes } from '../../src/git/attributes.ts';
import { diffFiles } from '../../src/git/diff.ts';
import { createExclusionFilter, EXCLUSION_ATTRIBUTES } from '../../src/prompt-context/diff-exclusions.ts';
import { generateLines } from '../rig/review.ts';
import {
  BASE_FILES,
  createHistoryArbitrary,
  createPushSimulator,
  findMissedLines,
  listChangedLines,
} from './histories.ts';
import { createReviewRepository } from './repository.ts';

const TEXT = generateLines('a', 30);
const defaultExclusions = createExclusionFilter([], new Map());
const listUnreviewedEdits = async (repo, currentRange, previousRange) =>
  (
    await computeIncrementalDiff(repo, currentRange, { ...previousRange, unreviewedPaths: new Set() })
  ).unreviewedDiff.flatMap(getEditLines);

test('after any push, every changed line has been selected for review or is listed as excluded', async () => {
  const property = fc.asyncProperty(createHistoryArbitrary(5), async (pushes) => {
    const { repo } = createReviewRepository(BASE_FILES);
    const simulatePush = createPushSimulator(repo.path);
    const reviewedLines = new Set();
    let previousRange;
    for (const push of pushes) {
      const range = simulatePush(push);
      const { selectedFiles, omittedFiles } = selectReviewFiles(
        await computeIncrementalDiff(repo, range, previousRange),
        defaultExclusions,
        false,
      );
      for (const line of selectedFiles.flatMap(({ patch }) => listChangedLines(patch)))
        reviewedLines.add(line);
      expect(findMissedLines(repo.path, range, reviewedLines, omittedFiles)).toEqual([]);
      previousRange = { ...range, unreviewedPaths: new Set(omittedFiles.map(({ path }) => path)) };
    }
  });
  await fc.assert(property, {
    seed: 7,
    numRuns: Number(process.env.FORGE_PROPERTY_RUNS ?? 6),
    endOnFailure: true,
  });
});

test('a rebase onto a base that renames and edits the changed file yields no unreviewed edits', async () => {
  const { repo, commitFiles, initialSha } = createReviewRepository({ 'a.js': TEXT });
  const head = commitFiles(initialSha, { 'a.js': TEXT.replace('a(3)', 'mine()') });
  const renamedText = TEXT.replace('a(20)', 'theirs()');
  const base = commitFiles(initialSha, { 'a.js': null, 'b.js': renamedText });
  const rebasedSha = commitFiles(base, { 'b.js': renamedText.replace('a(3)', 'mine()') });
  expect(await listUnreviewedEdits(repo, { base, head: rebasedSha }, { base: initialSha, head })).toEqual([]);
});

test('a resolved conflict is diffed against the base, and omitted if the change is unmodified', async () => {
  const { repo, commitFiles, initialSha } = createReviewRepository({ 'a.js': TEXT });
  const previousRange = {
    base: initialSha,
    head: commitFiles(initialSha, { 'a.js': TEXT.replace('a(3)', 'mine()') }),
  };
  const baseText = TEXT.replace('a(4)', 'theirs()');
  const base = commitFiles(initialSha, { 'a.js': baseText });
  const listEditsAfterResolution = (text) =>
    listUnreviewedEdits(
      repo,
      { base, head: commitFiles(base, { 'a.js': baseText.replace('a(3)', text) }) },
      previousRange,
    );
  expect(await listEditsAfterResolution('mine()')).toEqual([]);
  expect(await listEditsAfterResolution('both()')).toEqual(['-a(3);', '+both();']);
});

test('changing the base branch adds only edits that were not in the previous diff', async () => {
  const { repo, commitFiles, initialSha } = createReviewRepository({});
  const parent = commitFiles(initialSha, { 'parent.js': 'parent();\n' });
  const head = commitFiles(parent, { 'child.js': 'child();\n' });
  expect(await listUnreviewedEdits(repo, { base: initialSha, head }, { base: parent, head })).toEqual([
    '+parent();',
  ]);
  expect(await listUnreviewedEdits(repo, { base: parent, head }, { base: initialSha, head })).toEqual([]);
});

test('a file reverted to its base version is included in the diff', async () => {
  const { repo, commitFiles, initialSha } = createReviewRepository({});
  const previousRange = { base: initialSha, head: commitFiles(initialSha, { 'a.js': 'a();\n' }) };
  expect(
    await listUnreviewedEdits(repo, { base: initialSha, head: commitFiles(initialSha, {}) }, previousRange),
  ).toEqual(['-a();']);
});

test('patches map to the correct files despite a symlink, an empty file and diff-like content', async () => {
  const { repo, commitFiles, initialSha } = createReviewRepository({ a: 'was a file\n' });
  rmSync(join(repo.path, 'a'));
  symlinkSync('elsewhere', join(repo.path, 'a'));
  const head = commitFiles(undefined, { b: '', c: 'x\rdiff --git a/d b/d\n@@ -1 +9 @@\n', d: 'last\n' });
  expect((await diffFiles(repo, initialSha, head)).map((file) => [file.path, getEditLines(file)])).toEqual([
    ['a', ['-was a file', '+elsewhere']],
    ['b', []],
    ['c', ['+x\rdiff --git a/d b/d', '+@@ -1 +9 @@']],
    ['d', ['+last']],
  ]);
});

test("the base's attributes and the settings exclude files, and the pull request's attributes do not", async () => {
  const attributes =
    'api.js linguist-generated\r\nlib/** linguist-vendored=true\r\ndist/** -linguist-generated\r\n';
  const { repo, commitFiles, initialSha } = createReviewRepository({ '.gitattributes': attributes });
  const paths = [
    'api.js',
    'lib/x.js',
    'dist/x.js',
    'hidden.js',
    'x/go.sum',
    'x/old/y.js',
    'vendor/ours/z.js',
    'a.min.js',
  ];
  const head = commitFiles(initialSha, {
    ...Object.fromEntries(paths.map((path) => [path, `${path}\n`])),
    '.gitattributes': 'hidden.js binary linguist-generated\n',
    'logo.png': '\0',
  });
  const getExclusionReason = createExclusionFilter(
    ['old/', '!vendor/ours'],
    await readCommitAttributes(repo, initialSha, { paths, names: EXCLUSION_ATTRIBUTES }),
  );
  const { selectedFiles, omittedFiles } = selectReviewFiles(
    await computeIncrementalDiff(repo, { base: initialSha, head }),
    getExclusionReason,
    false,
  );
  expect(selectedFiles.map(({ path }) => path).sort()).toEqual([
    '.gitattributes',
    'dist/x.js',
    'hidden.js',
    'vendor/ours/z.js',
  ]);
  expect(Object.fromEntries(omittedFiles.map(({ path, why }) => [path, why]))).toEqual({
    'a.min.js': 'generated',
    'api.js': 'generated',
    'lib/x.js': 'vendored',
    'logo.png': 'binary',
    'x/go.sum': 'lock file',
    'x/old/y.js': 'ignored',
  });
});

test('files are sorted by priority, and a file over the line limit is excluded', async () => {
  const { repo, commitFiles, initialSha } = createReviewRepository({});
  const smallFiles = Object.fromEntries(
    ['README.md', 'a.test.js', 'b.js', 'src/auth.js'].map((path) => [path, path]),
  );
  const head = commitFiles(initialSha, {
    ...smallFiles,
    'huge.js': generateLines('x', REVIEW_LIMITS.lines + 1),
  });
  const { selectedFiles, omittedFiles } = selectReviewFiles(
    await computeIncrementalDiff(repo, { base: initialSha, head }),
    defaultExclusions,
    false,
  );
  expect(selectedFiles.map(({ path }) => path)).toEqual(['src/auth.js', 'b.js', 'a.test.js', 'README.md']);
  expect(omittedFiles).toEqual([{ path: 'huge.js', why: 'past the limit' }]);
});
