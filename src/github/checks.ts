import type { Repository } from '../core/thread.ts';
import { hasStatus, isDenied } from './errors.ts';

export interface FailedCheck {
  id: number;
  name: string;
  /** The title of the check's output, in plain text. */
  title: string;
  /** The output's summary and details, which GitHub renders as separate Markdown documents. */
  sections: string[];
  /** Whether the check is an Actions job, and therefore has a log. */
  isActionsJob: boolean;
}

/** Lists the checks whose latest run on `ref` failed or timed out. */
export async function listFailedChecks(
  { api, owner, repo }: Repository,
  ref: string,
): Promise<FailedCheck[]> {
  const checkRuns = await api.paginate(api.checks.listForRef, {
    owner,
    repo,
    ref,
    status: 'completed',
    per_page: 100,
  });
  return checkRuns
    .filter(({ conclusion }) => conclusion === 'failure' || conclusion === 'timed_out')
    .map(({ id, name, output, app }) => ({
      id,
      name,
      title: output.title ?? '',
      sections: [output.summary ?? '', output.text ?? ''],
      isActionsJob: app?.slug === 'github-actions',
    }));
}

/** Returns the log of the Actions job `jobId`, or `undefined` if it has expired or been deleted. */
export async function fetchJobLog(
  { api, owner, repo }: Repository,
  jobId: number,
): Promise<string | undefined> {
  try {
    const { data } = await api.actions.downloadJobLogsForWorkflowRun({ owner, repo, job_id: jobId });
    return typeof data === 'string' ? data : new TextDecoder().decode(data as ArrayBuffer);
  } catch (error) {
    if (hasStatus(error, 404, 410)) return undefined;
    throw error;
  }
}

export interface CommitCheck {
  name: string;
  state: 'passed' | 'failed' | 'pending';
}

const PAGE_SIZE = 100;

/** Returns the first `PAGE_SIZE` check runs and statuses of `ref`, or `undefined` if the token lacks permission. */
export async function readChecks(
  { api, owner, repo }: Repository,
  ref: string,
): Promise<{ checks: CommitCheck[]; omittedCount: number } | undefined> {
  const requestParameters = { owner, repo, ref, per_page: PAGE_SIZE };
  try {
    const [{ data: checkRuns }, { data: statuses }] = await Promise.all([
      api.checks.listForRef(requestParameters),
      api.repos.getCombinedStatusForRef(requestParameters),
    ]);
    const checks = [
      ...checkRuns.check_runs.map(({ name, conclusion }) => ({
        name,
        state: toCheckState(conclusion ?? 'pending'),
      })),
      ...statuses.statuses.map(({ context, state }) => ({ name: context, state: toCheckState(state) })),
    ];
    return { checks, omittedCount: checkRuns.total_count + statuses.total_count - checks.length };
  } catch (error) {
    if (isDenied(error)) return undefined;
    throw error;
  }
}

function toCheckState(conclusion: string): CommitCheck['state'] {
  if (['success', 'neutral', 'skipped'].includes(conclusion)) return 'passed';
  return ['pending', 'action_required'].includes(conclusion) ? 'pending' : 'failed';
}
