import type { CommandDefinition } from '../../parser/command-definition.ts';

/** Commands that inspect or control the job. */
export const jobCommands: CommandDefinition[] = [
  {
    name: 'retry',
    summary: 'Deliver saved work, or continue the latest command with any text that you add',
    access: 'none',
    on: 'thread',
    flags: ['agent', 'model', 'effort', 'clear'],
  },
  { name: 'status', summary: "Show the job's progress, sessions and cost", access: 'none', on: 'repository' },
  { name: 'stop', summary: "Cancel the job's running and waiting runs", access: 'none', on: 'repository' },
  {
    name: 'usage',
    summary: 'Total tokens and cost by job, command and prompt kind',
    access: 'none',
    on: 'repository',
  },
  { name: 'help', summary: 'List the commands, or describe one', access: 'none', on: 'repository' },
];
