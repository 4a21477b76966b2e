import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { AgentRequest, AgentResponse, LaunchOptions, MeteredAgentResponse } from '../agents/agent.ts';
import { resolveAgentBinary } from '../agents/binary.ts';
import { withProviderError } from '../agents/failures.ts';
import { LimitReachedError } from '../core/errors.ts';
import type { Machine } from '../core/machine.ts';
import { memoizeAsync } from '../core/once.ts';
import type { ExitResult, ProcessContext } from '../core/program.ts';
import { Gateway } from '../gateway/gateway.ts';
import { redactSecrets } from '../markdown/redact.ts';
import { type SharedLoginFile, shareLoginFile } from '../sessions/login-file.ts';
import { getSessionDirectory, type Session } from '../sessions/session.ts';
import { writeText } from '../state/files.ts';
import { NO_USAGE } from '../state/usage.ts';
import { openAgentHome } from './agent-home.ts';
import { createOutputDirectoryGuard } from './output-directory.ts';
import type { Prompt } from './prompt.ts';
import type { Turn } from './turn.ts';
import type { UsageMeter } from './usage-meter.ts';

/** The host services that a turn uses. `signal` also aborts when `meter` reaches a limit. */
export type EngineContext = ProcessContext & { machine: Machine; meter: UsageMeter };

const SESSION_EXPORT_TIMEOUT_MS = 60_000;
/** The timeout for the CLI to exit after the gateway has rejected a request that exceeds a limit. */
const EXIT_TIMEOUT_MS = 5000;
const NOT_STARTED: ExitResult = { code: null, stderr: '', output: '' };

/**
 * Sends `prompt` to the agent, with a new gateway and a new home directory. Restores and saves the session's
 * transcript.
 */
export async function callAgent(
  turn: Turn,
  prompt: Promise<Prompt>,
  session: Session | undefined,
  { machine, log, signal, meter }: EngineContext,
): Promise<MeteredAgentResponse> {
  const { agent, model, effort, access, cwd, jobDirectory } = turn;
  const { login, secrets } = machine;
  const getPromptText = memoizeAsync(async () => {
    const { text, overflow } = await prompt;
    if (overflow) await writeText(overflow.path, overflow.text);
    return text;
  });
  getPromptText();
  const isSandboxed = machine.isSandboxed();
  const callMeter = meter.startCall();
  const [binaryPath, agentHome] = await Promise.all([
    resolveAgentBinary(agent, machine, signal),
    openAgentHome(turn, session, machine),
    // Creates the session directory first: the sandbox mounts only existing paths, and the prompt's overflow file may
    // be written there later.
    mkdir(getSessionDirectory(jobDirectory, { agent: agent.id, group: turn.group }), { recursive: true }),
  ]);
  // If a limit is reached during authorization, termination is delayed by `EXIT_TIMEOUT_MS`: the CLI exits after the
  // rejected request, and only then completes its transcript.
  let isAuthorizing = false;
  const terminationController = new AbortController();
  const scheduleTermination = (): void => {
    const delayMs = isAuthorizing && signal.reason instanceof LimitReachedError ? EXIT_TIMEOUT_MS : 0;
    setTimeout(() => terminationController.abort(signal.reason), delayMs).unref();
  };
  signal.addEventListener('abort', scheduleTermination);
  const gateway: Gateway = await Gateway.start({
    env: machine.env,
    async authorizeRequest() {
      isAuthorizing = true;
      await callMeter.authorizeRequest();
      isAuthorizing = false;
    },
    recordResponse: (response) => callMeter.recordResponse(response),
    // Gateway keys are not redacted: a key may be a common word, and the agent never receives one.
    redactBody: (body) =>
      redactSecrets(body, isSandboxed ? secrets.filter((secret) => !gateway.keys.includes(secret)) : []),
  });
  const loginFiles: SharedLoginFile[] = [];
  const unfinishedCommands: string[] = [];
  const registerSecret = (secret: string): void => {
    if (secret.length >= 16 && !secrets.includes(secret)) secrets.push(secret);
  };

  const addRoute: AgentRequest['addRoute'] = (route) => {
    registerSecret(route.key);
    if (isSandboxed || route.url) return gateway.addRoute(route);
    // Without the sandbox the CLI's traffic is not intercepted, so it needs the real key.
    callMeter.enableReportedUsage();
    return { url: '', key: route.key };
  };
  const launchCli = async ({
    stopSignal,
    isSessionExport,
    directUrls,
    ...programOptions
  }: LaunchOptions): Promise<ExitResult> => {
    if (signal.aborted && !isSessionExport) return NOT_STARTED;
    if (directUrls) callMeter.enableReportedUsage();
    const outputGuard = createOutputDirectoryGuard(turn, agentHome.path);
    const exitPromise = machine.run({
      file: binaryPath,
      cwd,
      ...programOptions,
      env: { ...programOptions.env, ...agentHome.env },
      access,
      model: { gateway: gateway.access, directUrls },
      awaitsBackgroundCommands: access !== 'read',
      readable: [jobDirectory, ...(programOptions.readable ?? [])],
      readOnly: outputGuard.readOnlyPaths,
      hiddenPaths: turn.hiddenPaths,
      writable: [
        turn.outputs.directory,
        agentHome.path,
        ...(programOptions.writable ?? []),
        ...(access === 'read' ? [] : [cwd]),
      ],
      signal: isSessionExport
        ? AbortSignal.timeout(SESSION_EXPORT_TIMEOUT_MS)
        : AbortSignal.any([terminationController.signal, ...(stopSignal ? [stopSignal] : [])]),
    });
    // Converts an abort to `NOT_STARTED`, because a limit can be reached while the sandbox is starting.
    const exitResult = await exitPromise
      .finally(outputGuard.removeUnsafeFiles)
      .catch((error) => (error === signal.reason ? NOT_STARTED : Promise.reject(error)));
    unfinishedCommands.push(...(exitResult.unfinishedCommands ?? []));
    return exitResult;
  };

  let meteredResponse: MeteredAgentResponse | undefined;
  try {
    let agentResponse: AgentResponse;
    try {
      agentResponse = await agent.runRequest({
        ...{ model, effort, access, cwd, login, isSandboxed, launchCli, addRoute },
        getPrompt() {
          // Opens the TLS connection concurrently with the startup of the CLI, which has just been spawned.
          gateway.preconnect();
          return getPromptText();
        },
        resumeSessionId: session?.id,
        previousUsage: session?.history?.usage ?? NO_USAGE,
        isLean: turn.isLean ?? false,
        timeoutMs: meter.timeoutMs,
        directories: {
          readable: jobDirectory,
          outputs: turn.outputs.directory,
          home: agentHome.path,
          cache: machine.agentHomes.cacheDirectory,
        },
        reportProgress: (text) => text && log(redactSecrets(text, secrets)),
        recordResponse: (reportedResponse) => callMeter.recordReportedResponse(reportedResponse),
        async shareLogin(userPath, path, isSharedEntry = () => true) {
          const copyPath = join(agentHome.path, path);
          loginFiles.push(
            await shareLoginFile({ userPath, copyPath, isSharedEntry, onToken: registerSecret }),
          );
        },
      });
    } finally {
      await Promise.all([gateway, ...loginFiles].map((resource) => resource.close()));
    }
    const failure = agentResponse.failure && withProviderError(agentResponse.failure, gateway.lastError);
    meteredResponse = await callMeter.finalizeResponse({
      ...agentResponse,
      // Redacts `detail` before it is truncated, which could otherwise leave a partial secret.
      failure: failure && { ...failure, detail: redactSecrets(failure.detail, secrets) },
      unfinishedCommands: [...unfinishedCommands, ...(agentResponse.unfinishedCommands ?? [])].map(
        (command) => redactSecrets(command, secrets),
      ),
    });
    return meteredResponse;
  } finally {
    await agentHome.close(meteredResponse?.isDelivered ? meteredResponse.sessionId : undefined);
  }
}
