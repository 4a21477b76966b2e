import { ForgeError, getErrorMessage } from '../core/errors.ts';

type Headers = Record<string, string | number | undefined>;

export interface GraphQlFailure {
  type?: string;
  message: string;
  path?: (string | number)[];
}

export class GitHubError extends ForgeError {
  /** The HTTP status; undefined if there was no response. */
  readonly status: number | undefined;
  /** The delay that GitHub requires before a retry; set only for a rate limit. */
  readonly retryAfterMs: number | undefined;

  constructor(status: number | undefined, message: string, headers: Headers = {}) {
    const retryAfterMs = getRateLimitDelayMs(status, message, headers);
    super(formatErrorMessage(status, message, headers, retryAfterMs));
    this.status = status;
    this.retryAfterMs = retryAfterMs;
  }

  /** Whether it is unknown if the request took effect: there was no response, or a 5xx status. */
  get isIndeterminate(): boolean {
    return this.status === undefined || this.status >= 500;
  }

  static from(cause: unknown): GitHubError {
    if (cause instanceof GitHubError) return cause;
    const { response } = cause as { response?: { status: number; headers: Headers } };
    return new GitHubError(
      response?.status,
      getErrorMessage(cause).replace(/ - https:\S+$/, ''),
      response?.headers,
    );
  }

  /** Converts the first entry of a GraphQL response's `errors`, which GitHub sends with status 200. */
  static fromGraphQlResponse(response: {
    url: string;
    headers: Headers;
    data: unknown;
  }): GitHubError | undefined {
    if (!response.url.endsWith('/graphql')) return undefined;
    const [firstError] = (response.data as { errors?: GraphQlFailure[] }).errors ?? [];
    const statusByType: Record<string, number> = {
      RATE_LIMITED: 429,
      RATE_LIMIT: 429,
      FORBIDDEN: 403,
      NOT_FOUND: 404,
    };
    const defaultStatus = /something went wrong while executing/i.test(firstError?.message ?? '') ? 500 : 422;
    return (
      firstError &&
      new GitHubError(
        statusByType[firstError.type ?? ''] ?? defaultStatus,
        firstError.message,
        response.headers,
      )
    );
  }
}

/** Returns whether `error` is a `GitHubError` with one of `statuses`. */
export function hasStatus(error: unknown, ...statuses: number[]): error is GitHubError {
  return error instanceof GitHubError && statuses.some((status) => status === error.status);
}

/** Returns whether `error` is a network failure, a 5xx response or a rate limit. */
export function isTransientError(error: unknown): boolean {
  return error instanceof GitHubError && (error.isIndeterminate || error.retryAfterMs !== undefined);
}

/** Returns whether `error` is a 403 response other than a rate limit. */
export function isDenied(error: unknown): boolean {
  return hasStatus(error, 403) && error.retryAfterMs === undefined;
}

/** A `.catch()` handler that converts a 404 to `undefined`. */
export function ignoreNotFound(error: unknown): undefined {
  if (hasStatus(error, 404)) return undefined;
  throw error;
}

/** A `.catch()` handler that converts a 403 or 404 (missing permission or disabled feature) to `undefined`. */
export function ignoreDeniedOrNotFound(error: unknown): undefined {
  return isDenied(error) ? undefined : ignoreNotFound(error);
}

function getRateLimitDelayMs(
  status: number | undefined,
  message: string,
  headers: Headers,
): number | undefined {
  if (status !== 403 && status !== 429) return undefined;
  if (headers['retry-after'] !== undefined) return Number(headers['retry-after']) * 1000;
  if (String(headers['x-ratelimit-remaining']) === '0') {
    return Math.max(1000, Number(headers['x-ratelimit-reset']) * 1000 - Date.now());
  }
  return status === 429 || /rate limit/i.test(message) ? 60_000 : undefined;
}

function formatErrorMessage(
  status: number | undefined,
  message: string,
  headers: Headers,
  retryAfterMs: number | undefined,
): string {
  if (retryAfterMs !== undefined)
    return `GitHub's rate limit was exceeded. Retry in about ${Math.ceil(retryAfterMs / 60_000)} min.`;
  if (status === undefined) return `The GitHub request received no response (${message}).`;
  if (status === 401)
    return 'GitHub rejected the token (HTTP 401). Check the `github-token` input, or `GITHUB_TOKEN`.';
  if (status === 403 && /not accessible/.test(message)) {
    const acceptedPermissions = String(headers['x-accepted-github-permissions'] ?? '')
      .split(/;\s*/)
      .filter(Boolean);
    const requiredPermissions = acceptedPermissions
      .map((permission) => `\`${permission.replaceAll('_', '-').replaceAll('=', ': ')}\``)
      .join(' or ');
    return `Forge's token lacks a permission. Add ${requiredPermissions || 'the permissions that `frg init` generates'} to the job's \`permissions\` in the workflow or, for the App, to its installation.`;
  }
  return `GitHub returned HTTP ${status}: ${message}.`;
}
