import type { ZodType } from 'zod';
import type { Agent } from '../agents/agent.ts';
import type { ForgeError } from '../core/errors.ts';
import type { Access } from '../core/program.ts';
import type { TurnMetrics } from '../core/usage.ts';
import type { OutputDefinition } from '../parser/command-definition.ts';
import type { ContextWindowSettings } from '../sessions/context-window.ts';
import type { SessionSelectionOptions } from '../sessions/policy.ts';

/** One item of prompt context. It is sent only if the session has not received the same `text` under `key`. */
export interface ContextItem {
  key: string;
  title: string;
  text: string;
  /** True for one of many similar items, such as comments. If the prompt is too long, the oldest overflow first. */
  isBulk?: boolean;
}

export interface ExpectedOutput extends OutputDefinition {
  /** Validates the file, if it is a JSON output. */
  schema?: ZodType | undefined;
}

/** The input of `runTurn`. */
export interface Turn extends Pick<SessionSelectionOptions, 'record' | 'command' | 'mode' | 'replace'> {
  agent: Agent;
  model: string | undefined;
  effort: string | undefined;
  group: string;
  access: Access;
  /** See `AgentRequest.isLean`. Must be the same for every turn of a group. */
  isLean?: true;
  cwd: string;
  /** Absolute paths of files and directories in `cwd` that the sandbox hides from the agent. */
  hiddenPaths?: string[];
  jobDirectory: string;
  texts: { role: string; project: string; task: string; delta: string };
  contextItems: ContextItem[];
  /** Returns additional context items, identical at each call. The agent's CLI starts while the promise is pending. */
  fetchContextItems?: (() => Promise<ContextItem[]>) | undefined;
  /** The user's text after the command. */
  instruction: string;
  outputs: { directory: string; files: ExpectedOutput[] };
  autoRetry: boolean;
  contextWindowSettings: ContextWindowSettings;
}

export interface TurnResult {
  metrics: TurnMetrics;
  /** True if the model received a prompt, so that there is a session to save. */
  isDelivered: boolean;
  /** The valid outputs, by path relative to the output directory. After a failure, only the completed ones. */
  outputs: Map<string, string>;
  /** Background commands that were killed when the agent ended. */
  killedCommands?: string[];
  /** The agent's last message. */
  text: string;
  error: ForgeError | undefined;
}
