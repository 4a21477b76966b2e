import type { CommandDefinition } from '../../parser/command-definition.ts';
import { ANSWER_OUTPUT, createDiagnosisOutputs, ISSUE_FILE, SUMMARY_OUTPUT } from '../../parser/outputs.ts';

const codeAgent = { group: 'code', role: 'software_engineer', directory: 'code' } as const;

export const codeCommands: CommandDefinition[] = [
  {
    name: 'code create',
    summary: 'Implement the issue, by its plan if it has one',
    access: 'write',
    on: 'thread',
    agent: {
      ...codeAgent,
      inputs: [ISSUE_FILE],
      outputs: [
        SUMMARY_OUTPUT,
        { path: 'tasks.md', description: "the plan's checklist, ticked", isDocument: true, optional: true },
      ],
    },
    flags: ['implement'],
    next: ['code review', 'docs create'],
  },
  {
    name: 'code refactor',
    summary: 'Restructure code without changing its behaviour',
    access: 'write',
    on: 'thread',
    agent: { ...codeAgent, inputs: [ISSUE_FILE], outputs: [SUMMARY_OUTPUT] },
    next: ['code review'],
  },
  {
    name: 'code document',
    summary: 'Write doc comments in the code',
    access: 'write',
    on: 'thread',
    agent: { ...codeAgent, role: 'technical_writer', inputs: [ISSUE_FILE], outputs: [SUMMARY_OUTPUT] },
    flags: ['edit'],
  },
  {
    name: 'code build',
    summary: 'Build the project, and diagnose any failure',
    access: 'exec',
    on: 'thread',
    agent: { ...codeAgent, role: 'software_architect', outputs: createDiagnosisOutputs('build_report.md') },
    next: ['code test'],
  },
  {
    name: 'code test',
    summary: 'Run the tests, and diagnose any failure',
    access: 'exec',
    on: 'thread',
    agent: { ...codeAgent, outputs: createDiagnosisOutputs('test_report.md') },
    flags: ['implement'],
  },
  {
    name: 'code ask',
    summary: "Answer a question about the job's code and plan",
    access: 'read',
    requiredText: 'question',
    on: 'thread',
    agent: {
      ...codeAgent,
      inputs: [ISSUE_FILE],
      outputs: [ANSWER_OUTPUT],
    },
  },
  {
    name: 'code review',
    summary: "Check the job's change against its issue and plan",
    access: 'read',
    on: 'thread',
    agent: {
      group: 'code_review',
      role: 'software_architect',
      directory: 'code',
      inputs: [ISSUE_FILE],
      outputs: [{ path: 'review.md', description: 'the review', isDocument: true }],
    },
    flags: ['edit', 'lite'],
  },
];
