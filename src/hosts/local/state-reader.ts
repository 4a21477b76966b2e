import { stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { glob } from 'tinyglobby';
import type { GitDirectory } from '../../core/git-directory.ts';
import type { JobId } from '../../core/job-id.ts';
import { formatJobId, parseJobId } from '../../core/job-id.ts';
import { formatInlineCode } from '../../markdown/format.ts';
import { readText } from '../../state/files.ts';
import { STATE_FILE } from '../../state/pipeline-state.ts';
import type { StateReader } from '../../state/state-store.ts';

export const WORK_DIRECTORY = '.forge/work';

export function getJobDirectory(project: GitDirectory, jobId: JobId): string {
  return join(project.path, WORK_DIRECTORY, formatJobId(jobId));
}

/** Creates a reader of `WORK_DIRECTORY`. Its `listJobs` sorts by the modification time of the state files. */
export function createLocalStateReader(project: GitDirectory): StateReader {
  const readFile: StateReader['readFile'] = (jobId, path) =>
    readText(join(getJobDirectory(project, jobId), path));
  return {
    async listJobs() {
      const cwd = join(project.path, WORK_DIRECTORY);
      const paths = await glob(`*/${STATE_FILE}`, { cwd });
      const jobs = await Promise.all(
        paths.map(async (path) => ({
          name: dirname(path),
          modifiedAtMs: (await stat(join(cwd, path))).mtimeMs,
        })),
      );
      return jobs.sort((a, b) => b.modifiedAtMs - a.modifiedAtMs).map(({ name }) => parseJobId(name));
    },
    readFile,
    readFiles: (jobIds, path) => Promise.all(jobIds.map((jobId) => readFile(jobId, path))),
    describeFile: (jobId, path) => formatInlineCode(join(getJobDirectory(project, jobId), path)),
  };
}
