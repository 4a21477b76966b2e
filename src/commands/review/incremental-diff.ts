import type { GitDirectory } from '../../core/git-directory.ts';
import { diffFiles, type FileDiff, listChangedFiles } from '../../git/diff.ts';
import { type BranchRange, replayRange } from '../../git/replay.ts';

export interface IncrementalDiff {
  /** The full pull request diff, as GitHub displays it. */
  fullDiff: FileDiff[];
  /** The changes that no review has covered. */
  unreviewedDiff: FileDiff[];
  /** The paths that the author has changed since the previous review. */
  modifiedPaths: Set<string>;
  /** Maps a file's path at the previous review to its current path. */
  renames: Map<string, string>;
}

export interface PreviousReview extends BranchRange {
  unreviewedPaths: Set<string>;
}

/**
 * Computes the author's changes since `previousReview` by content. The previously reviewed diff is replayed on the
 * current base, so that changes merged from the base are excluded.
 */
export async function computeIncrementalDiff(
  repo: GitDirectory,
  currentRange: BranchRange,
  previousReview?: PreviousReview,
): Promise<IncrementalDiff> {
  const fullDiff = await diffFiles(repo, currentRange.base, currentRange.head);
  if (!previousReview)
    return {
      fullDiff,
      unreviewedDiff: fullDiff,
      modifiedPaths: new Set(fullDiff.map(({ path }) => path)),
      renames: new Map(),
    };

  const { tree, conflicts } = await replayRange(repo, previousReview, currentRange.base);
  const [previousDiffs, incrementalDiffs, fileChanges] = await Promise.all([
    diffFiles(repo, previousReview.base, previousReview.head).then(indexByPath),
    diffFiles(repo, tree, currentRange.head).then(indexByPath),
    listChangedFiles(repo, previousReview.head, currentRange.head),
  ]);
  const previousPathsByPath = new Map(fileChanges.map(({ path, oldPath }) => [path, oldPath ?? path]));
  const hasConflict = ({ path, oldPath = path }: FileDiff): boolean =>
    conflicts.has(path) || conflicts.has(oldPath);

  const modifiedPaths = new Set(incrementalDiffs.keys());
  const unreviewedDiff = fullDiff.flatMap((fileDiff) => {
    const previousPath = previousPathsByPath.get(fileDiff.path) ?? fileDiff.path;
    const reviewedDiff = previousReview.unreviewedPaths.has(previousPath)
      ? undefined
      : previousDiffs.get(previousPath);
    const incrementalDiff = incrementalDiffs.get(fileDiff.path);
    incrementalDiffs.delete(fileDiff.path);
    if (!reviewedDiff) {
      if (!previousReview.unreviewedPaths.has(previousPath)) modifiedPaths.add(fileDiff.path);
      return fileDiff;
    }
    // Compares the edit lines instead of diffing, because the replayed file contains conflict markers.
    if (hasConflict(incrementalDiff ?? fileDiff))
      return getEditLines(reviewedDiff).join('\n') === getEditLines(fileDiff).join('\n') ? [] : fileDiff;
    // Checks for edits that neither diff covers, because git's rename detection may select a different source file and
    // add existing lines to the diff.
    const coveredEdits = new Set([
      ...getEditLines(reviewedDiff),
      ...(incrementalDiff ? getEditLines(incrementalDiff) : []),
    ]);
    if (getEditLines(fileDiff).every((line) => coveredEdits.has(line))) return incrementalDiff ?? [];
    modifiedPaths.add(fileDiff.path);
    return fileDiff;
  });
  // Includes the remaining diffs, which revert a file to its base version and so may fix a finding or break a caller.
  const reverts = [...incrementalDiffs.values()].filter((incrementalDiff) => !hasConflict(incrementalDiff));
  const renames = new Map(
    fileChanges.flatMap(({ path, oldPath }) => (oldPath ? [[oldPath, path] as const] : [])),
  );
  return { fullDiff, unreviewedDiff: [...unreviewedDiff, ...reverts], modifiedPaths, renames };
}

/** Returns the added and removed lines, with their `+` or `-` prefix. */
export function getEditLines({ hunks }: FileDiff): string[] {
  return hunks.flatMap(({ lines }) => lines.filter((line) => !line.startsWith(' ')));
}

/** Returns the new file's line numbers that were added or are adjacent to a pure deletion. */
export function getEditedLineNumbers({ hunks }: FileDiff): Set<number> {
  const lineNumbers = new Set<number>();
  for (const { firstLine, lines } of hunks) {
    let lineNumber = firstLine;
    lines.forEach((line, index) => {
      if (line.startsWith('+')) lineNumbers.add(lineNumber);
      if (!line.startsWith('-')) lineNumber++;
      else if (!/^[-+]/.test(lines[index + 1] ?? '')) lineNumbers.add(lineNumber - 1).add(lineNumber);
    });
  }
  return lineNumbers;
}

/** Returns whether `startLine` to `endLine` lies within one hunk, which GitHub requires for an inline comment. */
export function isInHunk(fileDiff: FileDiff | undefined, startLine: number, endLine: number): boolean {
  return (
    fileDiff?.hunks.some(({ firstLine, lastLine }) => firstLine <= startLine && endLine <= lastLine) ?? false
  );
}

export function indexByPath(fileDiffs: FileDiff[]): Map<string, FileDiff> {
  return new Map(fileDiffs.map((fileDiff) => [fileDiff.path, fileDiff]));
}
