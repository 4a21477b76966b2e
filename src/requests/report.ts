import { ForgeError, getErrorMessage, InterruptionError, isSystemError, UsageError } from '../core/errors.ts';
import type { Report } from '../core/handler-result.ts';
import { GitError } from '../git/git.ts';
import type { HostServices } from '../handler/host-services.ts';
import { formatCodeBlock, formatInlineCode } from '../markdown/format.ts';
import { redactSecrets } from '../markdown/redact.ts';
import { STATE_FILE } from '../state/pipeline-state.ts';
import { getJobUsage } from '../state/usage.ts';
import type { OpenJob, RequestOrigin } from './host.ts';

/** Builds a `Report` from `fields`, adding defaults, the job's cost and the links. */
export function buildReport(
  { host, job }: RequestOrigin & { job?: OpenJob | undefined },
  fields: Pick<Report, 'command' | 'status' | 'body'> & Partial<Report>,
): Report {
  return {
    notes: [],
    turns: [],
    files: [],
    next: [],
    ...fields,
    jobCostUsd: job && getJobUsage(job.state).costUsd,
    links: { state: job?.getFileUrl(STATE_FILE), log: host.run.url },
  };
}

/** Converts `error` to the report fields that describe the failure and suggest the next command. */
export function describeFailure(
  host: HostServices,
  command: string,
  error: unknown,
): Pick<Report, 'command' | 'status' | 'body' | 'next' | 'isUsageError'> {
  const isCancelled = error instanceof InterruptionError && error.kind === 'cancelled';
  if (!(error instanceof ForgeError || isSystemError(error)))
    host.log(
      redactSecrets(error instanceof Error ? String(error.stack) : String(error), host.machine.secrets),
    );
  const message = redactSecrets(getErrorMessage(error), host.machine.secrets);
  // Only Forge's own error messages are trusted Markdown. Other messages go in a code fence.
  const details =
    error instanceof ForgeError && !(error instanceof GitError)
      ? ` ${message}`
      : `\n\n${formatCodeBlock(message)}`;
  const isUsageError = error instanceof UsageError;
  return {
    command,
    status: isCancelled ? 'cancelled' : 'failed',
    body: `**${command ? formatInlineCode(command) : 'The request'} ${isCancelled ? 'was cancelled' : 'failed'}.**${details}`,
    next: isUsageError ? [] : ['retry'],
    isUsageError,
  };
}
