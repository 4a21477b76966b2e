import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import autocannon from 'autocannon';
import { createAppRig, WEBHOOK_PATH } from '../../rig/app.ts';
import { INSTALLATION_ID } from '../../rig/github/app.ts';
import { startPostgres } from '../../rig/postgres.ts';
import { startProcess, waitUntil } from '../../rig/process.ts';
import { createCommentPayloadFactory } from '../../rig/webhooks.ts';
import { calculateMedian, createMaxTargetRow, createMetricRow } from '../rows.ts';
import { assertLastJobSucceeded, measureMedian } from '../timing.ts';

const CONNECTION_COUNT = 32;
const WARM_UP_COUNT = 3000;
const MEASURED_COUNT = 15_000;
const TARGET_RATE = 500;
const TARGET_P99_MS = 50;
const ROUND_COUNT = 3;
const THREAD_COUNT = 200;
const LATENCY_MS = 50;

const LOAD_GENERATOR = fileURLToPath(new URL('../constant-rate-load.ts', import.meta.url));

const STOCK_PROBOT_SCRIPT = `import { run } from '${import.meta.resolve('probot')}';
await run((app) => app.on('issue_comment', async () => {}));
console.log('Listening');`;

export async function measureArea() {
  const postgres = await startPostgres();
  try {
    const databases = { PostgreSQL: { DATABASE_URL: postgres.url }, embedded: {} };
    const rows = await measureThroughput(databases, postgres);
    for (const [name, env] of Object.entries(databases)) {
      for (const measureRows of [measureLatencyAtTargetRate, measureIdleApp]) {
        await postgres.dropSchema();
        rows.push(...(await measureRows(name, env)));
      }
    }
    return [...rows, await measureTimeToFirstModelRequest()];
  } finally {
    await postgres.close();
  }
}

async function withApp(env, callback) {
  const rig = await createAppRig();
  try {
    return await callback(rig, await rig.addReplica(env));
  } finally {
    await rig.close();
  }
}

/** Each round starts new processes sequentially, so that one's backlog does not slow another. */
async function measureThroughput(databases, postgres) {
  const rounds = { stock: [], PostgreSQL: [], embedded: [] };
  for (let round = 0; round < ROUND_COUNT; round++) {
    rounds.stock.push(await withApp({ LOG_LEVEL: 'fatal' }, measureStockProbot));
    for (const [name, env] of Object.entries(databases)) {
      rounds[name].push(await withApp(env, measureSaturatedApp));
      await postgres.dropSchema();
    }
  }
  const getMedian = (name, key) => calculateMedian(rounds[name].map((round) => round[key]));
  const createRows = (name, label) => [
    createMetricRow(`${label}: webhooks answered`, getMedian(name, 'rate'), '/s'),
    createMetricRow(`${label}: answer, 99th percentile`, getMedian(name, 'p99'), 'ms'),
    createMetricRow(`${label}: memory after the load`, getMedian(name, 'memory'), 'MB'),
  ];
  return [
    ...createRows('stock', 'stock Probot, empty handler'),
    ...Object.keys(databases).flatMap((name) => [
      ...createRows(name, name),
      createMetricRow(
        `${name}: stored and answered, against stock`,
        getMedian(name, 'rate') / getMedian('stock', 'rate'),
        'x',
      ),
    ]),
  ];
}

async function measureStockProbot(rig, replica) {
  replica.process = startProcess(
    process.execPath,
    ['--input-type=module', '--eval', STOCK_PROBOT_SCRIPT],
    replica,
  );
  await waitUntil(() => replica.process.capturedOutput.stdout.includes('Listening'));
  return sendSaturatingLoad(rig, replica);
}

async function measureSaturatedApp(rig, replica) {
  rig.recordDispatches();
  const result = await sendSaturatingLoad(rig, await replica.start());
  await waitForRequestCount(replica, WARM_UP_COUNT + MEASURED_COUNT);
  return result;
}

/** Verifies that every accepted webhook is either in the queue or completed. */
function waitForRequestCount(replica, expectedCount) {
  return waitUntil(async () => {
    const samples = Object.entries(await replica.fetchMetrics()).filter(([name]) =>
      /^forge_(queue_)?requests/.test(name),
    );
    return samples.reduce((sum, [, count]) => sum + count, 0) === expectedCount;
  });
}

/** Returns a comment payload in the format of GitHub's example, split at its issue number and comment id. */
function createBodyTemplate(rig) {
  const payload = createCommentPayloadFactory(rig.github, rig.addIssue())('/forge triage');
  return JSON.stringify({
    ...payload,
    installation: { id: INSTALLATION_ID },
    issue: { ...payload.issue, number: 'PLACEHOLDER' },
    comment: { ...payload.comment, id: 'PLACEHOLDER' },
  }).split('"PLACEHOLDER"');
}

/** Sends distinct signed comments at the maximum rate over `CONNECTION_COUNT` connections. */
async function sendSaturatingLoad(rig, replica) {
  const [head, middle, tail] = createBodyTemplate(rig);
  let id = 0;
  const setupRequest = (request) => {
    const body = `${head}${1 + (++id % THREAD_COUNT)}${middle}${id}${tail}`;
    return { ...request, body, headers: rig.app.createHeaders('issue_comment', body) };
  };
  const sendWebhooks = async (amount) => {
    const startMs = performance.now();
    const result = await autocannon({
      url: replica.url + WEBHOOK_PATH,
      method: 'POST',
      connections: CONNECTION_COUNT,
      amount,
      sampleInt: 20,
      requests: [{ setupRequest }],
    });
    if (result['2xx'] !== amount)
      throw new Error(`Only ${result['2xx']} of ${amount} webhooks were accepted.`);
    return { rate: (1000 * amount) / (performance.now() - startMs), p99: result.latency.p99 };
  };
  await sendWebhooks(WARM_UP_COUNT);
  return { ...(await sendWebhooks(MEASURED_COUNT)), memory: readMemoryMegabytes(replica, 'VmRSS') };
}

/**
 * Measures webhook latency at the target rate. The comments exist on the mock GitHub, so the workers acknowledge and
 * dispatch them during the load.
 */
function measureLatencyAtTargetRate(name, env) {
  return withApp(env, async (rig, replica) => {
    const dispatches = rig.recordDispatches();
    rig.github.latencyMs = LATENCY_MS;
    const bodyTemplate = createBodyTemplate(rig);
    const issues = Array.from({ length: THREAD_COUNT }, () => rig.addIssue());
    const comments = Array.from({ length: WARM_UP_COUNT + MEASURED_COUNT }, (_, index) => {
      const issue = issues[index % THREAD_COUNT];
      return [issue.number, rig.github.addComment(issue, 'maintainer', '/forge triage').id];
    });
    await replica.start();
    const generator = startProcess(
      process.execPath,
      ['--import', import.meta.resolve('tsx'), LOAD_GENERATOR],
      {
        stdio: 'pipe',
      },
    );
    const url = replica.url + WEBHOOK_PATH;
    generator.child.stdin.end(
      JSON.stringify({ url, secret: rig.app.secret, rate: TARGET_RATE, bodyTemplate, comments }),
    );
    const { code, stdout, stderr } = await generator;
    if (code !== 0) throw new Error(`The load generator exited with code ${code}: ${stderr}`);
    const dispatchRate = (dispatches.length * TARGET_RATE) / comments.length;
    await waitForRequestCount(replica, comments.length);
    const latenciesMs = JSON.parse(stdout)
      .slice(WARM_UP_COUNT)
      .sort((a, b) => a - b);
    const label = `${name}, ${TARGET_RATE} webhooks a second`;
    return [
      createMaxTargetRow(
        `${label}: answer, 99th percentile`,
        latenciesMs[Math.ceil(MEASURED_COUNT * 0.99) - 1],
        'ms',
        TARGET_P99_MS,
      ),
      createMetricRow(`${label}: answer, median`, calculateMedian(latenciesMs), 'ms'),
      createMetricRow(`${label}: dispatched meanwhile`, dispatchRate, '/s'),
    ];
  });
}

function readMemoryMegabytes(replica, field) {
  const status = readFileSync(`/proc/${replica.process.child.pid}/status`, 'utf8');
  return Number(new RegExp(`${field}:\\s+(\\d+)`).exec(status)[1]) / 1024;
}

/** Measures an idle App with no simulated GitHub latency, so the duration is the App's overhead. */
function measureIdleApp(name, env) {
  return withApp(env, async (rig, replica) => {
    const dispatches = rig.recordDispatches();
    await replica.start();
    const createComment = createCommentPayloadFactory(rig.github, rig.addIssue());
    const dispatchLatencyMs = await measureMedian(31, async () => {
      await sleep(250);
      const [payload, count, sentAtMs] = [
        createComment('/forge triage'),
        dispatches.length,
        performance.now(),
      ];
      await rig.app.deliver('issue_comment', payload);
      return (await waitUntil(() => dispatches[count])).time - sentAtMs;
    });
    return [
      createMaxTargetRow(`${name}: webhook to dispatch when idle`, dispatchLatencyMs, 'ms', 100),
      createMetricRow(`${name}: memory when idle`, readMemoryMegabytes(replica, 'VmRSS'), 'MB'),
      createMetricRow(`${name}: peak memory of a first start`, readMemoryMegabytes(replica, 'VmHWM'), 'MB'),
    ];
  });
}

/** Measures the time to the first model request through the App, as the `run` area does with a route job. */
function measureTimeToFirstModelRequest() {
  return withApp({}, async (rig, replica) => {
    await replica.start();
    rig.github.latencyMs = LATENCY_MS;
    const latencyMs = await measureMedian(5, async () => {
      const [issue, count, sentAtMs] = [rig.addIssue(), rig.model.requests.length, performance.now()];
      rig.addLabel(issue, 'forge:triage');
      const { at } = await waitUntil(() => rig.model.requests[count]);
      await rig.waitForWorkflowRuns();
      assertLastJobSucceeded(rig);
      return at - sentAtMs;
    });
    return createMetricRow('event to first model request, with the App', latencyMs, 'ms');
  });
}
