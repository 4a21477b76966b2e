import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { createBacklog, createItem } from '../../loop/items.ts';
import { createFeatureTurn, readFeatureState } from '../../rig/feature.ts';
import { useRig } from '../../rig/jest.ts';
import {
  BACKLOG_PATH,
  createItemTurn,
  createLoopProjectFiles,
  FEATURE_BRANCH,
  getItemId,
  listCodeCommits,
  listItemTurns,
  readBacklogItems,
  startLocalLoopFeature,
  startLoopFeature,
} from '../../rig/loop.ts';
import { runGit, waitUntil, writeFiles } from '../../rig/process.ts';

async function setupRunnerLoop(items, settings, files) {
  const rig = await useRig({ files: { ...createLoopProjectFiles(items, settings), ...files } });
  rig.model.defaultTurn = (turn) => createItemTurn(turn);
  const issue = await startLoopFeature(rig);
  const runCommand = async (commandLine) => {
    await rig.postCommentAndWait(issue, `/forge ${commandLine}`);
    return rig.listBotComments(issue).findLast((text) => !text.includes('@maintainer'));
  };
  return { rig, issue, runCommand, remoteGitDir: rig.github.gitDir };
}

const createFailingTurn = (turn) =>
  createItemTurn(turn, { files: { [`parts/${getItemId(turn)}.mjs`]: 'export const number = -1;\n' } });

test('a rate limit consumes neither an attempt nor an iteration, and crashes halt the loop', async () => {
  const loopRunner = { limitWaitSeconds: 0.01, maxRetries: 1 };
  const { rig, runCommand, remoteGitDir } = await setupRunnerLoop([createItem('001'), createItem('002')], {
    loopRunner,
    loopIterationMultiplier: 1,
  });
  const rateLimitedTurn = { error: { status: 429, message: 'Rate limit reached' } };
  rig.model.enqueueTurns(rateLimitedTurn, rateLimitedTurn, (turn) => createItemTurn(turn));
  rig.model.defaultTurn = { error: { status: 400, message: 'The model is unwell' } };

  expect(await runCommand('loop run')).toMatch(/halted.*Circuit breaker: the agent crashed 3 times.*unwell/);
  expect(readBacklogItems(remoteGitDir)).toMatchObject({
    '001': { status: 'done' },
    '002': { status: 'pending' },
  });
  expect(rig.readJobState({ number: 1 }).forge.loop).toMatchObject({
    iterations: 1,
    items: [{ failures: 0 }, { failures: 0 }],
  });
});

test('an item that fails repeatedly is deferred, and the next item sees none of its files, even ignored ones', async () => {
  const settings = {
    loopRunner: { maxRetries: 2 },
    setupCommand: 'echo made > installed.txt',
    loopIterationMultiplier: 1,
  };
  const { rig, runCommand, remoteGitDir } = await setupRunnerLoop(
    [createItem('001'), createItem('002'), createItem('003')],
    settings,
  );
  const files = {
    '.gitignore': 'hidden.txt\n',
    'hidden.txt': 'Mine\n',
    'parts/001.mjs': 'broken(\n',
    [BACKLOG_PATH]: '{}',
  };
  const existenceByFile = {};
  const recordExistingFiles = (turn) => {
    for (const name of ['hidden.txt', 'installed.txt'])
      existenceByFile[name] = existsSync(join(turn.cwd, name));
    return createItemTurn(turn);
  };
  rig.model.enqueueTurns((turn) => createItemTurn(turn, { files }), createFailingTurn, recordExistingFiles);

  const report = await runCommand('loop run');
  expect(report).toContain('spent its budget of 3 iterations');
  expect(report).toContain('| 001 | Add part 001 | deferred | Attempt 2 of 2: Tests failed. |');
  expect(existenceByFile).toEqual({ 'hidden.txt': false, 'installed.txt': true });
  expect(listCodeCommits(remoteGitDir)).toEqual(['002 Add part 002: parts/002.mjs']);

  expect(await runCommand('loop answer 001')).toContain('The loop is complete.');
  expect(listItemTurns(rig, '001').at(-1).prompt).toMatch(/^The item is not finished/);
  expect(listCodeCommits(remoteGitDir)[1]).toBe('001 Add part 001: .gitignore parts/001.mjs');
});

test("the feature's cost limit halts a parallel loop", async () => {
  const { rig, runCommand, remoteGitDir } = await setupRunnerLoop([createItem('001'), createItem('002')], {
    limits: { featureUsd: 0.05 },
  });
  rig.model.defaultTurn = (turn) => createItemTurn(turn, { tokens: 150_000 });
  expect(await runCommand('loop run --parallel 2')).toMatch(/halted.*`limits.featureUsd`/);
  expect(listItemTurns(rig, '002')).toEqual([]);
  expect(readBacklogItems(remoteGitDir)['002'].status).toBe('pending');
});

test('a conflict between parallel items is returned to the agent, and its markers are never committed', async () => {
  const settings = { testCommand: null, loopIterationMultiplier: 2 };
  const { rig, runCommand, remoteGitDir } = await setupRunnerLoop(
    [createItem('001'), createItem('002')],
    settings,
  );
  const listMergedRefs = () => runGit(remoteGitDir, 'for-each-ref', 'refs/forge/loop/parts/onto');
  const createConflictingTurn = (turn) =>
    createItemTurn(turn, {
      files: { 'parts/README.md': `Part ${getItemId(turn)}\n` },
      after: () =>
        waitUntil(() => (getItemId(turn) === '001' ? rig.model.turns.length === 2 : listMergedRefs())),
    });
  const createResolutionTurn = (turn) => createItemTurn(turn, { files: { 'parts/README.md': 'Both\n' } });
  rig.model.enqueueTurns(
    createConflictingTurn,
    createConflictingTurn,
    (turn) => createItemTurn(turn, { files: {} }),
    createResolutionTurn,
  );

  expect(await runCommand('loop run --parallel 2')).toMatch(/complete[\s\S]*The items are unverified/);
  expect(listItemTurns(rig, '002').slice(1)).toMatchObject([
    { prompt: expect.stringContaining('conflicts with it in parts/README.md') },
    { prompt: expect.stringContaining('Conflict markers are left in parts/README.md') },
  ]);
  expect(runGit(remoteGitDir, 'log', '-p', FEATURE_BRANCH)).not.toContain('<<<<<<<');
  expect(rig.github.readFile(FEATURE_BRANCH, 'parts/README.md')).toContain('Both');
});

test("items from a lost runner are merged with a user's push, and are not rerun", async () => {
  const { rig, runCommand, remoteGitDir } = await setupRunnerLoop([
    createItem('001'),
    createItem('002'),
    createItem('003'),
    createItem('004'),
  ]);
  const createRunnerKillTurn = (turn) =>
    createItemTurn(turn, { before: () => rig.getLastWorkJob().kill({ post: false }) });
  rig.model.enqueueTurns(createItemTurn, createItemTurn, createItemTurn, createRunnerKillTurn);
  await runCommand('loop run');
  rig.commitFiles({ 'NOTES.md': 'Mine\n' }, FEATURE_BRANCH);

  expect(await runCommand('retry')).toContain('The loop is complete.');
  expect(rig.model.turns.map(getItemId)).toEqual(['001', '002', '003', '004', '004']);
  expect(listCodeCommits(remoteGitDir).filter((line) => !line.startsWith('Merge'))).toHaveLength(5);
});

test('a workflow change during a batch loses neither a completed item nor work in progress', async () => {
  const createWorkflowFiles = (name) => ({
    '.github/workflows/ci.yml': `name: ${name}\non: push\njobs: {}\n`,
  });
  const items = [createItem('001'), createItem('002'), createItem('003')];
  const { rig, runCommand, remoteGitDir } = await setupRunnerLoop(items, {}, createWorkflowFiles('Old'));
  const updateWorkflows = () => {
    for (const branch of ['main', FEATURE_BRANCH]) rig.commitFiles(createWorkflowFiles('New'), branch);
  };
  const report = { status: 'blocked', reason: 'There is no database.' };
  rig.model.enqueueTurns(
    (turn) => createItemTurn(turn, { before: updateWorkflows }),
    (turn) => createItemTurn(turn, { files: { 'parts/half.txt': 'Half\n' }, report }),
    (turn) => createItemTurn(turn, { before: () => rig.getLastWorkJob().kill({ post: false }) }),
  );
  await runCommand('loop run');

  expect(await runCommand('loop answer 002')).toContain('The loop is complete.');
  expect(rig.model.turns.map(getItemId)).toEqual(['001', '002', '003', '002', '003']);
  expect(listCodeCommits(remoteGitDir).filter((line) => /^\d/.test(line))).toEqual([
    '001 Add part 001: parts/001.mjs',
    '002 Add part 002: parts/002.mjs parts/half.txt',
    '003 Add part 003: parts/003.mjs',
  ]);
  expect(rig.github.readFile(FEATURE_BRANCH, '.github/workflows/ci.yml')).toContain('New');
  expect(runGit(remoteGitDir, 'for-each-ref', 'refs/forge')).toBe('');
});

test("after a batch conflicts with a user's push, rerunning the loop succeeds", async () => {
  const { rig, runCommand, remoteGitDir } = await setupRunnerLoop([createItem('001')]);
  const pushUserCommit = () => void rig.commitFiles({ 'parts/README.md': 'Mine\n' }, FEATURE_BRANCH);
  rig.model.enqueueTurns((turn) =>
    createItemTurn(turn, { files: { 'parts/README.md': 'Theirs\n' }, before: pushUserCommit }),
  );
  expect(await runCommand('loop run')).toContain('or run the command again');
  expect(await runCommand('loop run')).toContain('The loop is complete.');
  expect(runGit(remoteGitDir, 'branch', '--list', `${FEATURE_BRANCH}-*`).split('\n')).toHaveLength(1);
});

test('an item that a user adds during the last batch is processed before the loop completes', async () => {
  const { rig, issue, runCommand, remoteGitDir } = await setupRunnerLoop([createItem('002')]);
  const createBacklogFiles = (items) => ({
    [BACKLOG_PATH]: `${JSON.stringify(createBacklog(items), null, 2)}\n`,
  });
  rig.commitFiles(createBacklogFiles([createItem('002')]), FEATURE_BRANCH);
  const pushUserCommit = () =>
    void rig.commitFiles(createBacklogFiles([createItem('001'), createItem('002')]), FEATURE_BRANCH);
  rig.model.enqueueTurns((turn) => createItemTurn(turn, { before: pushUserCommit }));
  await runCommand('loop run');
  expect(listCodeCommits(remoteGitDir)).toContain('001 Add part 001: parts/001.mjs');
  expect(rig.listBotComments(issue).filter((text) => text.includes('The loop is complete.'))).toHaveLength(1);
});

test('code verification runs `smokeCommand`, and one fix resolves its failure and an untraced requirement', async () => {
  const { rig, runCommand } = await setupRunnerLoop([createItem('001')], {
    smokeCommand: 'node parts/002.mjs',
  });
  rig.model.enqueueTurns(
    createItemTurn,
    createFeatureTurn(),
    (turn) => createItemTurn(turn, { files: { 'parts/002.mjs': 'export const number = 2;' } }),
    createFeatureTurn(),
  );
  await runCommand('loop run');
  expect(await runCommand('verify')).toMatch(/2 blocking findings[\s\S]+REQ-PART-1[\s\S]+smokeCommand/);
  await runCommand('fix');
  expect(await runCommand('verify')).toContain('passed its verification');
});

test("the loop's state lists a backlog in `backlogDir` by its path from the root", async () => {
  const path = 'work/parts/backlog.json';
  const files = { [path]: JSON.stringify(createBacklog([createItem('001', { status: 'done' })])) };
  const { rig, runCommand } = await setupRunnerLoop([], { backlogDir: 'work' }, files);
  await runCommand('loop run');
  expect(readFeatureState(rig, 'parts').stages['forge-5-loop'].artifacts).toEqual([path]);
});

test("the answer alias accepts a non-numeric item id, and a completed item's blocked fields are removed", async () => {
  const blockedFields = { status: 'blocked', needsHuman: true, blockedReason: 'Which colour?' };
  const { rig, runCommand, remoteGitDir } = await setupRunnerLoop([
    createItem('001', { ...blockedFields, status: 'pending' }),
    createItem('paint', blockedFields),
  ]);
  rig.model.defaultTurn = (turn) => createItemTurn(turn, { files: {} });
  await runCommand('loop run');
  expect(Object.keys(readBacklogItems(remoteGitDir)['001'])).toEqual([
    ...Object.keys(createItem('001')),
    'completedAt',
  ]);
  expect(await runCommand('answer paint Red')).toContain('The loop is complete.');
});

test('a deadline during an item saves its changes for the next batch', async () => {
  const { rig, issue, runCommand, remoteGitDir } = await setupRunnerLoop([createItem('001')]);
  rig.runnerConfig.actionInputs['deadline-minutes'] = '0.4';
  const waitForDeadline = () => {
    delete rig.runnerConfig.actionInputs['deadline-minutes'];
    return rig.listDispatchedRuns().at(-1).done;
  };
  rig.model.enqueueTurns((turn) =>
    createItemTurn(turn, { files: { 'parts/half.txt': 'Half\n' }, after: waitForDeadline }),
  );
  expect(await runCommand('loop run')).toContain('The loop is complete.');
  expect(rig.listBotComments(issue).at(-2)).toContain('the loop continues in a new run');
  expect(listCodeCommits(remoteGitDir)).toEqual(['001 Add part 001: parts/001.mjs parts/half.txt']);
});

test("in the user's checkout the loop halts instead of overwriting uncommitted changes, and saves its work", async () => {
  const rig = await useRig({ files: createLoopProjectFiles([createItem('001')]), init: false });
  runGit(rig.cloneDirectory, 'switch', '--quiet', '--create', FEATURE_BRANCH);
  const runInJob = await startLocalLoopFeature(rig);
  writeFiles(rig.cloneDirectory, { 'parts/README.md': 'Mine\n' });
  rig.model.enqueueTurns(
    (turn) => createItemTurn(turn, { files: { 'parts/README.md': 'Theirs\n' } }),
    (turn) => createItemTurn(turn, { files: {} }),
  );
  expect(await runInJob('loop', 'run')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Commit or stash'),
  });
  expect(readFileSync(join(rig.cloneDirectory, 'parts/README.md'), 'utf8')).toBe('Mine\n');

  runGit(rig.cloneDirectory, 'stash', '--quiet');
  expect((await runInJob('retry')).stderr).toContain('in the background');
  expect(listCodeCommits(rig.cloneDirectory)).toEqual(['001 Add part 001: parts/README.md']);
});

/** Writes rauf's files as rauf does: it archives the event log, and its last event has no `type`. */
const EXTERNAL_RUNNER_SCRIPT = `import fs from 'node:fs';
const [folder, iterations] = process.argv.slice(2);
const log = folder + '/.rauf/events.ndjson';
const emit = (event) => fs.appendFileSync(log, JSON.stringify(event) + '\\n');
const backlog = JSON.parse(fs.readFileSync(folder + '/backlog.json'));
const [one, two] = backlog.items;
emit({ type: 'loop_started', maxIterations: Number(iterations) });
fs.renameSync(log, folder + '/.rauf/archive/old-events.ndjson');
if (two.humanAnswer) {
  fs.writeFileSync('parts/002.mjs', 'export const number = -1;');
  two.status = 'done';
} else {
  fs.writeFileSync('parts/001.mjs', 'export const number = 1;');
  one.status = 'done';
  emit({ type: 'item_completed', itemId: '001', title: one.title });
  Object.assign(two, { status: 'blocked', needsHuman: true, blockedReason: 'Which colour?' });
  emit({ type: 'needs_human', itemId: '002', reason: 'Which colour?' });
}
fs.writeFileSync(folder + '/backlog.json', JSON.stringify(backlog));
emit({ completedCount: 1 });
process.exitCode = 3;
`;

test('an external runner is supervised like the built-in one, and its completed items are verified', async () => {
  const loopRunner = { bin: 'node runner.mjs', runCommand: '{bin} {backlogDir} {iterations}' };
  const { rig, issue, runCommand, remoteGitDir } = await setupRunnerLoop(
    [createItem('001'), createItem('002')],
    { loopRunner },
    { 'runner.mjs': EXTERNAL_RUNNER_SCRIPT },
  );

  expect(await runCommand('loop run')).toContain('1 of 2 done · 1 waiting for a user');
  expect(rig.getLastWorkJob().log).toContain('1/2 001 done');
  expect(
    rig.listBotComments(issue).filter((text) => /@maintainer[\s\S]*Which colour/.test(text)),
  ).toHaveLength(1);
  expect(await runCommand('answer 002 Red')).toMatch(/Failed to commit[\s\S]*002.mjs has the wrong number/);
  expect(listCodeCommits(remoteGitDir)).toEqual(['001 by an outside runner: parts/001.mjs']);
  expect(readBacklogItems(remoteGitDir)['002'].status).toBe('pending');
  expect(rig.model.requests).toEqual([]);
});
