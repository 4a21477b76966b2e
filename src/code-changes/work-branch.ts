import { UsageError } from '../core/errors.ts';
import type { ContextItem } from '../engine/turn.ts';
import { runGit } from '../git/git.ts';
import { findMergeBase } from '../git/history.ts';
import { findPullRequest } from '../github/pull-requests.ts';
import type { CommandContext } from '../handler/handler.ts';
import { formatInlineCode } from '../markdown/format.ts';
import { removeInvisibleCharacters } from '../markdown/hidden-text.ts';
import type { Branch, WorkBranch } from '../workspace/workspace.ts';

/**
 * Switches the workspace to the branch of `context.thread`. Returns undefined if the workspace leaves edits
 * uncommitted.
 */
export function checkoutWorkBranch(context: CommandContext): Promise<WorkBranch | undefined> {
  return context.workspace.switchToWorkBranch(() => resolveWorkBranch(context));
}

async function resolveWorkBranch(context: CommandContext): Promise<string> {
  const { thread } = context;
  if (thread?.kind !== 'pr') return resolveIssueBranch(context);
  if (thread.closed)
    throw new UsageError(
      `Cannot change the code of pull request #${thread.number}: it is closed. Reopen it, or run the command on an issue.`,
    );
  if (thread.head.branch === thread.defaultBranch)
    throw new UsageError(
      `Cannot push to ${formatInlineCode(thread.head.branch)}: the pull request's head branch is the default branch. Open the pull request from another branch.`,
    );
  return thread.head.branch;
}

/**
 * Returns the branch name for an issue. If that branch's pull request is merged or closed, appends a numeric suffix.
 */
async function resolveIssueBranch({
  host,
  job,
  config,
  request,
}: Pick<CommandContext, 'host' | 'request' | 'config' | 'job'>): Promise<string> {
  const baseName = `${config.settings.branchPrefix}issue-${request.number}`;
  let branchName = job.state.branch ?? baseName;
  for (let suffix = 2; host.github && (await findPullRequest(host.github, branchName))?.closed; suffix++)
    branchName = `${baseName}-${suffix}`;
  return branchName;
}

/** Returns the branch's recent commits. Users may push between turns, so the session's copy may be stale. */
export async function loadBranchHistoryContext(
  context: Pick<CommandContext, 'thread' | 'workspace'>,
  { repo, name, base: head }: Branch,
): Promise<ContextItem[]> {
  const { thread } = context;
  if (!thread) return [];
  const targetBranch = thread.kind === 'pr' ? thread.base.branch : thread.defaultBranch;
  const mergeBase = await findMergeBase(
    repo,
    head,
    await context.workspace.fetchBaseBranch(repo, targetBranch),
  );
  const logOutput = await runGit(repo, [
    'log',
    '--max-count=10',
    '--first-parent',
    '--format=%h %an: %s',
    `${mergeBase}..${head}`,
  ]);
  const text = `${name}, newest commit first. \`git diff ${mergeBase.slice(0, 12)}\` shows its whole change.\n${removeInvisibleCharacters(logOutput)}`;
  return [{ key: 'branch', title: 'The branch that is checked out', text }];
}
