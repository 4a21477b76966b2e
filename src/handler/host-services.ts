import type { Machine } from '../core/machine.ts';
import type { ProcessContext } from '../core/program.ts';
import type { Repository } from '../core/thread.ts';
import type { Turn } from '../engine/turn.ts';

/** The part of the host that handlers use. */
export interface HostServices extends ProcessContext {
  /** The GitHub repository; undefined if the machine has no GitHub credentials or no GitHub remote. */
  github: Repository | undefined;
  /** The workflow run. Locally, `id` is a random UUID for each process. */
  run: { id: string; url?: string; isRerun?: boolean };
  machine: Machine;
  policy: HostPolicy;
  /** The request's deadline in milliseconds since the epoch; `Infinity` if it has none. */
  deadlineMs: number;
  /** Called before `turn` or its setup commands run. May throw to end the request. */
  interceptTurn?(turn: Turn): Promise<void>;
}

export interface HostPolicy {
  /** Whether results are published on GitHub without `--publish`. */
  shouldPublish: boolean;
  /** Whether a failed request is published, as a commit status for example, besides its reply. */
  shouldPublishFailures: boolean;
  /** Whether a request that fails with a `UsageError` before it starts is recorded, so that a duplicate is skipped. */
  shouldRecordUsageErrors: boolean;
  /** Whether a turn with missing or invalid outputs is retried without `--auto-retry`. */
  shouldAutoRetry: boolean;
  /** The maximum number of consecutive waits of the loop for a provider's rate limit. */
  maxRateLimitWaits: number;
}
