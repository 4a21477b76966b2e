import type { CommandDefinition } from '../../parser/command-definition.ts';
import { ANSWER_OUTPUT, ISSUE_FILE } from '../../parser/outputs.ts';

const pullRequestAgent = { group: 'pr', role: 'software_engineer', directory: 'pr/pr_{pr}' } as const;

export const pullRequestCommands: CommandDefinition[] = [
  {
    name: 'pr merge',
    summary:
      'Prepare a merge: merge the base in, resolve conflicts, report what remains. Never merges the pull request',
    access: 'write',
    on: 'pr',
    agent: {
      ...pullRequestAgent,
      outputs: [{ path: 'merge.json', description: 'your account of the merge' }],
    },
  },
  {
    name: 'pr draft',
    aliasScopes: ['pr'],
    summary: "Write the pull request's description from its change",
    access: 'read',
    on: 'pr',
    agent: {
      ...pullRequestAgent,
      inputs: [ISSUE_FILE],
      outputs: [{ path: 'pull_request.md', description: 'the description', isDocument: true }],
    },
    flags: ['edit', 'lite'],
    next: ['pr publish'],
  },
  {
    name: 'pr publish',
    aliasScopes: ['pr'],
    summary: "Replace the pull request's description with the draft",
    access: 'none',
    on: 'pr',
  },
  {
    name: 'pr ask',
    aliasScopes: ['pr'],
    summary: 'Answer a question about the pull request',
    access: 'read',
    requiredText: 'question',
    on: 'pr',
    agent: { ...pullRequestAgent, outputs: [ANSWER_OUTPUT] },
  },
];
