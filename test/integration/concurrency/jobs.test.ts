import { expect, jest, test } from '@jest/globals';
import { withSettings } from '../../rig/changes.ts';
import { useRig } from '../../rig/jest.ts';
import { waitUntil } from '../../rig/process.ts';

jest.setTimeout(600_000);

const QUESTION_IDS = ['one', 'two', 'three', 'four', 'five'];

/** Posts five commands while a draft's turn is blocked, and returns the ids of the answered questions. */
async function postCommandsDuringTurn(rig) {
  const issue = rig.openIssue();
  const countRoutedRequests = () => rig.listDispatchedRuns().length;
  rig.model.enqueueTurns({ before: () => waitUntil(() => countRoutedRequests() === 6) });
  rig.model.defaultTurn = ({ prompt }) => ({
    files: { 'answer.md': `Answer ${/question:(\w+)/.exec(prompt)[1]}` },
  });
  rig.postComment(issue, '/forge draft');
  await waitUntil(() => rig.model.turns.length === 1);
  for (const [index, questionId] of QUESTION_IDS.entries()) {
    rig.postComment(issue, `/forge ask question:${questionId}`);
    await waitUntil(() => countRoutedRequests() === index + 2);
  }
  await rig.waitForWorkflowRuns();
  expect(rig.model.turns).toHaveLength(6);
  return rig
    .listBotComments(issue)
    .slice(1)
    .map((text) => /Answer (\w+)/.exec(text)?.[1]);
}

test('five commands posted during a run are all processed, in order', async () => {
  expect(await postCommandsDuringTurn(await useRig())).toEqual(QUESTION_IDS);
});

test('on Enterprise Server, which queues only one run, recovery processes all five commands', async () => {
  const rig = await useRig({ enterpriseServer: true });
  expect(rig.github.readFile('main', '.github/workflows/forge.yml')).not.toContain('queue:');
  expect((await postCommandsDuringTurn(rig)).sort()).toEqual(QUESTION_IDS.toSorted());
  expect(rig.listDispatchedRuns().filter(({ conclusion }) => conclusion === 'cancelled')).toHaveLength(4);
  expect(rig.listBotComments(rig.github.getThread(1)).at(-1)).toContain('**Delta prompt**');
});

test('twenty concurrent jobs lose no state commit', async () => {
  const rig = await useRig();
  const issues = Array.from({ length: 20 }, (_, index) => rig.openIssue({ title: `Issue ${index}` }));
  let waitingJobCount = 0;
  rig.model.defaultTurn = {
    async after() {
      waitingJobCount++;
      await waitUntil(() => waitingJobCount >= issues.length, 400);
    },
  };
  for (const issue of issues) rig.addLabel(issue, 'forge:draft');
  await rig.waitForWorkflowRuns();

  for (const issue of issues) {
    expect(rig.readJobState(issue).forge.requests).toMatchObject([{ status: 'done' }]);
    expect(rig.github.readFile('forge-state', `job_${issue.number}/issue/issue.md`)).toContain('AC-001');
  }
  expect(rig.github.runGit('rev-list', '--count', 'forge-state')).toBe(String(3 * issues.length));
  const pushes = rig.github.calls.filter(({ name }) => name === 'GET git-receive-pack');
  expect(pushes.length).toBeGreaterThan(3 * issues.length);
});

test('twenty concurrent low-cost jobs all finish under a daily limit just above their total cost', async () => {
  const rig = await useRig(withSettings({ model: 'claude-sonnet-4-6', limits: { dayUsd: 1 } }));
  // Each job costs about $0.045.
  rig.model.defaultTurn = { tokens: 10_000 };
  const issues = Array.from({ length: 20 }, () => rig.openIssue());
  for (const issue of issues) rig.addLabel(issue, 'forge:triage');
  await rig.waitForWorkflowRuns();

  expect(issues.map(({ labels }) => labels)).toEqual(issues.map(() => ['bug']));
  const entries = rig.github.runGit('ls-tree', '--name-only', 'forge-state:spending').split('\n');
  expect(entries).toEqual(issues.map(() => expect.stringMatching(/^[\d-]+\+job_\d+\+0\.04\d+$/)));
});
