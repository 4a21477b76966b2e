import { createWriteHandler } from '../../code-changes/write-handler.ts';
import { createDocumentHandler } from '../../documents/document-handler.ts';
import type { Handler } from '../../handler/handler.ts';
import { loadThreadContext } from '../../prompt-context/thread.ts';
import { fetchAlertContext } from './alerts.ts';
import { requirePrivateRepository } from './require-private.ts';

export const securityHandlers: Record<string, Handler> = {
  'sec patch': requirePrivateRepository(createWriteHandler(loadThreadContext, fetchAlertContext)),
  'sec audit': requirePrivateRepository(createDocumentHandler(fetchAlertContext)),
  'sec ask': requirePrivateRepository(createDocumentHandler(loadThreadContext, fetchAlertContext)),
};
