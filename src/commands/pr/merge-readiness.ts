import type { PullRequest } from '../../core/thread.ts';
import { toShortSha } from '../../git/history.ts';
import { type CommitCheck, readChecks } from '../../github/checks.ts';
import { readReviewActivity } from '../../github/review-threads.ts';
import type { CommandContext } from '../../handler/handler.ts';
import { formatBulletList, formatInlineCode, formatNameList } from '../../markdown/format.ts';

/** Renders the potential merge blockers on GitHub: checks, unresolved review threads and draft status. */
export async function fetchMergeReadiness(
  { host: { github } }: Pick<CommandContext, 'host'>,
  { number, head, isDraft }: PullRequest,
): Promise<string> {
  if (!github) return '';
  const [checks, { threads }] = await Promise.all([
    readChecks(github, head.commit),
    readReviewActivity(github, number),
  ]);
  const unresolvedLocations = threads
    .filter(({ resolved }) => !resolved)
    .map(({ path, line }) => (line ? `${path}:${line}` : path));
  const checksSummary = checks
    ? summarizeChecks(checks.checks) +
      (checks.omittedCount > 0 ? `; ${checks.omittedCount} more were not read` : '')
    : 'could not be read, which requires `checks: read` and `statuses: read`';
  return `**Before you merge**\n${formatBulletList([
    `Checks of ${formatInlineCode(toShortSha(head.commit))} on GitHub: ${checksSummary}`,
    `Open review threads: ${unresolvedLocations.length > 0 ? formatNameList(unresolvedLocations, 20) : 'none'}`,
    ...(isDraft ? ['The pull request is a draft'] : []),
  ])}`;
}

function summarizeChecks(checks: CommitCheck[]): string {
  const stateSummaries = (['failed', 'pending', 'passed'] as const).flatMap((state) => {
    const checkNames = checks.filter((check) => check.state === state).map(({ name }) => name);
    if (checkNames.length === 0) return [];
    return `${checkNames.length} ${state}${state === 'passed' ? '' : ` (${formatNameList(checkNames)})`}`;
  });
  return stateSummaries.join(', ') || 'none';
}
