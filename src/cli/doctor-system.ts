import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { Agent } from '../agents/agent.ts';
import { resolveAgentBinary } from '../agents/binary.ts';
import { getUserDirectory } from '../agents/user-settings.ts';
import type { Settings } from '../config/settings.ts';
import type { GitDirectory } from '../core/git-directory.ts';
import { rejectMissingAgent } from '../hosts/local/agent-runtime.ts';
import { runProcess } from '../sandbox/process.ts';
import { prepareSystem } from '../sandbox/system.ts';
import type { DiagnosticResult } from './diagnostic-result.ts';
import { listConfiguredAgents } from './validate.ts';

const CHECK_TIMEOUT_MS = 30_000;

export async function checkAgents(
  project: GitDirectory,
  settings: Settings,
  agentId: string | undefined,
): Promise<DiagnosticResult[]> {
  return (
    await Promise.all(listConfiguredAgents(settings, agentId).map((agent) => checkAgent(project, agent)))
  ).flat();
}

async function checkAgent({ env }: GitDirectory, agent: Agent): Promise<DiagnosticResult[]> {
  const signal = AbortSignal.timeout(CHECK_TIMEOUT_MS);
  const binaryPath = await resolveAgentBinary(agent, { env, installAgent: rejectMissingAgent }, signal);
  const binaryResult: DiagnosticResult = ['ok', `${agent.id} is ${binaryPath}`];
  const { variables = [], file, statusArgs, remedy = '' } = agent.loginCheck ?? {};
  const variable = variables.find((name) => env[name]);
  if (variable) return [binaryResult, ['ok', `${agent.id} has ${variable}`]];
  const loginDirectory =
    agent.configDirectory &&
    getUserDirectory({ env, userHome: env.HOME ?? homedir() }, agent.configDirectory);
  if (file && loginDirectory && existsSync(join(loginDirectory, file)))
    return [binaryResult, ['ok', `${agent.id} has a stored login`]];
  if (!statusArgs)
    return [binaryResult, ['note', `The login of ${agent.id} was not checked. ${remedy}`.trim()]];
  // Uses `/` as `cwd`, so that the unsandboxed CLI does not load the checkout's configuration.
  const { code } = await runProcess({
    file: binaryPath,
    args: statusArgs,
    cwd: '/',
    env,
    writable: [],
    signal,
  });
  return [
    binaryResult,
    code === 0 ? ['ok', `${agent.id} has a login`] : ['failed', `${agent.id} is not logged in. ${remedy}`],
  ];
}

export async function checkSandbox(
  { env }: GitDirectory,
  { sandbox }: Settings,
): Promise<DiagnosticResult[]> {
  if (!sandbox.enabled || env.FORGE_SANDBOX === 'off') {
    const remedy = sandbox.enabled ? 'Unset FORGE_SANDBOX' : 'Remove `sandbox.enabled` from the settings';
    return [
      ['note', `The sandbox is disabled, so agents run code with your permissions. ${remedy} to enable it.`],
    ];
  }
  await prepareSystem({ env, isEphemeral: false, signal: AbortSignal.timeout(CHECK_TIMEOUT_MS) });
  return [['ok', 'this system can run it']];
}
