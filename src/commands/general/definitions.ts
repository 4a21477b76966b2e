import type { CommandDefinition } from '../../parser/command-definition.ts';
import { ANSWER_OUTPUT, SUMMARY_OUTPUT } from '../../parser/outputs.ts';

export const generalCommands: CommandDefinition[] = [
  {
    name: 'run',
    summary: 'Do a one-off task in the code',
    access: 'write',
    on: 'repository',
    agent: { group: 'run', role: 'software_engineer', directory: 'run', outputs: [SUMMARY_OUTPUT] },
    requiredText: 'task',
  },
  {
    name: 'ask',
    summary: 'Answer a question about the repository',
    access: 'read',
    requiredText: 'question',
    on: 'repository',
    agent: { group: 'ask', role: 'software_engineer', directory: 'ask', outputs: [ANSWER_OUTPUT] },
  },
];
