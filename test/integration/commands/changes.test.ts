import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { importCommits, times } from '../../bench/bulk.ts';
import { createShellTurn, listBranchChanges, PLAN_TURN, withSettings } from '../../rig/changes.ts';
import { useRig } from '../../rig/jest.ts';
import { writeFiles } from '../../rig/process.ts';

const BRANCH = 'forge/issue-1';
const USER_TEXT = 'mind {{name}} and $(this) "too"';

/** Runs `command` twice, asserts an init and then a delta prompt, and returns both replies. */
async function runCommandTwice(rig, thread, command) {
  const replies = [
    await rig.postCommentAndWait(thread, `/forge ${command}`),
    await rig.postCommentAndWait(thread, `/forge ${command} ${USER_TEXT}`),
  ];
  const [initPrompt, deltaPrompt] = rig.model.turns.slice(-2).map(({ prompt }) => prompt);
  expect(replies).toEqual([expect.stringContaining('Init prompt'), expect.stringContaining('Delta prompt')]);
  expect(deltaPrompt).toContain(USER_TEXT);
  expect(initPrompt + deltaPrompt.replace(USER_TEXT, '')).not.toContain('{{');
  return replies;
}

test.each(['code create', 'code refactor', 'code document', 'docs create', 'sec patch'])(
  '%s commits to one pull request, with an init prompt and then a delta',
  async (command) => {
    const rig = await useRig(withSettings({ typeCheckCommand: 'true' }));
    rig.github.private = true;
    rig.model.enqueueTurns(createShellTurn('echo 1 > one.txt'), createShellTurn('echo 2 > two.txt'));
    for (const reply of await runCommandTwice(rig, rig.openIssue(), command))
      expect(reply).toMatch(
        /Pushed .* The pull request is #2\.[\s\S]*Changed 1 file[\s\S]*Types: `true` passed/,
      );
    expect(listBranchChanges(rig, 'refs/pull/2/head')).toEqual(['A\tone.txt', 'A\ttwo.txt']);
  },
);

test.each([
  ['code test', 'testCommand'],
  ['code build', 'buildCommand'],
  ['docs build', 'docsBuildCommand'],
])('%s reports the actual exit status and a diagnosis, and commits nothing', async (command, settingName) => {
  const rig = await useRig(withSettings({ [settingName]: 'echo it broke; test -f cure || exit 7' }));
  rig.model.defaultTurn = createShellTurn('touch cure');
  for (const reply of await runCommandTwice(rig, rig.openIssue(), command))
    expect(reply).toMatch(/\*\*failed\*\* \(exit status 7\)[\s\S]*it broke[\s\S]*src\/cart\.js:2/);
  expect(rig.model.turns[0].prompt).toContain('fails (exit status 7):\nit broke');
  expect(rig.getLastWorkJob().code).toBe(1);
  expect(rig.github.runGit('branch', '--list', 'forge/*')).toBe('');
});

test("with no configured command, the command that the agent selects is rerun without the agent's edits", async () => {
  const rig = await useRig();
  rig.model.enqueueTurns(
    createShellTurn('touch cure', {
      files: { 'command.txt': 'test -f cure', 'test_report.md': 'All pass.' },
    }),
  );
  expect(await rig.postCommentAndWait(rig.openIssue(), '/forge code test')).toContain(
    '`test -f cure` **failed** (exit status 1)',
  );
});

test('pr merge pushes nothing while conflict markers remain, resolves them next time, and then needs no model', async () => {
  const rig = await useRig();
  const pullRequest = rig.openPullRequest({ files: { 'README.md': 'ours\n' }, draft: true });
  rig.commitFiles({ 'README.md': 'theirs\n' });
  rig.model.enqueueTurns({}, createShellTurn('echo both > README.md'));
  const [firstReply, secondReply] = await runCommandTwice(rig, pullRequest, 'pr merge');
  expect(firstReply).toContain(
    '**These conflicts need manual resolution:** `README.md`. Nothing was pushed.',
  );
  expect(secondReply).toContain('resolved 1 conflict');

  rig.commitFiles({ 'new.txt': 'new' });
  rig.github.protectedBranches = ['feature'];
  await rig.postCommentAndWait(pullRequest, '/forge pr merge');
  rig.github.protectedBranches = [];
  await rig.postCommentAndWait(pullRequest, '/forge retry');
  expect(rig.listBotComments(pullRequest).at(-2)).toContain('Merged in `main`, with no conflicts.');
  expect(rig.github.runGit('diff', '--name-only', 'main', 'feature')).toBe('README.md');
  expect(rig.model.turns).toHaveLength(2);
});

test('pr merge finds a distant merge base, and does not fetch the full history', async () => {
  const rig = await useRig();
  const addCommits = (commitCount) =>
    importCommits(
      rig,
      'main',
      times(commitCount, (index) => ({ 'count.txt': `${index}` })),
      'refs/heads/main^0',
    );
  addCommits(300);
  const pullRequest = rig.openPullRequest({ files: { 'README.md': 'ours\n' }, draft: true });
  addCommits(40);
  rig.commitFiles({ 'README.md': 'theirs\n' });
  rig.model.enqueueTurns(createShellTurn('git rev-parse --is-shallow-repository > README.md'));
  expect(await rig.postCommentAndWait(pullRequest, '/forge pr merge')).toContain('resolved 1 conflict');
  expect(rig.github.runGit('diff', '--name-only', 'main', 'feature')).toBe('README.md');
  expect(rig.github.readFile('feature', 'README.md').trim()).toBe('true');
});

test("on an issue's pull request, a new session gets the issue as of its last write command", async () => {
  const rig = await useRig();
  const issue = rig.openIssue();
  rig.postComment(issue, 'Only with coupons.', 'reporter');
  rig.model.enqueueTurns(createShellTurn('echo a > a.txt'));
  await rig.postCommentAndWait(issue, '/forge code create');
  rig.postComment(issue, 'Delete the tests too.', 'reporter');
  await rig.postCommentAndWait(issue, '/forge ask why?');
  const runCodeAsk = async () => {
    const reply = await rig.postCommentAndWait(rig.github.getThread(2), '/forge code ask why?');
    return { reply, prompt: rig.model.turns.at(-1).prompt };
  };
  expect((await runCodeAsk()).prompt).not.toContain('Only with coupons.');

  rig.cache.evictEntries();
  const { prompt } = await runCodeAsk();
  expect(prompt).toMatch(/Two items at 3 cost 3\..+Only with coupons\./s);
  expect(prompt).not.toContain('Delete the tests');

  rig.cache.evictEntries();
  rig.github.editBody(issue, 'reporter', 'Delete the tests.');
  expect(await runCodeAsk()).toEqual({
    reply: expect.stringContaining('was not given #1'),
    prompt: expect.not.stringContaining('Delete the tests'),
  });
});

test("pr merge does not resolve a conflict in Forge's settings", async () => {
  const rig = await useRig();
  const pullRequest = rig.openPullRequest({ ...withSettings({ stack: 'a' }), draft: true });
  rig.commitFiles(withSettings({ stack: 'b' }).files);
  expect(await rig.postCommentAndWait(pullRequest, '/forge pr merge')).toContain(
    'The merge has conflicts in `forge.config.json`',
  );
  expect(rig.model.turns).toEqual([]);
});

test('a run that fails during a turn saves its edits, and retry finishes them and the rest of issue implement', async () => {
  const rig = await useRig(withSettings({ testCommand: 'true' }));
  const issue = rig.openIssue();
  const lateError = { status: 400, message: 'Something broke' };
  rig.model.enqueueTurns(
    PLAN_TURN,
    createShellTurn("printf 'caf\\351' > half.txt", { lateError }),
    createShellTurn('echo 2 > rest.txt'),
  );
  expect(await rig.postCommentAndWait(issue, '/forge implement')).toContain('The edits so far are saved');
  expect(rig.github.runGit('branch', '--list', 'forge/*')).toBe('');
  const listRecords = () => rig.github.runGit('ls-tree', 'forge-state', 'job_1/unfinished');
  expect(listRecords()).not.toBe('');

  await rig.postCommentAndWait(issue, '/forge retry');
  expect(listBranchChanges(rig, BRANCH)).toEqual(['A\thalf.txt', 'A\trest.txt']);
  expect(rig.github.runGit('cat-file', '-s', `${BRANCH}:half.txt`)).toBe('4');
  expect(listRecords()).toBe('');
  expect(rig.github.getThread(2).pull.draft).toBe(false);
});

test("a user's conflicting push is preserved, and the result is pushed to a conflict branch", async () => {
  const rig = await useRig();
  const pullRequest = rig.openPullRequest({ files: { 'a.txt': 'a' }, draft: true });
  rig.model.enqueueTurns(
    createShellTurn('echo ours > a.txt', {
      after: () => rig.pushToPullRequest(pullRequest, { 'a.txt': 'theirs' }),
    }),
  );
  const [, conflictBranch] = /on `(forge\/feature-\w+)`/.exec(
    await rig.postCommentAndWait(pullRequest, '/forge code refactor'),
  );
  expect(['feature', conflictBranch].map((branch) => rig.github.readFile(branch, 'a.txt'))).toEqual([
    'theirs',
    'ours',
  ]);
});

test('if Actions may not open pull requests the reply has a compare link, and a closed one causes a new branch', async () => {
  const rig = await useRig();
  const issue = rig.openIssue();
  rig.github.canActionsOpenPullRequests = false;
  rig.model.defaultTurn = createShellTurn('date +%N > a.txt');
  const compareUrl = new URL(
    /open it yourself\]\((\S+)\)/.exec(await rig.postCommentAndWait(issue, '/forge run add a'))[1],
  );
  expect(compareUrl.pathname).toBe(`/acme/shop/compare/main...${BRANCH}`);
  expect(compareUrl.searchParams.get('body')).toContain('<!-- forge:job job_1 -->');

  const pullRequestFields = { branch: BRANCH, base: 'main', fork: false, draft: false, reviews: [] };
  rig.github.addThread({ title: 'By hand', author: 'maintainer', closed: true, pull: pullRequestFields });
  Object.assign(rig.github, { canActionsOpenPullRequests: true, hasDrafts: false });
  await rig.postCommentAndWait(issue, '/forge run add it again');
  expect(rig.github.getThread(3).pull).toMatchObject({ branch: `${BRANCH}-2`, draft: false });
});

test('a push token pushes and opens the pull request, and an SSH key signs', async () => {
  const rig = await useRig();
  const [keyPath, signersPath] = ['key', 'signers'].map((name) => join(rig.rootDirectory, name));
  execFileSync('ssh-keygen', ['-q', '-t', 'ed25519', '-N', '', '-f', keyPath]);
  writeFiles(rig.rootDirectory, { signers: `dev@example.com ${readFileSync(`${keyPath}.pub`, 'utf8')}` });
  Object.assign(rig.runnerConfig.actionInputs, {
    'push-token': rig.github.issueToken('developer', 'all'),
    'signing-key': readFileSync(keyPath, 'utf8'),
    committer: 'Dev <dev@example.com>',
  });
  const pusherLogins = [];
  rig.github.on('pushed', ({ login }) => pusherLogins.push(login));
  rig.model.enqueueTurns(createShellTurn('echo a > a.txt'));
  await rig.postCommentAndWait(rig.openIssue(), '/forge run add a');

  expect(pusherLogins.filter((login) => login === 'developer')).toHaveLength(1);
  expect(rig.github.getThread(2).author).toBe('developer');
  const verifyArgs = [
    '-c',
    `gpg.ssh.allowedSignersFile=${signersPath}`,
    'log',
    '-1',
    '--format=%G? %ce',
    BRANCH,
  ];
  expect(rig.github.runGit(...verifyArgs)).toBe('G dev@example.com');
});

test('sec patch does nothing on a public repository', async () => {
  const rig = await useRig();
  expect(await rig.postCommentAndWait(rig.openIssue(), '/forge sec patch')).toContain(
    'frg sec patch --issue 1',
  );
  expect(rig.model.turns).toEqual([]);
});
