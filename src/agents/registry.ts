import type { InstructionPaths } from '../config/instruction-paths.ts';
import { createInstructionPaths } from '../config/instruction-paths.ts';
import type { AgentTemplate } from '../config/keys/agents.ts';
import type { ProjectConfigPaths } from '../core/agent-runtime.ts';
import { findClosestMatch } from '../core/closest-match.ts';
import { UsageError } from '../core/errors.ts';
import { formatInlineCode } from '../markdown/format.ts';
import type { Agent } from './agent.ts';
import { claudeCode } from './claude-code.ts';
import { codex } from './codex.ts';
import { githubCopilot } from './github-copilot.ts';
import { opencode } from './opencode.ts';
import { createTemplateAgent } from './template.ts';

export const AGENTS: Agent[] = [claudeCode, opencode, githubCopilot, codex];

/** Adds `agent` to the registry, replacing any agent with the same id. */
export function registerAgent(agent: Agent): void {
  const index = AGENTS.findIndex(({ id }) => id === agent.id);
  AGENTS[index === -1 ? AGENTS.length : index] = agent;
}

/** Lists the credential paths of all agents' CLIs, relative to the user's home directory. */
export function listAgentCredentialPaths(): string[] {
  return AGENTS.flatMap(({ credentialPaths = [] }) => credentialPaths);
}

export function listAgentConfigPaths(): ProjectConfigPaths {
  return {
    directories: AGENTS.flatMap(({ projectConfigPaths }) => projectConfigPaths?.directories ?? []),
    files: AGENTS.flatMap(({ projectConfigPaths }) => projectConfigPaths?.files ?? []),
  };
}

/** Returns the agent with `id`. An entry of `templates` overrides a built-in agent with the same id. */
export function findAgent(id: string, templates: Record<string, AgentTemplate> = {}): Agent {
  const agents = [
    ...Object.entries(templates).map((templateEntry) => createTemplateAgent(...templateEntry)),
    ...AGENTS,
  ];
  const agent = agents.find((candidate) => candidate.id === id);
  if (agent) return agent;
  const agentIds = agents.map((knownAgent) => knownAgent.id);
  const suggestion = findClosestMatch(id, agentIds, 3);
  // Omits a long `id`, which may be a key that was pasted into the `agent` input.
  const receivedId = id.length <= 24 ? formatInlineCode(id) : `id of ${id.length} characters`;
  throw new UsageError(
    `Unknown agent ${receivedId}. ${suggestion ? `Did you mean \`${suggestion}\`? ` : ''}Expected one of: ${agentIds.map((knownAgent) => `\`${knownAgent}\``).join(', ')}. Other CLIs can be defined under \`agents\` in forge.config.json.`,
  );
}

/** Returns the paths that a change under review must not contribute to any agent. */
export function getInstructionPaths(): InstructionPaths {
  const { directories, files } = listAgentConfigPaths();
  const instructionFiles = AGENTS.flatMap((agent) => agent.instructionFiles ?? []);
  return createInstructionPaths(instructionFiles, [...directories, ...files]);
}
