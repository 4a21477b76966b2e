import type { Handler } from '../handler/handler.ts';
import { backlogHandlers } from './backlog/handlers.ts';
import { codeHandlers } from './code/handlers.ts';
import { docsHandlers } from './docs/handlers.ts';
import { featureHandlers } from './feature/handlers.ts';
import { generalHandlers } from './general/handlers.ts';
import { issueHandlers } from './issue/handlers.ts';
import { loopHandlers } from './loop/handlers.ts';
import { pullRequestHandlers } from './pr/handlers.ts';
import { reviewHandlers } from './review/handlers.ts';
import { securityHandlers } from './security/handlers.ts';
import { ticketHandlers } from './ticket/handlers.ts';

const HANDLERS = new Map<string, Handler>(
  Object.entries({
    ...issueHandlers,
    ...codeHandlers,
    ...docsHandlers,
    ...securityHandlers,
    ...pullRequestHandlers,
    ...reviewHandlers,
    ...backlogHandlers,
    ...ticketHandlers,
    ...featureHandlers,
    ...loopHandlers,
    ...generalHandlers,
  }),
);

/**
 * Returns the handler of `commandName`, or undefined for the `job` family, which the router or the request lifecycle
 * implements.
 */
export function findHandler(commandName: string): Handler | undefined {
  return HANDLERS.get(commandName);
}

export function getHandler(commandName: string): Handler {
  const handler = findHandler(commandName);
  if (!handler)
    throw new Error(`Command \`${commandName}\` has no handler. Add it to its family's handlers.ts.`);
  return handler;
}
