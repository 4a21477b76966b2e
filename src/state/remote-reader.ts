import type { JobId } from '../core/job-id.ts';
import { formatJobId, parseJobId } from '../core/job-id.ts';
import type { Repository } from '../core/thread.ts';
import { describeStatePath, STATE_BRANCH } from '../git/state-branch.ts';
import { readRemoteFile } from '../github/contents.ts';
import { listRemoteRoot, readRemoteFiles } from '../github/trees.ts';
import type { StateReader } from './state-store.ts';

/** Creates a reader of the state branch that uses GitHub's API, and so needs no checkout. */
export function createRemoteStateReader(github: Repository): StateReader {
  const toBranchPath = (jobId: JobId, path: string): string => `${formatJobId(jobId)}/${path}`;
  return {
    async listJobs() {
      const jobIds = (await listRemoteRoot(github, STATE_BRANCH)).map(parseJobId);
      return jobIds.filter((jobId) => jobId.kind === 'thread').sort((a, b) => b.number - a.number);
    },
    readFile: (jobId, path) => readRemoteFile(github, toBranchPath(jobId, path), STATE_BRANCH),
    readFiles: (jobIds, path) =>
      readRemoteFiles(
        github,
        jobIds.map((jobId) => toBranchPath(jobId, path)),
        STATE_BRANCH,
      ),
    describeFile: (jobId, path) => describeStatePath(toBranchPath(jobId, path)),
  };
}
