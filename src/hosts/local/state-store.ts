import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { check, lock } from 'proper-lockfile';
import { glob } from 'tinyglobby';
import type { GitDirectory } from '../../core/git-directory.ts';
import { formatJobId } from '../../core/job-id.ts';
import type { ProcessContext } from '../../core/program.ts';
import { runGit } from '../../git/git.ts';
import { STATE_BRANCH, StateBranch } from '../../git/state-branch.ts';
import { COST_STORE_DIRECTORY } from '../../state/cost-entries.ts';
import { type CostStorage, JobCostStore } from '../../state/cost-store.ts';
import { applyChanges, writeText } from '../../state/files.ts';
import { parseJobState } from '../../state/job-state.ts';
import { formatState, STATE_FILE } from '../../state/pipeline-state.ts';
import type { StateStore } from '../../state/state-store.ts';
import { createLocalStateReader, WORK_DIRECTORY } from './state-reader.ts';

/** A lock that has not been renewed within this interval is stale. */
const LOCK_STALE_MS = 10_000;

interface LocalStoreOptions extends ProcessContext {
  /** Whether to initialize a new job from the remote's state branch. */
  shouldSeed: boolean;
  /** The directory in which jobs are opened. Defaults to `WORK_DIRECTORY`. */
  root?: string;
}

/** Creates a `StateStore` whose job directories are under `.forge/work`. */
export function createLocalStore(project: GitDirectory, options: LocalStoreOptions): StateStore {
  return {
    ...createLocalStateReader(project),
    async openJob(jobId) {
      const job = formatJobId(jobId);
      const workDirectory = join(project.path, WORK_DIRECTORY);
      const { root = workDirectory } = options;
      const jobDirectory = join(root, job);
      await mkdir(jobDirectory, { recursive: true });
      if (!existsSync(join(root, '.gitignore'))) await writeText(join(root, '.gitignore'), '*\n');
      const close = await acquireJobLock(jobDirectory, options);
      if (options.shouldSeed && jobId.kind === 'thread' && !existsSync(join(jobDirectory, STATE_FILE))) {
        await seedJobDirectory(project, job, jobDirectory).catch(() =>
          options.log(`Could not read ${STATE_BRANCH}, so ${job} starts empty.`),
        );
      }
      const costStore = new JobCostStore(job, createCostStorage(root, jobDirectory));
      return {
        directory: jobDirectory,
        workDirectory,
        costStore,
        cache: undefined,
        getFileUrl: () => undefined,
        commit: (contentsByPath, message) => costStore.commit(contentsByPath, message),
        close,
      };
    },
  };
}

/** Creates the cost storage in `workDirectory`. A dedicated lock serializes updates from concurrent `frg` processes. */
function createCostStorage(workDirectory: string, jobDirectory: string): CostStorage {
  const lockOptions = { stale: LOCK_STALE_MS, realpath: false };
  const listPaths = (): Promise<string[]> => glob(`${COST_STORE_DIRECTORY}/*`, { cwd: workDirectory });
  return {
    listPaths,
    async commit(update, contentsByPath) {
      const releaseLock = await lock(join(workDirectory, COST_STORE_DIRECTORY), {
        ...lockOptions,
        // Retries for at least 15 s, which exceeds `LOCK_STALE_MS`, so the lock of a killed process expires first.
        retries: { retries: 160, minTimeout: 5, maxTimeout: 100, randomize: true },
        // Replaces the default handler, which throws an uncaught exception. `releaseLock` rejects for a compromised
        // lock.
        onCompromised: () => {},
      });
      try {
        await applyChanges(workDirectory, update(await listPaths()));
      } finally {
        await releaseLock();
      }
      await applyChanges(jobDirectory, contentsByPath);
    },
    async filterRunningJobs(jobs) {
      const isLocked = await Promise.all(jobs.map((job) => check(join(workDirectory, job), lockOptions)));
      return jobs.filter((_, index) => isLocked[index]);
    },
    pollIntervalMs: 100,
  };
}

/** Waits for the lock on `jobDirectory`, and returns a function that releases it. */
async function acquireJobLock(
  jobDirectory: string,
  { log, signal }: LocalStoreOptions,
): Promise<() => Promise<void>> {
  for (let retryCount = 0; ; retryCount++) {
    try {
      return await lock(jobDirectory, {
        stale: LOCK_STALE_MS,
        onCompromised: () => log('The job lock was compromised: it expired, or another process acquired it.'),
      });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ELOCKED') throw error;
      if (retryCount === 0) log('Waiting for another frg process on this job…');
      await sleep(200);
      signal.throwIfAborted();
    }
  }
}

async function seedJobDirectory(project: GitDirectory, job: string, jobDirectory: string): Promise<void> {
  const temporaryDirectory = await mkdtemp(join(tmpdir(), 'forge-'));
  try {
    const remoteUrl = await runGit(project, ['remote', 'get-url', 'origin']);
    const contentsByPath = await (
      await StateBranch.fetch(
        { path: temporaryDirectory, env: { ...project.env, GIT_TERMINAL_PROMPT: '0' } },
        remoteUrl,
      )
    ).read(job);
    if (!contentsByPath.has(STATE_FILE)) return;
    const state = parseJobState(contentsByPath.get(STATE_FILE), job, STATE_BRANCH);
    // Sessions and incomplete requests apply only to runners, so they are not copied.
    Object.assign(state.forge, {
      sessions: {},
      cache: [],
      requests: state.forge.requests.filter(({ status }) => status === 'done'),
    });
    contentsByPath.delete(STATE_FILE);
    const missingFiles = [...contentsByPath].filter(
      ([file]) => !file.startsWith('pending/') && !existsSync(join(jobDirectory, file)),
    );
    await applyChanges(jobDirectory, {
      ...Object.fromEntries(missingFiles),
      [STATE_FILE]: formatState(state),
    });
  } finally {
    await rm(temporaryDirectory, { recursive: true, force: true });
  }
}
