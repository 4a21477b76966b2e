import type { AgentFailure } from '../agents/agent.ts';
import type { AgentLogin } from '../core/agent-runtime.ts';
import { ForgeError } from '../core/errors.ts';
import { formatInlineCode, formatNameList } from '../markdown/format.ts';
import type { CollectedOutputs } from './outputs.ts';

export class AgentError extends ForgeError {
  readonly kind: AgentFailure['kind'] | 'outputs';

  constructor(kind: AgentError['kind'], message: string) {
    super(message);
    this.kind = kind;
  }
}

export function createAgentError(
  agentId: string,
  { kind, detail }: AgentFailure,
  login: AgentLogin,
): AgentError {
  const messagesByKind: Record<AgentFailure['kind'], string> = {
    credentials: login.rejectionMessage,
    permission: 'The provider denied access. Check that the key or role is valid, and may use this model.',
    billing: "The provider account's credit is exhausted. Add credit, or raise its spending limit.",
    'rate-limit': "The provider's rate limit was reached. Retry later.",
    'context-too-long':
      "The session exceeds the model's context window. Run the command again with `--clear`.",
    'stale-session': 'The agent could not start a session.',
    other: 'The agent failed.',
  };
  return new AgentError(
    kind,
    `${messagesByKind[kind]} \`${agentId}\` reported: ${formatInlineCode(detail.slice(0, 600))}`,
  );
}

export function createUnfinishedCommandsError(commands: string[]): AgentError {
  return new AgentError(
    'outputs',
    `The agent exited while ${formatNameList(
      commands.map((command) => command.slice(0, 200)),
      3,
    )} was still running, so its changes may be incomplete.`,
  );
}

export function createOutputError(problems: CollectedOutputs['problems']): AgentError {
  const problemDescriptions = problems
    .slice(0, 10)
    .map(({ path, problem }) => `${formatInlineCode(path)} (${formatInlineCode(problem)})`);
  return new AgentError(
    'outputs',
    `The agent's output files are missing or invalid: ${problemDescriptions.join(', ')}.`,
  );
}
