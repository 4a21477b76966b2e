import type { FileChanges } from '../core/handler-result.ts';
import type { JobId } from '../core/job-id.ts';
import type { CostStore } from '../state/daily-budget.ts';
import type { JobState } from '../state/job-state.ts';

/** An open job. The job's lock is held while it is open. */
export interface Job {
  id: JobId;
  /** The result of `formatJobId`. */
  name: string;
  directory: string;
  /** Contains the directories of the other jobs on this machine. */
  workDirectory: string;
  /** The job's mutable state, which `commit` persists. */
  state: JobState;
  /** Commits `state` and `files`, whose paths are relative to `directory`. */
  commit(message: string, files?: FileChanges): Promise<void>;
  getFileUrl(path: string): string | undefined;
  costStore: CostStore;
}
