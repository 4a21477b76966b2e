import { ForgeError, UsageError } from '../core/errors.ts';
import type { Repository, Thread } from '../core/thread.ts';
import { ignoreNotFound } from './errors.ts';
import {
  type Actor,
  type AuthoredNode,
  COMMENT_FIELDS,
  type CommentNode,
  getActorLogin,
  getLastEdit,
  toComments,
} from './nodes.ts';

const MAX_COMMENTS = 2500;

const THREAD_COMMENT_FIELDS = `${COMMENT_FIELDS} reactions(content: EYES) { totalCount }`;

// Selects the newest review comments. Each reply in a review thread is a separate review, so the last reviews contain
// them.
const REVIEW_FIELDS = `
  reviews(last: 20) @include(if: $firstPage) {
    nodes { comments(last: 10) { nodes { ${THREAD_COMMENT_FIELDS} replyTo { fullDatabaseId } } } }
  }`;

const SHARED_FIELDS = `
  number title body closed lastEditedAt author { __typename login } editor { __typename login }
  labels(first: 100) { nodes { name } }
  timelineItems(last: 1, itemTypes: [RENAMED_TITLE_EVENT]) {
    nodes { ... on RenamedTitleEvent { createdAt actor { __typename login } } }
  }
  labelEvents: timelineItems(last: 30, itemTypes: [LABELED_EVENT, UNLABELED_EVENT]) {
    nodes {
      __typename
      ... on LabeledEvent { createdAt label { name } actor { __typename login } }
      ... on UnlabeledEvent { createdAt label { name } actor { __typename login } }
    }
  }
  comments(last: 100, before: $before) {
    totalCount
    pageInfo { hasPreviousPage startCursor }
    nodes { ${THREAD_COMMENT_FIELDS} }
  }`;

const THREAD_QUERY = `query Thread($owner: String!, $repo: String!, $number: Int!, $before: String, $firstPage: Boolean!) {
  viewer { login }
  repository(owner: $owner, name: $repo) {
    isPrivate
    defaultBranchRef { name }
    issueOrPullRequest(number: $number) {
      __typename
      ... on Issue { ${SHARED_FIELDS} }
      ... on PullRequest { ${SHARED_FIELDS} ${REVIEW_FIELDS} headRefName headRefOid baseRefName isCrossRepository isDraft }
    }
  }
}`;

type ReviewCommentNode = CommentNode & { replyTo: { fullDatabaseId: string } | null };

type ThreadNode = AuthoredNode & {
  number: number;
  title: string;
  closed: boolean;
  labels: { nodes: { name: string }[] };
  timelineItems: { nodes: { createdAt: string; actor: Actor }[] };
  labelEvents: { nodes: { __typename: string; createdAt: string; actor: Actor; label: { name: string } }[] };
  comments: {
    totalCount: number;
    pageInfo: { hasPreviousPage: boolean; startCursor: string };
    nodes: CommentNode[];
  };
  reviews?: { nodes: { comments: { nodes: ReviewCommentNode[] } }[] } | null;
} & (
    | { __typename: 'Issue' }
    | {
        __typename: 'PullRequest';
        headRefName: string;
        headRefOid: string;
        baseRefName: string;
        isCrossRepository: boolean;
        isDraft: boolean;
      }
  );

interface ThreadResponse {
  viewer: { login: string };
  repository: { isPrivate: boolean; defaultBranchRef: { name: string }; issueOrPullRequest: ThreadNode };
}

/** Thrown if the issue or pull request does not exist, was deleted, or was transferred to another repository. */
export class ThreadNotFoundError extends UsageError {}

/** Fetches the issue or pull request `number` with all its comments, in one request per 100 comments. */
export async function readThread({ api, owner, repo }: Repository, number: number): Promise<Thread> {
  const fetchPage = (before?: string): Promise<ThreadResponse> =>
    api.graphql<ThreadResponse>(THREAD_QUERY, { owner, repo, number, before, firstPage: !before });
  const firstResponse = await fetchPage().catch(ignoreNotFound);
  if (!firstResponse)
    throw new ThreadNotFoundError(
      `Repository ${owner}/${repo} has no issue or pull request ${number}. Check the number.`,
    );

  const threadNode = firstResponse.repository.issueOrPullRequest;
  if (threadNode.comments.totalCount > MAX_COMMENTS) {
    throw new ForgeError(
      `The thread has ${threadNode.comments.totalCount} comments; the maximum is ${MAX_COMMENTS}. Continue in a new issue or pull request.`,
    );
  }
  const commentPages = [threadNode.comments];
  for (
    let oldestPage = threadNode.comments;
    oldestPage.pageInfo.hasPreviousPage;
    commentPages.unshift(oldestPage)
  ) {
    oldestPage = (await fetchPage(oldestPage.pageInfo.startCursor)).repository.issueOrPullRequest.comments;
  }

  const titleEdits = threadNode.timelineItems.nodes.map(({ actor, createdAt }) => ({
    actor: getActorLogin(actor),
    at: createdAt,
  }));
  const sharedFields = {
    number,
    title: threadNode.title,
    body: threadNode.body,
    author: getActorLogin(threadNode.author),
    closed: threadNode.closed,
    labels: threadNode.labels.nodes.map(({ name }) => name),
    edits: [getLastEdit(threadNode) ?? [], titleEdits].flat(),
    comments: toComments(
      commentPages.flatMap(({ nodes }) => nodes),
      firstResponse.viewer.login,
    ),
    reviewComments: (threadNode.reviews?.nodes ?? [])
      .flatMap(({ comments }) => comments.nodes)
      .flatMap((commentNode) => toReviewComments(commentNode, firstResponse.viewer.login)),
    labelEvents: threadNode.labelEvents.nodes.map(({ __typename, label, actor, createdAt }) => ({
      isAdded: __typename === 'LabeledEvent',
      label: label.name,
      actor: getActorLogin(actor),
      at: createdAt,
    })),
    isPrivateRepository: firstResponse.repository.isPrivate,
    defaultBranch: firstResponse.repository.defaultBranchRef.name,
  };
  if (threadNode.__typename === 'Issue') return { kind: 'issue', ...sharedFields };
  return {
    kind: 'pr',
    ...sharedFields,
    head: { branch: threadNode.headRefName, commit: threadNode.headRefOid },
    base: { branch: threadNode.baseRefName },
    isFork: threadNode.isCrossRepository,
    isDraft: threadNode.isDraft,
  };
}

function toReviewComments(node: ReviewCommentNode, viewerLogin: string): Thread['reviewComments'] {
  const rootCommentId = Number((node.replyTo ?? node).fullDatabaseId);
  return toComments([node], viewerLogin).map((comment) => ({ ...comment, root: rootCommentId }));
}
