import { getHandler } from '../commands/handlers.ts';
import { UndeliverableError, UsageError } from '../core/errors.ts';
import type { Report } from '../core/handler-result.ts';
import { joinParagraphs } from '../markdown/format.ts';
import { resolveCommand } from '../parser/aliases.ts';
import type { Invocation } from '../parser/parse.ts';
import { findRequestToRetry } from '../state/requests.ts';
import { parseRequestRecord } from './context.ts';
import { executeCommand } from './execute-command.ts';
import type { RequestContext } from './host.ts';
import { publishSavedResult } from './publish-result.ts';
import { buildReport } from './report.ts';
import { fetchThread } from './threads.ts';

/** Publishes pending results. If there are none, or `text` is not empty, continues the job's latest command. */
export async function retryCommand(
  context: RequestContext,
  { name, flags, text }: Invocation,
): Promise<Report> {
  const { host, job, thread, request } = context;
  const reports: Report[] = [];
  for (const pendingRecord of job.state.forge.requests.filter(({ status }) => status === 'pending')) {
    const report = await publishSavedResult(context, pendingRecord).catch((error: unknown) => {
      if (!(error instanceof UndeliverableError)) throw error;
      return buildReport(context, { command: pendingRecord.command, status: 'failed', body: error.message });
    });
    reports.push(report);
  }
  const deliveryNotes = reports.map(describeDelivery);
  if (reports.length > 0 && !text) {
    const status = reports.some((report) => report.status === 'failed') ? 'failed' : 'done';
    const resolvedCommand = {
      command: resolveCommand(host.registry, name, { thread: undefined }),
      flags,
      text,
      thread,
      notes: [],
    };
    return executeCommand(context, resolvedCommand, {
      execute: async () => ({ status, body: joinParagraphs(...deliveryNotes) }),
    });
  }

  // A re-run of this request continues the command that its first attempt selected.
  const targetRecord =
    job.state.forge.requests.find(({ id, command }) => id === request.id && command !== name) ??
    findRequestToRetry(job.state, ({ command }) => command !== name);
  if (!targetRecord && thread?.kind === 'pr') {
    // An automatic review that crashed before it started has no request record.
    const command = resolveCommand(host.registry, 'review', { thread: 'pr' });
    const notes = ['No command has run here yet, so this is a first review.'];
    return executeCommand(context, { command, flags, text, thread, notes }, getHandler(command.name));
  }
  if (!targetRecord)
    throw new UsageError(
      '`retry` found nothing to retry: no command has run in this job. Run `help` to list the commands.',
    );
  const recordedCommand = parseRequestRecord(host, targetRecord);
  const { json, quiet, ...inheritedFlags } = recordedCommand.flags;
  const threadSuffix =
    targetRecord.number !== request.number && targetRecord.number ? ` on #${targetRecord.number}` : '';
  const resolvedCommand = {
    command: recordedCommand.command,
    flags: { ...inheritedFlags, ...flags },
    text: recordedCommand.text,
    continuing: { text: recordedCommand.text.endsWith(text) ? '' : text },
    thread: await fetchThread(context, targetRecord.number),
    notes: [
      ...deliveryNotes,
      `This continues \`${targetRecord.command}\`${threadSuffix}, the job's latest ${targetRecord.status === 'done' ? '' : 'unfinished '}command.`,
    ],
  };
  return executeCommand(context, resolvedCommand, getHandler(targetRecord.command));
}

function describeDelivery({ command, status, body, links }: Report): string {
  if (status === 'failed' || !links.comment) return body;
  return `Delivered [the saved result of \`${command}\`](${links.comment}), with no model call.`;
}
