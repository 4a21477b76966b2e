import assert from 'node:assert';
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { runGit } from '../../rig/process.ts';
import { createRig } from '../../rig/rig.ts';
import { SANDBOX_SKIP_MESSAGE } from '../../rig/sandbox.ts';
import { serveTls } from '../../rig/tls.ts';
import { createModelScript } from '../commands/cases.ts';
import { INTERFACES } from '../commands/interfaces.ts';
import { calculateMedian, createMaxTargetRow, createMetricRow } from '../rows.ts';
import { LATENCY_MS } from '../timing.ts';

const DEFAULT_SAMPLE_COUNT = 7;
const MAX_RATIO = 1.1;
const SESSION_KINDS = ['new', 'resumed'];

const THREAD_COMMANDS = ['issue triage', 'code create'];

const SCENARIOS = [
  { host: 'runner', interfaceName: 'Action', commands: THREAD_COMMANDS },
  // Adds `ask`, which makes no GitHub request, so no network latency overlaps the sandbox's startup.
  { host: 'frg', interfaceName: 'frg', commands: [...THREAD_COMMANDS, 'ask'] },
].flatMap(({ host, interfaceName, commands }) =>
  commands.map((command) => ({ name: `${host} ${command}`, interfaceName, command })),
);

/**
 * Measures the time from the start of the work step, or of `frg`, to the first model request, for the current source
 * and for `baseline`.
 */
export async function measureArea({ baseline, only = '', samples = DEFAULT_SAMPLE_COUNT }) {
  assert(!SANDBOX_SKIP_MESSAGE, 'The startup area needs the sandbox: bubblewrap, socat and user namespaces.');
  const scenarios = SCENARIOS.filter(({ name }) => new RegExp(only).test(name));
  assert(scenarios.length > 0, `--only ${only} matches none of: ${SCENARIOS.map(({ name }) => name)}.`);

  const rows = [];
  for (const scenario of scenarios) {
    const results = await collectSamples(
      scenario,
      baseline ? [undefined, baseline] : [undefined],
      Number(samples),
    );
    for (const sessionKind of SESSION_KINDS) {
      const name = `${scenario.name}, ${sessionKind} session`;
      const [currentMs, baselineMs] = results.map((checkoutSamples) =>
        calculateMedian(checkoutSamples.map((sample) => sample[sessionKind])),
      );
      rows.push(createMetricRow(`${name}, to first model request`, currentMs, 'ms'));
      if (baseline)
        rows.push(
          createMetricRow(`${name}, baseline`, baselineMs, 'ms'),
          createMaxTargetRow(`${name}, ratio`, currentMs / baselineMs, 'times', MAX_RATIO),
        );
    }
  }
  return rows;
}

/** Returns the samples of each checkout. The order alternates by round, so that drift affects both equally. */
async function collectSamples(scenario, checkouts, sampleCount) {
  const fixtures = [];
  try {
    for (const checkout of checkouts) fixtures.push(await createFixture(checkout, scenario));
    // Round 0 is the warm-up.
    for (let round = 0; round <= sampleCount; round++)
      for (const fixture of round % 2 === 0 ? fixtures : fixtures.toReversed()) {
        const sample = await measureSessions(fixture, scenario.command);
        if (round > 0) fixture.samples.push(sample);
      }
    return fixtures.map(({ samples }) => samples);
  } finally {
    for (const { rig, tlsServer } of fixtures) {
      tlsServer.close();
      await rig.close();
    }
  }
}

/** Creates a separate rig for `checkout`, because an older release may not read a newer release's state. */
async function createFixture(checkout, { interfaceName }) {
  const rig = await createRig({ init: false });
  await installCheckout(rig, checkout);
  const tlsServer = await serveTls(rig.rootDirectory, rig.model.port);
  rig.runnerConfig.actionInputs['base-url'] = rig.localEnv.ANTHROPIC_BASE_URL = tlsServer.url;
  rig.runnerConfig.env.NODE_EXTRA_CA_CERTS = rig.localEnv.NODE_EXTRA_CA_CERTS = tlsServer.certificate;
  rig.model.defaultTurn = (turn) => {
    // Resets `latencyMs` after the measured interval, to shorten the benchmark.
    rig.github.latencyMs = 0;
    return createModelScript('src/generated.js')(turn);
  };
  const client = INTERFACES[interfaceName].open(rig, { dependencyFiles: {} });
  return { rig, tlsServer, client, samples: [] };
}

/** Installs the committed `dist/` of `checkout`, or the current source if it is undefined, and runs `frg init`. */
async function installCheckout(rig, checkout) {
  for (const path of checkout ? ['action.yml', 'dist'] : []) {
    rmSync(join(rig.runnerConfig.actionDirectory, path), { recursive: true });
    cpSync(join(checkout, path), join(rig.runnerConfig.actionDirectory, path), { recursive: true });
  }
  const { cwd } = rig.createDeveloperClone();
  const env = { GITHUB_SERVER_URL: rig.github.serverUrl };
  const { code, stderr } = await rig.runCli(['init', '--action', 'acme/forge@v0'], { cwd, env });
  assert.equal(code, 0, stderr);
  runGit(cwd, 'add', '--all');
  runGit(cwd, 'commit', '--quiet', '--message', 'Install Forge');
  runGit(cwd, 'push', '--quiet', rig.github.gitDir, 'main');
}

/** Runs `command` twice on a new issue. Returns the milliseconds to the first model request by session kind. */
async function measureSessions({ rig, client }, command) {
  const issue = rig.openIssue();
  await client.prepareThread(issue);
  const sample = {};
  for (const sessionKind of SESSION_KINDS) {
    rig.github.latencyMs = LATENCY_MS;
    const [requestIndex, cliStartedAt] = [rig.model.requests.length, performance.now()];
    // Passes `--clear` for a new `ask` session, because that session belongs to no issue and persists between samples.
    const isAsk = command === 'ask';
    const flags = isAsk && sessionKind === 'new' ? ' --clear' : '';
    const commandLine = `${command}${flags} Consider the ${sessionKind} tax.`;
    const definition = { name: command, ...(isAsk && { on: 'repository', agent: true }) };
    const [startedAt = cliStartedAt] = await client.sendCommand(issue, commandLine, definition);
    const { at, body } = rig.model.requests[requestIndex];
    const isResumed = body.messages.some(({ role }) => role === 'assistant');
    assert.equal(isResumed, sessionKind === 'resumed', `Expected a ${sessionKind} session for ${command}.`);
    sample[sessionKind] = at - startedAt;
  }
  return sample;
}
