import type { CommandDefinition } from '../../parser/command-definition.ts';
import { ANSWER_OUTPUT, SUMMARY_OUTPUT } from '../../parser/outputs.ts';

const securityAgent = { group: 'sec', role: 'security_analyst', directory: 'security' } as const;

export const securityCommands: CommandDefinition[] = [
  {
    name: 'sec patch',
    summary: 'Fix a vulnerability, with a test',
    access: 'write',
    on: 'thread',
    agent: {
      ...securityAgent,
      inputs: ['security/audit_report.md'],
      outputs: [{ ...SUMMARY_OUTPUT, path: 'patch_proposal.md' }],
    },
    flags: ['edit'],
  },
  {
    name: 'sec audit',
    summary: 'Rank the open security alerts, or audit the code where there are none',
    access: 'read',
    on: 'repository',
    agent: {
      ...securityAgent,
      outputs: [{ path: 'audit_report.md', description: 'the report', isDocument: true }],
    },
    next: ['sec ask <question>'],
  },
  {
    name: 'sec ask',
    summary: 'Answer a question about security',
    access: 'read',
    requiredText: 'question',
    on: 'repository',
    agent: {
      ...securityAgent,
      inputs: ['security/audit_report.md', 'security/patch_proposal.md'],
      outputs: [ANSWER_OUTPUT],
    },
  },
];
