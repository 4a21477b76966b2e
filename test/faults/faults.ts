import { gunzipSync } from 'node:zlib';
import { expect } from '@jest/globals';
import { FAULTS } from '../rig/github/server.ts';
import { createJsonResponse } from '../rig/http.ts';
import { createRig } from '../rig/rig.ts';

/**
 * The injectable faults. `500` fails the call once, and `outage` fails it until the workflow run ends. `kill` also
 * kills the runner.
 */
export const FAULT_KINDS = ['500', 'outage', 'rate limit', 'hang', 'lost reply', 'kill'];

/** Returns a name for an external call that is stable across runs, or undefined for git's protocol handshakes. */
function getCallName({ kind, name, request }) {
  if (kind !== 'git') return name;
  if (name === 'POST git-receive-pack') return 'git push';
  const body = request.headers['content-encoding'] === 'gzip' ? gunzipSync(request.body) : request.body;
  return body.includes('command=fetch') ? 'git fetch' : undefined;
}

export function isWriteCall(name) {
  return !/^(GET |query |git fetch|GetCacheEntry)/.test(name);
}

async function withRig(scenario, callback) {
  const rig = await createRig({ files: scenario.files, tier: scenario.tier ?? 'in-process' });
  try {
    rig.model.defaultTurn = scenario.model ?? {};
    const preparedState = await scenario.prepare?.(rig);
    return await callback(rig, () => scenario.start(rig, preparedState));
  } finally {
    await rig.close();
  }
}

/** Runs `scenario` with no fault, and returns its external calls as `{ name, occurrenceIndex }`. */
export function recordScenarioCalls(scenario) {
  return withRig(scenario, async (rig, startScenario) => {
    const initialCallCount = rig.github.calls.length;
    const thread = await startScenario();
    await rig.waitForWorkflowRuns();
    await scenario.check(rig, thread);
    const callNames = rig.github.calls.slice(initialCallCount).map(getCallName).filter(Boolean);
    return callNames.map((name, index) => ({
      name,
      occurrenceIndex: callNames.slice(0, index).filter((otherName) => otherName === name).length,
    }));
  });
}

/** Injects one fault, applies `recovery` (`re-run` or `retry`), and asserts that no result is lost or duplicated. */
export function runFaultScenario(scenario, { name, occurrenceIndex, kind, recovery }) {
  return withRig(scenario, async (rig, startScenario) => {
    const [initialTurnCount, initialRunCount] = [rig.model.turns.length, rig.actions.runs.length];
    if (kind === 'hang' || kind === 'outage') rig.runnerConfig.env['INPUT_NETWORK-TIMEOUT-SECONDS'] = '2';
    let matchingCallCount = 0;
    rig.github.interceptCall = (call) => {
      if (getCallName(call) !== name) return undefined;
      const index = matchingCallCount++;
      return index === occurrenceIndex || (kind === 'outage' && index > occurrenceIndex)
        ? injectFault(rig, kind, call)
        : undefined;
    };
    const thread = await startScenario();
    await rig.waitForWorkflowRuns();
    expect(matchingCallCount).toBeGreaterThan(occurrenceIndex);
    rig.github.interceptCall = undefined;
    rig.runnerConfig.env = {};

    const readJobState = () =>
      JSON.parse(rig.github.readFile('forge-state', `job_${thread.number}/.pipeline-state.json`) ?? '{}');
    const failedRuns = rig.actions.runs
      .slice(initialRunCount)
      .filter(({ conclusion }) => conclusion === 'failure');
    const failedRequest = readJobState().forge?.requests.findLast(({ run }) =>
      failedRuns.some(({ id }) => String(id) === run),
    );
    const isResultCommitted = ['pending', 'done'].includes(failedRequest?.status);
    const turnCountBeforeRecovery = rig.model.turns.length;
    // Excludes completed requests, for which `retry` calls the model again, and failed route jobs, which `retry` cannot
    // detect.
    const isRetriable =
      failedRuns.length > 0 &&
      failedRuns.every(({ event }) => event === 'workflow_dispatch') &&
      failedRequest?.status !== 'done';
    if (recovery === 'retry' && isRetriable) rig.postComment(thread, '/forge retry');
    else for (const workflowRun of failedRuns) rig.actions.rerun(workflowRun);
    await rig.waitForWorkflowRuns();

    await scenario.check(rig, thread);
    const { turnCount = 1 } = scenario;
    const repeatedTurnCount =
      failedRuns.length > 0 && !isResultCommitted ? turnCountBeforeRecovery - initialTurnCount : 0;
    expect(rig.model.turns.length - initialTurnCount).toBeLessThanOrEqual(turnCount + repeatedTurnCount);

    const markers = [...rig.github.threads.values()].flatMap((otherThread) =>
      rig.listBotComments(otherThread).map((text) => `${otherThread.number} ${text.split('\n')[0]}`),
    );
    expect(markers.filter((line) => line.includes('forge:working'))).toEqual([]);
    expect(markers).toEqual([...new Set(markers)]);
    const treeShas = rig.github.runGit('log', '--format=%T', 'forge-state').split('\n');
    expect(treeShas.filter((treeSha, index) => treeSha === treeShas[index + 1])).toEqual([]);
  });
}

function injectFault(rig, kind, call) {
  if (kind === 'hang') return 'hang';
  if (kind === 'lost reply') return 'lose-reply';
  if (kind === 'rate limit')
    return call.kind === 'api'
      ? FAULTS.rateLimit(1)
      : createJsonResponse(429, { message: 'Too Many Requests' }, { 'retry-after': '1' });
  if (kind !== 'kill') return FAULTS.serverError;
  // The server has received the call, so it takes effect although the runner is killed.
  const runningJobs = rig.actions.runs.flatMap(({ jobs }) => jobs).filter(({ code }) => code === undefined);
  runningJobs.at(-1).kill({ post: false });
  return 'lose-reply';
}
