import { expect, test } from '@jest/globals';
import { createItem } from '../../loop/items.ts';
import {
  BRANCH,
  createFeatureFiles,
  createFeatureTurn,
  createFindingsTurn,
  createInterruptedSpecsTurn,
  createRevisionTurn,
  FEATURE_DIRECTORY,
  FEATURE_NAME,
  GAP_FINDING,
  getStageStatuses,
  INTERRUPTED_SPEC,
  readFeatureState,
} from '../../rig/feature.ts';
import { createFeatureFixture } from '../../rig/feature-fixture.ts';
import { useRig } from '../../rig/jest.ts';
import { createItemTurn, createLoopProjectFiles, startLoopFeature } from '../../rig/loop.ts';
import { runGit, writeFiles } from '../../rig/process.ts';

test('`next --all` uses one workflow run per step, and stops at an untraced requirement that the model missed', async () => {
  const { rig, readStageStatuses, postCommand } = await createFeatureFixture(1);
  rig.model.enqueueTurns(
    createFindingsTurn({ ...GAP_FINDING, severity: 'improvement' }),
    createFeatureTurn({ 'tech-spec.md': 'Only REQ-CART-01.' }),
  );
  const reply = await postCommand('next --all');
  expect(rig.listDispatchedRuns()).toHaveLength(4);
  expect(reply).toContain('**V-001** gap, tech-spec.md: Nothing traces REQ-CART-02.');
  expect(readStageStatuses()).toMatchObject({ 'verify-prd': 'passed', 'verify-tech': 'findings-reported' });
  const { findingsFile } = readFeatureState(rig).stages['forge-verify-tech'];
  expect(rig.github.readFile(BRANCH, `${FEATURE_DIRECTORY}/${findingsFile}`)).toMatch(
    /### V-001[\s\S]+User Decisions Required/,
  );

  expect(await postCommand('fix')).toContain('resumed `feature_tech` session');
  expect(rig.model.turns.at(-1).prompt).toContain('Nothing traces REQ-CART-02.');
  expect(readStageStatuses()).toMatchObject({ '2-tech': 'complete v2', 'verify-tech': 'findings-applied' });
  expect(rig.listDispatchedRuns()).toHaveLength(5);
  // The job's table lists the commands that `next` resolved to.
  const rows = [...(await postCommand('status')).matchAll(/^\| `(feature.+)` \| (\S+)/gm)].map((row) =>
    row.slice(1).join(' '),
  );
  expect(rows.sort()).toEqual(['fix', 'start', 'tech', 'verify'].map((name) => `feature ${name} complete`));
});

test('`autoFix` stops after two failed rounds and asks, and the findings can then be accepted', async () => {
  const { rig, readStageStatuses, postCommand } = await createFeatureFixture(1, {
    settings: { autoVerify: true, autoFix: true },
  });
  rig.model.enqueueTurns(
    createFindingsTurn(GAP_FINDING),
    createRevisionTurn('PRD.md', 'One.'),
    createFindingsTurn(GAP_FINDING),
    createRevisionTurn('PRD.md', 'Two.'),
    createFindingsTurn(GAP_FINDING),
  );
  expect(await postCommand('next')).toContain(
    '@maintainer **PRD** still has blocking findings after 2 rounds',
  );
  expect(rig.model.turns).toHaveLength(5);
  // Each verification starts a new session, and receives only the previous round's report.
  expect(rig.model.turns[4].request.body.messages.filter(({ role }) => role === 'assistant')).toEqual([]);
  expect(rig.model.turns[4].prompt).toContain('-round2.md');
  expect(await postCommand('verify prd --skip')).toContain('`/forge feature tech`');
  expect(readStageStatuses()).toEqual({ '1-prd': 'complete v3', 'verify-prd': 'skipped' });
});

test('a finding that needs a decision is posted as a question, not fixed', async () => {
  const { rig, postCommand } = await createFeatureFixture(1, {
    settings: { autoVerify: true, autoFix: true },
  });
  rig.model.enqueueTurns(
    createFindingsTurn({ ...GAP_FINDING, decision: 'Remove the item, or refuse? cc @everyone' }),
  );
  const reply = await postCommand('verify');
  expect(reply).toContain('1. V-001: Remove the item, or refuse?');
  expect(reply).not.toContain('@everyone');
  expect(rig.model.turns).toHaveLength(1);
});

test('feedback creates a new version, and a nearly full session strengthens the warning against `--warm`', async () => {
  const { rig, readStageStatuses, postCommand } = await createFeatureFixture(2, {
    stages: { 'forge-verify-prd': { status: 'skipped' } },
  });
  rig.model.enqueueTurns({ ...createRevisionTurn('PRD.md', 'In cents.'), tokens: 750_000 });
  expect(await postCommand('feature prd prices are in cents')).toContain('**Do not use `--warm` now:**');
  expect(readStageStatuses()).toMatchObject({ '1-prd': 'complete v2', '2-tech': 'stale v1' });
  expect(await postCommand('feature specs')).toContain('depends on stage `tech`, which is stale');
});

test('pause, resume, abandon and skipping docs need no agent, and `next` can be set to only suggest its command', async () => {
  const settings = { autoInvokeNextStage: false };
  const { rig, readStageStatuses, listPullRequests, postCommand } = await createFeatureFixture(5, {
    settings,
    stages: { 'forge-verify-impl': { status: 'skipped' } },
  });
  await rig.postCommentAndWait(listPullRequests()[0], '/forge pause');
  expect(await postCommand('feature docs')).toContain('The feature is paused');
  await postCommand('feature abandon');
  expect(readFeatureState(rig).pipelineStatus).toBe('abandoned');
  await postCommand('resume');
  expect(await postCommand('next')).toContain(
    '**Next:** `/forge feature docs` · `/forge feature docs --skip`',
  );
  expect(await postCommand('feature docs --skip')).toContain('The feature is finished.');
  expect(readStageStatuses()['6-docs']).toBe('skipped');
  expect(listPullRequests()).toMatchObject([{ pull: { draft: false } }]);
  expect(rig.model.turns).toEqual([]);
});

test('a cancelled stage saves its finished file for `retry` on a new runner, even after a cache eviction', async () => {
  const { rig, issue, readStageStatuses, postCommand } = await createFeatureFixture(2, {
    stages: { 'forge-verify-tech': { status: 'skipped' } },
  });
  const cancelWorkflowRun = () => {
    expect(rig.readJobState(issue).forge.feature.started.stage).toBe('forge-3-specs');
    rig.actions.cancel(rig.listDispatchedRuns().at(-1));
    return new Promise(() => {});
  };
  rig.model.enqueueTurns(
    createInterruptedSpecsTurn({ after: cancelWorkflowRun }),
    createFeatureTurn({ '00-core-definitions.md': null }),
  );
  expect(await postCommand('next')).toContain('Finished and saved: `00-core-definitions.md`');
  expect(await postCommand('status')).toContain('| 3. Specs | started, not finished |');
  rig.cache.evictEntries();
  await postCommand('retry');
  expect(readStageStatuses()['3-specs']).toBe('complete v1');
  expect(rig.github.readFile(BRANCH, `${FEATURE_DIRECTORY}/00-core-definitions.md`).trim()).toBe(
    INTERRUPTED_SPEC.trim(),
  );
});

test('a stage that times out is not complete, and `retry` continues from its finished file', async () => {
  const { rig, readStageStatuses, postCommand } = await createFeatureFixture(2, {
    settings: { limits: { runMinutes: 0.5 } },
  });
  rig.model.enqueueTurns(
    createInterruptedSpecsTurn({ after: () => new Promise(() => {}) }),
    createFeatureTurn({ '00-core-definitions.md': null }),
  );
  const reply = await postCommand('feature specs');
  expect(reply).toContain('the limit of 0.5 minutes for one run');
  expect(reply).toContain('Finished and saved: `00-core-definitions.md`');
  expect(readStageStatuses()['3-specs']).toBeUndefined();
  await postCommand('retry');
  expect(readStageStatuses()['3-specs']).toBe('complete v1');
  expect(rig.github.readFile(BRANCH, `${FEATURE_DIRECTORY}/00-core-definitions.md`).trim()).toBe(
    INTERRUPTED_SPEC.trim(),
  );
});

test('with `docsStage: "skip"` the feature ends once the loop’s work is verified', async () => {
  const rig = await useRig({
    files: createLoopProjectFiles([createItem('001', { description: 'Meets REQ-PART-1.' })], {
      docsStage: 'skip',
    }),
  });
  const issue = await startLoopFeature(rig);
  rig.model.enqueueTurns(createItemTurn, createFeatureTurn());
  await rig.postCommentAndWait(issue, '/forge loop run');
  expect(getStageStatuses(readFeatureState(rig, 'parts'))).toMatchObject({
    '5-loop': 'complete v1',
    '6-docs': 'skipped',
  });
  expect(await rig.postCommentAndWait(issue, '/forge next --all')).toContain('The feature is finished.');
  expect(rig.github.getThread(2).pull.draft).toBe(false);
  expect(rig.model.turns).toHaveLength(2);
});

test("a user's push during a turn is neither overwritten nor recorded as the stage's input", async () => {
  const { rig, readStageStatuses, postCommand } = await createFeatureFixture(1);
  const createPushHook = (name, text) => () =>
    void rig.commitFiles({ [`${FEATURE_DIRECTORY}/${name}`]: text }, BRANCH);
  rig.model.enqueueTurns(createFeatureTurn({}, { after: createPushHook('PRD.md', 'REQ-CART-09') }), {
    ...createRevisionTurn('tech-spec.md', 'More.'),
    after: createPushHook('tech-spec.md', 'Mine.'),
  });
  await postCommand('feature tech');
  expect(readStageStatuses()).toEqual({ '1-prd': 'complete v2', '2-tech': 'stale v1' });
  expect(await postCommand('feature tech')).toContain('Edit conflict: `tech-spec.md` changed on the branch');
  expect(rig.github.readFile(BRANCH, `${FEATURE_DIRECTORY}/tech-spec.md`)).toBe('Mine.');
  expect(rig.github.readFile('forge-state', 'job_1/feature/unapplied/tech/tech-spec.md')).toContain('More.');
});

test("the directory and prefix settings and an epic's nesting apply, and another issue cannot claim the feature", async () => {
  const nestedFileEntries = Object.entries(createFeatureFiles(3)).map(([path, text]) => [
    path.replace('specs/', 'plans/shop/'),
    text,
  ]);
  const settings = { specsDir: 'plans', backlogDir: './work', branchPrefix: 'feat/', commitPrefix: 'plan' };
  const rig = await useRig({
    files: { ...Object.fromEntries(nestedFileEntries), 'forge.config.json': JSON.stringify(settings) },
  });
  rig.model.defaultTurn = createFeatureTurn();
  const issue = rig.openIssue();
  await rig.postCommentAndWait(issue, `/forge feature start ${FEATURE_NAME}`);
  await rig.postCommentAndWait(issue, '/forge feature backlog');
  const branch = `feat/${FEATURE_NAME}`;
  const { stages } = JSON.parse(
    rig.github.readFile(branch, `plans/shop/${FEATURE_NAME}/.pipeline-state.json`),
  );
  expect(stages['forge-4-backlog'].artifacts).toEqual([`work/${FEATURE_NAME}/backlog.json`]);
  expect(rig.github.runGit('log', '-1', '--format=%s', branch, '--', 'work')).toBe(
    `plan(${FEATURE_NAME}): complete backlog v1`,
  );
  expect(await rig.postCommentAndWait(rig.openIssue(), `/forge feature start ${FEATURE_NAME}`)).toContain(
    'belongs to `job_1`',
  );
});

test('the CLI continues a feature from GitHub, and pushes only with `--publish`', async () => {
  const { rig, issue, readStageStatuses, listPullRequests, postCommand } = await createFeatureFixture(1);
  const developerClone = rig.createDeveloperClone();
  const basicCredentials = Buffer.from(`x-access-token:${developerClone.env.GITHUB_TOKEN}`).toString(
    'base64',
  );
  runGit(developerClone.cwd, 'config', 'http.extraHeader', `Authorization: Basic ${basicCredentials}`);
  const runInJob = (...args) => rig.runCli([...args, '--issue', String(issue.number)], developerClone);
  expect(await runInJob('feature', 'tech')).toMatchObject({ code: 0 });
  expect(readStageStatuses()).toEqual({ '1-prd': 'complete v1' });
  expect(await runInJob('verify', '--skip', '--publish')).toMatchObject({ code: 0 });
  expect(readStageStatuses()).toMatchObject({ '2-tech': 'complete v1', 'verify-tech': 'skipped' });
  expect(listPullRequests()).toHaveLength(1);
  expect(await postCommand('status')).toContain('**Next:** `/forge feature specs`');
});

test.each([
  [true, '?? notes.txt'],
  [false, `?? notes.txt\n?? ${FEATURE_DIRECTORY}/.pipeline-state.json\n?? ${FEATURE_DIRECTORY}/PRD.md`],
])(
  'with `branchPerFeature: false` and `gitCommitAfterStage: %s`, a stage runs in the current worktree',
  async (gitCommitAfterStage, expectedStatus) => {
    const settings = JSON.stringify({ branchPerFeature: false, gitCommitAfterStage });
    const rig = await useRig({ init: false, files: { 'forge.config.json': settings } });
    rig.model.defaultTurn = createFeatureTurn();
    writeFiles(rig.cloneDirectory, { 'notes.txt': 'mine' });
    expect(await rig.runCli(['feature', 'start', FEATURE_NAME, 'Count them.'])).toMatchObject({ code: 0 });
    expect(runGit(rig.cloneDirectory, 'branch')).toBe('* main');
    expect(runGit(rig.cloneDirectory, 'status', '--porcelain', '--untracked-files=all')).toBe(expectedStatus);
    expect((await rig.runCli(['status'])).stdout).toContain('`feature verify prd`');
  },
);
