import type { TurnMetrics } from './usage.ts';

/** File contents by path. `null` deletes the file. */
export type FileChanges = Record<string, string | null>;

/** A handler's return value. It is committed as JSON before anything is published. */
export interface HandlerResult<Payload = unknown> {
  /** `skipped` creates no comment. `failed` is published like `done`, and fails the workflow run. */
  status: 'done' | 'failed' | 'skipped';
  /** The result as Markdown. Text from agents and users must already be sanitized by `markdown/`. */
  body: string;
  /** Markdown that duplicates the content published on GitHub. The terminal appends it to `body`; comments omit it. */
  details?: string;
  /** The new text of the pull request's review summary, a comment that is shared between requests. */
  summary?: string;
  /** Output files to persist, by path relative to the job directory. */
  files?: FileChanges;
  /** The payload for the handler's `publish` method. */
  plan?: Payload;
  /** Suggested next commands. Overrides `CommandDefinition.next`. */
  next?: string[];
  /** The request to enqueue next. It uses the same thread unless `number` selects another thread of the job. */
  followUp?: { line: string; number?: number };
}

/** The data of a finished request, rendered in the comment, the step summary and the terminal. */
export interface Report {
  command: string;
  status: HandlerResult['status'] | 'cancelled';
  body: string;
  details?: string | undefined;
  summary?: string | undefined;
  /** Notices for the user, such as that a session was not saved. */
  notes: string[];
  next: string[];
  turns: TurnMetrics[];
  jobCostUsd?: number | undefined;
  /** Paths relative to the job directory. */
  files: string[];
  /** Whether the failure was caused by an invalid command or configuration. */
  isUsageError?: boolean;
  /** With `--print-prompt`, the prompt that would be sent. */
  prompt?: string;
  links: { state?: string | undefined; log?: string | undefined; comment?: string | undefined };
}
