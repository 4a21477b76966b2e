/** Output files that commands of several families define or read. */

import type { OutputDefinition } from './command-definition.ts';

/** The path of the issue draft, or of the issue text if GitHub is unavailable, relative to the job directory. */
export const ISSUE_FILE = 'issue/issue.md';

/** A local job's copy of a ticket that is not on GitHub. */
export const TICKET_FILE = 'ticket/ticket.md';

export const ANSWER_OUTPUT: OutputDefinition = { path: 'answer.md', description: 'the answer' };

export const SUMMARY_OUTPUT: OutputDefinition = {
  path: 'summary.md',
  description: 'a commit subject of at most 72 characters, an empty line, then a few lines for the reviewer',
};

export const createDiagnosisOutputs = (path: string): OutputDefinition[] => [
  { path, description: 'the report' },
  { path: 'command.txt', description: 'the command, if you had to find it', optional: true },
];
