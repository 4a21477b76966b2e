import type { FileChanges, Report } from '../core/handler-result.ts';
import type { Request } from '../core/request.ts';
import type { Repository, Thread } from '../core/thread.ts';
import type { CommandPrefix } from '../parser/help.ts';

/**
 * The destination of a request's progress and result: a comment, a review thread, the review summary or the terminal.
 */
export interface ReplyTarget {
  /** The prefix with which the reader invokes commands. */
  commandPrefix: CommandPrefix;
  /** The mention of the request's sender, with a trailing space. Empty if the sender is not a GitHub login. */
  senderMention: string;
  /** The minimum time between two calls of `postProgress`. */
  progressIntervalMs: number;
  /** The state of the request's reply when the request started; undefined if it had none. */
  initialState: 'working' | 'finished' | undefined;
  /** Replaces the progress text with `markdown`. */
  postProgress(markdown: string): Promise<void>;
  /** Replaces the reply with `report`. Idempotent. Returns `report` as displayed, with the reply's URL. */
  postResult(report: Report, fullResultUrl?: string): Promise<Report>;
  /**
   * Returns a result `body` that shows `text` under `title`, and `files` that store it at `path`. `text` must not be
   * pushed to a ref, so returns undefined if results are stored in one; the caller then uses `attachToReply`.
   */
  embedPrivateText(options: {
    title: string;
    text: string;
    path: string;
  }): { body: string; files: FileChanges } | undefined;
}

/** A request, and the thread in which it was triggered. */
export interface ThreadOrigin {
  github: Repository;
  request: Request;
  /** The request's thread; undefined if reading it failed, in which case no reply is posted. */
  thread: Thread | undefined;
  /** Values to redact. */
  secrets: string[];
}
