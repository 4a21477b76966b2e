import type { CommandDefinition } from '../../parser/command-definition.ts';
import { SUMMARY_OUTPUT } from '../../parser/outputs.ts';

export const reviewCommands: CommandDefinition[] = [
  {
    name: 'pr review',
    aliasScopes: ['pr'],
    summary: 'Review what has changed since the last review, as one review with inline comments',
    access: 'read',
    on: 'pr',
    agent: {
      group: 'pr_review',
      role: 'software_architect',
      directory: 'pr/pr_{pr}',
      outputs: [{ path: 'findings.json', description: 'the review' }],
    },
    flags: ['full', 'base', 'publish'],
  },
  {
    name: 'pr fix',
    aliasScopes: ['default', 'pr'],
    summary: 'Fix the open findings, unresolved threads and failed checks, then review again',
    access: 'write',
    on: 'pr',
    agent: { group: 'code', role: 'software_engineer', directory: 'pr/pr_{pr}', outputs: [SUMMARY_OUTPUT] },
  },
  {
    name: 'pr dismiss',
    isCommentOnly: true,
    aliasScopes: ['pr'],
    summary: 'Waive the open findings, or those whose ids you list, to clear a failing status',
    access: 'none',
    on: 'pr',
  },
  {
    name: 'pr pause',
    isCommentOnly: true,
    aliasScopes: ['pr'],
    summary: 'Stop reviewing pushes to this pull request',
    access: 'none',
    on: 'pr',
    next: ['pr resume', 'pr review'],
  },
  {
    name: 'pr resume',
    isCommentOnly: true,
    aliasScopes: ['pr'],
    summary: 'Review pushes to this pull request again',
    access: 'none',
    on: 'pr',
  },
];
