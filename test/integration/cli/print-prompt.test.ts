import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { globSync } from 'tinyglobby';
import { withSettings } from '../../rig/changes.ts';
import {
  BRANCH,
  createFeatureTurn,
  createInterruptedSpecsTurn,
  FEATURE_DIRECTORY,
  FEATURE_NAME,
} from '../../rig/feature.ts';
import { useRig } from '../../rig/jest.ts';
import { runGit, writeFiles } from '../../rig/process.ts';

/** Returns the clone's files outside `.git`, its branches and its worktrees. */
function readClone({ cloneDirectory: cwd }) {
  const paths = globSync('**', { cwd, dot: true, ignore: ['.git/**'] }).sort();
  return {
    files: Object.fromEntries(paths.map((path) => [path, readFileSync(join(cwd, path), 'utf8')])),
    branches: runGit(cwd, 'for-each-ref', 'refs/heads', 'refs/forge'),
    worktrees: runGit(cwd, 'worktree', 'list'),
  };
}

/** Runs `args` with `--print-prompt`, and asserts that it changed nothing and called no model. */
async function previewCommand(rig, args) {
  const [clone, turnCount] = [readClone(rig), rig.model.turns.length];
  const result = await rig.runCli([...args, '--print-prompt']);
  expect(readClone(rig)).toEqual(clone);
  expect(rig.model.turns).toHaveLength(turnCount);
  expect(result.stdout + result.stderr).not.toContain('forge-preview-');
  return result;
}

test.each([
  ['ask', 'Why?'],
  ['issue', 'draft', '--issue', 'CART-7'],
  ['code', 'create', '--issue', 'CART-7'],
  ['code', 'test', '--issue', 'CART-7'],
  ['feature', 'start', FEATURE_NAME, 'Count quantities.'],
])('a preview of %s %s writes nothing, and names the real job directory', async (...args) => {
  const rig = await useRig({ init: false, ...withSettings({ testCommand: 'touch test-output' }) });
  writeFiles(rig.cloneDirectory, {
    '.forge/work/job_CART-7/issue/issue.md': 'The total is wrong.\n',
  });
  expect(await previewCommand(rig, args)).toMatchObject({
    code: 0,
    stderr: '',
    stdout: expect.stringContaining(join(rig.cloneDirectory, '.forge/work')),
  });
});

test('a preview retains the drafts of an interrupted stage, and rejects a command that sends no prompt', async () => {
  const rig = await useRig({ init: false });
  rig.model.defaultTurn = createFeatureTurn();
  await rig.runCli(['feature', 'start', FEATURE_NAME, 'Count quantities.']);
  expect(await previewCommand(rig, ['verify', '--skip'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('sends no prompt'),
  });
  await rig.runCli(['feature', 'tech', '--force']);
  rig.model.enqueueTurns(...[createInterruptedSpecsTurn()].flat());
  expect((await rig.runCli(['feature', 'specs', '--force'])).code).toBe(1);
  expect(Object.keys(readClone(rig).files).join()).toMatch(/feature\/specs\/\d\d-/);
  expect((await previewCommand(rig, ['feature', 'specs', '--restart'])).code).toBe(0);
});

test("a preview reads a feature's branch that has no worktree through the clone's smudge filter", async () => {
  const rig = await useRig({ init: false });
  rig.model.defaultTurn = createFeatureTurn();
  const runCloneGit = (...args) => runGit(rig.cloneDirectory, ...args);
  for (const name of ['clean', 'smudge'])
    runCloneGit('config', `filter.crypt.${name}`, 'tr a-zA-Z n-za-mN-ZA-M');
  writeFiles(rig.cloneDirectory, { '.gitattributes': 'PRD.md filter=crypt\n' });
  runCloneGit('add', '.gitattributes');
  runCloneGit('commit', '--message', 'Encrypt the PRD');
  await rig.runCli(['feature', 'start', FEATURE_NAME, 'Count quantities.']);
  expect(runCloneGit('show', `${BRANCH}:${FEATURE_DIRECTORY}/PRD.md`)).toContain('ERD-PNEG-01');
  runCloneGit('worktree', 'remove', '--force', `.forge/work/job_${FEATURE_NAME}/tree`);
  expect((await previewCommand(rig, ['feature', 'tech', '--force'])).stdout).toContain('REQ-CART-01');
});

test('an unknown agent leaves no request for `retry` to repeat', async () => {
  const rig = await useRig({ init: false });
  expect((await rig.runCli(['feature', 'start', FEATURE_NAME, 'Count.', '--agent', 'typo'])).code).toBe(2);
  expect((await rig.runCli(['retry'])).stderr).toMatch(/no command has run/i);
});
