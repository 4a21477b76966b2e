import { setTimeout as sleep } from 'node:timers/promises';
import { ForgeError, UndeliverableError } from '../core/errors.ts';
import { createCommit, tryMergeCommits } from '../git/commits.ts';
import {
  fetchFromOrigin,
  getPushRejection,
  isConcurrentPushError,
  isNetworkFailure,
  type PushRejection,
  runGit,
} from '../git/git.ts';
import { fetchTipIfExists, isAncestor, isRemoteDescendant, isShallow, toShortSha } from '../git/history.ts';
import { STATE_BRANCH } from '../git/state-branch.ts';
import { formatInlineCode } from '../markdown/format.ts';
import type { PushResult, PushTarget, Workspace } from './workspace.ts';

/** The commits conflicted with a concurrent push, and were pushed to a conflict branch instead. */
export class PushConflictError extends ForgeError {}

const MAX_PUSH_ATTEMPTS = 6;

/** Pushes `commits` from the request's checkout. Never force-pushes. */
export async function pushCommits(workspace: Workspace, commits: PushTarget): Promise<PushResult> {
  const { branch, head } = commits;
  if (branch === workspace.thread?.defaultBranch || branch === STATE_BRANCH)
    throw new ForgeError(
      `Cannot push to ${formatInlineCode(branch)}: Forge never pushes code to the default branch or the state branch. Use another branch.`,
    );
  const repo = await workspace.checkout();
  const { pushCredentials } = workspace;
  let pushResult: PushResult = { kind: 'pushed', branch, head };
  for (let attempt = 1; ; attempt++) {
    try {
      const refspec = `${pushResult.head}:refs/heads/${pushResult.branch}`;
      await runGit({ ...repo, env: pushCredentials?.env ?? repo.env }, [
        'push',
        '--quiet',
        '--no-thin',
        'origin',
        refspec,
      ]);
      return pushResult;
    } catch (error) {
      const pushError = toPushError(error, pushResult.branch, pushCredentials !== undefined);
      if (attempt === MAX_PUSH_ATTEMPTS) throw pushError;
      if (isConcurrentPushError(error)) {
        const tip = await fetchTipIfExists(repo, pushResult.branch);
        if (!tip) continue;
        const isFastForward = await isRemoteDescendant(repo, tip, commits.bases[0]);
        if (await isAncestor(repo, head, tip))
          return { ...pushResult, kind: pushResult.kind === 'conflict' ? 'conflict' : 'merged', head: tip };
        pushResult = await resolveConcurrentPush(workspace, commits, tip, isFastForward);
      } else if (isNetworkFailure(error)) await sleep(250 * attempt);
      else {
        const updatedHead =
          getPushRejection(error) === 'workflow' && (await workspace.updateWorkflows(commits, pushResult));
        if (!updatedHead) throw pushError;
        pushResult = { ...pushResult, head: updatedHead };
      }
    }
  }
}

/**
 * Merges `head` with `tip` if `isFastForward`; otherwise, or on a conflict, selects a conflict branch. After a history
 * rewrite, a merge would restore the removed commits.
 */
async function resolveConcurrentPush(
  workspace: Workspace,
  { branch, bases, head }: PushTarget,
  tip: string,
  isFastForward: boolean,
): Promise<PushResult> {
  const repo = await workspace.checkout();
  // The commits that a rewrite removed are pushed as ancestors of `head`, so the full history is required.
  if (!isFastForward && (await isShallow(repo))) await fetchFromOrigin(repo, ['--unshallow', ...bases]);
  const tree = isFastForward ? await tryMergeCommits(repo, tip, head) : undefined;
  if (!tree)
    return { kind: 'conflict', branch: `${addBranchPrefix(workspace, branch)}-${toShortSha(head)}`, head };
  const merge = { tree, parents: [tip, head], message: 'Merge work that was done side by side' };
  return { kind: 'merged', branch, head: await createCommit(repo, merge, workspace.signing) };
}

function addBranchPrefix({ branchPrefix }: Workspace, branch: string): string {
  return branch.startsWith(branchPrefix) ? branch : branchPrefix + branch;
}

/** Returns a sentence that states which commit was pushed to which branch. */
export function describePushResult(
  { github }: Workspace,
  requestedBranch: string,
  { kind, branch, head }: PushResult,
): string {
  const commitLink = `[${formatInlineCode(toShortSha(head))}](${github?.url}/commit/${head})`;
  if (kind === 'conflict')
    return `A concurrent push to ${formatInlineCode(requestedBranch)} conflicts with these changes. They are in ${commitLink} on ${formatInlineCode(branch)}: merge that branch manually, or run the command again.`;
  const mergeSuffix = ', merged with what was pushed there meanwhile. The checks ran before that merge';
  return `Pushed ${commitLink} to ${formatInlineCode(branch)}${kind === 'merged' ? mergeSuffix : ''}.`;
}

export function toPushError(error: unknown, branch: string, hasPushToken: boolean): unknown {
  const remedies: Record<PushRejection, string> = {
    secret:
      'Secret scanning push protection found a secret in the commits. Run the command again, and instruct the agent to omit the secret.',
    workflow:
      "The commits' workflows differ from the default branch's. If a workflow changed on the default branch during the run, run the command again. Otherwise set the `push-token` input to a token that may write workflows.",
    rule: 'A rule protects that branch: let Forge bypass it under Settings → Rules, or set the `push-token` or `signing-key` input to satisfy the rule.',
    permission: hasPushToken
      ? 'Check that the `push-token` input is valid and may write contents.'
      : 'The token needs `contents: write`.',
  };
  const rejectionKind = getPushRejection(error);
  if (!rejectionKind) return error;
  const message = `GitHub rejected the push to ${formatInlineCode(branch)}. ${remedies[rejectionKind]}`;
  return rejectionKind === 'secret' ? new UndeliverableError(message) : new ForgeError(message);
}
