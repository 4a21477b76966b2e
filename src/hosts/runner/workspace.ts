import { realpath } from 'node:fs/promises';
import { relative, resolve, sep } from 'node:path';
import { ForgeError, UsageError } from '../../core/errors.ts';
import type { GitDirectory } from '../../core/git-directory.ts';
import { memoizeAsync } from '../../core/once.ts';
import type { PullRequest } from '../../core/thread.ts';
import { disableFilters, findUnappliedFilters } from '../../git/filters.ts';
import { fetchFromOrigin, isMissingRef, pushToOrigin, runGit, tryGit } from '../../git/git.ts';
import {
  DEFAULT_BRANCH_REF,
  fetchRecentHistory,
  fetchTipIfExists,
  getHeadSha,
  resolveRevision,
  toRemoteRef,
} from '../../git/history.ts';
import { pruneSavedCommits } from '../../git/saved-commits.ts';
import { formatInlineCode } from '../../markdown/format.ts';
import { readText } from '../../state/files.ts';
import type { FilterPolicy, WorkBranch, Workspace, WorkspaceScope } from '../../workspace/workspace.ts';
import type { RunnerClone } from './clone.ts';
import { commitNewerWorkflows } from './newer-workflows.ts';

export type RunnerWorkspaceOptions = WorkspaceScope &
  Pick<Workspace, 'github' | 'secrets' | 'pushCredentials' | 'signing'>;

/** Creates a workspace in `clone`, which no user edits and which is deleted with the runner. */
export function createRunnerWorkspace(
  clone: Pick<RunnerClone, 'checkout'>,
  options: RunnerWorkspaceOptions,
): Workspace {
  const { thread, job } = options;
  const pullRequest = thread?.kind === 'pr' ? thread : undefined;
  const checkout = memoizeAsync(() => clone.checkout(pullRequest));
  const workspace: Workspace = {
    ...options,
    filters: createRunnerFilterPolicy(pullRequest),
    refBackup: {
      async pushRefs(repo, refspecs) {
        await pushToOrigin(repo, refspecs);
      },
      async fetchRefs(repo, prefix, depth) {
        // `HEAD` prevents git from failing when no ref matches.
        await fetchFromOrigin(repo, [`--depth=${depth}`, 'HEAD', `+${prefix}/*:${prefix}/*`]);
        return (await runGit(repo, ['for-each-ref', '--format=%(refname)', prefix]))
          .split('\n')
          .filter(Boolean);
      },
      pruneCommits: async (isReferenced) => pruneSavedCommits(await checkout(), job.name, isReferenced),
    },
    checkout,
    async switchToWorkBranch(getBranchName) {
      const [repo, name] = await Promise.all([checkout(), getBranchName()]);
      // A pull request's branch was fetched with the checkout, and may be ahead of the head that the API reported.
      if (pullRequest && (await resolveRevision(repo, toRemoteRef(name))) === pullRequest.head.commit)
        return { repo: await disableFilters(repo), name, base: pullRequest.head.commit, exists: true };
      return checkoutRemoteBranch(repo, name);
    },
    openBranchWorktree: async (branchName) => checkoutRemoteBranch(await checkout(), branchName),
    withTemporaryWorktree: (repo, callback) => callback(repo),
    // No-op: the runner's disk is discarded, and a cancelled workflow run has no time for cleanup.
    async releaseWorktree() {},
    fetchBaseBranch,
    fetchMissingCommits,
    async resolveDiffEndpoints(repo, checkedOutSha) {
      const baseBranch = pullRequest?.base.branch ?? thread?.defaultBranch;
      return {
        head: checkedOutSha,
        target: baseBranch ? await fetchBaseBranch(repo, baseBranch) : DEFAULT_BRANCH_REF,
      };
    },
    emptyDiffRemedy: 'Run `code create` first.',
    getBranchTip: ({ repo }) => getHeadSha(repo),
    hasRemoteAdvanced: async ({ repo, name, base }) =>
      ((await fetchTipIfExists(repo, name)) ?? base) !== base,
    updateWorkflows: (commits, rejectedPush) => commitNewerWorkflows(workspace, commits, rejectedPush),
    listUserEdits: async () => [],
    async retainFiles() {},
    readEphemeralFile: readText,
    formatRestoreHint: () => '',
    resolveUserPath,
  };
  return workspace;
}

/** Disables filters, because the agent can edit `.gitattributes` and git's environment contains a token. */
function createRunnerFilterPolicy(pullRequest: PullRequest | undefined): FilterPolicy {
  // Also checks the git attributes of `baseRefs`, so a pull request cannot exempt a path from its filter.
  const baseRefs = [DEFAULT_BRANCH_REF, ...(pullRequest ? [toRemoteRef(pullRequest.base.branch)] : [])];
  const findUnappliedPaths: FilterPolicy['findUnappliedPaths'] = (repo, paths, revisions) =>
    findUnappliedFilters(repo, { paths, revisions: [...revisions, ...baseRefs], canRunFilters: false });
  return {
    configureWorktree: disableFilters,
    configureCommit: async (repo) => repo,
    getHashFlag: () => '--no-filters',
    catFileMode: 'blob',
    findUnappliedPaths,
    findUnstorablePaths: (repo, paths) => findUnappliedPaths(repo, paths, ['HEAD']),
    explanation:
      'and a runner runs no filters, so the unfiltered content would be pushed. Use `frg` in a clone that has the filter',
  };
}

/**
 * Checks out the remote branch `name` with a detached HEAD. If the remote has no such branch, the current HEAD becomes
 * its base.
 */
async function checkoutRemoteBranch(checkout: GitDirectory, name: string): Promise<WorkBranch> {
  const repo = await disableFilters(checkout);
  if ((await tryGit(repo, ['check-ref-format', `refs/heads/${name}`])) === undefined)
    throw new ForgeError(
      `Invalid branch name ${formatInlineCode(name)}. Check \`branchPrefix\` in the settings.`,
    );
  const tip = await fetchTipIfExists(repo, name);
  if (tip) await runGit(repo, ['checkout', '--quiet', '--force', '--detach', tip]);
  return { repo, name, base: tip ?? (await getHeadSha(repo)), exists: tip !== undefined };
}

async function fetchBaseBranch(repo: GitDirectory, branchName: string): Promise<string> {
  if (!(await resolveRevision(repo, toRemoteRef(branchName))))
    await fetchRecentHistory(repo, await getHeadSha(repo), [branchName]);
  return toRemoteRef(branchName);
}

async function fetchMissingCommits(repo: GitDirectory, shas: string[]): Promise<boolean> {
  try {
    await fetchFromOrigin(repo, ['--depth=1', ...shas]);
    return true;
  } catch (error) {
    if (isMissingRef(error)) return false;
    throw error;
  }
}

/** Returns the real path of `path`. Throws if it is missing, outside `checkoutPath` or inside `.git`. */
async function resolveUserPath(checkoutPath: string, path: string): Promise<string> {
  const realPath = await realpath(resolve(checkoutPath, path)).catch(() => undefined);
  const [firstSegment] = relative(await realpath(checkoutPath), realPath ?? sep).split(sep);
  if (realPath && firstSegment !== '..' && firstSegment !== '.git') return realPath;
  // Missing and forbidden paths share one message, so that a comment cannot probe the runner's file system.
  throw new UsageError(
    `${formatInlineCode(path)} is not a file of this repository. Specify a path relative to the repository root.`,
  );
}
