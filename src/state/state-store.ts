import type { FileChanges } from '../core/handler-result.ts';
import type { JobId } from '../core/job-id.ts';
import { formatJobId } from '../core/job-id.ts';
import type { CostStore } from './daily-budget.ts';
import type { JobState } from './job-state.ts';
import { parseJobState } from './job-state.ts';
import { STATE_FILE } from './pipeline-state.ts';

/** Reads stored state without a job's lock, so a running request never blocks it. */
export interface StateReader {
  /** Lists the jobs that have state, newest first. */
  listJobs(): Promise<JobId[]>;
  /** Reads the file at `path`, relative to the job directory. Returns undefined if it does not exist. */
  readFile(jobId: JobId, path: string): Promise<string | undefined>;
  /** Like `readFile` for each of `jobIds`, in as few API calls as possible. */
  readFiles(jobIds: JobId[], path: string): Promise<(string | undefined)[]>;
  /** Returns the storage location of the file at `path` as Markdown, for error messages. */
  describeFile(jobId: JobId, path: string): string;
}

export interface StateStore extends StateReader {
  /** Acquires the job's lock, and populates the job directory with its persisted files. */
  openJob(jobId: JobId): Promise<JobStore>;
}

export interface JobStore {
  directory: string;
  /** Contains the directories of the other jobs on this machine. */
  workDirectory: string;
  /** Persists `files` and applies them to `directory`. */
  commit(files: FileChanges, message: string): Promise<void>;
  getFileUrl(path: string): string | undefined;
  /** Persists sessions across runners. Undefined if `directory` itself is persistent. */
  cache: SessionCache | undefined;
  costStore: CostStore;
  close(): Promise<void>;
}

/**
 * Stores a job's sessions between workflow runs. On failure, each method throws a `ForgeError` whose message is
 * suitable for the result comment.
 */
export interface SessionCache {
  /** Extracts the entry `key` into the job directory. Returns false on a cache miss. */
  restore(key: string): Promise<boolean>;
  /** Saves the job's sessions in a new cache entry, and returns its key. */
  save(): Promise<string>;
  remove(key: string): Promise<void>;
}

/**
 * Reads the state of `jobId`, or an empty state if it has none. Throws if the state is corrupt or has a newer version.
 */
export async function readJobState(reader: StateReader, jobId: JobId): Promise<JobState> {
  const text = await reader.readFile(jobId, STATE_FILE);
  return parseJobState(text, formatJobId(jobId), reader.describeFile(jobId, STATE_FILE));
}
