import * as z from 'zod';
import type { CommandContext } from '../handler/handler.ts';
import { joinParagraphs } from '../markdown/format.ts';
import { sanitizeMarkdown } from '../markdown/sanitize.ts';
import { truncateMarkdown } from '../reports/comment.ts';
import type { CommitBundle } from '../workspace/branch.ts';
import { commitBundleSchema, pushCommitBundle } from '../workspace/branch.ts';
import { sanitizeCommitMessage } from '../workspace/commit.ts';
import { describePushResult } from '../workspace/push.ts';
import type { PushResult } from '../workspace/workspace.ts';
import type { PullRequestResult } from './pull-request.ts';
import { ensurePullRequest } from './pull-request.ts';

const MAX_DESCRIPTION_LENGTH = 10_000;

/** The input of `publishCode`, stored as the result's `plan`. */
export const codePayloadSchema = z.object({
  parcel: commitBundleSchema,
  /**
   * The pull request to open if none exists; set only for an issue. The title is read from the issue and is not stored.
   */
  pull: z.object({ branch: z.string(), base: z.string(), body: z.string() }).optional(),
});

export type CodePayload = z.infer<typeof codePayloadSchema>;

/** Pushes the commits and opens the pull request, if any. Idempotent. The returned `text` describes both results. */
export async function publishCode(
  context: Pick<CommandContext, 'host' | 'job' | 'thread' | 'workspace'>,
  { parcel: commitBundle, pull: pullRequest }: CodePayload,
): Promise<PullRequestResult & { pushResult: PushResult }> {
  const pushResult = await pushCommitBundle(context.workspace, commitBundle);
  const title = sanitizeCommitMessage(context.thread?.title ?? '');
  const pullRequestResult =
    pullRequest && pushResult.kind !== 'conflict'
      ? await ensurePullRequest(context, { title, ...pullRequest })
      : undefined;
  return {
    pushResult,
    pullRequest: pullRequestResult?.pullRequest,
    text: [describePushResult(context.workspace, commitBundle.branch, pushResult), pullRequestResult?.text]
      .join(' ')
      .trim(),
  };
}

/** Builds the payload for `commitBundle`. On an issue, also sets `job.state.branch` to `commitBundle.branch`. */
export function buildCodePayload(
  { thread, job }: Pick<CommandContext, 'job' | 'thread'>,
  commitBundle: CommitBundle,
  summary: string,
): CodePayload {
  if (thread?.kind !== 'issue') return { parcel: commitBundle };
  const { branch } = commitBundle;
  job.state.branch = branch;
  const body = joinParagraphs(
    formatIssueReference(thread.number),
    truncateMarkdown(sanitizeMarkdown(summary), MAX_DESCRIPTION_LENGTH, '…'),
  );
  return { parcel: commitBundle, pull: { branch, base: thread.defaultBranch, body } };
}

/**
 * Formats the first line of a draft pull request's description. Uses no closing keyword, because one command rarely
 * resolves an issue.
 */
export function formatIssueReference(issueNumber: number): string {
  return `For #${issueNumber}.`;
}
