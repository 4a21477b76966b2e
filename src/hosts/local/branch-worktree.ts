import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ForgeError } from '../../core/errors.ts';
import type { GitDirectory } from '../../core/git-directory.ts';
import { runGit } from '../../git/git.ts';
import { getHeadSha, isAncestor, resolveRevision } from '../../git/history.ts';
import { tryFastForward } from '../../git/merge.ts';
import { formatInlineCode } from '../../markdown/format.ts';
import { fetchRemoteTip } from '../../workspace/branch.ts';
import type { Branch, Workspace } from '../../workspace/workspace.ts';

/** Relative to the job directory. */
export const BRANCH_WORKTREE_DIRECTORY = 'tree';

/**
 * Creates a worktree of `branchName` in the job directory, or reuses the one that has the branch checked out, because
 * git allows only one per branch.
 */
export async function openBranchWorktree(
  workspace: Workspace,
  branchName: string,
): Promise<Branch & { persistentPath: string }> {
  const project = await workspace.checkout();
  if (!(await resolveRevision(project, 'HEAD')))
    throw new ForgeError(
      'Cannot create the feature branch: `HEAD` does not resolve to a commit. Run the command in a git repository with at least one commit.',
    );
  const jobWorktreePath = join(workspace.job.directory, BRANCH_WORKTREE_DIRECTORY);
  const [existingWorktreePath, remoteTipSha] = await Promise.all([
    findWorktreePath(project, branchName),
    fetchRemoteTip(workspace, project, branchName),
  ]);
  const repo = { ...project, path: existingWorktreePath ?? jobWorktreePath };
  if (!existingWorktreePath) {
    const localTipSha = await resolveRevision(project, `refs/heads/${branchName}`);
    const worktreeArgs = localTipSha
      ? [jobWorktreePath, branchName]
      : ['--no-track', '-b', branchName, jobWorktreePath, remoteTipSha ?? 'HEAD'];
    // `--force` overrides the stale entry of a worktree whose directory was deleted.
    await runGit(project, ['worktree', 'add', '--quiet', '--force', ...worktreeArgs]);
  }
  if (
    remoteTipSha &&
    !(await isAncestor(repo, remoteTipSha, 'HEAD')) &&
    !(await tryFastForward(repo, remoteTipSha))
  ) {
    throw new ForgeError(
      `${formatInlineCode(branchName)} has diverged from its remote branch. Merge ${formatInlineCode(`origin/${branchName}`)} in ${formatInlineCode(repo.path)}, then run the command again.`,
    );
  }
  return {
    repo,
    name: branchName,
    base: remoteTipSha ?? (await getHeadSha(repo)),
    persistentPath: repo.path,
  };
}

export async function findWorktreePath(project: GitDirectory, branch: string): Promise<string | undefined> {
  const worktreeRecords = (await runGit(project, ['worktree', 'list', '--porcelain']))
    .split('\n\n')
    .map((worktreeRecord) => worktreeRecord.split('\n'));
  return worktreeRecords
    .filter((lines) => lines.includes(`branch refs/heads/${branch}`))
    .map(([firstLine = '']) => firstLine.replace('worktree ', ''))
    .find((path) => existsSync(path));
}
