import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { DEFAULT_BRANCH_REF } from '../../src/git/history.ts';
import { commitChanges, commitForgeFiles } from '../../src/workspace/commit.ts';
import { captureCheckoutSnapshot } from '../../src/workspace/edits.ts';
import { runGit, writeFiles } from '../rig/process.ts';
import { useRemote } from './checkout.ts';

const PLAINTEXT = 'plaintext';
const ROT13 = 'tr a-z n-za-m';
const CIPHERTEXT = 'cynvagrkg';
const PROJECT = {
  '.gitattributes':
    '[attr]sealed filter=sops\nsecrets/** filter=crypt\n*.psd filter=lfs\n*.key sealed\n*.txt -filter\n',
  'secrets/old': 'abc',
};

/** Commits `files` as an agent's edits, with one ordinary file, and returns the commit's paths. */
async function commitEdits({ workspace, repo, path }, files) {
  const start = await captureCheckoutSnapshot(workspace, repo);
  writeFiles(path, { ...files, 'ordinary.txt': 'ordinary' });
  const commit = await commitChanges(workspace, start, { message: 'Change' });
  return commit.changes.map((change) => change.path).filter((name) => name !== 'ordinary.txt');
}

const FILTER_BYPASSES = [
  ['deletes .gitattributes', { '.gitattributes': null }, []],
  ['overrides the attribute', { '.gitattributes': `${PROJECT['.gitattributes']}secrets/* !filter\n` }, []],
  ['adds a nested .gitattributes', { 'secrets/.gitattributes': '* -filter\n' }, []],
  [
    'adds an ignored .gitattributes',
    { '.gitignore': '/secrets/.gitattributes', 'secrets/.gitattributes': '* -filter\n' },
    ['.gitignore'],
  ],
];

describe('on a runner', () => {
  test.each([
    ['changes an encrypted file', { 'secrets/old': PLAINTEXT }, []],
    [
      'adds encrypted, LFS and macro-filtered files',
      { 'secrets/ü b': PLAINTEXT, 'a.psd': PLAINTEXT, 'a.key': PLAINTEXT },
      [],
    ],
    ['renames an encrypted file', { 'secrets/old': null, 'secrets/new': 'abc' }, []],
    ['deletes an encrypted file', { 'secrets/old': null }, ['secrets/old']],
    [
      'adds a filter and its file',
      { 'b/.gitattributes': 'c filter=crypt', 'b/c': PLAINTEXT },
      ['b/.gitattributes'],
    ],
    ['only removes the attribute', { '.gitattributes': '' }, []],
    ...FILTER_BYPASSES.map(([name, files, paths]) => [
      name,
      { ...files, 'secrets/old': PLAINTEXT, 'secrets/new': PLAINTEXT },
      paths,
    ]),
  ])('no plaintext is committed when the agent %s', async (name, files, expectedPaths) => {
    const checkout = useRemote(PROJECT).createRunner();
    expect(await commitEdits(checkout, files)).toEqual(expectedPaths);
    expect(checkout.workspace.notes.join().includes('Excluded the changes to')).toBe(
      name !== 'deletes an encrypted file',
    );
  });

  test("the default branch's filter applies to a branch that lacks it", async () => {
    const remote = useRemote();
    const checkout = remote.createRunner();
    remote.commitAndPush(PROJECT, 'main');
    runGit(checkout.path, 'fetch', '--quiet', 'origin', `main:${DEFAULT_BRANCH_REF}`);
    expect(await commitEdits(checkout, { 'secrets/new': PLAINTEXT })).toEqual([]);
    expect(checkout.workspace.notes.join()).toMatch(/`secrets\/new`.*`filter=crypt`/);
  });

  test('files that Forge generates are also excluded, although the runner has the filter', async () => {
    const { workspace, repo, path } = useRemote(PROJECT).createRunner();
    runGit(path, 'config', 'filter.crypt.clean', ROT13);
    const commit = await commitForgeFiles(workspace, repo, {
      message: 'Record',
      files: { 'secrets/PRD.md': PLAINTEXT, 'b.md': 'b' },
    });
    expect(commit.changes.map((change) => change.path)).toEqual(['b.md']);
    expect(workspace.notes.join()).toContain('`secrets/PRD.md`');
  });
});

describe('locally', () => {
  function createLocalCheckout(cleanCommand) {
    const checkout = useRemote(PROJECT).createRunner();

    if (cleanCommand) runGit(checkout.path, 'config', 'filter.crypt.clean', cleanCommand);
    return { ...checkout, workspace: checkout.localWorkspace };
  }
  const commitGeneratedFile = ({ workspace, repo }) =>
    commitForgeFiles(workspace, repo, { message: 'Record', files: { 'secrets/PRD.md': PLAINTEXT } });

  test("the user's clean filter is applied to the agent's edits and to files that Forge generates", async () => {
    const checkout = createLocalCheckout(ROT13);
    await commitEdits(checkout, { 'secrets/new': PLAINTEXT });
    await commitGeneratedFile(checkout);
    for (const path of ['secrets/new', 'secrets/PRD.md']) {
      expect(runGit(checkout.path, 'cat-file', 'blob', `HEAD:${path}`)).toBe(CIPHERTEXT);
      expect(readFileSync(join(checkout.path, path), 'utf8')).toBe(PLAINTEXT);
    }
    expect(checkout.workspace.notes).toEqual([]);
  });

  test.each(FILTER_BYPASSES)('no plaintext is committed when the agent %s', async (_, files) => {
    const checkout = createLocalCheckout(ROT13);
    const paths = await commitEdits(checkout, { ...files, 'secrets/new': PLAINTEXT });
    expect(paths.filter((path) => path.endsWith('.gitattributes'))).toEqual([]);
    expect(runGit(checkout.path, 'show', 'HEAD')).not.toContain(PLAINTEXT);
  });

  test('a path whose filter is not configured is excluded', async () => {
    const checkout = createLocalCheckout();
    expect(await commitEdits(checkout, { 'secrets/new': PLAINTEXT })).toEqual([]);
    expect(await commitGeneratedFile(checkout)).toBeUndefined();
    expect(readFileSync(join(checkout.path, 'secrets/PRD.md'), 'utf8')).toBe(PLAINTEXT);
    expect(checkout.workspace.notes.join()).toContain('Configure the filter');
  });

  test('a filter that fails stops the commit, although git would store the plaintext', async () => {
    const checkout = createLocalCheckout('false');
    await expect(commitEdits(checkout, { 'secrets/new': PLAINTEXT })).rejects.toThrow(
      "clean filter 'crypt' failed",
    );
    await expect(commitGeneratedFile(checkout)).rejects.toThrow("clean filter 'crypt' failed");
  });
});
