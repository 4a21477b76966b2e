import type { CommandDefinition } from '../../parser/command-definition.ts';
import { ANSWER_OUTPUT, createDiagnosisOutputs, ISSUE_FILE, SUMMARY_OUTPUT } from '../../parser/outputs.ts';

const docsAgent = { group: 'docs', role: 'technical_writer', directory: 'docs' } as const;

export const docsCommands: CommandDefinition[] = [
  {
    name: 'docs create',
    summary: "Write or update the project's guides",
    access: 'write',
    on: 'thread',
    agent: { ...docsAgent, inputs: [ISSUE_FILE], outputs: [SUMMARY_OUTPUT] },
    flags: ['edit'],
    next: ['docs build'],
  },
  {
    name: 'docs build',
    summary: 'Build the documentation, and diagnose any failure',
    access: 'exec',
    on: 'thread',
    agent: { ...docsAgent, outputs: createDiagnosisOutputs('build_report.md') },
  },
  {
    name: 'docs ask',
    summary: 'Answer a question about the documentation',
    access: 'read',
    requiredText: 'question',
    on: 'thread',
    agent: {
      ...docsAgent,
      inputs: [ISSUE_FILE],
      outputs: [ANSWER_OUTPUT],
    },
  },
];
