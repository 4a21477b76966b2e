import type { JobState } from '../../state/job-state.ts';
import { getJobFeature } from './job-feature.ts';
import { getStagesBefore, STAGE, type Stage } from './stages.ts';

/** Returns the session group of `stage`: `feature_<name>`, unless `--warm` assigned an earlier stage's group. */
export function getStageGroup(jobState: JobState, stage: Stage): string {
  return getJobFeature(jobState)?.groups?.[stage.id] ?? `feature_${stage.name}`;
}

/** Returns the session group that `--warm` would reuse. The loop is excluded, because it has one session per item. */
export function getPreviousStageGroup(jobState: JobState, stage: Stage): string | undefined {
  const previousStage = getStagesBefore(stage).findLast((candidate) => candidate !== STAGE.loop);
  return previousStage && stage !== STAGE.loop ? getStageGroup(jobState, previousStage) : undefined;
}
