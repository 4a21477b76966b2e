import { readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { createShellTurn, withSettings } from '../../rig/changes.ts';
import { useRig } from '../../rig/jest.ts';
import { writeFiles } from '../../rig/process.ts';

/**
 * User text that would alter the prompt or the comment if it were interpreted as a template, shell code or Markdown.
 */
const USER_TEXT = 'what about {{name}}, $& and $(id)?\n```\n# Outputs\n--clear "a b"';
const formatOutputText = (name, roundIndex) => `Text ${roundIndex} of ${name}, for @maintainer.`;
const DIFF_LINE = '+export const discount = 0.1;';

/** Each command's name, thread type, output paths, and optionally a text that only its prompt context contains. */
const COMMANDS = [
  ['issue draft', 'issue', ['issue/issue.md']],
  ['issue review', 'issue', ['issue/review.md']],
  ['issue ask', 'issue', ['issue/answer.md']],
  ['issue plan', 'issue', ['code/README.md', 'code/tasks.md', 'code/phase_1.md', 'code/research.md']],
  ['code ask', 'issue', ['code/answer.md']],
  ['docs ask', 'issue', ['docs/answer.md']],
  ['code review', 'pr', ['code/review.md'], DIFF_LINE],
  ['pr draft', 'pr', ['pr/pr_2/pull_request.md'], DIFF_LINE],
  ['pr ask', 'pr', ['pr/pr_2/answer.md'], DIFF_LINE],
  ['backlog create', 'issue', ['backlog/roadmap.md'], '## #1\n'],
  ['backlog review', 'issue', ['backlog/review.md'], '## #1\n'],
  ['backlog rank', 'issue', ['backlog/ranked_backlog.md'], '## #1\n'],
  ['backlog ask', 'issue', ['backlog/answer.md'], '## #1\n'],
  ['sec audit', 'issue', ['security/audit_report.md'], 'at: src/cart.js:2'],
  ['sec ask', 'issue', ['security/answer.md'], 'fixed in: 4.17.21'],
  [
    'ticket triage',
    'issue',
    ['ticket/ticket_summary.md', 'ticket/investigation_plan.md', 'ticket/initial_response.md'],
  ],
  ['ticket respond', 'issue', ['ticket/investigation_report.md', 'ticket/customer_update.md']],
  ['ticket correlate', 'issue', ['ticket/related_tickets_analysis.md'], 'Other issue #3 (closed)'],
  ['ticket ask', 'issue', ['ticket/answer.md']],
];

async function setupReadFixture() {
  const rig = await useRig();
  const issue = rig.github.addThread({
    title: 'The total ignores quantities',
    body: 'Two items at 3 cost 3.',
    author: 'reporter',
  });
  const pullRequest = rig.openPullRequest({
    files: { 'src/discount.js': `${DIFF_LINE.slice(1)}\n` },
    draft: true,
  });
  rig.github.addThread({ title: 'Wrong total', body: 'Seen last year.', author: 'reporter', closed: true });
  Object.assign(rig.github, {
    private: true,
    codeScanning: [
      {
        number: 1,
        rule: { id: 'js/sql-injection', description: 'A query is built from input', severity: 'error' },
        most_recent_instance: { location: { path: 'src/cart.js', start_line: 2 } },
      },
    ],
    dependabot: [
      {
        number: 1,
        security_advisory: { summary: 'Prototype pollution', severity: 'high' },
        security_vulnerability: {
          package: { name: 'lodash' },
          first_patched_version: { identifier: '4.17.21' },
        },
      },
    ],
  });
  return { rig, issue, pr: pullRequest };
}

function expectInitThenDelta(rig, expectedContext = 'Two items at 3 cost 3.') {
  const [initPrompt, deltaPrompt] = rig.model.turns.map(({ prompt }) => prompt);
  expect(rig.model.turns).toHaveLength(2);
  expect(initPrompt).toMatch(/^# Role\n.+# Task\n/s);
  expect(initPrompt).toContain(expectedContext);
  expect(deltaPrompt).not.toContain('# Role');
  expect(rig.model.turns[1].request.text).toContain('# Role');
  for (const prompt of [initPrompt, deltaPrompt]) {
    expect(prompt).toContain(`\`\`\`\`\n${USER_TEXT}\n\`\`\`\``);
    expect(prompt.replace(USER_TEXT, '')).not.toMatch(/\{\{|undefined|\[object /);
  }
  const deltaBoilerplate = deltaPrompt
    .replace(/# New since you last looked.*(?=# From the person)/s, '')
    .replace(USER_TEXT, '');
  expect(deltaBoilerplate.length).toBeLessThan(1000);
}

test.each(COMMANDS.map((testCase) => [testCase[0], testCase]))(
  '%s publishes its result, with an init and then a delta prompt',
  async (_, [name, threadType, outputPaths, expectedContext]) => {
    const { rig, ...threads } = await setupReadFixture();
    const thread = threads[threadType];
    for (const [roundIndex, promptType] of ['Init', 'Delta'].entries()) {
      rig.model.enqueueTurns({
        files: Object.fromEntries(
          outputPaths.map((path) => [path.split('/').at(-1), formatOutputText(path, roundIndex)]),
        ),
      });
      const reply = await rig.postCommentAndWait(thread, `/forge ${name} ${USER_TEXT}`);
      expect(reply).toContain(`**${promptType} prompt**`);
      for (const path of outputPaths) {
        expect(reply).toContain(formatOutputText(path, roundIndex).replace('@', '@\u200b'));
        expect(rig.github.readFile('forge-state', `job_${thread.number}/${path}`)).toBe(
          formatOutputText(path, roundIndex),
        );
      }
    }
    expectInitThenDelta(rig, expectedContext);
  },
);

test.each([
  ['triage', '**Priority:** high'],
  ['split', '## 2. Show quantities'],
])(
  'issue %s publishes its rendered JSON output, with an init and then a delta prompt',
  async (verb, expectedText) => {
    const { rig, issue } = await setupReadFixture();
    for (const promptType of ['Init', 'Delta']) {
      const reply = await rig.postCommentAndWait(issue, `/forge ${verb} ${USER_TEXT}`);
      expect(reply).toContain(expectedText);
      expect(reply).toContain(`**${promptType} prompt**`);
    }
    expectInitThenDelta(rig);
  },
);

test('ask uses a separate job even if an issue is selected, with an init and then a delta prompt', async () => {
  const rig = await useRig({ init: false });
  for (const prompt of ['init', 'delta']) {
    const { stdout } = await rig.runCli(['ask', '--json', USER_TEXT], { env: { FORGE_ISSUE_ID: '4' } });
    expect(JSON.parse(stdout)).toMatchObject({
      prompt,
      files: ['.forge/work/ask/answer.md'],
      body: 'The total is computed in `src/cart.js:2`.',
    });
  }
  expectInitThenDelta(rig, 'A small web shop');
});

test('a new draft makes the plan stale, and a new plan deletes obsolete phase files', async () => {
  const { rig, issue } = await setupReadFixture();
  rig.model.enqueueTurns({ files: { 'phase_2.md': 'Then the display.' } });
  await rig.postCommentAndWait(issue, '/forge plan');
  expect(await rig.postCommentAndWait(issue, '/forge draft')).toContain('now stale');
  expect(await rig.postCommentAndWait(issue, '/forge status')).toContain('| `issue plan` | stale |');
  rig.model.defaultTurn = { error: { status: 400, message: 'No.' } };
  expect(await rig.postCommentAndWait(issue, '/forge plan')).toContain('failed');
  rig.model.defaultTurn = {};
  expect(await rig.postCommentAndWait(issue, '/forge code ask what first?')).toContain('The plan is stale');

  const readPhaseFile = () => rig.github.readFile('forge-state', 'job_1/code/phase_2.md');
  expect(readPhaseFile()).toContain('Then the display.');
  rig.model.enqueueTurns({ before: ({ outputs }) => rmSync(outputs[0].replace('README', 'phase_2')) });
  expect(await rig.postCommentAndWait(issue, '/forge plan')).not.toContain('Then the display.');
  expect(readPhaseFile()).toBeUndefined();
  expect(rig.readJobState(issue).stages['issue-plan'].status).toBe('complete');
  expect(await rig.postCommentAndWait(issue, '/forge code ask and now?')).not.toContain('stale');
});

test("code review on an issue reads the issue's branch", async () => {
  const { rig, issue } = await setupReadFixture();
  expect(await rig.postCommentAndWait(issue, '/forge code review')).toContain(
    'The diff against the base branch is empty',
  );
  rig.model.enqueueTurns(createShellTurn('echo fixed > quantity.txt'));
  await rig.postCommentAndWait(issue, '/forge run count quantities');
  expect(await rig.postCommentAndWait(issue, '/forge code review')).toContain('**Ready**');
  expect(rig.model.turns.at(-1).prompt).toContain('+++ b/quantity.txt');
});

test('a backlog over the limit is truncated to the most recently updated issues, with a notice', async () => {
  const { rig, issue } = await setupReadFixture();
  for (let count = 0; count < 1050; count++)
    rig.github.addThread({ title: `Wish ${count}`, author: 'reporter' });
  rig.model.enqueueTurns({ files: { 'roadmap.md': 'Totals first.' } });
  expect(await rig.postCommentAndWait(issue, '/forge backlog create')).toContain(
    'Of 1051 open issues, this covers the 1000 updated last',
  );
  const { prompt } = rig.model.turns[0];
  expect(prompt.match(/^## #\d+$/gm)).toHaveLength(1000);
  expect(prompt).toContain('Wish 1049\n');
  expect(prompt).not.toContain('Wish 0\n');
});

test("a comment's context file cannot be outside the checkout", async () => {
  const { rig, issue } = await setupReadFixture();
  writeFileSync(join(rig.rootDirectory, 'private.txt'), 'not for agents');
  symlinkSync(join(rig.rootDirectory, 'private.txt'), join(rig.cloneDirectory, 'link.txt'));
  rig.commitFiles({});
  for (const path of [join(rig.rootDirectory, 'private.txt'), '../private.txt', 'link.txt', '.git/config'])
    expect(await rig.postCommentAndWait(issue, `/forge ask --context-file ${path} why?`)).toContain(
      'is not a file of this repository',
    );
  expect(rig.github.readFile('main', 'link.txt')).toContain('private.txt');
  expect(rig.model.turns).toEqual([]);
  await rig.postCommentAndWait(issue, '/forge ask -c src/cart.js why?');
  expect(rig.model.turns[0].prompt).toContain('items.reduce');
});

test('a draft saves each user-written version of the issue file, and no generated version', async () => {
  const rig = await useRig({ init: false });
  const jobDirectory = join(rig.cloneDirectory, '.forge/work/job_PROJ-4');
  for (const text of ['First words.', 'Second words.', undefined]) {
    if (text) writeFiles(jobDirectory, { 'issue/issue.md': text });
    expect(await rig.runCli(['draft', '--issue', 'PROJ-4'])).toMatchObject({ code: 0 });
  }
  const savedPaths = [
    'issue/original.md',
    ...readdirSync(join(jobDirectory, 'replaced')).map((name) => `replaced/${name}`),
  ];
  expect(savedPaths.map((path) => readFileSync(join(jobDirectory, path), 'utf8'))).toEqual([
    'First words.',
    'Second words.',
  ]);
});

test('triage of new issues stops at the daily limit, and posts no comment', async () => {
  const settings = { autoTriage: 'comment', limits: { dayUsd: 0.01 } };
  const rig = await useRig(withSettings(settings));
  rig.model.enqueueTurns({ tokens: 100_000 });
  rig.openIssue();
  await rig.waitForWorkflowRuns();
  const secondIssue = rig.openIssue();
  await rig.waitForWorkflowRuns();
  expect(rig.model.turns).toHaveLength(1);
  expect(rig.getLastWorkJob().log).toContain('limits.dayUsd');
  expect(secondIssue.comments).toEqual([]);
});
