import { expect } from '@jest/globals';
import {
  BRANCH,
  createFeatureFiles,
  createFeatureTurn,
  createInterruptedSpecsTurn,
  FEATURE_DIRECTORY,
  FEATURE_NAME,
  FEATURE_OUTPUTS,
  getStageStatuses,
  INTERRUPTED_SPEC,
  readFeatureState,
} from '../rig/feature.ts';

const FIRST_SPEC_NAME = '00-core-definitions.md';

/**
 * Creates a scenario in which the specs stage is interrupted after its first file, and a user reruns it with `flag`.
 */
const createStageScenario = (flag, expectedFirstSpec) => ({
  files: createFeatureFiles(2),
  // Omits `FIRST_SPEC_NAME` from the outputs if `prompt` instructs the agent to retain that file.
  model: ({ prompt }) => createFeatureTurn(prompt.includes('to be kept') ? { [FIRST_SPEC_NAME]: null } : {}),
  sampleRatio: 0.05,
  async prepare(rig) {
    const issue = rig.openIssue();
    await rig.postCommentAndWait(issue, `/forge feature start ${FEATURE_NAME}`);
    rig.model.enqueueTurns(createInterruptedSpecsTurn());
    await rig.postCommentAndWait(issue, '/forge feature specs');
    expect(readFeatureState(rig).stages['forge-3-specs']).toBeUndefined();
    return issue;
  },
  start(rig, issue) {
    rig.postComment(issue, `/forge feature specs ${flag}`);
    return issue;
  },
  check(rig, issue) {
    const state = readFeatureState(rig);
    expect(getStageStatuses(state)).toEqual({
      '1-prd': 'complete v1',
      '2-tech': 'complete v1',
      '3-specs': 'complete v1',
    });
    const { artifacts, commitHash } = state.stages['forge-3-specs'];
    // If the request was lost before Forge recorded it, `retry` continues the interrupted stage and ignores `flag`.
    const isRequestRecorded = rig.readJobState(issue).forge.requests.some(({ line }) => line.includes(flag));
    const expectedFiles = {
      ...FEATURE_OUTPUTS,
      [FIRST_SPEC_NAME]: isRequestRecorded ? expectedFirstSpec : INTERRUPTED_SPEC,
    };
    expect(artifacts).toHaveLength(3);
    for (const name of ['PRD.md', 'tech-spec.md', ...artifacts]) {
      for (const ref of [BRANCH, commitHash])
        expect(rig.github.readFile(ref, `${FEATURE_DIRECTORY}/${name}`).trim()).toBe(
          expectedFiles[name].trim(),
        );
    }
    expect(rig.github.runGit('log', '--format=%s', BRANCH).match(/complete specs/g)).toHaveLength(1);
    expect(rig.listBotComments(issue).filter((text) => text.includes('**Specs** is complete'))).toHaveLength(
      1,
    );
    expect(rig.readJobState(issue).forge.feature.started).toBeUndefined();
  },
});

export const STAGE_SCENARIOS = {
  'a stage that is resumed': createStageScenario('--resume', INTERRUPTED_SPEC),
  'a stage that is restarted': createStageScenario('--restart', FEATURE_OUTPUTS[FIRST_SPEC_NAME]),
};
