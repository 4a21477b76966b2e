import type { Probot } from 'probot';
import { ForgeError } from '../core/errors.ts';
import type { Repository } from '../core/thread.ts';
import { createGitHubClient, IDEMPOTENT } from './client.ts';
import { GitHubError, hasStatus } from './errors.ts';

export interface GitHubUrls {
  baseUrl: string;
  serverUrl: string;
}

/** A repository, and the id of the installation that grants access to it. The keys are stored in the queue. */
export interface InstalledRepository {
  installation: number;
  repositoryId: number;
  /** The repository's full name, as `owner/repo`. */
  repository: string;
}

/** One delivery attempt of a webhook. All attempts for one event share a `guid`. */
export interface Delivery {
  id: number | bigint;
  guid: string;
  deliveredAtMs: number;
  isRedelivery: boolean;
  statusCode: number;
}

/** The `auth` method of Probot's Octokit, which signs JWTs, and creates and caches installation tokens. */
type Authenticate = Awaited<ReturnType<Probot['auth']>>['auth'];

export class NotInstalledError extends ForgeError {}

/** The permissions that routing requires; must equal `default_permissions` in app.yml. */
const APP_PERMISSIONS = {
  actions: 'write',
  contents: 'read',
  issues: 'write',
  metadata: 'read',
  pull_requests: 'write',
} as const;

/**
 * The App's request timeout and maximum retry delay. A delay above `maxWaitMs` fails the attempt, so that the queue
 * retries it without occupying a worker.
 */
const RETRY_OPTIONS = { timeoutMs: 10_000, maxWaitMs: 300 };

/** Creates the `request` function with which Probot's authentication requests installation tokens. */
export function createTokenRequester(urls: GitHubUrls): Repository['api']['request'] {
  // The JWT is empty because Probot sets the `authorization` header on each request.
  return createAppClient(urls, '').request.defaults(IDEMPOTENT) as Repository['api']['request'];
}

/** The GitHub calls that authenticate as the App or as one of its installations. */
export class GitHubApp {
  readonly #urls: GitHubUrls;
  readonly #authenticate: Authenticate;

  constructor(urls: GitHubUrls, authenticate: Authenticate) {
    this.#urls = urls;
    this.#authenticate = authenticate;
  }

  /** Calls `callback` with a client whose token is scoped to `installedRepository`. */
  async withRepository<T>(
    installedRepository: InstalledRepository,
    callback: (github: Repository) => Promise<T>,
  ): Promise<T> {
    const token = await this.#fetchInstallationToken(installedRepository, { refresh: false });
    try {
      return await callback(
        createGitHubClient({
          token,
          ...this.#urls,
          repository: installedRepository.repository,
          ...RETRY_OPTIONS,
        }),
      );
    } catch (error) {
      // HTTP 401 means that the token was revoked. Refreshes Probot's cached token for the next attempt.
      if (hasStatus(error, 401)) await this.#fetchInstallationToken(installedRepository, { refresh: true });
      throw error;
    }
  }

  /** Lists deliveries newest first. GitHub's `status` filter is not used: it omits attempts without a response. */
  async listDeliveries(sinceMs: number): Promise<Delivery[]> {
    const deliveries: Delivery[] = [];
    for (let cursor: string | undefined; ; ) {
      const client = await this.#createJwtClient();
      const { data, headers } = await client.apps.listWebhookDeliveries({ per_page: 100, cursor });
      for (const { id, guid, delivered_at, redelivery: isRedelivery, status_code: statusCode } of data) {
        const deliveredAtMs = Date.parse(delivered_at);
        if (deliveredAtMs < sinceMs) return deliveries;
        deliveries.push({ id, guid, deliveredAtMs, isRedelivery, statusCode });
      }
      const nextUrl = /<([^>]+)>; rel="next"/.exec(headers.link ?? '')?.[1];
      cursor = (nextUrl && new URL(nextUrl).searchParams.get('cursor')) || undefined;
      if (!cursor) return deliveries;
    }
  }

  async requestRedelivery({ id }: Delivery): Promise<void> {
    const client = await this.#createJwtClient();
    // `id` is interpolated because it may exceed `Number.MAX_SAFE_INTEGER`.
    await client.request(`POST /app/hook/deliveries/${id}/attempts`, { ...IDEMPOTENT });
  }

  async #fetchInstallationToken(
    installedRepository: InstalledRepository,
    options: { refresh: boolean },
  ): Promise<string> {
    try {
      return await this.#fetchToken({
        type: 'installation',
        installationId: installedRepository.installation,
        repositoryIds: [installedRepository.repositoryId],
        permissions: APP_PERMISSIONS,
        ...options,
      });
    } catch (error) {
      if (!isInstallationUnavailable(error)) throw error;
      throw new NotInstalledError(
        `The App is not installed on ${installedRepository.repository}, or its installation is suspended. Install or unsuspend the App.`,
      );
    }
  }

  async #createJwtClient(): Promise<Repository['api']> {
    return createAppClient(this.#urls, await this.#fetchToken({ type: 'app' }));
  }

  async #fetchToken(options: object): Promise<string> {
    return ((await this.#authenticate(options)) as { token: string }).token;
  }
}

function createAppClient(urls: GitHubUrls, jwt: string): Repository['api'] {
  const { api } = createGitHubClient({ token: jwt, ...urls, repository: '', ...RETRY_OPTIONS });
  api.hook.error('request', (error) => {
    if (!hasStatus(error, 401)) throw error;
    const message = "GitHub rejected the App's JWT. Check APP_ID, PRIVATE_KEY and the system clock.";
    throw Object.assign(error, { message });
  });
  return api;
}

/** Returns whether `error` means that the installation is deleted or suspended, or excludes the repository. */
function isInstallationUnavailable(error: unknown): boolean {
  if (!(error instanceof GitHubError)) return false;
  if (error.status === 403) return /suspended/i.test(error.message);
  // Excludes the 422 that GitHub returns until the owner approves a new permission, which is retryable.
  return error.status === 404 || (error.status === 422 && !/permission/i.test(error.message));
}
