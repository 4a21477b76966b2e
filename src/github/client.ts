import { setTimeout as sleep } from 'node:timers/promises';
import { Octokit } from '@octokit/rest';
import type { Repository } from '../core/thread.ts';
import { GitHubError, type GraphQlFailure } from './errors.ts';

export interface ClientOptions {
  token: string;
  baseUrl: string;
  serverUrl: string;
  /** The repository's full name, as `owner/repo`. */
  repository: string;
  /** The timeout of each HTTP request, in milliseconds. */
  timeoutMs?: number;
  /** The maximum delay before a retry. If a rate limit requires a longer one, the request fails immediately. */
  maxWaitMs?: number;
  fetch?: unknown;
}

const MAX_ATTEMPTS = 4;
const silentLogger = { debug() {}, info() {}, warn() {}, error() {} };

/** Creates a client whose requests time out, wait for rate limits, and are retried only when that is safe. */
export function createGitHubClient(options: ClientOptions): Repository {
  const { token, baseUrl, repository, timeoutMs = 20_000, maxWaitMs = 90_000, fetch } = options;
  const [owner = '', repo = ''] = repository.split('/');
  const api = new Octokit({
    auth: token,
    baseUrl,
    userAgent: 'forge',
    log: silentLogger,
    request: { fetch },
  });

  api.hook.wrap('request', async (sendRequest, request) => {
    const isGraphQlQuery = request.url.endsWith('/graphql') && /^\s*query\b/.test(String(request.query));
    const isIdempotent =
      request.method !== 'POST' || isGraphQlQuery || request.request?.isIdempotent === true;
    for (let attempt = 1; ; attempt++) {
      try {
        // Mutates `request` because inner hooks are bound to this object and would not receive a copy.
        request.request = { ...request.request, signal: AbortSignal.timeout(timeoutMs) };
        const response = await sendRequest(request);
        if (request.request.partialConnection)
          removeInaccessibleNodeErrors(response.data, request.request.partialConnection);
        const graphQlError = GitHubError.fromGraphQlResponse(response);
        if (graphQlError) throw graphQlError;
        return response;
      } catch (cause) {
        const error = GitHubError.from(cause);
        const delayMs =
          error.retryAfterMs ?? (error.isIndeterminate && isIdempotent ? getBackoffMs(attempt) : undefined);
        if (delayMs === undefined || delayMs > maxWaitMs || attempt === MAX_ATTEMPTS) throw error;
        await sleep(delayMs);
      }
    }
  });
  return { api, owner, repo, url: `${options.serverUrl}/${repository}` };
}

/** Request options that mark a POST as safe to retry. */
export const IDEMPOTENT = { request: { isIdempotent: true } };

/** Returns query options that allow nodes of `connection` that the token cannot read. Each such node is `null`. */
export function allowInaccessibleNodes(connection: string): { request: { partialConnection: string } } {
  return { request: { partialConnection: connection } };
}

/** Removes the errors for inaccessible nodes of `connection`. Octokit throws even if `errors` is an empty array. */
function removeInaccessibleNodeErrors(
  responseBody: { errors?: GraphQlFailure[] | undefined },
  connection: string,
): void {
  const remainingErrors = responseBody.errors?.filter(
    ({ type, path = [] }) =>
      !((type === 'FORBIDDEN' || type === 'NOT_FOUND') && path.join('.').includes(`.${connection}.nodes.`)),
  );
  responseBody.errors = remainingErrors?.length ? remainingErrors : undefined;
}

/** Calls `createResource`. After a 5xx or a lost response, retries only if `findResource` returns `undefined`. */
export async function createOnce<T>(
  createResource: () => Promise<T>,
  findResource: () => Promise<T | undefined>,
): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await createResource();
    } catch (error) {
      if (!(error instanceof GitHubError && error.isIndeterminate) || attempt === MAX_ATTEMPTS) throw error;
      await sleep(getBackoffMs(attempt));
      const existingResource = await findResource();
      if (existingResource !== undefined) return existingResource;
    }
  }
}

function getBackoffMs(attempt: number): number {
  return 250 * 3 ** (attempt - 1);
}
