import { HttpError } from '../http.ts';
import { createReviewFields, createReviewMutations } from './review-threads.ts';
import { markReady } from './routes/pull-request-creation.ts';
import { authorizeGrant, getThreadPermission } from './state.ts';

const MAX_BLOB_TEXT_BYTES = 512_000;

/** Creates the GraphQL root value, whose resolvers enforce the permissions of `grant`. */
export function createRootValue(github, grant) {
  const listIssues = () => [...github.threads.values()].filter(({ pull: pullRequest }) => !pullRequest);
  const toThreadNode = (thread) => createThreadNode(github, grant, thread);
  return {
    viewer: { login: grant.login },
    ...createReviewMutations(github, grant),
    repository({ owner, name }) {
      if (`${owner}/${name}` !== github.fullName)
        throw new HttpError(404, 'Could not resolve to a Repository');
      return {
        isPrivate: github.private,
        defaultBranchRef: { name: github.defaultBranch },
        issueOrPullRequest: ({ number }) => toThreadNode(github.getThread(number)),
        issue: ({ number }) => toThreadNode(github.getThread(number)),
        issues({ states = ['OPEN', 'CLOSED'], orderBy, ...args }) {
          const matchingIssues = listIssues().filter(({ closed: isClosed }) =>
            states.includes(isClosed ? 'CLOSED' : 'OPEN'),
          );
          if (orderBy?.field === 'UPDATED_AT')
            matchingIssues.sort((a, b) => a.updatedAt.localeCompare(b.updatedAt));
          return createConnection(
            orderBy?.direction === 'DESC' ? matchingIssues.reverse() : matchingIssues,
            args,
            toThreadNode,
          );
        },
        object: ({ expression }) => readGitObject(github, grant, expression),
      };
    },
    markPullRequestReadyForReview: ({ input }) => markReady(github, grant, input.pullRequestId),
    search({ query, ...args }) {
      const terms = [...query.matchAll(/"([^"]+)"/g)].map(([, term]) => term);
      if (query.split(/ (?:OR|AND|NOT) /).length > 6 || terms.join('').length > 256)
        throw new Error(`The search query exceeds GitHub's limit of 5 operators or 256 characters: ${query}`);
      return createConnection(
        listIssues().filter(({ title }) => terms.some((term) => title.toLowerCase().includes(term))),
        args,
        toThreadNode,
      );
    },
  };
}

export function createConnection(items, { first, last, before, after }, toNode = (item) => item) {
  if (!((first ?? last) <= 100))
    throw new Error(`A connection requires \`first\` or \`last\` of at most 100; received ${first ?? last}`);
  let [startIndex, endIndex] = [after ? Number(after) + 1 : 0, before ? Number(before) : items.length];
  if (first !== undefined) endIndex = Math.min(endIndex, startIndex + first);
  else startIndex = Math.max(startIndex, endIndex - last);
  return {
    totalCount: items.length,
    nodes: () => items.slice(startIndex, endIndex).map(toNode),
    pageInfo: {
      hasPreviousPage: startIndex > 0,
      hasNextPage: endIndex < items.length,
      startCursor: String(startIndex),
      endCursor: String(endIndex - 1),
    },
  };
}

export function toActorNode(login) {
  if (!login) return null;
  return login.endsWith('[bot]')
    ? { __typename: 'Bot', login: login.slice(0, -5) }
    : { __typename: 'User', login };
}

function getAuthoredFields({ id, body, author, editor, editedAt, createdAt }) {
  return {
    fullDatabaseId: String(id),
    body,
    createdAt,
    author: toActorNode(author),
    editor: toActorNode(editor),
    lastEditedAt: editedAt ?? null,
  };
}

export function toCommentNode(comment) {
  return {
    ...getAuthoredFields(comment),
    isMinimized: comment.hidden ?? false,
    reactions: ({ content }) => ({
      totalCount: comment.reactions.filter((reaction) => reaction.content === content.toLowerCase()).length,
    }),
  };
}

function readGitObject(github, grant, expression) {
  authorizeGrant(grant, 'contents:read');
  const [ref, path] = expression.split(':');
  const text = github.readFile(ref, path);
  if (text === undefined) return null;
  if (github.runGit('cat-file', '-t', expression) === 'blob') {
    const bytes = Buffer.from(`${text}\n`);
    return {
      __typename: 'Blob',
      oid: () => github.runGit('rev-parse', expression),
      text: bytes.includes(0) ? null : bytes.toString('utf8', 0, MAX_BLOB_TEXT_BYTES),
      isTruncated: bytes.length > MAX_BLOB_TEXT_BYTES,
    };
  }
  const names = github.runGit('ls-tree', '--name-only', expression).split('\n');
  return { __typename: 'Tree', entries: names.map((name) => ({ name })) };
}

function createThreadNode(github, grant, thread) {
  authorizeGrant(grant, getThreadPermission(thread, 'read'));
  const { number, title, closed: isClosed, pull: pullRequest } = thread;
  const toEnumName = (type) => type.replace(/(?<=.)[A-Z]/g, '_$&').toUpperCase();
  return {
    __typename: pullRequest ? 'PullRequest' : 'Issue',
    ...getAuthoredFields(thread),
    repository: { nameWithOwner: github.fullName },
    number,
    title,
    closed: isClosed,
    updatedAt: thread.updatedAt,
    subIssues: (args) =>
      createConnection(thread.subIssues ?? [], args, (child) =>
        // A sub-issue in a repository that the token cannot read yields a null node and an error.
        child.unreadable
          ? new HttpError(403, 'Resource not accessible by integration')
          : createThreadNode(github, grant, child),
      ),
    labels: (args) => createConnection(thread.labels, args, (name) => ({ name })),
    comments: (args) => createConnection(thread.comments, args, toCommentNode),
    timelineItems: ({ itemTypes, ...args }) =>
      createConnection(
        thread.timeline.filter(({ type }) => itemTypes.includes(toEnumName(type))),
        args,
        (event) => ({
          __typename: event.type,
          createdAt: event.createdAt,
          actor: toActorNode(event.actor),
          label: { name: event.label },
        }),
      ),
    ...(pullRequest && {
      headRefName: pullRequest.branch,
      headRefOid: () => github.getHeadSha(thread),
      baseRefName: pullRequest.base,
      isCrossRepository: pullRequest.fork,
      isDraft: pullRequest.draft,
      ...createReviewFields(github, thread),
    }),
  };
}
