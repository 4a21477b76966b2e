import * as z from 'zod';
import {
  createPipelineState,
  FORMAT_VERSION,
  type PipelineState,
  parseState,
  type StageEntry,
  validateState,
} from '../../state/pipeline-state.ts';
import { STAGE, type Stage } from './stages.ts';

const interviewSchema = z.looseObject({
  /** The id of the request that posted the questions. */
  request: z.string(),
  stage: z.string(),
  questions: z.array(z.string()),
  askedAt: z.string(),
  answer: z.looseObject({ text: z.string(), by: z.string(), at: z.string() }).optional(),
});

const forgeExtensionSchema = z.looseObject({
  version: z.int(),
  /** The name of the job that owns the feature. */
  job: z.string().optional(),
  /** The ids of the latest requests whose updates have been applied to this file. */
  applied: z.array(z.string()).optional(),
  /**
   * Artifact hashes by stage id. Includes `version`, because other tools increment versions without updating the
   * hashes.
   */
  hashes: z
    .record(z.string(), z.object({ version: z.number(), files: z.record(z.string(), z.string()) }))
    .optional(),
  interviews: z.array(interviewSchema).optional(),
  /** Keyed by stage id: the number of fixes since the stage's verification last passed. */
  fixRounds: z.record(z.string(), z.number()).optional(),
});

export type Interview = z.infer<typeof interviewSchema>;
type ForgeExtension = z.infer<typeof forgeExtensionSchema>;

/** A feature's `.pipeline-state.json`. A file that Forge has never written has no `forge` key. */
export type FeatureState = PipelineState & { forge?: ForgeExtension | undefined };

/** Content hashes, keyed by artifact name. */
export type ArtifactHashes = Record<string, string>;

export function parseFeatureState(text: string, location: string): FeatureState {
  const state = parseState(text, location);
  validateState(z.object({ forge: forgeExtensionSchema.optional() }), state, location);
  return state as FeatureState;
}

export function createFeatureState(name: string): FeatureState {
  return createPipelineState(name, STAGE.prd.id) as FeatureState;
}

/** Returns the mutable `state.forge` object, creating it if absent. */
export function ensureForgeExtension(state: FeatureState): ForgeExtension {
  state.forge ??= { version: FORMAT_VERSION };
  return state.forge;
}

/** Returns false if the feature is paused or abandoned. */
export function isFeatureActive({ pipelineStatus }: FeatureState): boolean {
  return (pipelineStatus ?? 'active') === 'active';
}

export function getStageStatus(state: FeatureState, stage: Stage): string {
  return state.stages[stage.id]?.status ?? 'pending';
}

export function isStageDone(state: FeatureState, stage: Stage): boolean {
  return ['complete', 'skipped'].includes(getStageStatus(state, stage));
}

/** Returns the version of `stage`, or 0 if it has none. */
export function getStageVersion(state: FeatureState, stage: Stage): number {
  return state.stages[stage.id]?.version ?? 0;
}

export function getVerificationEntry(state: FeatureState, stage: Stage): StageEntry | undefined {
  return stage.verifyKey ? state.stages[stage.verifyKey] : undefined;
}

/** Returns the stored hashes of `stage`, or undefined if they belong to another version. */
export function getStageHashes(state: FeatureState, stage: Stage): ArtifactHashes | undefined {
  const storedHashes = state.forge?.hashes?.[stage.id];
  return storedHashes?.version === getStageVersion(state, stage) ? storedHashes.files : undefined;
}

/** Returns the unanswered interview of `stage`, if the stage is in progress. */
export function findOpenInterview(state: FeatureState, stage: Stage): Interview | undefined {
  const latestInterview = state.forge?.interviews?.findLast((interview) => interview.stage === stage.id);
  return latestInterview && !latestInterview.answer && getStageStatus(state, stage) === 'in-progress'
    ? latestInterview
    : undefined;
}
