import { posix } from 'node:path';
import * as z from 'zod';
import type { FileChanges } from '../../core/handler-result.ts';
import { hashText, toJson } from '../../state/files.ts';
import { formatTimestamp } from '../../state/pipeline-state.ts';
import {
  type ArtifactTexts,
  buildStageContent,
  computeArtifactHashes,
  type FeatureLayout,
  getStageDirectory,
} from './artifacts.ts';
import { BACKLOG_FILE, getNextItemId, itemSchema, parseBacklog } from './backlog.ts';
import {
  ensureForgeExtension,
  type FeatureState,
  findOpenInterview,
  getStageHashes,
  getStageVersion,
} from './feature-state.ts';
import { isStageBlocker, renderVerificationReport, verificationSchema } from './findings.ts';
import { getStagesBefore, STAGE, STAGES, type Stage } from './stages.ts';
import {
  completeFeatureStage,
  ensureVersion,
  recordVerification,
  skipDocs,
  startFeatureStage,
} from './transitions.ts';

const MAX_APPLIED_IDS = 10;

const stageNameSchema = z.enum(STAGES.map(({ name }) => name));

/** The artifacts that an agent wrote for a stage. */
const artifactUpdateSchema = z.object({
  kind: z.literal('written'),
  stage: stageNameSchema,
  texts: z.record(z.string(), z.string()),
  /** `version` and `base` are the stage version and artifact hashes at the start of the turn. */
  version: z.number(),
  base: z.record(z.string(), z.string()),
  /** The `hashStages` value of the preceding stages at the start of the turn. */
  basis: z.string(),
  startedAt: z.string(),
  questions: z.array(z.string()),
  /** The command's text; recorded as the answer to any open interview. */
  said: z.string(),
  /** Whether the update fixes a verification's findings. */
  fix: z.boolean(),
});

const verificationUpdateSchema = z.object({
  kind: z.literal('verified'),
  stage: stageNameSchema,
  basis: z.string(),
  // Omits the `findings` limit of `verificationSchema`, because Forge appends its own findings to the agent's.
  verification: verificationSchema.extend({ findings: z.array(verificationSchema.shape.findings.element) }),
  /** The report's path in the feature's directory. */
  report: z.string(),
});

/**
 * A serializable update to a feature. It is committed with the job state and then applied to the branch tip, so
 * retrying a failed push requires no second model call.
 */
export const featureUpdateSchema = z.discriminatedUnion('kind', [
  artifactUpdateSchema,
  verificationUpdateSchema,
  z.object({ kind: z.literal('fix-queued'), item: itemSchema.omit({ id: true }) }),
  z.object({ kind: z.literal('verify-skipped'), stage: stageNameSchema }),
  z.object({ kind: z.literal('docs-skipped') }),
  z.object({ kind: z.literal('adopted') }),
  z.object({ kind: z.literal('status'), status: z.enum(['active', 'paused', 'abandoned']) }),
]);

export type ArtifactUpdate = z.infer<typeof artifactUpdateSchema>;
export type VerificationUpdate = z.infer<typeof verificationUpdateSchema>;
export type FeatureUpdate = z.infer<typeof featureUpdateSchema>;

/** Returns a hash of the artifact hashes of `stages`, for change detection. */
export function hashStages(state: FeatureState, stages: Stage[]): string {
  return hashText(JSON.stringify(stages.map((stage) => getStageHashes(state, stage))));
}

/** Returns the names of the artifacts that the agent changed or removed. */
function findModifiedArtifacts({ texts, base }: ArtifactUpdate, currentTexts: ArtifactTexts): string[] {
  const agentHashes = computeArtifactHashes(texts);
  const currentHashes = computeArtifactHashes(currentTexts);
  return Object.keys({ ...base, ...texts }).filter(
    // Also includes a JSON file whose hash is unchanged, because a backlog's hash excludes progress fields that the
    // agent may have changed.
    (name) =>
      agentHashes[name] !== base[name] || (currentHashes[name] === base[name] && name.endsWith('.json')),
  );
}

/** Returns the artifacts that the agent and a user changed concurrently, with different results. */
export function findEditConflicts(update: ArtifactUpdate, currentTexts: ArtifactTexts): string[] {
  const [currentHashes, agentHashes] = [
    computeArtifactHashes(currentTexts),
    computeArtifactHashes(update.texts),
  ];
  return findModifiedArtifacts(update, currentTexts).filter(
    (name) => currentHashes[name] !== update.base[name] && currentHashes[name] !== agentHashes[name],
  );
}

export interface UpdateTarget extends FeatureLayout {
  state: FeatureState;
}

export interface UpdateSource {
  id: string;
  sender: string;
}

export interface UpdateResult {
  /** The commit subject after the feature prefix. */
  action: string;
  /** The file changes, keyed by path relative to the repository root. */
  files: FileChanges;
}

/**
 * Applies `update` by mutating `feature.state`. `currentTexts` are the branch tip's versions of the artifacts that
 * `update` rewrites.
 */
export function applyFeatureUpdate(
  feature: UpdateTarget,
  update: FeatureUpdate,
  request: UpdateSource,
  currentTexts: ArtifactTexts,
): UpdateResult {
  const { state } = feature;
  ensureForgeExtension(state).applied = [...(state.forge?.applied ?? []), request.id].slice(-MAX_APPLIED_IDS);
  switch (update.kind) {
    case 'written':
      return applyArtifactUpdate(feature, update, request, currentTexts);
    case 'verified':
      return applyVerificationUpdate(feature, update);
    case 'fix-queued': {
      const backlog = parseBacklog(currentTexts[BACKLOG_FILE] ?? '', feature.backlogPath);
      backlog.items.push({ id: getNextItemId(backlog.items), ...update.item });
      recordVerification(state, STAGE.loop, { status: 'findings-applied' });
      startFeatureStage(state, STAGE.loop);
      return { action: 'add an item for the findings', files: { [feature.backlogPath]: toJson(backlog) } };
    }
    case 'verify-skipped':
      recordVerification(state, STAGE[update.stage], { status: 'skipped' });
      return { action: `skip the verification of ${update.stage}`, files: {} };
    case 'docs-skipped':
      skipDocs(state);
      return { action: 'skip docs', files: {} };
    case 'adopted':
      return { action: 'take up the feature', files: {} };
    case 'status':
      state.pipelineStatus = update.status;
      return { action: `mark as ${update.status}`, files: {} };
  }
}

function applyArtifactUpdate(
  feature: UpdateTarget,
  update: ArtifactUpdate,
  request: UpdateSource,
  currentTexts: ArtifactTexts,
): UpdateResult {
  const { state } = feature;
  const stage = STAGE[update.stage];
  const edits = findModifiedArtifacts(update, currentTexts).map(
    (name) => [name, update.texts[name] ?? null] as const,
  );
  const files = Object.fromEntries(
    edits.map(([name, text]) => [posix.join(getStageDirectory(feature, stage), name), text]),
  );
  const mergedEntries = Object.entries({ ...currentTexts, ...Object.fromEntries(edits) }).filter(
    ([, text]) => text !== null,
  );
  const stageContent = buildStageContent(feature, stage, Object.fromEntries(mergedEntries) as ArtifactTexts);

  const interviewInProgress = findOpenInterview(state, stage);
  if (interviewInProgress && update.said)
    interviewInProgress.answer = { text: update.said, by: request.sender, at: formatTimestamp() };
  const { startedAt } = state.stages[stage.id] ?? {};
  startFeatureStage(state, stage, update.startedAt);
  const getStageEntry = (): object => state.stages[stage.id] ?? {};
  if (update.questions.length > 0) {
    const interview = {
      request: request.id,
      stage: stage.id,
      questions: update.questions,
      askedAt: formatTimestamp(),
    };
    ensureForgeExtension(state).interviews = [...(state.forge?.interviews ?? []), interview];
    Object.assign(getStageEntry(), { artifacts: stageContent.artifacts });
    return { action: `draft ${stage.name}`, files };
  }

  if (!completeFeatureStage(state, stage, stageContent) && startedAt)
    Object.assign(getStageEntry(), { startedAt });
  if (update.basis !== hashStages(state, getStagesBefore(stage)))
    Object.assign(getStageEntry(), { status: 'stale' });
  if (update.fix) recordVerification(state, stage, { status: 'findings-applied' });
  return {
    action: `${update.fix ? 'fix' : 'complete'} ${stage.name} v${getStageVersion(state, stage)}`,
    files,
  };
}

/** Returns whether the artifacts are unchanged since the verification. */
export function isVerificationCurrent(state: FeatureState, { stage, basis }: VerificationUpdate): boolean {
  return basis === hashStages(state, [...getStagesBefore(STAGE[stage]), STAGE[stage]]);
}

function applyVerificationUpdate(
  { state, name, directory }: UpdateTarget,
  update: VerificationUpdate,
): UpdateResult {
  const { verification, report: reportPath } = update;
  const stage = STAGE[update.stage];
  if (isVerificationCurrent(state, update)) {
    const version = ensureVersion(state, stage);
    const status = verification.findings.some(isStageBlocker) ? 'findings-reported' : 'passed';
    recordVerification(state, stage, {
      status,
      version,
      file: reportPath,
      count: verification.findings.length,
    });
  }
  const text = renderVerificationReport(`${name}, ${stage.title}`, verification);
  return { action: `verify ${stage.name}`, files: { [posix.join(directory, reportPath)]: text } };
}
