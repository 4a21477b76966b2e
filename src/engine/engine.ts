import { join, relative } from 'node:path';
import type { MeteredAgentResponse } from '../agents/agent.ts';
import type { ForgeError } from '../core/errors.ts';
import type { PromptKind } from '../core/usage.ts';
import { redactSecrets } from '../markdown/redact.ts';
import { getContextWindowUsage } from '../sessions/context-window.ts';
import { type SessionSelection, selectNewSession, selectSession } from '../sessions/policy.ts';
import { loadSession, type Session, type SessionHistory, saveSession } from '../sessions/session.ts';
import { hashText } from '../state/files.ts';
import { formatTimestamp } from '../state/pipeline-state.ts';
import { NO_USAGE, sumUsage } from '../state/usage.ts';
import { callAgent, type EngineContext } from './agent-call.ts';
import { createAgentError, createOutputError, createUnfinishedCommandsError } from './errors.ts';
import {
  type CollectedOutputs,
  clearOutputs,
  collectOutputs,
  createOutputSnapshot,
  type OutputSnapshot,
  revertOutputs,
} from './outputs.ts';
import { composePrompt, computePromptFingerprint, createFileContextItem } from './prompt.ts';
import type { ContextItem, Turn, TurnResult } from './turn.ts';

/** The agent's response to one prompt, and the outputs collected after it. */
interface PromptResult extends CollectedOutputs {
  response: MeteredAgentResponse;
  promptBytes: number;
  /** The session after the prompt. */
  session: Session | undefined;
}

/** Returns the prompt that `runTurn` would send for `inputTurn`. */
export async function renderTurnPrompt(inputTurn: Turn): Promise<string> {
  const { turn, sessionSelection, missingOutputs } = await prepareTurn(inputTurn);
  return composePrompt(
    await addFetchedContextItems(turn),
    sessionSelection.prompt,
    sessionSelection.session?.history?.seen ?? {},
    missingOutputs,
  ).text;
}

/** Runs `inputTurn`: selects the session and prompt, runs the agent, validates its outputs and saves the session. */
export async function runTurn(inputTurn: Turn, engineContext: EngineContext): Promise<TurnResult> {
  const preparedTurn = await prepareTurn(inputTurn);
  const { turn, outputSnapshot, missingOutputs } = preparedTurn;
  let { sessionSelection } = preparedTurn;
  const getTurnNumber = (): number => (sessionSelection.session?.history?.runs ?? 0) + 1;
  const promptResults: PromptResult[] = [];
  const sendPrompt = async (
    kind: PromptKind,
    session: Session | undefined,
    problems: CollectedOutputs['problems'],
    unfinishedCommands: string[] = [],
  ): Promise<PromptResult> => {
    const promptResult = await executePrompt(
      promptResults.length > 0 && kind === 'retry'
        ? { ...turn, contextItems: [], fetchContextItems: undefined, instruction: '' }
        : turn,
      { kind, session, problems, unfinishedCommands, outputSnapshot, turnNumber: getTurnNumber() },
      engineContext,
    );
    promptResults.push(promptResult);
    return promptResult;
  };

  await clearOutputs(turn.outputs, outputSnapshot);
  let validOutputs = new Map<string, string>();
  try {
    let firstResult = await sendPrompt(sessionSelection.prompt, sessionSelection.session, missingOutputs);
    if (
      sessionSelection.session &&
      !isSessionResumed(firstResult.response, sessionSelection.session) &&
      !engineContext.signal.aborted
    ) {
      sessionSelection = selectNewSession('the agent could not resume the saved session');
      firstResult = await sendPrompt('init', undefined, []);
    }
    const { failure, unfinishedCommands = [] } = firstResult.response;
    const needsRetry =
      (turn.autoRetry && firstResult.problems.length > 0) ||
      (unfinishedCommands.length > 0 && !turn.agent.isStateless);
    const shouldRetry = needsRetry && !failure && !engineContext.signal.aborted;
    const lastResult = shouldRetry
      ? await sendPrompt('retry', firstResult.session, firstResult.problems, unfinishedCommands)
      : firstResult;
    validOutputs = lastResult.validOutputs;

    const sessionHistory = lastResult.session?.history;
    return {
      metrics: {
        agent: turn.agent.id,
        model: lastResult.response.model,
        group: turn.group,
        prompt: sessionSelection.prompt,
        reason: sessionSelection.reason,
        promptBytes: firstResult.promptBytes,
        initBytes: sessionHistory?.commands[turn.command]?.initBytes,
        resumed: sessionSelection.session !== undefined,
        run: getTurnNumber(),
        autoRetried: shouldRetry,
        usage: sumUsage(promptResults.map(({ response }) => response.usage)),
        gauge: sessionHistory && getContextWindowUsage(sessionHistory, turn.contextWindowSettings),
      },
      killedCommands: lastResult === firstResult ? [] : unfinishedCommands,
      isDelivered: promptResults.some(({ response }) => response.isDelivered),
      outputs: new Map(
        [...validOutputs].map(([path, text]) => [path, redactSecrets(text, engineContext.machine.secrets)]),
      ),
      text: redactSecrets(lastResult.response.text, engineContext.machine.secrets),
      error: getTurnError(turn, lastResult, engineContext),
    };
  } finally {
    // Restores the outputs that a failed turn deleted or invalidated. A successful turn's deletions are retained.
    const isSuccessful =
      promptResults.at(-1)?.problems.length === 0 && !promptResults.at(-1)?.response.failure;
    if (!isSuccessful) await revertOutputs(turn.outputs, outputSnapshot, validOutputs);
  }
}

interface PreparedTurn {
  /** The input turn, with its existing output documents added to `contextItems`. */
  turn: Turn;
  sessionSelection: SessionSelection;
  outputSnapshot: OutputSnapshot;
  missingOutputs: CollectedOutputs['problems'];
}

async function prepareTurn(inputTurn: Turn): Promise<PreparedTurn> {
  const outputSnapshot = await createOutputSnapshot(inputTurn.outputs);
  const { problems } = await collectOutputs(inputTurn.outputs, outputSnapshot, '');
  const missingOutputs = problems.filter(({ problem }) => problem === 'missing');
  const documentItems = [...outputSnapshot]
    .filter(([, { isDocument }]) => isDocument)
    .map(([path, { text }]) => toOutputContextItem(inputTurn, path, text));
  const contextItems = [
    ...new Map([...inputTurn.contextItems, ...documentItems].map((item) => [item.key, item])).values(),
  ];
  const session = await loadSession(inputTurn.jobDirectory, {
    agent: inputTurn.agent.id,
    group: inputTurn.group,
  });
  return {
    turn: { ...inputTurn, contextItems },
    outputSnapshot,
    missingOutputs,
    sessionSelection: selectSession({
      ...inputTurn,
      session,
      fingerprint: computePromptFingerprint(inputTurn),
    }),
  };
}

async function addFetchedContextItems(turn: Turn): Promise<Turn> {
  return { ...turn, contextItems: [...turn.contextItems, ...((await turn.fetchContextItems?.()) ?? [])] };
}

interface PromptOptions {
  kind: PromptKind;
  session: Session | undefined;
  problems: CollectedOutputs['problems'];
  unfinishedCommands: string[];
  outputSnapshot: OutputSnapshot;
  turnNumber: number;
}

async function executePrompt(
  turn: Turn,
  { kind, session, problems, unfinishedCommands, outputSnapshot, turnNumber }: PromptOptions,
  engineContext: EngineContext,
): Promise<PromptResult> {
  const fullTurn = addFetchedContextItems(turn);
  const prompt = fullTurn.then((resolvedTurn) =>
    composePrompt(resolvedTurn, kind, session?.history?.seen ?? {}, problems, unfinishedCommands),
  );
  const response = await callAgent(turn, prompt, session, engineContext);
  const promptBytes = Buffer.byteLength((await prompt).text);
  const collectedOutputs = await collectOutputs(turn.outputs, outputSnapshot, response.text);
  if (!response.isDelivered || !response.sessionId)
    return { ...collectedOutputs, response, promptBytes, session };

  const previousHistory = session?.id === response.sessionId ? session.history : undefined;
  const outputItems = [...collectedOutputs.validOutputs].map(([path, text]) =>
    toOutputContextItem(turn, path, text),
  );
  const sessionHistory: SessionHistory = {
    sessionId: response.sessionId,
    clears: (turn.record?.clears ?? 0) + Number(turn.mode === 'clear'),
    runs: turnNumber,
    commands: {
      ...previousHistory?.commands,
      ...(kind === 'init' && {
        [turn.command]: { fingerprint: computePromptFingerprint(turn), initBytes: promptBytes },
      }),
    },
    seen: {
      ...previousHistory?.seen,
      ...Object.fromEntries(
        [...(await fullTurn).contextItems, ...outputItems].map(({ key, text }) => [key, hashText(text)]),
      ),
    },
    usage: { ...sumUsage([previousHistory?.usage ?? NO_USAGE, response.usage]) },
    model: response.model,
    contextTokens: response.contextTokens,
    contextWindowTokens: response.contextWindowTokens,
    usedAt: formatTimestamp(),
  };
  await saveSession(turn.jobDirectory, { agent: turn.agent.id, group: turn.group }, sessionHistory);
  return {
    ...collectedOutputs,
    response,
    promptBytes,
    session: { id: response.sessionId, history: sessionHistory },
  };
}

/**
 * Returns whether the agent resumed `session`. Compares the session ids, because some CLIs silently start a new session
 * if the requested one is missing.
 */
function isSessionResumed(
  { failure, isDelivered, sessionId }: MeteredAgentResponse,
  session: Session,
): boolean {
  return failure?.kind !== 'stale-session' && !(isDelivered && sessionId !== session.id);
}

function getTurnError(
  turn: Turn,
  { response, problems }: PromptResult,
  { signal, machine }: EngineContext,
): ForgeError | undefined {
  if (response.failure)
    return signal.aborted
      ? (signal.reason as ForgeError)
      : createAgentError(turn.agent.id, response.failure, machine.login);
  if (response.unfinishedCommands?.length) return createUnfinishedCommandsError(response.unfinishedCommands);
  return problems.length > 0 ? createOutputError(problems) : undefined;
}

function toOutputContextItem(turn: Turn, path: string, text: string): ContextItem {
  return createFileContextItem(relative(turn.jobDirectory, join(turn.outputs.directory, path)), text);
}
