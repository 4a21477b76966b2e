import type { Repository } from '../core/thread.ts';
import { createOnce, IDEMPOTENT } from './client.ts';
import { GitHubError, isDenied } from './errors.ts';

export interface PullRequestSummary {
  number: number;
  /** The GraphQL node id. */
  id: string;
  body: string;
  closed: boolean;
  draft: boolean;
}

export interface NewPullRequest {
  branch: string;
  base: string;
  title: string;
  body: string;
}

interface RestPullRequest {
  number: number;
  node_id: string;
  body: string | null;
  state: string;
  draft?: boolean;
}

const MAX_TITLE_LENGTH = 256;
const MARK_READY_MUTATION = `mutation Ready($id: ID!) {
  markPullRequestReadyForReview(input: { pullRequestId: $id }) { clientMutationId }
}`;

/** Returns the open pull request from `branch` of this repository, otherwise the latest closed one. */
export async function findPullRequest(
  { api, owner, repo }: Repository,
  branch: string,
): Promise<PullRequestSummary | undefined> {
  const { data } = await api.pulls.list({ owner, repo, head: `${owner}:${branch}`, state: 'all' });
  const pullRequests = data.map(toPullRequestSummary);
  return pullRequests.find(({ closed }) => !closed) ?? pullRequests[0];
}

/** Returns the branch's open pull request, or opens a draft. Returns `undefined` if the token lacks permission. */
export async function openDraftPullRequest(
  github: Repository,
  newPullRequest: NewPullRequest,
): Promise<PullRequestSummary | undefined> {
  const { api, owner, repo } = github;
  const { branch, base, body } = newPullRequest;
  const title = newPullRequest.title.slice(0, MAX_TITLE_LENGTH);
  const findOpenPullRequest = (): Promise<PullRequestSummary | undefined> =>
    findPullRequest(github, branch).then((pullRequest) => (pullRequest?.closed ? undefined : pullRequest));
  const createPullRequest = (isDraft: boolean): Promise<PullRequestSummary> =>
    createOnce(
      async () =>
        toPullRequestSummary(
          (await api.pulls.create({ owner, repo, head: branch, base, title, body, draft: isDraft })).data,
        ),
      findOpenPullRequest,
    );
  try {
    return (await findOpenPullRequest()) ?? (await createPullRequest(true));
  } catch (error) {
    if (!(error instanceof GitHubError)) throw error;
    if (/Draft pull requests are not supported/.test(error.message)) return createPullRequest(false);
    if (/already exists/.test(error.message)) return findOpenPullRequest();
    if (isDenied(error)) return undefined;
    throw error;
  }
}

export async function updatePullRequest(
  { api, owner, repo }: Repository,
  number: number,
  fields: { title?: string; body?: string },
): Promise<void> {
  await api.pulls.update({ owner, repo, pull_number: number, ...fields });
}

export async function markReadyForReview(
  { api }: Repository,
  { id, draft }: PullRequestSummary,
): Promise<void> {
  if (draft) await api.graphql(MARK_READY_MUTATION, { id, ...IDEMPOTENT });
}

function toPullRequestSummary({ number, node_id, body, state, draft }: RestPullRequest): PullRequestSummary {
  return { number, id: node_id, body: body ?? '', closed: state !== 'open', draft: draft ?? false };
}
