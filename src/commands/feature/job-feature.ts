import * as z from 'zod';
import { UsageError } from '../../core/errors.ts';
import type { Invocation } from '../../parser/parse.ts';
import { getStateSection, type JobState } from '../../state/job-state.ts';

const jobFeatureSchema = z.looseObject({
  name: z.string(),
  /** The feature directory, relative to the repository root. */
  folder: z.string(),
  branch: z.string(),
  /** The path of the branch's worktree; set only for local jobs. */
  workTree: z.string().optional(),
  /** The stage that was started but has not finished. */
  started: z
    .object({
      stage: z.string(),
      request: z.string(),
      /** The command's text. */
      text: z.string(),
      /** The artifact hashes at the start of the stage. */
      base: z.record(z.string(), z.string()),
      /** The `hashStages` value of the preceding stages at the start of the stage. */
      basis: z.string().optional(),
      restarted: z.boolean(),
    })
    .optional(),
  /** Keyed by stage id: the session group that `--warm` assigned to the stage. */
  groups: z.record(z.string(), z.string()).optional(),
  /** The id of the request that passed `--all`. The flag applies only to that request's follow-ups. */
  all: z.string().optional(),
  /** The input that the feature awaits; cached so that aliases resolve without reading the branch. */
  waitsFor: z.enum(['answer', 'fix']).optional(),
  /** Whether Forge has marked the pull request ready for review. */
  ready: z.boolean().optional(),
});

/** The feature's record in the job state. */
export type JobFeature = z.infer<typeof jobFeatureSchema>;

/** Returns the mutable `state.forge.feature`, if any. Changes to it are committed with the job state. */
export function getJobFeature(state: JobState): JobFeature | undefined {
  return state.forge.feature === undefined ? undefined : getStateSection(state, 'feature', jobFeatureSchema);
}

export function requireFeature(state: JobState): JobFeature {
  const jobFeature = getJobFeature(state);
  if (jobFeature) return jobFeature;
  throw new UsageError('This job has no feature. Run `feature start [name]` on an issue to create one.');
}

/** Resolves `fix` and `answer`, whose target command depends on `waitsFor`. Returns other names unchanged. */
export function resolveFeatureAlias(
  state: JobState,
  { name, text }: Pick<Invocation, 'name' | 'text'>,
): string {
  const jobFeature = getJobFeature(state);
  if (!jobFeature) return name;
  if (name === 'fix' && jobFeature.waitsFor === 'fix') return 'feature fix';
  // Checks `waitsFor` first, because an interview answer may also start with a number.
  const isItemAnswer =
    jobFeature.waitsFor !== 'answer' && (state.forge.loop !== undefined || /^\S*\d/.test(text));
  return isItemAnswer && ['answer', 'feature answer'].includes(name) ? 'loop answer' : name;
}
