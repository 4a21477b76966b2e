import type { Repository } from '../core/thread.ts';
import { IDEMPOTENT } from './client.ts';
import { hasStatus, ignoreNotFound } from './errors.ts';

const MAX_PAGE_COUNT = 10;
const MAX_RUN_AGE_MS = 24 * 3_600_000;

/** Lists the recent workflow runs of `workflowFile` that belong to `jobName`. */
export async function listJobRuns(
  github: Repository,
  workflowFile: string,
  jobName: string,
): Promise<JobWorkflowRun[]> {
  return (await listRecentRuns(github, workflowFile)).filter((workflowRun) => workflowRun.job === jobName);
}

/** Returns the names of the jobs that have a queued or running workflow run of `workflowFile`. */
export async function listActiveJobs(github: Repository, workflowFile: string): Promise<Set<string>> {
  const workflowRuns = await listRecentRuns(github, workflowFile);
  return new Set(workflowRuns.filter(({ state }) => state === 'active').map(({ job }) => job));
}

type WorkflowRun = JobWorkflowRun & { job: string };

/** Lists recent workflow runs, with the job and request id parsed from each `run-name`. */
async function listRecentRuns(
  { api, owner, repo }: Repository,
  workflowFile: string,
): Promise<WorkflowRun[]> {
  const workflowRuns: WorkflowRun[] = [];
  for (let pageNumber = 1; pageNumber <= MAX_PAGE_COUNT; pageNumber++) {
    // Passes no filter, because GitHub serves a filtered list from a search index, which can be stale.
    const response = await api.actions
      .listWorkflowRuns({ owner, repo, workflow_id: workflowFile, per_page: 100, page: pageNumber })
      .catch(ignoreNotFound);
    const pageRuns = response?.data.workflow_runs ?? [];
    for (const { id, display_title: title, status, conclusion, created_at: createdAt } of pageRuns) {
      const [, job = '', request = '', requestedAt] = title.trim().split(' ');
      const state = status !== 'completed' ? 'active' : conclusion === 'cancelled' ? 'cancelled' : 'ended';
      workflowRuns.push({ id, job, request, at: requestedAt || createdAt, state });
    }
    if (pageRuns.length < 100 || Date.now() - Date.parse(pageRuns.at(-1)?.created_at ?? '') > MAX_RUN_AGE_MS)
      break;
  }
  return workflowRuns;
}

/** Cancels the workflow run `id`; does nothing if it has already completed (409). */
export async function cancelWorkflowRun({ api, owner, repo }: Repository, id: number): Promise<void> {
  try {
    await api.actions.cancelWorkflowRun({ owner, repo, run_id: id, ...IDEMPOTENT });
  } catch (error) {
    if (!hasStatus(error, 409)) throw error;
  }
}

export interface JobWorkflowRun {
  id: number;
  /** The request's id. `at` is the time when it was triggered. */
  request: string;
  at: string;
  state: 'active' | 'cancelled' | 'ended';
}
