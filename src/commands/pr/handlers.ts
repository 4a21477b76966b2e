import { recordDescriptionHash } from '../../documents/description-hashes.ts';
import { createDocumentHandler, writeDocument } from '../../documents/document-handler.ts';
import { publishDraftHandler } from '../../documents/publish-draft.ts';
import type { Handler } from '../../handler/handler.ts';
import { loadDiffContext } from '../../prompt-context/diff.ts';
import { loadThreadContext } from '../../prompt-context/thread.ts';
import { withReviewThreadRouting } from './ask.ts';
import { prMergeHandler } from './merge.ts';

const prDraftHandler: Handler = {
  async execute(context) {
    const result = await writeDocument(context, [loadThreadContext, loadDiffContext]);
    if (context.thread) recordDescriptionHash(context, context.thread);
    return result;
  },
};

export const pullRequestHandlers: Record<string, Handler> = {
  'pr merge': prMergeHandler,
  'pr draft': prDraftHandler,
  'pr publish': publishDraftHandler,
  'pr ask': withReviewThreadRouting(createDocumentHandler(loadThreadContext, loadDiffContext)),
};
