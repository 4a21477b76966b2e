import { appendFileSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import {
  BRANCH,
  createFeatureFiles,
  createFeatureTurn,
  createInterruptedSpecsTurn,
  FEATURE_DIRECTORY,
  FEATURE_NAME,
  getStageStatuses,
  INTERRUPTED_SPEC,
} from '../../rig/feature.ts';
import { useRig } from '../../rig/jest.ts';
import { runGit, writeFiles } from '../../rig/process.ts';

const STATE_FILE_NAME = '.pipeline-state.json';
const readCommittedFile = (rig, name) =>
  runGit(rig.cloneDirectory, 'show', `${BRANCH}:${FEATURE_DIRECTORY}/${name}`);
const readProgress = (rig) => getStageStatuses(JSON.parse(readCommittedFile(rig, STATE_FILE_NAME)));

test("a local feature needs no issue, runs on a separate branch, and does not modify the user's worktree", async () => {
  const rig = await useRig({ init: false });
  rig.model.defaultTurn = createFeatureTurn();
  writeFiles(rig.cloneDirectory, { 'notes.txt': 'mine' });
  expect(await rig.runCli(['feature', 'start', FEATURE_NAME])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('A feature description is required'),
  });
  expect(await rig.runCli(['feature', 'start', FEATURE_NAME, 'Count', 'quantities.'])).toMatchObject({
    code: 0,
  });
  expect(rig.model.turns[0].prompt).toContain('Count quantities.');
  expect(runGit(rig.cloneDirectory, 'status', '--porcelain', '--branch')).toBe('## main\n?? notes.txt');
  expect(runGit(rig.cloneDirectory, 'ls-remote', '--heads', 'origin', BRANCH)).toBe('');

  await rig.runCli(['verify', '--skip']);
  const warmResult = await rig.runCli(['next', '--warm']);
  expect(warmResult.stdout).toContain('resumed `feature_prd` session');
  expect(rig.model.turns[1].prompt).not.toContain('REQ-CART-01 (must)');
  expect(readProgress(rig)).toEqual({
    '1-prd': 'complete v1',
    'verify-prd': 'skipped',
    '2-tech': 'complete v1',
  });

  appendFileSync(
    join(rig.cloneDirectory, `.forge/work/job_${FEATURE_NAME}/tree`, FEATURE_DIRECTORY, 'PRD.md'),
    'Saved, not committed.\n',
  );
  expect(JSON.parse((await rig.runCli(['status', '--json'])).stdout).features).toMatchObject([
    { name: FEATURE_NAME, nextStage: 'forge-2-tech', verifyStage: 'forge-1-prd', verifyState: 'skipped' },
  ]);
  expect((await rig.runCli(['status', '--issue', FEATURE_NAME])).stdout).toContain(
    '| 2. Tech spec | stale: PRD changed | 1 |',
  );
  await rig.runCli(['pause']);
  expect(readCommittedFile(rig, 'PRD.md')).toContain('Saved, not committed.');
  expect(await rig.runCli(['next'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('The feature is paused'),
  });
  expect(JSON.parse((await rig.runCli(['status', '--json'])).stdout).features).toEqual([]);
});

test('an interrupted stage is not complete, lists its saved files, and resumes from them', async () => {
  const rig = await useRig({ init: false, files: createFeatureFiles(2) });
  await rig.runCli(['feature', 'start', FEATURE_NAME]);
  rig.model.enqueueTurns(createInterruptedSpecsTurn(), createFeatureTurn({ '00-core-definitions.md': null }));
  expect(await rig.runCli(['feature', 'specs'])).toMatchObject({ code: 1 });
  expect(readProgress(rig)['3-specs']).toBeUndefined();

  const { stdout } = await rig.runCli(['next']);
  expect(stdout).toContain(
    '| `00-core-definitions.md` | finished before the interruption, and saved |\n| `TRACEABILITY.md` | missing |',
  );
  expect(stdout).toContain('`frg feature specs --resume` · `frg feature specs --restart`');
  expect(rig.model.turns).toHaveLength(1);

  expect((await rig.runCli(['next', '--resume'])).stdout).toContain('**Retry prompt**');
  expect(readProgress(rig)['3-specs']).toBe('complete v1');
  expect(readCommittedFile(rig, '00-core-definitions.md')).toBe(INTERRUPTED_SPEC.trim());
});

test('an artifact that is a symbolic link is rejected, and nothing is written through the link', async () => {
  const rig = await useRig({ init: false });
  mkdirSync(join(rig.cloneDirectory, FEATURE_DIRECTORY), { recursive: true });
  writeFiles(rig.rootDirectory, { 'outside.txt': 'Private words' });
  symlinkSync(join(rig.rootDirectory, 'outside.txt'), join(rig.cloneDirectory, FEATURE_DIRECTORY, 'PRD.md'));
  rig.model.defaultTurn = createFeatureTurn();
  runGit(rig.cloneDirectory, 'add', '--all');
  runGit(rig.cloneDirectory, 'commit', '--quiet', '--message', 'Link');
  expect(await rig.runCli(['feature', 'start', FEATURE_NAME, 'Count.'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('symbolic link'),
  });
  expect(readFileSync(join(rig.rootDirectory, 'outside.txt'), 'utf8')).toBe('Private words');
  expect(rig.model.requests.filter(({ text }) => text.includes('Private words'))).toEqual([]);
});

test('`status --json` lists active features outside git, newest first, and a corrupt file fails only its feature', async () => {
  const rig = await useRig({ init: false });
  const cwd = join(rig.rootDirectory, 'plain');
  const serializeState = (overrides) => JSON.stringify({ feature: 'other', stages: {}, ...overrides });
  const stages = {
    'forge-1-prd': { status: 'complete', version: 2 },
    'forge-verify-prd': { status: 'passed', verifiedStageVersion: 1 },
  };
  writeFiles(cwd, {
    'forge.config.json': '{"specsDir": "./plans"}',
    [`plans/old/${STATE_FILE_NAME}`]: `\uFEFF${serializeState({ updatedAt: '2026-01-01T00:00:00Z' })}\r\n`,
    [`plans/shop/cart/${STATE_FILE_NAME}`]: serializeState({ updatedAt: '2026-02-01T00:00:00Z', stages }),
    [`plans/resting/${STATE_FILE_NAME}`]: serializeState({ pipelineStatus: 'paused' }),
    [`plans/broken/${STATE_FILE_NAME}`]: '{"stages":',
  });
  const { code, stdout } = await rig.runCli(['status', '--json'], { cwd });
  expect(code).toBe(0);
  expect(JSON.parse(stdout).features).toMatchObject([
    {
      name: 'cart',
      epic: 'shop',
      nextStage: 'forge-2-tech',
      verifyStage: 'forge-1-prd',
      verifyState: 'stale',
    },
    { name: 'old', nextStage: 'forge-1-prd', verifyStage: null, verifyState: 'none' },
    { name: 'broken', error: expect.stringContaining(`plans/broken/${STATE_FILE_NAME}`) },
  ]);
});
