import { rm } from 'node:fs/promises';
import type { FileTree } from '../../core/file-tree.ts';
import type { GitDirectory } from '../../core/git-directory.ts';
import { memoizeAsync } from '../../core/once.ts';
import type { Env } from '../../core/program.ts';
import type { PullRequest } from '../../core/thread.ts';
import { openCommitTree } from '../../git/file-tree.ts';
import { createRepository, fetchFromOrigin, runGit } from '../../git/git.ts';
import { DEFAULT_BRANCH_REF, fetchRecentHistory } from '../../git/history.ts';

export interface Remote {
  url: string;
  env: Env;
}

/** A dedicated shallow clone, which the commands of a request share. No credential is stored in it. */
export interface RunnerClone {
  /** The files of the default branch. */
  tree: FileTree;
  /** Checks out the head of `pullRequest`, else the default branch, with a detached `HEAD`. */
  checkout(pullRequest: PullRequest | undefined): Promise<GitDirectory>;
}

export function createRunnerClone(path: string, { url, env }: Remote): RunnerClone {
  const repo = { path, env };
  const ensureFetched = memoizeAsync(async () => {
    await rm(path, { recursive: true, force: true });
    await createRepository(repo, url);
    await fetchFromOrigin(repo, ['--depth=1', `+HEAD:${DEFAULT_BRANCH_REF}`]);
  });
  return {
    tree: openCommitTree(repo, () => ensureFetched().then(() => DEFAULT_BRANCH_REF)),
    async checkout(pullRequest) {
      await ensureFetched();
      if (pullRequest)
        await fetchRecentHistory(repo, pullRequest.head.commit, listPrefetchBranches(pullRequest));
      const revision = pullRequest?.head.commit ?? DEFAULT_BRANCH_REF;
      await runGit(repo, ['checkout', '--quiet', '--force', '--detach', revision]);
      return repo;
    },
  };
}

/**
 * Lists the pull request's branches that exist in this repository. Most commands need them, and each separate fetch
 * requires three round trips.
 */
function listPrefetchBranches({ closed, isFork, base, head }: PullRequest): string[] {
  if (closed) return [];
  return isFork ? [base.branch] : [base.branch, head.branch];
}
