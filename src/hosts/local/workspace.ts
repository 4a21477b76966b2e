import { realpath, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { ForgeError } from '../../core/errors.ts';
import type { GitDirectory } from '../../core/git-directory.ts';
import type { GuardedWorktree } from '../../core/machine.ts';
import { findUnappliedFilters, requireFilters } from '../../git/filters.ts';
import { runGit, tryGit } from '../../git/git.ts';
import { fetchBranch, getHeadSha } from '../../git/history.ts';
import { createSnapshot, listTreeChanges } from '../../git/snapshot.ts';
import { formatInlineCode } from '../../markdown/format.ts';
import { applyChanges } from '../../state/files.ts';
import type { Branch, FilterPolicy, Workspace, WorkspaceScope } from '../../workspace/workspace.ts';
import { openBranchWorktree } from './branch-worktree.ts';
import { resolveLocalDiffEndpoints } from './diff-endpoints.ts';
import { withWorktreeCopy } from './temporary-worktree.ts';

/** The local filter policy: the user's git filters remain enabled, because a filter may encrypt files. */
const FILTER_POLICY: FilterPolicy = {
  configureWorktree: async (repo) => repo,
  configureCommit: requireFilters,
  getHashFlag: (path) => `--path=${path}`,
  catFileMode: '--filters',
  findUnappliedPaths: (repo, paths, revisions) =>
    findUnappliedFilters(repo, { paths, revisions, canRunFilters: true }),
  // Returns no paths, because the local job directory is never pushed.
  findUnstorablePaths: async () => new Map(),
  explanation:
    'which git would not apply. Configure the filter in this clone, and leave the attribute unchanged',
};

/** Creates a workspace in the user's clone `project`, whose worktree the user may edit at any time. */
export function createLocalWorkspace(
  project: GitDirectory,
  options: WorkspaceScope &
    Pick<Workspace, 'github' | 'secrets'> &
    Pick<GuardedWorktree, 'temporaryDirectory'>,
): Workspace {
  const workspace: Workspace = {
    ...options,
    filters: FILTER_POLICY,
    // The user's clone outlives the request.
    refBackup: { async pushRefs() {}, fetchRefs: async () => [], async pruneCommits() {} },
    checkout: async () => project,
    switchToWorkBranch: async () => undefined,
    openBranchWorktree: (branchName) => openBranchWorktree(workspace, branchName),
    withTemporaryWorktree: (repo, callback) =>
      withWorktreeCopy(join(options.temporaryDirectory, options.job.name), repo, callback),
    async releaseWorktree(repo, path) {
      await rm(path, { recursive: true, force: true });
      await runGit(repo, ['worktree', 'remove', '--force', path]);
    },
    fetchBaseBranch: fetchBranch,
    // Does not fetch, because a shallow fetch would truncate the history of the user's clone.
    fetchMissingCommits: async () => false,
    resolveDiffEndpoints: (...args) => resolveLocalDiffEndpoints(options, ...args),
    emptyDiffRemedy: 'Edit the code, or switch to the branch that has the change.',
    getBranchTip,
    // Always false: no local request starts automatically, so the user decides when to pull the remote's commits.
    hasRemoteAdvanced: async () => false,
    // Never replaces workflow files, because the differences may be the user's changes.
    updateWorkflows: async () => undefined,
    async listUserEdits(repo) {
      const { head, tree } = await createSnapshot(repo);
      return head ? (await listTreeChanges(repo, head, tree)).map(({ path }) => path) : [];
    },
    retainFiles: (repo, files) => applyChanges(repo.path, files),
    readEphemeralFile: async () => undefined,
    formatRestoreHint: (tree) =>
      ` If an edit was yours, \`git restore --source=${tree.slice(0, 12)} <file>\` restores it.`,
    resolveUserPath: (checkoutPath, path) => realpath(resolve(checkoutPath, path)).catch(() => undefined),
  };
  return workspace;
}

async function getBranchTip({ repo, name }: Branch): Promise<string> {
  if ((await tryGit(repo, ['symbolic-ref', 'HEAD'])) === `refs/heads/${name}`) return getHeadSha(repo);
  throw new ForgeError(
    `Worktree ${formatInlineCode(repo.path)} is no longer on branch ${formatInlineCode(name)}. Rerun \`loop run\`.`,
  );
}
