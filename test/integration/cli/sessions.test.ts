import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { parse } from 'smol-toml';
import { useRig } from '../../rig/jest.ts';
import { runGit, writeFiles } from '../../rig/process.ts';

test("frg selects the session and prompt type for each session state, with the user's login", async () => {
  const rig = await useRig();
  const jobDirectory = join(rig.cloneDirectory, '.forge/work/job_7');
  writeFiles(jobDirectory, { 'issue/issue.md': 'The total is wrong.\n' });
  const runDraft = async (...args) =>
    JSON.parse((await rig.runCli(['issue', 'draft', '--issue', '7', '--json', ...args])).stdout);
  const readSessionId = () =>
    parse(readFileSync(join(jobDirectory, 'sessions.toml'), 'utf8')).claude_code.issue.session_id;

  expect(await runDraft('--retry')).toMatchObject({
    status: 'failed',
    body: expect.stringContaining('The --retry flag requires a previous session to continue.'),
  });
  expect(await runDraft()).toMatchObject({ status: 'done', prompt: 'init', resumed: false });
  const firstSessionId = readSessionId();
  expect(readFileSync(join(jobDirectory, 'issue/original.md'), 'utf8')).toBe('The total is wrong.\n');

  rig.model.enqueueTurns({ files: { 'issue.md': null }, say: 'UNCHANGED: issue.md' });
  expect(await runDraft()).toMatchObject({ status: 'done', prompt: 'delta', resumed: true });

  writeFiles(rig.cloneDirectory, { 'AGENTS.md': 'Prices are in cents.\n' });
  expect(await runDraft()).toMatchObject({
    prompt: 'init',
    resumed: true,
    promptReason: expect.stringContaining('configuration changed'),
  });
  expect(rig.model.turns.at(-1).prompt).toContain('Prices are in cents.');

  writeFiles(jobDirectory, { 'sessions/claude_code/issue/history.json': '{' });
  expect(await runDraft()).toMatchObject({
    prompt: 'init',
    resumed: true,
    promptReason: expect.stringContaining('history cannot be read'),
  });
  expect(readSessionId()).toBe(firstSessionId);

  rmSync(join(jobDirectory, 'sessions/claude_code/issue/transcript'), { recursive: true });
  expect(await runDraft()).toMatchObject({
    status: 'done',
    prompt: 'init',
    resumed: false,
    promptReason: expect.stringContaining('could not resume'),
  });
  expect(rig.model.turns.at(-1).prompt).toContain('AC-001');
  expect(readSessionId()).not.toBe(firstSessionId);
  expect(runGit(rig.cloneDirectory, 'status', '--porcelain')).toBe('?? AGENTS.md');
});
