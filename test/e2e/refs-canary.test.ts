import { describe, expect, test } from '@jest/globals';
import { findHandler } from '../../src/commands/handlers.ts';
import { parsePendingResult } from '../../src/state/pending-result.ts';
import { createItem } from '../loop/items.ts';
import { createShellTurn, withSettings } from '../rig/changes.ts';
import { createFeatureTurn, createFindingsTurn, FEATURE_NAME, GAP_FINDING } from '../rig/feature.ts';
import { FAULTS } from '../rig/github/server.ts';
import { useRig } from '../rig/jest.ts';
import {
  createItemTurn,
  createLoopProjectFiles,
  FEATURE_BRANCH,
  startLocalLoopFeature,
} from '../rig/loop.ts';
import { runGit, writeFiles } from '../rig/process.ts';
import { findLeaks, listSavedRefs } from '../rig/refs.ts';

/** Validates every pending result in the state branch's history, and returns their commands. */
function validatePendingResults({ github }) {
  const log = github.runGit(
    'log',
    '--diff-filter=A',
    '--name-only',
    '--format=%H %s',
    'forge-state',
    '--',
    '*/pending/*.json',
  );
  return [...log.matchAll(/^(\w+) job_\d+: (.+) pending\n\n(.+\/(.+)\.json)$/gm)].map(
    ([, sha, command, path, requestId]) => {
      parsePendingResult(github.readFile(sha, path), {
        location: path,
        requestId,
        payloadSchema: findHandler(command)?.payloadSchema,
      });
      return command;
    },
  );
}

describe("an external user's text", () => {
  const CANARIES = ['title4c1d9e07', 'body83b2f6a5', 'comment5e90c7d1', 'command27a4e8b3'];
  const [title, body, comment, command] = CANARIES;
  const THREAD = { title: `Quantities ${title}`, body: `My token is ${body}`, by: 'reporter' };

  /**
   * Runs `commandLines` on `thread`, and asserts that all succeed and that no ref has a canary that the model received.
   */
  async function expectNoLeak(rig, thread, commandLines) {
    rig.postComment(thread, `Also ${comment}`, 'reporter');
    await rig.postCommentAndWait(thread, `/forge ask ${command}`, 'reporter');
    for (const commandLine of commandLines) {
      const reply = await rig.postCommentAndWait(thread, `/forge ${commandLine}`);
      expect([commandLine, rig.getLastWorkJob().code, reply]).toEqual([commandLine, 0, reply]);
    }
    const prompts = rig.model.turns.map(({ prompt }) => prompt).join();
    for (const canary of [title, body, comment]) expect(prompts).toContain(canary);
    expect(findLeaks(rig.github.gitDir, CANARIES)).toEqual([]);
    expect(validatePendingResults(rig).length).toBeGreaterThanOrEqual(commandLines.length);
    expect(listSavedRefs(rig.github.gitDir)).toEqual([]);
  }

  test('reaches no ref through the commands of an issue', async () => {
    const rig = await useRig(withSettings({ autoTriage: 'comment' }));
    rig.github.private = true;
    rig.model.defaultTurn = (turn) => ({
      ...(turn.outputs.some((path) => path.endsWith('summary.md')) && createShellTurn('echo a > a.txt')),
      files: Object.fromEntries(
        turn.outputs
          .filter((path) => /\/\w+\.md$/.test(path))
          .map((path) => [path.split('/').at(-1), 'Text.\n']),
      ),
    });
    const issue = rig.openIssue(THREAD);
    const commandLines = [
      'ask why?',
      'plan',
      'split --publish',
      'ticket triage',
      'backlog rank',
      'sec audit',
      'code create',
      'draft',
      'publish',
    ];
    await expectNoLeak(rig, issue, commandLines);
    expect(rig.listBotComments(issue).at(-1)).toContain(THREAD.body);
    expect([...rig.github.threads.values()].find(({ pull }) => pull).title).toBe(THREAD.title);
  });

  test('reaches no ref through the commands of a pull request', async () => {
    const rig = await useRig();
    const pullRequest = rig.openPullRequest({ files: { 'a.js': '1\n' }, draft: true, by: 'reporter' });
    Object.assign(pullRequest, { title: THREAD.title, body: THREAD.body });
    rig.commitFiles({ 'b.js': '2\n' });
    const finding = { severity: 'major', path: 'a.js', line: 1, title: 'Wrong', problem: 'It is 1.' };
    rig.model.enqueueTurns(
      { files: { 'findings.json': { summary: 'Adds a.', findings: [finding] } } },
      createShellTurn('echo 2 > a.js'),
    );
    await expectNoLeak(rig, pullRequest, ['review', 'pr fix', 'pr dismiss', 'pr merge', 'draft', 'publish']);
  });

  test('reaches no ref through a feature that is named after the title', async () => {
    const rig = await useRig();
    rig.model.enqueueTurns(
      createFeatureTurn({ 'questions.json': { questions: ['Why?'] } }),
      createFeatureTurn(),
      createFindingsTurn(GAP_FINDING),
    );
    rig.model.defaultTurn = createFeatureTurn();
    await expectNoLeak(rig, rig.openIssue(THREAD), [
      'feature start',
      'answer Because.',
      'feature verify',
      'feature fix',
      'feature pause',
    ]);
    expect(rig.github.runGit('branch', '--list', 'forge/*').trim()).toBe(`forge/${FEATURE_NAME}`);
  });

  test('is quoted in full in comments after a publish whose response is lost', async () => {
    const rig = await useRig();
    const description = `${body} ${'0123456789'.repeat(6500)} end`;
    const issue = rig.openIssue({ body: description });
    await rig.postCommentAndWait(issue, '/forge draft');
    rig.github.interceptCall = ({ name }) => {
      if (name === 'PATCH /repos/{owner}/{repo}/issues/{issue_number}')
        return issue.body === description ? 'lose-reply' : FAULTS.serverError;
    };
    await rig.postCommentAndWait(issue, '/forge publish');
    expect(rig.getLastWorkJob().code).toBe(1);
    rig.github.interceptCall = undefined;
    await rig.postCommentAndWait(issue, '/forge retry');

    const replies = rig.listBotComments(issue).join('\n');
    expect(replies).toContain('Replaced the description');
    expect([...replies.matchAll(/```\n(.*)\n```/g)].map(([, part]) => part).join('')).toBe(description);
    expect(findLeaks(rig.github.gitDir, [body])).toEqual([]);
  });
});

test("an encrypted path passes through the user's filter in a local loop, as the backlog and the state do", async () => {
  const plaintext = 'plaintext7f3a91';
  const rig = await useRig({ files: createLoopProjectFiles([createItem('001')]) });
  for (const direction of ['clean', 'smudge'])
    runGit(rig.cloneDirectory, 'config', `filter.rot13.${direction}`, 'tr a-z n-za-m');
  writeFiles(rig.cloneDirectory, { '.gitattributes': '*.env filter=rot13\nspecs/** filter=rot13\n' });
  runGit(rig.cloneDirectory, 'add', '--renormalize', '.');
  runGit(rig.cloneDirectory, 'add', '.gitattributes');
  runGit(rig.cloneDirectory, 'commit', '--quiet', '--message', 'Encrypt');
  const runInJob = await startLocalLoopFeature(rig);
  rig.model.enqueueTurns((turn) => createItemTurn(turn, { files: { 'b.env': plaintext, 'b.txt': 'b' } }));
  expect(await runInJob('loop', 'run')).toMatchObject({ code: 0 });
  expect(runGit(rig.cloneDirectory, 'cat-file', '--filters', `${FEATURE_BRANCH}:b.env`)).toBe(plaintext);
  const history = runGit(rig.cloneDirectory, 'log', '--patch', `main..${FEATURE_BRANCH}`);
  for (const text of [plaintext, 'completedAt', '"version"']) expect(history).not.toContain(text);
});
