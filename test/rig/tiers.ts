import { cpSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { getBundleDirectory, ROOT } from './bundle.ts';
import { invokeEntryPoint } from './in-process/pool.ts';
import { killProcessTree, sendSignal, startProcess } from './process.ts';
import { SANDBOX_ENV } from './sandbox.ts';

export const CLAUDE_BINARY = join(
  ROOT,
  `node_modules/@anthropic-ai/claude-code-${process.platform}-${process.arch}/claude`,
);

/** Calls the source's entry functions in reused processes, with the fake agent and no sandbox. */
const inProcessTier = {
  env: { FORGE_SANDBOX: 'off' },
  startAction: (_script, options) => invokeEntryPoint('action', [], options),
  startCli: (_script, args, options) => invokeEntryPoint('cli', args, options),
};

/** Starts a new process of the bundle each time, with Claude Code and the sandbox. */
const e2eTier = {
  env: SANDBOX_ENV,
  install({ actionDirectory, binDirectory }) {
    cpSync(getBundleDirectory(), join(actionDirectory, 'dist'), { recursive: true });
    symlinkSync(CLAUDE_BINARY, join(binDirectory, 'claude'));
  },
  startAction(script, options) {
    const step = startScript(script, [], { ...options, detached: true });
    // Kills the step's orphaned processes when it exits, as a runner does after a job.
    step.child.on('close', () => sendSignal(-step.child.pid, 'SIGKILL'));
    return step;
  },
  startCli: startScript,
};

/** Like `e2eTier`, but the route job and `frg init`, which start no agent, run in process. */
const e2eWorkTier = {
  ...e2eTier,
  startAction: (script, options) =>
    (options.env.GITHUB_JOB === 'route' ? inProcessTier : e2eTier).startAction(script, options),
  startCli: (script, args, options) =>
    (args[0] === 'init' ? inProcessTier : e2eTier).startCli(script, args, options),
};

/**
 * The rig's execution modes for Forge. `env` is added to every runner and terminal. `startAction` and `startCli`
 * receive the script that a user would run, and return a `startProcess` result with `killTree()`.
 */
export const TIERS = { 'in-process': inProcessTier, 'e2e-work': e2eWorkTier, e2e: e2eTier };

function startScript(script, args, options) {
  const result = startProcess(process.execPath, [script, ...args], options);
  return Object.assign(result, { killTree: () => killProcessTree(result.child.pid) });
}
