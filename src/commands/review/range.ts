import { UsageError } from '../../core/errors.ts';
import type { GitDirectory } from '../../core/git-directory.ts';
import { tryGit } from '../../git/git.ts';
import type { BranchRange } from '../../git/replay.ts';
import type { CommandContext } from '../../handler/handler.ts';
import { type DiffRange, resolveDiffRange } from '../../workspace/diff-range.ts';
import type { Workspace } from '../../workspace/workspace.ts';

/**
 * Resolves the range to review. Sets `allowFallbacks` to false, because findings refer to line numbers in the checkout.
 */
export async function resolveReviewRange(
  context: Pick<CommandContext, 'flags' | 'workspace'>,
): Promise<DiffRange> {
  const range = await resolveDiffRange(context.workspace, {
    allowFallbacks: false,
    baseBranch: context.flags.base,
  });
  if (!range)
    throw new UsageError(
      'Cannot resolve a commit to review. Run the command in a git repository with at least one commit.',
    );
  return range;
}

/**
 * Fetches `range.base` and `range.head` if missing, and returns whether both exist. GitHub eventually prunes commits
 * that a force-push removed.
 */
export async function ensureRangeAvailable(
  workspace: Workspace,
  repo: GitDirectory,
  range: BranchRange,
): Promise<boolean> {
  const missingCommits = [];
  for (const commit of [range.base, range.head])
    if ((await tryGit(repo, ['cat-file', '-e', `${commit}^{tree}`])) === undefined)
      missingCommits.push(commit);
  return missingCommits.length === 0 || workspace.fetchMissingCommits(repo, missingCommits);
}
