import { expect, jest, test } from '@jest/globals';
import { listUpstreamErrors } from '../feature/samples.ts';
import {
  BRANCH,
  createFeatureTurn,
  FEATURE_DIRECTORY,
  FEATURE_OUTPUTS,
  getStageStatuses,
  readFeatureState,
} from '../rig/feature.ts';
import { useRig } from '../rig/jest.ts';
import { createItemTurn } from '../rig/loop.ts';
import { runGit } from '../rig/process.ts';

jest.setTimeout(600_000);

const QUESTION = 'Does an item with no quantity count once, or not at all? I assumed once.';

test('a feature runs from label to docs, one runner per stage, despite a question, a cache eviction and a manual edit', async () => {
  const settings = {
    testCommand: 'node test.mjs',
    autoVerifyStages: { 'forge-1-prd': true, 'forge-2-tech': true },
  };
  const rig = await useRig({ files: { 'forge.config.json': JSON.stringify(settings), 'test.mjs': '' } });
  const { model, github } = rig;
  const readValidatedProgress = () => {
    expect(listUpstreamErrors('pipeline-state', readFeatureState(rig))).toEqual([]);
    return getStageStatuses(readFeatureState(rig));
  };
  model.defaultTurn = createFeatureTurn();

  const issue = rig.openIssue({ title: 'Quantities' });
  model.enqueueTurns(createFeatureTurn({ 'questions.json': { questions: [QUESTION] } }));
  rig.addLabel(issue, 'forge:feature');
  await rig.waitForWorkflowRuns();
  expect(rig.listBotComments(issue).at(-1)).toContain(`@maintainer **PRD** needs your answers`);
  expect(rig.listBotComments(issue).at(-1)).toContain(QUESTION);
  expect(readValidatedProgress()).toEqual({ '1-prd': 'in-progress' });
  const pullRequest = [...github.threads.values()].find((thread) => thread.pull);
  expect(pullRequest.pull).toMatchObject({ branch: BRANCH, draft: true });

  await rig.postCommentAndWait(issue, '/forge answer 1. Once.');
  expect(rig.listBotComments(issue).at(-2)).toContain('**Delta prompt**');
  expect(model.turns[1].prompt).toContain('1. Once.');
  expect(model.turns[1].request.text).toContain('Two items at 3 cost 3.');
  expect(readFeatureState(rig).forge.interviews).toMatchObject([
    { questions: [QUESTION], answer: { text: '1. Once.', by: 'maintainer' } },
  ]);
  expect(readValidatedProgress()).toEqual({ '1-prd': 'complete v1', 'verify-prd': 'passed' });
  expect(rig.listBotComments(issue).at(-1)).toMatch(/`--warm` is not advised[\s\S]*`\/forge feature tech`/);

  // The pull request belongs to the issue's job, so feature commands also work there.
  await rig.postCommentAndWait(pullRequest, '/forge next');
  expect(model.turns[3].prompt).toContain(FEATURE_OUTPUTS['PRD.md']);
  expect(model.turns[3].request.text).not.toContain('1. Once.');
  await rig.postCommentAndWait(pullRequest, '/forge next');
  expect(readValidatedProgress()).toMatchObject({
    '2-tech': 'complete v1',
    'verify-tech': 'passed',
    '3-specs': 'complete v1',
  });

  rig.cache.evictEntries();
  const editedPrd = `${FEATURE_OUTPUTS['PRD.md']}\nPrices are in cents.\n`;
  rig.commitFiles({ [`${FEATURE_DIRECTORY}/PRD.md`]: editedPrd }, BRANCH);
  const initialRunCount = rig.listDispatchedRuns().length;
  const statusReply = await rig.postCommentAndWait(issue, '/forge status');
  expect(rig.listDispatchedRuns()).toHaveLength(initialRunCount);
  expect(statusReply).toContain('| 1. PRD | complete | 2 | out of date |');
  expect(statusReply).toContain('| 3. Specs | stale: PRD changed | 1 |');
  expect(statusReply).toContain('```mermaid');
  expect(statusReply).toContain('**Next:** `/forge feature verify prd`');

  const initialTurnCount = model.turns.length;
  await rig.postCommentAndWait(issue, '/forge next');
  expect(
    model.turns.slice(initialTurnCount).map(({ prompt }) => /Verify the stage "(.+?)"/.exec(prompt)?.[1]),
  ).toEqual(['PRD']);
  expect(readValidatedProgress()).toMatchObject({
    '1-prd': 'complete v2',
    '2-tech': 'stale v1',
    '3-specs': 'stale v1',
  });

  // The regenerated tech spec is unchanged, so it retains its version and is not verified again.
  const techVerification = readFeatureState(rig).stages['forge-verify-tech'];
  expect(await rig.postCommentAndWait(issue, '/forge next')).toContain('the saved session was lost');
  expect(model.turns.at(-1).prompt).toContain('Prices are in cents.');
  await rig.postCommentAndWait(issue, '/forge next');
  await rig.postCommentAndWait(issue, '/forge feature backlog');
  const { stages } = readFeatureState(rig);
  expect(readValidatedProgress()).toEqual({
    '1-prd': 'complete v2',
    'verify-prd': 'passed',
    '2-tech': 'complete v1',
    'verify-tech': 'passed',
    '3-specs': 'complete v1',
    '4-backlog': 'complete v1',
  });
  expect(stages['forge-verify-tech']).toEqual(techVerification);
  expect(stages['forge-4-backlog'].basedOnVersions).toEqual({
    'forge-1-prd': 2,
    'forge-2-tech': 1,
    'forge-3-specs': 1,
  });
  expect(
    listUpstreamErrors('backlog', JSON.parse(github.readFile(BRANCH, `${FEATURE_DIRECTORY}/backlog.json`))),
  ).toEqual([]);

  runGit(rig.cloneDirectory, 'fetch', '--quiet', 'origin', BRANCH);
  const readStageArtifact = (stage, name) =>
    runGit(rig.cloneDirectory, 'show', `${stages[stage].commitHash}:${FEATURE_DIRECTORY}/${name}`);
  expect(readStageArtifact('forge-1-prd', 'PRD.md')).toBe(editedPrd.trim());
  expect(readStageArtifact('forge-2-tech', 'tech-spec.md')).toBe(FEATURE_OUTPUTS['tech-spec.md'].trim());
  expect(runGit(rig.cloneDirectory, 'log', '-2', '--format=%s', 'FETCH_HEAD').split('\n')).toEqual([
    'forge(quantities): record stage commit hash',
    'forge(quantities): complete backlog v1',
  ]);
  expect(runGit(rig.cloneDirectory, 'rev-parse', 'FETCH_HEAD~')).toBe(stages['forge-4-backlog'].commitHash);

  const createCodeTurn = (path) => (turn) =>
    createItemTurn(turn, { files: { [path]: 'export const quantity = 1;\n' } });
  const gapFinding = { severity: 'gap', location: 'src/quantity.js', issue: 'No test.', fix: 'Add one.' };
  model.enqueueTurns(
    createFeatureTurn(),
    createCodeTurn('src/quantity.js'),
    createFeatureTurn({ 'verification.json': { summary: 'Untested.', findings: [gapFinding] } }),
  );
  expect(await rig.postCommentAndWait(pullRequest, '/forge next --all')).toContain(
    '**Loop** has 1 blocking finding',
  );
  expect(readValidatedProgress()).toMatchObject({
    '4-backlog': 'complete v1',
    '5-loop': 'complete v1',
    'verify-impl': 'findings-reported',
  });
  expect(pullRequest.pull.draft).toBe(true);

  model.enqueueTurns(createCodeTurn('src/quantity.test.js'));
  expect(await rig.postCommentAndWait(pullRequest, '/forge fix --all')).toContain('The feature is finished.');
  expect(readValidatedProgress()).toMatchObject({
    '4-backlog': 'complete v1',
    '5-loop': 'complete v2',
    'verify-impl': 'passed',
    '6-docs': 'complete v1',
  });
  for (const path of ['src/quantity.js', 'src/quantity.test.js', 'docs/architecture/quantities/README.md'])
    expect(github.readFile(BRANCH, path)).toContain('quantity');
  expect(pullRequest.pull.draft).toBe(false);
  expect(rig.actions.runs.filter(({ conclusion }) => conclusion === 'failure')).toEqual([]);
});
