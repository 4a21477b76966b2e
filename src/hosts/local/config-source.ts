import type { ConfigSource, TrustedFiles } from '../../core/file-tree.ts';
import type { GitDirectory } from '../../core/git-directory.ts';
import type { Thread } from '../../core/thread.ts';
import {
  type BranchCommit,
  findDefaultBranchRef,
  isAuthoredLocally,
  listBranchCommits,
} from '../../git/authorship.ts';
import { openCommitTree, openWorktreeTree } from '../../git/file-tree.ts';
import { toRemoteRef } from '../../git/history.ts';
import { formatInlineCode } from '../../markdown/format.ts';
import type { Host } from '../../requests/host.ts';
import { requireApproval } from './approvals.ts';

/** Rereads the configuration from the worktree for each request, unless it contains another author's change. */
export function createLocalConfigSource(
  project: GitDirectory,
): Pick<Host, 'openConfigSource'> & { trustedFiles: TrustedFiles } {
  // `approvedTree` caches file contents, so the sandbox reads the approved `.npmrc` even after an edit.
  let approvedTree = openWorktreeTree(project);
  return {
    trustedFiles: { read: (...args) => approvedTree.read(...args) },
    async openConfigSource(pendingThread) {
      const worktree = openWorktreeTree(project);
      // Prefetches `listPaths`, the slowest step in a large worktree, concurrently with the checks.
      worktree.listPaths();
      // Starts before `pendingThread` resolves, because the clone's default branch usually equals GitHub's.
      const pendingInspection = inspectBranch(project, undefined);
      pendingInspection.catch(() => undefined);
      const [, defaultBranch] = await Promise.all([
        requireApproval(project, worktree),
        pendingThread.then((thread) => openDefaultBranchIfForeign(project, thread, pendingInspection)),
      ]);
      approvedTree = worktree;
      return defaultBranch ? { ...defaultBranch, worktree } : { tree: worktree, notes: [] };
    },
  };
}

/** The default branch's `ref`, and the worktree's `commits` that it lacks. */
interface BranchInspection {
  ref: string | undefined;
  commits: BranchCommit[];
}

async function inspectBranch(
  project: GitDirectory,
  defaultBranch: string | undefined,
): Promise<BranchInspection> {
  const ref = await findDefaultBranchRef(project, defaultBranch);
  return { ref, commits: ref ? await listBranchCommits(project, ref) : [] };
}

/** Returns the default branch if the worktree contains another author's change, else undefined. */
async function openDefaultBranchIfForeign(
  project: GitDirectory,
  thread: Thread | undefined,
  pendingInspection: Promise<BranchInspection>,
): Promise<ConfigSource | undefined> {
  const isFork = thread?.kind === 'pr' && thread.isFork;
  const inspection = await pendingInspection;
  const isSameDefaultBranch = !thread || inspection.ref === toRemoteRef(thread.defaultBranch);
  const { ref, commits } = isSameDefaultBranch
    ? inspection
    : await inspectBranch(project, thread.defaultBranch);
  if (!ref && !isFork) return undefined;
  if (ref && (commits.length === 0 || (!isFork && (await isAuthoredLocally(project, commits)))))
    return undefined;
  const reason = isFork
    ? 'The pull request is from a fork'
    : 'The worktree has commits that you did not create in this clone';
  const sourceDescription = ref
    ? `come from ${formatInlineCode(ref.replace(/^refs\/\w+\//, ''))}`
    : 'are not used. Run `git fetch origin` to get those of the default branch';
  return {
    tree: openCommitTree(project, async () => ref),
    notes: [
      `${reason}, so instructions, prompts, project metadata and \`review\` settings ${sourceDescription}.`,
    ],
  };
}
