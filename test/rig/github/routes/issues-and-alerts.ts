import { HttpError } from '../../http.ts';
import { checkBodyLength } from '../openapi.ts';
import { getThreadPermission } from '../state.ts';

const toRestIssue = ({ id, number, title, body }) => ({ id, number, title, body });

/**
 * Issue and alert routes. `github.codeScanning` and `github.dependabot` list open alerts; if one is undefined, that
 * scanner is disabled. `github.secrets` lists the names of the Actions secrets. Set `github.actionsEnabled` to `false`
 * to disable Actions.
 */
export const issueAndAlertRoutes = {
  'POST /repos/{owner}/{repo}/issues'({ github, body, login, requirePermission }) {
    requirePermission('issues:write');
    checkBodyLength(body.body);
    if (body.title.length > 256) throw new HttpError(422, 'Validation Failed: title is too long');
    return [201, toRestIssue(github.addThread({ title: body.title, body: body.body, author: login }))];
  },

  'PATCH /repos/{owner}/{repo}/issues/{issue_number}'({ github, params, body, login, requirePermission }) {
    const thread = github.getThread(params.issue_number);
    requirePermission(getThreadPermission(thread, 'write'));
    checkBodyLength(body.body);
    if (body.body !== undefined) github.editBody(thread, login, body.body);
    if (body.state) thread.closed = body.state === 'closed';
    return [200, toRestIssue(thread)];
  },

  'POST /repos/{owner}/{repo}/issues/{issue_number}/sub_issues'({ github, params, body, requirePermission }) {
    requirePermission('issues:write');
    const parent = github.getThread(params.issue_number);
    const threads = [...github.threads.values()];
    const child = threads.find(({ id, pull: pullRequest }) => id === body.sub_issue_id && !pullRequest);
    if (!child) throw new HttpError(404, 'Not Found');
    if (threads.some(({ subIssues }) => subIssues?.includes(child)))
      throw new HttpError(422, 'Sub issue may only have one parent');
    parent.subIssues = [...(parent.subIssues ?? []), child];
    return [201, toRestIssue(parent)];
  },

  'GET /repos/{owner}/{repo}/code-scanning/alerts'({ github, requirePermission }) {
    requirePermission('security-events:read');
    if (!github.codeScanning) throw new HttpError(404, 'no analysis found');
    return [200, github.codeScanning];
  },

  'GET /repos/{owner}/{repo}/dependabot/alerts'({ github, requirePermission }) {
    requirePermission('vulnerability-alerts:read');
    if (!github.dependabot) throw new HttpError(403, 'Dependabot alerts are disabled for this repository.');
    return [200, github.dependabot];
  },

  'GET /repos/{owner}/{repo}/actions/permissions'({ github, requirePermission }) {
    requirePermission('administration:read');
    return [200, { enabled: github.actionsEnabled ?? true }];
  },

  'GET /repos/{owner}/{repo}/actions/permissions/workflow'({ github, requirePermission }) {
    requirePermission('administration:read');
    return [200, { can_approve_pull_request_reviews: github.canActionsOpenPullRequests ?? true }];
  },

  'GET /repos/{owner}/{repo}/actions/secrets'({ github, requirePermission }) {
    requirePermission('secrets:read');
    const secrets = (github.secrets ?? []).map((name) => ({ name }));
    return [200, { total_count: secrets.length, secrets }];
  },

  'GET /repos/{owner}/{repo}/actions/organization-secrets'({ requirePermission }) {
    requirePermission('secrets:read');
    return [200, { total_count: 0, secrets: [] }];
  },
};
