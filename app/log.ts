import type { Logger } from 'probot';
import { getErrorMessage } from '../src/core/errors.ts';

export type Log = Pick<Logger, 'debug' | 'info' | 'warn' | 'error'>;

/**
 * Creates a `.catch()` callback that logs `message` as a warning. Only the error's message is
 * included, because its other fields may contain a token or a user's text.
 */
export function createErrorLogger(log: Log, message: string): (error: unknown) => undefined {
  return (error) => void log.warn({ cause: describeError(error) }, message);
}

export function describeError(error: unknown): string {
  // Joins `error.errors`, because a failed connection is an `AggregateError` with an empty message; pg-boss emits plain
  // objects.
  if (error instanceof AggregateError) return error.errors.map(getErrorMessage).join('; ');
  return (error as { message?: string } | undefined)?.message ?? String(error);
}
