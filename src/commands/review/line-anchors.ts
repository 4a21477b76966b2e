import type { GitDirectory } from '../../core/git-directory.ts';
import { listFiles, readFiles } from '../../git/objects.ts';
import { hashText } from '../../state/files.ts';
import type { TrackedFinding } from './review-state.ts';

/** Maps a path to the hashes of its lines. Whitespace is ignored, so re-indenting does not change a hash. */
export type LineHashes = Map<string, string[]>;

type LineAnchor = NonNullable<TrackedFinding['marks']>;

export function hashLines(text: string): string[] {
  return text
    .replace(/\n$/, '')
    .split('\n')
    .map((line) => hashText(line.replace(/\s+/g, '')).slice(0, 8));
}

/** Returns the line hashes of those `paths` that are regular files in `commit`. */
export async function readLineHashes(
  repo: GitDirectory,
  commit: string,
  paths: string[],
): Promise<LineHashes> {
  if (paths.length === 0) return new Map();
  const requestedPaths = new Set(paths);
  // Filters in memory: `paths` come from the agent and may be too numerous or unsafe as command-line arguments.
  const treeEntries = (await listFiles(repo, commit, [])).filter(({ path }) => requestedPaths.has(path));
  return new Map([...(await readFiles(repo, treeEntries))].map(([path, text]) => [path, hashLines(text)]));
}

export function createLineAnchor(hashes: string[] | undefined, line: number): LineAnchor | undefined {
  const lineHash = hashes?.[line - 1];
  return lineHash ? { line: lineHash, above: hashes[line - 2] ?? '', below: hashes[line] ?? '' } : undefined;
}

/**
 * The score of a matching line. It is below the score of two matching neighbors (1 each), because duplicate lines are
 * common.
 */
const LINE_MATCH_SCORE = 1.5;

/**
 * Updates each finding's location at `head`, searching its file and `changedPaths`. Matches by content, so the
 * previously reviewed commit is not required.
 */
export async function remapFindings(
  repo: GitDirectory,
  findings: TrackedFinding[],
  { head, renames, changedPaths }: { head: string; renames: Map<string, string>; changedPaths: string[] },
): Promise<void> {
  if (findings.length === 0) return;
  for (const finding of findings) finding.path = renames.get(finding.path) ?? finding.path;
  const lineHashes = await readLineHashes(repo, head, [...findings.map(({ path }) => path), ...changedPaths]);
  for (const finding of findings) remapFinding(finding, lineHashes);
}

export function remapFinding(finding: TrackedFinding, lineHashes: LineHashes): void {
  const { marks: anchor } = finding;
  if (!anchor) return;
  const sameFileMatch = findBestMatch(finding, anchor, [[finding.path, lineHashes.get(finding.path) ?? []]]);
  const anyFileMatch =
    sameFileMatch.score < LINE_MATCH_SCORE ? findBestMatch(finding, anchor, [...lineHashes]) : sameFileMatch;
  const { path, line, score } = anyFileMatch.score >= LINE_MATCH_SCORE + 1 ? anyFileMatch : sameFileMatch;
  if (score < 1) return;
  if (finding.startLine) finding.startLine = Math.max(1, finding.startLine + line - finding.line);
  Object.assign(finding, {
    path,
    line,
    marks: { ...createLineAnchor(lineHashes.get(path), line), line: anchor.line },
  });
}

function findBestMatch(
  finding: TrackedFinding,
  anchor: LineAnchor,
  lineHashEntries: [string, string[]][],
): { path: string; line: number; score: number } {
  let bestMatch = { path: finding.path, line: finding.line, score: 0 };
  for (const [path, hashes] of lineHashEntries) {
    for (let line = 1; line <= hashes.length; line++) {
      const score =
        LINE_MATCH_SCORE * Number(hashes[line - 1] === anchor.line) +
        Number((hashes[line - 2] ?? '') === anchor.above) +
        Number((hashes[line] ?? '') === anchor.below) +
        // Breaks ties by distance from the previous line number.
        1 / (3 + Math.abs(line - finding.line));
      if (score > bestMatch.score) bestMatch = { path, line, score };
    }
  }
  return bestMatch;
}
