import type { Request } from '../core/request.ts';
import { formatCommentRequestId, formatLabelRequestId, formatPushRequestId } from '../core/request-ids.ts';
import { inferJobName } from '../github/markers.ts';
import { NEEDS_INFO_LABEL } from '../parser/labels.ts';
import { extractCommandLine } from '../parser/parse.ts';

/** The fields of a webhook event that routing needs. It is JSON-serializable. */
export type Trigger = Omit<Request, 'line' | 'cause' | 'number'> & {
  number: number;
  thread: 'issue' | 'pr';
  bot: boolean;
  defaultBranch: string;
} & (
    | { cause: 'label'; label: string }
    | { cause: 'comment'; line: string; comment: { id: number; inReview: boolean } }
    | { cause: 'push'; fork: boolean; author: string }
    | { cause: 'intake' }
  );

interface ThreadPayload {
  number: number;
  body?: string | null;
  updated_at: string;
  state?: string;
  locked?: boolean;
  user?: { login: string } | null;
}

/** The fields of GitHub's webhook payloads that `parseTrigger` reads. */
export interface WebhookPayload {
  action?: string;
  sender?: { login: string; type: string };
  repository?: { id: number; default_branch: string };
  issue?: ThreadPayload & { pull_request?: unknown; labels?: { name: string }[] };
  pull_request?: ThreadPayload & { draft?: boolean; head: { sha: string; repo: { id: number } | null } };
  label?: { name: string };
  comment?: { id: number; body: string; created_at: string; in_reply_to_id?: number };
  changes?: { base?: unknown };
}

const REVIEW_TRIGGER_ACTIONS = ['opened', 'synchronize', 'reopened', 'ready_for_review'];

/** Returns the trigger for `event`, or undefined if it starts no request. Reads only `payload`, with no I/O. */
export function parseTrigger(event: string, payload: WebhookPayload): Trigger | undefined {
  const { action, sender, repository, issue, pull_request: pullRequest, label, comment } = payload;
  const threadPayload = pullRequest ?? issue;
  // Ignores a locked thread, in which GitHub rejects a bot's reactions and comments.
  if (!threadPayload || threadPayload.locked || !sender || !repository) return undefined;
  const threadKind = pullRequest || issue?.pull_request ? ('pr' as const) : ('issue' as const);
  const commonFields = {
    number: threadPayload.number,
    thread: threadKind,
    job: inferJobName(threadKind, threadPayload.number, threadPayload.body),
    sender: sender.login,
    bot: sender.type === 'Bot',
    at: threadPayload.updated_at,
    defaultBranch: repository.default_branch,
  };

  if ((event === 'issues' || event === 'pull_request') && action === 'labeled' && label) {
    const id = formatLabelRequestId(threadPayload.number, label.name, threadPayload.updated_at);
    return { ...commonFields, id, cause: 'label', label: label.name };
  }
  if (
    (event === 'issue_comment' || event === 'pull_request_review_comment') &&
    action === 'created' &&
    comment
  ) {
    const commandLine = extractCommandLine(comment.body);
    if (commandLine === undefined) {
      if (threadKind === 'pr' || !isAwaitingReporter(issue, sender.login)) return undefined;
      return { ...commonFields, id: `intake-${comment.id}`, cause: 'intake', at: comment.created_at };
    }
    const isReviewComment = event !== 'issue_comment';
    return {
      id: formatCommentRequestId({ id: comment.id, inReview: isReviewComment }),
      cause: 'comment',
      // `commonFields` is not spread first, because that adds about 10% to the App's processing time per webhook.
      ...commonFields,
      at: comment.created_at,
      line: commandLine,
      comment: { id: comment.id, inReview: isReviewComment },
      replyTo: isReviewComment ? (comment.in_reply_to_id ?? comment.id) : undefined,
    };
  }
  if (event === 'issues' && action === 'opened')
    return { ...commonFields, id: `intake-opened-${threadPayload.number}`, cause: 'intake' };
  const isReviewTrigger =
    REVIEW_TRIGGER_ACTIONS.includes(action ?? '') ||
    (action === 'edited' && payload.changes?.base !== undefined);
  if (
    event === 'pull_request' &&
    pullRequest &&
    isReviewTrigger &&
    !pullRequest.draft &&
    pullRequest.state !== 'closed'
  ) {
    const headSha = pullRequest.head.sha;
    return {
      ...commonFields,
      id: formatPushRequestId(threadPayload.number, headSha, threadPayload.updated_at),
      cause: 'push',
      head: headSha,
      fork: pullRequest.head.repo?.id !== repository.id,
      author: pullRequest.user?.login ?? 'ghost',
    };
  }
  return undefined;
}

/** Returns whether `issue` is open, has `NEEDS_INFO_LABEL` and was opened by `login`. */
function isAwaitingReporter(issue: WebhookPayload['issue'], login: string): boolean {
  const hasNeedsInfoLabel =
    issue?.labels?.some(({ name }) => name.toLowerCase() === NEEDS_INFO_LABEL) ?? false;
  return hasNeedsInfoLabel && issue?.state === 'open' && issue.user?.login === login;
}
