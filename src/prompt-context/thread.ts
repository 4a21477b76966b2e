import { join } from 'node:path';
import { getErrorMessage, UsageError } from '../core/errors.ts';
import { getThreadNumber } from '../core/job-id.ts';
import { isBotLogin } from '../core/logins.ts';
import type { Comment, Edit, Thread } from '../core/thread.ts';
import { createFileContextItem } from '../engine/prompt.ts';
import type { ContextItem } from '../engine/turn.ts';
import { getForgeCommentKey } from '../github/markers.ts';
import { readThread } from '../github/threads.ts';
import type { CommandContext } from '../handler/handler.ts';
import { removeHiddenText, removeInvisibleCharacters } from '../markdown/hidden-text.ts';
import { findCommand } from '../parser/command-registry.ts';
import { ISSUE_FILE } from '../parser/outputs.ts';
import { extractCommandLine } from '../parser/parse.ts';
import { readText } from '../state/files.ts';

/** Returns the thread's context items, preceded by those of the linked issue if Forge opened the pull request. */
export async function loadThreadContext(context: CommandContext): Promise<ContextItem[]> {
  return [...(await loadLinkedIssueContext(context)), ...(await loadCurrentThreadContext(context))];
}

/** Returns the issue or pull request as of `request.at`. Without GitHub, reads the issue from `ISSUE_FILE`. */
export async function loadCurrentThreadContext(
  context: Pick<CommandContext, 'request' | 'command' | 'job' | 'thread'>,
): Promise<ContextItem[]> {
  if (context.thread) return describeThread(context.thread, context.request.at);
  const contextItems = await readJobFiles(context, [ISSUE_FILE]);
  if (contextItems.length === 0 && context.command.on === 'issue') {
    throw new UsageError(
      `The issue is unavailable: GitHub credentials are missing and no local issue file exists. Set GITHUB_TOKEN or run \`gh auth login\`, or write the issue in ${join(context.job.directory, ISSUE_FILE)}.`,
    );
  }
  const text = `It is the file ${ISSUE_FILE}, given next: its author's report, or a draft of it. It has no comments.`;
  return contextItems.length > 0 ? [{ key: 'thread:local', title: 'The issue', text }, ...contextItems] : [];
}

/**
 * For a pull request in an issue's job, returns that issue as of its last command with `write` access. The sender of a
 * command on the pull request has not authorized later changes to the issue.
 */
async function loadLinkedIssueContext({
  host,
  job,
  thread,
  request,
  notes,
  registry,
}: CommandContext): Promise<ContextItem[]> {
  const issueNumber = getThreadNumber(job.id);
  if (!host.github || thread?.kind !== 'pr' || !issueNumber || issueNumber === thread.number) return [];
  const issue = await readThread(host.github, issueNumber).catch((error: unknown) => {
    notes.push(`The agent was not given #${issueNumber}, which could not be read. ${getErrorMessage(error)}`);
  });
  if (!issue) return [];
  const lastWriteRequest = job.state.forge.requests.findLast(
    (requestRecord) =>
      requestRecord.number === issueNumber &&
      findCommand(registry, requestRecord.command)?.access === 'write',
  );
  const cutoffTime = lastWriteRequest?.at ?? job.state.createdAt ?? request.at;
  const isUnauthorizedEdit = (edit: Edit | undefined): boolean =>
    edit !== undefined &&
    Date.parse(edit.at) > Date.parse(cutoffTime) &&
    !isTrustedEdit(edit, request.sender);
  if (!issue.edits.some(isUnauthorizedEdit))
    return describeThread(
      { ...issue, comments: issue.comments.filter(({ edit }) => !isUnauthorizedEdit(edit)) },
      cutoffTime,
    );
  notes.push(`The agent was not given #${issueNumber}, which was edited after its last write command.`);
  return [];
}

/**
 * Returns whether `actor` is `sender` or a bot. An App can edit only if a maintainer installed it with write access.
 */
export function isTrustedEdit({ actor }: Edit, sender: string): boolean {
  return actor === sender || isBotLogin(actor);
}

function describeThread(thread: Thread, cutoffTime: string): ContextItem[] {
  const { kind, number, title, body, author, comments } = thread;
  const includedComments = comments.filter(
    (comment) => isDiscussionComment(comment) && Date.parse(comment.createdAt) <= Date.parse(cutoffTime),
  );
  return [
    {
      key: `thread:${number}`,
      title: `${kind === 'pr' ? 'Pull request' : 'Issue'} #${number}, by ${author}`,
      text: `${removeInvisibleCharacters(title)}\n\n${removeHiddenText(body)}`,
    },
    ...includedComments.map(({ id, author, body }) => ({
      key: `comment:${id}`,
      title: `Comment by ${author}`,
      text: removeHiddenText(body),
      isBulk: true,
    })),
  ];
}

/**
 * Returns a context item for each existing, non-blank file in `requestedPaths`, which are relative to the job
 * directory.
 */
export async function readJobFiles(
  { job }: Pick<CommandContext, 'job'>,
  requestedPaths: string[],
): Promise<ContextItem[]> {
  // Strips a `job.name` prefix, because a job without an issue, such as `backlog`, writes outputs directly to the job
  // directory.
  const paths = requestedPaths.map((path) =>
    path.startsWith(`${job.name}/`) ? path.slice(job.name.length + 1) : path,
  );
  const fileContents = await Promise.all(paths.map((path) => readText(join(job.directory, path))));
  return paths.flatMap((path, index) =>
    fileContents[index]?.trim() ? createFileContextItem(path, fileContents[index]) : [],
  );
}

/**
 * Returns false if `comment` is a command or a Forge result, which the agent already receives as an instruction or
 * file.
 */
export function isDiscussionComment(comment: Comment): boolean {
  return extractCommandLine(comment.body) === undefined && getForgeCommentKey(comment) === undefined;
}
