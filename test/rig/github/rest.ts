import { createJsonResponse, HttpError } from '../http.ts';
import { getOperationValidator } from './openapi.ts';
import { actionRoutes } from './routes/actions.ts';
import { checkRoutes } from './routes/checks.ts';
import { issueRoutes } from './routes/issues.ts';
import { issueAndAlertRoutes } from './routes/issues-and-alerts.ts';
import { pullRequestCreationRoutes } from './routes/pull-request-creation.ts';
import { pullRequestRoutes } from './routes/pulls.ts';
import { repositoryRoutes } from './routes/repository.ts';
import { authorizeGrant } from './state.ts';

/**
 * Each handler receives `{ github, params, query, body, login, requirePermission }` and returns `[status, body]`. An
 * array from a GET is paginated.
 */
const ROUTES = Object.entries({
  ...actionRoutes,
  ...checkRoutes,
  ...issueRoutes,
  ...pullRequestCreationRoutes,
  ...pullRequestRoutes,
  ...repositoryRoutes,
  ...issueAndAlertRoutes,
}).map(([route, handle]) => ({
  route,
  handle,
  pattern: new RegExp(`^${route.replace(/\{(\w+)\}/g, '(?<$1>[^/]+)')}$`),
}));

export function matchRest(github, request) {
  const requestLine = `${request.method} ${request.url.pathname.replace(/^\/api\/v3/, '')}`;
  const matchingRoute = ROUTES.find(({ pattern }) => pattern.test(requestLine));
  return (
    matchingRoute && {
      name: matchingRoute.route,
      createResponse: () =>
        handleRestRequest(
          github,
          request,
          matchingRoute,
          matchingRoute.pattern.exec(requestLine).groups ?? {},
        ),
    }
  );
}

export function authenticateToken(github, { headers }) {
  const grant = github.tokens.get(headers.authorization?.replace(/^(token|bearer) /i, ''));
  if (!grant) throw new HttpError(401, 'Bad credentials');
  return grant;
}

async function handleRestRequest(github, request, { route, handle }, groups) {
  const grant = authenticateToken(github, request);
  const params = Object.fromEntries(
    Object.entries(groups).map(([key, value]) => [key, decodeURIComponent(value)]),
  );
  if (params.repo && `${params.owner}/${params.repo}` !== github.fullName)
    throw new HttpError(404, 'Not Found');
  const body = request.body.length > 0 ? JSON.parse(request.body) : {};
  const query = request.url.searchParams;
  getOperationValidator(route).checkRequest(query, body);

  const [status, result] = await handle({
    github,
    params,
    query,
    body,
    login: grant.login,
    requirePermission: (permission) => authorizeGrant(grant, permission),
  });
  const { items, headers } =
    request.method === 'GET' && Array.isArray(result)
      ? paginateItems(result, request.url)
      : { items: result };
  const responseBody = getOperationValidator(route).completeResponse(status, items);
  return responseBody === undefined ? { status } : createJsonResponse(status, responseBody, headers);
}

function paginateItems(items, url) {
  const pageSize = Math.min(100, Number(url.searchParams.get('per_page') ?? 30));
  // Dependabot alerts are paginated by the `after` cursor instead of `page`.
  const key = url.pathname.endsWith('/dependabot/alerts') ? 'after' : 'page';
  const pageNumber = Number(url.searchParams.get(key) ?? 1);
  const nextUrl = new URL(url);
  nextUrl.searchParams.set(key, pageNumber + 1);
  return {
    items: items.slice((pageNumber - 1) * pageSize, pageNumber * pageSize),
    headers: pageNumber * pageSize < items.length ? { link: `<${nextUrl}>; rel="next"` } : {},
  };
}
