import type { JobFeature } from '../commands/feature/job-feature.ts';
import { getJobFeature } from '../commands/feature/job-feature.ts';
import type { GitDirectory } from '../core/git-directory.ts';
import type { JobId } from '../core/job-id.ts';
import { createLocalStateReader } from '../hosts/local/state-reader.ts';
import { readJobState } from '../state/state-store.ts';

/**
 * Lists the local jobs that have a feature, newest first. Skips jobs with invalid state; opening one reports the error.
 */
export async function listJobsWithFeatures(project: GitDirectory): Promise<[JobId, JobFeature][]> {
  const stateReader = createLocalStateReader(project);
  const jobFeatures: [JobId, JobFeature][] = [];
  for (const jobId of await stateReader.listJobs()) {
    const feature = await readJobState(stateReader, jobId)
      .then(getJobFeature)
      .catch(() => undefined);
    if (feature) jobFeatures.push([jobId, feature]);
  }
  return jobFeatures;
}
