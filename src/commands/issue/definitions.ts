import type { CommandDefinition } from '../../parser/command-definition.ts';
import { ISSUE_FILE } from '../../parser/outputs.ts';

const agentDefaults = { group: 'issue', role: 'product_manager', directory: 'issue' } as const;

export const issueCommands: CommandDefinition[] = [
  {
    name: 'issue draft',
    aliasScopes: ['issue'],
    summary: 'Turn the issue into a specification with acceptance criteria',
    access: 'read',
    on: 'issue',
    agent: { ...agentDefaults, outputs: [{ path: 'issue.md', description: 'the draft', isDocument: true }] },
    flags: ['edit', 'lite'],
    next: ['issue review', 'issue publish', 'issue plan'],
  },
  {
    name: 'issue review',
    aliasScopes: ['issue'],
    summary: 'Find what would stop an engineer from building the issue or its draft',
    access: 'read',
    on: 'issue',
    agent: {
      ...agentDefaults,
      inputs: [ISSUE_FILE],
      outputs: [{ path: 'review.md', description: 'the review', isDocument: true }],
    },
    flags: ['edit', 'lite'],
    next: ['issue draft', 'issue plan'],
  },
  {
    name: 'issue publish',
    aliasScopes: ['issue'],
    summary: "Replace the issue's description with the draft",
    access: 'none',
    on: 'issue',
    next: ['issue plan'],
  },
  {
    name: 'issue split',
    aliasScopes: ['issue'],
    summary: 'Propose smaller issues; `--publish` creates them as sub-issues',
    access: 'read',
    on: 'issue',
    agent: {
      ...agentDefaults,
      inputs: [ISSUE_FILE],
      outputs: [{ path: 'split.json', description: 'the split' }],
    },
    flags: ['publish'],
  },
  {
    name: 'issue plan',
    aliasScopes: ['issue'],
    summary: 'Plan the implementation, in phases and tasks',
    access: 'read',
    on: 'issue',
    agent: {
      group: 'issue_plan',
      role: 'software_architect',
      directory: 'code',
      inputs: [ISSUE_FILE],
      outputs: [
        { path: 'README.md', description: 'the approach', isDocument: true },
        { path: 'tasks.md', description: 'the checklist', isDocument: true },
        { path: 'phase_*.md', description: 'one for each phase, from phase_1.md', isDocument: true },
        {
          path: 'research.md',
          description: 'what you learned of the code',
          isDocument: true,
          optional: true,
        },
      ],
    },
    flags: ['edit', 'lite', 'implement'],
    next: ['code create'],
  },
  {
    name: 'issue triage',
    aliasScopes: ['issue'],
    summary: 'Assign type and priority, list what is missing, find duplicates, apply labels',
    access: 'read',
    on: 'issue',
    agent: {
      ...agentDefaults,
      inputs: [ISSUE_FILE],
      outputs: [{ path: 'triage.json', description: 'the triage' }],
    },
    flags: ['publish'],
    next: ['issue draft'],
  },
  {
    name: 'issue ask',
    aliasScopes: ['issue'],
    summary: 'Answer a question about the issue',
    access: 'read',
    on: 'issue',
    agent: {
      ...agentDefaults,
      inputs: [ISSUE_FILE],
      outputs: [{ path: 'answer.md', description: 'the answer' }],
    },
    requiredText: 'question',
  },
  {
    name: 'issue implement',
    aliasScopes: ['issue'],
    summary: 'Plan, code and test the issue, ending in a reviewed pull request',
    access: 'none',
    on: 'issue',
    flags: ['agent', 'model', 'effort', 'service'],
  },
];
