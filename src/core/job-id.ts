/**
 * Identifies a job: an issue or pull request (`thread`), an issue that is not on GitHub (`local`), a ticket, a local
 * branch, or the commands that need no thread (`standalone`). A `name` must be a valid directory name.
 */
export type JobId =
  { kind: 'thread'; number: number } | { kind: 'local' | 'ticket' | 'branch' | 'standalone'; name: string };

const PREFIXES = { thread: 'job_', local: 'job_', ticket: 'ticket_', branch: 'branch_', standalone: '' };

/** Returns the job's name, which is its directory and the key of its lock and its cache entries. */
export function formatJobId(jobId: JobId): string {
  return PREFIXES[jobId.kind] + getJobKey(jobId);
}

/** Parses `jobName`; the inverse of `formatJobId`. */
export function parseJobId(jobName: string): JobId {
  const kind = (['local', 'ticket', 'branch'] as const).find((kind) => jobName.startsWith(PREFIXES[kind]));
  if (!kind) return { kind: 'standalone', name: jobName };
  const name = jobName.slice(PREFIXES[kind].length);
  return kind === 'local' ? createIssueJobId(name) : { kind, name };
}

/** Returns a `thread` job if `issueId` is a number without leading zeros, else a `local` job. */
export function createIssueJobId(issueId: string): JobId {
  return /^(0|[1-9]\d{0,14})$/.test(issueId)
    ? { kind: 'thread', number: Number(issueId) }
    : { kind: 'local', name: issueId };
}

/** Returns the number or name with which a user selects the job, as in `--issue <id>`. */
export function getJobKey(jobId: JobId): string {
  return jobId.kind === 'thread' ? String(jobId.number) : jobId.name;
}

/** Returns the number of the job's first thread: the issue, for a pull request that Forge opened. */
export function getThreadNumber(jobId: JobId): number | undefined {
  return jobId.kind === 'thread' ? jobId.number : undefined;
}

export function isThreadJobName(jobName: string): boolean {
  return parseJobId(jobName).kind === 'thread';
}
