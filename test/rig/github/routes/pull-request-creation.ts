import { HttpError } from '../../http.ts';
import { checkBodyLength } from '../openapi.ts';
import { payloadFor } from '../payloads.ts';
import { ACTIONS_BOT, authorizeGrant, toRestUser } from '../state.ts';

const listPullRequests = (github) =>
  [...github.threads.values()].filter(({ pull: pullRequest }) => pullRequest);
const createValidationError = (message) => new HttpError(422, 'Validation Failed', { errors: [{ message }] });

function resolveRef(github, ref) {
  return github.runGit('for-each-ref', '--format=%(objectname)', ref);
}

/**
 * Emits a `pull_request` webhook unless `sender` is the Actions bot, whose events start no workflow without approval.
 */
function emitPullRequestEvent(github, sender, fields) {
  if (sender !== ACTIONS_BOT)
    github.emit('webhook', 'pull_request', payloadFor(github, 'pull_request', { sender, ...fields }));
}

const toRestPullRequest = ({ id, number, title, body, author, closed: isClosed, pull: pullRequest }) => ({
  id,
  node_id: `PR_${id}`,
  number,
  title,
  body,
  user: toRestUser(author),
  state: isClosed ? 'closed' : 'open',
  draft: pullRequest.draft,
});

/** After a push, moves the head ref of each open pull request to the tip of its branch. */
export function syncPullRequestHeads(github, { login }) {
  for (const thread of listPullRequests(github).filter(
    ({ closed: isClosed, pull: pullRequest }) => !isClosed && !pullRequest.fork,
  )) {
    const ref = `refs/pull/${thread.number}/head`;
    const [before, after] = [ref, `refs/heads/${thread.pull.branch}`].map((name) => resolveRef(github, name));
    if (!after || before === after) continue;
    github.runGit('update-ref', ref, after);
    thread.updatedAt = github.advanceClock();
    emitPullRequestEvent(github, login, { action: 'synchronize', thread, before, after });
  }
}

export function markReady(github, grant, id) {
  authorizeGrant(grant, 'pull-requests:write');
  authorizeGrant(grant, 'contents:write');
  const thread = listPullRequests(github).find((candidate) => `PR_${candidate.id}` === id);
  if (!thread) throw new HttpError(404, 'Could not resolve to a node');
  if (thread.pull.draft) {
    thread.pull.draft = false;
    thread.updatedAt = github.advanceClock();
    emitPullRequestEvent(github, grant.login, { action: 'ready_for_review', thread });
  }
  return { clientMutationId: null };
}

/** Set `github.canActionsOpenPullRequests` or `github.hasDrafts` to `false` to disable that repository feature. */
export const pullRequestCreationRoutes = {
  'GET /repos/{owner}/{repo}/pulls'({ github, query, requirePermission }) {
    requirePermission('pull-requests:read');
    const [state, head] = [query.get('state') ?? 'open', query.get('head')];
    // Ignores a `head` filter without an `owner:` prefix, as GitHub does.
    const matchingThreads = listPullRequests(github).filter(
      ({ closed: isClosed, author, pull: pullRequest }) =>
        (state === 'all' || isClosed === (state === 'closed')) &&
        (!head?.includes(':') ||
          head === `${pullRequest.fork ? author : github.owner}:${pullRequest.branch}`),
    );
    return [200, matchingThreads.reverse().map(toRestPullRequest)];
  },

  'POST /repos/{owner}/{repo}/pulls'({ github, body, login, requirePermission }) {
    requirePermission('pull-requests:write');
    if (login === ACTIONS_BOT && github.canActionsOpenPullRequests === false)
      throw new HttpError(403, 'GitHub Actions is not permitted to create or approve pull requests.');
    const { head: branch, base, title, draft = false } = body;
    const [tip, baseTip] = [branch, base].map((name) => resolveRef(github, `refs/heads/${name}`));
    checkBodyLength(body.body ?? '');
    if (!tip || !baseTip) throw createValidationError(`${tip ? 'base' : 'head'} is invalid`);
    if (!title || title.length > 256)
      throw createValidationError('title is missing, or too long (maximum is 256 characters)');
    if (draft && github.hasDrafts === false)
      throw createValidationError('Draft pull requests are not supported in this repository.');
    if (
      listPullRequests(github).some(
        ({ closed: isClosed, pull: pullRequest }) =>
          !isClosed && !pullRequest.fork && pullRequest.branch === branch,
      )
    )
      throw createValidationError(`A pull request already exists for ${github.owner}:${branch}.`);
    if (github.runGit('rev-list', '--count', `${baseTip}..${tip}`) === '0')
      throw createValidationError(`No commits between ${base} and ${branch}`);
    const thread = github.addThread({
      title,
      body: body.body ?? '',
      author: login,
      pull: { branch, base, fork: false, draft, reviews: [] },
    });
    github.runGit('update-ref', `refs/pull/${thread.number}/head`, tip);
    emitPullRequestEvent(github, login, { action: 'opened', thread });
    return [201, toRestPullRequest(thread)];
  },

  'PATCH /repos/{owner}/{repo}/pulls/{pull_number}'({ github, params, body, login, requirePermission }) {
    requirePermission('pull-requests:write');
    const thread = github.getThread(params.pull_number);
    if (!thread.pull) throw new HttpError(404, 'Not Found');
    if (body.body !== undefined) {
      checkBodyLength(body.body);
      github.editBody(thread, login, body.body);
    }
    thread.title = body.title ?? thread.title;
    return [200, toRestPullRequest(thread)];
  },
};
