import { expect, test } from '@jest/globals';
import { withSettings } from '../../rig/changes.ts';
import { useRig } from '../../rig/jest.ts';
import { DEFAULT_OUTPUTS } from '../../rig/outputs.ts';

const createTriageTurn = (overrides) => ({
  files: { 'triage.json': { ...DEFAULT_OUTPUTS['triage.json'], ...overrides } },
});
test("issue publish replaces the description and quotes the old one, but never overwrites a user's later edit", async () => {
  const rig = await useRig();
  const issue = rig.openIssue({ body: 'Old words, @reporter.' });
  await rig.postCommentAndWait(issue, '/forge draft');
  rig.github.editBody(issue, 'reporter', 'Newer words.');
  expect(await rig.postCommentAndWait(issue, '/forge publish')).toContain('has changed since the draft');
  expect(issue.body).toBe('Newer words.');

  rig.github.editBody(issue, 'reporter', 'Old words, @reporter.\r\n');
  expect(await rig.postCommentAndWait(issue, '/forge publish')).toContain('```\nOld words, @reporter.');
  expect(issue.body).toBe(DEFAULT_OUTPUTS['issue.md'].trim());
  expect(rig.model.turns).toHaveLength(1);
});

test("a local pr publish preserves the description's closing keywords", async () => {
  const rig = await useRig();
  const pullRequest = rig.openPullRequest({
    files: { 'a.js': '1\n' },
    draft: true,
    body: '<!-- Fixes #99 -->\nWIP, fixes #7.',
  });
  const developerClone = rig.createDeveloperClone();
  expect(await rig.runCli(['publish', '--pr', '1'], developerClone)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('is missing or empty. Run `pr draft` first'),
  });
  expect((await rig.runCli(['draft', '--pr', '1'], developerClone)).stdout).toContain(
    'frg pr publish --pr 1',
  );
  expect(rig.model.turns[0].prompt).toContain('+++ b/a.js');
  expect(await rig.runCli(['publish', '--pr', '1'], developerClone)).toMatchObject({ code: 0 });
  expect(pullRequest.body).toBe('Prices can now be discounted.\n\nfixes #7');
});

test('issue split --publish creates the proposed sub-issues once, even if an existing one is unreadable', async () => {
  const rig = await useRig();
  const issue = Object.assign(rig.openIssue(), { subIssues: [{ title: 'Elsewhere', unreadable: true }] });
  const developerClone = rig.createDeveloperClone();
  await rig.postCommentAndWait(issue, '/forge split');
  expect(rig.github.threads.size).toBe(1);
  expect(await rig.postCommentAndWait(issue, '/forge split --publish')).toContain(
    '- #2 Count quantities\n- #3 Show quantities',
  );
  expect((await rig.runCli(['split', '--publish', '--issue', '1'], developerClone)).stdout).toContain(
    '#3 Show quantities',
  );
  expect(
    (await rig.runCli(['split', '--publish', '--issue', '1', 'in three'], developerClone)).stderr,
  ).toContain('already split into #2, #3');
  expect(issue.subIssues.map(({ title }) => title)).toEqual([
    'Elsewhere',
    'Count quantities',
    'Show quantities',
  ]);
  expect(rig.github.threads.size).toBe(3);
  expect(rig.model.turns).toHaveLength(1);

  const usageReply = await rig.postCommentAndWait(issue, '/forge usage');
  expect(usageReply).toMatch(/^\*\*\$[\d.]+\*\* for 1 run in 1 job/m);
  expect(usageReply).toContain('```mermaid\nxychart-beta\n  x-axis ["issue split"]');
});

test('on a public repository sec commands suggest frg, which runs them', async () => {
  const rig = await useRig();
  const issue = rig.openIssue();
  expect(await rig.postCommentAndWait(issue, '/forge sec audit')).toContain('`frg sec audit --issue 1`');
  expect(rig.model.turns).toEqual([]);
  const { stdout } = await rig.runCli(
    ['sec', 'audit', '--issue', '1', '--print-prompt'],
    rig.createDeveloperClone(),
  );
  expect(stdout).toContain('## Dependabot alerts that are open now\n\n```\n(could not be read)');
});

test("an external user's issue is triaged, and again when its reporter answers, but for no other comment", async () => {
  const rig = await useRig(withSettings({ autoTriage: 'comment' }));
  rig.model.enqueueTurns(createTriageTurn({ missing: ['Which version?'] }));
  const issue = rig.openIssue();
  await rig.waitForWorkflowRuns();
  expect(rig.listBotComments(issue)).toEqual([expect.stringContaining('Which version?')]);
  expect(issue.labels).toEqual(['bug', 'needs-info']);

  const initialCallCount = rig.github.calls.length;
  await rig.postCommentAndWait(issue, 'Me too.', 'passer-by');
  expect(rig.github.calls).toHaveLength(initialCallCount);
  expect(await rig.postCommentAndWait(issue, 'Version 2.', 'reporter')).toContain('**Delta prompt**');
  expect(rig.model.turns[1].prompt).toContain('Version 2.');
  expect(issue.labels).toEqual(['bug']);
  await rig.postCommentAndWait(issue, 'Thanks.', 'reporter');
  expect(rig.listDispatchedRuns()).toHaveLength(2);
});

test('in labels-only mode triage posts nothing, even when it fails', async () => {
  const rig = await useRig(withSettings({ autoTriage: 'labels' }));
  const firstIssue = rig.openIssue();
  await rig.waitForWorkflowRuns();
  rig.model.defaultTurn = { error: { status: 400, message: 'No.' } };
  const secondIssue = rig.openIssue();
  await rig.waitForWorkflowRuns();
  expect([firstIssue.labels, secondIssue.labels]).toEqual([['bug'], []]);
  expect([...firstIssue.comments, ...secondIssue.comments]).toEqual([]);
  expect(rig.getLastWorkJob().code).toBe(1);
});
