// A reusable process that calls Forge's entry functions, one invocation at a time, with the fake agent.
import { once } from 'node:events';
import { summary } from '@actions/core';
import { context } from '@actions/github';
import { runAction } from '../../../../src/action/run-action.ts';
import { registerAgent } from '../../../../src/agents/registry.ts';
import { runCli } from '../../../../src/cli/run-cli.ts';
import { fakeAgent } from './fake-agent.ts';

interface Invocation {
  entryPoint: keyof typeof ENTRY_POINTS;
  args: string[];
  cwd: string;
  env: NodeJS.ProcessEnv;
  /** Marks the end of the invocation's output on both streams. The exit code follows it. */
  terminator: string;
}

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];
/** The timeout for a finished step's handles to close. After it, the process exits instead of being reused. */
const DRAIN_TIMEOUT_MS = 200;

const ENTRY_POINTS = {
  async action(): Promise<NodeJS.Timeout> {
    // Resets `context` and `summary`, because the Actions toolkit reads the environment only once per process.
    Object.assign(context, Reflect.construct(context.constructor, []));
    Object.assign(summary, { _filePath: undefined });
    await runAction();
    // Exits if handles are still open after `DRAIN_TIMEOUT_MS`, to stop abandoned operations as src/action/main.ts
    // does.
    return setTimeout(() => process.stdout.write('', () => process.exit()), DRAIN_TIMEOUT_MS).unref();
  },
  async cli(args: string[]): Promise<undefined> {
    process.exitCode = await runCli(args);
  },
};

/** Runs `entryPoint` until the event loop is empty, when a new process would exit. Then writes `terminator`. */
async function runInvocation({ entryPoint, args, cwd, env, terminator }: Invocation): Promise<void> {
  for (const name of Object.keys(process.env)) delete process.env[name];
  Object.assign(process.env, env);
  process.chdir(cwd);
  process.channel?.unref();

  const exitTimer = await ENTRY_POINTS[entryPoint](args);
  await once(process, 'beforeExit');
  clearTimeout(exitTimer);

  for (const name of SIGNALS) process.removeAllListeners(name);
  process.chdir('/');
  process.channel?.ref();
  for (const stream of [process.stdout, process.stderr])
    stream.write(`${terminator}${process.exitCode ?? 0}\n`);
  process.exitCode = undefined;
}

registerAgent(fakeAgent);
process.on('message', runInvocation);
process.on('disconnect', () => process.exit());
