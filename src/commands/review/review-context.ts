import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { ContextItem } from '../../engine/turn.ts';
import type { FileDiff } from '../../git/diff.ts';
import { toShortSha } from '../../git/history.ts';
import type { CommandContext } from '../../handler/handler.ts';
import { joinParagraphs } from '../../markdown/format.ts';
import { escapeInvisibleCharacters } from '../../markdown/hidden-text.ts';
import { createGlobMatcher } from '../../prompt-context/diff-exclusions.ts';
import { writeText } from '../../state/files.ts';
import { getOpenFindings, type ReviewState, type TrackedFinding } from './review-state.ts';

const MAX_INLINE_BYTES = 100_000;
/** The size limit of one diff part, which an agent must be able to load with one read tool call. */
const MAX_PART_BYTES = 50_000;

interface ReviewContextOptions {
  reviewState: ReviewState;
  head: string;
  selectedFiles: FileDiff[];
  /** The full pull request diff; undefined unless the review is incremental. */
  fullDiff: FileDiff[] | undefined;
}

/** Builds the prompt context for a review. The diff is last, adjacent to the output instructions. */
export async function buildReviewContext(
  context: Pick<CommandContext, 'config' | 'job'>,
  { reviewState, head, selectedFiles, fullDiff }: ReviewContextOptions,
): Promise<ContextItem[]> {
  const directory = join(context.job.directory, 'material', 'review');
  await rm(directory, { recursive: true, force: true });
  const saveFile = async (name: string, text: string): Promise<string> => {
    await writeText(join(directory, name), text);
    return join(directory, name);
  };

  const canInline = Buffer.byteLength(joinPatches(selectedFiles)) <= MAX_INLINE_BYTES;
  const diffParts = await Promise.all(
    (canInline ? [] : splitDiff(selectedFiles)).map(
      async (fileDiffs, index) =>
        `- ${await saveFile(`part-${index + 1}.diff`, joinPatches(fileDiffs))}: ${formatFileNames(fileDiffs)}`,
    ),
  );
  const fullDiffPath = fullDiff && (await saveFile('whole.diff', joinPatches(fullDiff)));
  const introduction = !fullDiffPath
    ? 'This is the whole change.'
    : selectedFiles.length > 0
      ? `Only this is new since the last review. For context, the whole change is in ${fullDiffPath}.`
      : `Nothing is new since the last review. Look again at the whole change, which is in ${fullDiffPath}.`;
  const text = joinParagraphs(
    `Head ${toShortSha(head)}. ${introduction}`,
    canInline
      ? joinPatches(selectedFiles).replace(/\n$/, '')
      : `It is too long to show here. Read all these files, which have the most important first:\n${diffParts.join('\n')}`,
  );
  return [
    ...buildGuidanceContext(context, selectedFiles),
    ...buildFindingsContext(reviewState),
    { key: 'change', title: 'To review', text },
  ];
}

export function describeFinding({ id, severity, path, line, title, problem }: TrackedFinding): string {
  return `[${id}] ${severity}, ${path}:${line}: ${title}\n${problem}`;
}

function buildFindingsContext(reviewState: ReviewState): ContextItem[] {
  if (!reviewState.range) return [];
  const openDescriptions = getOpenFindings(reviewState).map(describeFinding);
  const waivedDescriptions = reviewState.findings
    .filter(({ status }) => status === 'resolved' || status === 'dismissed')
    .map(({ path, title }) => `${path}: ${title}`);
  return [
    { key: 'about', title: 'The summary so far', text: reviewState.about },
    { key: 'waived', title: 'Findings that people have waived', text: waivedDescriptions.join('\n') },
    { key: 'open', title: 'Open findings', text: joinParagraphs(...openDescriptions) || '(none)' },
  ].filter(({ text }) => text);
}

function buildGuidanceContext(
  { config }: Pick<CommandContext, 'config'>,
  selectedFiles: FileDiff[],
): ContextItem[] {
  return Object.entries(config.settings.review.guidance).flatMap(([pattern, text]) => {
    const matchesPattern = createGlobMatcher([pattern]);
    const title = `The maintainers' guidance for ${pattern}`;
    return selectedFiles.some(({ path }) => matchesPattern(path))
      ? { key: `guidance:${pattern}`, title, text }
      : [];
  });
}

function splitDiff(fileDiffs: FileDiff[]): FileDiff[][] {
  const diffParts: FileDiff[][] = [];
  let remainingBytes = 0;
  for (const file of fileDiffs) {
    const patchBytes = Buffer.byteLength(file.patch);
    if (patchBytes > remainingBytes) {
      diffParts.push([]);
      remainingBytes = MAX_PART_BYTES;
    }
    diffParts.at(-1)?.push(file);
    remainingBytes -= patchBytes;
  }
  return diffParts;
}

function joinPatches(fileDiffs: FileDiff[]): string {
  return escapeInvisibleCharacters(fileDiffs.map(({ patch }) => patch).join(''));
}

function formatFileNames(fileDiffs: FileDiff[]): string {
  const listedPaths = fileDiffs.slice(0, 5).map(({ path }) => path);
  return [...listedPaths, ...(fileDiffs.length > 5 ? [`${fileDiffs.length - 5} more`] : [])].join(', ');
}
