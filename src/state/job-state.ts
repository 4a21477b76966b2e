import * as z from 'zod';
import {
  createPipelineState,
  FORMAT_VERSION,
  type PipelineState,
  parseState,
  validateState,
} from './pipeline-state.ts';

export const usageSchema = z.looseObject({
  input: z.number(),
  cached: z.number(),
  cacheWrite: z.number(),
  output: z.number(),
  costUsd: z.number().optional(),
});

const requestSchema = z.looseObject({
  id: z.string(),
  /** The command's full name. */
  command: z.string(),
  /** The command line that `retry` repeats. */
  line: z.string(),
  number: z.number().optional(),
  sender: z.string(),
  at: z.string(),
  /** The id of the workflow run that processed the request. */
  run: z.string(),
  /** `pending`: the result is committed but not yet published. `missed`: acknowledged but never executed. */
  status: z.enum(['working', 'pending', 'done', 'failed', 'cancelled', 'missed']),
  /** The dispatched follow-up; recorded so that a lost workflow run can be detected. */
  followUp: z.object({ id: z.string(), line: z.string(), number: z.number().optional() }).optional(),
});

const turnRecordSchema = z.looseObject({
  request: z.string(),
  command: z.string(),
  at: z.string(),
  agent: z.string(),
  model: z.string().optional(),
  prompt: z.enum(['init', 'delta', 'retry']),
  promptBytes: z.number(),
  usage: usageSchema,
});

const usageTotalRecordSchema = z.looseObject({
  command: z.string(),
  prompt: turnRecordSchema.shape.prompt,
  runs: z.number(),
  /** The number of turns with an unknown price, which `usage.costUsd` excludes. */
  unpriced: z.number(),
  usage: usageSchema,
});

const sessionSchema = z.looseObject({
  /** The number of `--clear` operations; prevents an older cache entry from restoring a cleared session. */
  clears: z.number(),
  runs: z.number(),
  gauge: z.object({ tokens: z.number(), window: z.number(), full: z.boolean() }).optional(),
});

const forgeSchema = z.looseObject({
  version: z.int(),
  /** The latest requests, oldest first. */
  requests: z.array(requestSchema).default([]),
  /** The ids of requests evicted from `requests`. */
  finished: z.array(z.string()).default([]),
  /** The latest agent turns. */
  runs: z.array(turnRecordSchema).default([]),
  /** Usage totals of all turns, by command and prompt kind. */
  totals: z.array(usageTotalRecordSchema).default([]),
  /** Session records, keyed by `<agent>/<group>`. */
  sessions: z.record(z.string(), sessionSchema).default({}),
  /** Entries in the Actions cache, newest first. */
  cache: z.array(z.looseObject({ key: z.string(), at: z.string() })).default([]),
});

export type RequestRecord = z.infer<typeof requestSchema>;
export type TurnRecord = z.infer<typeof turnRecordSchema>;
export type UsageTotalRecord = z.infer<typeof usageTotalRecordSchema>;
export type SessionRecord = z.infer<typeof sessionSchema>;
export type JobState = PipelineState & { forge: z.infer<typeof forgeSchema> };

/**
 * Parses a job's state file. Returns an empty state if `text` is undefined, as for a job that has no state file yet.
 */
export function parseJobState(text: string | undefined, job: string, location: string): JobState {
  const state = text === undefined ? createPipelineState(job, 'none') : parseState(text, location);
  return Object.assign(state, {
    forge: validateState(forgeSchema, state.forge ?? { version: FORMAT_VERSION }, location),
  });
}

/**
 * Returns `state.forge[key]`, a section that one handler owns, validated by `schema`. Changes to the returned object
 * are committed with the state. An absent section is created from the schema's defaults.
 */
export function getStateSection<T extends object>(state: JobState, key: string, schema: z.ZodType<T>): T {
  const section = validateState(schema, state.forge[key] ?? {}, `\`forge.${key}\` in the job's state`);
  state.forge[key] = Object.assign(state.forge[key] ?? {}, section);
  return state.forge[key] as T;
}
