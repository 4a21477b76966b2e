import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { createShellTurn, PLAN_TURN, withSettings } from '../rig/changes.ts';
import { useRig } from '../rig/jest.ts';
import { runGit, writeFiles } from '../rig/process.ts';

test("local commands preserve the user's staged, unstaged and ignored files", async () => {
  const rig = await useRig(
    withSettings(
      { testCommand: 'cat README.md mine.txt .env; echo x > out.txt; exit 3' },
      { '.gitignore': '.env\n' },
    ),
  );
  const { cwd, env } = rig.createDeveloperClone();
  await rig.trustConfig(cwd);
  const readCloneFile = (path) => readFileSync(join(cwd, path), 'utf8');
  const readGitStatus = () => runGit(cwd, 'status', '--short', '--branch');
  writeFiles(cwd, { 'README.md': 'staged\n' });
  runGit(cwd, 'add', 'README.md');
  writeFiles(cwd, { 'README.md': 'unstaged\n', 'mine.txt': 'mine\n', '.env': 'private\n' });
  const initialStatus = readGitStatus();
  rig.openIssue();

  rig.model.enqueueTurns(
    createShellTurn('echo theirs > README.md; rm mine.txt .gitignore .env; echo x > scratch.txt', {
      before: () => writeFiles(cwd, { 'mine.txt': 'saved meanwhile\n' }),
    }),
  );
  const testResult = await rig.runCli(['code', 'test', '--issue', '1'], { cwd, env });
  expect(testResult).toMatchObject({ code: 1, stderr: expect.stringContaining('exit status 3') });
  expect(rig.model.turns[0].toolResults[0].is_error).toBeFalsy();
  expect([readGitStatus(), ...['README.md', 'mine.txt', '.env'].map(readCloneFile)]).toEqual([
    initialStatus,
    'unstaged\n',
    'saved meanwhile\n',
    'private\n',
  ]);
  expect(existsSync(join(cwd, 'scratch.txt'))).toBe(false);
  expect(rig.model.turns[0].prompt).toContain('unstaged\nmine\nprivate');
  expect(runGit(cwd, 'worktree', 'list').split('\n')).toHaveLength(1);

  rig.model.enqueueTurns(createShellTurn('echo a > a.txt'));
  const runResult = await rig.runCli(['run', '--json', 'add a'], { cwd, env });
  expect(JSON.parse(runResult.stdout).body).toContain('**Changed 1 file, not committed:** `a.txt`');
  expect(readGitStatus().replace(/\n\?\? (a|out)\.txt/g, '')).toBe(initialStatus);
  expect([readCloneFile('a.txt'), runGit(cwd, 'show', ':README.md')]).toEqual(['a\n', 'staged']);
});

test('a local pr merge rejects a dirty worktree, and leaves a clean one merged but uncommitted', async () => {
  const rig = await useRig();
  const pullRequest = rig.openPullRequest({ files: { 'README.md': 'ours\n' }, draft: true });
  const baseSha = rig.commitFiles({ 'README.md': 'theirs\n' });
  const developerClone = rig.createDeveloperClone();
  const runMerge = () => rig.runCli(['pr', 'merge', '--pr', '1'], developerClone);
  expect((await runMerge()).stderr).toContain('gh pr checkout 1');
  runGit(developerClone.cwd, 'checkout', '--quiet', 'feature');
  writeFiles(developerClone.cwd, { 'src/cart.js': 'mine' });
  expect((await runMerge()).stderr).toContain('Commit or stash');

  runGit(developerClone.cwd, 'stash', '--quiet');
  rig.model.enqueueTurns(createShellTurn('echo both > README.md'));
  expect(await runMerge()).toMatchObject({ code: 0 });
  expect(runGit(developerClone.cwd, 'rev-parse', 'HEAD', 'MERGE_HEAD')).toBe(
    `${rig.github.getHeadSha(pullRequest)}\n${baseSha}`,
  );
  expect(readFileSync(join(developerClone.cwd, 'README.md'), 'utf8')).toBe('both\n');
});

test('locally, with no GitHub, issue implement plans, codes and tests, and commits nothing', async () => {
  const rig = await useRig(withSettings({ testCommand: 'test -f a.txt' }));
  expect((await rig.runCli(['code', 'create', '--issue', 'A-1'])).stderr).toContain(
    'requires an issue or a task description',
  );
  writeFiles(rig.cloneDirectory, { '.forge/work/job_A-1/issue/issue.md': 'Add a.' });
  rig.model.enqueueTurns(PLAN_TURN, createShellTurn('echo a > a.txt'));
  expect(await rig.runCli(['issue', 'implement', '--issue', 'A-1'])).toMatchObject({ code: 0 });
  expect(runGit(rig.cloneDirectory, 'status', '--short')).toBe('?? a.txt');
  const { stages } = JSON.parse(
    readFileSync(join(rig.cloneDirectory, '.forge/work/job_A-1/.pipeline-state.json'), 'utf8'),
  );
  expect(stages['code-test'].status).toBe('complete');
});
