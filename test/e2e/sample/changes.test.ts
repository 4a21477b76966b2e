import { expect, test } from '@jest/globals';
import { createShellTurn, PLAN_TURN, withSettings } from '../../rig/changes.ts';
import { useRig } from '../../rig/jest.ts';

test('the label forge:implement results in a ready, reviewed pull request that closes the issue', async () => {
  const rig = await useRig(withSettings({ testCommand: 'test -f a.txt' }));
  const issue = rig.openIssue();
  rig.model.enqueueTurns(
    PLAN_TURN,
    createShellTurn('echo a > a.txt', { files: { 'tasks.md': '- [x] T1: multiply' } }),
  );
  rig.addLabel(issue, 'forge:implement');
  await rig.waitForWorkflowRuns();

  const pullRequest = rig.github.getThread(2);
  expect(rig.model.turns[1].prompt).toContain('Multiply by the quantity.');
  expect(rig.github.readFile('forge-state', 'job_1/code/tasks.md')).toContain('[x]');
  expect(pullRequest.pull.draft).toBe(false);
  expect(pullRequest.body).toContain('Closes #1.');
  expect(rig.listBotComments(pullRequest).join('\n')).toContain('Adds discounts to the cart.');
  expect(rig.readJobState(issue).forge.requests.map(({ command, status }) => `${command} ${status}`)).toEqual(
    ['issue implement', 'issue plan', 'code create', 'code test', 'pr review'].map((name) => `${name} done`),
  );
});

test("pr merge resolves a conflict, includes the base's workflows and settings, and does not modify the base", async () => {
  const rig = await useRig();
  const pullRequest = rig.openPullRequest({ files: { 'README.md': 'ours\n' }, draft: true });
  const baseSha = rig.commitFiles({
    'README.md': 'theirs\n',
    '.github/workflows/ci.yml': 'name: CI\n',
    'forge.config.json': '{ "testCommand": "grep both README.md" }',
  });
  const headSha = rig.github.getHeadSha(pullRequest);
  rig.github.checks.push({ id: 1, sha: headSha, name: 'lint', conclusion: 'failure' });
  rig.model.enqueueTurns(createShellTurn('echo both > README.md'));
  const reply = await rig.postCommentAndWait(pullRequest, '/forge pr merge');

  expect(reply).toContain('resolved 1 conflict: `README.md`');
  expect(reply).toContain('`grep both README.md` passed');
  expect(reply).toContain('1 failed (`lint`)');
  expect(rig.github.runGit('log', '-1', '--format=%P', 'feature')).toBe(`${headSha} ${baseSha}`);
  expect(rig.github.runGit('diff', '--name-only', 'main', 'feature')).toBe('README.md');
  expect(rig.github.runGit('rev-parse', 'main')).toBe(baseSha);
});
