import { createCommit, tryMergeCommits } from '../../git/commits.ts';
import { fetchTipIfExists, isRemoteDescendant } from '../../git/history.ts';
import { formatInlineCode } from '../../markdown/format.ts';
import { copyWorkflowFiles } from '../../workspace/workflow-files.ts';
import type { PushResult, PushTarget, Workspace } from '../../workspace/workspace.ts';

/**
 * Returns a commit on top of `head` with the source branch's newer workflow files, or undefined if there are none.
 * GitHub treats the push of a new branch as a write of every workflow version that no other branch has.
 */
export async function commitNewerWorkflows(
  workspace: Workspace,
  commits: PushTarget,
  { kind, branch, head }: PushResult,
): Promise<string | undefined> {
  const sourceBranch = kind === 'conflict' ? commits.branch : workspace.thread?.defaultBranch;
  const repo = await workspace.checkout();
  if (!sourceBranch || (await fetchTipIfExists(repo, branch))) return undefined;
  const sourceTipSha = await fetchTipIfExists(repo, sourceBranch);
  const copySha = sourceTipSha && (await copyWorkflowFiles(workspace, repo, head, sourceTipSha));
  if (!sourceTipSha || !copySha) return undefined;
  // Prefers a merge, which excludes the workflows from the pull request's diff. Falls back to `copySha` on a conflict.
  const tree =
    (await isRemoteDescendant(repo, sourceTipSha, commits.bases[0])) &&
    (await tryMergeCommits(repo, head, sourceTipSha));
  const actionDescription = tree
    ? 'merged that branch in, after any checks had run'
    : 'copied its workflows, in a commit of their own';
  workspace.notes.push(
    `GitHub rejected the new branch, because a workflow had changed on ${formatInlineCode(sourceBranch)} meanwhile. So Forge ${actionDescription}.`,
  );
  if (!tree) return copySha;
  return createCommit(
    repo,
    { tree, parents: [head, sourceTipSha], message: 'Merge newer workflows' },
    workspace.signing,
  );
}
