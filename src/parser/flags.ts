interface FlagDefinition {
  description: string;
  /** The value's placeholder name; undefined for a boolean flag. */
  value?: string;
  short?: string;
  /** The commands that accept the flag, in addition to those that list it in `flags`. */
  on?: 'all' | 'agent';
  /** Whether the flag is rejected in a comment. */
  isTerminalOnly?: true;
  isRepeatable?: true;
}

const FLAGS = {
  agent: { value: 'id', short: 'a', on: 'agent', description: 'The agent for this run' },
  model: { value: 'id', short: 'm', on: 'agent', description: 'The model for this run' },
  effort: { value: 'level', on: 'agent', description: "The model's reasoning effort" },
  role: {
    value: 'name',
    short: 'r',
    on: 'agent',
    description: "A role instead of the command's default, or `none`",
  },
  'context-file': {
    value: 'path',
    short: 'c',
    on: 'agent',
    isRepeatable: true,
    description: 'A file to give the agent; may be repeated',
  },
  service: { value: 'name', on: 'agent', description: 'The service from `workspaces` to work in' },
  edit: { description: 'Change only what the text asks for in the earlier result' },
  lite: { description: 'A quick, short result with only the essentials' },
  clear: { on: 'agent', description: "Start a new session, which replaces the group's current one" },
  retry: { on: 'agent', description: 'Continue the session with a retry prompt; any text is included in it' },
  'auto-retry': {
    on: 'agent',
    description: 'Retry once if outputs are missing or invalid (always on in GitHub)',
  },
  'print-prompt': { on: 'agent', isTerminalOnly: true, description: 'Print the prompt and start no agent' },
  full: { description: 'Review everything again, not only what has changed' },
  base: {
    value: 'branch',
    isTerminalOnly: true,
    description: 'The branch to compare with, where there is no pull request',
  },
  publish: { description: 'Apply the result on GitHub' },
  all: {
    description: 'Continue, with one run for each step, until a question, a finding or a limit stops it',
  },
  warm: { description: "Reuse the previous stage's session; not recommended" },
  resume: { description: 'Resume an interrupted stage, keeping its finished files' },
  restart: { description: 'Restart the stage in a new session' },
  skip: { description: 'Record it as skipped, and start no agent' },
  parallel: { value: 'n', description: 'The number of items to run concurrently' },
  force: { description: 'Proceed even if a precondition fails' },
  implement: { description: 'Run the remaining steps of `issue implement` afterwards' },
  issue: { value: 'id', on: 'all', isTerminalOnly: true, description: 'The issue to work on' },
  pr: { value: 'number', on: 'all', isTerminalOnly: true, description: 'The pull request to work on' },
  ticket: { value: 'id or file', on: 'all', isTerminalOnly: true, description: 'The ticket to work on' },
  json: { on: 'all', isTerminalOnly: true, description: 'Print the result as JSON' },
  quiet: { short: 'q', on: 'all', isTerminalOnly: true, description: 'Print no progress' },
  help: { short: 'h', on: 'all', description: 'Describe the command' },
} as const satisfies Record<string, FlagDefinition>;

export type FlagName = keyof typeof FLAGS;

type FlagValue<Definition> = Definition extends { isRepeatable: true }
  ? string[]
  : Definition extends { value: string }
    ? string
    : true;

export type Flags = { [Name in FlagName]?: FlagValue<(typeof FLAGS)[Name]> };

export const FLAG_DEFINITIONS: Record<FlagName, FlagDefinition> = FLAGS;
