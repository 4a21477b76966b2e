import type { Repository } from '../core/thread.ts';

export const MAX_BACKLOG_ISSUES = 1000;

export interface OpenIssue {
  number: number;
  title: string;
  body: string;
  labels: string[];
  comments: number;
  createdAt: string;
  updatedAt: string;
}

const BACKLOG_QUERY = `query Backlog($owner: String!, $repo: String!, $after: String) {
  repository(owner: $owner, name: $repo) {
    issues(first: 100, after: $after, states: [OPEN], orderBy: { field: UPDATED_AT, direction: DESC }) {
      totalCount
      pageInfo { hasNextPage endCursor }
      nodes { number title body createdAt updatedAt comments(first: 1) { totalCount } labels(first: 20) { nodes { name } } }
    }
  }
}`;

interface IssuePage {
  totalCount: number;
  pageInfo: { hasNextPage: boolean; endCursor: string };
  nodes: (Omit<OpenIssue, 'labels' | 'comments'> & {
    comments: { totalCount: number };
    labels: { nodes: { name: string }[] };
  })[];
}

/**
 * Lists the `MAX_BACKLOG_ISSUES` most recently updated open issues, sorted by number. `total` counts all open issues.
 */
export async function listOpenIssues({
  api,
  owner,
  repo,
}: Repository): Promise<{ issues: OpenIssue[]; total: number }> {
  const issuesByNumber = new Map<number, OpenIssue>();
  let page: IssuePage | undefined;
  do {
    const endCursor: string | undefined = page?.pageInfo.endCursor;
    page = (
      await api.graphql<{ repository: { issues: IssuePage } }>(BACKLOG_QUERY, {
        owner,
        repo,
        after: endCursor,
      })
    ).repository.issues;
    for (const issueNode of page.nodes) {
      const labels = issueNode.labels.nodes.map(({ name }) => name);
      issuesByNumber.set(issueNode.number, { ...issueNode, labels, comments: issueNode.comments.totalCount });
    }
  } while (page.pageInfo.hasNextPage && issuesByNumber.size < MAX_BACKLOG_ISSUES);
  return { issues: [...issuesByNumber.values()].sort((a, b) => a.number - b.number), total: page.totalCount };
}
