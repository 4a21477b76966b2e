import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { createLocalConfigSource } from '../../src/hosts/local/config-source.ts';
import { commitAll, createRepository } from '../config/repository-fixture.ts';
import { runGit, writeFiles } from '../rig/process.ts';

/** Clones a repository whose branch `change` has a commit that forges the user's name and email. */
function createClone() {
  const origin = createRepository({ 'AGENTS.md': 'Default' });
  runGit(origin.path, 'checkout', '--quiet', '-b', 'change');
  writeFiles(origin.path, { 'AGENTS.md': 'Forged' });
  commitAll(origin.path, '--date=2020-01-01T00:00:00Z');
  runGit(origin.path, 'checkout', '--quiet', 'main');
  writeFiles(origin.path, { 'later.txt': 'Later' });
  commitAll(origin.path);
  const path = join(origin.path, '../clone');
  runGit(origin.path, 'clone', '--quiet', '.', path);
  return { ...origin, path };
}

async function readInstructions(project, thread) {
  const { tree } = await createLocalConfigSource(project).openConfigSource(Promise.resolve(thread));
  return (await tree.read(['AGENTS.md'])).get('AGENTS.md');
}

function commitLocalChange({ path }, ...args) {
  runGit(path, 'checkout', '--quiet', '-b', 'local', 'main~');
  writeFiles(path, { 'AGENTS.md': 'Local' });
  commitAll(path, ...args);
}

const runCommands = ({ path }, commands) => {
  for (const command of commands) runGit(path, ...command.split(' '));
};

test.each([
  [[]],
  [['commit --amend -m Reworded']],
  [['rebase origin/main']],
  [['pull --rebase origin main']],
  [['merge --no-edit origin/main']],
  [['pull --no-rebase --no-edit origin main']],
  [['checkout main', 'cherry-pick local']],
  [['checkout --detach']],
  [['push origin local', 'fetch origin']],
  [['checkout --orphan unborn']],
])("the user's own commit uses the worktree after %j", async (commands) => {
  const project = createClone();
  commitLocalChange(project);
  runCommands(project, commands);
  expect(await readInstructions(project)).toBe('Local');
});

test.each([
  [['checkout change']],
  [['fetch origin change', 'checkout FETCH_HEAD']],
  [['checkout change', 'rebase origin/main']],
  [['checkout change', 'commit --amend -m Reworded']],
  [['checkout change', 'commit --allow-empty -m Mine']],
  [['cherry-pick origin/change']],
  [['merge --no-edit origin/change']],
  [['merge --no-commit origin/change']],
  [['checkout change', 'tag origin/main', 'branch origin/HEAD']],
])('a fetched commit with a forged author uses the default branch after %j', async (commands) => {
  const project = createClone();
  runCommands(project, commands);
  expect(await readInstructions(project)).toBe('Default');
});

test('a local commit with another author uses the default branch', async () => {
  const project = createClone();
  commitLocalChange(project, '--author=Other <other@example.com>');
  expect(await readInstructions(project)).toBe('Default');
});

test("a fork's pull request never uses the worktree's commits, even without a default branch", async () => {
  const project = createClone();
  const thread = { kind: 'pr', isFork: true, defaultBranch: 'main' };
  commitLocalChange(project);
  expect(await readInstructions(project, thread)).toBe('Default');
  runCommands(project, ['remote remove origin', 'branch -D main']);
  expect(await readInstructions(project, thread)).toBeUndefined();
});
