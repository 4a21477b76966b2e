import { HttpError } from '../../http.ts';
import { checkBodyLength } from '../openapi.ts';
import { addReply, findReviewComment, listReviewThreads } from '../review-threads.ts';
import { toRestUser } from '../state.ts';
import { addReaction } from './issues.ts';

const toRestReview = ({ id, author, body, commit }) => ({
  id,
  user: toRestUser(author),
  body,
  commit_id: commit,
  state: 'COMMENTED',
});

/** Returns a function from a path to its hunks at `commit`, as `[startLine, endLine]` ranges of the new file. */
function createHunkReader(github, { pull: pullRequest }, commit) {
  const range = `refs/heads/${pullRequest.base}...${commit}`;
  const fields = github.runGit('diff', '--name-status', '-z', '--find-renames', range).split('\0');
  const files = new Map();
  while (fields.length > 1) {
    const paths = fields.splice(0, fields[0].startsWith('R') ? 3 : 2).slice(1);
    files.set(paths.at(-1), paths);
  }
  return (path) => {
    if (!files.has(path))
      throw new HttpError(422, 'Unprocessable Entity', { errors: ['Path could not be resolved'] });
    const diff = github.runGit(
      '--literal-pathspecs',
      'diff',
      '--find-renames',
      range,
      '--',
      ...files.get(path),
    );
    return [...diff.matchAll(/^@@ -\S+ \+(\d+)(?:,(\d+))? @@/gm)].map(([, startLine, lineCount = 1]) => [
      Number(startLine),
      Number(startLine) + Number(lineCount) - 1,
    ]);
  };
}

const toRestReviewComment = ({ id, author, body, path }) => ({ id, user: toRestUser(author), body, path });

export const pullRequestRoutes = {
  'GET /repos/{owner}/{repo}/pulls/{pull_number}/reviews'({ github, params, requirePermission }) {
    requirePermission('pull-requests:read');
    return [200, github.getThread(params.pull_number).pull.reviews.map(toRestReview)];
  },

  'POST /repos/{owner}/{repo}/pulls/{pull_number}/reviews'({
    github,
    params,
    body,
    login,
    requirePermission,
  }) {
    requirePermission('pull-requests:write');
    const thread = github.getThread(params.pull_number);
    const commit = body.commit_id ?? github.getHeadSha(thread);
    if (body.event !== 'COMMENT') throw new Error(`The review event must be COMMENT; received ${body.event}`);
    if (!body.body) throw new HttpError(422, 'Unprocessable Entity');
    checkBodyLength(body.body);
    const readHunks = createHunkReader(github, thread, commit);
    for (const { path, line, start_line: startLine = line, ...comment } of body.comments ?? []) {
      checkBodyLength(comment.body);
      const isInHunk =
        comment.side === 'RIGHT' &&
        readHunks(path).some(([hunkStart, hunkEnd]) => hunkStart <= startLine && line <= hunkEnd);
      if (!isInHunk || startLine > line)
        throw new HttpError(422, 'Unprocessable Entity', { errors: ['Line could not be resolved'] });
    }
    if (body.comments?.some(({ line, start_line }) => line === start_line))
      throw new HttpError(422, 'Unprocessable Entity');
    const createdAt = github.advanceClock();
    const comments = (body.comments ?? []).map((comment) => ({
      ...comment,
      id: github.generateId(),
      author: login,
      createdAt,
      commit,
      reactions: [],
      replies: [],
    }));
    const review = { id: github.generateId(), author: login, body: body.body, commit, comments };
    thread.pull.reviews.push(review);
    github.emit('review', review, thread);
    return [200, toRestReview(review)];
  },

  'POST /repos/{owner}/{repo}/pulls/{pull_number}/comments/{comment_id}/replies'({
    github,
    params,
    body,
    login,
    requirePermission,
  }) {
    requirePermission('pull-requests:write');
    checkBodyLength(body.body);
    const rootComment = listReviewThreads(github.getThread(params.pull_number)).find(
      ({ id }) => id === Number(params.comment_id),
    );
    if (!rootComment) throw new HttpError(404, 'Not Found');
    return [201, toRestReviewComment(addReply(github, rootComment, login, body.body))];
  },

  'PATCH /repos/{owner}/{repo}/pulls/comments/{comment_id}'({
    github,
    params,
    body,
    login,
    requirePermission,
  }) {
    requirePermission('pull-requests:write');
    checkBodyLength(body.body);
    const comment = findReviewComment(github, params.comment_id);
    github.editBody(comment, login, body.body);
    return [200, toRestReviewComment(comment)];
  },

  'POST /repos/{owner}/{repo}/pulls/comments/{comment_id}/reactions'({
    github,
    params,
    body,
    login,
    requirePermission,
  }) {
    requirePermission('pull-requests:write');
    return addReaction(findReviewComment(github, params.comment_id), login, body.content);
  },

  'GET /repos/{owner}/{repo}/commits/{ref}/check-runs'({ github, params, requirePermission }) {
    requirePermission('checks:read');
    const runs = github.checks
      .filter(({ sha }) => sha === params.ref)
      .map(({ id, name, conclusion, summary, log }) => ({
        id,
        name,
        status: 'completed',
        conclusion,
        output: { summary },
        app: { slug: log === undefined ? 'other-ci' : 'github-actions' },
      }));
    return [200, { total_count: runs.length, check_runs: runs }];
  },

  'GET /repos/{owner}/{repo}/actions/jobs/{job_id}/logs'({ github, params, requirePermission }) {
    requirePermission('actions:read');
    if (!github.checks.find(({ id }) => id === Number(params.job_id))?.log)
      throw new HttpError(404, 'Not Found');
    throw new HttpError(302, 'Found', {
      headers: { location: `${github.apiUrl}/job-logs/${params.job_id}` },
    });
  },

  'POST /repos/{owner}/{repo}/statuses/{sha}'({ github, params, body, requirePermission }) {
    requirePermission('statuses:write');
    if (body.description?.length > 140 || !github.readFile(params.sha, ''))
      throw new HttpError(422, 'Validation Failed');
    github.statuses.push({ ...body, sha: params.sha });
    return [201, { id: github.generateId(), state: body.state, context: body.context }];
  },
};

/** Serves the signed URL to which GitHub redirects a job log request. It requires no token. */
export function matchJobLog(github, { url }) {
  const check = github.checks.find(({ id }) => url.pathname === `/job-logs/${id}`);
  const createResponse = () => ({ status: 200, headers: { 'content-type': 'text/plain' }, body: check.log });
  return check && { name: 'job log', createResponse };
}
