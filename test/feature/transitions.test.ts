import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import {
  createFeatureState,
  getStageHashes,
  getStageStatus,
  getStageVersion,
  parseFeatureState,
} from '../../src/commands/feature/feature-state.ts';
import {
  applyPolicy,
  findNextStage,
  findVerifiableStage,
  getNextStep,
  getVerifyState,
  shouldAutoAdvance,
} from '../../src/commands/feature/next-step.ts';
import { getStagesAfter, getStagesBefore, STAGE, STAGES } from '../../src/commands/feature/stages.ts';
import {
  assertStageReady,
  completeFeatureStage,
  detectStageEdit,
  recordCommit,
  recordVerification,
  skipDocs,
  startFeatureStage,
} from '../../src/commands/feature/transitions.ts';
import { formatState } from '../../src/state/pipeline-state.ts';
import { hasSamples, listUpstreamErrors, readSamples } from './samples.ts';

const MANUAL_POLICY = { autoVerify: false, autoVerifyStages: {}, autoFix: false, docsStage: 'prompt' };
const AUTOMATIC_POLICY = { ...MANUAL_POLICY, autoVerify: true, autoFix: true };
const createStageContent = (text) => ({ artifacts: ['file.md'], hashes: { 'file.md': String(text) } });
const recordVerifyStatus = (state, stage, status) =>
  recordVerification(state, stage, {
    status,
    version: getStageVersion(state, stage),
    file: 'report.md',
    count: Number(status !== 'passed'),
  });

function createCompletedState(stageCount) {
  const state = createFeatureState('cart');
  for (const stage of STAGES.slice(0, stageCount))
    completeFeatureStage(state, stage, createStageContent('first'));
  return state;
}

const isReady = (state, stage) =>
  stage.basedOn.every((name) => getStageStatus(state, STAGE[name]) === 'complete');

test('any sequence of transitions preserves the invariants of versions, staleness and the upstream schema', () => {
  const actionArbitrary = fc.record({
    verb: fc.constantFrom(
      'advance',
      'advance',
      'advance',
      'complete',
      'enter',
      'edit',
      'passed',
      'findings-reported',
      'findings-applied',
      'skipped',
    ),
    stage: fc.constantFrom(...STAGES),
    text: fc.nat(2),
  });
  let finishedCount = 0;
  const property = fc.property(
    fc.array(actionArbitrary, { maxLength: 60, size: 'max' }),
    fc.constantFrom(MANUAL_POLICY, AUTOMATIC_POLICY),
    (actions, policy) => {
      let state = createFeatureState('cart');
      // Reference model: each stage's content, change count, and the action indexes of its last change and completion.
      const model = new Map(
        STAGES.map((stage) => [stage, { text: undefined, changes: 0, changedAt: -1, completedAt: -1 }]),
      );
      for (const [actionIndex, { verb, text, ...actionFields }] of actions.entries()) {
        const stage = verb === 'advance' ? (findNextStage(state) ?? actionFields.stage) : actionFields.stage;
        const stageModel = model.get(stage);
        const recordChange = () =>
          text !== stageModel.text &&
          Object.assign(stageModel, { text, changes: stageModel.changes + 1, changedAt: actionIndex });
        if (verb === 'edit') {
          if (['complete', 'stale'].includes(getStageStatus(state, stage))) recordChange();
          detectStageEdit(state, stage, createStageContent(text), () => false);
        } else if (['advance', 'complete', 'enter'].includes(verb)) {
          if (!isReady(state, stage))
            expect(() => assertStageReady(state, stage)).toThrow('depends on stage');
          else if (verb === 'enter') startFeatureStage(state, stage);
          else {
            completeFeatureStage(state, stage, createStageContent(text));
            recordChange();
            stageModel.completedAt = actionIndex;
          }
        } else if (stage.verifyKey && getStageStatus(state, stage) === 'complete')
          recordVerifyStatus(state, stage, verb);
        applyPolicy(state, policy);
        recordCommit(state, 'a'.repeat(40));
        state = parseFeatureState(formatState(state), 'the state');

        const isOutdated = (candidate) =>
          getStagesBefore(candidate).some(
            (upstreamStage) => model.get(upstreamStage).changedAt > model.get(candidate).completedAt,
          );
        expect(STAGES.map((candidate) => getStageVersion(state, candidate))).toEqual(
          STAGES.map((candidate) => model.get(candidate).changes),
        );
        expect(
          STAGES.filter(
            (candidate) => getStageStatus(state, candidate) === 'complete' && isOutdated(candidate),
          ),
        ).toEqual([]);
        expect(
          STAGES.filter(
            (candidate) => getStageStatus(state, candidate) === 'stale' && !isOutdated(candidate),
          ),
        ).toEqual([]);
        expect(listUpstreamErrors('pipeline-state', state)).toEqual([]);
      }
      if (!findNextStage(state)) finishedCount++;
    },
  );
  fc.assert(property, { seed: 8, numRuns: 100 });
  expect(finishedCount).toBeGreaterThan(0);
});

test('a changed PRD transitively marks the loop and docs stages stale', () => {
  const state = createCompletedState(6);
  completeFeatureStage(state, STAGE.prd, createStageContent('second'));
  expect(getStagesAfter(STAGE.prd).map((stage) => getStageStatus(state, stage))).toEqual(
    Array(5).fill('stale'),
  );
});

test('a rerun without changes preserves the version, timestamp and commit', () => {
  const state = createCompletedState(2);
  recordCommit(state, 'a'.repeat(40));
  const previousStages = structuredClone(state.stages);
  expect(completeFeatureStage(state, STAGE.prd, createStageContent('first'), '2099-01-01T00:00:00Z')).toBe(
    false,
  );
  expect(state.stages).toEqual(previousStages);
});

test('a version written by Feature Forge is not treated as a manual edit', () => {
  const state = createCompletedState(2);
  state.stages['forge-1-prd'].version = 2;
  expect(detectStageEdit(state, STAGE.prd, createStageContent('theirs'), () => false)).toBe(false);
  expect(getStageHashes(state, STAGE.prd)).toEqual(createStageContent('theirs').hashes);
});

test('a stage whose artifact was deleted is no longer complete', () => {
  const state = createCompletedState(1);
  detectStageEdit(state, STAGE.prd, { artifacts: [], hashes: {} }, () => true);
  expect(getNextStep(state, MANUAL_POLICY).line).toBe('feature prd');
});

test.each([
  [undefined, 'never', 'feature verify prd'],
  [{ status: 'pending' }, 'never', 'feature verify prd'],
  [{ status: 'done' }, 'never', 'feature verify prd'],
  [{ status: 'skipped' }, 'skipped', 'feature tech'],
  [{ status: 'auto-verify-pending' }, 'auto-pending', 'feature verify prd'],
  [{ status: 'findings-reported', verifiedStageVersion: 1 }, 'failing', 'feature fix prd'],
  [{ status: 'findings-reported', verifiedStageVersion: 0 }, 'failing', 'feature verify prd'],
  [{ status: 'findings-applied', verifiedStageVersion: 1 }, 'stale', 'feature verify prd'],
  [{ status: 'passed' }, 'stale', 'feature verify prd'],
  [{ status: 'passed', verifiedStageVersion: 1 }, 'fresh', 'feature tech'],
])(
  'the verify entry %j has the state %s and the next command %s',
  (entry, expectedState, expectedCommand) => {
    const state = createCompletedState(1);
    if (entry) state.stages['forge-verify-prd'] = entry;
    expect([
      getVerifyState(state, findVerifiableStage(state)),
      getNextStep(state, MANUAL_POLICY).line,
    ]).toEqual([expectedState, expectedCommand]);
  },
);

test('automatic verification does not modify verified or skipped stages, and a stage can opt out', () => {
  const state = createCompletedState(3);
  recordVerifyStatus(state, STAGE.prd, 'passed');
  recordVerifyStatus(state, STAGE.tech, 'skipped');
  const previousStages = structuredClone(state.stages);
  applyPolicy(state, { ...AUTOMATIC_POLICY, autoVerifyStages: { 'forge-3-specs': false } });
  expect(state.stages).toEqual(previousStages);
  applyPolicy(state, AUTOMATIC_POLICY);
  expect(state.stages).toEqual({
    ...previousStages,
    'forge-verify-specs': expect.objectContaining({ status: 'auto-verify-pending' }),
  });
});

test('automatic verification repeats an earlier stage only if its verified version differs', () => {
  const state = createCompletedState(3);
  state.stages['forge-verify-prd'] = { status: 'passed' };
  state.stages['forge-verify-tech'] = { status: 'passed', verifiedStageVersion: 0 };
  expect(getNextStep(state, AUTOMATIC_POLICY).line).toBe('feature verify tech');
});

test('automatic fixes end after two rounds, and `--all` alone never fixes', () => {
  const state = createCompletedState(1);
  const rounds = [0, 1, 2].map(() => {
    recordVerifyStatus(state, STAGE.prd, 'findings-reported');
    const step = getNextStep(state, AUTOMATIC_POLICY);
    const shouldAdvanceByPolicy = [
      shouldAutoAdvance(state, step, AUTOMATIC_POLICY, false),
      shouldAutoAdvance(state, step, MANUAL_POLICY, true),
    ];
    recordVerifyStatus(state, STAGE.prd, 'findings-applied');
    return shouldAdvanceByPolicy;
  });
  expect(rounds).toEqual([
    [true, false],
    [true, false],
    [false, false],
  ]);
});

test('`docsStage: skip` finishes the feature after the loop, and written docs cannot be skipped', () => {
  const state = createCompletedState(5);
  recordVerifyStatus(state, STAGE.loop, 'passed');
  applyPolicy(state, { ...MANUAL_POLICY, docsStage: 'skip' });
  expect(getNextStep(state, MANUAL_POLICY)).toEqual({ kind: 'finished' });
  expect(listUpstreamErrors('pipeline-state', state)).toEqual([]);
  expect(() => skipDocs(createCompletedState(6))).toThrow('already has artifacts');
});

/** Returns the path of every key in `value`, in depth-first order. */
const listKeyPaths = (value, path = '') =>
  value && typeof value === 'object' && !Array.isArray(value)
    ? Object.entries(value).flatMap(([key, child]) => [
        `${path}/${key}`,
        ...listKeyPaths(child, `${path}/${key}`),
      ])
    : [];

(hasSamples ? test : test.skip)(
  'each sample state file of Feature Forge parses, and retains its keys and their order',
  () => {
    expect(readSamples('state').length).toBeGreaterThan(0);
    for (const [name, text] of readSamples('state')) {
      const original = JSON.parse(text);
      const state = parseFeatureState(text, name);
      expect({ ...JSON.parse(formatState(state)), updatedAt: original.updatedAt }).toEqual(original);

      startFeatureStage(state, STAGE.prd);
      completeFeatureStage(state, STAGE.prd, createStageContent('revised'));
      const rewrittenState = JSON.parse(formatState(state));
      const originalKeys = listKeyPaths(original);
      expect(listKeyPaths(rewrittenState).filter((key) => originalKeys.includes(key))).toEqual(originalKeys);
      expect(findNextStage(rewrittenState)).toBe(STAGE.tech);
      expect(listUpstreamErrors('pipeline-state', rewrittenState)).toHaveLength(
        listUpstreamErrors('pipeline-state', original).length,
      );
    }
  },
);
