import { existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseBacklog } from '../commands/feature/backlog.ts';
import { createAnswerFile, formatAnswerStored, parseAnswer } from '../commands/loop/answers.ts';
import { readLiveStatus } from '../commands/loop/live-status.ts';
import { COMMAND_REGISTRY } from '../commands/registry.ts';
import { UsageError } from '../core/errors.ts';
import { FileTailer } from '../core/file-tailer.ts';
import type { GitDirectory } from '../core/git-directory.ts';
import { parseJobId } from '../core/job-id.ts';
import { requireApproval, requireStateApproval } from '../hosts/local/approvals.ts';
import { findProject } from '../hosts/local/project.ts';
import { createLocalStateReader, getJobDirectory } from '../hosts/local/state-reader.ts';
import { formatCodeBlock, joinParagraphs } from '../markdown/format.ts';
import type { Flags } from '../parser/flags.ts';
import { parseArguments } from '../parser/parse.ts';
import type { ParsedRequest } from '../requests/host.ts';
import { applyChanges, readText, toJson } from '../state/files.ts';
import { findRequestToRetry } from '../state/requests.ts';
import { readJobState } from '../state/state-store.ts';
import { BackgroundProcess } from './background.ts';
import { toLoopAnswerJson, toLoopStatusJson } from './json-output.ts';
import { getSelectedJobs, resolveIdSelection } from './target.ts';
import type { LocalRunContext } from './terminal.ts';
import { EXIT_CODES, printMarkdown, printProgress, type Terminal } from './terminal.ts';

const POLL_INTERVAL_MS = 200;
const MAX_RECENT_LOG_LINES = 5;
const NO_LOOP_MESSAGE = 'No loop has run here. `frg loop run` starts one.';
const DETACH_HINT = 'Ctrl-C leaves it running, and `frg loop stop` stops it.';

/**
 * Handles `parsedRequest` if it starts the loop or would block on a running loop, and returns the exit status;
 * otherwise returns undefined. `detachSignal` stops the progress output, not the loop.
 */
export async function dispatchToBackgroundLoop(
  parsedRequest: ParsedRequest,
  { flags, project, terminal, log }: LocalRunContext,
  detachSignal: AbortSignal,
): Promise<number | undefined> {
  const {
    request,
    invocation: { name, text },
  } = parsedRequest;
  const jobId = parseJobId(request.job);
  const jobDirectory = getJobDirectory(project, jobId);
  const backgroundProcess = new BackgroundProcess(jobDirectory);
  if (['loop answer', 'feature answer'].includes(name) && (await backgroundProcess.getRunningPid()))
    return submitAnswer(jobDirectory, text, request.at, flags);

  const retriedRequest =
    name === 'retry' &&
    findRequestToRetry(
      await readJobState(createLocalStateReader(project), jobId),
      ({ command }) => command !== name,
    );
  if ((retriedRequest ? retriedRequest.command : name) !== 'loop run') return undefined;
  // Checks approval before spawning; the worker's own check would fail only after the loop is reported as running.
  await requireApproval(project);
  const isStarted = await backgroundProcess.startWorker({ parsedRequest, flags, jobDirectory }, terminal);
  log(`The loop ${isStarted ? 'runs' : 'is running already'} in the background. ${DETACH_HINT}`);
  return streamLoopProgress(jobDirectory, flags, detachSignal);
}

/** Implements `frg loop follow`, `status` and `stop`, none of which acquires the job's lock. */
export async function runLoopSubcommand(
  [subcommand, ...args]: string[],
  { cwd, env }: Terminal,
): Promise<number> {
  // Parses `args` as for `status`, which accepts the same global flags.
  const { flags } = parseArguments(COMMAND_REGISTRY, ['status', ...args]);
  const project = await findProject(cwd, env);
  await requireStateApproval(project);
  const jobDirectory = await findLoopDirectory(project, flags, cwd);
  if (!jobDirectory && subcommand === 'follow') throw new UsageError(NO_LOOP_MESSAGE);
  if (!jobDirectory) return printLoopStatus(flags, false, undefined, NO_LOOP_MESSAGE);
  const backgroundProcess = new BackgroundProcess(jobDirectory);
  if (subcommand === 'follow') return streamLoopProgress(jobDirectory, flags, new AbortController().signal);

  const isStopped = subcommand === 'stop' && (await backgroundProcess.stopWorker());
  while (isStopped && (await backgroundProcess.getRunningPid())) await sleep(POLL_INTERVAL_MS);
  const isRunning = (await backgroundProcess.getRunningPid()) !== undefined;
  const statusTable = (await readLiveStatus(jobDirectory))?.board;
  const statusMessage = isRunning
    ? 'The loop is running. `frg loop follow` shows it live.'
    : `The loop ${isStopped ? 'has stopped, and its work is saved' : 'is not running'}. \`frg loop run\` resumes it.`;
  return printLoopStatus(flags, isRunning, statusTable, statusMessage);
}

async function printLoopStatus(
  { json }: Flags,
  isRunning: boolean,
  statusTable: string | undefined,
  statusMessage: string,
): Promise<number> {
  if (json) process.stdout.write(toJson(toLoopStatusJson(isRunning, statusTable ?? '')));
  else await printMarkdown(joinParagraphs(statusTable, statusMessage));
  return EXIT_CODES.done;
}

/** Returns the directory of the first job that has run a loop, among the selected jobs or else all local jobs. */
async function findLoopDirectory(
  project: GitDirectory,
  flags: Flags,
  cwd: string,
): Promise<string | undefined> {
  const selectedJobs = getSelectedJobs((await resolveIdSelection(flags, project, cwd)).ids);
  return (selectedJobs.length > 0 ? selectedJobs : await createLocalStateReader(project).listJobs())
    .map((jobId) => getJobDirectory(project, jobId))
    .find((filePath) => existsSync(new BackgroundProcess(filePath).getPath('stderr')));
}

/** Prints the live status on a TTY, or the log lines otherwise, and then the loop's report. Returns the exit status. */
async function streamLoopProgress(
  jobDirectory: string,
  { quiet, json }: Flags,
  detachSignal: AbortSignal,
): Promise<number> {
  const backgroundProcess = new BackgroundProcess(jobDirectory);
  const isInteractive = process.stdout.isTTY && !quiet && !json;
  let recentLines: string[] = [];
  let previousScreen = '';
  const logTailer = new FileTailer(backgroundProcess.getPath('log'), (line) => {
    recentLines = [...recentLines, line].slice(-MAX_RECENT_LOG_LINES);
    if (!isInteractive && !quiet) printProgress(line);
  });
  while (!detachSignal.aborted && (await backgroundProcess.getRunningPid())) {
    await logTailer.readLines();
    const screen = isInteractive
      ? joinParagraphs(
          (await readLiveStatus(jobDirectory))?.board,
          formatCodeBlock(recentLines.join('\n')),
          DETACH_HINT,
        )
      : '';
    if (screen !== previousScreen) {
      console.clear();
      await printMarkdown(screen);
      previousScreen = screen;
    }
    await sleep(POLL_INTERVAL_MS);
  }
  await logTailer.readLines();
  await logTailer.close();
  if (detachSignal.aborted) {
    printProgress('The loop continues in the background. `frg loop follow` shows it again.');
    return EXIT_CODES.cancelled;
  }
  if (previousScreen) console.clear();
  for (const streamName of ['stdout', 'stderr'] as const) {
    const report = (await readText(backgroundProcess.getPath(streamName))) ?? '';
    if (json) process[streamName].write(report);
    else if (report) await printMarkdown(report.trimEnd(), process[streamName]);
  }
  return backgroundProcess.readExitCode();
}

async function submitAnswer(
  jobDirectory: string,
  text: string,
  timestamp: string,
  flags: Flags,
): Promise<number> {
  const filePath = (await readLiveStatus(jobDirectory))?.backlog;
  const backlog = filePath && (await readText(filePath));
  if (!backlog) throw new UsageError('The loop is still starting. Rerun `loop answer` in a few seconds.');
  const answer = parseAnswer(text, parseBacklog(backlog, filePath).items, timestamp);
  await applyChanges(jobDirectory, createAnswerFile(answer));
  const body = `${formatAnswerStored(answer)} The running loop applies the answer.`;
  if (flags.json) process.stdout.write(toJson(toLoopAnswerJson(body)));
  else await printMarkdown(body);
  return EXIT_CODES.done;
}
