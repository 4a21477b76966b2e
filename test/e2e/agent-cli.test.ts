import { execFileSync } from 'node:child_process';
import { chmodSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { withSettings } from '../rig/changes.ts';
import { useRig } from '../rig/jest.ts';
import { writeFiles } from '../rig/process.ts';
import { openReviewedPullRequest } from '../rig/review.ts';
import { CLAUDE_BINARY } from '../rig/rig.ts';

test('a CLI that prints its result and never exits is killed with its children, and the result is published', async () => {
  const rig = await useRig(withSettings({ sandbox: { readable: [dirname(CLAUDE_BINARY)] } }));
  const sleepCommand = `sleep 600.${process.pid}`;
  rmSync(join(rig.runnerConfig.binDirectory, 'claude'));
  writeFiles(rig.runnerConfig.binDirectory, {
    claude: `#!/bin/sh\n${CLAUDE_BINARY} "$@"\ntrap '' TERM\n${sleepCommand} &\n${sleepCommand}\n`,
  });
  chmodSync(join(rig.runnerConfig.binDirectory, 'claude'), 0o755);
  expect(await rig.postCommentAndWait(rig.openIssue(), '/forge draft')).toContain('AC-001');
  expect(execFileSync('ps', ['-A', '-o', 'args='], { encoding: 'utf8' })).not.toContain(sleepCommand);
});

test('a 200 KB prompt reaches the model untruncated', async () => {
  const rig = await useRig();
  const issue = rig.openIssue();
  const commentBodies = [1, 2, 3, 4].map((n) => `log ${n} `.repeat(9000).trim());
  for (const text of commentBodies) rig.postComment(issue, text, 'reporter');
  expect(await rig.postCommentAndWait(issue, '/forge draft')).toContain('AC-001');
  expect(rig.model.turns[0].prompt.length).toBeGreaterThan(200_000);
  expect(commentBodies.every((text) => rig.model.turns[0].prompt.includes(text))).toBe(true);
});

test("an invalid key is reported with the input's name, without waiting for the agent's ten retries", async () => {
  const rig = await useRig();
  rig.runnerConfig.secrets.FORGE_AGENT_KEY = 'sk-ant-api03-a-key-that-the-model-does-not-know';
  expect(await rig.postCommentAndWait(rig.openIssue(), '/forge draft')).toMatch(
    /rejected the key.*`agent-key`/,
  );
  expect(rig.model.requests.length).toBeLessThanOrEqual(3);
});

test('a nearly full context window is reported, with the suggestion to use --clear', async () => {
  const rig = await useRig();
  rig.model.enqueueTurns({ tokens: 150_000 }, { tokens: 150_000 });
  const largeWindowReply = await rig.postCommentAndWait(rig.openIssue(), '/forge draft');
  expect(largeWindowReply).toContain('context 15% of 1M');
  expect(largeWindowReply).not.toContain('--clear');
  expect(await rig.postCommentAndWait(rig.openIssue(), '/forge draft --model claude-haiku-4-5')).toMatch(
    /Add `--clear`[\s\S]*context 75% of 200k/,
  );
});

test("a review omits the agent's default system prompt, which other commands retain", async () => {
  const rig = await useRig();
  const pullRequest = await openReviewedPullRequest(rig, { 'a.js': 'one();\n' });
  await rig.postCommentAndWait(pullRequest, '/forge draft');
  const [reviewSystemPrompt, draftSystemPrompt] = rig.model.turns.map(({ request }) =>
    JSON.stringify(request.body.system),
  );
  expect(reviewSystemPrompt).toContain('You work unattended');
  expect(reviewSystemPrompt.length).toBeLessThan(draftSystemPrompt.length / 4);
});

test('the agent can write its outputs in a directory whose name has spaces, brackets and accents', async () => {
  const rig = await useRig({ init: false });
  const cwd = join(rig.rootDirectory, 'Café (old) copy [1]');
  renameSync(rig.cloneDirectory, cwd);
  rig.model.enqueueTurns((turn) => {
    // Sets `turn.outputs` explicitly, because the scripted model truncates the working directory at the first space.
    turn.outputs = [join(cwd, '.forge/work/ask/answer.md')];
    return { files: { 'answer.md': 'In the cart.' } };
  });
  expect(await rig.runCli(['ask', 'where?'], { cwd: join(cwd, 'src') })).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('In the cart.'),
  });
});
