import parseJson from 'parse-json';
import * as z from 'zod';
import { getErrorMessage, UndeliverableError } from '../core/errors.ts';
import type { HandlerResult } from '../core/handler-result.ts';
import type { Request } from '../core/request.ts';
import type { TurnMetrics } from '../core/usage.ts';
import { usageSchema } from './job-state.ts';

export const PENDING_DIRECTORY = 'pending';

/** A result that is committed but not yet published, with the data that a later run needs to publish it. */
export interface PendingResult {
  request: Request;
  outcome: Omit<HandlerResult, 'files'>;
  /** Paths of the result's output files in the job's directory. */
  files: string[];
  turns: TurnMetrics[];
  notes: string[];
}

/** A full git object id. Stored ids become arguments of git, so no other revision syntax is accepted. */
export const shaSchema = z.string().regex(/^[0-9a-f]{40}([0-9a-f]{24})?$/, 'Expected a full git object id');

const requestSchema: z.ZodType<Request> = z.object({
  id: z.string(),
  /** The trigger type. `intake` is an automatic triage. */
  cause: z.enum(['label', 'comment', 'push', 'intake', 'manual', 'follow-up', 'terminal']),
  job: z.string(),
  number: z.int().optional(),
  /** The command line. */
  line: z.string(),
  sender: z.string(),
  /** The time of the trigger. */
  at: z.string(),
  head: z.string().optional(),
  replyTo: z.int().optional(),
});

const turnSchema: z.ZodType<TurnMetrics> = z.object({
  agent: z.string(),
  model: z.string().optional(),
  group: z.string(),
  prompt: z.enum(['init', 'delta', 'retry']),
  reason: z.string().optional(),
  promptBytes: z.number(),
  initBytes: z.number().optional(),
  resumed: z.boolean(),
  run: z.number(),
  autoRetried: z.boolean(),
  usage: usageSchema,
  /** Whether the agent reported no usage. */
  unmeasured: z.boolean().optional(),
  /** The context window's usage. */
  gauge: z.object({ tokens: z.number(), window: z.number(), full: z.boolean() }).optional(),
});

interface ParseOptions {
  /** The file's location as Markdown, for error messages. */
  location: string;
  requestId: string;
  /** Validates `outcome.plan`. Undefined for a command that publishes no plan. */
  payloadSchema: z.ZodType | undefined;
}

/** Validates `text`, and returns the parsed JSON itself, so that unknown keys and the key order are preserved. */
export function parsePendingResult(
  text: string,
  { location, requestId, payloadSchema }: ParseOptions,
): PendingResult {
  const createError = (reason: string): UndeliverableError =>
    new UndeliverableError(`The saved result, ${location}, is corrupt: ${reason}. Run the command again.`);
  let json: unknown;
  try {
    json = parseJson(text);
  } catch (error) {
    const position = /\bline \d+ column \d+/.exec(getErrorMessage(error));
    throw createError(`it is not valid JSON${position ? ` (${position})` : ''}`);
  }
  const schema = z.object({
    request: requestSchema.and(z.object({ id: z.literal(requestId) })),
    outcome: z.object({
      status: z.enum(['done', 'failed', 'skipped']),
      body: z.string(),
      details: z.string().optional(),
      summary: z.string().optional(),
      /** The payload of the handler's `publish`. */
      plan: (payloadSchema ?? z.never()).optional(),
      next: z.array(z.string()).optional(),
      followUp: z.object({ line: z.string(), number: z.int().optional() }).optional(),
    }),
    files: z.array(z.string()),
    turns: z.array(turnSchema),
    notes: z.array(z.string()),
  });
  const issue = schema.safeParse(json).error?.issues[0];
  if (!issue) return json as PendingResult;
  const keyPath = issue.path.join('.').replace(/[^\w./-]/g, '?');
  throw createError(`${keyPath ? `\`${keyPath}\`` : 'the top level'}: ${issue.message}`);
}
