import { setTimeout as sleep } from 'node:timers/promises';
import { createCache } from '../cache.ts';
import { createJsonResponse, HttpError, startHttpServer } from '../http.ts';
import { matchApp } from './app.ts';
import { matchGit } from './git-http.ts';
import { matchGraphQl } from './graphql.ts';
import { matchRest } from './rest.ts';
import { matchJobLog } from './routes/pulls.ts';
import { MockGitHub } from './state.ts';

/**
 * Starts one server for the API, git and the cache. `github.interceptCall(call)` may return a fault: a response such as
 * `createJsonResponse(500, …)`, `'hang'`, or `'lose-reply'`, which applies the call and then drops the connection.
 */
export async function startGitHub(gitDir) {
  const github = Object.assign(new MockGitHub(), { gitDir, lostResponses: [] });
  github.cache = createCache(github);
  const services = {
    git: (request) => matchGit(github, request),
    cache: github.cache.match,
    logs: (request) => matchJobLog(github, request),
    api: (request) =>
      matchGraphQl(github, request) ?? matchApp(github, request) ?? matchRest(github, request),
  };

  const server = await startHttpServer(async (request) => {
    try {
      for (const [kind, matchRequest] of Object.entries(services)) {
        const matchingRoute = matchRequest(request);
        if (matchingRoute)
          return await handleCall(
            github,
            { kind, name: matchingRoute.name, request },
            matchingRoute.createResponse,
          );
      }
      throw new Error(`The mock GitHub does not implement ${request.method} ${request.url.pathname}`);
    } catch (error) {
      github.violations.push(error.stack);
      return createJsonResponse(400, { message: error.message });
    }
  });
  // With a hostname outside `.localhost`, the cache client treats the server as GitHub Enterprise Server.
  return Object.assign(github, {
    apiUrl: server.url,
    serverUrl: `http://github.localhost:${server.port}`,
    close: server.close,
  });
}

async function handleCall(github, call, createResponse) {
  github.calls.push(call);
  if (github.latencyMs) await sleep(github.latencyMs);
  const fault = await github.interceptCall?.(call);
  if (fault === 'hang') return new Promise(() => {});
  let response = fault;
  try {
    if (!fault || fault === 'lose-reply') {
      const pendingResponse = createResponse();
      // A killed client does not wait for the call, so `rig.waitForWorkflowRuns` does.
      if (fault) github.lostResponses.push(pendingResponse);
      response = await pendingResponse;
    }
  } catch (error) {
    if (!(error instanceof HttpError)) throw error;
    response = createJsonResponse(
      error.status,
      { message: error.message, errors: error.errors },
      error.headers,
    );
  }
  call.status = response.status;
  return fault === 'lose-reply' ? 'drop' : response;
}

export const FAULTS = {
  serverError: createJsonResponse(500, { message: 'Server Error' }),
  rateLimit: (seconds) =>
    createJsonResponse(
      403,
      { message: 'You have exceeded a secondary rate limit.' },
      { 'retry-after': String(seconds) },
    ),
};
