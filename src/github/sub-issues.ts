import type { Repository } from '../core/thread.ts';
import { allowInaccessibleNodes, createOnce } from './client.ts';
import { parseMarker, withResultMarker } from './markers.ts';
import { type Actor, getActorLogin } from './nodes.ts';

/** An issue that Forge created. */
export interface MarkedIssue {
  key: string;
  id: number;
  number: number;
  /** Whether the issue is a sub-issue of the queried parent. */
  isAttached: boolean;
}

const SUB_ISSUES_QUERY = `query SubIssues($owner: String!, $repo: String!, $number: Int!) {
  viewer { login }
  repository(owner: $owner, name: $repo) {
    issue(number: $number) { subIssues(first: 100) { nodes { ...facts } } }
    issues(last: 50) { nodes { ...facts } }
  }
}
fragment facts on Issue { fullDatabaseId number body author { __typename login } }`;

interface IssueNode {
  fullDatabaseId: string;
  number: number;
  body: string;
  author: Actor;
}

/**
 * Lists the issues with a marker among the sub-issues of `parentNumber` and among the 50 newest issues, which a failed
 * request may have left unattached.
 */
export async function listMarkedIssues(
  { api, owner, repo }: Repository,
  parentNumber: number,
): Promise<MarkedIssue[]> {
  const { viewer, repository } = await api.graphql<{
    viewer: { login: string };
    repository: { issue: { subIssues: { nodes: (IssueNode | null)[] } }; issues: { nodes: IssueNode[] } };
  }>(SUB_ISSUES_QUERY, { owner, repo, number: parentNumber, ...allowInaccessibleNodes('subIssues') });
  // Filters by author: only a maintainer can attach a sub-issue, but any user can open an issue with a marker.
  const forgeIssues = repository.issues.nodes.filter(({ author }) => getActorLogin(author) === viewer.login);
  // A node is null if the sub-issue is in a repository that the token cannot read.
  const subIssues = repository.issue.subIssues.nodes.filter((node) => node !== null);
  return [...subIssues, ...forgeIssues].flatMap((node) => {
    const key = parseMarker(node.body)?.key;
    return key
      ? { key, id: Number(node.fullDatabaseId), number: node.number, isAttached: subIssues.includes(node) }
      : [];
  });
}

/** Creates and attaches each of `requestedIssues` that is missing, and returns all their issue numbers. */
export async function ensureSubIssues(
  github: Repository,
  parentNumber: number,
  requestedIssues: { key: string; title: string; body: string }[],
): Promise<number[]> {
  const { api, owner, repo } = github;
  const existingIssues = await listMarkedIssues(github, parentNumber);
  const issueNumbers: number[] = [];
  for (const { key, title, body } of requestedIssues) {
    const findByKey = (issues: MarkedIssue[]): MarkedIssue | undefined =>
      issues.find((issue) => issue.key === key);
    const createIssue = async (): Promise<MarkedIssue> => {
      const { data } = await api.issues.create({
        owner,
        repo,
        title,
        body: withResultMarker(key, body),
      });
      return { key, id: Number(data.id), number: data.number, isAttached: false };
    };
    const findIssue = async (): Promise<MarkedIssue | undefined> =>
      findByKey(await listMarkedIssues(github, parentNumber));
    const issue = findByKey(existingIssues) ?? (await createOnce(createIssue, findIssue));
    if (!issue.isAttached) {
      await createOnce<unknown>(
        () => api.issues.addSubIssue({ owner, repo, issue_number: parentNumber, sub_issue_id: issue.id }),
        async () => (await findIssue())?.isAttached || undefined,
      );
    }
    issueNumbers.push(issue.number);
  }
  return issueNumbers;
}
