import { HttpError } from '../../http.ts';
import { checkBodyLength } from '../openapi.ts';
import { getThreadPermission, toRestUser } from '../state.ts';

const toRestComment = ({ id, author, body, createdAt }) => ({
  id,
  user: toRestUser(author),
  body,
  created_at: createdAt,
});
const toRestLabels = (thread) => thread.labels.map((name) => ({ name }));

export function addReaction(comment, login, content) {
  const isDuplicate = comment.reactions.some(
    (reaction) => reaction.login === login && reaction.content === content,
  );
  if (!isDuplicate) comment.reactions.push({ login, content });
  return [isDuplicate ? 200 : 201, { content, user: toRestUser(login) }];
}

export const issueRoutes = {
  'GET /repos/{owner}/{repo}/issues/{issue_number}/comments'({ github, params, requirePermission }) {
    const thread = github.getThread(params.issue_number);
    requirePermission(getThreadPermission(thread, 'read'));
    return [200, thread.comments.map(toRestComment)];
  },

  'POST /repos/{owner}/{repo}/issues/{issue_number}/comments'({
    github,
    params,
    body,
    login,
    requirePermission,
  }) {
    const thread = github.getThread(params.issue_number);
    requirePermission(getThreadPermission(thread, 'write'));
    checkBodyLength(body.body);
    return [201, toRestComment(github.addComment(thread, login, body.body))];
  },

  'PATCH /repos/{owner}/{repo}/issues/comments/{comment_id}'({
    github,
    params,
    body,
    login,
    requirePermission,
  }) {
    const { thread, comment } = github.findComment(params.comment_id);
    requirePermission(getThreadPermission(thread, 'write'));
    checkBodyLength(body.body);
    github.editBody(comment, login, body.body);
    github.emit('comment', comment, thread);
    return [200, toRestComment(comment)];
  },

  'DELETE /repos/{owner}/{repo}/issues/comments/{comment_id}'({ github, params, requirePermission }) {
    const { thread, comment } = github.findComment(params.comment_id);
    requirePermission(getThreadPermission(thread, 'write'));
    thread.comments.splice(thread.comments.indexOf(comment), 1);
    return [204];
  },

  'POST /repos/{owner}/{repo}/issues/comments/{comment_id}/reactions'({
    github,
    params,
    body,
    login,
    requirePermission,
  }) {
    const { thread, comment } = github.findComment(params.comment_id);
    requirePermission(getThreadPermission(thread, 'write'));
    return addReaction(comment, login, body.content);
  },

  'POST /repos/{owner}/{repo}/issues/{issue_number}/labels'({
    github,
    params,
    body,
    login,
    requirePermission,
  }) {
    const thread = github.getThread(params.issue_number);
    requirePermission(getThreadPermission(thread, 'write'));
    for (const name of body.labels) github.addLabel(thread, name, login);
    return [200, toRestLabels(thread)];
  },

  'DELETE /repos/{owner}/{repo}/issues/{issue_number}/labels/{name}'({
    github,
    params,
    login,
    requirePermission,
  }) {
    const thread = github.getThread(params.issue_number);
    requirePermission(getThreadPermission(thread, 'write'));
    const index = thread.labels.indexOf(github.findLabel(params.name)?.name);
    if (index < 0) throw new HttpError(404, 'Label does not exist');
    thread.timeline.push({
      type: 'UnlabeledEvent',
      actor: login,
      label: thread.labels.splice(index, 1)[0],
      createdAt: github.advanceClock(),
    });
    return [200, toRestLabels(thread)];
  },

  'GET /repos/{owner}/{repo}/labels'({ github, requirePermission }) {
    requirePermission('issues:read|pull-requests:read');
    return [200, github.labels];
  },

  'POST /repos/{owner}/{repo}/labels'({ github, body, requirePermission }) {
    requirePermission('issues:write|pull-requests:write');
    const createValidationError = (code, field) =>
      new HttpError(422, 'Validation Failed', { errors: [{ resource: 'Label', code, field }] });
    if (github.findLabel(body.name)) throw createValidationError('already_exists', 'name');
    if (body.description?.length > 100) throw createValidationError('invalid', 'description');
    github.labels.push(body);
    return [201, body];
  },
};
