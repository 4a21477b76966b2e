import { expect, test } from '@jest/globals';
import { createItem } from '../../loop/items.ts';
import { createShellTurn, listBranchChanges } from '../../rig/changes.ts';
import { useRig } from '../../rig/jest.ts';
import {
  createLoopProjectFiles,
  listCodeCommits,
  readBacklogItems,
  startLoopFeature,
} from '../../rig/loop.ts';
import { listSavedRefs } from '../../rig/refs.ts';

test('a corrupt pending result is reported once, and blocks neither another result nor its command', async () => {
  const rig = await useRig();
  const issue = rig.openIssue();
  rig.github.protectedBranches = ['forge/issue-1'];
  rig.model.enqueueTurns(
    createShellTurn('echo a > a.txt'),
    createShellTurn('echo b > b.txt'),
    createShellTurn('echo a > a.txt'),
  );
  for (const commandLine of ['run add a', 'code create'])
    await rig.postCommentAndWait(issue, `/forge ${commandLine}`);
  rig.github.protectedBranches = [];
  const path = `job_1/pending/${rig.readJobState(issue).forge.requests[0].id}.json`;
  rig.commitFiles({ [path]: '{ "request": ' }, 'forge-state');

  const reply = await rig.postCommentAndWait(issue, '/forge retry');
  expect(reply).toMatch(new RegExp(`${path}.* is corrupt: it is not valid JSON.*Run the command again`));
  expect(reply).toContain('Delivered [the saved result of `code create`]');
  await rig.postCommentAndWait(issue, '/forge retry');
  expect(listBranchChanges(rig, 'forge/issue-1')).toEqual(['A\ta.txt', 'A\tb.txt']);
});

test.each([
  ['crashes', 'done', 1, 'ended with status 1'],
  ['leaves its item in progress', 'in_progress', 0, 'ended with item `001` in progress'],
])(
  'the work of an external runner that %s is saved but not pushed',
  async (_, status, exitCode, expectedReason) => {
    const script = `import fs from 'node:fs';
const backlog = JSON.parse(fs.readFileSync('specs/parts/backlog.json'));
const isResumed = fs.existsSync('half.txt');
fs.writeFileSync(isResumed ? 'rest.txt' : 'half.txt', 'text');
backlog.items[0].status = isResumed ? 'done' : '${status}';
fs.writeFileSync('specs/parts/backlog.json', JSON.stringify(backlog));
process.exitCode = isResumed ? 0 : ${exitCode};`;
    const projectFiles = createLoopProjectFiles([createItem('001')], {
      loopRunner: { runCommand: 'node runner.mjs' },
    });
    const rig = await useRig({ files: { ...projectFiles, 'runner.mjs': script } });
    const issue = await startLoopFeature(rig);
    expect(await rig.postCommentAndWait(issue, '/forge loop run')).toContain(expectedReason);
    expect([listCodeCommits(rig.github.gitDir), readBacklogItems(rig.github.gitDir)['001'].status]).toEqual([
      [],
      'pending',
    ]);
    await rig.postCommentAndWait(issue, '/forge loop run');
    expect(listCodeCommits(rig.github.gitDir)).toEqual(['001 by an outside runner: half.txt rest.txt']);
  },
);

test('retry delivers a saved merge on a new runner, after both branches have moved', async () => {
  const rig = await useRig();
  const pullRequest = rig.openPullRequest({ files: { 'README.md': 'ours\n' }, draft: true });
  rig.commitFiles({ 'README.md': 'theirs\n' });
  rig.github.protectedBranches = ['feature'];
  rig.model.enqueueTurns(createShellTurn('echo both > README.md'));
  expect(await rig.postCommentAndWait(pullRequest, '/forge pr merge')).toContain('The result is saved');
  rig.github.protectedBranches = [];
  rig.commitFiles({ 'a.txt': 'a' });
  rig.pushToPullRequest(pullRequest, { 'b.txt': 'b' });
  await rig.postCommentAndWait(pullRequest, '/forge retry');
  expect(rig.github.runGit('show', 'feature:README.md', 'feature:b.txt')).toBe('both\nb');
  expect([rig.model.turns.length, listSavedRefs(rig.github.gitDir)]).toEqual([1, []]);
});
