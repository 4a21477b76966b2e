import { getHandler } from '../commands/handlers.ts';
import type { Report } from '../core/handler-result.ts';
import { removeHiddenCommandText } from '../markdown/hidden-text.ts';
import type { Invocation } from '../parser/parse.ts';
import { findRequest, isRequestFinished } from '../state/requests.ts';
import { listConfigWarnings } from '../turns/prompt-overrides.ts';
import { resolveJobCommand } from './context.ts';
import { executeCommand } from './execute-command.ts';
import type { RequestContext } from './host.ts';
import { publishSavedResult } from './publish-result.ts';
import { buildReport } from './report.ts';
import { retryCommand } from './retry.ts';

/** Executes the request in its open job, unless the host skips it or it has already been processed. */
export async function executeRequest(context: RequestContext, invocation: Invocation): Promise<Report> {
  const { host, request, thread, job, config } = context;
  const skipReason =
    (await host.admitRequest?.(context, invocation)) ??
    (isRequestFinished(job.state, request.id, host.run.id) && 'This request has already been processed.');
  if (skipReason) return buildReport(context, { command: '', status: 'skipped', body: skipReason });
  const requestRecord = findRequest(job.state, request.id);
  if (requestRecord?.status === 'pending') return publishSavedResult(context, requestRecord);
  const { name, flags } = invocation;
  const text =
    request.cause === 'comment' ? removeHiddenCommandText(request.line, invocation.text) : invocation.text;
  if (name === 'retry') return retryCommand(context, { name, flags, text });
  const command = resolveJobCommand(context, { name, flags, text }, thread);
  const notes = await listConfigWarnings(host.registry, config, host.machine.promptsDirectory);
  return executeCommand(context, { command, flags, text, thread, notes }, getHandler(command.name));
}
