import { createDocumentHandler } from '../../documents/document-handler.ts';
import type { Handler } from '../../handler/handler.ts';
import { joinParagraphs } from '../../markdown/format.ts';
import { sanitizeMarkdown } from '../../markdown/sanitize.ts';
import { runCommandTurn } from '../../turns/command-turn.ts';
import { loadCorrelationContext, loadTicketContext } from './ticket-context.ts';

const DRAFT_REPLY_HEADING = 'Draft reply, for a user to check and send';

const HEADINGS: Record<string, string> = {
  'investigation_plan.md': 'Investigation plan',
  'initial_response.md': DRAFT_REPLY_HEADING,
  'customer_update.md': DRAFT_REPLY_HEADING,
};

/** Renders every output, and labels the reply to the customer as a draft. */
const ticketReportHandler: Handler = {
  async execute(context) {
    const { outputs, files } = await runCommandTurn(context, {
      contextItems: await loadTicketContext(context),
    });
    const sections = [...outputs].flatMap(([path, text]) => [
      HEADINGS[path] && `## ${HEADINGS[path]}`,
      sanitizeMarkdown(text),
    ]);
    return { status: 'done', body: joinParagraphs(...sections), files };
  },
};

export const ticketHandlers: Record<string, Handler> = {
  'ticket triage': ticketReportHandler,
  'ticket respond': ticketReportHandler,
  'ticket correlate': createDocumentHandler(loadCorrelationContext),
  'ticket ask': createDocumentHandler(loadTicketContext),
};
