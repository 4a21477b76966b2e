import which from 'which';
import type { AgentCli } from '../core/agent-runtime.ts';
import type { Machine } from '../core/machine.ts';

/** Returns the path of `agent.binary` on PATH. If it is missing, installs it with `machine.installAgent`. */
export async function resolveAgentBinary(
  agent: AgentCli,
  machine: Pick<Machine, 'env' | 'installAgent'>,
  signal: AbortSignal,
): Promise<string> {
  const existingPath = await which(agent.binary, { path: machine.env.PATH ?? '', nothrow: true });
  return existingPath ?? machine.installAgent(agent, signal);
}
