import type { CommandDefinition } from '../../parser/command-definition.ts';
import { ANSWER_OUTPUT } from '../../parser/outputs.ts';

const backlogDefaults = { access: 'read', on: 'repository' } as const;
const agentDefaults = { group: 'backlog', role: 'product_manager', directory: 'backlog' } as const;
const inputs = ['backlog/roadmap.md'];

export const backlogCommands: CommandDefinition[] = [
  {
    ...backlogDefaults,
    name: 'backlog create',
    summary: 'Group the open issues into a roadmap',
    agent: {
      ...agentDefaults,
      outputs: [{ path: 'roadmap.md', description: 'the roadmap', isDocument: true }],
    },
    flags: ['edit'],
    next: ['backlog review', 'backlog rank'],
  },
  {
    ...backlogDefaults,
    name: 'backlog review',
    summary: 'Find duplicate, stale, unclear and oversized issues',
    agent: {
      ...agentDefaults,
      inputs,
      outputs: [{ path: 'review.md', description: 'the health check', isDocument: true }],
    },
    flags: ['edit'],
    next: ['backlog rank'],
  },
  {
    ...backlogDefaults,
    name: 'backlog rank',
    summary: 'Rank the open issues, with reasons',
    agent: {
      ...agentDefaults,
      inputs,
      outputs: [{ path: 'ranked_backlog.md', description: 'the ranking', isDocument: true }],
    },
    flags: ['edit'],
  },
  {
    ...backlogDefaults,
    name: 'backlog ask',
    summary: 'Answer a question about the open issues',
    agent: { ...agentDefaults, inputs, outputs: [ANSWER_OUTPUT] },
    requiredText: 'question',
  },
];
