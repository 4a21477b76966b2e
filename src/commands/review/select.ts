import type { FileDiff } from '../../git/diff.ts';
import { getEditLines, type IncrementalDiff } from './incremental-diff.ts';
import { getReviewPriority } from './paths.ts';
import type { OmittedFile } from './review-state.ts';

/** The maximum diff size of one review. */
export const REVIEW_LIMITS = { files: 300, lines: 20_000, bytes: 800_000 };

export interface FileSelection {
  /** The files sent to the agent, highest priority first. */
  selectedFiles: FileDiff[];
  /** The files of the full diff that are excluded or over the limits. */
  omittedFiles: OmittedFile[];
}

/**
 * Selects files from `unreviewedDiff`. Unless `shouldIncludeDeferred` is set, files that exceeded a previous review's
 * limits are deferred until the author changes a file, so that a rebase alone causes no model call.
 */
export function selectReviewFiles(
  { fullDiff, unreviewedDiff, modifiedPaths }: IncrementalDiff,
  getExclusionReason: (file: FileDiff) => OmittedFile['why'] | undefined,
  shouldIncludeDeferred: boolean,
): FileSelection {
  const candidateFiles = unreviewedDiff.filter((file) => !getExclusionReason(file));
  const selectedFiles =
    shouldIncludeDeferred || candidateFiles.some(({ path }) => modifiedPaths.has(path))
      ? limitReviewFiles(candidateFiles)
      : [];
  const deferredPaths = new Set(candidateFiles.map(({ path }) => path));
  for (const { path } of selectedFiles) deferredPaths.delete(path);
  const omittedFiles = fullDiff.flatMap((file) => {
    const reason = deferredPaths.has(file.path) ? 'past the limit' : getExclusionReason(file);
    return reason ? { path: file.path, why: reason } : [];
  });
  return { selectedFiles, omittedFiles };
}

function limitReviewFiles(fileDiffs: FileDiff[]): FileDiff[] {
  const remainingLimits = { ...REVIEW_LIMITS };
  return fileDiffs
    .map((file) => ({ file, rank: getReviewPriority(file), lines: getEditLines(file).length }))
    .sort((first, second) => first.rank - second.rank || second.lines - first.lines)
    .flatMap(({ file, lines }) => {
      const bytes = Buffer.byteLength(file.patch);
      if (remainingLimits.files === 0 || lines > remainingLimits.lines || bytes > remainingLimits.bytes)
        return [];
      remainingLimits.files--;
      remainingLimits.lines -= lines;
      remainingLimits.bytes -= bytes;
      return file;
    });
}
