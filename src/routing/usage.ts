import { formatJobId } from '../core/job-id.ts';
import { formatInlineCode, joinParagraphs } from '../markdown/format.ts';
import { type JobTotals, renderUsageSummary, summarizeUsage } from '../reports/usage.ts';
import { parseJobState } from '../state/job-state.ts';
import { STATE_FILE } from '../state/pipeline-state.ts';
import type { StateReader } from '../state/state-store.ts';

const MAX_JOBS = 500;

/** Renders the total usage of the repository's newest `MAX_JOBS` jobs from their state files. */
export async function fetchUsageReport(stateReader: StateReader): Promise<string> {
  const allJobIds = await stateReader.listJobs();
  const jobIds = allJobIds.slice(0, MAX_JOBS);
  const stateTexts = await stateReader.readFiles(jobIds, STATE_FILE);
  const jobs: JobTotals[] = [];
  const unreadableJobs: string[] = [];
  for (const [index, job] of jobIds.map(formatJobId).entries()) {
    try {
      jobs.push({ job, totals: parseJobState(stateTexts[index], job, job).forge.totals });
    } catch {
      unreadableJobs.push(job);
    }
  }
  return joinParagraphs(
    renderUsageSummary(summarizeUsage(jobs), 'with chart'),
    allJobIds.length > MAX_JOBS &&
      `This covers the newest ${MAX_JOBS} of ${allJobIds.length} jobs, which is Forge's limit.`,
    unreadableJobs.length > 0 &&
      `Excluded, because their states cannot be read: ${unreadableJobs.map(formatInlineCode).join(', ')}.`,
  );
}
