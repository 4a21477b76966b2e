import { HttpError } from '../../http.ts';

export const actionRoutes = {
  'POST /repos/{owner}/{repo}/actions/workflows/{workflow_id}/dispatches'({
    github,
    params,
    body,
    login,
    requirePermission,
  }) {
    requirePermission('actions:write');
    const { id } = github.actions.dispatch({
      file: params.workflow_id,
      ref: body.ref,
      inputs: body.inputs ?? {},
      actor: login,
    });
    const url = `${github.serverUrl}/${github.fullName}/actions/runs/${id}`;
    return body.return_run_details ? [200, { workflow_run_id: id, run_url: url, html_url: url }] : [204];
  },

  'GET /repos/{owner}/{repo}/actions/workflows/{workflow_id}/runs'({
    github,
    params,
    query,
    requirePermission,
  }) {
    requirePermission('actions:read');
    const matchingRuns = github.actions.runs.filter(
      ({ file, event }) => file === params.workflow_id && event === (query.get('event') ?? event),
    );
    const pageSize = Math.min(100, Number(query.get('per_page') ?? 30));
    const runs = matchingRuns
      .toReversed()
      .slice((Number(query.get('page') ?? 1) - 1) * pageSize)
      .slice(0, pageSize);
    const workflowRuns = runs.map(({ id, title, status, conclusion, createdAt }) => ({
      id,
      display_title: title,
      status,
      conclusion,
      created_at: createdAt,
    }));
    return [200, { total_count: matchingRuns.length, workflow_runs: workflowRuns }];
  },

  'POST /repos/{owner}/{repo}/actions/runs/{run_id}/cancel'({ github, params, requirePermission }) {
    requirePermission('actions:write');
    const run = github.actions.runs.find(({ id }) => id === Number(params.run_id));
    if (!run) throw new HttpError(404, 'Not Found');
    if (run.status === 'completed')
      throw new HttpError(409, 'Cannot cancel a workflow run that is completed.');
    github.actions.cancel(run);
    return [202, {}];
  },

  'DELETE /repos/{owner}/{repo}/actions/caches'({ github, query, requirePermission }) {
    requirePermission('actions:write');
    const index = github.cache.entries.findIndex(({ key }) => key === query.get('key'));
    if (index < 0) throw new HttpError(404, 'Not Found');
    const [{ id, key }] = github.cache.entries.splice(index, 1);
    return [200, { total_count: 1, actions_caches: [{ id, key }] }];
  },
};
