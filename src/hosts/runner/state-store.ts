import { mkdir, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { formatJobId } from '../../core/job-id.ts';
import type { Repository } from '../../core/thread.ts';
import { STATE_BRANCH, StateBranch } from '../../git/state-branch.ts';
import { listActiveJobs } from '../../github/workflow-runs.ts';
import { COST_STORE_DIRECTORY } from '../../state/cost-entries.ts';
import { JobCostStore } from '../../state/cost-store.ts';
import { applyChanges } from '../../state/files.ts';
import { createRemoteStateReader } from '../../state/remote-reader.ts';
import type { SessionCache, StateStore } from '../../state/state-store.ts';
import type { Remote } from './clone.ts';

/** Creates a `StateStore` backed by the state branch. The workflow's concurrency group serves as the job lock. */
export function createBranchStore(
  root: string,
  remote: Remote,
  github: Repository,
  workflowFile: string,
  createSessionCache: (job: string, directory: string) => SessionCache,
): StateStore {
  return {
    ...createRemoteStateReader(github),
    async openJob(jobId) {
      const job = formatJobId(jobId);

      // `directory` is outside the checkout, so that a pull request cannot add files to it.
      const directory = join(root, 'work', job);
      const repositoryPath = join(root, 'state', job);
      await Promise.all(
        [directory, repositoryPath].map((staleDirectory) =>
          rm(staleDirectory, { recursive: true, force: true }),
        ),
      );
      const stateBranch = await StateBranch.fetch({ path: repositoryPath, env: remote.env }, remote.url);
      await mkdir(directory, { recursive: true });
      await applyChanges(directory, Object.fromEntries(await stateBranch.read(job)));
      const listPaths = (): Promise<string[]> => stateBranch.list(COST_STORE_DIRECTORY);
      const costStore = new JobCostStore(job, {
        listPaths,
        refresh: () => stateBranch.refresh(),
        async commit(update, files, message) {
          const jobFiles = Object.fromEntries(
            Object.entries(files).map(([file, text]) => [`${job}/${file}`, text]),
          );
          await stateBranch.commit(async () => ({ ...jobFiles, ...update(await listPaths()) }), message);
          await applyChanges(directory, files);
        },
        async filterRunningJobs(jobs) {
          const activeJobs = await listActiveJobs(github, workflowFile);
          return jobs.filter((name) => activeJobs.has(name));
        },
        pollIntervalMs: 1000,
      });
      return {
        directory,
        workDirectory: dirname(directory),
        costStore,
        cache: createSessionCache(job, directory),
        getFileUrl: (file) => `${github.url}/blob/${STATE_BRANCH}/${job}/${encodeURI(file)}`,
        commit: (files, message) => costStore.commit(files, message),
        async close() {},
      };
    },
  };
}
