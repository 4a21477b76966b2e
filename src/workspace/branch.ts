import * as z from 'zod';
import { UndeliverableError } from '../core/errors.ts';
import type { GitDirectory } from '../core/git-directory.ts';
import { isMissingRef, runGit, tryGit } from '../git/git.ts';
import { fetchCommits, fetchTip, getHeadSha, hasObject, toShortSha } from '../git/history.ts';
import { tryFastForward } from '../git/merge.ts';
import { fetchSavedCommits, saveCommits } from '../git/saved-commits.ts';
import { formatInlineCode } from '../markdown/format.ts';
import { shaSchema } from '../state/pending-result.ts';
import { describePushResult, PushConflictError, pushCommits, toPushError } from './push.ts';
import type { Branch, PushResult, Workspace } from './workspace.ts';

/** Identifies commits in a result's payload, so that any later run can push them. */
export const commitBundleSchema = z.object({
  branch: z.string().min(1),
  bases: z.tuple([shaSchema], shaSchema),
  head: shaSchema,
  /** A base64 git bundle, the storage format of release 0.1.0. If absent, `saveCommits` stored the commits. */
  bundle: z.base64().optional(),
});

export type CommitBundle = z.infer<typeof commitBundleSchema>;

/**
 * Pushes the commits of `branch` immediately. If that requires a merge, fast-forwards the checkout to the merge commit.
 */
export async function pushBranch(workspace: Workspace, branch: Branch): Promise<void> {
  const { repo, name, base } = branch;
  const head = await getHeadSha(repo);
  const pushResult = await pushCommits(workspace, { branch: name, bases: [base], head });
  if (pushResult.kind === 'conflict')
    throw new PushConflictError(describePushResult(workspace, name, pushResult));
  // Does not reset, because the worktree may contain the user's uncommitted changes.
  if (pushResult.head === head || (await tryFastForward(repo, pushResult.head)))
    branch.base = pushResult.head;
}

/** Saves the checkout's new commits, if any, on the remote. `mergeParents` lists their other remote parents. */
export async function saveCommitBundle(
  { job }: Workspace,
  { repo, name, base }: Branch,
  mergeParents: string[] = [],
): Promise<CommitBundle | undefined> {
  const head = await getHeadSha(repo);
  if (head === base) return undefined;
  const commitBundle: CommitBundle = { branch: name, bases: [base, ...mergeParents], head };
  await saveCommits(repo, job.name, commitBundle).catch((error: unknown) => {
    throw toPushError(error, 'refs/forge', false);
  });
  return commitBundle;
}

/** Pushes `commitBundle`, which an earlier run may have saved. Idempotent. */
export async function pushCommitBundle(
  workspace: Workspace,
  commitBundle: CommitBundle,
): Promise<PushResult> {
  const repo = await workspace.checkout();
  if (!(await hasObject(repo, commitBundle.head))) {
    if (commitBundle.bundle === undefined) await fetchSavedCommits(repo, workspace.job.name, commitBundle);
    else await unpackBundle(repo, commitBundle.bases, Buffer.from(commitBundle.bundle, 'base64'));
    if ((await tryGit(repo, ['cat-file', '-e', `${commitBundle.head}^`])) === undefined) {
      throw new UndeliverableError(
        `The saved commit ${formatInlineCode(toShortSha(commitBundle.head))} is corrupt or has been deleted. Run the command again.`,
      );
    }
  }
  return pushCommits(workspace, commitBundle);
}

/** Adds the objects of `bundle` to `repo`. Ignores a corrupt pack; the caller verifies that the head commit exists. */
async function unpackBundle(repo: GitDirectory, bases: string[], bundle: Buffer): Promise<void> {
  await fetchCommits(repo, bases).catch((error: unknown) => isMissingRef(error) || Promise.reject(error));
  // Skips the header of `bundle`, which an empty line separates from the pack.
  const input = bundle.subarray(bundle.indexOf('\n\n') + 2);
  await runGit(repo, ['index-pack', '--stdin', '--fix-thin'], { input }).catch(() => undefined);
}

/** Fetches the branch tip from GitHub. Returns undefined without GitHub or if the branch does not exist there. */
export async function fetchRemoteTip(
  workspace: Workspace,
  project: GitDirectory,
  branchName: string,
): Promise<string | undefined> {
  if (!workspace.github) return undefined;
  const nonInteractiveRepo = { ...project, env: { ...project.env, GIT_TERMINAL_PROMPT: '0' } };
  return fetchTip(nonInteractiveRepo, branchName).catch((error: unknown) => {
    // Ignores a missing ref, and any fetch error unless `workspace.shouldPublish`.
    if (isMissingRef(error) || !workspace.shouldPublish) return undefined;
    throw error;
  });
}
