import parseJson from 'parse-json';
import * as z from 'zod';
import { ForgeError, getErrorMessage } from '../core/errors.ts';
import { toJson } from './files.ts';

export const STATE_FILE = '.pipeline-state.json';

/** The format version of the data under the `forge` key. */
export const FORMAT_VERSION = 1;

// Existing files deviate slightly from the upstream schema, so only the fields that Forge uses are validated.
const entrySchema = z.looseObject({
  status: z.string(),
  version: z.number().nullish(),
  artifacts: z.array(z.string()).nullish(),
  startedAt: z.string().nullish(),
  completedAt: z.string().nullish(),
  commitHash: z.string().nullish(),
  basedOnVersions: z.record(z.string(), z.number().nullable()).nullish(),
});

const stateSchema = z.looseObject({
  feature: z.string().optional(),
  createdAt: z.string().optional(),
  updatedAt: z.string().optional(),
  pipelineStatus: z.string().optional(),
  currentStage: z.string().optional(),
  branch: z.string().optional(),
  stages: z.record(z.string(), entrySchema),
  forge: z.looseObject({ version: z.int() }).optional(),
});

export type StageEntry = z.infer<typeof entrySchema>;

/** Feature Forge's state file format, used for both jobs and features. */
export type PipelineState = z.infer<typeof stateSchema>;

class CorruptStateError extends ForgeError {
  constructor(location: string, cause: string) {
    super(
      `${location} cannot be read: ${cause}. The file was not modified. Fix it, restore it from git, or delete it to reset the state.`,
    );
  }
}

/** Validates `text`, and returns the parsed JSON itself, so that a rewrite preserves unknown keys and the key order. */
export function parseState(text: string, location: string): PipelineState {
  let json: unknown;
  try {
    json = parseJson(text);
  } catch (error) {
    throw new CorruptStateError(location, getErrorMessage(error).split('\n')[0] ?? '');
  }
  const { forge } = validateState(stateSchema, json, location);
  if (forge && forge.version > FORMAT_VERSION) {
    throw new ForgeError(
      `${location} has format version ${forge.version}; the maximum supported version is ${FORMAT_VERSION}. Upgrade Forge to read it.`,
    );
  }
  return json as PipelineState;
}

export function validateState<T>(schema: z.ZodType<T>, value: unknown, location: string): T {
  const parseResult = schema.safeParse(value);
  if (parseResult.success) return parseResult.data;
  const [issue] = parseResult.error.issues;
  throw new CorruptStateError(location, `\`${issue?.path.join('.') || 'the top level'}\`: ${issue?.message}`);
}

export function createPipelineState(feature: string, currentStage: string): PipelineState {
  const now = formatTimestamp();
  return { feature, createdAt: now, updatedAt: now, pipelineStatus: 'active', currentStage, stages: {} };
}

export function formatState(state: PipelineState): string {
  state.updatedAt = formatTimestamp();
  return toJson(state);
}

/** Formats `date` as ISO 8601 without milliseconds, as Feature Forge and GitHub do. */
export function formatTimestamp(date: Date = new Date()): string {
  return date.toISOString().replace(/\.\d+Z$/, 'Z');
}
