import { expect, test } from '@jest/globals';
import { createShellTurn, listBranchChanges, withSettings } from '../../rig/changes.ts';
import { useRig } from '../../rig/jest.ts';

const BRANCH = 'forge/issue-1';
const CI_WORKFLOW_PATH = '.github/workflows/ci.yml';

test("an issue gets a branch and one draft pull request, and a user's push during the next run is preserved", async () => {
  const rig = await useRig(
    withSettings({ setupCommand: 'echo x > left.txt', testCommand: 'date +%N > log.txt; test -f a.txt' }),
  );
  const issue = rig.openIssue();
  rig.model.enqueueTurns(
    createShellTurn('echo a > a.txt; echo b > log.txt; rm README.md; echo {} > forge.config.json'),
  );
  const firstReply = await rig.postCommentAndWait(issue, '/forge run add a');
  expect(firstReply).toContain('The pull request is #2.');
  expect(firstReply).toContain('passed, and failed before');
  expect(firstReply).toContain('Excluded the changes to `forge.config.json`');
  expect(listBranchChanges(rig, BRANCH)).toEqual(['D\tREADME.md', 'A\ta.txt']);
  const pullRequest = rig.github.getThread(2);
  expect(pullRequest.pull).toMatchObject({ draft: true, branch: BRANCH });

  rig.model.enqueueTurns(
    createShellTurn('echo b > b.txt', { after: () => rig.commitFiles({ 'c.txt': 'c' }, BRANCH) }),
  );
  const secondReply = await rig.postCommentAndWait(pullRequest, '/forge run add b');
  expect(secondReply).toContain('Delta prompt');
  expect(secondReply).toContain('merged with what was pushed there meanwhile');
  expect(listBranchChanges(rig, 'refs/pull/2/head')).toEqual([
    'D\tREADME.md',
    'A\ta.txt',
    'A\tb.txt',
    'A\tc.txt',
  ]);
  expect(rig.github.threads.size).toBe(2);
});

test('retry delivers a rejected push with no model call, and failing tests are reported', async () => {
  const rig = await useRig(withSettings({ testCommand: '! grep -r boom src' }));
  const pullRequest = rig.openPullRequest({ files: { 'a.txt': 'a' }, branch: 'connect/機能', draft: true });
  rig.github.protectedBranches = ['connect/機能'];
  rig.model.enqueueTurns(createShellTurn("echo boom > src/b.js; printf '\\0\\377' > logo.bin"));
  expect(await rig.postCommentAndWait(pullRequest, '/forge code create')).toContain(
    'A rule protects that branch',
  );

  rig.github.protectedBranches = [];
  rig.commitFiles({ 'c.txt': 'c' }, 'connect/機能');
  await rig.postCommentAndWait(pullRequest, '/forge retry');
  expect(rig.model.turns).toHaveLength(1);
  expect(listBranchChanges(rig, 'connect/機能')).toEqual([
    'A\ta.txt',
    'A\tc.txt',
    'A\tlogo.bin',
    'A\tsrc/b.js',
  ]);
  expect(rig.listBotComments(pullRequest)[0]).toContain('**failed** (exit status 1), and passed before');
});

test('a new branch is pushed although main changed a workflow during the run', async () => {
  const rig = await useRig({ files: { [CI_WORKFLOW_PATH]: 'name: Old\n' } });
  rig.model.enqueueTurns(
    createShellTurn('echo a > a.txt', {
      after: () => rig.commitFiles({ [CI_WORKFLOW_PATH]: 'name: New\n' }),
    }),
  );
  const reply = await rig.postCommentAndWait(rig.openIssue(), '/forge run add a');
  expect(reply).toContain('The pull request is #2.');
  expect(reply).toContain('a workflow had changed on `main` meanwhile. So Forge merged that branch in');
  expect(listBranchChanges(rig, BRANCH)).toEqual(['A\ta.txt']);
  expect(rig.model.turns).toHaveLength(1);
});

test("code from a fork's pull request is never run", async () => {
  const rig = await useRig(withSettings({ setupCommand: 'true' }));
  const pullRequest = rig.openPullRequest({ files: { 'a.txt': 'a' }, fork: true, draft: true });
  for (const command of ['code test', 'run tidy up']) {
    expect(await rig.postCommentAndWait(pullRequest, `/forge ${command}`)).toContain(
      'would run code from a fork',
    );
    expect(rig.getLastWorkJob().log).not.toContain('Setup:');
  }
  expect(rig.model.turns).toEqual([]);
});
