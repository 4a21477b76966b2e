import { createWriteHandler } from '../../code-changes/write-handler.ts';
import { createDocumentHandler } from '../../documents/document-handler.ts';
import type { Handler } from '../../handler/handler.ts';
import { loadThreadContext } from '../../prompt-context/thread.ts';

export const generalHandlers: Record<string, Handler> = {
  run: createWriteHandler(loadThreadContext),
  ask: createDocumentHandler(),
};
