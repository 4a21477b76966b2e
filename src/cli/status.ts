import { renderFeatureList } from '../commands/feature/list-features.ts';
import type { GitDirectory } from '../core/git-directory.ts';
import type { JobId } from '../core/job-id.ts';
import { formatJobId } from '../core/job-id.ts';
import { findGitHubRepository } from '../hosts/local/project.ts';
import { createLocalStateReader } from '../hosts/local/state-reader.ts';
import { formatInlineCode, formatTable, joinParagraphs } from '../markdown/format.ts';
import { formatUsd } from '../markdown/numbers.ts';
import type { Invocation } from '../parser/parse.ts';
import { renderJobStatus } from '../reports/status.ts';
import { toJson } from '../state/files.ts';
import type { JobState } from '../state/job-state.ts';
import { createRemoteStateReader } from '../state/remote-reader.ts';
import { readJobState } from '../state/state-store.ts';
import { getJobUsage } from '../state/usage.ts';
import { listLocalFeatures, renderLocalFeatureStatus } from './features.ts';
import { toStatusJson } from './json-output.ts';
import { getSelectedJobs, resolveIdSelection } from './target.ts';
import { EXIT_CODES, printMarkdown } from './terminal.ts';

interface JobListEntry {
  job: string;
  state: JobState;
}

/** Prints the full status of the selected jobs, or one row for each local job if none is selected. */
export async function runStatusCommand(
  { flags }: Invocation,
  project: GitDirectory,
  cwd: string,
): Promise<number> {
  const localReader = createLocalStateReader(project);
  const [{ ids }, localJobs] = await Promise.all([
    resolveIdSelection(flags, project, cwd),
    localReader.listJobs(),
  ]);
  const selectedJobs = getSelectedJobs(ids);
  const localJobNames = new Set(localJobs.map(formatJobId));
  const loadJobEntry = async (jobId: JobId): Promise<JobListEntry> => {
    const job = formatJobId(jobId);
    const github =
      !localJobNames.has(job) && jobId.kind === 'thread' && (await findGitHubRepository(project));
    return { job, state: await readJobState(github ? createRemoteStateReader(github) : localReader, jobId) };
  };
  const jobs = await Promise.all((selectedJobs.length > 0 ? selectedJobs : localJobs).map(loadJobEntry));
  if (flags.json) process.stdout.write(toJson(toStatusJson(await listLocalFeatures(project), jobs)));
  else if (selectedJobs.length === 0)
    await printMarkdown(
      joinParagraphs(renderFeatureList(await listLocalFeatures(project)), renderJobTable(jobs)),
    );
  else
    for (const { job, state } of jobs)
      await printMarkdown(
        joinParagraphs(await renderLocalFeatureStatus(project, state), renderJobStatus(job, state)),
      );
  return EXIT_CODES.done;
}

function renderJobTable(jobs: JobListEntry[]): string {
  const rows = jobs.map(({ job, state }) => {
    const latestRequest = state.forge.requests.at(-1);
    const cost = state.forge.totals.length > 0 ? formatUsd(getJobUsage(state).costUsd) : '';
    return [
      formatInlineCode(job),
      latestRequest ? formatInlineCode(latestRequest.command) : '',
      latestRequest?.status ?? '',
      state.updatedAt ?? '',
      cost,
    ];
  });
  return joinParagraphs(
    rows.length > 0
      ? formatTable(['Job', 'Latest command', 'Status', 'Updated', 'Cost'], rows)
      : 'No job has run on this machine yet.',
    'No job is selected. Pass `--issue <id>`, or run `frg config set-issue <id>`.',
  );
}
