import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { killProcessTree } from '../process.ts';
import { getProcessValue } from '../process-cache.ts';
import { buildExecutor } from './build.ts';

const STREAM_NAMES = ['stdout', 'stderr'];
const MAX_IDLE_EXECUTORS = 10;
/**
 * Matches variables that Node.js and the Actions toolkit read at startup. An invocation that sets one needs a dedicated
 * executor.
 */
const STARTUP_VARIABLES = /^(NODE_\w+|(https?|no)_proxy)$/i;

const idleExecutors = getProcessValue('idle executors', () => []);

/**
 * Calls `entryPoint`, which is `'action'` or `'cli'`, in an idle executor whose entire environment is `env`.
 * The result is like that of `startProcess`. A killed executor is not reused.
 */
export function invokeEntryPoint(entryPoint, args, { cwd, env }) {
  const isReusable = !Object.keys(env).some((name) => STARTUP_VARIABLES.test(name));
  const executor = isReusable ? (idleExecutors.pop() ?? spawnExecutor({})) : spawnExecutor(env);
  const terminator = `\0${randomUUID()}:`;
  const capturedOutput = { stdout: '', stderr: '' };
  const exitCodes = new Map();
  let isRunning = true;

  const result = new Promise((resolve, reject) => {
    const finish = (code, signal) => {
      isRunning = false;
      executor.off('close', finish).off('error', reject);
      for (const name of STREAM_NAMES) executor[name].removeAllListeners('data');
      resolve({ code, signal, ...capturedOutput });
    };
    executor.on('close', finish).on('error', reject);
    for (const name of STREAM_NAMES) {
      executor[name].on('data', (text) => {
        capturedOutput[name] += text;
        const [output, exitCodeLine] = capturedOutput[name].split(terminator);
        if (!exitCodeLine?.endsWith('\n')) return;
        capturedOutput[name] = output;
        exitCodes.set(name, Number(exitCodeLine));
        if (exitCodes.size < STREAM_NAMES.length) return;
        finish(exitCodes.get(name), null);
        if (!isReusable || executor.killed || idleExecutors.length >= MAX_IDLE_EXECUTORS)
          return executor.kill('SIGKILL');
        setReferenced(executor, false);
        idleExecutors.push(executor);
      });
    }
  });
  setReferenced(executor, true);
  const definedEnv = Object.fromEntries(Object.entries(env).filter(([, value]) => value !== undefined));
  executor.send({ entryPoint, args, cwd, env: definedEnv, terminator });

  return Object.assign(result, {
    capturedOutput,
    // `kill` is a no-op after the invocation ends, because `executor` may then be running another invocation.
    child: { kill: (signal) => isRunning && executor.kill(signal) },
    killTree() {
      if (!isRunning) return;
      executor.kill('SIGSTOP');
      killProcessTree(executor.pid);
    },
  });
}

function spawnExecutor(env) {
  const executor = spawn(process.execPath, [getProcessValue('executor path', buildExecutor)], {
    cwd: '/',
    env,
    detached: true,
    stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
  });
  for (const name of STREAM_NAMES) executor[name].setEncoding('utf8');
  return executor.on('exit', () => {
    if (idleExecutors.includes(executor)) idleExecutors.splice(idleExecutors.indexOf(executor), 1);
  });
}

/** Sets whether `executor` keeps the event loop alive. An idle executor is unreferenced, and exits with this process. */
function setReferenced(executor, isReferenced) {
  for (const handle of [executor, executor.channel, executor.stdout, executor.stderr])
    handle[isReferenced ? 'ref' : 'unref']();
}
