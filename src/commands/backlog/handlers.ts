import { createDocumentHandler } from '../../documents/document-handler.ts';
import type { Handler } from '../../handler/handler.ts';
import { loadBacklogContext } from './backlog-context.ts';

const backlogHandler = createDocumentHandler(loadBacklogContext);

export const backlogHandlers: Record<string, Handler> = {
  'backlog create': backlogHandler,
  'backlog review': backlogHandler,
  'backlog rank': backlogHandler,
  'backlog ask': backlogHandler,
};
