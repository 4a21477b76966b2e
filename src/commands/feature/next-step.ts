import type { Settings } from '../../config/settings.ts';
import {
  type FeatureState,
  findOpenInterview,
  getStageStatus,
  getStageVersion,
  getVerificationEntry,
  isFeatureActive,
  isStageDone,
} from './feature-state.ts';
import { STAGE, STAGES, type Stage } from './stages.ts';
import { canSkipDocs, canSkipVerification, recordVerification, skipDocs } from './transitions.ts';

export type VerifyState = 'none' | 'never' | 'skipped' | 'auto-pending' | 'failing' | 'stale' | 'fresh';

export type PipelinePolicy = Pick<Settings, 'autoVerify' | 'autoVerifyStages' | 'autoFix' | 'docsStage'>;

/** The maximum number of consecutive automatic fixes; further fixes tend to introduce new findings. */
export const MAX_FIX_ROUNDS = 2;

export function findNextStage(state: FeatureState): Stage | undefined {
  return STAGES.find((stage) => !isStageDone(state, stage));
}

/** Returns the last finished stage that has a `verifyKey`. */
export function findVerifiableStage(state: FeatureState): Stage | undefined {
  return STAGES.findLast((stage) => stage.verifyKey && isStageDone(state, stage));
}

export function getVerifyState(state: FeatureState, stage: Stage | undefined): VerifyState {
  if (!stage) return 'none';
  switch (getVerificationEntry(state, stage)?.status) {
    case 'skipped':
      return 'skipped';
    case 'auto-verify-pending':
      return 'auto-pending';
    case 'findings-reported':
      return 'failing';
    case 'findings-applied':
      return 'stale';
    case 'passed':
      return isCurrentVersionVerified(state, stage) ? 'fresh' : 'stale';
    default:
      return 'never';
  }
}

function isCurrentVersionVerified(state: FeatureState, stage: Stage): boolean {
  const verifiedVersion = getVerificationEntry(state, stage)?.verifiedStageVersion;
  return typeof verifiedVersion === 'number' && verifiedVersion === state.stages[stage.id]?.version;
}

/**
 * Returns whether the current version of `stage` has open findings. Findings on an earlier version are ignored, because
 * they may be fixed and require a new verification.
 */
export function hasFindings(state: FeatureState, stage: Stage): boolean {
  const isCurrent = getStageVersion(state, stage) === 0 || isCurrentVersionVerified(state, stage);
  return isStageDone(state, stage) && getVerifyState(state, stage) === 'failing' && isCurrent;
}

function isAutoVerifyEnabled(stage: Stage, { autoVerify, autoVerifyStages }: PipelinePolicy): boolean {
  return stage.verifyKey !== undefined && (autoVerifyStages[stage.id] ?? autoVerify);
}

/** Returns the last finished stage if it is unverified, and earlier auto-verified stages that have changed. */
function findUnverifiedStages(state: FeatureState, policy: PipelinePolicy): Stage[] {
  const lastStage = findVerifiableStage(state);
  return STAGES.filter((stage) => {
    const verifyState = getVerifyState(state, stage);
    if (!isStageDone(state, stage) || ['fresh', 'skipped'].includes(verifyState)) return false;
    // Older states have no `verifiedStageVersion`; its absence does not indicate a change.
    const hasVerifiedVersion = typeof getVerificationEntry(state, stage)?.verifiedStageVersion === 'number';
    const isVerificationDue =
      verifyState === 'auto-pending' ||
      (hasVerifiedVersion && getVerificationEntry(state, stage)?.status !== 'findings-applied');
    return stage === lastStage || (isAutoVerifyEnabled(stage, policy) && isVerificationDue);
  });
}

/** The feature's next action. `line` is the command line to run, and `alternative` is an optional substitute. */
export type PipelineStep =
  | {
      kind: 'run' | 'recover' | 'answer' | 'verify' | 'fix';
      stage: Stage;
      line: string;
      alternative?: string | undefined;
    }
  | { kind: 'resume'; line: string; alternative?: never }
  | { kind: 'finished' };

/** Returns the feature's next step. `startedStageId` identifies a stage that the job started but did not finish. */
export function getNextStep(
  state: FeatureState,
  policy: PipelinePolicy,
  startedStageId?: string,
): PipelineStep {
  if (!isFeatureActive(state)) return { kind: 'resume', line: 'feature resume' };
  const stage = STAGES.find(({ id }) => id === startedStageId) ?? findNextStage(state);
  if (stage && (startedStageId || getStageStatus(state, stage) === 'in-progress')) {
    if (stage === STAGE.loop) return { kind: 'run', stage, line: stage.command };
    if (!startedStageId && findOpenInterview(state, stage))
      return { kind: 'answer', stage, line: 'feature answer <your answers>' };
    return createRecoveryStep(stage);
  }
  const [unverifiedStage] = findUnverifiedStages(state, policy);
  if (unverifiedStage) {
    const kind = hasFindings(state, unverifiedStage) ? 'fix' : 'verify';
    const alternative = canSkipVerification(state, unverifiedStage)
      ? `feature verify --skip ${unverifiedStage.name}`
      : stage?.command;
    return { kind, stage: unverifiedStage, line: `feature ${kind} ${unverifiedStage.name}`, alternative };
  }
  if (!stage) return { kind: 'finished' };
  const alternative = stage === STAGE.docs && canSkipDocs(state) ? 'feature docs --skip' : undefined;
  return { kind: 'run', stage, line: stage.command, alternative };
}

export function createRecoveryStep(stage: Stage): PipelineStep {
  return {
    kind: 'recover',
    stage,
    line: `${stage.command} --resume`,
    alternative: `${stage.command} --restart`,
  };
}

/**
 * Records in `state` the verifications and skips that `policy` implies, so that they persist if a workflow run is lost.
 */
export function applyPolicy(state: FeatureState, policy: PipelinePolicy): void {
  for (const stage of findUnverifiedStages(state, policy)) {
    // Preserves a `findings-applied` entry, because the next verification reads its `findingsFile`.
    const isVerificationScheduled = ['auto-verify-pending', 'findings-applied'].includes(
      getVerificationEntry(state, stage)?.status ?? '',
    );
    if (isAutoVerifyEnabled(stage, policy) && !isVerificationScheduled && !hasFindings(state, stage))
      recordVerification(state, stage, { status: 'auto-verify-pending' });
  }
  if (
    policy.docsStage === 'skip' &&
    isStageDone(state, STAGE.loop) &&
    getStageStatus(state, STAGE.docs) === 'pending'
  )
    skipDocs(state);
}

/** Returns whether `step` runs without a user's command. `shouldRunAll` is true under `next --all`. */
export function shouldAutoAdvance(
  state: FeatureState,
  step: PipelineStep,
  policy: PipelinePolicy,
  shouldRunAll: boolean,
): boolean {
  if (step.kind === 'run') return shouldRunAll;
  if (step.kind === 'verify') return shouldRunAll || isAutoVerifyEnabled(step.stage, policy);
  return (
    step.kind === 'fix' && isAutoFixEnabled(step.stage, policy) && !hasReachedFixLimit(state, step.stage)
  );
}

export function isAutoFixEnabled(stage: Stage, policy: PipelinePolicy): boolean {
  return policy.autoFix && isAutoVerifyEnabled(stage, policy);
}

export function hasReachedFixLimit(state: FeatureState, stage: Stage): boolean {
  return (state.forge?.fixRounds?.[stage.id] ?? 0) >= MAX_FIX_ROUNDS;
}
