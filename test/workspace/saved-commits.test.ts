import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { restoreWorkInProgress, saveWorkInProgress } from '../../src/code-changes/work-in-progress.ts';
import { UndeliverableError } from '../../src/core/errors.ts';
import { pruneSavedCommits } from '../../src/git/saved-commits.ts';
import { pushCommitBundle, saveCommitBundle } from '../../src/workspace/branch.ts';
import { commitForgeFiles } from '../../src/workspace/commit.ts';
import { captureCheckoutSnapshot } from '../../src/workspace/edits.ts';
import { GIT_ENV, runGit, writeFiles } from '../rig/process.ts';
import { enablePushProtection, findLeaks, listSavedRefs } from '../rig/refs.ts';
import { useRemote } from './checkout.ts';

const TOKEN = 'FAKE_TOKEN_0123';
const WORKFLOW = '.github/workflows/ci.yml';

async function createLocalCommit(remote, { message = 'By Forge', files = { 'a.txt': 'ours\n' } } = {}) {
  const { workspace, repo, path } = remote.createRunner();
  repo.env = { ...repo.env, NO_WORKFLOWS: '1' };
  const branch = await workspace.openBranchWorktree('work');
  await commitForgeFiles(workspace, repo, { message, files });
  return { workspace, branch, path };
}

test.each([
  ['a file', { files: { 'config.ini': TOKEN } }],
  ['a binary file', { files: { 'data.bin': `\0${TOKEN}` } }],
  ['the message', { message: `Use ${TOKEN}` }],
  ['a commit that also has a rejected workflow', { files: { 'config.ini': TOKEN, [WORKFLOW]: 'new' } }],
])('a secret in %s is rejected before any ref stores it', async (_, commit) => {
  const remote = useRemote();
  enablePushProtection(remote.remote, TOKEN);
  const { workspace, branch } = await createLocalCommit(remote, commit);
  await expect(saveCommitBundle(workspace, branch)).rejects.toThrow('push protection found a secret');
  expect(findLeaks(remote.remote, [TOKEN])).toEqual([]);
});

test('a commit whose workflow the token may not push is saved, and a push token delivers it later', async () => {
  const remote = useRemote({ 'a.txt': 'a\n', [WORKFLOW]: 'old' });
  const { workspace, branch } = await createLocalCommit(remote, {
    files: { [WORKFLOW]: 'new', 'a.txt': null, 'b/c': '\0' },
  });
  const commitBundle = await saveCommitBundle(workspace, branch);
  expect(listSavedRefs(remote.remote)).toEqual([`refs/forge/saved/job_1/${commitBundle.head}-objects`]);
  await pushCommitBundle(remote.createRunner().workspace, commitBundle);
  expect(runGit(remote.remote, 'rev-parse', 'work')).toBe(commitBundle.head);
});

test('a commit is saved although its branch was rewritten during the run', async () => {
  const remote = useRemote();
  remote.commitAndPush({ 'b.txt': 'b' }, 'work');
  const { workspace, branch } = await createLocalCommit(remote);
  remote.commitAndPush({ 'b.txt': 'rewritten' }, 'work', '--amend');
  const commitBundle = await saveCommitBundle(workspace, branch);
  expect(await pushCommitBundle(remote.createRunner().workspace, commitBundle)).toMatchObject({
    kind: 'conflict',
    head: commitBundle.head,
  });
});

test('pruning retains referenced commits and those of other jobs, and a pruned commit is undeliverable', async () => {
  const remote = useRemote();
  const saveCommit = async (jobName, text) => {
    const { workspace, branch } = await createLocalCommit(remote, { files: { 'a.txt': text } });
    return saveCommitBundle({ ...workspace, job: { name: jobName } }, branch);
  };
  const [referencedBundle, orphanBundle, otherJobBundle] = [
    await saveCommit('job_1', '1'),
    await saveCommit('job_1', '2'),
    await saveCommit('job_12', '3'),
  ];
  await pruneSavedCommits(remote.createRunner().repo, 'job_1', (sha) => sha === referencedBundle.head);
  expect(listSavedRefs(remote.remote)).toEqual(
    [`job_1/${referencedBundle.head}`, `job_12/${otherJobBundle.head}`].flatMap((name) => [
      `refs/forge/saved/${name}`,
      `refs/forge/saved/${name}-message`,
    ]),
  );
  await expect(pushCommitBundle(remote.createRunner().workspace, orphanBundle)).rejects.toThrow(
    UndeliverableError,
  );
});

test('a version 1 bundle is delivered, and a truncated one is undeliverable', async () => {
  const remote = useRemote();
  const { branch, path } = await createLocalCommit(remote);
  const bundle = execFileSync('git', ['bundle', 'create', '--quiet', '-', 'HEAD', '--not', branch.base], {
    cwd: path,
    env: GIT_ENV,
  });
  const commitBundle = { branch: 'work', bases: [branch.base], head: runGit(path, 'rev-parse', 'HEAD') };
  const pushBundle = (bytes) =>
    pushCommitBundle(remote.createRunner().workspace, { ...commitBundle, bundle: bytes.toString('base64') });
  await expect(pushBundle(bundle.subarray(0, -30))).rejects.toThrow(UndeliverableError);
  const unknownSha = 'a'.repeat(40);
  await expect(
    pushCommitBundle(remote.createRunner().workspace, {
      ...commitBundle,
      bases: [unknownSha],
      head: unknownSha,
      bundle: '',
    }),
  ).rejects.toThrow(UndeliverableError);
  await pushBundle(bundle);
  expect(runGit(remote.remote, 'show', 'work:a.txt')).toBe('ours');
});

const RECORD_PATH = 'job/unfinished/run-1.json';

/** Starts `run task` on a new runner, and resumes the job's work in progress. */
async function resumeOnNewRunner(remote) {
  const { workspace, repo, path } = remote.createRunner();
  const jobDirectory = join(remote.root, 'job');
  const context = {
    workspace,
    notes: workspace.notes,
    host: { log() {} },
    job: {
      ...workspace.job,
      directory: jobDirectory,
      commit: async (_, files) => writeFiles(jobDirectory, files),
    },
    command: { name: 'run' },
    request: { id: 'r', number: 1 },
    text: 'task',
    flags: {},
  };
  const start = await captureCheckoutSnapshot(workspace, repo);
  const { contextItems, appliedRecord } = await restoreWorkInProgress(context, start);
  const interruptTurn = (files) => {
    writeFiles(path, files);
    return saveWorkInProgress(context, start, { appliedRecord });
  };
  return { workspace, path, interruptTurn, promptText: contextItems[0]?.text };
}

test('work in progress is restored byte for byte on a branch that has moved', async () => {
  const remote = useRemote();
  const bytes = Buffer.from([0, 255, 13, 10]);
  await (await resumeOnNewRunner(remote)).interruptTurn({ 'a.txt': null, 'logo.bin': bytes });
  remote.commitAndPush({ 'b.txt': 'b' }, 'main');
  const { path, promptText } = await resumeOnNewRunner(remote);
  expect(runGit(path, 'status', '--short')).toMatch(/D a.txt\n\?\? logo.bin/);
  expect(readFileSync(join(path, 'logo.bin'))).toEqual(bytes);
  expect(promptText).toContain('are in the checkout');
});

test('work in progress with a secret is not stored, and the next prompt reports the omission', async () => {
  const remote = useRemote();
  enablePushProtection(remote.remote, TOKEN);
  const firstRunner = await resumeOnNewRunner(remote);
  await firstRunner.interruptTurn({ 'config.ini': TOKEN });
  expect(firstRunner.workspace.notes.join()).toContain('push protection');
  const secondRunner = await resumeOnNewRunner(remote);
  expect(secondRunner.promptText).toContain('not in the checkout');

  await secondRunner.interruptTurn({ 'b.txt': 'b' });
  await (await resumeOnNewRunner(remote)).interruptTurn({ 'config.ini': TOKEN });
  const lastRunner = await resumeOnNewRunner(remote);
  expect(lastRunner.promptText).toContain('Only some');
  expect(runGit(lastRunner.path, 'status', '--short')).toBe('?? b.txt');
  expect(findLeaks(remote.remote, [TOKEN])).toEqual([]);
  expect(readFileSync(join(remote.root, RECORD_PATH), 'utf8')).not.toContain('patch');
});

test('a version 1 patch is applied, and a corrupt record does not block the command', async () => {
  const remote = useRemote();
  const patch = Buffer.from('--- a/a.txt\n+++ b/a.txt\n@@ -1 +1 @@\n-a\n+b\n').toString('base64');
  writeFiles(remote.root, { [RECORD_PATH]: JSON.stringify({ text: 'task', patch }) });
  expect(readFileSync(join((await resumeOnNewRunner(remote)).path, 'a.txt'), 'utf8')).toBe('b\n');

  writeFiles(remote.root, { [RECORD_PATH]: '{"text":' });
  expect((await resumeOnNewRunner(remote)).workspace.notes.join()).toContain(
    '`unfinished/run-1.json` is corrupt',
  );
});
