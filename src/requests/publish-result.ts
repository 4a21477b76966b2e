import { join } from 'node:path';
import { glob } from 'tinyglobby';
import { codePayloadSchema } from '../code-changes/code-payload.ts';
import { createLostEditsRecord, WORK_IN_PROGRESS_DIRECTORY } from '../code-changes/work-in-progress.ts';
import { findHandler, getHandler } from '../commands/handlers.ts';
import { getErrorMessage, UndeliverableError, UsageError } from '../core/errors.ts';
import type { FileChanges, HandlerResult, Report } from '../core/handler-result.ts';
import type { CommandContext } from '../handler/handler.ts';
import { formatInlineCode, joinParagraphs } from '../markdown/format.ts';
import { readText } from '../state/files.ts';
import type { RequestRecord } from '../state/job-state.ts';
import { PENDING_DIRECTORY, type PendingResult, parsePendingResult } from '../state/pending-result.ts';
import { createCommandContext, parseRequestRecord, type ResolvedCommand } from './context.ts';
import { startFollowUp } from './follow-ups.ts';
import type { RequestContext } from './host.ts';
import { getFullResultPath, getPendingDeletions, getPendingPath } from './pending-files.ts';
import { buildReport, describeFailure } from './report.ts';
import { fetchThread } from './threads.ts';

/** Publishes a result that an earlier run committed. Throws `UndeliverableError` after discarding an unreadable one. */
export async function publishSavedResult(
  currentContext: RequestContext,
  requestRecord: RequestRecord,
): Promise<Report> {
  const { context, resolvedCommand, pendingResult } = await loadPendingResult(
    currentContext,
    requestRecord,
  ).catch(async (error: unknown) => {
    // A `UsageError` means that the thread has been deleted, or that the record has an unknown command.
    if (!(error instanceof UndeliverableError || error instanceof UsageError)) throw error;
    await discardResult(currentContext, requestRecord);
    throw new UndeliverableError(
      `${formatInlineCode(requestRecord.command)} cannot be delivered. ${error.message}`,
    );
  });
  return publishResult(context, createCommandContext(context, resolvedCommand), {
    record: requestRecord,
    pendingResult,
    isRetry: true,
  });
}

async function loadPendingResult(
  currentContext: RequestContext,
  requestRecord: RequestRecord,
): Promise<{ context: RequestContext; resolvedCommand: ResolvedCommand; pendingResult: PendingResult }> {
  const { host, job } = currentContext;
  const path = getPendingPath(requestRecord.id);
  const location = host.stateStore.describeFile(job.id, path);
  const fileText = await readText(join(job.directory, path));
  if (fileText === undefined)
    throw new UndeliverableError(`The saved result, ${location}, has been deleted. Run the command again.`);
  const recordedCommand = parseRequestRecord(host, requestRecord);
  const payloadSchema = findHandler(recordedCommand.command.name)?.payloadSchema;
  const pendingResult = parsePendingResult(fileText, {
    location,
    requestId: requestRecord.id,
    payloadSchema,
  });
  const { request, notes } = pendingResult;
  const thread = await fetchThread(currentContext, request.number);
  const context = { ...currentContext, request, thread, reply: host.createReplyTarget(request, thread) };
  const resolvedCommand = {
    ...recordedCommand,
    thread: await fetchThread(context, requestRecord.number),
    notes: [...notes],
  };
  return { context, resolvedCommand, pendingResult };
}

/** Marks `requestRecord` failed, so that `retry` runs its command again, and commits the state with `files`. */
async function discardResult(
  { job }: RequestContext,
  requestRecord: RequestRecord,
  files?: FileChanges,
): Promise<void> {
  requestRecord.status = 'failed';
  const isCodeChange = findHandler(requestRecord.command)?.payloadSchema === codePayloadSchema;
  await job.commit(`${requestRecord.command} lost its result`, {
    ...files,
    ...(isCodeChange && createLostEditsRecord(requestRecord.command, requestRecord.number)),
  });
}

interface PublishOptions {
  record: RequestRecord;
  pendingResult: PendingResult;
  isRetry: boolean;
}

/**
 * Publishes the result, posts the comment, enqueues any follow-up and marks the request done. Each step is idempotent.
 */
export async function publishResult(
  context: RequestContext,
  commandContext: CommandContext,
  { record, pendingResult, isRetry }: PublishOptions,
): Promise<Report> {
  const { host, job } = context;
  const { command, notes } = commandContext;
  const reportFields = { turns: pendingResult.turns, files: pendingResult.files, notes };
  const fullResultUrl = job.getFileUrl(getFullResultPath(command.name));
  let result: HandlerResult = pendingResult.outcome;
  let report: Report;
  try {
    const { plan: payload } = result;
    if (payload !== undefined)
      result =
        (await getHandler(command.name).publish?.(commandContext, { ...result, plan: payload }, isRetry)) ??
        result;
    // Enqueues `result.followUp` before the request is marked done, so that a crash cannot lose it. The follow-up waits
    // for the job's lock.
    if (result.followUp) await startFollowUp(host.scheduler, commandContext, record, result.followUp);
    const nextCommands = result.next ?? (result.followUp ? [] : (command.next ?? []));
    report = buildReport(context, {
      ...reportFields,
      command: command.name,
      status: result.status,
      body: result.body,
      details: result.details,
      summary: result.summary,
      next: nextCommands,
    });
    if (result.status !== 'skipped' || context.reply.initialState === 'working')
      report = await context.reply.postResult(report, fullResultUrl);
  } catch (error) {
    const failure = describeFailure(host, command.name, error);
    const isDiscarded =
      error instanceof UndeliverableError &&
      (await finishRequest(commandContext, () =>
        discardResult(context, record, getPendingDeletions(record.id)),
      ));
    const body = joinParagraphs(
      failure.body,
      !isDiscarded && 'The result is saved, and `retry` delivers it with no model call.',
    );
    const failureReport = buildReport(context, { ...reportFields, ...failure, body, next: ['retry'] });
    return context.reply.postResult(failureReport).catch(() => failureReport);
  }

  record.status = result.status === 'failed' ? 'failed' : 'done';
  // If this commit fails, the published result remains `pending`; publishing it again is idempotent.
  await finishRequest(commandContext, () =>
    job.commit(`${command.name} ${record.status}`, { ...result.files, ...getPendingDeletions(record.id) }),
  );
  return report;
}

/**
 * Calls `commitStatus`, then deletes the saved commits that the job no longer needs. Returns whether `commitStatus`
 * succeeded.
 */
async function finishRequest(
  commandContext: Pick<CommandContext, 'host' | 'command' | 'job' | 'workspace'>,
  commitStatus: () => Promise<void>,
): Promise<boolean> {
  const { host, command } = commandContext;
  try {
    await commitStatus();
  } catch (error) {
    host.log(`The request's final status could not be committed: ${getErrorMessage(error)}`);
    return false;
  }
  if (findHandler(command.name)?.payloadSchema === codePayloadSchema) {
    await pruneUnreferencedCommits(commandContext).catch((error: unknown) =>
      host.log(
        `Saved commits could not be deleted; the job's next code change retries: ${getErrorMessage(error)}`,
      ),
    );
  }
  return true;
}

/** Deletes the saved commits that no pending result or work in progress references, including those of crashed runs. */
async function pruneUnreferencedCommits({
  job,
  workspace,
}: Pick<CommandContext, 'job' | 'workspace'>): Promise<void> {
  const paths = await glob([`${PENDING_DIRECTORY}/*.json`, `${WORK_IN_PROGRESS_DIRECTORY}/*.json`], {
    cwd: job.directory,
    absolute: true,
  });
  const records = await Promise.all(paths.map(readText));
  await workspace.refBackup.pruneCommits((sha) => records.some((text) => text?.includes(sha)));
}
