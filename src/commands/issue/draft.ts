import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { recordDescriptionHash } from '../../documents/description-hashes.ts';
import { writeDocument } from '../../documents/document-handler.ts';
import type { Handler } from '../../handler/handler.ts';
import { ISSUE_FILE } from '../../parser/outputs.ts';
import { markPlanStale } from '../../prompt-context/plan.ts';
import { loadThreadContext } from '../../prompt-context/thread.ts';
import { hashText, readText } from '../../state/files.ts';
import { getStateSection } from '../../state/job-state.ts';

const ORIGINAL_ISSUE_PATH = 'issue/original.md';

export const issueDraftHandler: Handler = {
  async execute(context) {
    const previousText = await readText(join(context.job.directory, ISSUE_FILE));
    const draftState = getStateSection(
      context.job.state,
      'drafted',
      z.object({ hash: z.string().optional() }),
    );
    // Backs up user-written text in `ISSUE_FILE`, which has no other copy and which the draft overwrites.
    if (
      previousText &&
      hashText(previousText) !== draftState.hash &&
      (await readText(join(context.job.directory, ORIGINAL_ISSUE_PATH))) !== previousText
    ) {
      const backupPath = existsSync(join(context.job.directory, ORIGINAL_ISSUE_PATH))
        ? `replaced/issue_${hashText(previousText)}.md`
        : ORIGINAL_ISSUE_PATH;

      await context.job.commit('keep the issue as it was written', { [backupPath]: previousText });
    }
    const result = await writeDocument(context, [loadThreadContext]);
    draftState.hash = hashText(result.files?.[ISSUE_FILE] ?? '');
    if (context.thread) recordDescriptionHash(context, context.thread);
    if (result.files?.[ISSUE_FILE] !== previousText && markPlanStale(context))
      context.notes.push('The plan was made before this draft, so it is now stale. `issue plan` updates it.');
    return result;
  },
};
