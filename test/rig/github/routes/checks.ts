export const checkRoutes = {
  'GET /repos/{owner}/{repo}/commits/{ref}/status'({ github, params, requirePermission }) {
    requirePermission('statuses:read');
    const latestStatuses = new Map(
      github.statuses
        .filter(({ sha }) => sha === params.ref)
        .map(({ context, state }) => [context, { context, state }]),
    );
    return [200, { total_count: latestStatuses.size, statuses: [...latestStatuses.values()] }];
  },
};
