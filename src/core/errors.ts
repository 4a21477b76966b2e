/** An error that the user can resolve. Its `message`, in Markdown, states the cause and the remedy. */
export class ForgeError extends Error {}

/** The command or its configuration is invalid, so a retry cannot succeed. */
export class UsageError extends ForgeError {}

/** A pending result cannot be published by any retry, so it is discarded. */
export class UndeliverableError extends ForgeError {}

/** The `reason` of a request's abort signal. */
export class InterruptionError extends ForgeError {
  readonly kind: 'cancelled' | 'deadline';

  constructor(kind: InterruptionError['kind'], message: string) {
    super(message);
    this.kind = kind;
  }
}

export function getErrorMessage(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Whether `error` is from a failed system call, such as a write to a full disk. Such errors need no stack trace. */
export function isSystemError(error: unknown): boolean {
  return error instanceof Error && 'syscall' in error;
}

/** A time, turn or cost limit was reached. The `message` states how to continue. */
export class LimitReachedError extends ForgeError {}

/** Ends a request successfully, before its first turn. The `message` is the prompt that would be sent. */
export class PromptPreview extends Error {}
