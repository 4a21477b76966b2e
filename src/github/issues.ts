import type { Repository } from '../core/thread.ts';

export interface IssueTitle {
  number: number;
  title: string;
  closed: boolean;
}

type SimilarIssue = IssueTitle & { body: string };

const SIMILAR_ISSUES_QUERY = `query Similar($owner: String!, $repo: String!, $search: String!) {
  search(type: ISSUE, query: $search, first: 20) { nodes { ... on Issue { repository { nameWithOwner } number title body closed } } }
  repository(owner: $owner, name: $repo) {
    issues(last: 30) { nodes { number title body closed } }
  }
}`;

interface SimilarIssuesResponse {
  search: { nodes: (SimilarIssue & { repository: { nameWithOwner: string } })[] };
  repository: { issues: { nodes: SimilarIssue[] } };
}

/** Returns issues whose titles share words with `issue.title`, plus the 30 newest, which may not be indexed yet. */
export async function findSimilarIssues(
  { api, owner, repo }: Repository,
  issue: IssueTitle,
): Promise<SimilarIssue[]> {
  const titleWords = [...new Set(issue.title.toLowerCase().match(/[\p{L}\p{N}]{2,30}/gu))];
  // A search allows at most five operators, so only the six longest, most specific words are used.
  const searchTerms = titleWords
    .sort((a, b) => b.length - a.length)
    .slice(0, 6)
    .map((word) => `"${word}"`);
  const search = `repo:${owner}/${repo} is:issue in:title ${searchTerms.join(' OR ')}`;
  const response = await api.graphql<SimilarIssuesResponse>(SIMILAR_ISSUES_QUERY, { owner, repo, search });
  // Filters the results by repository: in GitHub's newer search syntax, `OR` has lower precedence than `repo:`.
  const matchingIssues = response.search.nodes.filter(
    ({ repository }) => repository.nameWithOwner.toLowerCase() === `${owner}/${repo}`.toLowerCase(),
  );
  const issuesByNumber = new Map(
    [...matchingIssues, ...response.repository.issues.nodes].map((node) => [node.number, node]),
  );
  issuesByNumber.delete(issue.number);
  return [...issuesByNumber.values()].sort((a, b) => a.number - b.number);
}

export async function updateIssue(
  { api, owner, repo }: Repository,
  issueNumber: number,
  fields: { body: string },
): Promise<void> {
  await api.issues.update({ owner, repo, issue_number: issueNumber, ...fields });
}
