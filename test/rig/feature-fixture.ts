import { expect } from '@jest/globals';
import { listUpstreamErrors } from '../feature/samples.ts';
import {
  createFeatureFiles,
  createFeatureTurn,
  FEATURE_NAME,
  getStageStatuses,
  readFeatureState,
} from './feature.ts';
import { useRig } from './jest.ts';

/** Creates a rig and an issue whose job has started a feature with its first `stageCount` stages complete. */
export async function createFeatureFixture(stageCount, { settings = {}, stages, files } = {}) {
  const rig = await useRig({
    files: {
      ...createFeatureFiles(stageCount, stages),
      ...files,
      'forge.config.json': JSON.stringify(settings),
    },
  });
  rig.model.defaultTurn = createFeatureTurn();
  const issue = rig.openIssue();
  expect(await rig.postCommentAndWait(issue, `/forge feature start ${FEATURE_NAME}`)).toContain(
    'already contains a feature',
  );
  const readStageStatuses = () => {
    expect(listUpstreamErrors('pipeline-state', readFeatureState(rig))).toEqual([]);
    return getStageStatuses(readFeatureState(rig));
  };
  const listPullRequests = () => [...rig.github.threads.values()].filter((thread) => thread.pull);
  return {
    rig,
    issue,
    readStageStatuses,
    listPullRequests,
    postCommand: (commandLine) => rig.postCommentAndWait(issue, `/forge ${commandLine}`),
  };
}
