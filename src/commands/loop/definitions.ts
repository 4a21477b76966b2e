import type { CommandDefinition } from '../../parser/command-definition.ts';

export const loopCommands: CommandDefinition[] = [
  {
    name: 'loop run',
    summary: "Stage 5: implement the feature's backlog, with one checked commit for each item",
    access: 'write',
    on: 'thread',
    agent: {
      group: 'loop',
      role: 'software_engineer',
      directory: 'loop',
      outputs: [{ path: 'item.json', description: 'your report' }],
    },
    flags: ['parallel', 'force', 'publish'],
  },
  {
    name: 'loop answer',
    summary: 'Answer or advise a blocked item, and requeue it',
    // The command starts the loop, which requires `write` access.
    access: 'write',
    on: 'thread',
    requiredText: 'item and answer',
    flags: ['publish'],
  },
];
