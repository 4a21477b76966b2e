import type { CommandDefinition } from '../../parser/command-definition.ts';
import { ANSWER_OUTPUT } from '../../parser/outputs.ts';

const ticketDefaults = { access: 'read', on: 'ticket' } as const;
const agentDefaults = { group: 'ticket', role: 'sre', directory: 'ticket' } as const;
const TRIAGE_OUTPUT_PATHS = ['ticket/ticket_summary.md', 'ticket/investigation_plan.md'];

export const ticketCommands: CommandDefinition[] = [
  {
    ...ticketDefaults,
    name: 'ticket triage',
    summary: 'Assess a support ticket, plan its investigation and draft a first reply',
    agent: {
      ...agentDefaults,
      outputs: [
        { path: 'ticket_summary.md', description: 'the assessment', isDocument: true },
        { path: 'investigation_plan.md', description: 'the plan', isDocument: true },
        { path: 'initial_response.md', description: 'the reply', isDocument: true },
      ],
    },
    flags: ['edit'],
    next: ['ticket respond', 'ticket correlate'],
  },
  {
    ...ticketDefaults,
    name: 'ticket respond',
    summary: "Find a ticket's cause and draft the update for its customer",
    agent: {
      ...agentDefaults,
      inputs: TRIAGE_OUTPUT_PATHS,
      outputs: [
        { path: 'investigation_report.md', description: 'the report', isDocument: true },
        { path: 'customer_update.md', description: 'the reply', isDocument: true },
      ],
    },
    flags: ['edit'],
  },
  {
    ...ticketDefaults,
    name: 'ticket correlate',
    summary: 'Find issues and tickets with the same cause',
    agent: {
      ...agentDefaults,
      inputs: TRIAGE_OUTPUT_PATHS,
      outputs: [{ path: 'related_tickets_analysis.md', description: 'the analysis', isDocument: true }],
    },
  },
  {
    ...ticketDefaults,
    name: 'ticket ask',
    summary: 'Answer a question about the ticket',
    agent: {
      ...agentDefaults,
      inputs: [...TRIAGE_OUTPUT_PATHS, 'ticket/investigation_report.md'],
      outputs: [ANSWER_OUTPUT],
    },
    requiredText: 'question',
  },
];
