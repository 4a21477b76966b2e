import { ForgeError } from '../core/errors.ts';
import { runTurn } from '../engine/engine.ts';
import type { Turn, TurnResult } from '../engine/turn.ts';
import { type Budget, UsageMeter } from '../engine/usage-meter.ts';
import type { HandlerContext } from '../handler/handler.ts';
import { formatNameList } from '../markdown/format.ts';
import { formatContextWindowUsage } from '../reports/footer.ts';
import { formatTimestamp } from '../state/pipeline-state.ts';
import { appendTurnRecord, NO_USAGE } from '../state/usage.ts';
import { addJobCost, loadTurnBudget, openDailyBudget, reserveDailyBudget } from './budget.ts';

/** Runs `turn` within the limits, and records its usage in the job's state. */
export async function runMeteredTurn(context: HandlerContext, turn: Turn): Promise<TurnResult> {
  await openDailyBudget(context);
  const turnAbortController = new AbortController();
  const reservationSignal = AbortSignal.any([context.host.signal, turnAbortController.signal]);
  let recordedUsd = 0;
  const recordCost = (totalUsd: number): void => {
    context.job.costStore.addCost(totalUsd - recordedUsd);
    addJobCost(context, totalUsd - recordedUsd);
    recordedUsd = totalUsd;
  };
  const reserveBudget = async (spentUsd: number): Promise<void> => {
    reservationSignal.throwIfAborted();
    if (spentUsd > recordedUsd) recordCost(spentUsd);
    await reserveDailyBudget(context, reservationSignal);
  };

  let budget: Budget;
  try {
    // Reserves budget before the agent starts, so that time spent waiting for other jobs is excluded from
    // `limits.runMinutes`.
    await reserveBudget(0);
    budget = await loadTurnBudget(context);
  } catch (error) {
    if (error instanceof ForgeError) return createUnstartedResult(turn, error);
    throw error;
  }
  const meter = new UsageMeter({ ...budget, reserveBudget });
  const signal = AbortSignal.any([context.host.signal, meter.signal]);
  // Aborts a pending `reserveBudget` call when a limit is reached, because `runTurn` may await that call before
  // returning.
  meter.signal.addEventListener('abort', () => turnAbortController.abort(meter.signal.reason));
  try {
    const turnResult = await meter.runWithTimeout(() => runTurn(turn, { ...context.host, signal, meter }));
    recordTurnResult(context, turn, turnResult);
    // Retains the result of a turn that completed despite reaching a limit, because its cost is already incurred.
    return { ...turnResult, error: turnResult.error && (signal.reason ?? turnResult.error) };
  } finally {
    turnAbortController.abort();
    recordCost(meter.spentUsd);
  }
}

function createUnstartedResult({ agent, group }: Turn, error: ForgeError): TurnResult {
  const emptyMetrics = { promptBytes: 0, resumed: false, run: 0, autoRetried: false, usage: NO_USAGE };
  const metrics = { ...emptyMetrics, agent: agent.id, group, prompt: 'init' as const };
  return { metrics, isDelivered: false, outputs: new Map(), text: '', error };
}

function recordTurnResult(
  context: HandlerContext,
  turn: Turn,
  { metrics, isDelivered, killedCommands = [] }: TurnResult,
): void {
  const { agent, model, prompt, promptBytes, usage, gauge } = metrics;
  const { state } = context.job;
  context.turns.push({ ...metrics, ...(isDelivered && usage.input === 0 && { unmeasured: true }) });
  appendTurnRecord(state, {
    request: context.request.id,
    command: context.command.name,
    at: formatTimestamp(),
    agent,
    model,
    prompt,
    promptBytes,
    usage: { ...usage },
  });
  if (isDelivered || turn.mode === 'clear') {
    const clearCount = (turn.record?.clears ?? 0) + Number(turn.mode === 'clear');
    state.forge.sessions[`${agent}/${turn.group}`] = {
      ...turn.record,
      clears: clearCount,
      runs: isDelivered ? metrics.run : 0,
      gauge,
    };
  }
  if (killedCommands.length > 0) {
    const commandList = formatNameList(
      killedCommands.map((command) => command.slice(0, 200)),
      3,
    );
    context.notes.push(
      `The agent left ${commandList} running. Forge killed that, and prompted the agent to verify its changes.`,
    );
  }
  if (gauge?.full) {
    context.notes.push(
      `This session's context is at ${formatContextWindowUsage(gauge)}. Add \`--clear\` to the next command: a new session costs less and is more accurate.`,
    );
  }
}
