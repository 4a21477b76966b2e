import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { parse } from 'smol-toml';
import { loadLocalFixture, readJsonFixture } from '../fixtures/v1/load.ts';
import { BINARY_BLOB_SHA, openRunnerFixture } from '../fixtures/v1/open.ts';
import { createShellTurn, listBranchChanges } from '../rig/changes.ts';
import { useRig } from '../rig/jest.ts';

test('an encrypted session archive resumes with a delta prompt and the earlier transcript', async () => {
  const { rig, thread, storedState, continueJob } = await openRunnerFixture('completedDraft');
  await continueJob('draft mention coupons');
  expect(rig.getLastWorkJob().outputs).toMatchObject({ status: 'done', prompt: 'delta', resumed: 'true' });
  const [{ prompt, request }] = rig.model.turns;
  expect(prompt).not.toContain(thread.body);
  expect(request.text).toContain(thread.body);
  expect(rig.readJobState(thread).forge.sessions['claude_code/issue'].runs).toBe(2);
  expect(rig.readJobState(thread).forge.totals).toEqual(expect.arrayContaining(storedState.forge.totals));
});

test('retry continues from stored work in progress, in its session', async () => {
  const { rig, thread, continueJob } = await openRunnerFixture('workInProgress');
  const listRecords = () => rig.github.runGit('ls-tree', 'forge-state', `job_${thread.number}/unfinished/`);
  expect(listRecords()).not.toBe('');
  rig.model.enqueueTurns(createShellTurn('cp first.txt second.txt'));
  await continueJob('retry');
  expect(rig.getLastWorkJob().outputs).toMatchObject({ status: 'done', prompt: 'retry', resumed: 'true' });
  const branch = `forge/issue-${thread.number}`;
  expect(listBranchChanges(rig, branch)).toEqual(['A\tfirst.txt', 'A\tlogo.bin', 'A\tsecond.txt']);
  expect(rig.github.runGit('rev-parse', `${branch}:logo.bin`)).toBe(BINARY_BLOB_SHA);
  expect(listRecords()).toBe('');
});

test("frg resumes a session from the transcript in the user's agent home", async () => {
  const rig = await useRig({ init: false });
  loadLocalFixture(rig);
  const storedFiles = readJsonFixture('local/files.json');
  const jobDirectory = 'clone/.forge/work/ask';
  const readJobFile = (name) => readFileSync(join(rig.rootDirectory, jobDirectory, name), 'utf8');

  const report = JSON.parse((await rig.runCli(['ask', '--json', 'And the tax?'])).stdout);
  expect(report).toMatchObject({ status: 'done', prompt: 'delta', resumed: true });
  expect(rig.model.turns[0].request.text).toContain('Where is the total?');
  expect(parse(readJobFile('sessions.toml'))).toEqual(parse(storedFiles[`${jobDirectory}/sessions.toml`]));
  expect(JSON.parse(readJobFile('sessions/claude_code/ask/history.json')).runs).toBe(2);
  const [storedRun] = JSON.parse(storedFiles[`${jobDirectory}/.pipeline-state.json`]).forge.runs;
  expect(JSON.parse(readJobFile('.pipeline-state.json')).forge.runs).toMatchObject([
    storedRun,
    { prompt: 'delta' },
  ]);
});
