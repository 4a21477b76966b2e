import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { createItem } from '../loop/items.ts';
import { useRig } from '../rig/jest.ts';
import {
  BACKLOG_PATH,
  createItemTurn,
  createLoopProjectFiles,
  getItemId,
  listCodeCommits,
  listItemTurns,
  readBacklogItems,
  startLocalLoopFeature,
} from '../rig/loop.ts';
import { runGit, waitUntil, writeFiles } from '../rig/process.ts';

async function setupLocalLoop(items, settings, files) {
  const rig = await useRig({ files: { ...createLoopProjectFiles(items, settings), ...files }, init: false });
  rig.model.defaultTurn = (turn) => createItemTurn(turn);
  const runInJob = await startLocalLoopFeature(rig);
  return { rig, runInJob, worktreePath: join(rig.cloneDirectory, '.forge/work/job_parts/tree') };
}

function createBarrier() {
  let release;
  const releasePromise = new Promise((resolve) => {
    release = resolve;
  });
  return { release, waitForRelease: () => releasePromise };
}

test('a local loop continues after SIGHUP, accepts an answer while running, and can be followed again', async () => {
  const { rig, runInJob, worktreePath } = await setupLocalLoop([createItem('001'), createItem('002')]);
  const secondTurnBarrier = createBarrier();
  rig.model.enqueueTurns(
    (turn) =>
      createItemTurn(turn, { files: {}, report: { status: 'needs_human', reason: 'Euros or dollars?' } }),
    (turn) => createItemTurn(turn, { before: secondTurnBarrier.waitForRelease }),
  );
  const cliProcess = runInJob('next');
  try {
    await waitUntil(
      () => cliProcess.capturedOutput.stderr.includes('1. Euros or dollars?') && rig.model.turns.length === 2,
    );
    cliProcess.child.kill('SIGHUP');
    expect((await cliProcess).stderr).toContain('continues in the background');
    await waitUntil(async () =>
      /\| 002 \| Add part 002 \| working \|[\s\S]*is running/.test((await runInJob('loop', 'status')).stdout),
    );
    expect(await runInJob('loop', 'answer', '002', 'Yes')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('Blocked items: `001`'),
    });
    expect((await runInJob('loop', 'answer', '1', "Euros, don't ask")).stdout).toContain('requeued');
  } finally {
    secondTurnBarrier.release();
  }

  expect(await rig.runCli(['loop', 'follow'])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('The loop is complete.'),
  });
  expect(listItemTurns(rig, '001')[1].prompt).toMatch(/^The item is not finished[\s\S]*Euros, don't ask/);
  expect(listCodeCommits(rig.cloneDirectory)).toEqual([
    '002 Add part 002: parts/002.mjs',
    '001 Add part 001: parts/001.mjs',
  ]);
  expect([
    runGit(rig.cloneDirectory, 'status', '--porcelain'),
    runGit(worktreePath, 'status', '--porcelain'),
  ]).toEqual(['', '']);
  const events = readFileSync(join(worktreePath, 'specs/parts/.rauf/events.ndjson'), 'utf8')
    .trim()
    .split('\n')
    .map(JSON.parse);
  expect(events).toMatchObject(
    events.map((_, seq) => ({ seq, schemaVersion: '1', projectPath: worktreePath })),
  );
  expect(events.at(-1)).toMatchObject({ type: 'loop_completed', completedCount: 2, blockedCount: 0 });
});

test('a stopped loop saves its work in progress for its next run', async () => {
  const { rig, runInJob } = await setupLocalLoop([createItem('001')]);
  const [writeBarrier, stopBarrier] = [createBarrier(), createBarrier()];
  const waitForStop = () => {
    writeBarrier.release();
    return stopBarrier.waitForRelease();
  };
  rig.model.enqueueTurns((turn) =>
    createItemTurn(turn, { files: { 'parts/half.txt': 'Half\n' }, after: waitForStop }),
  );
  const cliProcess = runInJob('loop', 'run');
  await writeBarrier.waitForRelease();
  expect((await runInJob('loop', 'stop')).stdout).toContain('has stopped');
  stopBarrier.release();
  expect((await cliProcess).code).toBe(130);
  expect(listCodeCommits(rig.cloneDirectory)).toEqual([]);

  expect((await runInJob('loop', 'run')).code).toBe(0);
  expect(listCodeCommits(rig.cloneDirectory)).toEqual(['001 Add part 001: parts/001.mjs parts/half.txt']);
});

test('an invalid backlog, an invalid flag and failing tests are each reported before any model call', async () => {
  const { rig, runInJob, worktreePath } = await setupLocalLoop(
    [createItem('001')],
    {},
    { 'parts/7.mjs': 'export const number = 8;\n' },
  );
  expect(await runInJob('loop', 'run', '--parallel', 'many')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('from 1 to 16'),
  });
  expect(await runInJob('loop', 'run')).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/fail on the branch tip[\s\S]*7.mjs has the wrong number/),
  });
  const circularItems = [
    createItem('001', { dependsOn: ['002'] }),
    createItem('002', { dependsOn: ['001'] }),
  ];
  writeFiles(worktreePath, { [BACKLOG_PATH]: createLoopProjectFiles(circularItems)[BACKLOG_PATH] });
  expect(await runInJob('loop', 'run')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('001 → 002 → 001'),
  });
  expect(rig.model.requests).toEqual([]);
});

test('items that pass separately are tested again when they are merged', async () => {
  const { rig, runInJob } = await setupLocalLoop([createItem('001'), createItem('002')]);
  const createPartFiles = (id, name) => ({
    [`parts/${id}.mjs`]: `export const number = ${Number(id)}, name = '${name}';\n`,
  });
  const createConflictingTurn = (turn) =>
    createItemTurn(turn, {
      files: createPartFiles(getItemId(turn), 'bolt'),
      after: () =>
        waitUntil(() =>
          getItemId(turn) === '001'
            ? rig.model.turns.length === 2
            : readBacklogItems(rig.cloneDirectory)['001'].status === 'done',
        ),
    });
  rig.model.enqueueTurns(createConflictingTurn, createConflictingTurn, (turn) =>
    createItemTurn(turn, { files: createPartFiles('002', 'nut') }),
  );

  expect((await runInJob('loop', 'run', '--parallel', '2')).code).toBe(0);
  expect(rig.model.turns[0].cwd).not.toBe(rig.model.turns[1].cwd);
  expect(listItemTurns(rig, '002')[1].prompt).toMatch(
    /together with items that were finished meanwhile[\s\S]*the name bolt is taken/,
  );
  expect(listCodeCommits(rig.cloneDirectory)).toEqual([
    '001 Add part 001: parts/001.mjs',
    '002 Add part 002: parts/002.mjs',
  ]);
});

test('with no loop, status and stop succeed, and follow exits with code 2', async () => {
  const rig = await useRig({ init: false });
  const noLoopMessage = expect.stringContaining('No loop has run here');
  expect(await rig.runCli(['loop', 'stop'])).toMatchObject({ code: 0, stdout: noLoopMessage });
  expect(await rig.runCli(['loop', 'follow'])).toMatchObject({ code: 2, stderr: noLoopMessage });
  const { code, stdout } = await rig.runCli(['loop', 'status', '--json']);
  expect([code, JSON.parse(stdout)]).toEqual([0, { running: false, body: '' }]);
});
