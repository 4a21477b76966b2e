import { issueImplementHandler, withCodeFollowUp } from '../../code-changes/implement-chain.ts';
import { createDocumentHandler } from '../../documents/document-handler.ts';
import { publishDraftHandler } from '../../documents/publish-draft.ts';
import type { Handler } from '../../handler/handler.ts';
import { loadThreadContext } from '../../prompt-context/thread.ts';
import { issueDraftHandler } from './draft.ts';
import { issuePlanHandler } from './plan.ts';
import { issueSplitHandler } from './split.ts';
import { issueTriageHandler } from './triage.ts';

export const issueHandlers: Record<string, Handler> = {
  'issue draft': issueDraftHandler,
  'issue review': createDocumentHandler(loadThreadContext),
  'issue publish': publishDraftHandler,
  'issue split': issueSplitHandler,
  'issue plan': withCodeFollowUp(issuePlanHandler),
  'issue triage': issueTriageHandler,
  'issue ask': createDocumentHandler(loadThreadContext),
  'issue implement': issueImplementHandler,
};
