import { fileURLToPath } from 'node:url';
import { saveState, setFailed, setOutput, summary } from '@actions/core';
import { context } from '@actions/github';
import { COMMAND_REGISTRY } from '../commands/registry.ts';
import { InterruptionError } from '../core/errors.ts';
import type { Report } from '../core/handler-result.ts';
import type { Request } from '../core/request.ts';
import { inferJobName } from '../github/markers.ts';
import { readThread } from '../github/threads.ts';
import { createRunnerHost } from '../hosts/runner/host.ts';
import { formatCount } from '../markdown/format.ts';
import type { Invocation } from '../parser/parse.ts';
import { parseCommandLine } from '../parser/parse.ts';
import { MAX_RESULT_LENGTH, renderReport, truncateMarkdown } from '../reports/comment.ts';
import { toJsonReport } from '../reports/json-report.ts';
import type { Host, ParsedRequest } from '../requests/host.ts';
import { processRequests, reportInvalidRequest } from '../requests/process-request.ts';
import { executeImmediateCommand, isImmediateCommand } from '../routing/immediate-commands.ts';
import { createActionsCache } from './cache.ts';
import { type ActionInputs, readInputs, readRequest } from './inputs.ts';
import { writeLog } from './log.ts';
import { toActionOutputs } from './outputs.ts';

export async function runWorkStep(): Promise<void> {
  const inputs = readInputs();
  const request = readRequest();
  const host = createHost(inputs);
  let invocation: Invocation;
  try {
    invocation = parseCommandLine(COMMAND_REGISTRY, request.line);
  } catch (error) {
    return writeStepResults(await reportInvalidRequest(host, request, error), request);
  }
  if (await tryImmediateCommand(inputs, { request, invocation })) return saveState('phase', 'finished');
  await processRequests(host, { request, invocation }, { onReport: writeStepResults });
}

function createHost(inputs: ActionInputs): Host {
  const { env } = process;
  const deadlineMs = Date.now() + inputs.deadlineMinutes * 60_000;
  return createRunnerHost({
    ...inputs,
    registry: COMMAND_REGISTRY,
    env,
    log: writeLog,
    deadlineMs,
    signal: createInterruptionSignal(inputs.deadlineMinutes),
    cache: createActionsCache(inputs.networkTimeoutSeconds),
    repositoryId: String(context.payload.repository?.id),
    workflow: { file: inputs.workflowFile, branch: context.payload.repository?.default_branch },
    run: {
      id: String(context.runId),
      isRerun: context.runAttempt > 1,
      url: inputs.runUrl,
    },
    directories: {
      temp: env.RUNNER_TEMP ?? '',
      toolsDirectory: env.RUNNER_TOOL_CACHE ?? env.RUNNER_TEMP ?? '',
      promptsDirectory: fileURLToPath(new URL('prompts', import.meta.url)),
    },
  });
}

/**
 * Handles `help` and `status` from the "Run workflow" button, which bypasses the router. Returns whether `invocation`
 * was handled.
 */
async function tryImmediateCommand(
  { github, workflowFile }: ActionInputs,
  { request, invocation }: ParsedRequest,
): Promise<boolean> {
  const { cause, number } = request;
  if (cause !== 'manual' || number === undefined || !isImmediateCommand(invocation)) return false;
  const { kind, body } = await readThread(github, number);
  const job = inferJobName(kind, number, body);
  await executeImmediateCommand(invocation, {
    registry: COMMAND_REGISTRY,
    github,
    workflowFile,
    request: { ...request, job, number },
    thread: kind,
  });
  return true;
}

/**
 * Returns a signal that aborts on cancellation or after `deadlineMinutes`. On cancellation the runner sends SIGINT,
 * then SIGTERM, and kills the step 10 s after SIGINT.
 */
function createInterruptionSignal(deadlineMinutes: number): AbortSignal {
  const controller = new AbortController();
  for (const signalName of ['SIGINT', 'SIGTERM']) {
    process.on(signalName, () =>
      controller.abort(
        new InterruptionError('cancelled', 'The workflow run received a cancellation signal.'),
      ),
    );
  }
  const deadlineError = new InterruptionError(
    'deadline',
    `The request exceeded its deadline of ${formatCount(deadlineMinutes, 'minute')}. To allow more time, increase the \`deadline-minutes\` input.`,
  );
  setTimeout(() => controller.abort(deadlineError), deadlineMinutes * 60_000).unref();
  return controller.signal;
}

async function writeStepResults(report: Report, request: Request): Promise<void> {
  const { body } = report;
  if (report.links.comment || report.status === 'skipped') saveState('phase', 'finished');
  for (const [name, value] of Object.entries(toActionOutputs(toJsonReport(report, request))))
    setOutput(name, value ?? '');
  await summary
    .addRaw(renderReport({ ...report, body: truncateMarkdown(body, MAX_RESULT_LENGTH, '…') }, '/forge'))
    .write();
  if (report.status === 'failed' || report.status === 'cancelled') setFailed(body.slice(0, 1000));
  else writeLog(report.links.comment ?? body);
}
