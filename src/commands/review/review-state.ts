import * as z from 'zod';
import { compareSeverity, SEVERITIES } from '../../core/finding.ts';
import type { HandlerContext } from '../../handler/handler.ts';
import { getStateSection, usageSchema } from '../../state/job-state.ts';
import { validateState } from '../../state/pipeline-state.ts';

const STATE_LOCATION = "`forge.reviews` in the job's state";

const findingLocationSchema = z.looseObject({
  severity: z.enum(SEVERITIES),
  path: z.string(),
  line: z.int(),
  title: z.string(),
});

const trackedFindingSchema = findingLocationSchema.extend({
  id: z.string(),
  startLine: z.int().optional(),
  problem: z.string(),
  /** The suggested replacement; cleared when the finding is posted or the head changes. */
  fix: z.string().optional(),
  /** `resolved`: a user resolved the thread. `dismissed`: set by `pr dismiss`. */
  status: z.enum(['open', 'fixed', 'resolved', 'dismissed']),
  /**
   * The posting state. A `listed` finding appears only in the summary, because its review had reached `maxFindings`.
   */
  posting: z.enum(['due', 'posted', 'listed']),
  /** The line anchor: hashes of the originally reported line and of its current neighbors. */
  marks: z.object({ line: z.string(), above: z.string(), below: z.string() }).optional(),
  thread: z.object({ id: z.string(), root: z.number(), resolved: z.boolean() }).optional(),
  /** Whether Forge has resolved the thread, in which case `thread.resolved` does not reflect a user's decision. */
  closed: z.boolean().optional(),
});

const omittedFileSchema = z.object({
  path: z.string(),
  why: z.enum(['lock file', 'generated', 'vendored', 'binary', 'ignored', 'past the limit']),
});

const reviewStateSchema = z.looseObject({
  paused: z.boolean().default(false),
  /** The head and merge base of the latest review. */
  range: z.object({ base: z.string(), head: z.string() }).optional(),
  /** The files in `range` that have not been reviewed. */
  leftOut: z.array(omittedFileSchema).default([]),
  /** The agent's summary of the change. */
  about: z.string().default(''),
  findings: z.array(trackedFindingSchema).default([]),
  /** The latest review's unposted findings on previously reviewed code. */
  asides: z.array(findingLocationSchema).default([]),
  runs: z
    .array(z.looseObject({ from: z.string(), to: z.string(), prompt: z.string(), usage: usageSchema }))
    .default([]),
});

/** The review state of one pull request. It is stored in the job state, so it persists after cache eviction. */
export type ReviewState = z.infer<typeof reviewStateSchema>;
export type TrackedFinding = z.infer<typeof trackedFindingSchema>;
export type FindingLocation = z.infer<typeof findingLocationSchema>;
export type OmittedFile = z.infer<typeof omittedFileSchema>;

export function createReviewState(): ReviewState {
  return reviewStateSchema.parse({});
}

/** Returns the mutable review state of pull request `request.number`. Changes are committed with the job state. */
export function getReviewState({ job, request }: Pick<HandlerContext, 'job' | 'request'>): ReviewState {
  const reviewStates = getStateSection(job.state, 'reviews', z.record(z.string(), z.unknown()));
  const key = String(request.number ?? 'local');
  const reviewState = Object.assign(
    reviewStates[key] ?? {},
    validateState(reviewStateSchema, reviewStates[key] ?? {}, STATE_LOCATION),
  );
  reviewStates[key] = reviewState;
  return reviewState;
}

export function getOpenFindings({ findings }: ReviewState): TrackedFinding[] {
  return findings.filter(({ status }) => status === 'open').sort(compareSeverity);
}
