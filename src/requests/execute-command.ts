import { reportSandboxDenials } from '../checks/prepare-sandbox.ts';
import { PromptPreview, UsageError } from '../core/errors.ts';
import type { FileChanges, HandlerResult, Report } from '../core/handler-result.ts';
import { memoizeAsync } from '../core/once.ts';
import { tryGit } from '../git/git.ts';
import { SecretRejectedError } from '../git/state-branch.ts';
import type { Handler, HandlerContext } from '../handler/handler.ts';
import { joinParagraphs } from '../markdown/format.ts';
import type { RequestRecord } from '../state/job-state.ts';
import type { PendingResult } from '../state/pending-result.ts';
import { recordRequest } from '../state/requests.ts';
import { completeJobStage } from '../state/stages.ts';
import { closeDailyBudget } from '../turns/budget.ts';
import { createCommandContext, type ResolvedCommand } from './context.ts';
import type { RequestContext } from './host.ts';
import { buildPendingFiles } from './pending-files.ts';
import { publishResult } from './publish-result.ts';
import { buildReport, describeFailure } from './report.ts';
import { createRequestRecord, forwardRequest } from './request-record.ts';
import { saveSessions } from './session-cache.ts';
import { startRequest } from './start-request.ts';

/** Executes `resolvedCommand`: runs `handler`, saves the sessions, then commits and publishes the result. */
export async function executeCommand(
  context: RequestContext,
  resolvedCommand: ResolvedCommand,
  handler: Handler,
): Promise<Report> {
  const { host, job, request } = context;
  const commandName = resolvedCommand.command.name;
  const requestRecord = createRequestRecord(context, resolvedCommand);
  let pendingStart: Promise<unknown> | undefined;
  const handlerContext: HandlerContext = {
    ...createCommandContext(context, resolvedCommand),
    turns: [],
    startRequest: memoizeAsync(async () => {
      pendingStart = startRequest(handlerContext, job, requestRecord);
      await pendingStart;
    }),
    forwardRequest: (name, text) => forwardRequest(handlerContext, requestRecord, name, text),
  };
  let result: HandlerResult;
  try {
    await host.beforeCommand(handlerContext);
    result = await handler.execute(handlerContext);
    await pendingStart;
    host.interceptResult?.(result);
  } catch (error) {
    if (error instanceof PromptPreview)
      return buildReport(context, { command: commandName, status: 'done', body: '', prompt: error.message });
    await pendingStart?.catch(() => undefined);
    return reportFailure(context, handlerContext, requestRecord, error);
  }
  const { files = {}, ...resultFields } = result;
  if (!pendingStart && result.status === 'skipped' && result.plan === undefined)
    return buildReport(context, { command: commandName, ...resultFields });

  closeDailyBudget(handlerContext);
  reportSandboxDenials(handlerContext);
  await saveUsedSessions(context, handlerContext);
  const paths = Object.keys(files).filter((path) => files[path] !== null);
  const pendingResult: PendingResult = {
    request,
    outcome: resultFields,
    files: paths,
    turns: handlerContext.turns,
    notes: handlerContext.notes,
  };
  recordRequest(job.state, Object.assign(requestRecord, { status: 'pending' as const }));
  const previousStages = { ...job.state.stages };
  if (result.status === 'done' && commandName !== 'retry')
    await markStageComplete(handlerContext, requestRecord.command, files);
  try {
    await job.commit(`${commandName} pending`, {
      ...files,
      ...buildPendingFiles(pendingResult, commandName),
    });
  } catch (error) {
    if (error instanceof SecretRejectedError) {
      job.state.stages = previousStages;
      return reportFailure(context, handlerContext, requestRecord, error);
    }
    // The state commit failed, so the reply is the only copy of `result.body`.
    const failure = describeFailure(host, commandName, error);
    const body = joinParagraphs(
      failure.body,
      'This result could not be saved, so it was not applied:',
      '---',
      result.body,
    );
    return context.reply.postResult(
      buildReport(context, {
        ...failure,
        body,
        details: result.details,
        turns: handlerContext.turns,
        notes: handlerContext.notes,
      }),
    );
  }
  return publishResult(context, handlerContext, { record: requestRecord, pendingResult, isRetry: false });
}

async function reportFailure(
  context: RequestContext,
  handlerContext: Pick<HandlerContext, 'host' | 'job' | 'notes' | 'turns'>,
  requestRecord: RequestRecord,
  error: unknown,
): Promise<Report> {
  const { host, job } = context;
  const failure = describeFailure(
    host,
    requestRecord.command,
    host.signal.aborted ? host.signal.reason : error,
  );
  closeDailyBudget(handlerContext);
  reportSandboxDenials(handlerContext);
  await saveUsedSessions(context, handlerContext);
  const isRejectedBeforeStart =
    error instanceof UsageError && !job.state.forge.requests.includes(requestRecord);
  if (!isRejectedBeforeStart || host.policy.shouldRecordUsageErrors) {
    requestRecord.status = failure.status === 'cancelled' ? 'cancelled' : 'failed';
    recordRequest(job.state, requestRecord);
    // A commit error must not mask the original `error`.
    await job.commit(`${requestRecord.command} ${requestRecord.status}`).catch(() => undefined);
  }
  return context.reply.postResult(
    buildReport(context, { ...failure, turns: handlerContext.turns, notes: handlerContext.notes }),
  );
}

async function saveUsedSessions(
  { job }: RequestContext,
  handlerContext: Pick<HandlerContext, 'notes' | 'turns'>,
): Promise<void> {
  if (handlerContext.turns.some(({ usage, unmeasured }) => usage.input > 0 || unmeasured))
    handlerContext.notes.push(...(await saveSessions(job)));
}

async function markStageComplete(
  handlerContext: Pick<HandlerContext, 'job' | 'workspace' | 'turns'>,
  command: string,
  files: FileChanges,
): Promise<void> {
  const headSha =
    handlerContext.turns.length > 0
      ? await tryGit(await handlerContext.workspace.checkout(), ['rev-parse', 'HEAD'])
      : undefined;
  completeJobStage(handlerContext.job.state, command, { files, commit: headSha });
}
