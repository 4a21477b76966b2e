import type { Access } from '../core/program.ts';
import type { FlagName } from './flags.ts';
import { FLAG_DEFINITIONS } from './flags.ts';

export const ROLES = [
  'product_manager',
  'software_architect',
  'software_engineer',
  'technical_writer',
  'security_analyst',
  'sre',
] as const;

export type Role = (typeof ROLES)[number];

export interface OutputDefinition {
  /** The output path, relative to the command's directory. A `*` in the file name matches one or more files. */
  path: string;
  /** Describes the expected content in the prompt. */
  description: string;
  /** Whether the output is revised across turns; other outputs are overwritten by each turn. */
  isDocument?: boolean;
  optional?: boolean;
}

/**
 * The scopes in which an alias resolves. `default`: a terminal with no thread selected. `issue`, `pr`: a thread of that
 * kind. `feature`: a job that has a feature. An alias without a `default` target falls back to its first scope in this
 * order.
 */
export const ALIAS_SCOPES = ['default', 'issue', 'pr', 'feature'] as const;
export type AliasScope = (typeof ALIAS_SCOPES)[number];

/** A command's syntax, permissions and agent. Its handler has the same `name`. */
export interface CommandDefinition {
  name: string;
  summary: string;
  /** The scopes in which the last word of `name` is an alias of the command. */
  aliasScopes?: AliasScope[];
  /** Whether `frg` rejects the command, because it changes job state that only runners read. */
  isCommentOnly?: true;
  access: Access;
  /** The command's target: `thread` accepts an issue or a pull request; `repository` requires neither. */
  on: 'issue' | 'pr' | 'thread' | 'ticket' | 'repository';
  /** The agent configuration; undefined for a command that runs no agent. */
  agent?: {
    group: string;
    role: Role;
    /** The output directory, relative to the job directory. `{pr}` is replaced by the pull request number. */
    directory: string;
    /** Outputs of other commands, read if they exist. Paths are relative to the job directory. */
    inputs?: string[];
    outputs: OutputDefinition[];
  };
  /** The name of the required text argument; undefined if the text is optional. */
  requiredText?: string;
  /** Accepted flags in addition to those with `on: 'all'` or `on: 'agent'`. */
  flags?: FlagName[];
  /** The command lines to suggest after this command completes. */
  next?: string[];
}

export function getCommandFlags(command: CommandDefinition): FlagName[] {
  return (Object.keys(FLAG_DEFINITIONS) as FlagName[]).filter((name) => {
    const { on } = FLAG_DEFINITIONS[name];
    return on === 'all' || (on === 'agent' && command.agent) || command.flags?.includes(name);
  });
}
