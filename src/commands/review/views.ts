import { MAX_TEXT_MB } from '../../git/diff.ts';
import { toShortSha } from '../../git/history.ts';
import {
  formatBulletList,
  formatCodeBlock,
  formatCount,
  formatDetails,
  formatInlineCode,
  formatTable,
  joinParagraphs,
} from '../../markdown/format.ts';
import { formatTokenCount, formatUsd } from '../../markdown/numbers.ts';
import { sanitizeLine, sanitizeMarkdown } from '../../markdown/sanitize.ts';
import type { FindingCounts } from './findings.ts';
import {
  type FindingLocation,
  getOpenFindings,
  type OmittedFile,
  type ReviewState,
  type TrackedFinding,
} from './review-state.ts';
import { REVIEW_LIMITS } from './select.ts';

const MAX_LIST_ITEMS = 40;

/** Renders the single summary comment that covers all reviews of a pull request. */
export function renderSummary(reviewState: ReviewState, pullRequestUrl: string): string {
  const { about: description, range, paused, findings, runs } = reviewState;
  const renderEntry = (finding: TrackedFinding): string => {
    const link = finding.thread ? ` ([thread](${pullRequestUrl}#discussion_r${finding.thread.root}))` : '';
    return `${renderFindingLine(finding)}${link}`;
  };
  const openEntries = getOpenFindings(reviewState).map(
    // A `listed` finding has no inline comment, so the summary includes its problem text.
    (finding) =>
      `${renderEntry(finding)} · ${formatInlineCode(finding.id)}${finding.posting === 'listed' ? `\n${sanitizeLine(finding.problem.slice(0, 300))}` : ''}`,
  );
  const renderByStatus = (...statuses: TrackedFinding['status'][]): string[] =>
    findings
      .filter(({ status }) => statuses.includes(status))
      .map(renderEntry)
      .reverse();
  const rows = runs.map(({ from, to, prompt, usage }) => [
    formatInlineCode(`${toShortSha(from)}..${toShortSha(to)}`),
    prompt,
    `${formatTokenCount(usage.input)} (${formatTokenCount(usage.cached)})`,
    formatTokenCount(usage.output),
    formatUsd(usage.costUsd),
  ]);
  return joinParagraphs(
    '### Review summary',
    sanitizeMarkdown(description),
    paused && '**Automatic review is paused.** `/forge resume` turns it on again.',
    range &&
      (openEntries.length > 0
        ? `**${formatCount(openEntries.length, 'open finding')}**\n${renderTruncatedList(openEntries)}`
        : 'No open findings.'),
    renderCollapsedList('Fixed', renderByStatus('fixed')),
    renderCollapsedList('Waived by a user', renderByStatus('resolved', 'dismissed')),
    range && `Covers ${formatInlineCode(`${toShortSha(range.base)}..${toShortSha(range.head)}`)}.`,
    ...renderOmissions(reviewState, renderCollapsedList),
    rows.length > 0 &&
      formatDetails('Runs', formatTable(['Reviewed', 'Prompt', 'Tokens in (cached)', 'Out', 'Cost'], rows)),
  );
}

/** Renders the open findings in full for the terminal, which has no review threads to link to. */
export function renderTerminalSummary(reviewState: ReviewState): string {
  const openEntries = getOpenFindings(reviewState).map((finding) =>
    joinParagraphs(
      renderFindingLine(finding),
      sanitizeMarkdown(finding.problem),
      finding.fix && formatCodeBlock(finding.fix),
    ),
  );
  return joinParagraphs(
    sanitizeMarkdown(reviewState.about),
    joinParagraphs(...openEntries) || 'No open findings.',
    ...renderOmissions(
      reviewState,
      (title, items) => items.length > 0 && `**${title}**\n${renderTruncatedList(items)}`,
    ),
  );
}

/** Formats a one-sentence summary of a single review. */
export function formatReviewResult(
  fromSha: string,
  toSha: string,
  fileCount: number,
  { addedCount, fixedCount, reopenedCount }: FindingCounts,
): string {
  const scopeText =
    fileCount > 0
      ? `Reviewed ${formatCount(fileCount, 'file')} in ${formatInlineCode(`${toShortSha(fromSha)}..${toShortSha(toSha)}`)}`
      : `Re-reviewed ${formatInlineCode(toShortSha(toSha))}`;
  const counts = [
    addedCount > 0 ? formatCount(addedCount, 'new finding') : 'no new findings',
    fixedCount > 0 && `${fixedCount} fixed`,
    reopenedCount > 0 && `${reopenedCount} reopened`,
  ];
  return `${scopeText}: ${counts.filter(Boolean).join(', ')}.`;
}

function renderOmissions(
  { leftOut, asides }: ReviewState,
  renderSection: (title: string, items: string[]) => string | false,
): (string | false)[] {
  const deferredFiles = leftOut.filter(({ why }) => why === 'past the limit');
  const formatReason = ({ why: reason }: OmittedFile): string =>
    reason === 'binary' ? `binary, or over ${MAX_TEXT_MB} MB` : reason;
  const { files, lines, bytes } = REVIEW_LIMITS;
  return [
    deferredFiles.length > 0 &&
      `**${formatCount(deferredFiles.length, 'file')} not reviewed.** One run reviews at most ${files} files, ${lines.toLocaleString('en')} changed lines and ${bytes / 1000} KB of diff. The next review continues with the files that fit these limits.`,
    renderSection(
      'Excluded',
      [...deferredFiles, ...leftOut.filter((file) => file.why !== 'past the limit')].map(
        (file) => `${formatInlineCode(file.path)}: ${formatReason(file)}`,
      ),
    ),
    renderSection('Not posted, because the code was reviewed before', asides.map(renderFindingLine)),
  ];
}

function renderFindingLine({ path, line, severity, title }: FindingLocation): string {
  return `${formatInlineCode(`${path}:${line}`)} **${severity}**: ${sanitizeLine(title)}`;
}

function renderCollapsedList(title: string, items: string[]): string | false {
  return items.length > 0 && formatDetails(`${title} (${items.length})`, renderTruncatedList(items));
}

function renderTruncatedList(items: string[]): string {
  const hiddenCount = items.length - MAX_LIST_ITEMS;
  return formatBulletList([
    ...items.slice(0, MAX_LIST_ITEMS),
    ...(hiddenCount > 0 ? [`and ${hiddenCount} more, which the job's state lists`] : []),
  ]);
}
