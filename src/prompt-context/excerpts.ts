import { join } from 'node:path';
import { glob } from 'tinyglobby';
import type { JobId } from '../core/job-id.ts';
import { formatJobId, getJobKey, parseJobId } from '../core/job-id.ts';
import type { CommandContext } from '../handler/handler.ts';
import { readText } from '../state/files.ts';

const MAX_EXCERPT_LENGTH = 800;

export interface IssueExcerpt {
  id: string;
  text: string;
}

/**
 * Reads an excerpt of `relativePath` from each other job whose kind is in `kinds`. Without GitHub, those jobs are the
 * only source of issues and tickets.
 */
export async function readLocalExcerpts(
  { job }: Pick<CommandContext, 'job'>,
  kinds: JobId['kind'][],
  relativePath: string,
): Promise<IssueExcerpt[]> {
  const cwd = job.workDirectory;
  const jobIds = (await glob(`*/${relativePath}`, { cwd }))
    .sort()
    .map((path) => parseJobId(path.slice(0, path.indexOf('/'))))
    .filter((jobId) => kinds.includes(jobId.kind) && formatJobId(jobId) !== job.name);
  return Promise.all(
    jobIds.map(async (jobId) => ({
      id: getJobKey(jobId),
      text: truncateExcerpt((await readText(join(cwd, formatJobId(jobId), relativePath))) ?? ''),
    })),
  );
}

export function truncateExcerpt(text: string): string {
  const characters = [...text.trim().slice(0, 2 * MAX_EXCERPT_LENGTH + 1)];
  return (
    characters.slice(0, MAX_EXCERPT_LENGTH).join('') + (characters.length > MAX_EXCERPT_LENGTH ? ' […]' : '')
  );
}
