import * as z from 'zod';

const itemIdSchema = z.string();
const textSchema = z.string().catch('');

/** The rauf events that the supervisor handles, limited to the fields that it reads. */
const eventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('loop_started'), maxIterations: z.number() }),
  z.object({ type: z.literal('iteration_start'), iteration: z.number(), maxIterations: z.number() }),
  z.object({
    type: z.literal('item_selected'),
    itemId: itemIdSchema,
    title: textSchema,
    priority: z.number().optional(),
  }),
  z.object({ type: z.literal('item_completed'), itemId: itemIdSchema, title: textSchema }),
  // `deferred` and `reason` are Forge extensions, which rauf's consumers ignore.
  z.object({
    type: z.literal('item_blocked'),
    itemId: itemIdSchema,
    reason: textSchema,
    deferred: z.boolean().optional(),
  }),
  z.object({
    type: z.literal('item_retried'),
    itemId: itemIdSchema,
    attempt: z.number(),
    maxRetries: z.number(),
    reason: textSchema,
  }),
  z.object({ type: z.literal('needs_human'), itemId: itemIdSchema, reason: textSchema }),
  z.object({ type: z.literal('llm_stuck_warning'), itemId: itemIdSchema, silentMs: z.number() }),
  z.object({ type: z.literal('sleep_start'), sleepUntil: textSchema, reason: textSchema }),
  z.object({ type: z.literal('sleep_end') }),
  z.object({ type: z.literal('review_failed'), reason: textSchema }),
  z.object({ type: z.literal('loop_error'), error: textSchema }),
  z.object({ type: z.literal('loop_cancelled') }),
  z.object({
    type: z.literal('loop_completed'),
    completedCount: z.number().optional(),
    blockedCount: z.number().optional(),
    needsHumanCount: z.number().optional(),
  }),
]);

const SUPERVISED_TYPES = new Set<unknown>(eventSchema.options.map(({ shape }) => shape.type.value));

export type SupervisedEvent = z.infer<typeof eventSchema>;

/** Every event that the built-in runner writes. */
export type LoopEvent =
  | SupervisedEvent
  | { type: 'llm_spawned'; itemId: string; provider: string; model?: string; timeoutMinutes: number }
  | {
      type: 'llm_exited';
      itemId: string;
      provider: string;
      exitCode: number;
      timedOut: boolean;
      durationMs: number;
    }
  | { type: 'llm_token_update'; itemId: string; inputTokens: number; outputTokens: number }
  | { type: 'signal_parsed'; itemId: string; signal: string; reason?: string | undefined };

/** Parses one event log `line`. Returns undefined if it is malformed or its `type` is not in `SUPERVISED_TYPES`. */
export function parseEvent(line: string): SupervisedEvent | undefined {
  try {
    const json = JSON.parse(line);
    return SUPERVISED_TYPES.has(json.type) ? eventSchema.parse(json) : undefined;
  } catch {
    return undefined;
  }
}
