import { CONTEXT_FILE } from '../../config/context.ts';
import { UsageError } from '../../core/errors.ts';
import type { GitDirectory } from '../../core/git-directory.ts';
import type { PullRequest } from '../../core/thread.ts';
import { fetchFromOrigin, runGit } from '../../git/git.ts';
import { fetchBranch, findLocalBaseRef, isAncestor, toShortSha } from '../../git/history.ts';
import { createScratchCommit } from '../../git/replay.ts';
import { createSnapshot } from '../../git/snapshot.ts';
import { formatInlineCode, formatNameList } from '../../markdown/format.ts';
import type { DiffEndpoints, DiffRangeOptions, WorkspaceScope } from '../../workspace/workspace.ts';

/** Matches `.env*` files, which usually contain secrets, except templates. */
const DOTENV_PATH_PATTERN = /(^|\/)\.env[^/]*(?<!\.(example|sample|template))$/;

/** Resolves the base ref and the head, which is a commit of the worktree with untracked but without ignored files. */
export async function resolveLocalDiffEndpoints(
  scope: WorkspaceScope,
  repo: GitDirectory,
  checkedOutSha: string,
  options: DiffRangeOptions,
): Promise<DiffEndpoints> {
  const head = await resolveLocalHead(scope, repo, checkedOutSha, options);
  return { head, target: await resolveBaseRef(scope, repo, options) };
}

async function resolveBaseRef(
  { thread }: WorkspaceScope,
  repo: GitDirectory,
  { allowFallbacks, baseBranch }: DiffRangeOptions,
): Promise<string> {
  if (thread?.kind === 'pr') return fetchBranch(repo, thread.base.branch);
  const baseRef = await findLocalBaseRef(repo, baseBranch ? [baseBranch, `origin/${baseBranch}`] : undefined);
  if (baseRef || allowFallbacks) return baseRef ?? 'HEAD';
  throw new UsageError(
    `Base branch ${formatInlineCode(baseBranch ?? 'main')} does not exist. Specify one with \`--base <branch>\`.`,
  );
}

async function resolveLocalHead(
  scope: WorkspaceScope,
  repo: GitDirectory,
  checkedOutSha: string,
  { allowFallbacks }: DiffRangeOptions,
): Promise<string> {
  const { thread } = scope;
  if (thread?.kind !== 'pr') return commitWorktree(scope, repo, checkedOutSha);
  const { commit: remoteSha, branch } = thread.head;
  if (allowFallbacks && !(await isAncestor(repo, remoteSha, checkedOutSha)))
    return fetchPullRequestHead(scope, repo, thread);

  const head = await commitWorktree(scope, repo, checkedOutSha);
  if (allowFallbacks || head === remoteSha) return head;
  if (scope.shouldPublish) {
    throw new UsageError(
      `Cannot publish the review: the worktree differs from the pull request's head commit, ${toShortSha(remoteSha)}. Check it out with a clean worktree, or omit \`--publish\`.`,
    );
  }
  if (checkedOutSha !== remoteSha && (await runGit(repo, ['branch', '--show-current'])) !== branch)
    throw new UsageError(
      `Pull request #${thread.number} is not checked out. Run \`gh pr checkout ${thread.number}\` first.`,
    );
  return head;
}

async function fetchPullRequestHead(
  scope: WorkspaceScope,
  repo: GitDirectory,
  { head, number }: PullRequest,
): Promise<string> {
  await fetchFromOrigin(repo, [head.commit]);
  scope.notes.push(
    `Your worktree lacks the pull request's newest commit, so the files that the agent read do not match the diff. Run \`gh pr checkout ${number}\` to update it.`,
  );
  return head.commit;
}

/** Returns a commit of the worktree: `parentSha` itself if nothing differs. No ref, index or file is changed. */
async function commitWorktree(scope: WorkspaceScope, repo: GitDirectory, parentSha: string): Promise<string> {
  const [listing, parentTree] = await Promise.all([
    runGit(repo, ['ls-files', '-z', '--others', '--exclude-standard']),
    runGit(repo, ['rev-parse', `${parentSha}^{tree}`]),
  ]);
  const untrackedPaths = listing.split('\0').filter((path) => path && path !== CONTEXT_FILE);
  const [omittedPaths, reason] = scope.shouldPublish
    ? [untrackedPaths, 'a published review covers only the pull request']
    : [untrackedPaths.filter((path) => DOTENV_PATH_PATTERN.test(path)), '`.env` files may contain secrets'];
  if (omittedPaths.length > 0)
    scope.notes.push(`The diff omits the untracked ${formatNameList(omittedPaths)}: ${reason}.`);
  const { tree } = await createSnapshot(repo, [CONTEXT_FILE, ...omittedPaths]);
  return tree === parentTree ? parentSha : createScratchCommit(repo, tree, parentSha);
}
