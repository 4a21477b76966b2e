import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { getBundleDirectory } from './bundle.ts';
import { AppRegistration } from './github/app.ts';
import { reservePort } from './ports.ts';
import { SYSTEM_PATH, startProcess, waitUntil } from './process.ts';
import { createRig } from './rig.ts';

export const ADMIN_TOKEN = 'an-admin-token-for-tests';
export const WEBHOOK_PATH = '/api/github/webhooks';

/**
 * Creates a rig whose repository has the App installed and, with the default `init`, no route job.
 * `rig.addReplica(env)` returns a process to `start()`; `rig.drained()` waits until the queue is empty.
 */
export async function createAppRig({ init = ['--app'], ...options } = {}) {
  const rig = await createRig({ init, ...options });
  const app = new AppRegistration(rig.github);
  const replicas = [];
  const appProcesses = [];
  const { waitForWorkflowRuns, close } = rig;

  async function addReplica(variables = {}) {
    const port = await reservePort();
    const cwd = mkdtempSync(join(rig.rootDirectory, 'app-'));
    const replica = {
      url: `http://127.0.0.1:${port}`,
      cwd,
      env: {
        APP_ID: String(app.id),
        PRIVATE_KEY: app.privateKey,
        WEBHOOK_SECRET: app.secret,
        HOST: '127.0.0.1',
        PORT: String(port),
        GHE_HOST: new URL(rig.github.apiUrl).host,
        GHE_PROTOCOL: 'http',
        DATA_DIR: join(cwd, 'data'),
        ADMIN_TOKEN,
        ...variables,
      },
      /** Spawns the bundle in `appDirectory` as `npm start` does, with `env` as its entire environment. */
      launch(env = replica.env, appDirectory = join(getBundleDirectory(), 'app')) {
        const appProcess = startProcess(process.execPath, [join(appDirectory, 'main.js')], {
          cwd,
          env: { PATH: SYSTEM_PATH, ...env },
        });
        appProcesses.push(appProcess);
        return appProcess;
      },
      async start(appDirectory) {
        const appProcess = replica.launch(replica.env, appDirectory);
        replica.process = appProcess;
        const isListening = () => appProcess.capturedOutput.stdout.includes('Listening');
        await waitUntil(
          () => isListening() || (appProcess.child.exitCode ?? appProcess.child.signalCode) !== null,
          120,
        );
        if (!isListening()) throw new Error(`The App exited before listening: ${(await appProcess).stderr}`);
        return replica;
      },
      /** Sends `signal` to the process, and resolves to `{ code, stdout, stderr }`. */
      stop(signal = 'SIGTERM') {
        replica.process?.child.kill(signal);
        return replica.process;
      },
      get: (path) => fetch(replica.url + path, { headers: { authorization: `Bearer ${ADMIN_TOKEN}` } }),
      /** Returns the value of each Prometheus sample, keyed by its name and labels. */
      async fetchMetrics() {
        const lines = (await (await replica.get('/metrics')).text()).matchAll(/^(\w\S*) (\S+)$/gm);
        return Object.fromEntries([...lines].map(([, name, value]) => [name, Number(value)]));
      },
      readLog: () =>
        replica.process.capturedOutput.stdout
          .split('\n')
          .slice(0, -1)
          .map((line) => JSON.parse(line)),
    };
    replicas.push(replica);
    app.urls.push(replica.url + WEBHOOK_PATH);
    return replica;
  }

  async function waitForEmptyQueue(timeoutSeconds) {
    await app.waitForDeliveries();
    await waitUntil(async () => {
      const metrics = await replicas[0].fetchMetrics();
      return ['queued', 'active', 'retrying'].every(
        (stage) => metrics[`forge_queue_requests{stage="${stage}"}`] === 0,
      );
    }, timeoutSeconds);
  }

  return Object.assign(rig, {
    app,
    addReplica,
    drained: waitForEmptyQueue,

    /** Adds an issue without the `issues.opened` webhook, which would enqueue a request. */
    addIssue: (fields) =>
      rig.github.addThread({ title: 'The total is wrong', author: 'reporter', ...fields }),

    /** Appends each later dispatch to the returned array instead of starting a workflow run. */
    recordDispatches() {
      const dispatches = [];
      rig.actions.dispatch = ({ inputs }) => {
        dispatches.push({ ...JSON.parse(inputs.request), inputs, time: performance.now() });
        return { id: rig.github.generateId() };
      };
      return dispatches;
    },

    async waitForWorkflowRuns() {
      await waitForEmptyQueue();
      await waitForWorkflowRuns();
    },

    async close() {
      for (const { child } of appProcesses) child.kill('SIGKILL');
      await Promise.all([...appProcesses, ...replicas.map((replica) => replica.stop('SIGKILL'))]);
      await app.waitForDeliveries();
      await close();
    },
  });
}
