import type { GitDirectory } from '../core/git-directory.ts';
import { formatJobId } from '../core/job-id.ts';
import { createLocalStateReader } from '../hosts/local/state-reader.ts';
import type { Invocation } from '../parser/parse.ts';
import { renderUsageSummary, summarizeUsage } from '../reports/usage.ts';
import { toJson } from '../state/files.ts';
import { readJobState } from '../state/state-store.ts';
import { toUsageSummaryJson } from './json-output.ts';
import { getSelectedJobs, resolveIdSelection } from './target.ts';
import { EXIT_CODES, printMarkdown } from './terminal.ts';

/** Prints the total usage of all local jobs, or of the jobs that the id flags select. */
export async function runUsageCommand(
  { flags }: Invocation,
  project: GitDirectory,
  cwd: string,
): Promise<number> {
  const { flagIds, ids } = await resolveIdSelection(flags, project, cwd);
  const stateReader = createLocalStateReader(project);
  const jobIds =
    Object.keys(flagIds).length > 0
      ? getSelectedJobs(flagIds.pr ? ids : flagIds)
      : await stateReader.listJobs();
  const summary = summarizeUsage(
    await Promise.all(
      jobIds.map(async (jobId) => ({
        job: formatJobId(jobId),
        totals: (await readJobState(stateReader, jobId)).forge.totals,
      })),
    ),
  );
  if (flags.json) process.stdout.write(toJson(toUsageSummaryJson(summary)));
  else await printMarkdown(renderUsageSummary(summary));
  return EXIT_CODES.done;
}
