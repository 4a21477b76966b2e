import { randomUUID } from 'node:crypto';
import { COMMAND_REGISTRY } from '../commands/registry.ts';
import { InterruptionError, UsageError } from '../core/errors.ts';
import type { Report } from '../core/handler-result.ts';
import { formatJobId } from '../core/job-id.ts';
import { memoizeAsync } from '../core/once.ts';
import type { Request } from '../core/request.ts';
import { quoteShellArgument } from '../core/shell.ts';
import { requireStateApproval } from '../hosts/local/approvals.ts';
import { createLocalHost } from '../hosts/local/host.ts';
import { createPreviewHost } from '../hosts/local/preview-host.ts';
import { findGitHubRepository, findProject } from '../hosts/local/project.ts';
import { WORK_DIRECTORY } from '../hosts/local/state-reader.ts';
import type { Flags } from '../parser/flags.ts';
import { formatCommandLine, type Invocation } from '../parser/parse.ts';
import { renderReport } from '../reports/comment.ts';
import { toJsonReport } from '../reports/json-report.ts';
import type { ParsedRequest } from '../requests/host.ts';
import { processRequests } from '../requests/process-request.ts';
import { toJson } from '../state/files.ts';
import { ID_FLAGS, rejectBareNumber } from './ids.ts';
import { toResultJson } from './json-output.ts';
import { migrateSessions } from './legacy-sessions.ts';
import { dispatchToBackgroundLoop } from './loop.ts';
import { resolveCommandTarget } from './target.ts';
import type { LocalRunContext } from './terminal.ts';
import { EXIT_CODES, printMarkdown, printProgress, type Terminal } from './terminal.ts';

/** Runs `invocation` and its follow-up requests locally, and returns the exit status. */
export async function runLocalCommand(invocation: Invocation, terminal: Terminal): Promise<number> {
  rejectBareNumber(invocation);
  const { cwd, env } = terminal;
  const project = await findProject(cwd, env);
  const getGitHub = memoizeAsync(() => findGitHubRepository(project));
  if (!['status', 'usage', 'stop'].includes(invocation.name)) getGitHub();
  await requireStateApproval(project);
  if (invocation.name === 'status')
    return (await import('./status.ts')).runStatusCommand(invocation, project, cwd);
  if (invocation.name === 'usage')
    return (await import('./usage.ts')).runUsageCommand(invocation, project, cwd);
  if (invocation.name === 'stop')
    throw new UsageError(
      'Command `stop` is supported only on GitHub: post `/forge stop` in the thread. Locally, press Ctrl-C, or run `frg loop stop` to stop the loop.',
    );
  const { flags } = invocation;
  const { command, jobId, number, impliedFlags } = await resolveCommandTarget(invocation, project, cwd);
  const resolvedInvocation = {
    name: command.name,
    flags: { ...flags, ...impliedFlags },
    text: invocation.text.trim(),
  };
  const request: Request = {
    id: `local-${randomUUID()}`,
    cause: 'terminal',
    job: formatJobId(jobId),
    number,
    line: formatCommandLine(resolvedInvocation),
    sender: env.USER ?? 'you',
    at: new Date().toISOString(),
  };
  const log = flags.quiet ? (): void => {} : printProgress;
  return processLocalRequests(
    { request, invocation: resolvedInvocation },
    { flags, project, terminal, log, getGitHub },
    flags['print-prompt'] ? undefined : dispatchToBackgroundLoop,
  );
}

/** Processes `initialRequest` and its follow-ups, until `interceptRequest` returns an exit status for one. */
export async function processLocalRequests(
  initialRequest: ParsedRequest,
  runContext: LocalRunContext,
  interceptRequest?: typeof dispatchToBackgroundLoop,
): Promise<number> {
  const { flags, project, terminal, log } = runContext;

  const interruptController = new AbortController();
  for (const signalName of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(signalName, () =>
      interruptController.abort(new InterruptionError('cancelled', 'The session is saved.')),
    );
  }
  const isPreview = flags['print-prompt'];
  if (!isPreview) await migrateSessions(project, { log, signal: interruptController.signal });
  const github = await (runContext.getGitHub?.() ?? findGitHubRepository(project));
  const canPublish = github !== undefined && initialRequest.request.number !== undefined;
  if (flags.publish && !canPublish)
    throw new UsageError(
      'Cannot publish: `--publish` needs a number in `--issue` or `--pr`, a remote `origin` on GitHub, and GITHUB_TOKEN or `gh auth login`.',
    );
  const host = (isPreview ? createPreviewHost : createLocalHost)({
    registry: COMMAND_REGISTRY,
    project,
    github,
    promptsDirectory: terminal.promptsDirectory,
    log,
    signal: interruptController.signal,
  });

  let exitCode: number = EXIT_CODES.done;
  await processRequests(host, initialRequest, {
    async tryDelegate(parsedRequest) {
      interruptController.signal.throwIfAborted();
      const interceptedExitCode = await interceptRequest?.(
        parsedRequest,
        runContext,
        interruptController.signal,
      );
      exitCode = interceptedExitCode ?? exitCode;
      return interceptedExitCode !== undefined;
    },
    async onReport(report, request) {
      const nextCommands = report.next
        .filter((commandLine) => canPublish || !/\bpublish$/.test(commandLine))
        .map((commandLine) => appendIdFlags(commandLine, flags));
      await printReport({ ...report, next: nextCommands }, request, flags.json ?? false);
      exitCode = report.isUsageError ? EXIT_CODES.misuse : EXIT_CODES[report.status];
    },
  });
  return exitCode;
}

/** Appends the id flags to the suggested `commandLine`, so that it targets the same job; flags are not persisted. */
function appendIdFlags(commandLine: string, flags: Flags): string {
  const quoteArgument = (word: string): string => (/^[\w./-]+$/.test(word) ? word : quoteShellArgument(word));
  const missingFlags = ID_FLAGS.filter((name) => !commandLine.includes(`--${name}`));
  return [
    commandLine,
    ...missingFlags.flatMap((name) => (flags[name] ? `--${name} ${quoteArgument(flags[name])}` : [])),
  ].join(' ');
}

async function printReport(report: Report, request: Request, isJson: boolean): Promise<void> {
  const files = report.files.map((path) => `${WORK_DIRECTORY}/${request.job}/${path}`);
  if (isJson)
    process.stdout.write(
      toJson(toResultJson({ ...toJsonReport(report, request), body: report.prompt ?? report.body, files })),
    );
  else if (report.prompt) process.stdout.write(report.prompt);
  else {
    const notes = [
      ...report.notes,
      ...(files.length > 0 ? [`Saved as ${files.map((path) => `\`${path}\``).join(', ')}.`] : []),
    ];
    const markdown = report.isUsageError ? report.body : renderReport({ ...report, notes }, 'frg');
    await printMarkdown(
      markdown,
      EXIT_CODES[report.status] === EXIT_CODES.done ? process.stdout : process.stderr,
    );
  }
}
