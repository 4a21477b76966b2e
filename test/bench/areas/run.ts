import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { claudeCode } from '../../../src/agents/claude-code.ts';
import { COMMAND_REGISTRY } from '../../../src/commands/registry.ts';
import { composePrompt } from '../../../src/engine/prompt.ts';
import { installAgent } from '../../../src/hosts/runner/install-agent.ts';
import { linkNpm, readNpmEnv } from '../../rig/agents.ts';
import { getBundleDirectory } from '../../rig/bundle.ts';
import { writeFiles } from '../../rig/process.ts';
import { calculateMedian, createMaxTargetRow, createMetricRow } from '../rows.ts';
import {
  assertLastJobSucceeded,
  countApiCalls,
  LATENCY_MS,
  measureDurationMs,
  measureMedian,
  withRig,
} from '../timing.ts';

export async function measureArea() {
  return [
    ...measurePromptSizes(),
    ...(await measureLabelRuns()),
    ...(await measureAgentInstall()),
    ...(await measureCli()),
    ...(await measureInvalidKey()),
  ];
}

/** Measures each command's init and delta prompts without context items or project text, at a hosted runner's paths. */
function measurePromptSizes() {
  const getPromptPath = (name) => join(getBundleDirectory(), 'prompts', name);
  const readPrompt = (name) => readFileSync(getPromptPath(name), 'utf8').trim();
  const sizes = COMMAND_REGISTRY.commands.flatMap(({ name, access, agent }) => {
    const stem = name.replaceAll(' ', '_');
    if (!agent || !existsSync(getPromptPath(`${stem}_delta.task.md`))) return [];
    const jobDirectory = '/home/runner/work/_temp/forge/work/job_1234';
    const turn = {
      access,
      jobDirectory,
      cwd: '/home/runner/work/_temp/forge/checkout',
      texts: {
        role: readPrompt(`${agent.role}.role.md`),
        project: '',
        task: readPrompt(`${stem}.task.md`),
        delta: readPrompt(`${stem}_delta.task.md`),
      },
      contextItems: [],
      outputs: { directory: join(jobDirectory, agent.directory), files: agent.outputs },
    };
    const [initBytes, deltaBytes] = ['init', 'delta'].map((kind) =>
      Buffer.byteLength(composePrompt(turn, kind, {}).text),
    );
    return { name, delta: deltaBytes, share: (100 * deltaBytes) / initBytes };
  });
  const findLargest = (key) => sizes.toSorted((a, b) => b[key] - a[key])[0];
  return [
    createMaxTargetRow(
      `fixed text of a delta prompt, worst of ${sizes.length} commands (${findLargest('delta').name})`,
      findLargest('delta').delta,
      'bytes',
      1000,
    ),
    createMaxTargetRow(
      `the same as a share of its init prompt, worst (${findLargest('share').name})`,
      findLargest('share').share,
      '%',
      20,
    ),
  ];
}

/** Adds `label` to `issue`, and returns the latencies, the first model request's size and the API call count. */
async function measureLabelRun(rig, issue, label) {
  const [requestIndex, initialCallCount, sentAtMs] = [
    rig.model.requests.length,
    countApiCalls(rig),
    performance.now(),
  ];
  rig.addLabel(issue, label);
  await rig.waitForWorkflowRuns();
  assertLastJobSucceeded(rig);
  const { at, bytes } = rig.model.requests[requestIndex];
  return {
    fromStep: at - rig.getLastWorkJob().startedAt,
    fromEvent: at - sentAtMs,
    totalMs: performance.now() - sentAtMs,
    bytes,
    calls: countApiCalls(rig) - initialCallCount,
  };
}

function measureLabelRuns() {
  return withRig({}, async (rig) => {
    rig.github.latencyMs = LATENCY_MS;
    const samples = { fresh: [], resumed: [] };
    // Round 0 is the warm-up.
    for (let round = 0; round < 6; round++) {
      const issue = rig.openIssue();
      const newSessionSample = await measureLabelRun(rig, issue, 'forge:triage');
      await measureLabelRun(rig, issue, 'forge:draft');
      const resumedSessionSample = await measureLabelRun(rig, issue, 'forge:triage');
      if (round > 0)
        for (const [kind, sample] of Object.entries({
          fresh: newSessionSample,
          resumed: resumedSessionSample,
        }))
          samples[kind].push(sample);
    }
    const getMedian = (kind, key) => calculateMedian(samples[kind].map((sample) => sample[key]));

    const [initialCallCount, initialRunCount] = [rig.github.calls.length, rig.actions.runs.length];
    rig.postComment(rig.openIssue({ labels: ['bug'] }), 'Thanks!');
    await rig.waitForWorkflowRuns();
    return [
      createMaxTargetRow('first model request of a triage', getMedian('fresh', 'bytes') / 1000, 'KB', 30),
      createMaxTargetRow(
        'work step to first model request, new session',
        getMedian('fresh', 'fromStep'),
        'ms',
        1500,
      ),
      createMaxTargetRow(
        'work step to first model request, resumed session',
        getMedian('resumed', 'fromStep'),
        'ms',
        1500,
      ),
      createMetricRow(
        'event to first model request, with a route job',
        getMedian('fresh', 'fromEvent'),
        'ms',
      ),
      createMetricRow('event to the end of the run, with a route job', getMedian('fresh', 'totalMs'), 'ms'),
      createMaxTargetRow(
        'API calls of a label run, routing and pruning included',
        getMedian('resumed', 'calls'),
        'calls',
        10,
      ),
      createMaxTargetRow(
        'calls for events that are no trigger',
        rig.github.calls.length - initialCallCount,
        'calls',
        0,
      ),
      createMaxTargetRow(
        'jobs started for those events',
        rig.actions.runs.slice(initialRunCount).flatMap(({ jobs }) => jobs).length,
        'jobs',
        0,
      ),
    ];
  });
}

/** Measures a run that must install the agent. The download is timed separately, with an empty npm cache. */
function measureAgentInstall() {
  return withRig({}, async (rig) => {
    rig.github.latencyMs = LATENCY_MS;
    rmSync(join(rig.runnerConfig.binDirectory, 'claude'));
    linkNpm(rig);
    const { npm_config_cache, ...registry } = readNpmEnv();
    Object.assign(rig.runnerConfig.env, registry);
    const samples = [];
    for (let round = 0; round < 4; round++) {
      const home = mkdtempSync(join(rig.rootDirectory, 'download-'));
      const machine = {
        env: { ...registry, HOME: home, PATH: rig.runnerConfig.searchPath },
        toolsDirectory: join(home, 'tools'),
      };
      const downloadMs = await measureDurationMs(() =>
        installAgent(claudeCode, machine, AbortSignal.timeout(300_000)),
      );
      rmSync(home, { recursive: true });
      const { fromStep } = await measureLabelRun(rig, rig.openIssue(), 'forge:triage');
      if (round > 0) samples.push({ download: downloadMs, overheadMs: fromStep - downloadMs });
    }
    return [
      createMetricRow("the agent's download", calculateMedian(samples.map(({ download }) => download)), 'ms'),
      createMaxTargetRow(
        'work step to first model request with the agent to install, beyond its download',
        calculateMedian(samples.map(({ overheadMs }) => overheadMs)),
        'ms',
        1000,
      ),
    ];
  });
}

function measureCli() {
  return withRig({}, async (rig) => {
    const measureStartupMs = (...args) =>
      measureMedian(15, () =>
        measureDurationMs(() => execFileSync(process.execPath, args, { env: rig.localEnv })),
      );
    const overheadMs =
      (await measureStartupMs(join(rig.runnerConfig.actionDirectory, 'dist/cli.js'), '--help')) -
      (await measureStartupMs('-e', ''));
    writeFiles(rig.cloneDirectory, { '.forge/work/job_1/issue/issue.md': 'The total is wrong.\n' });
    const firstRequestMs = await measureMedian(5, async () => {
      const [requestIndex, startMs] = [rig.model.requests.length, performance.now()];
      await rig.runCli(['issue', 'triage', '--issue', '1']);
      return rig.model.requests[requestIndex].at - startMs;
    });
    return [
      createMaxTargetRow('frg --help over bare Node', overheadMs, 'ms', 150),
      createMetricRow('frg issue triage to first model request', firstRequestMs, 'ms'),
    ];
  });
}

function measureInvalidKey() {
  return withRig({}, async (rig) => {
    rig.runnerConfig.secrets.FORGE_AGENT_KEY = 'sk-ant-api03-a-key-that-the-model-does-not-know';
    const elapsedMs = await measureDurationMs(async () => {
      if (!(await rig.postCommentAndWait(rig.openIssue(), '/forge draft')).includes('`agent-key`'))
        throw new Error('Expected the reply to name the `agent-key` input.');
    });
    return [createMaxTargetRow('a wrong key, from the comment to its answer', elapsedMs, 'ms', 10_000)];
  });
}
