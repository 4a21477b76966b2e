import { isBotLogin } from '../../core/logins.ts';
import type { Request } from '../../core/request.ts';
import { formatCommentRequestId, formatLabelRequestId } from '../../core/request-ids.ts';
import type { Comment, Thread } from '../../core/thread.ts';
import type { CommandRegistry } from '../../parser/command-registry.ts';
import { getLabelCommandLine } from '../../parser/labels.ts';
import { extractCommandLine } from '../../parser/parse.ts';
import type { JobState } from '../../state/job-state.ts';

/** A request whose receipt Forge has acknowledged. */
export interface AcknowledgedRequest {
  request: Request;
  /**
   * Whether `id` identifies this request. A label request's id contains a timestamp that the timeline only
   * approximates.
   */
  matchesId(id: string): boolean;
  /** Whether the request's original command line is known, so that it can be enqueued again. */
  isUnmodified: boolean;
}

const TIMESTAMP_TOLERANCE_SECONDS = 1;

/** Lists comments with the `eyes` reaction, labels that a bot removed, and enqueued follow-ups, oldest first. */
export function listAcknowledgedRequests(
  registry: CommandRegistry,
  thread: Thread,
  job: string,
  state: JobState,
  labels: Record<string, string>,
): AcknowledgedRequest[] {
  const { number } = thread;
  const createExactMatch = (request: Request, isUnmodified: boolean): AcknowledgedRequest => ({
    request,
    isUnmodified,
    matchesId: (id) => id === request.id,
  });

  const parseCommentRequest = (
    { id, body, author, createdAt, hasEyesReaction, edit }: Comment,
    replyTo?: number,
  ): AcknowledgedRequest | [] => {
    const commandLine = hasEyesReaction ? extractCommandLine(body) : undefined;
    if (commandLine === undefined) return [];
    const requestId = formatCommentRequestId({ id, inReview: replyTo !== undefined });
    return createExactMatch(
      {
        id: requestId,
        cause: 'comment',
        job,
        number,
        line: commandLine,
        sender: author,
        at: createdAt,
        replyTo,
      },
      !edit,
    );
  };
  const commentRequests = [
    ...thread.comments.flatMap((comment) => parseCommentRequest(comment)),
    ...thread.reviewComments.flatMap((comment) => parseCommentRequest(comment, comment.root)),
  ];

  const labelRequests = thread.labelEvents.flatMap(
    ({ isAdded, label, actor, at }, index, events): AcknowledgedRequest | [] => {
      const commandLine = isAdded ? getLabelCommandLine(registry, label, labels) : undefined;
      const removal = events.slice(index + 1).find((laterEvent) => laterEvent.label === label);
      if (commandLine === undefined || !removal || !isBotLogin(removal.actor)) return [];
      const request: Request = {
        id: formatLabelRequestId(number, label, at),
        cause: 'label',
        job,
        number,
        line: commandLine,
        sender: actor,
        at,
      };
      const idPrefix = request.id.replace(/\d+$/, '');
      const [minSeconds, maxSeconds] = [
        Date.parse(at) / 1000 - TIMESTAMP_TOLERANCE_SECONDS,
        Date.parse(removal.at) / 1000,
      ];
      const matchesId = (id: string): boolean =>
        id.startsWith(idPrefix) &&
        Number(id.slice(idPrefix.length)) >= minSeconds &&
        Number(id.slice(idPrefix.length)) <= maxSeconds;
      return { request, matchesId, isUnmodified: true };
    },
  );

  const followUps = state.forge.requests.flatMap(({ followUp, sender, at }) =>
    followUp ? createExactMatch({ ...followUp, cause: 'follow-up', job, sender, at }, true) : [],
  );
  return [...commentRequests, ...labelRequests, ...followUps].sort(
    (a, b) => Date.parse(a.request.at) - Date.parse(b.request.at),
  );
}
