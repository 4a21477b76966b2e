import { selectServiceChecks } from '../../checks/checks.ts';
import { createDiagnoseHandler } from '../../code-changes/diagnose-handler.ts';
import { withReviewFollowUp } from '../../code-changes/implement-chain.ts';
import { createWriteHandler } from '../../code-changes/write-handler.ts';
import { createDocumentHandler } from '../../documents/document-handler.ts';
import type { Handler } from '../../handler/handler.ts';
import { loadBranchContext, loadDiffContext } from '../../prompt-context/diff.ts';
import { loadPlanContext } from '../../prompt-context/plan.ts';
import { loadThreadContext } from '../../prompt-context/thread.ts';

const writeHandler = createWriteHandler(loadThreadContext, loadPlanContext);

const buildHandler = createDiagnoseHandler({
  name: 'Build',
  setting: 'buildCommand',
  getPreferredChecks: (context) =>
    context.config.settings.buildCommand ? [] : selectServiceChecks(context, ['typeCheckCommand']),
});

const testHandler = createDiagnoseHandler({
  name: 'Tests',
  setting: 'testCommand',
  getPreferredChecks: (context) => selectServiceChecks(context, ['testCommand']),
});

export const codeHandlers: Record<string, Handler> = {
  'code create': writeHandler,
  'code refactor': writeHandler,
  'code document': writeHandler,
  'code build': buildHandler,
  'code test': withReviewFollowUp(testHandler),
  'code ask': createDocumentHandler(loadThreadContext, loadPlanContext, loadBranchContext),
  'code review': createDocumentHandler(loadThreadContext, loadPlanContext, loadDiffContext),
};
