import { createDiagnoseHandler } from '../../code-changes/diagnose-handler.ts';
import { createWriteHandler } from '../../code-changes/write-handler.ts';
import { createDocumentHandler } from '../../documents/document-handler.ts';
import type { Handler } from '../../handler/handler.ts';
import { loadBranchContext } from '../../prompt-context/diff.ts';
import { loadPlanContext } from '../../prompt-context/plan.ts';
import { loadThreadContext } from '../../prompt-context/thread.ts';

export const docsHandlers: Record<string, Handler> = {
  'docs create': createWriteHandler(loadThreadContext, loadPlanContext),
  'docs build': createDiagnoseHandler({ name: 'Docs', setting: 'docsBuildCommand' }),
  'docs ask': createDocumentHandler(loadThreadContext, loadPlanContext, loadBranchContext),
};
