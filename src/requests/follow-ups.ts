import { InterruptionError } from '../core/errors.ts';
import type { HandlerResult } from '../core/handler-result.ts';
import type { Request } from '../core/request.ts';
import type { CommandContext } from '../handler/handler.ts';
import { formatInlineCode } from '../markdown/format.ts';
import { getCommandFlags } from '../parser/command-definition.ts';
import { findMatchingCommands } from '../parser/command-registry.ts';
import { formatCommandLine, parseCommandLine } from '../parser/parse.ts';
import type { RequestRecord } from '../state/job-state.ts';
import type { ParsedRequest, Scheduler } from './host.ts';

const MAX_FOLLOW_UPS = 50;

type FollowUp = NonNullable<HandlerResult['followUp']>;

/** Enqueues `followUp`, unless the request was cancelled or the chain has reached `MAX_FOLLOW_UPS`. */
export async function startFollowUp(
  scheduler: Scheduler,
  context: CommandContext,
  requestRecord: RequestRecord,
  followUp: FollowUp,
): Promise<void> {
  const { signal } = context.host;
  const nextRequest = buildFollowUpRequest(context, followUp);
  const isStopped = signal.reason instanceof InterruptionError && signal.reason.kind === 'cancelled';
  if (nextRequest && !isStopped) {
    await scheduler.enqueue(nextRequest);
    const { id, line, number } = nextRequest.request;
    requestRecord.followUp = { id, line, number };
    return;
  }
  const reason = isStopped
    ? 'The run was stopped'
    : `The limit of ${MAX_FOLLOW_UPS} consecutive follow-ups was reached`;
  context.notes.push(
    `${reason}, so ${formatInlineCode(followUp.line.slice(0, 200))} did not start. Run that command to continue.`,
  );
}

/**
 * Builds the request for `followUp`, or returns undefined at `MAX_FOLLOW_UPS`. It inherits `request.sender` and the
 * `--agent`, `--model`, `--effort` and `--publish` flags.
 */
function buildFollowUpRequest(
  { registry, request, flags }: Pick<CommandContext, 'registry' | 'request' | 'flags'>,
  followUp: FollowUp,
): ParsedRequest | undefined {
  const [rootId, depth = '0'] = request.id.split('.');
  if (Number(depth) >= MAX_FOLLOW_UPS) return undefined;
  const invocation = parseCommandLine(registry, followUp.line, 'terminal');
  const acceptedFlags = findMatchingCommands(registry, invocation.name).flatMap(getCommandFlags);
  for (const name of ['agent', 'model', 'effort'] as const) {
    if (flags[name] && acceptedFlags.includes(name)) invocation.flags[name] ??= flags[name];
  }
  if (flags.publish && acceptedFlags.includes('publish')) invocation.flags.publish = true;
  const { job, sender, at } = request;
  const number = followUp.number ?? request.number;
  const nextRequest: Request = {
    id: `${rootId}.${Number(depth) + 1}`,
    cause: 'follow-up',
    job,
    number,
    line: formatCommandLine(invocation),
    sender,
    at,
  };
  return { request: nextRequest, invocation };
}
