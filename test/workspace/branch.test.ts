import { describe, expect, test } from '@jest/globals';
import { pushBranch, pushCommitBundle, saveCommitBundle } from '../../src/workspace/branch.ts';
import { commitForgeFiles } from '../../src/workspace/commit.ts';
import { GIT_ENV, runGit } from '../rig/process.ts';
import { useRemote } from './checkout.ts';

const BRANCH_NAME = '#12-fix';

async function createSavedCommit(name = BRANCH_NAME) {
  const fixture = useRemote();
  fixture.commitAndPush({ 'b.txt': 'b\n' }, BRANCH_NAME);
  const { workspace, repo } = fixture.createRunner();
  const branch = await workspace.openBranchWorktree(name);
  await commitForgeFiles(workspace, repo, { message: 'By Forge', files: { 'a.txt': 'ours\n' } });
  const commitBundle = JSON.parse(JSON.stringify(await saveCommitBundle(workspace, branch)));
  const resolveTip = (ref) => runGit(fixture.remote, 'rev-parse', ref);
  return {
    ...fixture,
    workspace,
    branch,
    commitBundle,
    resolveTip,
    pushFromNewRunner: () => pushCommitBundle(fixture.createRunner().workspace, commitBundle),
  };
}

test('a later workflow run merges with 35 user commits, and the push is idempotent', async () => {
  const { commitAndPush, remote, pushFromNewRunner, resolveTip } = await createSavedCommit();
  for (let index = 0; index < 35; index++) commitAndPush({ 'c.txt': `${index}` }, BRANCH_NAME);
  const pushResult = await pushFromNewRunner();
  expect(pushResult).toEqual({ kind: 'merged', branch: BRANCH_NAME, head: resolveTip(BRANCH_NAME) });
  expect(runGit(remote, 'show', `${BRANCH_NAME}:a.txt`, `${BRANCH_NAME}:c.txt`)).toBe('ours\n34');
  expect(await pushFromNewRunner()).toEqual(pushResult);
  expect(resolveTip(BRANCH_NAME)).toBe(pushResult.head);
});

test.each([
  ['conflicts', (commit) => commit({ 'a.txt': 'theirs\n' }, BRANCH_NAME)],
  ['rewrites the branch', (commit) => commit({ 'b.txt': null, 'c.txt': 'c' }, BRANCH_NAME, '--amend')],
])(
  "when a user's push %s, their branch is unchanged and the commit is pushed to a conflict branch",
  async (_, pushUserCommit) => {
    const { commitAndPush, commitBundle, pushFromNewRunner, resolveTip } = await createSavedCommit();
    pushUserCommit(commitAndPush);
    const userTipSha = resolveTip(BRANCH_NAME);
    const pushResult = await pushFromNewRunner();
    expect(pushResult).toEqual({
      kind: 'conflict',
      branch: `forge/${BRANCH_NAME}-${commitBundle.head.slice(0, 7)}`,
      head: commitBundle.head,
    });
    expect([resolveTip(BRANCH_NAME), resolveTip(pushResult.branch)]).toEqual([userTipSha, commitBundle.head]);
    expect(await pushFromNewRunner()).toEqual(pushResult);
  },
);

describe('with a token that may not write workflows', () => {
  const WORKFLOW_PATH = '.github/workflows/ci.yml';
  const restrictedWorkspace = { pushCredentials: { env: { ...GIT_ENV, NO_WORKFLOWS: '1' } } };

  async function createOutdatedCommit(name, change) {
    const { remote, commitAndPush, createRunner } = useRemote({ 'a.txt': 'a\n', [WORKFLOW_PATH]: 'first' });
    if (name === BRANCH_NAME) commitAndPush({ [WORKFLOW_PATH]: 'second' }, BRANCH_NAME);
    const { workspace, repo } = createRunner();
    const branch = await workspace.openBranchWorktree(name);
    await commitForgeFiles(workspace, repo, {
      message: 'By Forge',
      files: { 'a.txt': 'ours\n' },
    });
    const commitBundle = await saveCommitBundle(workspace, branch);
    commitAndPush({ [WORKFLOW_PATH]: 'newest', ...change }, name === BRANCH_NAME ? BRANCH_NAME : 'main');
    return {
      remote,
      pushFromNewRunner: () => pushCommitBundle(createRunner(restrictedWorkspace).workspace, commitBundle),
    };
  }

  test.each([
    ['a new branch', 'forge/new', {}, 'pushed'],
    ['a new branch that conflicts with main', 'forge/new', { 'a.txt': 'theirs\n' }, 'pushed'],
    ['a side branch', BRANCH_NAME, { 'a.txt': 'theirs\n' }, 'conflict'],
  ])(
    'a later workflow run updates %s to the newest workflows, and the push is idempotent',
    async (_, name, change, expectedOutcome) => {
      const { remote, pushFromNewRunner } = await createOutdatedCommit(name, change);
      const pushResult = await pushFromNewRunner();
      expect(pushResult.kind).toBe(expectedOutcome);
      expect(
        runGit(remote, 'show', `${pushResult.branch}:a.txt`, `${pushResult.branch}:${WORKFLOW_PATH}`),
      ).toBe('ours\nnewest');
      expect(await pushFromNewRunner()).toMatchObject({ branch: pushResult.branch, head: pushResult.head });
    },
  );
});

test("after a direct push that merges, the checkout contains the user's commits", async () => {
  const { commitAndPush, workspace, branch, resolveTip } = await createSavedCommit();
  commitAndPush({ 'c.txt': 'c' }, BRANCH_NAME);
  await pushBranch(workspace, branch);
  expect([runGit(branch.repo.path, 'rev-parse', 'HEAD'), branch.base]).toEqual([
    resolveTip(BRANCH_NAME),
    resolveTip(BRANCH_NAME),
  ]);
  expect(runGit(branch.repo.path, 'status', '--short')).toBe('');
});

test('a user can fetch undelivered commits with git alone', async () => {
  const { createRunner, commitBundle } = await createSavedCommit();
  const { path } = createRunner();
  runGit(path, 'fetch', '--quiet', 'origin', `refs/forge/saved/job_1/${commitBundle.head}:forge-work`);
  expect(runGit(path, 'show', 'forge-work:a.txt')).toBe('ours');
});

test('the default branch is never pushed to', async () => {
  await expect((await createSavedCommit('main')).pushFromNewRunner()).rejects.toThrow(
    'Cannot push to `main`',
  );
});
