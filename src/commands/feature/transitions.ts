/** The feature state's transitions. Each mutates the state, so that unknown keys and the key order are preserved. */
import { isDeepStrictEqual } from 'node:util';
import { UsageError } from '../../core/errors.ts';
import { formatTimestamp } from '../../state/pipeline-state.ts';
import {
  type ArtifactHashes,
  ensureForgeExtension,
  type FeatureState,
  getStageHashes,
  getStageStatus,
  getStageVersion,
  getVerificationEntry,
  isFeatureActive,
  isStageDone,
} from './feature-state.ts';
import { getStagesAfter, STAGE, STAGES, type Stage } from './stages.ts';

/** Marks `stage` as in progress, preserving its version and artifacts. */
export function startFeatureStage(state: FeatureState, stage: Stage, timestamp = formatTimestamp()): void {
  state.currentStage = stage.id;
  if (getStageStatus(state, stage) === 'in-progress') return;
  state.stages[stage.id] = { ...state.stages[stage.id], status: 'in-progress', startedAt: timestamp };
}

export interface StageContent {
  /** Artifact paths in the form that the state stores. */
  artifacts: string[];
  /** The hashes that identify this version: of the artifact files or, for the loop, of the completed items. */
  hashes: ArtifactHashes;
}

/**
 * Marks `stage` as complete. If `content.hashes` changed, increments the version, marks later completed stages stale,
 * and returns true. `commitFeature` sets `commitHash`.
 */
export function completeFeatureStage(
  state: FeatureState,
  stage: Stage,
  content: StageContent,
  timestamp = formatTimestamp(),
): boolean {
  const previousEntry = state.stages[stage.id];
  const hasChanged =
    !previousEntry?.version || !isDeepStrictEqual(getStageHashes(state, stage), content.hashes);
  const sourceStages = stage.basedOn
    .map((name) => STAGE[name])
    .filter((sourceStage) => getStageVersion(state, sourceStage) > 0);
  state.stages[stage.id] = {
    ...previousEntry,
    status: 'complete',
    version: getStageVersion(state, stage),
    artifacts: content.artifacts,
    basedOnVersions: Object.fromEntries(
      sourceStages.map((sourceStage) => [sourceStage.id, getStageVersion(state, sourceStage)]),
    ),
    completedAt: hasChanged ? timestamp : (previousEntry.completedAt ?? timestamp),
    commitHash: previousEntry?.commitHash ?? null,
  };
  if (hasChanged) incrementVersion(state, stage, content.hashes);
  return hasChanged;
}

/**
 * Compares `content` with the stored hashes of a finished stage, and returns whether it was edited. An edit increments
 * the version. The stage becomes stale if `hasLostFile` reports a missing required file.
 */
export function detectStageEdit(
  state: FeatureState,
  stage: Stage,
  content: StageContent,
  hasLostFile: (storedHashes: ArtifactHashes) => boolean,
): boolean {
  const stageEntry = state.stages[stage.id];
  if (!stageEntry || !['complete', 'stale'].includes(stageEntry.status)) return false;
  const storedHashes = getStageHashes(state, stage);
  // Stores baseline hashes for a version that another tool created without them.
  if (!storedHashes) storeHashes(state, stage, content.hashes);
  if (!storedHashes || isDeepStrictEqual(storedHashes, content.hashes)) return false;
  stageEntry.artifacts = content.artifacts;
  if (hasLostFile(storedHashes)) stageEntry.status = 'stale';
  incrementVersion(state, stage, content.hashes);
  return true;
}

function incrementVersion(state: FeatureState, stage: Stage, hashes: ArtifactHashes): void {
  Object.assign(state.stages[stage.id] ?? {}, {
    version: getStageVersion(state, stage) + 1,
    commitHash: null,
  });
  storeHashes(state, stage, hashes);
  for (const laterStage of getStagesAfter(stage)) {
    const stageEntry = state.stages[laterStage.id];
    if (stageEntry?.status === 'complete') stageEntry.status = 'stale';
  }
}

/** Returns the stage's version, initializing it to 1. Feature Forge often omits it, and a verification requires one. */
export function ensureVersion(state: FeatureState, stage: Stage): number {
  if (getStageVersion(state, stage) === 0) {
    const hashes = getStageHashes(state, stage);
    Object.assign(state.stages[stage.id] ?? {}, { version: 1 });
    if (hashes) storeHashes(state, stage, hashes);
  }
  return getStageVersion(state, stage);
}

function storeHashes(state: FeatureState, stage: Stage, hashes: ArtifactHashes): void {
  ensureForgeExtension(state).hashes = {
    ...state.forge?.hashes,
    [stage.id]: { version: getStageVersion(state, stage), files: hashes },
  };
}

/** Throws unless the feature is active and all `stage.basedOn` stages are done. `force` skips the second check. */
export function assertStageReady(state: FeatureState, stage: Stage, force = false): void {
  assertFeatureActive(state);
  const incompleteStage = STAGES.find(
    (sourceStage) => stage.basedOn.includes(sourceStage.name) && !isStageDone(state, sourceStage),
  );
  if (!incompleteStage || force) return;
  throw new UsageError(
    `\`${stage.command}\` depends on stage \`${incompleteStage.name}\`, which is ${getStageStatus(state, incompleteStage)}. Run \`${incompleteStage.command}\` first, or add \`--force\`.`,
  );
}

export function assertFeatureActive(state: FeatureState): void {
  if (isFeatureActive(state)) return;
  throw new UsageError(
    `The feature is ${state.pipelineStatus === 'paused' ? 'paused' : 'abandoned'}. Run \`feature resume\` to reactivate it.`,
  );
}

export function canSkipDocs(state: FeatureState): boolean {
  return !state.stages[STAGE.docs.id]?.artifacts?.length;
}

/** Returns false if skipping would overwrite a verification result, which Feature Forge's epics depend on. */
export function canSkipVerification(state: FeatureState, stage: Stage): boolean {
  return !['passed', 'findings-applied'].includes(getVerificationEntry(state, stage)?.status ?? '');
}

export function skipDocs(state: FeatureState, timestamp = formatTimestamp()): void {
  if (!canSkipDocs(state)) {
    throw new UsageError(
      'Cannot skip stage `docs`: it already has artifacts. Run `feature docs` to revise them.',
    );
  }
  state.stages[STAGE.docs.id] = { status: 'skipped', skippedAt: timestamp, commitHash: null };
}

export type VerificationResult =
  | { status: 'passed' | 'findings-reported'; version: number; file: string; count: number }
  | { status: 'auto-verify-pending' | 'findings-applied' | 'skipped' };

/** Replaces the verification entry of `stage` with `result`, as Feature Forge does. */
export function recordVerification(
  state: FeatureState,
  stage: Stage,
  result: VerificationResult,
  timestamp = formatTimestamp(),
): void {
  if (!stage.verifyKey)
    throw new UsageError(`Stage \`${stage.name}\` does not support verification. Specify an earlier stage.`);
  const { findingsFile = null, findingsCount = null } = getVerificationEntry(state, stage) ?? { status: '' };
  const getStatusFields = (): object => {
    switch (result.status) {
      case 'skipped':
        return {};
      case 'auto-verify-pending':
        return { scheduledAt: timestamp, scheduledStageVersion: getStageVersion(state, stage) || null };
      case 'findings-applied':
        return { findingsFile, findingsCount, fixedAt: timestamp };
      default:
        return {
          // The state format permits `findingsFile` only if `findingsCount` is positive.
          ...(result.count > 0 && { findingsFile: result.file, findingsCount: result.count }),
          verifiedAt: timestamp,
          verifiedStageVersion: result.version,
        };
    }
  };
  state.stages[stage.verifyKey] = { status: result.status, ...getStatusFields(), commitHash: null };
  const roundCount = state.forge?.fixRounds?.[stage.id] ?? 0;
  if (result.status === 'findings-applied') setFixRounds(state, stage, roundCount + 1);
  else if (roundCount > 0 && ['passed', 'skipped'].includes(result.status)) setFixRounds(state, stage, 0);
}

function setFixRounds(state: FeatureState, stage: Stage, roundCount: number): void {
  ensureForgeExtension(state).fixRounds = { ...state.forge?.fixRounds, [stage.id]: roundCount };
}

/** Sets `commitHash` to `commit` in each finished entry where it is null. Returns whether any entry changed. */
export function recordCommit(state: FeatureState, commit: string): boolean {
  const finishedStatuses = ['complete', 'passed', 'findings-reported', 'findings-applied'];
  const stageEntries = Object.values(state.stages).filter(
    ({ status, commitHash }) => commitHash === null && finishedStatuses.includes(status),
  );
  for (const stageEntry of stageEntries) stageEntry.commitHash = commit;
  return stageEntries.length > 0;
}
