import type { FileDiff } from '../../git/diff.ts';
import { toShortSha } from '../../git/history.ts';
import type { CommandContext } from '../../handler/handler.ts';
import { loadExclusions } from '../../prompt-context/diff-exclusions.ts';
import type { DiffRange } from '../../workspace/diff-range.ts';
import { computeIncrementalDiff, type IncrementalDiff } from './incremental-diff.ts';
import { remapFindings } from './line-anchors.ts';
import { ensureRangeAvailable, resolveReviewRange } from './range.ts';
import type { ReviewState } from './review-state.ts';
import { type FileSelection, selectReviewFiles } from './select.ts';

export interface ReviewScope extends DiffRange, FileSelection {
  diff: IncrementalDiff;
  /** The head SHA of the previous review; undefined for a full review. */
  previousHead: string | undefined;
  /** The full pull request diff without excluded files. */
  reviewableFiles: FileDiff[];
  /** Whether the user requested a turn even if the diff has no new changes. */
  isForced: boolean;
}

/** Selects the files to review, and relocates the findings in `reviewState` to the current head. */
export async function resolveReviewScope(
  context: CommandContext,
  reviewState: ReviewState,
): Promise<ReviewScope> {
  const { flags, request, config } = context;
  const diffRange = await resolveReviewRange(context);
  const { repo, head } = diffRange;

  const lastRange = flags.full ? undefined : reviewState.range;
  const previousRange =
    lastRange && (await ensureRangeAvailable(context.workspace, repo, lastRange)) ? lastRange : undefined;
  if (lastRange && !previousRange)
    context.notes.push(
      `The previously reviewed commit \`${toShortSha(lastRange.head)}\` is no longer available, so the full diff was reviewed.`,
    );
  const unreviewedPaths = new Set(reviewState.leftOut.map(({ path }) => path));
  const diff = await computeIncrementalDiff(
    repo,
    diffRange,
    previousRange && { ...previousRange, unreviewedPaths },
  );

  const getExclusionReason = await loadExclusions(
    diffRange,
    [...diff.fullDiff, ...diff.unreviewedDiff],
    config.settings.review.ignore,
  );
  const reviewableFiles = diff.fullDiff.filter((file) => !getExclusionReason(file));
  const selection = selectReviewFiles(diff, getExclusionReason, request.cause !== 'push');

  if (reviewState.range?.head !== head) {
    const changedPaths = selection.selectedFiles.map(({ path }) => path);
    await remapFindings(repo, reviewState.findings, { head, renames: diff.renames, changedPaths });
    for (const finding of reviewState.findings) finding.fix = undefined;
  }
  return {
    ...diffRange,
    ...selection,
    diff,
    previousHead: previousRange?.head,
    reviewableFiles,
    isForced:
      previousRange !== undefined &&
      Boolean(context.text || context.continuing || flags.retry || flags.clear),
  };
}
