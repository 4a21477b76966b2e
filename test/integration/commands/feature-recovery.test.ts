import { expect, test } from '@jest/globals';
import {
  BRANCH,
  createFeatureTurn,
  createFindingsTurn,
  createInterruptedSpecsTurn,
  createRevisionTurn,
  FEATURE_DIRECTORY,
  FEATURE_NAME,
  FEATURE_OUTPUTS,
  GAP_FINDING,
} from '../../rig/feature.ts';
import { createFeatureFixture } from '../../rig/feature-fixture.ts';

const extractNextStep = (reply) => /\*\*Next:\*\*.*/.exec(reply)[0];

test('a Feature Forge stage without a version is verified only once', async () => {
  const stages = { 'forge-4-backlog': { status: 'complete', artifacts: ['backlog.json'] } };
  const { postCommand, readStageStatuses } = await createFeatureFixture(4, { stages });
  expect(extractNextStep(await postCommand('next'))).toContain('`/forge loop run`');
  expect(readStageStatuses()).toMatchObject({ '4-backlog': 'complete v1', 'verify-backlog': 'passed' });
});

test('a skip is not suggested where it would be rejected', async () => {
  const { rig, postCommand } = await createFeatureFixture(1, {
    stages: { 'forge-verify-prd': { status: 'passed', verifiedStageVersion: 1 } },
  });
  rig.model.enqueueTurns(createRevisionTurn('PRD.md', 'In cents.'));
  expect(extractNextStep(await postCommand('feature prd prices are in cents'))).toBe(
    '**Next:** `/forge verify prd` · `/forge feature tech`',
  );
});

test('`fix` addresses the findings that block the feature, not those of a bypassed verification', async () => {
  const { rig, postCommand, readStageStatuses } = await createFeatureFixture(2, {
    stages: { 'forge-verify-prd': { status: 'findings-reported', verifiedStageVersion: 1 } },
  });
  rig.model.enqueueTurns(
    createFindingsTurn(GAP_FINDING),
    createRevisionTurn('tech-spec.md', 'Zero is refused.'),
  );
  await postCommand('verify');
  await postCommand('fix');
  expect(readStageStatuses()).toMatchObject({ '2-tech': 'complete v2', 'verify-prd': 'findings-reported' });
});

test('an interrupted stage resumes after an earlier one was edited, and its saved files make it stale', async () => {
  const { rig, postCommand, readStageStatuses } = await createFeatureFixture(2);
  rig.model.enqueueTurns(createInterruptedSpecsTurn(), createFeatureTurn({ '00-core-definitions.md': null }));
  await postCommand('feature specs');
  rig.commitFiles({ [`${FEATURE_DIRECTORY}/PRD.md`]: `${FEATURE_OUTPUTS['PRD.md']}In cents.\n` }, BRANCH);
  expect(extractNextStep(await postCommand('status'))).toContain('`/forge feature specs --resume`');
  await postCommand('feature specs --resume');
  expect(readStageStatuses()).toEqual({
    '1-prd': 'complete v2',
    '2-tech': 'stale v1',
    '3-specs': 'stale v1',
  });
});

test('the questions of a stage that was forced out of order can be answered', async () => {
  const { rig, postCommand, readStageStatuses } = await createFeatureFixture(1);
  rig.model.enqueueTurns(createFeatureTurn({ 'questions.json': { questions: ['In cents?'] } }));
  await postCommand('feature specs --force');
  await postCommand('answer Yes.');
  expect(readStageStatuses()['3-specs']).toBe('complete v1');
});

test("an edit does not make Feature Forge's docs stale for a file that they never had", async () => {
  const readmePath = `docs/architecture/${FEATURE_NAME}/README.md`;
  const { rig, postCommand } = await createFeatureFixture(5, {
    files: { [readmePath]: '# Quantities\n' },
    stages: { 'forge-6-docs': { status: 'complete', version: 1, artifacts: [readmePath] } },
  });
  rig.commitFiles({ [readmePath]: '# Quantities of items\n' }, BRANCH);
  expect(await postCommand('status')).toContain('| 6. Docs | complete | 2 |');
});
