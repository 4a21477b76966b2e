import type { Settings } from '../../config/settings.ts';
import { compareSeverity, type Finding, isSeverityAtLeast } from '../../core/finding.ts';
import type { FileDiff } from '../../git/diff.ts';
import { hashText } from '../../state/files.ts';
import { getEditedLineNumbers, indexByPath, isInHunk } from './incremental-diff.ts';
import { createLineAnchor, type LineHashes } from './line-anchors.ts';
import type { ReviewOutput } from './output-schema.ts';
import type { ReviewState, TrackedFinding } from './review-state.ts';

/** The maximum number of stored fixed findings; the oldest are evicted first. */
const MAX_FIXED_FINDINGS = 200;

export interface FindingCounts {
  addedCount: number;
  fixedCount: number;
  /** The number of findings that were reported again after being marked fixed. */
  reopenedCount: number;
}

interface MergeFindingsOptions {
  settings: Pick<Settings['review'], 'minSeverity' | 'maxFindings'>;
  /** Line hashes of the files that the review output refers to. */
  lineHashes: LineHashes;
  isReviewedCode: (finding: Finding) => boolean;
}

/** Merges `reviewOutput` into `reviewState`, skipping duplicates. Both must refer to the same head commit. */
export function mergeFindings(
  reviewState: ReviewState,
  reviewOutput: ReviewOutput,
  { settings, lineHashes, isReviewedCode }: MergeFindingsOptions,
): FindingCounts {
  const existingFindings = [...reviewState.findings];
  const previouslyOpenFindings = new Set(existingFindings.filter(({ status }) => status === 'open'));
  for (const finding of previouslyOpenFindings)
    if (reviewOutput.fixed.includes(finding.id)) finding.status = 'fixed';
  reviewState.about = reviewOutput.summary ?? reviewState.about;
  reviewState.asides = [];

  const addedFindings: TrackedFinding[] = [];
  const reportableFindings = reviewOutput.findings.filter(({ severity }) =>
    isSeverityAtLeast(severity, settings.minSeverity),
  );
  for (const finding of reportableFindings.sort(compareSeverity)) {
    const anchor = createLineAnchor(lineHashes.get(finding.path), finding.line);
    const duplicate = reviewState.findings.find(
      (existingFinding) =>
        isWithinLines(finding, existingFinding, 3) && hasSimilarText(finding, existingFinding),
    );
    if (duplicate) {
      if (duplicate.status === 'fixed') duplicate.status = 'open';
      continue;
    }
    // A differently worded finding on an unchanged line is treated as a duplicate, unless its severity is higher.
    const isReworded = existingFindings.some(
      (existingFinding) =>
        isWithinLines(finding, existingFinding, 0) &&
        isSeverityAtLeast(existingFinding.severity, finding.severity) &&
        lineHashes.get(existingFinding.path)?.[existingFinding.line - 1] === existingFinding.marks?.line,
    );
    const { severity, path, line, title } = finding;
    if (isReworded || (severity !== 'critical' && isReviewedCode(finding))) {
      reviewState.asides.push({ severity, path, line, title });
      continue;
    }
    const posting = addedFindings.length < settings.maxFindings ? 'due' : 'listed';
    const trackedFinding: TrackedFinding = {
      id: generateFindingId(reviewState, finding, anchor?.line),
      ...finding,
      status: 'open',
      posting,
      marks: anchor,
    };
    addedFindings.push(trackedFinding);
    reviewState.findings.push(trackedFinding);
  }

  const fixedFindings = existingFindings.filter(({ status }) => status === 'fixed');
  const evictedFindings = new Set(fixedFindings.slice(0, -MAX_FIXED_FINDINGS));
  reviewState.findings = reviewState.findings.filter((finding) => !evictedFindings.has(finding));
  return {
    addedCount: addedFindings.length,
    fixedCount: fixedFindings.filter((finding) => previouslyOpenFindings.has(finding)).length,
    reopenedCount: existingFindings.filter(
      (finding) => finding.status === 'open' && !previouslyOpenFindings.has(finding),
    ).length,
  };
}

/** Returns a predicate for findings on lines that a previous review covered and `selectedFiles` does not edit. */
export function createReviewedCodePredicate(
  fullDiff: FileDiff[],
  selectedFiles: FileDiff[],
): (finding: Finding) => boolean {
  const [fullDiffByPath, selectedByPath] = [indexByPath(fullDiff), indexByPath(selectedFiles)];
  return ({ path, line, startLine = line }) => {
    const file = selectedByPath.get(path);
    const editedLineNumbers = file ? [...getEditedLineNumbers(file)] : [];
    return (
      isInHunk(fullDiffByPath.get(path), line, line) &&
      !editedLineNumbers.some((lineNumber) => startLine <= lineNumber && lineNumber <= line)
    );
  };
}

function isWithinLines(firstFinding: Finding, secondFinding: Finding, toleranceLines: number): boolean {
  return (
    firstFinding.path === secondFinding.path &&
    (firstFinding.startLine ?? firstFinding.line) <= secondFinding.line + toleranceLines &&
    (secondFinding.startLine ?? secondFinding.line) <= firstFinding.line + toleranceLines
  );
}

function hasSimilarText(firstFinding: Finding, secondFinding: Finding): boolean {
  return (
    computeWordSimilarity(firstFinding.title, secondFinding.title) > 0.6 ||
    computeWordSimilarity(firstFinding.problem, secondFinding.problem) > 0.8
  );
}

/** Returns the Jaccard similarity of the word sets of `first` and `second`. */
function computeWordSimilarity(first: string, second: string): number {
  const toWordSet = (text: string): Set<string> =>
    new Set(text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [text]);
  const [firstWords, secondWords] = [toWordSet(first), toWordSet(second)];
  const sharedCount = [...firstWords].filter((word) => secondWords.has(word)).length;
  return sharedCount / (firstWords.size + secondWords.size - sharedCount);
}

/**
 * Derives a finding id from `path`, `title` and `lineHash`, so that the finding can be matched to its GitHub thread
 * after the state is lost.
 */
function generateFindingId({ findings }: ReviewState, { path, title }: Finding, lineHash = ''): string {
  for (let salt = 0; ; salt++) {
    const id = hashText([path, title, lineHash, salt].join('\0')).slice(0, 6);
    if (!findings.some((existingFinding) => existingFinding.id === id)) return id;
  }
}
