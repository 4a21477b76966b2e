import { UsageError } from '../../core/errors.ts';
import { formatJobId } from '../../core/job-id.ts';
import type { ContextItem } from '../../engine/turn.ts';
import { listOpenIssues, MAX_BACKLOG_ISSUES, type OpenIssue } from '../../github/backlog.ts';
import type { CommandContext } from '../../handler/handler.ts';
import { joinParagraphs } from '../../markdown/format.ts';
import { removeHiddenText, removeInvisibleCharacters } from '../../markdown/hidden-text.ts';
import { ISSUE_FILE } from '../../parser/outputs.ts';
import type { IssueExcerpt } from '../../prompt-context/excerpts.ts';
import { readLocalExcerpts, truncateExcerpt } from '../../prompt-context/excerpts.ts';

/**
 * Returns one context item per open issue, so that a delta prompt contains only changed issues, and a list of the open
 * issue ids, from which the agent detects closed issues.
 */
export async function loadBacklogContext(
  context: Pick<CommandContext, 'host' | 'request' | 'job' | 'notes'>,
): Promise<ContextItem[]> {
  const issues = await loadOpenIssues(context);
  if (issues.length === 0) {
    throw new UsageError(
      context.host.github
        ? 'The backlog is empty: the repository has no open issues. Open an issue, and rerun the command.'
        : `The backlog is empty: GitHub credentials are missing and no local issue exists. Set GITHUB_TOKEN or run \`gh auth login\`, or write each issue in .forge/work/${formatJobId({ kind: 'local', name: '<id>' })}/${ISSUE_FILE}.`,
    );
  }
  const issueIdList = issues.map(({ id }) => `#${id}`).join(' ');
  return [
    { key: 'today', title: "Today's date", text: context.request.at.slice(0, 10) },
    { key: 'backlog', title: 'All the issues that are open now', text: issueIdList },
    ...issues.map(({ id, text }) => ({ key: `backlog:${id}`, title: `#${id}`, text, isBulk: true })),
  ];
}

async function loadOpenIssues(
  context: Pick<CommandContext, 'host' | 'job' | 'notes'>,
): Promise<IssueExcerpt[]> {
  if (!context.host.github) return readLocalExcerpts(context, ['thread', 'local'], ISSUE_FILE);
  const { issues, total } = await listOpenIssues(context.host.github);
  if (total > MAX_BACKLOG_ISSUES)
    context.notes.push(
      `Of ${total} open issues, this covers the ${MAX_BACKLOG_ISSUES} updated last, which is Forge's limit.`,
    );
  return issues.map((issue) => ({ id: String(issue.number), text: describeIssue(issue) }));
}

function describeIssue({ title, body, labels, comments, createdAt, updatedAt }: OpenIssue): string {
  const metadata = [
    `opened ${createdAt.slice(0, 10)}`,
    `updated ${updatedAt.slice(0, 10)}`,
    `comments: ${comments}`,
  ];
  return joinParagraphs(
    removeInvisibleCharacters(`${title}\n(${[...metadata, ...labels].join('; ')})`),
    truncateExcerpt(removeHiddenText(body)),
  );
}
