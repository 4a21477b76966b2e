import {
  ForgeError,
  UsageError,
  createErrorLogger,
  describeError,
  getErrorMessage
} from "./app.log.shared.js";

// app/main.ts
import { setTimeout as sleep5 } from "node:timers/promises";
import { parseEnv } from "node:util";
import { run } from "probot";

// src/state/files.ts
import { createHash } from "node:crypto";
import { mkdir, readFile, rm } from "node:fs/promises";
import writeFileAtomic from "write-file-atomic";
async function readText(path) {
  try {
    return new TextDecoder().decode(await readFile(path));
  } catch (error) {
    if (["ENOENT", "ENOTDIR"].includes(error.code ?? "")) return void 0;
    throw error;
  }
}
function hashText(text) {
  return createHash("sha256").update(text).digest("hex").slice(0, 16);
}

// app/config.ts
import { createPrivateKey } from "node:crypto";
import { resolve } from "node:path";
import { getPrivateKey } from "@probot/get-private-key";
import * as z from "zod";
function createIntegerSchema(min, max) {
  const error = `must be an integer from ${min} to ${max}`;
  return z.coerce.number(error).int(error).min(min, error).max(max, error);
}
var WEBHOOK_SECRET_ERROR = "must be set to the secret in the App's webhook settings, which authenticates each delivery";
var environmentSchema = z.object({
  APP_ID: z.string().regex(/^\w[\w.]*$/, "must be the App's id"),
  // Rejects `development`, which is Probot's default secret and therefore public.
  WEBHOOK_SECRET: z.string(WEBHOOK_SECRET_ERROR).refine((secret) => secret !== "development", WEBHOOK_SECRET_ERROR),
  WEBHOOK_PATH: z.string().startsWith("/", "must start with /").default("/api/github/webhooks"),
  HOST: z.string().default("localhost"),
  PORT: createIntegerSchema(0, 65535).default(3e3),
  GHE_HOST: z.string().regex(/^[^/\s]+$/, "must be a host name, with no protocol or path").optional(),
  GHE_PROTOCOL: z.enum(["https", "http"], "must be https or http").default("https"),
  DATABASE_URL: z.string().regex(/^postgres(ql)?:\/\//, "must start with postgres://").optional(),
  DATA_DIR: z.string().default("data"),
  ADMIN_TOKEN: z.string().min(16, "must have at least 16 characters").optional(),
  LOG_LEVEL: z.enum(
    ["trace", "debug", "info", "warn", "error", "fatal"],
    "must be trace, debug, info, warn, error or fatal"
  ).default("info"),
  MAX_ATTEMPTS: createIntegerSchema(1, 100).default(12),
  SWEEP_SECONDS: createIntegerSchema(1, 86400).default(300)
});
function removeEmptyVariables(environment) {
  return Object.fromEntries(Object.entries(environment).filter(([, value]) => value?.trim()));
}
function readConfig(environment) {
  const env = removeEmptyVariables(environment);
  if (!env.APP_ID) {
    if (!env.PRIVATE_KEY && !env.PRIVATE_KEY_PATH) return void 0;
    throw new ForgeError(
      "APP_ID must be set together with PRIVATE_KEY or PRIVATE_KEY_PATH. Copy it from the App's settings page."
    );
  }
  const { data, error } = environmentSchema.safeParse(env);
  if (error) throw new ForgeError(error.issues.map(({ path, message }) => `${path} ${message}.`).join("\n"));
  const serverUrl = data.GHE_HOST ? `${data.GHE_PROTOCOL}://${data.GHE_HOST}` : "https://github.com";
  return {
    appId: data.APP_ID,
    privateKey: readPrivateKey(env),
    urls: { serverUrl, baseUrl: data.GHE_HOST ? `${serverUrl}/api/v3` : "https://api.github.com" },
    webhookSecret: data.WEBHOOK_SECRET,
    webhookPath: data.WEBHOOK_PATH,
    listen: { host: data.HOST, port: data.PORT },
    database: data.DATABASE_URL ? { url: data.DATABASE_URL } : { directory: resolve(data.DATA_DIR) },
    adminToken: data.ADMIN_TOKEN,
    logLevel: data.LOG_LEVEL,
    maxAttempts: data.MAX_ATTEMPTS,
    redeliveryIntervalMs: data.SWEEP_SECONDS * 1e3
  };
}
function readPrivateKey(env) {
  try {
    const privateKeyObject = createPrivateKey((getPrivateKey({ env }) ?? "").trim());
    return String(privateKeyObject.export({ type: "pkcs8", format: "pem" }));
  } catch {
    throw new ForgeError(
      // Omits the received value, which is a secret.
      "PRIVATE_KEY must be a private key in PEM format. Set it to the contents of the .pem file from the App's settings page, or set PRIVATE_KEY_PATH to that file's path."
    );
  }
}

// app/probot.ts
import { pino } from "pino";
import { Probot, ProbotOctokit } from "probot";

// src/github/client.ts
import { setTimeout as sleep } from "node:timers/promises";
import { Octokit } from "@octokit/rest";

// src/github/errors.ts
var GitHubError = class _GitHubError extends ForgeError {
  /** The HTTP status; undefined if there was no response. */
  status;
  /** The delay that GitHub requires before a retry; set only for a rate limit. */
  retryAfterMs;
  constructor(status, message, headers = {}) {
    const retryAfterMs = getRateLimitDelayMs(status, message, headers);
    super(formatErrorMessage(status, message, headers, retryAfterMs));
    this.status = status;
    this.retryAfterMs = retryAfterMs;
  }
  /** Whether it is unknown if the request took effect: there was no response, or a 5xx status. */
  get isIndeterminate() {
    return this.status === void 0 || this.status >= 500;
  }
  static from(cause) {
    if (cause instanceof _GitHubError) return cause;
    const { response } = cause;
    return new _GitHubError(
      response?.status,
      getErrorMessage(cause).replace(/ - https:\S+$/, ""),
      response?.headers
    );
  }
  /** Converts the first entry of a GraphQL response's `errors`, which GitHub sends with status 200. */
  static fromGraphQlResponse(response) {
    if (!response.url.endsWith("/graphql")) return void 0;
    const [firstError] = response.data.errors ?? [];
    const statusByType = {
      RATE_LIMITED: 429,
      RATE_LIMIT: 429,
      FORBIDDEN: 403,
      NOT_FOUND: 404
    };
    const defaultStatus = /something went wrong while executing/i.test(firstError?.message ?? "") ? 500 : 422;
    return firstError && new _GitHubError(
      statusByType[firstError.type ?? ""] ?? defaultStatus,
      firstError.message,
      response.headers
    );
  }
};
function hasStatus(error, ...statuses) {
  return error instanceof GitHubError && statuses.some((status) => status === error.status);
}
function isTransientError(error) {
  return error instanceof GitHubError && (error.isIndeterminate || error.retryAfterMs !== void 0);
}
function ignoreNotFound(error) {
  if (hasStatus(error, 404)) return void 0;
  throw error;
}
function getRateLimitDelayMs(status, message, headers) {
  if (status !== 403 && status !== 429) return void 0;
  if (headers["retry-after"] !== void 0) return Number(headers["retry-after"]) * 1e3;
  if (String(headers["x-ratelimit-remaining"]) === "0") {
    return Math.max(1e3, Number(headers["x-ratelimit-reset"]) * 1e3 - Date.now());
  }
  return status === 429 || /rate limit/i.test(message) ? 6e4 : void 0;
}
function formatErrorMessage(status, message, headers, retryAfterMs) {
  if (retryAfterMs !== void 0)
    return `GitHub's rate limit was exceeded. Retry in about ${Math.ceil(retryAfterMs / 6e4)} min.`;
  if (status === void 0) return `The GitHub request received no response (${message}).`;
  if (status === 401)
    return "GitHub rejected the token (HTTP 401). Check the `github-token` input, or `GITHUB_TOKEN`.";
  if (status === 403 && /not accessible/.test(message)) {
    const acceptedPermissions = String(headers["x-accepted-github-permissions"] ?? "").split(/;\s*/).filter(Boolean);
    const requiredPermissions = acceptedPermissions.map((permission) => `\`${permission.replaceAll("_", "-").replaceAll("=", ": ")}\``).join(" or ");
    return `Forge's token lacks a permission. Add ${requiredPermissions || "the permissions that `frg init` generates"} to the job's \`permissions\` in the workflow or, for the App, to its installation.`;
  }
  return `GitHub returned HTTP ${status}: ${message}.`;
}

// src/github/client.ts
var MAX_ATTEMPTS = 4;
var silentLogger = { debug() {
}, info() {
}, warn() {
}, error() {
} };
function createGitHubClient(options) {
  const { token, baseUrl, repository, timeoutMs = 2e4, maxWaitMs = 9e4, fetch } = options;
  const [owner = "", repo = ""] = repository.split("/");
  const api = new Octokit({
    auth: token,
    baseUrl,
    userAgent: "forge",
    log: silentLogger,
    request: { fetch }
  });
  api.hook.wrap("request", async (sendRequest, request) => {
    const isGraphQlQuery = request.url.endsWith("/graphql") && /^\s*query\b/.test(String(request.query));
    const isIdempotent = request.method !== "POST" || isGraphQlQuery || request.request?.isIdempotent === true;
    for (let attempt = 1; ; attempt++) {
      try {
        request.request = { ...request.request, signal: AbortSignal.timeout(timeoutMs) };
        const response = await sendRequest(request);
        if (request.request.partialConnection)
          removeInaccessibleNodeErrors(response.data, request.request.partialConnection);
        const graphQlError = GitHubError.fromGraphQlResponse(response);
        if (graphQlError) throw graphQlError;
        return response;
      } catch (cause) {
        const error = GitHubError.from(cause);
        const delayMs = error.retryAfterMs ?? (error.isIndeterminate && isIdempotent ? getBackoffMs(attempt) : void 0);
        if (delayMs === void 0 || delayMs > maxWaitMs || attempt === MAX_ATTEMPTS) throw error;
        await sleep(delayMs);
      }
    }
  });
  return { api, owner, repo, url: `${options.serverUrl}/${repository}` };
}
var IDEMPOTENT = { request: { isIdempotent: true } };
function removeInaccessibleNodeErrors(responseBody, connection) {
  const remainingErrors = responseBody.errors?.filter(
    ({ type, path = [] }) => !((type === "FORBIDDEN" || type === "NOT_FOUND") && path.join(".").includes(`.${connection}.nodes.`))
  );
  responseBody.errors = remainingErrors?.length ? remainingErrors : void 0;
}
async function createOnce(createResource, findResource) {
  for (let attempt = 1; ; attempt++) {
    try {
      return await createResource();
    } catch (error) {
      if (!(error instanceof GitHubError && error.isIndeterminate) || attempt === MAX_ATTEMPTS) throw error;
      await sleep(getBackoffMs(attempt));
      const existingResource = await findResource();
      if (existingResource !== void 0) return existingResource;
    }
  }
}
function getBackoffMs(attempt) {
  return 250 * 3 ** (attempt - 1);
}

// src/github/app.ts
var NotInstalledError = class extends ForgeError {
};
var APP_PERMISSIONS = {
  actions: "write",
  contents: "read",
  issues: "write",
  metadata: "read",
  pull_requests: "write"
};
var RETRY_OPTIONS = { timeoutMs: 1e4, maxWaitMs: 300 };
function createTokenRequester(urls) {
  return createAppClient(urls, "").request.defaults(IDEMPOTENT);
}
var GitHubApp = class {
  #urls;
  #authenticate;
  constructor(urls, authenticate) {
    this.#urls = urls;
    this.#authenticate = authenticate;
  }
  /** Calls `callback` with a client whose token is scoped to `installedRepository`. */
  async withRepository(installedRepository, callback) {
    const token = await this.#fetchInstallationToken(installedRepository, { refresh: false });
    try {
      return await callback(
        createGitHubClient({
          token,
          ...this.#urls,
          repository: installedRepository.repository,
          ...RETRY_OPTIONS
        })
      );
    } catch (error) {
      if (hasStatus(error, 401)) await this.#fetchInstallationToken(installedRepository, { refresh: true });
      throw error;
    }
  }
  /** Lists deliveries newest first. GitHub's `status` filter is not used: it omits attempts without a response. */
  async listDeliveries(sinceMs) {
    const deliveries = [];
    for (let cursor; ; ) {
      const client = await this.#createJwtClient();
      const { data, headers } = await client.apps.listWebhookDeliveries({ per_page: 100, cursor });
      for (const { id, guid: guid2, delivered_at, redelivery: isRedelivery, status_code: statusCode } of data) {
        const deliveredAtMs = Date.parse(delivered_at);
        if (deliveredAtMs < sinceMs) return deliveries;
        deliveries.push({ id, guid: guid2, deliveredAtMs, isRedelivery, statusCode });
      }
      const nextUrl = /<([^>]+)>; rel="next"/.exec(headers.link ?? "")?.[1];
      cursor = nextUrl && new URL(nextUrl).searchParams.get("cursor") || void 0;
      if (!cursor) return deliveries;
    }
  }
  async requestRedelivery({ id }) {
    const client = await this.#createJwtClient();
    await client.request(`POST /app/hook/deliveries/${id}/attempts`, { ...IDEMPOTENT });
  }
  async #fetchInstallationToken(installedRepository, options) {
    try {
      return await this.#fetchToken({
        type: "installation",
        installationId: installedRepository.installation,
        repositoryIds: [installedRepository.repositoryId],
        permissions: APP_PERMISSIONS,
        ...options
      });
    } catch (error) {
      if (!isInstallationUnavailable(error)) throw error;
      throw new NotInstalledError(
        `The App is not installed on ${installedRepository.repository}, or its installation is suspended. Install or unsuspend the App.`
      );
    }
  }
  async #createJwtClient() {
    return createAppClient(this.#urls, await this.#fetchToken({ type: "app" }));
  }
  async #fetchToken(options) {
    return (await this.#authenticate(options)).token;
  }
};
function createAppClient(urls, jwt) {
  const { api } = createGitHubClient({ token: jwt, ...urls, repository: "", ...RETRY_OPTIONS });
  api.hook.error("request", (error) => {
    if (!hasStatus(error, 401)) throw error;
    const message = "GitHub rejected the App's JWT. Check APP_ID, PRIVATE_KEY and the system clock.";
    throw Object.assign(error, { message });
  });
  return api;
}
function isInstallationUnavailable(error) {
  if (!(error instanceof GitHubError)) return false;
  if (error.status === 403) return /suspended/i.test(error.message);
  return error.status === 404 || error.status === 422 && !/permission/i.test(error.message);
}

// app/probot.ts
function createProbot({
  appId,
  privateKey,
  urls,
  webhookSecret,
  logLevel
}) {
  const authOverrides = { appId, request: createTokenRequester(urls) };
  return new Probot({
    appId,
    privateKey,
    secret: webhookSecret,
    baseUrl: urls.baseUrl,
    Octokit: ProbotOctokit.defaults((options) => ({
      ...options,
      auth: { ...options.auth, ...authOverrides }
    })),
    // Replaces Probot's logger, which emits a duplicate `name` key that strict JSON parsers reject. Redacts `event`,
    // the webhook payload, which contains users' text.
    log: pino({ level: logLevel, redact: { paths: ["event", "err.event"], remove: true } })
  }).ready();
}

// app/service.ts
import { setTimeout as sleep4 } from "node:timers/promises";
import pLimit3 from "p-limit";

// app/admin.ts
import { Hono } from "hono";
import { basicAuth } from "hono/basic-auth";
import { bodyLimit } from "hono/body-limit";
import { csrf } from "hono/csrf";
import { timingSafeEqual } from "hono/utils/buffer";
import * as z2 from "zod";

// app/status-page.ts
import { html } from "hono/html";

// app/queue-history.ts
var OPEN_STAGES = ["queued", "active", "retrying", "parked"];
var RETENTION_SECONDS = 7 * 86400;
var SCHEMA = `
  CREATE TABLE forge.request (
    id uuid PRIMARY KEY,
    singleton_key text NOT NULL,
    payload jsonb NOT NULL,
    stage text NOT NULL DEFAULT 'queued',
    attempt_count integer NOT NULL DEFAULT 0,
    detail text,
    url text,
    received_at timestamptz NOT NULL DEFAULT now(),
    updated_at timestamptz NOT NULL DEFAULT now(),
    notify_after timestamptz
  );
  CREATE TABLE forge.delivery (guid text NOT NULL, received_at timestamptz NOT NULL DEFAULT now());
  CREATE TABLE IF NOT EXISTS forge.setup_notice (repository bigint PRIMARY KEY, thread integer NOT NULL)`;
var ENTRY_COLUMNS = 'id, singleton_key AS "singletonKey", payload AS data';
var QueueHistory = class {
  #executor;
  constructor(executor) {
    this.#executor = executor;
  }
  /** Creates the tables under an advisory lock; must run in a transaction. Returns false if they already exist. */
  async createTables() {
    await this.#runQuery("SELECT pg_advisory_xact_lock(hashtext('forge.define'))");
    const tables = await this.#runQuery(
      "SELECT 1 FROM pg_tables WHERE schemaname = 'forge' AND tablename = 'request'"
    );
    if (tables.length === 0) await this.#executor.executeSql(SCHEMA);
    return tables.length === 0;
  }
  /** Records the delivery of each entry, and returns the entries that are not duplicates. */
  async addRequests(entries) {
    const rows = await this.#runQuery(
      // `ORDER BY` prevents a deadlock between two replicas that insert the same duplicates.
      `WITH entry AS (SELECT * FROM jsonb_to_recordset($1::text::jsonb) AS e (id uuid, key text, payload jsonb)),
         delivery AS (INSERT INTO forge.delivery (guid) SELECT payload->>'delivery' FROM entry)
       INSERT INTO forge.request (id, singleton_key, payload) SELECT * FROM entry ORDER BY id
       ON CONFLICT DO NOTHING RETURNING id`,
      JSON.stringify(entries.map((queueEntry) => toRow(queueEntry, "queued")))
    );
    const newIds = new Set(rows.map(({ id }) => id));
    return entries.filter(({ id }) => newIds.delete(id));
  }
  async upsertRequests(updates) {
    await this.#runQuery(
      `INSERT INTO forge.request AS request
       SELECT id, key, payload, stage, "attemptCount", detail, url,
         coalesce("receivedAt", now()), coalesce("updatedAt", now()), "notifyAfter"
       FROM jsonb_to_recordset($1::text::jsonb) AS u (id uuid, key text, payload jsonb, stage text,
         "attemptCount" integer, detail text, url text,
         "receivedAt" timestamptz, "updatedAt" timestamptz, "notifyAfter" timestamptz)
       ON CONFLICT (id) DO UPDATE SET payload = excluded.payload, stage = excluded.stage,
         attempt_count = excluded.attempt_count, detail = coalesce(excluded.detail, request.detail),
         url = excluded.url, received_at = least(request.received_at, excluded.received_at),
         updated_at = excluded.updated_at, notify_after = excluded.notify_after`,
      JSON.stringify(updates.map(({ entry, ...fields }) => ({ ...toRow(entry, fields.stage), ...fields })))
    );
  }
  /** Resets the dead-lettered request `id` to `queued`. Returns no entry if it is not dead-lettered. */
  reopenDeadLetteredRequest(id) {
    return this.#runQuery(
      `UPDATE forge.request
       SET stage = 'queued', attempt_count = 0, detail = NULL, updated_at = now()
       WHERE id = $1 AND stage = 'parked' RETURNING ${ENTRY_COLUMNS}`,
      id
    );
  }
  /** Returns the subset of `guids` whose requests are stored. */
  async findStoredDeliveries(guids) {
    const rows = await this.#runQuery(
      "SELECT guid FROM forge.delivery WHERE guid = ANY($1::text[])",
      guids
    );
    return new Set(rows.map(({ guid: guid2 }) => guid2));
  }
  /** Lists the commands dispatched on thread `number`, each by the name or alias in the user's request. */
  async listDispatchedCommands({ repositoryId, number: number9 }) {
    const rows = await this.#runQuery(
      `SELECT DISTINCT detail FROM forge.request
       WHERE payload @> $1::text::jsonb AND payload->>'cause' <> 'push' AND stage = 'dispatched'`,
      JSON.stringify({ repositoryId, number: number9 })
    );
    return rows.map(({ detail }) => detail);
  }
  /** Claims the setup notice of `repositoryId`. Returns whether thread `number` is the first claimant. */
  async claimSetupNotice({ repositoryId, number: number9 }) {
    const [row] = await this.#runQuery(
      `INSERT INTO forge.setup_notice VALUES ($1, $2)
       ON CONFLICT (repository) DO UPDATE SET repository = excluded.repository RETURNING thread`,
      repositoryId,
      number9
    );
    return row?.thread === number9;
  }
  /** Leases, for `leaseMs`, the dead-lettered requests whose threads have not been notified. */
  claimUnnotifiedFailures(leaseMs) {
    return this.#runQuery(
      `UPDATE forge.request SET notify_after = now() + make_interval(secs => $1)
       WHERE stage = 'parked' AND coalesce(notify_after, now()) <= now() RETURNING ${ENTRY_COLUMNS}, detail`,
      leaseMs / 1e3
    );
  }
  async markNotified(id) {
    await this.#runQuery(
      "UPDATE forge.request SET notify_after = 'infinity' WHERE id = $1 AND stage = 'parked'",
      id
    );
  }
  async countOpenRequests() {
    const rows = await this.#runQuery(
      "SELECT stage, count(*)::int AS count FROM forge.request WHERE stage = ANY($1::text[]) GROUP BY stage",
      OPEN_STAGES
    );
    return Object.fromEntries(rows.map(({ stage, count }) => [stage, count]));
  }
  listRecentRequests(options) {
    return this.#runQuery(
      `SELECT id, payload - 'trigger' AS payload, stage, attempt_count AS "attemptCount",
         received_at AS "receivedAt", detail, url
       FROM forge.request WHERE (stage = 'parked') = $1 ORDER BY received_at DESC, id DESC LIMIT $2`,
      options.deadLettered,
      options.limit
    );
  }
  async deleteExpiredRows() {
    await this.#runQuery(
      `WITH delivery AS (DELETE FROM forge.delivery WHERE received_at < now() - make_interval(secs => $1))
       DELETE FROM forge.request WHERE updated_at < now() - make_interval(secs => $1)`,
      RETENTION_SECONDS
    );
  }
  async #runQuery(sql, ...values) {
    return (await this.#executor.executeSql(sql, values)).rows;
  }
};
function toRow({ id, singletonKey, data }, stage) {
  return { id, key: singletonKey, payload: stage === "parked" ? data : { ...data, trigger: void 0 } };
}

// app/status-page.ts
var CONTENT_SECURITY_POLICY = "default-src 'none'; style-src 'unsafe-inline'; form-action 'self'; frame-ancestors 'none'";
var COLUMN_HEADINGS = ["Received (UTC)", "Thread", "Cause", "Outcome", "Attempts", "Detail", ""];
var STYLE = html`<style>
  :root { color-scheme: light dark; --line: #8884; --muted: light-dark(#59636e, #9198a1); }
  body { font: 15px/1.5 system-ui, sans-serif; max-width: 72rem; margin: 2rem auto; padding: 0 1rem; }
  h2 { font-size: 1.1rem; margin-top: 2rem; }
  dl { display: flex; flex-wrap: wrap; gap: 1rem; }
  dl div { flex: 1 7rem; border: 1px solid var(--line); border-radius: 6px; padding: .6rem 1rem; }
  dt { text-transform: capitalize; }
  dd { margin: 0; font-size: 1.8rem; }
  dt, th, time, p { color: var(--muted); }
  section { overflow-x: auto; }
  table { width: 100%; border-collapse: collapse; }
  th, td { text-align: left; vertical-align: baseline; padding: .4rem 1rem .4rem 0; white-space: nowrap; }
  td { border-top: 1px solid var(--line); }
  td.detail { width: 100%; min-width: 14rem; white-space: normal; overflow-wrap: anywhere; }
  button { font: inherit; padding: .1rem .8rem; cursor: pointer; }
  .dispatched, .answered { color: light-dark(#1a7f37, #3fb950); }
  .retrying { color: light-dark(#9a6700, #d29922); }
  .parked, .refused { color: light-dark(#d1242f, #f85149); }
</style>`;
function renderStatusPage(status) {
  const { counts, deadLetteredRequests, recentRequests, serverUrl } = status;
  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Forge status</title>
${STYLE}
<h1>Forge status</h1>
<dl>${OPEN_STAGES.map((stage) => html`<div><dt>${stage}</dt><dd>${counts[stage] ?? 0}</dd></div>`)}</dl>
<section aria-labelledby="parked"><h2 id="parked">Dead-lettered (parked) requests</h2>${renderTable(deadLetteredRequests, serverUrl)}</section>
<section aria-labelledby="recent"><h2 id="recent">Recent requests</h2>${renderTable(recentRequests, serverUrl)}</section>
</html>`;
}
function renderTable(historyEntries, serverUrl) {
  if (historyEntries.length === 0) return html`<p>None.</p>`;
  const rows = historyEntries.map((historyEntry) => {
    const { repository, number: number9, cause, sender } = historyEntry.payload;
    return html`<tr>
      <td><time>${historyEntry.receivedAt.toISOString().slice(0, 19).replace("T", " ")}</time></td>
      <td><a href="${serverUrl}/${repository}/issues/${number9}">${repository}#${number9}</a></td>
      <td>${cause} by ${sender}</td>
      <td class="${historyEntry.stage}">${historyEntry.stage}</td>
      <td>${historyEntry.attemptCount}</td>
      <td class="detail">${historyEntry.detail}</td>
      <td>${renderAction(historyEntry)}</td>
    </tr>`;
  });
  const headings = COLUMN_HEADINGS.map((heading) => html`<th>${heading}</th>`);
  return html`<table><thead><tr>${headings}</tr></thead><tbody>${rows}</tbody></table>`;
}
function renderAction({ id, stage, url }) {
  if (stage === "parked")
    return html`<form method="post"><button name="retry" value="${id}">Retry</button></form>`;
  return url ? html`<a href="${url}">Run</a>` : void 0;
}

// app/admin.ts
var MAX_DEAD_LETTERED_ROWS = 200;
var MAX_RECENT_ROWS = 50;
var MAX_FORM_BYTES = 1024;
function createAdminRoutes({ adminToken, serverUrl, queue, history, registry }) {
  const authenticate = requireAdminToken(adminToken);
  return new Hono().get(
    "/metrics",
    authenticate,
    async (context) => context.body(await registry.metrics(), 200, { "content-type": registry.contentType })
  ).get("/status", authenticate, async (context) => {
    const [counts, deadLetteredRequests, recentRequests] = await Promise.all([
      history.countOpenRequests(),
      history.listRecentRequests({ deadLettered: true, limit: MAX_DEAD_LETTERED_ROWS }),
      history.listRecentRequests({ deadLettered: false, limit: MAX_RECENT_ROWS })
    ]);
    context.header("content-security-policy", CONTENT_SECURITY_POLICY);
    return context.html(renderStatusPage({ counts, deadLetteredRequests, recentRequests, serverUrl }));
  }).post("/status", authenticate, csrf(), bodyLimit({ maxSize: MAX_FORM_BYTES }), async (context) => {
    const { data: id } = z2.guid().safeParse((await context.req.parseBody()).retry);
    if (id && await queue.requeueDeadLetteredRequest(id)) return context.redirect("status", 303);
    return context.text("Field `retry` is not the id of a dead-lettered request. Reload the page.\n", 409);
  });
}
function requireAdminToken(adminToken) {
  const requirePassword = basicAuth({
    realm: "Forge",
    verifyUser: (_username, password) => timingSafeEqual(adminToken, password),
    invalidUserMessage: "Authentication failed. Send ADMIN_TOKEN as the password or as a bearer token.\n"
  });
  return async (context, next) => {
    context.header("cache-control", "no-store");
    const bearerToken = /^bearer +(.*)$/i.exec(context.req.header("authorization") ?? "")?.[1] ?? "";
    return await timingSafeEqual(adminToken, bearerToken) ? next() : requirePassword(context, next);
  };
}

// app/database.ts
import { fromPglite, PgBoss } from "pg-boss";
var HOUR_SECONDS = 3600;
var BOSS_OPTIONS = {
  schema: "forge",
  schedule: false,
  // These two intervals determine how soon the active jobs of a crashed process are retried.
  superviseIntervalSeconds: 5,
  monitorIntervalSeconds: 5,
  maintenanceIntervalSeconds: HOUR_SECONDS
};
async function openDatabase(location, log) {
  const {
    boss,
    runTransaction,
    releaseResources: releaseBackend
  } = "url" in location ? createServerBackend(location.url) : await createEmbeddedBackend(location.directory, log);
  boss.on("error", createErrorLogger(log, "Database error"));
  await boss.start().catch((error) => {
    const variable = "url" in location ? "DATABASE_URL" : "DATA_DIR";
    throw new ForgeError(`Cannot open the database (${describeError(error)}). Check ${variable}.`);
  });
  return {
    boss,
    runTransaction,
    executeSql: (sql, values) => boss.getDb().executeSql(sql, values),
    async close() {
      await boss.stop();
      await releaseBackend?.();
    }
  };
}
function createServerBackend(connectionString) {
  const timeouts = { connectionTimeoutMillis: 5e3, query_timeout: 6e4 };
  const boss = new PgBoss({ ...BOSS_OPTIONS, connectionString, ...timeouts });
  return {
    boss,
    async runTransaction(callback) {
      const { db, commit, rollback } = await boss.getDb().beginTransaction();
      try {
        await db.executeSql("SET LOCAL idle_in_transaction_session_timeout = '15s'");
        const result = await callback(db);
        await commit();
        return result;
      } catch (error) {
        await rollback();
        throw error;
      }
    }
  };
}
async function createEmbeddedBackend(directory, log) {
  const { openEmbeddedDatabase } = await import("./app.embedded-database.js");
  const pglite = await openEmbeddedDatabase(directory, log);
  const runVacuum = () => pglite.exec("VACUUM ANALYZE").catch(createErrorLogger(log, "VACUUM failed"));
  const timer = setInterval(runVacuum, HOUR_SECONDS * 1e3);
  return {
    boss: new PgBoss({ ...BOSS_OPTIONS, db: fromPglite(pglite), backend: "pglite" }),
    runTransaction: (callback) => pglite.transaction((transaction) => callback(fromPglite(transaction))),
    releaseResources() {
      clearInterval(timer);
      return pglite.close();
    }
  };
}

// app/event-handlers.ts
import * as z3 from "zod";

// src/core/request-ids.ts
import { createHash as createHash2 } from "node:crypto";
function formatCommentRequestId({ id, inReview }) {
  return `${inReview ? "review-comment" : "comment"}-${id}`;
}
function formatLabelRequestId(threadNumber, label, updatedAt) {
  const labelHash = createHash2("sha256").update(label.toLowerCase()).digest("hex").slice(0, 8);
  return `label-${threadNumber}-${labelHash}-${Date.parse(updatedAt) / 1e3}`;
}
function formatPushRequestId(threadNumber, headSha, updatedAt) {
  return `push-${threadNumber}-${Date.parse(updatedAt) / 1e3}-${headSha.slice(0, 12)}`;
}

// src/core/job-id.ts
var PREFIXES = { thread: "job_", local: "job_", ticket: "ticket_", branch: "branch_", standalone: "" };
function formatJobId(jobId) {
  return PREFIXES[jobId.kind] + getJobKey(jobId);
}
function parseJobId(jobName) {
  const kind = ["local", "ticket", "branch"].find((kind2) => jobName.startsWith(PREFIXES[kind2]));
  if (!kind) return { kind: "standalone", name: jobName };
  const name = jobName.slice(PREFIXES[kind].length);
  return kind === "local" ? createIssueJobId(name) : { kind, name };
}
function createIssueJobId(issueId) {
  return /^(0|[1-9]\d{0,14})$/.test(issueId) ? { kind: "thread", number: Number(issueId) } : { kind: "local", name: issueId };
}
function getJobKey(jobId) {
  return jobId.kind === "thread" ? String(jobId.number) : jobId.name;
}
function isThreadJobName(jobName) {
  return parseJobId(jobName).kind === "thread";
}

// src/github/markers.ts
var SHARED_COMMENT_KEYS = {
  reviewSummary: "review-summary",
  notYetActive: "not-yet-active",
  setUp: "set-up"
};
function formatMarker({ key, isWorking }) {
  return `<!-- forge:${isWorking ? "working" : "result"} ${key} -->`;
}
function parseMarker(body) {
  const [, phase, key] = /^<!-- forge:(working|result) (\S+) -->/.exec(body) ?? [];
  return key ? { key, isWorking: phase === "working" } : void 0;
}
function getForgeCommentKey({ isBot, isAuthoredByForge, body }) {
  return isBot || isAuthoredByForge ? parseMarker(body)?.key : void 0;
}
function parseJobMarker(description) {
  const markers = (description ?? "").matchAll(/<!-- forge:job (\w+) -->/g);
  return [...markers].map(([, jobName = ""]) => jobName).find(isThreadJobName);
}
function inferJobName(kind, number9, description) {
  return kind === "pr" && parseJobMarker(description) || formatJobId({ kind: "thread", number: number9 });
}
function formatStopKey({ at }) {
  return `stop-${Date.parse(at)}`;
}
function formatUnroutedKey(requestId) {
  return `unrouted-${requestId}`;
}
function hasReply({ comments, reviewComments }, key) {
  return [...comments, ...reviewComments].some((comment) => getForgeCommentKey(comment) === key);
}
function findForgeComment(comments, key) {
  return comments.find(({ isAuthoredByForge, body }) => isAuthoredByForge && parseMarker(body)?.key === key);
}

// src/parser/flags.ts
var FLAGS = {
  agent: { value: "id", short: "a", on: "agent", description: "The agent for this run" },
  model: { value: "id", short: "m", on: "agent", description: "The model for this run" },
  effort: { value: "level", on: "agent", description: "The model's reasoning effort" },
  role: {
    value: "name",
    short: "r",
    on: "agent",
    description: "A role instead of the command's default, or `none`"
  },
  "context-file": {
    value: "path",
    short: "c",
    on: "agent",
    isRepeatable: true,
    description: "A file to give the agent; may be repeated"
  },
  service: { value: "name", on: "agent", description: "The service from `workspaces` to work in" },
  edit: { description: "Change only what the text asks for in the earlier result" },
  lite: { description: "A quick, short result with only the essentials" },
  clear: { on: "agent", description: "Start a new session, which replaces the group's current one" },
  retry: { on: "agent", description: "Continue the session with a retry prompt; any text is included in it" },
  "auto-retry": {
    on: "agent",
    description: "Retry once if outputs are missing or invalid (always on in GitHub)"
  },
  "print-prompt": { on: "agent", isTerminalOnly: true, description: "Print the prompt and start no agent" },
  full: { description: "Review everything again, not only what has changed" },
  base: {
    value: "branch",
    isTerminalOnly: true,
    description: "The branch to compare with, where there is no pull request"
  },
  publish: { description: "Apply the result on GitHub" },
  all: {
    description: "Continue, with one run for each step, until a question, a finding or a limit stops it"
  },
  warm: { description: "Reuse the previous stage's session; not recommended" },
  resume: { description: "Resume an interrupted stage, keeping its finished files" },
  restart: { description: "Restart the stage in a new session" },
  skip: { description: "Record it as skipped, and start no agent" },
  parallel: { value: "n", description: "The number of items to run concurrently" },
  force: { description: "Proceed even if a precondition fails" },
  implement: { description: "Run the remaining steps of `issue implement` afterwards" },
  issue: { value: "id", on: "all", isTerminalOnly: true, description: "The issue to work on" },
  pr: { value: "number", on: "all", isTerminalOnly: true, description: "The pull request to work on" },
  ticket: { value: "id or file", on: "all", isTerminalOnly: true, description: "The ticket to work on" },
  json: { on: "all", isTerminalOnly: true, description: "Print the result as JSON" },
  quiet: { short: "q", on: "all", isTerminalOnly: true, description: "Print no progress" },
  help: { short: "h", on: "all", description: "Describe the command" }
};
var FLAG_DEFINITIONS = FLAGS;

// src/parser/command-definition.ts
var ALIAS_SCOPES = ["default", "issue", "pr", "feature"];
function getCommandFlags(command) {
  return Object.keys(FLAG_DEFINITIONS).filter((name) => {
    const { on } = FLAG_DEFINITIONS[name];
    return on === "all" || on === "agent" && command.agent || command.flags?.includes(name);
  });
}

// src/parser/command-registry.ts
function createCommandRegistry(commands) {
  const aliases = /* @__PURE__ */ new Map();
  for (const scope of ALIAS_SCOPES) {
    for (const command of commands.filter(({ aliasScopes }) => aliasScopes?.includes(scope))) {
      const alias = command.name.slice(command.name.lastIndexOf(" ") + 1);
      aliases.set(alias, { ...aliases.get(alias), [scope]: command });
    }
  }
  return { commands, aliases };
}
function findCommand({ commands }, name) {
  return commands.find((command) => command.name === name);
}
function findMatchingCommands(registry, name) {
  const commands = [findCommand(registry, name), ...Object.values(registry.aliases.get(name) ?? {})];
  return [...new Set(commands)].filter((command) => command !== void 0);
}

// src/parser/labels.ts
var LABEL_PREFIX = "forge:";
var NEEDS_INFO_LABEL = "needs-info";
var LABEL_COMMAND_LINES = { feature: "feature start" };
function getLabelCommandLine(registry, label, labelMappings) {
  const normalizedLabel = normalizeLabel(label);
  return getBuiltInLine(registry, label) ?? Object.entries(labelMappings).find(([key]) => normalizeLabel(key) === normalizedLabel)?.[1];
}
function getBuiltInLine(registry, label) {
  const normalizedLabel = normalizeLabel(label);
  if (!normalizedLabel.startsWith(LABEL_PREFIX)) return void 0;
  const labelSuffix = normalizedLabel.slice(LABEL_PREFIX.length).trim();
  const commandLine = Object.hasOwn(LABEL_COMMAND_LINES, labelSuffix) ? LABEL_COMMAND_LINES[labelSuffix] ?? labelSuffix : labelSuffix;
  return findMatchingCommands(registry, commandLine).length > 0 ? commandLine : void 0;
}
function normalizeLabel(label) {
  return label.trim().toLowerCase();
}

// src/core/closest-match.ts
import distance from "damerau-levenshtein";
function findClosestMatch(input, names, maxDistance = 2) {
  return names.filter((name) => Math.abs(name.length - input.length) <= maxDistance).map((name) => ({ name, steps: distance(input.toLowerCase(), name.toLowerCase()).steps })).filter(({ steps }) => steps <= maxDistance).sort((a, b) => a.steps - b.steps)[0]?.name;
}

// src/parser/parse.ts
var MAX_COMMAND_LENGTH = 3e4;
function extractCommandLine(comment) {
  const prefix = /^\/forge(?:[^\S\r\n]+|(?=\s|$))/i.exec(comment);
  return prefix ? comment.slice(prefix[0].length) : void 0;
}
function parseCommandLine(registry, commandLine, source = "comment") {
  if (source === "comment" && commandLine.length > MAX_COMMAND_LENGTH) {
    throw new UsageError(
      `The command has ${commandLine.length} characters; the maximum is ${MAX_COMMAND_LENGTH}. Post the text as a separate comment.`
    );
  }
  const firstLine = /^[^\r\n]*/.exec(commandLine.trimStart())?.[0] ?? "";
  const wordMatches = [...firstLine.matchAll(/(?:--[\w-]+=)?"[^"]*"(?=\s|$)|\S+/g)];
  const words = wordMatches.map(([word]) => normalizeDashes(word.replace(/^(--[\w-]+=)?"(.*)"$/, "$1$2")));
  const getTextFrom = (index2) => commandLine.trimStart().slice(wordMatches[index2]?.index ?? firstLine.length).trim();
  if (words.length === 0) return { name: "help", flags: {}, text: "" };
  const name = findCommandName(registry, words);
  if (!name || name === "help" && words.length > 1 && !isTopic(registry, words.slice(1))) {
    const suggestion = name ? void 0 : findClosestCommand(registry, words);
    if (suggestion) throw createUnknownCommandError(suggestion);
    return { name: "ask", flags: {}, text: getTextFrom(0) };
  }
  const flags = {};
  let index = name.split(" ").length;
  while (isFlag(words[index])) index += readFlag(registry, name, words.slice(index), flags, source);
  return validateInvocation({ name, flags, text: getTextFrom(words[index] === "--" ? index + 1 : index) });
}
function listCommandNames(registry) {
  return [...registry.commands.map(({ name }) => name), ...registry.aliases.keys()];
}
function findCommandName(registry, words) {
  const candidates = [words.slice(0, 2).join(" "), words[0] ?? ""].map((name) => name.toLowerCase());
  return candidates.find((name) => findMatchingCommands(registry, name).length > 0);
}
function isTopic(registry, words) {
  return listCommandNames(registry).some(
    (name) => `${name} `.startsWith(`${words.join(" ").toLowerCase()} `)
  );
}
function normalizeDashes(word) {
  return word.startsWith("\u2014") && Object.hasOwn(FLAG_DEFINITIONS, word.slice(1)) ? `--${word.slice(1)}` : word;
}
function isFlag(word) {
  return /^(--[a-z][\w-]*(=.*)?|-[a-z])$/is.test(word ?? "");
}
function findClosestCommand(registry, words) {
  const flagIndex = words.findIndex(isFlag);
  const commandWords = flagIndex < 0 ? words : words.slice(0, flagIndex);
  const [family = "", verb = ""] = commandWords.map((word) => word.toLowerCase());
  if (commandWords.length === 1 && isTopic(registry, commandWords)) return `help ${family}`;
  if (commandWords.length === 2 && family === "loop" && ["stop", "status", "follow"].includes(verb))
    return verb === "stop" ? "stop" : "status";
  for (const wordCount of [2, 1]) {
    const inputName = commandWords.slice(0, wordCount).join(" ");
    const names = listCommandNames(registry).filter((name) => name.split(" ").length === wordCount);
    const closestName = findClosestMatch(
      inputName,
      names,
      commandWords.length === wordCount && inputName.length > 3 ? 2 : inputName.length > 4 ? 1 : 0
    );
    if (closestName) return closestName;
  }
  return commandWords.length === 0 ? "help" : void 0;
}
function createUnknownCommandError(suggestion) {
  return new UsageError(
    `Unknown command. ${suggestion ? `Did you mean \`${suggestion}\`?` : "Run `help` to list the commands."}`
  );
}
function readFlag(registry, commandName, words, flags, source) {
  const [, rawName = "", inlineValue] = /^--?([^=]+)(?:=(.*))?$/s.exec(words[0] ?? "") ?? [];
  const acceptedFlags = findMatchingCommands(registry, commandName).flatMap(getCommandFlags);
  const name = acceptedFlags.find(
    (flag) => flag === rawName.toLowerCase() || FLAG_DEFINITIONS[flag].short === rawName
  );
  if (!name) {
    const closestFlag = findClosestMatch(rawName, acceptedFlags);
    const remedy = closestFlag ? `Did you mean \`--${closestFlag}\`?` : `Run \`help ${commandName}\` to list its flags. Put \`--\` before text that starts with a hyphen.`;
    throw new UsageError(`Unknown flag \`--${rawName}\` for command \`${commandName}\`. ${remedy}`);
  }
  const { value: valueName, isTerminalOnly, isRepeatable } = FLAG_DEFINITIONS[name];
  if (isTerminalOnly && source === "comment")
    throw new UsageError(`Flag \`--${name}\` works only with \`frg\`. Remove it from the comment.`);
  const flagValues = flags;
  if (!valueName) {
    if (inlineValue !== void 0)
      throw new UsageError(
        `Flag \`--${name}\` does not accept a value. Separate text from the flag with a space instead of \`=\`.`
      );
    flagValues[name] = true;
    return 1;
  }
  const value = inlineValue ?? words[1];
  if (!value || /^-|["\r\n\0]/.test(value))
    throw new UsageError(
      `Flag \`--${name}\` has a missing or invalid value. Expected \`--${name} <${valueName}>\`.`
    );
  flagValues[name] = isRepeatable ? [...flagValues[name] ?? [], value] : value;
  return inlineValue === void 0 ? 2 : 1;
}
function validateInvocation(invocation) {
  const { name, flags } = invocation;
  if (flags.help) return { name: "help", flags: {}, text: name };
  const retryFlag = ["retry", "auto-retry"].find((flag) => flags[flag]);
  if (flags.clear && retryFlag) {
    throw new UsageError(
      `Flags \`--clear\` and \`--${retryFlag}\` are mutually exclusive: the first starts a new session, the second resumes one. Use one of them.`
    );
  }
  return invocation;
}

// src/routing/events.ts
var REVIEW_TRIGGER_ACTIONS = ["opened", "synchronize", "reopened", "ready_for_review"];
function parseTrigger(event, payload) {
  const { action, sender, repository, issue, pull_request: pullRequest, label, comment } = payload;
  const threadPayload = pullRequest ?? issue;
  if (!threadPayload || threadPayload.locked || !sender || !repository) return void 0;
  const threadKind = pullRequest || issue?.pull_request ? "pr" : "issue";
  const commonFields = {
    number: threadPayload.number,
    thread: threadKind,
    job: inferJobName(threadKind, threadPayload.number, threadPayload.body),
    sender: sender.login,
    bot: sender.type === "Bot",
    at: threadPayload.updated_at,
    defaultBranch: repository.default_branch
  };
  if ((event === "issues" || event === "pull_request") && action === "labeled" && label) {
    const id = formatLabelRequestId(threadPayload.number, label.name, threadPayload.updated_at);
    return { ...commonFields, id, cause: "label", label: label.name };
  }
  if ((event === "issue_comment" || event === "pull_request_review_comment") && action === "created" && comment) {
    const commandLine = extractCommandLine(comment.body);
    if (commandLine === void 0) {
      if (threadKind === "pr" || !isAwaitingReporter(issue, sender.login)) return void 0;
      return { ...commonFields, id: `intake-${comment.id}`, cause: "intake", at: comment.created_at };
    }
    const isReviewComment = event !== "issue_comment";
    return {
      id: formatCommentRequestId({ id: comment.id, inReview: isReviewComment }),
      cause: "comment",
      // `commonFields` is not spread first, because that adds about 10% to the App's processing time per webhook.
      ...commonFields,
      at: comment.created_at,
      line: commandLine,
      comment: { id: comment.id, inReview: isReviewComment },
      replyTo: isReviewComment ? comment.in_reply_to_id ?? comment.id : void 0
    };
  }
  if (event === "issues" && action === "opened")
    return { ...commonFields, id: `intake-opened-${threadPayload.number}`, cause: "intake" };
  const isReviewTrigger = REVIEW_TRIGGER_ACTIONS.includes(action ?? "") || action === "edited" && payload.changes?.base !== void 0;
  if (event === "pull_request" && pullRequest && isReviewTrigger && !pullRequest.draft && pullRequest.state !== "closed") {
    const headSha = pullRequest.head.sha;
    return {
      ...commonFields,
      id: formatPushRequestId(threadPayload.number, headSha, threadPayload.updated_at),
      cause: "push",
      head: headSha,
      fork: pullRequest.head.repo?.id !== repository.id,
      author: pullRequest.user?.login ?? "ghost"
    };
  }
  return void 0;
}
function isAwaitingReporter(issue, login) {
  const hasNeedsInfoLabel = issue?.labels?.some(({ name }) => name.toLowerCase() === NEEDS_INFO_LABEL) ?? false;
  return hasNeedsInfoLabel && issue?.state === "open" && issue.user?.login === login;
}

// app/queue-payload.ts
import { hash } from "node:crypto";
var MAX_JOB_NAME_LENGTH = 40;
var MAX_DETAIL_LENGTH = 300;
function toQueueEntry(trigger, installedRepository, delivery) {
  const { id: request, number: number9, cause, sender, at, job } = trigger;
  return {
    id: createEntryId(trigger, installedRepository),
    // Truncates `job`, which is user input: a key above the index's size limit would fail its batch.
    singletonKey: `${installedRepository.repositoryId}/${job.slice(0, MAX_JOB_NAME_LENGTH)}`,
    data: {
      delivery,
      request,
      number: number9,
      cause,
      sender,
      at,
      trigger: JSON.stringify(trigger),
      ...installedRepository
    }
  };
}
function parseStoredTrigger({ trigger }) {
  return JSON.parse(trigger);
}
function isSupersededBy(push, otherPush) {
  const isNewer = Date.parse(otherPush.at) > Date.parse(push.at);
  return isNewer && (otherPush.sender === push.sender || !otherPush.sender.endsWith("[bot]"));
}
function createEntryId(trigger, { repositoryId }) {
  const id = hash("sha256", `${repositoryId}/${trigger.id}`, "buffer");
  id.writeUInt32BE(Date.parse(trigger.at) / 1e3 >>> 0, 0);
  id.writeUIntBE(trigger.cause === "comment" ? trigger.comment.id % 2 ** 40 : 0, 4, 5);
  return id.toString("hex", 0, 16).replace(/^(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}
function sanitizeDetail(detail) {
  return Buffer.from(detail.slice(0, MAX_DETAIL_LENGTH)).toString().replaceAll("\0", "\uFFFD");
}

// app/event-handlers.ts
var EVENT_NAMES = [
  "issue_comment",
  "issues",
  "pull_request",
  "pull_request_review_comment"
];
var sourceSchema = z3.object({
  installation: z3.object({ id: z3.int().positive() }),
  repository: z3.object({ id: z3.int(), full_name: z3.string().regex(/^[\w.-]+\/[\w.-]+$/) })
});
var triggerSchema = z3.object({
  id: z3.string().regex(/^[\w.-]+$/),
  number: z3.int32().positive(),
  sender: z3.string().regex(/^[ -~]+$/),
  at: z3.iso.datetime({ offset: true }),
  comment: z3.object({ id: z3.int().positive() }).optional()
});
function registerEventHandlers(app, queue) {
  const eventResults = /* @__PURE__ */ new WeakMap();
  async function enqueueEvent(name, deliveryId, payload) {
    let trigger;
    try {
      trigger = parseTrigger(name, payload);
      if (!trigger) return "dropped";
      triggerSchema.parse(trigger);
    } catch {
      return "invalid";
    }
    const { data: source } = sourceSchema.safeParse(payload);
    if (!source) return "noInstallation";
    const { id: repositoryId, full_name: repository } = source.repository;
    const installedRepository = { installation: source.installation.id, repositoryId, repository };
    try {
      await queue.enqueueRequest(toQueueEntry(trigger, installedRepository, deliveryId));
      return "stored";
    } catch (error) {
      createErrorLogger(app.log, `Storing delivery ${deliveryId} failed`)(error);
      return "databaseFailed";
    }
  }
  app.on([...EVENT_NAMES], async ({ name, id, payload }) => {
    eventResults.set(payload, await enqueueEvent(name, id, payload));
  });
  return eventResults;
}

// app/health.ts
import { Hono as Hono2 } from "hono";
import pTimeout2 from "p-timeout";

// app/queue.ts
import { EventEmitter } from "node:events";

// app/batch-insert.ts
import { setTimeout as sleep2, setImmediate as yieldToEventLoop } from "node:timers/promises";
import pLimit from "p-limit";
import pTimeout from "p-timeout";
function createBatchInserter(insertRows, { timeoutMs, intervalMs }) {
  const runExclusively = pLimit(1);
  let pendingBatch;
  function createBatch() {
    const rows = [];
    const insertion = runExclusively(async () => {
      await yieldToEventLoop();
      if (pendingBatch?.rows !== rows) return;
      pendingBatch = void 0;
      await insertRows(rows);
    });
    void runExclusively(() => sleep2(intervalMs));
    const onTimeout = () => {
      if (pendingBatch?.rows === rows) pendingBatch = void 0;
      throw new Error(`The insert timed out after ${timeoutMs} ms (batch size: ${rows.length})`);
    };
    return { rows, insertion: pTimeout(insertion, { milliseconds: timeoutMs, fallback: onTimeout }) };
  }
  return (row) => {
    pendingBatch ??= createBatch();
    pendingBatch.rows.push(row);
    return pendingBatch.insertion;
  };
}

// app/queue-migration.ts
var PAGE_SIZE = 1e3;
var STAGE_BY_JOB_STATE = {
  created: "queued",
  retry: "retrying",
  active: "active"
};
async function importVersion1Jobs(boss, queueName, db) {
  const history = new QueueHistory(db);
  const completedIds = [];
  for (let cursorId; ; ) {
    const jobs = await boss.findJobs(queueName, { db, after: cursorId, limit: PAGE_SIZE });
    if (jobs.length === 0) break;
    await history.addRequests(jobs);
    await history.upsertRequests(jobs.map(toRequestUpdate));
    completedIds.push(...jobs.filter(({ state }) => state === "completed").map(({ id }) => id));
    cursorId = jobs.at(-1)?.id;
  }
  if (completedIds.length > 0) await boss.deleteJob(queueName, completedIds, { db });
}
function toRequestUpdate(job) {
  const { result, detail, url, tellAfter } = job.output ?? {};
  return {
    entry: job,
    stage: STAGE_BY_JOB_STATE[job.state] ?? result ?? "parked",
    attemptCount: job.retryCount + (job.startedOn ? 1 : 0),
    detail,
    url,
    receivedAt: job.createdOn,
    updatedAt: job.completedOn ?? void 0,
    notifyAfter: tellAfter
  };
}

// app/queue.ts
var QUEUE_NAME = "requests";
var HEARTBEAT_SECONDS = 15;
var INSERT_TIMEOUT_MS = 5e3;
var INSERT_INTERVAL_MS = 10;
var MAX_ACTIVE_JOBS_PER_INSTALLATION = 8;
var Queue = class _Queue extends EventEmitter {
  #database;
  /** Resolves after the entry is committed. A duplicate of a request in the history is not enqueued. */
  enqueueRequest = createBatchInserter(
    (queueEntries) => this.#insertJobs((history) => history.addRequests(queueEntries)),
    { timeoutMs: INSERT_TIMEOUT_MS, intervalMs: INSERT_INTERVAL_MS }
  );
  constructor(database) {
    super();
    this.#database = database;
  }
  static async open(database) {
    await database.boss.createQueue(QUEUE_NAME, {
      policy: "key_strict_fifo",
      // A dedicated partition lacks the indexes of the other policies, so inserts are faster.
      partition: true,
      // A job that exhausts `retryLimit` blocks its key permanently, so workers dead-letter it earlier.
      retryLimit: 1e4,
      retryDelay: 1,
      retryBackoff: true,
      retryDelayMax: 900,
      heartbeatSeconds: HEARTBEAT_SECONDS,
      retentionSeconds: RETENTION_SECONDS
    });
    await database.runTransaction(async (transaction) => {
      if (await new QueueHistory(transaction).createTables())
        await importVersion1Jobs(database.boss, QUEUE_NAME, transaction);
    });
    return new _Queue(database);
  }
  async dequeueJobs(maxCount, excludedInstallations) {
    const { boss, runTransaction } = this.#database;
    const executeSql = (sql, values) => runTransaction(async (transaction) => {
      await transaction.executeSql("SET LOCAL enable_nestloop = off");
      return transaction.executeSql(sql, values);
    });
    const jobs = await boss.fetch(QUEUE_NAME, {
      db: { executeSql },
      batchSize: maxCount,
      includeMetadata: true,
      groupConcurrency: MAX_ACTIVE_JOBS_PER_INSTALLATION,
      ignoreGroups: excludedInstallations
    });
    const updates = jobs.map((job) => toRequestUpdate2(job, { stage: "active" }));
    if (updates.length > 0) await new QueueHistory(this.#database).upsertRequests(updates);
    return jobs;
  }
  async sendHeartbeat(jobs) {
    if (jobs.length > 0) await this.#database.boss.touch(QUEUE_NAME, jobs);
  }
  /**
   * Schedules a retry of `job` with exponential backoff. Later jobs with the same `singletonKey` are blocked meanwhile.
   */
  scheduleRetry(job, detail) {
    const update = toRequestUpdate2(job, { stage: "retrying", detail: sanitizeDetail(detail) });
    return this.#endAttempt(update, (db) => this.#database.boss.fail(QUEUE_NAME, job, void 0, { db }));
  }
  /** Records the result and deletes `job`, whose payload contains the user's text. */
  completeJob(job, { result, detail, url }) {
    const update = toRequestUpdate2(job, { stage: result, detail: sanitizeDetail(detail), url });
    return this.#endAttempt(update, (db) => this.#database.boss.deleteJob(QUEUE_NAME, job, { db }));
  }
  async hasNewerPush({ singletonKey, data }) {
    const queuedPushes = await this.#database.boss.findJobs(QUEUE_NAME, {
      key: singletonKey,
      queued: true,
      data: { cause: "push", number: data.number }
    });
    return queuedPushes.some((push) => isSupersededBy(data, push.data));
  }
  /** Enqueues request `id` with an attempt count of 0. Returns false if it is not dead-lettered. */
  async requeueDeadLetteredRequest(id) {
    return await this.#insertJobs((history) => history.reopenDeadLetteredRequest(id)) > 0;
  }
  /** Inserts a job for each entry that `updateHistory` returns, and returns their count. */
  async #insertJobs(updateHistory) {
    const jobCount = await this.#database.runTransaction(async (db) => {
      const queueEntries = await updateHistory(new QueueHistory(db));
      const jobs = queueEntries.map((queueEntry) => ({
        ...queueEntry,
        group: { id: String(queueEntry.data.installation) }
      }));
      if (jobs.length > 0) await this.#database.boss.insert(QUEUE_NAME, jobs, { db });
      return jobs.length;
    });
    this.emit("enqueued");
    return jobCount;
  }
  #endAttempt(update, updateJob) {
    return this.#database.runTransaction(async (db) => {
      const { affected } = await updateJob(db);
      if (affected > 0) await new QueueHistory(db).upsertRequests([update]);
    });
  }
};
function toRequestUpdate2(job, fields) {
  return { entry: job, attemptCount: job.retryCount + 1, ...fields };
}

// app/health.ts
function createHealthRoutes(database) {
  return new Hono2().get("/healthz", (context) => context.text("Alive.\n")).get(
    "/readyz",
    (context) => pTimeout2(database.executeSql("SELECT 1"), { milliseconds: INSERT_TIMEOUT_MS }).then(
      () => context.text("Ready.\n"),
      () => context.text("The database is unavailable.\n", 503)
    )
  );
}

// app/http.ts
import { once } from "node:events";
import { createServer } from "node:http";
import { getRequestListener } from "@hono/node-server";
import { Hono as Hono3 } from "hono";
import { HTTPException } from "hono/http-exception";
async function startHttpServer(routes, { host, port }, log) {
  const app = new Hono3().onError((error, context) => {
    if (error instanceof HTTPException) return error.getResponse();
    createErrorLogger(log, `${context.req.method} ${context.req.path} failed`)(error);
    return context.text("Internal error. The cause is in the App's log.\n", 500);
  });
  for (const route of routes) app.route("/", route);
  const server = createServer(
    // `keepAliveTimeout` must exceed a proxy's default of 60 s, or the proxy reuses a closed connection.
    { keepAliveTimeout: 65e3, requestTimeout: 3e4 },
    // `hostname` is the fallback for HTTP/1.0 health checks, which send no Host header.
    getRequestListener(app.fetch, { hostname: "localhost" })
  );
  await once(server.listen(port, host), "listening").catch((error) => {
    throw new ForgeError(`Cannot listen on ${host}:${port} (${describeError(error)}). Check HOST and PORT.`);
  });
  log.info({ host, port: server.address().port }, "Listening");
  return async () => {
    server.prependListener("request", (_, response) => response.setHeader("connection", "close"));
    const timer = setInterval(() => server.closeIdleConnections(), 100);
    await once(server.close(), "close");
    clearInterval(timer);
  };
}

// app/metrics.ts
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
function createMetrics(history) {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });
  new Gauge({
    name: "forge_queue_requests",
    help: "Requests in the queue of all replicas, by stage. Absent while the database is down.",
    labelNames: ["stage"],
    registers,
    async collect() {
      const counts = await history.countOpenRequests().catch(() => void 0);
      this.reset();
      if (counts) for (const stage of OPEN_STAGES) this.set({ stage }, counts[stage] ?? 0);
    }
  });
  return {
    registry,
    webhookDuration: new Histogram({
      name: "forge_webhook_seconds",
      help: "Webhook response time, by HTTP status.",
      labelNames: ["status"],
      registers
    }),
    completedRequests: new Counter({
      name: "forge_requests_total",
      help: "Requests that this process completed, by result.",
      labelNames: ["result"],
      registers
    }),
    redeliveries: new Counter({
      name: "forge_redeliveries_total",
      help: "Redeliveries that this process requested.",
      registers
    }),
    lastRedeliveryScan: new Gauge({
      name: "forge_last_sweep_timestamp_seconds",
      help: "Unix time at which the last redelivery scan finished.",
      registers
    })
  };
}

// app/webhook-handler.ts
import { Hono as Hono4 } from "hono";
import getRawBody from "raw-body";
var DROPPED_STATUS = 204;
var MAX_BODY_MEGABYTES = 5;
function createWebhookRoutes({ probot, eventResults, webhookPath, metrics }) {
  const measureDuration = async (context, next) => {
    const stopTimer = metrics.webhookDuration.startTimer();
    await next();
    stopTimer({ status: context.res.status });
  };
  async function receiveEvent(name, id, body) {
    try {
      const payload = JSON.parse(body);
      await probot.receive({ name, id, payload });
      return eventResults.get(payload) ?? "dropped";
    } catch {
      return "invalid";
    }
  }
  return new Hono4().on("POST", [webhookPath, "/"], measureDuration, async (context) => {
    const eventName = context.req.header("x-github-event");
    const deliveryId = context.req.header("x-github-delivery");
    const signature = context.req.header("x-hub-signature-256");
    if (!eventName || !deliveryId)
      return context.text("The headers X-GitHub-Event and X-GitHub-Delivery are required.\n", 400);
    const body = await readBody(context.env.incoming);
    if (body === void 0)
      return context.text(`The body exceeds the maximum of ${MAX_BODY_MEGABYTES} MB.
`, 413);
    if (!body || !signature || !await probot.webhooks.verify(body, signature))
      return context.text(
        "Invalid signature. WEBHOOK_SECRET must equal the secret in the App's settings.\n",
        401
      );
    return toResponse(context, await receiveEvent(eventName, deliveryId, body));
  });
}
async function readBody(request) {
  try {
    const length = request.headers["content-length"];
    return await getRawBody(request, { limit: MAX_BODY_MEGABYTES * 2 ** 20, length, encoding: "utf8" });
  } catch (error) {
    if (error.type !== "entity.too.large") throw error;
    request.resume();
    return void 0;
  }
}
function toResponse(context, result) {
  switch (result) {
    case "stored":
      return context.body(null, 202);
    case "dropped":
      return context.body(null, DROPPED_STATUS);
    case "invalid":
      return context.text("The body is not the JSON payload of a GitHub event.\n", 400);
    case "noInstallation":
      return context.text("The payload has no `installation`. Install the App on the repository.\n", 422);
    case "databaseFailed":
      return context.text("Storing the request failed. The App will request a redelivery.\n", 503);
  }
}

// app/redelivery.ts
var HOUR_MS = 36e5;
var REDELIVERY_WINDOW_MS = 72 * HOUR_MS;
var OVERLAP_MS = HOUR_MS;
var MAX_REDELIVERIES = 10;
function findMissingEvents(deliveries, storedGuids, intervalMs) {
  const attemptsByGuid = /* @__PURE__ */ new Map();
  for (const delivery of deliveries.toReversed())
    attemptsByGuid.set(delivery.guid, [...attemptsByGuid.get(delivery.guid) ?? [], delivery]);
  return [...attemptsByGuid.values()].flatMap((attempts) => {
    const firstAttempt = attempts.find(({ isRedelivery }) => !isRedelivery);
    const redeliveryCount = attempts.length - 1;
    const isHandled = attempts.some(
      ({ guid: guid2, statusCode }) => statusCode === DROPPED_STATUS || storedGuids.has(guid2)
    );
    if (!firstAttempt || isHandled || redeliveryCount >= MAX_REDELIVERIES) return [];
    const lastAttemptMs = Math.max(...attempts.map(({ deliveredAtMs }) => deliveredAtMs));
    const dueAtMs = redeliveryCount === 0 ? 0 : lastAttemptMs + intervalMs * 2 ** (redeliveryCount - 1);
    return [{ firstAttempt, dueAtMs }];
  });
}
function createRedeliveryScanner({
  github,
  history,
  log,
  intervalMs,
  onRedelivery
}) {
  let sinceMs = 0;
  return async function scanDeliveries() {
    const nowMs = Date.now();
    const deliveries = await github.listDeliveries(Math.max(sinceMs, nowMs - REDELIVERY_WINDOW_MS));
    const guids = deliveries.filter(({ statusCode }) => statusCode !== DROPPED_STATUS).map(({ guid: guid2 }) => guid2);
    const missingEvents = findMissingEvents(
      deliveries,
      await history.findStoredDeliveries(guids),
      intervalMs
    );
    for (const { firstAttempt } of missingEvents.filter(({ dueAtMs }) => dueAtMs <= nowMs)) {
      try {
        await github.requestRedelivery(firstAttempt);
        log.info({ delivery: firstAttempt.guid }, "Requested a redelivery");
        onRedelivery();
      } catch (error) {
        if (isTransientError(error)) throw error;
        createErrorLogger(log, `GitHub rejected the redelivery of ${firstAttempt.guid}`)(error);
      }
    }
    sinceMs = missingEvents.reduce(
      (oldestMs, { firstAttempt }) => Math.min(oldestMs, firstAttempt.deliveredAtMs),
      nowMs - OVERLAP_MS
    );
  };
}

// src/parser/outputs.ts
var ISSUE_FILE = "issue/issue.md";
var ANSWER_OUTPUT = { path: "answer.md", description: "the answer" };
var SUMMARY_OUTPUT = {
  path: "summary.md",
  description: "a commit subject of at most 72 characters, an empty line, then a few lines for the reviewer"
};
var createDiagnosisOutputs = (path) => [
  { path, description: "the report" },
  { path: "command.txt", description: "the command, if you had to find it", optional: true }
];

// src/commands/backlog/definitions.ts
var backlogDefaults = { access: "read", on: "repository" };
var agentDefaults = { group: "backlog", role: "product_manager", directory: "backlog" };
var inputs = ["backlog/roadmap.md"];
var backlogCommands = [
  {
    ...backlogDefaults,
    name: "backlog create",
    summary: "Group the open issues into a roadmap",
    agent: {
      ...agentDefaults,
      outputs: [{ path: "roadmap.md", description: "the roadmap", isDocument: true }]
    },
    flags: ["edit"],
    next: ["backlog review", "backlog rank"]
  },
  {
    ...backlogDefaults,
    name: "backlog review",
    summary: "Find duplicate, stale, unclear and oversized issues",
    agent: {
      ...agentDefaults,
      inputs,
      outputs: [{ path: "review.md", description: "the health check", isDocument: true }]
    },
    flags: ["edit"],
    next: ["backlog rank"]
  },
  {
    ...backlogDefaults,
    name: "backlog rank",
    summary: "Rank the open issues, with reasons",
    agent: {
      ...agentDefaults,
      inputs,
      outputs: [{ path: "ranked_backlog.md", description: "the ranking", isDocument: true }]
    },
    flags: ["edit"]
  },
  {
    ...backlogDefaults,
    name: "backlog ask",
    summary: "Answer a question about the open issues",
    agent: { ...agentDefaults, inputs, outputs: [ANSWER_OUTPUT] },
    requiredText: "question"
  }
];

// src/commands/code/definitions.ts
var codeAgent = { group: "code", role: "software_engineer", directory: "code" };
var codeCommands = [
  {
    name: "code create",
    summary: "Implement the issue, by its plan if it has one",
    access: "write",
    on: "thread",
    agent: {
      ...codeAgent,
      inputs: [ISSUE_FILE],
      outputs: [
        SUMMARY_OUTPUT,
        { path: "tasks.md", description: "the plan's checklist, ticked", isDocument: true, optional: true }
      ]
    },
    flags: ["implement"],
    next: ["code review", "docs create"]
  },
  {
    name: "code refactor",
    summary: "Restructure code without changing its behaviour",
    access: "write",
    on: "thread",
    agent: { ...codeAgent, inputs: [ISSUE_FILE], outputs: [SUMMARY_OUTPUT] },
    next: ["code review"]
  },
  {
    name: "code document",
    summary: "Write doc comments in the code",
    access: "write",
    on: "thread",
    agent: { ...codeAgent, role: "technical_writer", inputs: [ISSUE_FILE], outputs: [SUMMARY_OUTPUT] },
    flags: ["edit"]
  },
  {
    name: "code build",
    summary: "Build the project, and diagnose any failure",
    access: "exec",
    on: "thread",
    agent: { ...codeAgent, role: "software_architect", outputs: createDiagnosisOutputs("build_report.md") },
    next: ["code test"]
  },
  {
    name: "code test",
    summary: "Run the tests, and diagnose any failure",
    access: "exec",
    on: "thread",
    agent: { ...codeAgent, outputs: createDiagnosisOutputs("test_report.md") },
    flags: ["implement"]
  },
  {
    name: "code ask",
    summary: "Answer a question about the job's code and plan",
    access: "read",
    requiredText: "question",
    on: "thread",
    agent: {
      ...codeAgent,
      inputs: [ISSUE_FILE],
      outputs: [ANSWER_OUTPUT]
    }
  },
  {
    name: "code review",
    summary: "Check the job's change against its issue and plan",
    access: "read",
    on: "thread",
    agent: {
      group: "code_review",
      role: "software_architect",
      directory: "code",
      inputs: [ISSUE_FILE],
      outputs: [{ path: "review.md", description: "the review", isDocument: true }]
    },
    flags: ["edit", "lite"]
  }
];

// src/commands/docs/definitions.ts
var docsAgent = { group: "docs", role: "technical_writer", directory: "docs" };
var docsCommands = [
  {
    name: "docs create",
    summary: "Write or update the project's guides",
    access: "write",
    on: "thread",
    agent: { ...docsAgent, inputs: [ISSUE_FILE], outputs: [SUMMARY_OUTPUT] },
    flags: ["edit"],
    next: ["docs build"]
  },
  {
    name: "docs build",
    summary: "Build the documentation, and diagnose any failure",
    access: "exec",
    on: "thread",
    agent: { ...docsAgent, outputs: createDiagnosisOutputs("build_report.md") }
  },
  {
    name: "docs ask",
    summary: "Answer a question about the documentation",
    access: "read",
    requiredText: "question",
    on: "thread",
    agent: {
      ...docsAgent,
      inputs: [ISSUE_FILE],
      outputs: [ANSWER_OUTPUT]
    }
  }
];

// src/commands/feature/definitions.ts
var STAGE_FLAGS = ["all", "warm", "resume", "restart", "force", "publish"];
var featureDefaults = {
  access: "write",
  on: "thread",
  flags: ["publish"]
};
var defineAgent = (name, role, outputs = []) => ({
  group: `feature_${name}`,
  role,
  directory: `feature/${name}`,
  outputs
});
var defineArtifact = (path, description, optional = false) => ({
  path,
  description,
  isDocument: true,
  optional
});
var defineStageCommand = (name, summary, role, artifacts) => ({
  ...featureDefaults,
  name: `feature ${name}`,
  summary,
  agent: defineAgent(name, role, [
    ...artifacts,
    { path: "questions.json", description: "your questions", optional: true }
  ]),
  flags: name === "docs" ? [...STAGE_FLAGS, "skip"] : STAGE_FLAGS
});
var featureCommands = [
  {
    ...featureDefaults,
    name: "feature start",
    summary: "Create the feature's branch, write its PRD and open a draft pull request; a name may follow",
    on: "issue",
    agent: defineAgent("prd", "product_manager"),
    flags: ["all", "force", "publish"]
  },
  defineStageCommand(
    "prd",
    "Stage 1: write the requirements, or revise them with your feedback",
    "product_manager",
    [defineArtifact("PRD.md", "the requirements")]
  ),
  defineStageCommand("tech", "Stage 2: decide the design", "software_architect", [
    defineArtifact("tech-spec.md", "the design")
  ]),
  defineStageCommand("specs", "Stage 3: write the specs to build from", "software_architect", [
    defineArtifact("[0-9][0-9]-*.md", "the numbered specs"),
    defineArtifact("TRACEABILITY.md", "where each requirement is specified")
  ]),
  defineStageCommand("backlog", "Stage 4: split the specs into items for the loop", "software_architect", [
    defineArtifact("backlog.json", "the backlog")
  ]),
  defineStageCommand("docs", "Stage 6: document what was built", "technical_writer", [
    defineArtifact("README.md", "the overview"),
    defineArtifact("api-reference.md", "the reference"),
    defineArtifact("architecture.md", "how it works inside", true),
    defineArtifact("guides/*.md", "one guide for each task", true)
  ]),
  {
    ...featureDefaults,
    name: "feature next",
    aliasScopes: ["issue", "pr"],
    summary: "Run the feature's next command",
    agent: defineAgent("next", "software_architect"),
    flags: ["all", "warm", "resume", "restart", "publish"]
  },
  {
    ...featureDefaults,
    name: "feature answer",
    aliasScopes: ["issue", "pr"],
    summary: "Answer a stage's questions, so that it continues",
    agent: defineAgent("answer", "software_architect"),
    requiredText: "answers",
    flags: ["all", "publish"]
  },
  {
    ...featureDefaults,
    name: "feature verify",
    aliasScopes: ["issue", "pr"],
    summary: "Verify the latest finished stage, or the one that you name, in a clean session",
    agent: defineAgent("verify", "software_architect", [
      { path: "verification.json", description: "what you found" }
    ]),
    flags: ["all", "skip", "publish"]
  },
  {
    ...featureDefaults,
    name: "feature fix",
    aliasScopes: ["issue"],
    summary: "Fix the findings of a stage's verification",
    agent: defineAgent("fix", "software_architect"),
    flags: ["all", "publish"]
  },
  {
    ...featureDefaults,
    name: "feature status",
    summary: "Show the stages and the next command",
    access: "none",
    flags: []
  },
  {
    ...featureDefaults,
    name: "feature pause",
    aliasScopes: ["issue", "feature"],
    summary: "Stop work on the feature until it is resumed"
  },
  {
    ...featureDefaults,
    name: "feature resume",
    aliasScopes: ["issue", "feature"],
    summary: "Resume a paused or abandoned feature"
  },
  {
    ...featureDefaults,
    name: "feature abandon",
    summary: "Abandon the feature; its branch and files are retained"
  }
];

// src/commands/general/definitions.ts
var generalCommands = [
  {
    name: "run",
    summary: "Do a one-off task in the code",
    access: "write",
    on: "repository",
    agent: { group: "run", role: "software_engineer", directory: "run", outputs: [SUMMARY_OUTPUT] },
    requiredText: "task"
  },
  {
    name: "ask",
    summary: "Answer a question about the repository",
    access: "read",
    requiredText: "question",
    on: "repository",
    agent: { group: "ask", role: "software_engineer", directory: "ask", outputs: [ANSWER_OUTPUT] }
  }
];

// src/commands/issue/definitions.ts
var agentDefaults2 = { group: "issue", role: "product_manager", directory: "issue" };
var issueCommands = [
  {
    name: "issue draft",
    aliasScopes: ["issue"],
    summary: "Turn the issue into a specification with acceptance criteria",
    access: "read",
    on: "issue",
    agent: { ...agentDefaults2, outputs: [{ path: "issue.md", description: "the draft", isDocument: true }] },
    flags: ["edit", "lite"],
    next: ["issue review", "issue publish", "issue plan"]
  },
  {
    name: "issue review",
    aliasScopes: ["issue"],
    summary: "Find what would stop an engineer from building the issue or its draft",
    access: "read",
    on: "issue",
    agent: {
      ...agentDefaults2,
      inputs: [ISSUE_FILE],
      outputs: [{ path: "review.md", description: "the review", isDocument: true }]
    },
    flags: ["edit", "lite"],
    next: ["issue draft", "issue plan"]
  },
  {
    name: "issue publish",
    aliasScopes: ["issue"],
    summary: "Replace the issue's description with the draft",
    access: "none",
    on: "issue",
    next: ["issue plan"]
  },
  {
    name: "issue split",
    aliasScopes: ["issue"],
    summary: "Propose smaller issues; `--publish` creates them as sub-issues",
    access: "read",
    on: "issue",
    agent: {
      ...agentDefaults2,
      inputs: [ISSUE_FILE],
      outputs: [{ path: "split.json", description: "the split" }]
    },
    flags: ["publish"]
  },
  {
    name: "issue plan",
    aliasScopes: ["issue"],
    summary: "Plan the implementation, in phases and tasks",
    access: "read",
    on: "issue",
    agent: {
      group: "issue_plan",
      role: "software_architect",
      directory: "code",
      inputs: [ISSUE_FILE],
      outputs: [
        { path: "README.md", description: "the approach", isDocument: true },
        { path: "tasks.md", description: "the checklist", isDocument: true },
        { path: "phase_*.md", description: "one for each phase, from phase_1.md", isDocument: true },
        {
          path: "research.md",
          description: "what you learned of the code",
          isDocument: true,
          optional: true
        }
      ]
    },
    flags: ["edit", "lite", "implement"],
    next: ["code create"]
  },
  {
    name: "issue triage",
    aliasScopes: ["issue"],
    summary: "Assign type and priority, list what is missing, find duplicates, apply labels",
    access: "read",
    on: "issue",
    agent: {
      ...agentDefaults2,
      inputs: [ISSUE_FILE],
      outputs: [{ path: "triage.json", description: "the triage" }]
    },
    flags: ["publish"],
    next: ["issue draft"]
  },
  {
    name: "issue ask",
    aliasScopes: ["issue"],
    summary: "Answer a question about the issue",
    access: "read",
    on: "issue",
    agent: {
      ...agentDefaults2,
      inputs: [ISSUE_FILE],
      outputs: [{ path: "answer.md", description: "the answer" }]
    },
    requiredText: "question"
  },
  {
    name: "issue implement",
    aliasScopes: ["issue"],
    summary: "Plan, code and test the issue, ending in a reviewed pull request",
    access: "none",
    on: "issue",
    flags: ["agent", "model", "effort", "service"]
  }
];

// src/commands/job/definitions.ts
var jobCommands = [
  {
    name: "retry",
    summary: "Deliver saved work, or continue the latest command with any text that you add",
    access: "none",
    on: "thread",
    flags: ["agent", "model", "effort", "clear"]
  },
  { name: "status", summary: "Show the job's progress, sessions and cost", access: "none", on: "repository" },
  { name: "stop", summary: "Cancel the job's running and waiting runs", access: "none", on: "repository" },
  {
    name: "usage",
    summary: "Total tokens and cost by job, command and prompt kind",
    access: "none",
    on: "repository"
  },
  { name: "help", summary: "List the commands, or describe one", access: "none", on: "repository" }
];

// src/commands/loop/definitions.ts
var loopCommands = [
  {
    name: "loop run",
    summary: "Stage 5: implement the feature's backlog, with one checked commit for each item",
    access: "write",
    on: "thread",
    agent: {
      group: "loop",
      role: "software_engineer",
      directory: "loop",
      outputs: [{ path: "item.json", description: "your report" }]
    },
    flags: ["parallel", "force", "publish"]
  },
  {
    name: "loop answer",
    summary: "Answer or advise a blocked item, and requeue it",
    // The command starts the loop, which requires `write` access.
    access: "write",
    on: "thread",
    requiredText: "item and answer",
    flags: ["publish"]
  }
];

// src/commands/pr/definitions.ts
var pullRequestAgent = { group: "pr", role: "software_engineer", directory: "pr/pr_{pr}" };
var pullRequestCommands = [
  {
    name: "pr merge",
    summary: "Prepare a merge: merge the base in, resolve conflicts, report what remains. Never merges the pull request",
    access: "write",
    on: "pr",
    agent: {
      ...pullRequestAgent,
      outputs: [{ path: "merge.json", description: "your account of the merge" }]
    }
  },
  {
    name: "pr draft",
    aliasScopes: ["pr"],
    summary: "Write the pull request's description from its change",
    access: "read",
    on: "pr",
    agent: {
      ...pullRequestAgent,
      inputs: [ISSUE_FILE],
      outputs: [{ path: "pull_request.md", description: "the description", isDocument: true }]
    },
    flags: ["edit", "lite"],
    next: ["pr publish"]
  },
  {
    name: "pr publish",
    aliasScopes: ["pr"],
    summary: "Replace the pull request's description with the draft",
    access: "none",
    on: "pr"
  },
  {
    name: "pr ask",
    aliasScopes: ["pr"],
    summary: "Answer a question about the pull request",
    access: "read",
    requiredText: "question",
    on: "pr",
    agent: { ...pullRequestAgent, outputs: [ANSWER_OUTPUT] }
  }
];

// src/commands/review/definitions.ts
var reviewCommands = [
  {
    name: "pr review",
    aliasScopes: ["pr"],
    summary: "Review what has changed since the last review, as one review with inline comments",
    access: "read",
    on: "pr",
    agent: {
      group: "pr_review",
      role: "software_architect",
      directory: "pr/pr_{pr}",
      outputs: [{ path: "findings.json", description: "the review" }]
    },
    flags: ["full", "base", "publish"]
  },
  {
    name: "pr fix",
    aliasScopes: ["default", "pr"],
    summary: "Fix the open findings, unresolved threads and failed checks, then review again",
    access: "write",
    on: "pr",
    agent: { group: "code", role: "software_engineer", directory: "pr/pr_{pr}", outputs: [SUMMARY_OUTPUT] }
  },
  {
    name: "pr dismiss",
    isCommentOnly: true,
    aliasScopes: ["pr"],
    summary: "Waive the open findings, or those whose ids you list, to clear a failing status",
    access: "none",
    on: "pr"
  },
  {
    name: "pr pause",
    isCommentOnly: true,
    aliasScopes: ["pr"],
    summary: "Stop reviewing pushes to this pull request",
    access: "none",
    on: "pr",
    next: ["pr resume", "pr review"]
  },
  {
    name: "pr resume",
    isCommentOnly: true,
    aliasScopes: ["pr"],
    summary: "Review pushes to this pull request again",
    access: "none",
    on: "pr"
  }
];

// src/commands/security/definitions.ts
var securityAgent = { group: "sec", role: "security_analyst", directory: "security" };
var securityCommands = [
  {
    name: "sec patch",
    summary: "Fix a vulnerability, with a test",
    access: "write",
    on: "thread",
    agent: {
      ...securityAgent,
      inputs: ["security/audit_report.md"],
      outputs: [{ ...SUMMARY_OUTPUT, path: "patch_proposal.md" }]
    },
    flags: ["edit"]
  },
  {
    name: "sec audit",
    summary: "Rank the open security alerts, or audit the code where there are none",
    access: "read",
    on: "repository",
    agent: {
      ...securityAgent,
      outputs: [{ path: "audit_report.md", description: "the report", isDocument: true }]
    },
    next: ["sec ask <question>"]
  },
  {
    name: "sec ask",
    summary: "Answer a question about security",
    access: "read",
    requiredText: "question",
    on: "repository",
    agent: {
      ...securityAgent,
      inputs: ["security/audit_report.md", "security/patch_proposal.md"],
      outputs: [ANSWER_OUTPUT]
    }
  }
];

// src/commands/ticket/definitions.ts
var ticketDefaults = { access: "read", on: "ticket" };
var agentDefaults3 = { group: "ticket", role: "sre", directory: "ticket" };
var TRIAGE_OUTPUT_PATHS = ["ticket/ticket_summary.md", "ticket/investigation_plan.md"];
var ticketCommands = [
  {
    ...ticketDefaults,
    name: "ticket triage",
    summary: "Assess a support ticket, plan its investigation and draft a first reply",
    agent: {
      ...agentDefaults3,
      outputs: [
        { path: "ticket_summary.md", description: "the assessment", isDocument: true },
        { path: "investigation_plan.md", description: "the plan", isDocument: true },
        { path: "initial_response.md", description: "the reply", isDocument: true }
      ]
    },
    flags: ["edit"],
    next: ["ticket respond", "ticket correlate"]
  },
  {
    ...ticketDefaults,
    name: "ticket respond",
    summary: "Find a ticket's cause and draft the update for its customer",
    agent: {
      ...agentDefaults3,
      inputs: TRIAGE_OUTPUT_PATHS,
      outputs: [
        { path: "investigation_report.md", description: "the report", isDocument: true },
        { path: "customer_update.md", description: "the reply", isDocument: true }
      ]
    },
    flags: ["edit"]
  },
  {
    ...ticketDefaults,
    name: "ticket correlate",
    summary: "Find issues and tickets with the same cause",
    agent: {
      ...agentDefaults3,
      inputs: TRIAGE_OUTPUT_PATHS,
      outputs: [{ path: "related_tickets_analysis.md", description: "the analysis", isDocument: true }]
    }
  },
  {
    ...ticketDefaults,
    name: "ticket ask",
    summary: "Answer a question about the ticket",
    agent: {
      ...agentDefaults3,
      inputs: [...TRIAGE_OUTPUT_PATHS, "ticket/investigation_report.md"],
      outputs: [ANSWER_OUTPUT]
    },
    requiredText: "question"
  }
];

// src/commands/registry.ts
var COMMAND_REGISTRY = createCommandRegistry([
  ...issueCommands,
  ...codeCommands,
  ...docsCommands,
  ...securityCommands,
  ...pullRequestCommands,
  ...reviewCommands,
  ...backlogCommands,
  ...ticketCommands,
  ...featureCommands,
  ...loopCommands,
  ...generalCommands,
  ...jobCommands
]);

// src/github/workflows.ts
import * as z4 from "zod";

// src/markdown/format.ts
function formatCodeBlock(text, language = "") {
  const fence = "`".repeat(Math.max(3, getMaxBacktickRun(text) + 1));
  return `${fence}${language}
${text}
${fence}`;
}
function formatInlineCode(text) {
  const singleLineText = text.replace(/\s+/g, " ");
  const delimiter = "`".repeat(getMaxBacktickRun(singleLineText) + 1);
  return delimiter.length > 1 ? `${delimiter} ${singleLineText} ${delimiter}` : `\`${singleLineText}\``;
}
function formatTable(header, rows) {
  const formatRow = (cells) => `| ${cells.map((cell) => cell.replace(/\s+/g, " ").replace(/\\[\\|]|\|/g, (match) => match === "|" ? "\\|" : match)).join(" | ")} |`;
  return [formatRow(header), formatRow(header.map(() => "---")), ...rows.map(formatRow)].join("\n");
}
function joinParagraphs(...parts) {
  return parts.filter(Boolean).join("\n\n");
}
function formatCount(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
function getMaxBacktickRun(text) {
  return (text.match(/`+/g) ?? []).reduce(
    (maxLength, backtickRun) => Math.max(maxLength, backtickRun.length),
    0
  );
}

// src/github/contents.ts
async function readRemoteFile(github, path, ref) {
  const { api, owner, repo } = github;
  const response = await api.repos.getContent({ owner, repo, path, ...ref && { ref } }).catch(ignoreNotFound);
  if (!response || !("content" in response.data)) return void 0;
  if (response.data.encoding === "none")
    throw new ForgeError(
      `File \`${path}\` (${response.data.size} bytes) is larger than 1 MB, the limit of GitHub's contents API. Reduce the file's size.`
    );
  return new TextDecoder().decode(Buffer.from(response.data.content, "base64"));
}

// src/github/workflows.ts
var WORKFLOW_FILE = "forge.yml";
var WorkflowNotFoundError = class extends ForgeError {
};
async function dispatchWorkflow(github, workflow, request) {
  const { api, owner, repo } = github;
  const { line, number: number9, ...requestFields } = request;
  const inputs2 = { number: String(number9), command: line, request: JSON.stringify(requestFields) };
  try {
    const { data } = await api.request(
      "POST /repos/{owner}/{repo}/actions/workflows/{workflow_id}/dispatches",
      {
        owner,
        repo,
        workflow_id: workflow.file,
        ref: workflow.branch,
        inputs: inputs2,
        return_run_details: true,
        ...IDEMPOTENT
      }
    );
    return { url: data?.html_url };
  } catch (error) {
    const formattedPath = `\`.github/workflows/${workflow.file}\``;
    if (!hasStatus(error, 404, 422)) throw error;
    if (await readRemoteFile(github, `.github/workflows/${workflow.file}`) === void 0) {
      throw new WorkflowNotFoundError(
        `Workflow file ${formattedPath} does not exist on the default branch. Generate it with \`frg init\`, and merge it.`
      );
    }
    throw new ForgeError(
      `Dispatching the workflow failed. ${error.message} Check that ${formattedPath} is enabled in the Actions tab, and has the \`workflow_dispatch\` inputs that \`frg init\` generates.`
    );
  }
}
var dispatchedRequestSchema = z4.object({
  id: z4.string().regex(/^[\w.-]{1,200}$/),
  cause: z4.enum(["label", "comment", "push", "intake", "manual", "follow-up"]),
  job: z4.string().refine(isThreadJobName),
  sender: z4.string(),
  at: z4.string(),
  head: z4.string().regex(/^[0-9a-f]{40,64}$/).optional(),
  replyTo: z4.number().optional()
});

// src/core/once.ts
function memoize(createValue) {
  let value;
  return () => value ??= createValue();
}
function memoizeAsync(createPromise) {
  return memoize(() => {
    const promise = createPromise();
    promise.catch(() => void 0);
    return promise;
  });
}

// src/github/nodes.ts
var COMMENT_FIELDS = `
  fullDatabaseId body createdAt lastEditedAt isMinimized
  author { __typename login } editor { __typename login }`;
function getActorLogin(actor) {
  if (!actor) return "ghost";
  return actor.__typename === "Bot" ? `${actor.login}[bot]` : actor.login;
}
function toComments(nodes, viewerLogin) {
  return nodes.filter(({ isMinimized, author }) => !isMinimized || getActorLogin(author) === viewerLogin).map((node) => toComment(node, viewerLogin));
}
function toComment(node, viewerLogin) {
  return {
    id: Number(node.fullDatabaseId),
    author: getActorLogin(node.author),
    isBot: node.author?.__typename === "Bot",
    isAuthoredByForge: getActorLogin(node.author) === viewerLogin,
    body: node.body,
    createdAt: node.createdAt,
    edit: getLastEdit(node),
    hasEyesReaction: Boolean(node.reactions?.totalCount)
  };
}
function getLastEdit({ editor, lastEditedAt }) {
  return lastEditedAt ? { actor: getActorLogin(editor), at: lastEditedAt } : void 0;
}

// src/github/threads.ts
var MAX_COMMENTS = 2500;
var THREAD_COMMENT_FIELDS = `${COMMENT_FIELDS} reactions(content: EYES) { totalCount }`;
var REVIEW_FIELDS = `
  reviews(last: 20) @include(if: $firstPage) {
    nodes { comments(last: 10) { nodes { ${THREAD_COMMENT_FIELDS} replyTo { fullDatabaseId } } } }
  }`;
var SHARED_FIELDS = `
  number title body closed lastEditedAt author { __typename login } editor { __typename login }
  labels(first: 100) { nodes { name } }
  timelineItems(last: 1, itemTypes: [RENAMED_TITLE_EVENT]) {
    nodes { ... on RenamedTitleEvent { createdAt actor { __typename login } } }
  }
  labelEvents: timelineItems(last: 30, itemTypes: [LABELED_EVENT, UNLABELED_EVENT]) {
    nodes {
      __typename
      ... on LabeledEvent { createdAt label { name } actor { __typename login } }
      ... on UnlabeledEvent { createdAt label { name } actor { __typename login } }
    }
  }
  comments(last: 100, before: $before) {
    totalCount
    pageInfo { hasPreviousPage startCursor }
    nodes { ${THREAD_COMMENT_FIELDS} }
  }`;
var THREAD_QUERY = `query Thread($owner: String!, $repo: String!, $number: Int!, $before: String, $firstPage: Boolean!) {
  viewer { login }
  repository(owner: $owner, name: $repo) {
    isPrivate
    defaultBranchRef { name }
    issueOrPullRequest(number: $number) {
      __typename
      ... on Issue { ${SHARED_FIELDS} }
      ... on PullRequest { ${SHARED_FIELDS} ${REVIEW_FIELDS} headRefName headRefOid baseRefName isCrossRepository isDraft }
    }
  }
}`;
var ThreadNotFoundError = class extends UsageError {
};
async function readThread({ api, owner, repo }, number9) {
  const fetchPage = (before) => api.graphql(THREAD_QUERY, { owner, repo, number: number9, before, firstPage: !before });
  const firstResponse = await fetchPage().catch(ignoreNotFound);
  if (!firstResponse)
    throw new ThreadNotFoundError(
      `Repository ${owner}/${repo} has no issue or pull request ${number9}. Check the number.`
    );
  const threadNode = firstResponse.repository.issueOrPullRequest;
  if (threadNode.comments.totalCount > MAX_COMMENTS) {
    throw new ForgeError(
      `The thread has ${threadNode.comments.totalCount} comments; the maximum is ${MAX_COMMENTS}. Continue in a new issue or pull request.`
    );
  }
  const commentPages = [threadNode.comments];
  for (let oldestPage = threadNode.comments; oldestPage.pageInfo.hasPreviousPage; commentPages.unshift(oldestPage)) {
    oldestPage = (await fetchPage(oldestPage.pageInfo.startCursor)).repository.issueOrPullRequest.comments;
  }
  const titleEdits = threadNode.timelineItems.nodes.map(({ actor, createdAt }) => ({
    actor: getActorLogin(actor),
    at: createdAt
  }));
  const sharedFields = {
    number: number9,
    title: threadNode.title,
    body: threadNode.body,
    author: getActorLogin(threadNode.author),
    closed: threadNode.closed,
    labels: threadNode.labels.nodes.map(({ name }) => name),
    edits: [getLastEdit(threadNode) ?? [], titleEdits].flat(),
    comments: toComments(
      commentPages.flatMap(({ nodes }) => nodes),
      firstResponse.viewer.login
    ),
    reviewComments: (threadNode.reviews?.nodes ?? []).flatMap(({ comments }) => comments.nodes).flatMap((commentNode) => toReviewComments(commentNode, firstResponse.viewer.login)),
    labelEvents: threadNode.labelEvents.nodes.map(({ __typename, label, actor, createdAt }) => ({
      isAdded: __typename === "LabeledEvent",
      label: label.name,
      actor: getActorLogin(actor),
      at: createdAt
    })),
    isPrivateRepository: firstResponse.repository.isPrivate,
    defaultBranch: firstResponse.repository.defaultBranchRef.name
  };
  if (threadNode.__typename === "Issue") return { kind: "issue", ...sharedFields };
  return {
    kind: "pr",
    ...sharedFields,
    head: { branch: threadNode.headRefName, commit: threadNode.headRefOid },
    base: { branch: threadNode.baseRefName },
    isFork: threadNode.isCrossRepository,
    isDraft: threadNode.isDraft
  };
}
function toReviewComments(node, viewerLogin) {
  const rootCommentId = Number((node.replyTo ?? node).fullDatabaseId);
  return toComments([node], viewerLogin).map((comment) => ({ ...comment, root: rootCommentId }));
}

// src/github/comments.ts
var MAX_BODY_LENGTH = 65536;
async function upsertComment(github, thread, commentMarker, text) {
  const { api, owner, repo } = github;
  const body = `${formatMarker(commentMarker)}
${text}`;
  const existingComment = findForgeComment(thread.comments, commentMarker.key);
  if (existingComment) {
    const updateResponse = await api.issues.updateComment({ owner, repo, comment_id: existingComment.id, body }).catch(ignoreNotFound);
    existingComment.body = body;
    if (updateResponse) return existingComment.id;
    thread.comments.splice(thread.comments.indexOf(existingComment), 1);
  }
  const id = await createOnce(
    async () => (await api.issues.createComment({ owner, repo, issue_number: thread.number, body })).data.id,
    async () => findForgeComment((await readThread(github, thread.number)).comments, commentMarker.key)?.id
  );
  thread.comments.push({
    id,
    body,
    author: "forge",
    isBot: true,
    isAuthoredByForge: true,
    createdAt: (/* @__PURE__ */ new Date()).toISOString()
  });
  return id;
}
async function replyOnce(github, threadNumber, key, text) {
  const thread = await readThread(github, threadNumber);
  if (hasReply(thread, key)) return;
  await upsertComment(github, thread, { key, isWorking: false }, text);
  await deleteDuplicateComments(github, threadNumber, key).catch(() => void 0);
}
async function deleteDuplicateComments(github, threadNumber, key) {
  const { api, owner, repo } = github;
  const { comments } = await readThread(github, threadNumber);
  const commentIds = comments.flatMap((comment) => getForgeCommentKey(comment) === key ? comment.id : []);
  for (const id of commentIds.sort((a, b) => a - b).slice(1))
    await api.issues.deleteComment({ owner, repo, comment_id: id }).catch(ignoreNotFound);
}
async function addEyesReaction(github, comment) {
  const { api, owner, repo } = github;
  const createReaction = comment.inReview ? api.reactions.createForPullRequestReviewComment : api.reactions.createForIssueComment;
  await createReaction({ owner, repo, comment_id: comment.id, content: "eyes", ...IDEMPOTENT }).catch(
    ignoreNotFound
  );
}

// src/github/labels.ts
async function removeLabel({ api, owner, repo }, threadNumber, name) {
  await api.issues.removeLabel({ owner, repo, issue_number: threadNumber, name }).catch(ignoreNotFound);
}

// src/parser/aliases.ts
function resolveCommand(registry, name, { thread, feature }) {
  const commandsByScope = registry.aliases.get(name);
  const command = feature && commandsByScope?.feature || thread && commandsByScope?.[thread] || findMatchingCommands(registry, name)[0];
  if (!command) throw new UsageError(`Unknown command \`${name}\`. Run \`help\` to list the commands.`);
  if (thread && (command.on === "issue" || command.on === "pr") && command.on !== thread) {
    const requiredTarget = command.on === "pr" ? "a pull request" : "an issue";
    throw new UsageError(
      `Command \`${command.name}\` requires ${requiredTarget}. Run it on ${requiredTarget}, or run \`help\` to list the commands for this thread.`
    );
  }
  return command;
}
function toShortestCommandLine({ aliases }, commandLine, thread) {
  for (const [alias, commandsByScope] of aliases) {
    const command = thread && commandsByScope[thread];
    if (command && (commandsByScope.feature ?? command) === command && `${commandLine} `.startsWith(`${command.name} `))
      return alias + commandLine.slice(command.name.length);
  }
  return commandLine;
}

// src/core/logins.ts
function isSameLogin(left, right) {
  const normalizeLogin = (login) => login.trim().toLowerCase().replace(/^@|\[bot\]$/g, "");
  return normalizeLogin(left) === normalizeLogin(right);
}

// src/github/permissions.ts
async function fetchUserPermission({ api, owner, repo }, username) {
  const response = await api.repos.getCollaboratorPermissionLevel({ owner, repo, username }).catch(ignoreNotFound);
  if (response?.data.permission === "admin" || response?.data.permission === "write") return "write";
  return response?.data.role_name === "triage" || response?.data.user?.permissions?.triage ? "triage" : "none";
}

// src/git/state-branch.ts
import pRetry2 from "p-retry";

// src/git/git.ts
import pRetry from "p-retry";
var NETWORK_FAILURE_PATTERN = new RegExp(
  [
    "(error:|HTTP) (5\\d\\d|429)|Internal Server Error|error in commit_refs|due to timeout",
    "too slow|timed out|hung up|reset by|early EOF|Empty reply|unexpected disconnect",
    "(to|not|n.t) connect|not resolve|connection (refused|closed|abort|was|died)|SSL_connect:|CONNECT tunnel|after CONNECT"
  ].join("|"),
  "i"
);

// src/git/state-branch.ts
var STATE_BRANCH = "forge-state";
var STATE_BRANCH_REF = `refs/heads/${STATE_BRANCH}`;
function describeStatePath(path) {
  return `\`${path}\` on the \`${STATE_BRANCH}\` branch`;
}

// src/github/trees.ts
var BATCH_SIZE = 50;
async function listRemoteRoot({ api, owner, repo }, branch) {
  const { repository } = await api.graphql(
    `query Root($owner: String!, $repo: String!, $expression: String!) {
      repository(owner: $owner, name: $repo) { object(expression: $expression) { ... on Tree { entries { name } } } }
    }`,
    { owner, repo, expression: `${branch}:` }
  );
  return repository.object?.entries.map(({ name }) => name) ?? [];
}
async function readRemoteFiles(github, paths, branch) {
  const { api, owner, repo } = github;
  const fileContents = [];
  while (fileContents.length < paths.length) {
    const batchPaths = paths.slice(fileContents.length, fileContents.length + BATCH_SIZE);
    const queryFields = batchPaths.map(
      (path, index) => `f${index}: object(expression: ${JSON.stringify(`${branch}:${path}`)}) { ... on Blob { oid text isTruncated } }`
    );
    const { repository } = await api.graphql(
      `query Files($owner: String!, $repo: String!) { repository(owner: $owner, name: $repo) { ${queryFields.join(" ")} } }`,
      { owner, repo }
    );
    for (const index of batchPaths.keys()) {
      const blob = repository[`f${index}`];
      fileContents.push(blob ? await readFullText(github, blob) : void 0);
    }
  }
  return fileContents;
}
async function readFullText({ api, owner, repo }, { oid, text, isTruncated }) {
  if (text !== null && !isTruncated) return text;
  const { data } = await api.git.getBlob({ owner, repo, file_sha: oid });
  return Buffer.from(data.content, "base64").toString();
}

// src/state/remote-reader.ts
function createRemoteStateReader(github) {
  const toBranchPath = (jobId, path) => `${formatJobId(jobId)}/${path}`;
  return {
    async listJobs() {
      const jobIds = (await listRemoteRoot(github, STATE_BRANCH)).map(parseJobId);
      return jobIds.filter((jobId) => jobId.kind === "thread").sort((a, b) => b.number - a.number);
    },
    readFile: (jobId, path) => readRemoteFile(github, toBranchPath(jobId, path), STATE_BRANCH),
    readFiles: (jobIds, path) => readRemoteFiles(
      github,
      jobIds.map((jobId) => toBranchPath(jobId, path)),
      STATE_BRANCH
    ),
    describeFile: (jobId, path) => describeStatePath(toBranchPath(jobId, path))
  };
}

// src/state/pipeline-state.ts
import parseJson from "parse-json";
import * as z5 from "zod";
var STATE_FILE = ".pipeline-state.json";
var FORMAT_VERSION = 1;
var entrySchema = z5.looseObject({
  status: z5.string(),
  version: z5.number().nullish(),
  artifacts: z5.array(z5.string()).nullish(),
  startedAt: z5.string().nullish(),
  completedAt: z5.string().nullish(),
  commitHash: z5.string().nullish(),
  basedOnVersions: z5.record(z5.string(), z5.number().nullable()).nullish()
});
var stateSchema = z5.looseObject({
  feature: z5.string().optional(),
  createdAt: z5.string().optional(),
  updatedAt: z5.string().optional(),
  pipelineStatus: z5.string().optional(),
  currentStage: z5.string().optional(),
  branch: z5.string().optional(),
  stages: z5.record(z5.string(), entrySchema),
  forge: z5.looseObject({ version: z5.int() }).optional()
});
var CorruptStateError = class extends ForgeError {
  constructor(location, cause) {
    super(
      `${location} cannot be read: ${cause}. The file was not modified. Fix it, restore it from git, or delete it to reset the state.`
    );
  }
};
function parseState(text, location) {
  let json;
  try {
    json = parseJson(text);
  } catch (error) {
    throw new CorruptStateError(location, getErrorMessage(error).split("\n")[0] ?? "");
  }
  const { forge } = validateState(stateSchema, json, location);
  if (forge && forge.version > FORMAT_VERSION) {
    throw new ForgeError(
      `${location} has format version ${forge.version}; the maximum supported version is ${FORMAT_VERSION}. Upgrade Forge to read it.`
    );
  }
  return json;
}
function validateState(schema, value, location) {
  const parseResult = schema.safeParse(value);
  if (parseResult.success) return parseResult.data;
  const [issue] = parseResult.error.issues;
  throw new CorruptStateError(location, `\`${issue?.path.join(".") || "the top level"}\`: ${issue?.message}`);
}
function createPipelineState(feature, currentStage) {
  const now = formatTimestamp();
  return { feature, createdAt: now, updatedAt: now, pipelineStatus: "active", currentStage, stages: {} };
}
function formatTimestamp(date = /* @__PURE__ */ new Date()) {
  return date.toISOString().replace(/\.\d+Z$/, "Z");
}

// src/state/stages.ts
function getStageKey(command) {
  return command.replaceAll(" ", "-");
}

// src/state/job-state.ts
import * as z6 from "zod";
var usageSchema = z6.looseObject({
  input: z6.number(),
  cached: z6.number(),
  cacheWrite: z6.number(),
  output: z6.number(),
  costUsd: z6.number().optional()
});
var requestSchema = z6.looseObject({
  id: z6.string(),
  /** The command's full name. */
  command: z6.string(),
  /** The command line that `retry` repeats. */
  line: z6.string(),
  number: z6.number().optional(),
  sender: z6.string(),
  at: z6.string(),
  /** The id of the workflow run that processed the request. */
  run: z6.string(),
  /** `pending`: the result is committed but not yet published. `missed`: acknowledged but never executed. */
  status: z6.enum(["working", "pending", "done", "failed", "cancelled", "missed"]),
  /** The dispatched follow-up; recorded so that a lost workflow run can be detected. */
  followUp: z6.object({ id: z6.string(), line: z6.string(), number: z6.number().optional() }).optional()
});
var turnRecordSchema = z6.looseObject({
  request: z6.string(),
  command: z6.string(),
  at: z6.string(),
  agent: z6.string(),
  model: z6.string().optional(),
  prompt: z6.enum(["init", "delta", "retry"]),
  promptBytes: z6.number(),
  usage: usageSchema
});
var usageTotalRecordSchema = z6.looseObject({
  command: z6.string(),
  prompt: turnRecordSchema.shape.prompt,
  runs: z6.number(),
  /** The number of turns with an unknown price, which `usage.costUsd` excludes. */
  unpriced: z6.number(),
  usage: usageSchema
});
var sessionSchema = z6.looseObject({
  /** The number of `--clear` operations; prevents an older cache entry from restoring a cleared session. */
  clears: z6.number(),
  runs: z6.number(),
  gauge: z6.object({ tokens: z6.number(), window: z6.number(), full: z6.boolean() }).optional()
});
var forgeSchema = z6.looseObject({
  version: z6.int(),
  /** The latest requests, oldest first. */
  requests: z6.array(requestSchema).default([]),
  /** The ids of requests evicted from `requests`. */
  finished: z6.array(z6.string()).default([]),
  /** The latest agent turns. */
  runs: z6.array(turnRecordSchema).default([]),
  /** Usage totals of all turns, by command and prompt kind. */
  totals: z6.array(usageTotalRecordSchema).default([]),
  /** Session records, keyed by `<agent>/<group>`. */
  sessions: z6.record(z6.string(), sessionSchema).default({}),
  /** Entries in the Actions cache, newest first. */
  cache: z6.array(z6.looseObject({ key: z6.string(), at: z6.string() })).default([])
});
function parseJobState(text, job, location) {
  const state = text === void 0 ? createPipelineState(job, "none") : parseState(text, location);
  return Object.assign(state, {
    forge: validateState(forgeSchema, state.forge ?? { version: FORMAT_VERSION }, location)
  });
}
function getStateSection(state, key, schema) {
  const section = validateState(schema, state.forge[key] ?? {}, `\`forge.${key}\` in the job's state`);
  state.forge[key] = Object.assign(state.forge[key] ?? {}, section);
  return state.forge[key];
}

// src/state/state-store.ts
async function readJobState(reader, jobId) {
  const text = await reader.readFile(jobId, STATE_FILE);
  return parseJobState(text, formatJobId(jobId), reader.describeFile(jobId, STATE_FILE));
}

// src/routing/forks.ts
var REVIEW_COMMAND = "pr review";
async function isForkReviewAllowed(registry, github, { number: number9, author }, listStartedCommands) {
  if (await fetchUserPermission(github, author) === "write") return true;
  const commands = (await listStartedCommands()).flatMap((name) => findMatchingCommands(registry, name));
  if (commands.some(({ name }) => name === REVIEW_COMMAND)) return true;
  const { stages } = await readJobState(createRemoteStateReader(github), { kind: "thread", number: number9 });
  return getStageKey(REVIEW_COMMAND) in stages;
}

// src/routing/authorize.ts
async function isAuthorized(registry, github, trigger, commandLine, getSettings, listStartedCommands = async () => []) {
  if (trigger.cause === "push" && trigger.fork) {
    const isForkAllowed = await isForkReviewAllowed(registry, github, trigger, listStartedCommands);
    if (!isForkAllowed || !trigger.bot) return isForkAllowed;
  }
  if (trigger.bot) return (await getSettings()).allowedBots.some((bot) => isSameLogin(bot, trigger.sender));
  if (trigger.cause === "intake") return true;
  const permission = await fetchUserPermission(github, trigger.sender);
  return permission === "write" || permission === "triage" && trigger.cause === "label" && isReadOnlyCommand(registry, commandLine);
}
function isReadOnlyCommand(registry, commandLine) {
  const commands = findMatchingCommands(registry, commandLine);
  return commands.length > 0 && commands.every(({ access }) => access === "read");
}

// src/commands/feature/list-features.ts
import { join, posix as posix2 } from "node:path";
import { glob } from "tinyglobby";

// src/commands/feature/artifacts.ts
import { posix } from "node:path";
import picomatch from "picomatch";

// src/commands/feature/backlog.ts
import parseJson2 from "parse-json";
import * as z7 from "zod";
var BACKLOG_FILE = "backlog.json";
var itemSchema = z7.strictObject({
  id: z7.string().min(1),
  type: z7.enum(["bug", "bugfix", "refactor", "feature", "chore", "test"]),
  /** The item's priority; 1 is the highest. */
  priority: z7.int().min(1).max(4),
  title: z7.string().min(1),
  description: z7.string(),
  acceptanceCriteria: z7.array(z7.string()),
  status: z7.enum(["pending", "in_progress", "done", "blocked"]),
  completedAt: z7.string().nullish(),
  blockedReason: z7.string().optional(),
  needsHuman: z7.boolean().optional(),
  deferred: z7.boolean().optional(),
  humanAnswer: z7.string().optional(),
  dependsOn: z7.array(z7.string()).optional(),
  notes: z7.string().optional(),
  estimatedIterations: z7.int().positive().optional(),
  model: z7.string().optional(),
  provider: z7.string().optional(),
  /** Spec file paths, relative to the repository root. */
  specReferences: z7.array(z7.string()).optional(),
  agentDelegation: z7.strictObject({
    recommendedConcurrency: z7.int().min(2).optional(),
    strategy: z7.string().optional(),
    subtasks: z7.array(z7.string()).optional()
  }).optional(),
  source: z7.enum(["human", "review"]).optional(),
  reviewBatch: z7.string().optional()
});
var backlogSchema = z7.strictObject({
  schemaVersion: z7.string().optional(),
  project: z7.string(),
  description: z7.string(),
  items: z7.array(itemSchema)
}).superRefine(({ items }, context) => {
  for (const message of validateDependencies(items))
    context.addIssue({ code: "custom", path: ["items"], message });
});
function extractBacklogPlan({ items }) {
  return items.filter(({ source }) => source !== "review").map((item) => [
    item.id,
    item.type,
    item.priority,
    item.title,
    item.description,
    item.acceptanceCriteria,
    item.dependsOn ?? [],
    item.specReferences ?? []
  ]);
}
function validateDependencies(items) {
  const validationErrors = [];
  const dependenciesById = /* @__PURE__ */ new Map();
  for (const { id, dependsOn = [] } of items) {
    if (dependenciesById.has(id)) validationErrors.push(`duplicate item id ${id}`);
    dependenciesById.set(id, dependsOn);
  }
  for (const [id, dependencyIds] of dependenciesById) {
    for (const dependencyId of dependencyIds)
      if (!dependenciesById.has(dependencyId))
        validationErrors.push(`item ${id} depends on unknown item ${dependencyId}`);
  }
  const cycle = findCycle(dependenciesById);
  return cycle ? [...validationErrors, `dependency cycle: ${cycle.join(" \u2192 ")}`] : validationErrors;
}
function findCycle(dependenciesById) {
  const acyclicIds = /* @__PURE__ */ new Set();
  for (const startId of dependenciesById.keys()) {
    const path = [startId];
    const pathIds = new Set(path);
    for (let id = path.at(-1); id !== void 0; id = path.at(-1)) {
      const nextId = dependenciesById.get(id)?.find((dependencyId) => !acyclicIds.has(dependencyId));
      if (nextId === void 0) {
        acyclicIds.add(id);
        pathIds.delete(id);
        path.pop();
      } else if (pathIds.has(nextId)) return [...path.slice(path.indexOf(nextId)), nextId];
      else {
        path.push(nextId);
        pathIds.add(nextId);
      }
    }
  }
  return void 0;
}

// src/commands/feature/feature-state.ts
import * as z8 from "zod";

// src/commands/feature/stages.ts
var STAGE = {
  prd: {
    name: "prd",
    id: "forge-1-prd",
    title: "PRD",
    command: "feature prd",
    verifyKey: "forge-verify-prd",
    basedOn: []
  },
  tech: {
    name: "tech",
    id: "forge-2-tech",
    title: "Tech spec",
    command: "feature tech",
    verifyKey: "forge-verify-tech",
    basedOn: ["prd"]
  },
  specs: {
    name: "specs",
    id: "forge-3-specs",
    title: "Specs",
    command: "feature specs",
    verifyKey: "forge-verify-specs",
    basedOn: ["prd", "tech"]
  },
  backlog: {
    name: "backlog",
    id: "forge-4-backlog",
    title: "Backlog",
    command: "feature backlog",
    verifyKey: "forge-verify-backlog",
    basedOn: ["prd", "tech", "specs"]
  },
  loop: {
    name: "loop",
    id: "forge-5-loop",
    title: "Loop",
    command: "loop run",
    verifyKey: "forge-verify-impl",
    basedOn: ["backlog"]
  },
  docs: {
    name: "docs",
    id: "forge-6-docs",
    title: "Docs",
    command: "feature docs",
    basedOn: ["prd", "tech", "specs", "backlog", "loop"]
  }
};
var STAGES = Object.values(STAGE);
var getStagesBefore = (stage) => STAGES.slice(0, STAGES.indexOf(stage));
var getStagesAfter = (stage) => STAGES.slice(STAGES.indexOf(stage) + 1);
function getStageArtifacts(stage) {
  const outputs = featureCommands.find(({ name }) => name === stage.command)?.agent?.outputs ?? [];
  return outputs.filter(({ isDocument }) => isDocument);
}

// src/commands/feature/feature-state.ts
var interviewSchema = z8.looseObject({
  /** The id of the request that posted the questions. */
  request: z8.string(),
  stage: z8.string(),
  questions: z8.array(z8.string()),
  askedAt: z8.string(),
  answer: z8.looseObject({ text: z8.string(), by: z8.string(), at: z8.string() }).optional()
});
var forgeExtensionSchema = z8.looseObject({
  version: z8.int(),
  /** The name of the job that owns the feature. */
  job: z8.string().optional(),
  /** The ids of the latest requests whose updates have been applied to this file. */
  applied: z8.array(z8.string()).optional(),
  /**
   * Artifact hashes by stage id. Includes `version`, because other tools increment versions without updating the
   * hashes.
   */
  hashes: z8.record(z8.string(), z8.object({ version: z8.number(), files: z8.record(z8.string(), z8.string()) })).optional(),
  interviews: z8.array(interviewSchema).optional(),
  /** Keyed by stage id: the number of fixes since the stage's verification last passed. */
  fixRounds: z8.record(z8.string(), z8.number()).optional()
});
function parseFeatureState(text, location) {
  const state = parseState(text, location);
  validateState(z8.object({ forge: forgeExtensionSchema.optional() }), state, location);
  return state;
}
function createFeatureState(name) {
  return createPipelineState(name, STAGE.prd.id);
}
function ensureForgeExtension(state) {
  state.forge ??= { version: FORMAT_VERSION };
  return state.forge;
}
function isFeatureActive({ pipelineStatus }) {
  return (pipelineStatus ?? "active") === "active";
}
function getStageStatus(state, stage) {
  return state.stages[stage.id]?.status ?? "pending";
}
function isStageDone(state, stage) {
  return ["complete", "skipped"].includes(getStageStatus(state, stage));
}
function getStageVersion(state, stage) {
  return state.stages[stage.id]?.version ?? 0;
}
function getVerificationEntry(state, stage) {
  return stage.verifyKey ? state.stages[stage.verifyKey] : void 0;
}
function getStageHashes(state, stage) {
  const storedHashes = state.forge?.hashes?.[stage.id];
  return storedHashes?.version === getStageVersion(state, stage) ? storedHashes.files : void 0;
}
function findOpenInterview(state, stage) {
  const latestInterview = state.forge?.interviews?.findLast((interview) => interview.stage === stage.id);
  return latestInterview && !latestInterview.answer && getStageStatus(state, stage) === "in-progress" ? latestInterview : void 0;
}

// src/commands/feature/transitions.ts
import { isDeepStrictEqual } from "node:util";
function detectStageEdit(state, stage, content, hasLostFile) {
  const stageEntry = state.stages[stage.id];
  if (!stageEntry || !["complete", "stale"].includes(stageEntry.status)) return false;
  const storedHashes = getStageHashes(state, stage);
  if (!storedHashes) storeHashes(state, stage, content.hashes);
  if (!storedHashes || isDeepStrictEqual(storedHashes, content.hashes)) return false;
  stageEntry.artifacts = content.artifacts;
  if (hasLostFile(storedHashes)) stageEntry.status = "stale";
  incrementVersion(state, stage, content.hashes);
  return true;
}
function incrementVersion(state, stage, hashes) {
  Object.assign(state.stages[stage.id] ?? {}, {
    version: getStageVersion(state, stage) + 1,
    commitHash: null
  });
  storeHashes(state, stage, hashes);
  for (const laterStage of getStagesAfter(stage)) {
    const stageEntry = state.stages[laterStage.id];
    if (stageEntry?.status === "complete") stageEntry.status = "stale";
  }
}
function storeHashes(state, stage, hashes) {
  ensureForgeExtension(state).hashes = {
    ...state.forge?.hashes,
    [stage.id]: { version: getStageVersion(state, stage), files: hashes }
  };
}
function canSkipDocs(state) {
  return !state.stages[STAGE.docs.id]?.artifacts?.length;
}
function canSkipVerification(state, stage) {
  return !["passed", "findings-applied"].includes(getVerificationEntry(state, stage)?.status ?? "");
}

// src/commands/feature/artifacts.ts
function getFeatureLayout(directory, { backlogDir, docsDir }) {
  const name = posix.basename(directory);
  return {
    name,
    directory,
    backlogPath: posix.join(backlogDir ? posix.join(backlogDir, name) : directory, BACKLOG_FILE),
    docsDirectory: posix.join(docsDir, name)
  };
}
function getStageDirectory(layout, stage) {
  if (stage === STAGE.docs) return layout.docsDirectory;
  return stage === STAGE.backlog ? posix.dirname(layout.backlogPath) : layout.directory;
}
function computeArtifactHashes(contentsByPath) {
  return Object.fromEntries(
    Object.entries(contentsByPath).map(([name, text]) => [name, hashText(normalizeArtifact(name, text))])
  );
}
function normalizeArtifact(name, text) {
  if (name !== BACKLOG_FILE) return text.replaceAll("\r\n", "\n");
  try {
    return JSON.stringify(extractBacklogPlan(JSON.parse(text)));
  } catch {
    return text;
  }
}
function toStateArtifactPath(layout, stage, name) {
  const directory = getStageDirectory(layout, stage);
  return directory === layout.directory ? name : posix.join(directory, name);
}
function buildStageContent(layout, stage, contentsByPath) {
  const artifactNames = Object.keys(contentsByPath).sort();
  return {
    artifacts: artifactNames.map((name) => toStateArtifactPath(layout, stage, name)),
    hashes: computeArtifactHashes(contentsByPath)
  };
}
function findMissingArtifacts(stage, contentsByPath) {
  const artifactNames = Object.keys(contentsByPath);
  return getStageArtifacts(stage).filter(
    ({ path, optional }) => !optional && !artifactNames.some((name) => name === path || picomatch.isMatch(name, path))
  ).map(({ path }) => path);
}
async function detectManualEdits(state, layout, readStageArtifacts) {
  const finishedStages = STAGES.filter(
    (stage) => stage !== STAGE.loop && ["complete", "stale"].includes(getStageStatus(state, stage))
  );
  const stageContents = await Promise.all(
    finishedStages.map((stage) => readStageArtifacts(stage, Object.keys(getStageHashes(state, stage) ?? {})))
  );
  return finishedStages.filter((stage, index) => {
    const contentsByPath = stageContents[index] ?? {};
    return detectStageEdit(
      state,
      stage,
      buildStageContent(layout, stage, contentsByPath),
      // Compares the counts of missing artifacts, because Feature Forge may have completed the stage without a file
      // that Forge requires.
      (storedHashes) => findMissingArtifacts(stage, contentsByPath).length > findMissingArtifacts(stage, storedHashes).length
    );
  });
}
function createKnownFileReader(layout, readFile2) {
  return async (stage, knownNames) => {
    const fileContents = await Promise.all(
      knownNames.map((name) => readFile2(posix.join(getStageDirectory(layout, stage), name)))
    );
    return Object.fromEntries(
      knownNames.flatMap(
        (name, index) => fileContents[index] === void 0 ? [] : [[name, fileContents[index]]]
      )
    );
  };
}

// src/commands/feature/job-feature.ts
import * as z9 from "zod";
var jobFeatureSchema = z9.looseObject({
  name: z9.string(),
  /** The feature directory, relative to the repository root. */
  folder: z9.string(),
  branch: z9.string(),
  /** The path of the branch's worktree; set only for local jobs. */
  workTree: z9.string().optional(),
  /** The stage that was started but has not finished. */
  started: z9.object({
    stage: z9.string(),
    request: z9.string(),
    /** The command's text. */
    text: z9.string(),
    /** The artifact hashes at the start of the stage. */
    base: z9.record(z9.string(), z9.string()),
    /** The `hashStages` value of the preceding stages at the start of the stage. */
    basis: z9.string().optional(),
    restarted: z9.boolean()
  }).optional(),
  /** Keyed by stage id: the session group that `--warm` assigned to the stage. */
  groups: z9.record(z9.string(), z9.string()).optional(),
  /** The id of the request that passed `--all`. The flag applies only to that request's follow-ups. */
  all: z9.string().optional(),
  /** The input that the feature awaits; cached so that aliases resolve without reading the branch. */
  waitsFor: z9.enum(["answer", "fix"]).optional(),
  /** Whether Forge has marked the pull request ready for review. */
  ready: z9.boolean().optional()
});
function getJobFeature(state) {
  return state.forge.feature === void 0 ? void 0 : getStateSection(state, "feature", jobFeatureSchema);
}

// src/commands/feature/next-step.ts
function findNextStage(state) {
  return STAGES.find((stage) => !isStageDone(state, stage));
}
function findVerifiableStage(state) {
  return STAGES.findLast((stage) => stage.verifyKey && isStageDone(state, stage));
}
function getVerifyState(state, stage) {
  if (!stage) return "none";
  switch (getVerificationEntry(state, stage)?.status) {
    case "skipped":
      return "skipped";
    case "auto-verify-pending":
      return "auto-pending";
    case "findings-reported":
      return "failing";
    case "findings-applied":
      return "stale";
    case "passed":
      return isCurrentVersionVerified(state, stage) ? "fresh" : "stale";
    default:
      return "never";
  }
}
function isCurrentVersionVerified(state, stage) {
  const verifiedVersion = getVerificationEntry(state, stage)?.verifiedStageVersion;
  return typeof verifiedVersion === "number" && verifiedVersion === state.stages[stage.id]?.version;
}
function hasFindings(state, stage) {
  const isCurrent = getStageVersion(state, stage) === 0 || isCurrentVersionVerified(state, stage);
  return isStageDone(state, stage) && getVerifyState(state, stage) === "failing" && isCurrent;
}
function isAutoVerifyEnabled(stage, { autoVerify, autoVerifyStages }) {
  return stage.verifyKey !== void 0 && (autoVerifyStages[stage.id] ?? autoVerify);
}
function findUnverifiedStages(state, policy) {
  const lastStage = findVerifiableStage(state);
  return STAGES.filter((stage) => {
    const verifyState = getVerifyState(state, stage);
    if (!isStageDone(state, stage) || ["fresh", "skipped"].includes(verifyState)) return false;
    const hasVerifiedVersion = typeof getVerificationEntry(state, stage)?.verifiedStageVersion === "number";
    const isVerificationDue = verifyState === "auto-pending" || hasVerifiedVersion && getVerificationEntry(state, stage)?.status !== "findings-applied";
    return stage === lastStage || isAutoVerifyEnabled(stage, policy) && isVerificationDue;
  });
}
function getNextStep(state, policy, startedStageId) {
  if (!isFeatureActive(state)) return { kind: "resume", line: "feature resume" };
  const stage = STAGES.find(({ id }) => id === startedStageId) ?? findNextStage(state);
  if (stage && (startedStageId || getStageStatus(state, stage) === "in-progress")) {
    if (stage === STAGE.loop) return { kind: "run", stage, line: stage.command };
    if (!startedStageId && findOpenInterview(state, stage))
      return { kind: "answer", stage, line: "feature answer <your answers>" };
    return createRecoveryStep(stage);
  }
  const [unverifiedStage] = findUnverifiedStages(state, policy);
  if (unverifiedStage) {
    const kind = hasFindings(state, unverifiedStage) ? "fix" : "verify";
    const alternative2 = canSkipVerification(state, unverifiedStage) ? `feature verify --skip ${unverifiedStage.name}` : stage?.command;
    return { kind, stage: unverifiedStage, line: `feature ${kind} ${unverifiedStage.name}`, alternative: alternative2 };
  }
  if (!stage) return { kind: "finished" };
  const alternative = stage === STAGE.docs && canSkipDocs(state) ? "feature docs --skip" : void 0;
  return { kind: "run", stage, line: stage.command, alternative };
}
function createRecoveryStep(stage) {
  return {
    kind: "recover",
    stage,
    line: `${stage.command} --resume`,
    alternative: `${stage.command} --restart`
  };
}

// src/markdown/sanitize.ts
import MarkdownIt from "markdown-it";

// src/markdown/closing-keywords.ts
var CLOSING_KEYWORD = "(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?)";

// src/markdown/sanitize-inline.ts
var ISSUE_REFERENCE = String.raw`[^a-z\d\s:]*[\s:][^a-z\d]*(?:#\d|gh\\?-\d|https?\\?:|[a-z\d]\S{0,200}?#\d)`;
var LINK_CHARACTER = String.raw`[^\s()\\<>"'\x60]`;
var LINK_TARGET = String.raw`\((?:${LINK_CHARACTER}|\(${LINK_CHARACTER}*\)){0,2000}(?: "[^"\\\x60\n]{0,200}")?\)`;
var UNSAFE_PATTERNS = [
  // An HTML tag or an autolink in angle brackets, either of which could consume a backtick.
  String.raw`<(?!https?://|[^\sa-z!/?\x60@<]{0,20}(?:\s|$))`,
  String.raw`!(?=\[)`,
  // A link reference definition, which hides text, and a link destination that could consume a backtick.
  String.raw`\](?=:)`,
  String.raw`\](?=\()(?!${LINK_TARGET})`,
  // Character references that could encode a mention, an issue reference or a command.
  String.raw`&(?=#(?!(?:39|124);)x?[\da-f]+;|(?:commat|num|colon|sol|tab|newline);)`,
  String.raw`(?<![a-z\d])${CLOSING_KEYWORD}(?=${ISSUE_REFERENCE})`,
  String.raw`/(?=forge\b)(?<!\S[ \t]*/)`,
  "~~(?=~)"
];
var TOKEN_PATTERN = new RegExp(
  [
    String.raw`(?<escape>\\[\\\x60])`,
    String.raw`(?<ticks>\x60+)`,
    String.raw`(?<space>[ \t\n]+)`,
    String.raw`(?<url>:\/\/|www\.)`,
    "(?<at>@)",
    `(?<hazard>${UNSAFE_PATTERNS.join("|")})`
  ].join("|"),
  "gim"
);

// src/markdown/numbers.ts
function formatTokenCount(count) {
  return count >= 999950 ? `${(count / 1e6).toFixed(1)}M` : count >= 100 ? `${(count / 1e3).toFixed(1)}k` : String(count);
}
function formatUsd(amountUsd) {
  if (amountUsd === void 0) return "cost unknown";
  return `$${amountUsd.toFixed(amountUsd > 0 && amountUsd < 0.01 ? 4 : 2)}`;
}

// src/state/usage.ts
function sumUsage(parts) {
  const sumField = (key) => parts.reduce((sum, part) => sum + (part[key] ?? 0), 0);
  return {
    input: sumField("input"),
    cached: sumField("cached"),
    cacheWrite: sumField("cacheWrite"),
    output: sumField("output"),
    ...parts.some(({ costUsd }) => costUsd !== void 0) && {
      costUsd: Number(sumField("costUsd").toFixed(6))
    },
    ...parts.some(({ isEstimated }) => isEstimated) && { isEstimated: true }
  };
}
function getJobUsage(state) {
  return sumUsage(state.forge.totals.map(({ usage }) => usage));
}

// src/reports/footer.ts
function formatContextWindowUsage({ tokens: usedTokens, window }) {
  return `${Math.round(100 * usedTokens / window)}% of ${formatTokenCount(window).replace(".0", "")}`;
}

// src/reports/comment.ts
var MAX_RESULT_LENGTH = MAX_BODY_LENGTH - 5e3;
function renderNextCommands(commandLines, prefix) {
  return commandLines.length > 0 ? `**Next:** ${commandLines.map((commandLine) => formatInlineCode(`${prefix} ${commandLine}`)).join(" \xB7 ")}` : "";
}

// src/commands/feature/sessions.ts
function getStageGroup(jobState, stage) {
  return getJobFeature(jobState)?.groups?.[stage.id] ?? `feature_${stage.name}`;
}
function getPreviousStageGroup(jobState, stage) {
  const previousStage = getStagesBefore(stage).findLast((candidate) => candidate !== STAGE.loop);
  return previousStage && stage !== STAGE.loop ? getStageGroup(jobState, previousStage) : void 0;
}

// src/commands/feature/views.ts
var VERIFY_STATE_LABELS = {
  none: "",
  never: "",
  skipped: "skipped",
  "auto-pending": "owed",
  failing: "has findings",
  stale: "out of date",
  fresh: "passed"
};
var STATUS_COLORS = { complete: "#1a7f37", stale: "#9a6700", "in-progress": "#0969da" };
function getFeatureStep({ state, policy, job: jobState }) {
  return getNextStep(state, policy, getJobFeature(jobState)?.started?.stage);
}
function getStepCommands(step) {
  return step.kind === "finished" ? [] : [step.line, ...step.alternative ? [step.alternative] : []];
}
function renderFeatureStatus(featureStatus, prefix) {
  const { name, state } = featureStatus;
  const step = getFeatureStep(featureStatus);
  return joinParagraphs(
    `**Feature ${formatInlineCode(name)}** is ${step.kind === "finished" ? "finished" : sanitizeStatus(state.pipelineStatus ?? "active")}${state.branch ? `, on ${formatInlineCode(state.branch)}` : ""}.`,
    renderStageTable(featureStatus),
    prefix === "/forge" && renderStageDiagram(featureStatus),
    renderEditNotice(featureStatus.editedStages),
    renderWarmSessionHint(featureStatus),
    renderNextCommands(getStepCommands(step), prefix)
  );
}
function renderStageTable(featureStatus) {
  const { state } = featureStatus;
  return formatTable(
    ["Stage", "Status", "Version", "Verification"],
    STAGES.map((stage, index) => [
      `${index + 1}. ${stage.title}`,
      formatStageStatus(featureStatus, stage),
      String(getStageVersion(state, stage) || ""),
      VERIFY_STATE_LABELS[getVerifyState(state, stage)]
    ])
  );
}
function formatStageStatus({ state, job: jobState }, stage) {
  if (getJobFeature(jobState)?.started?.stage === stage.id) return "started, not finished";
  if (findOpenInterview(state, stage)) return "waiting for an answer";
  const status = getStageStatus(state, stage);
  if (status !== "stale") return sanitizeStatus(status);
  const baseVersions = state.stages[stage.id]?.basedOnVersions ?? {};
  const changedStages = STAGES.filter(
    (sourceStage) => (baseVersions[sourceStage.id] ?? Infinity) < getStageVersion(state, sourceStage)
  );
  return changedStages.length > 0 ? `stale: ${changedStages.map(({ title }) => title).join(", ")} changed` : "stale";
}
function renderStageDiagram({ state }) {
  const nodes = STAGES.map((stage) => {
    const status = getStageStatus(state, stage);
    const version = getStageVersion(state, stage);
    const style = Object.hasOwn(STATUS_COLORS, status) ? `:::${status.replace("-", "")}` : "";
    return `${stage.name}["${stage.title}${version ? ` v${version}` : ""}: ${sanitizeStatus(status)}"]${style}`;
  });
  const styles = Object.entries(STATUS_COLORS).map(
    ([status, fill]) => `classDef ${status.replace("-", "")} fill:${fill},color:#fff`
  );
  return formatCodeBlock(["flowchart LR", nodes.join(" --> "), ...styles].join("\n  "), "mermaid");
}
function renderEditNotice(editedStages) {
  return editedStages.length > 0 ? `Edited manually, which creates a new version: ${editedStages.map(({ title }) => title).join(", ")}.` : "";
}
function renderWarmSessionHint(featureStatus) {
  const step = getFeatureStep(featureStatus);
  const group = step.kind === "run" && getPreviousStageGroup(featureStatus.job, step.stage);
  if (!group) return "";
  const sessions = Object.entries(featureStatus.job.forge.sessions);
  const windowUsage = sessions.find(([key, session]) => key.endsWith(`/${group}`) && session.gauge?.full)?.[1].gauge;
  return windowUsage ? `**Do not use \`--warm\` now:** the last stage's session is at ${formatContextWindowUsage(windowUsage)}. The next stage needs a clean one.` : "The next stage starts a clean session, and the artifacts provide all of its context. `--warm` is not advised.";
}
function sanitizeStatus(status) {
  return status.replace(/[^a-z]+/gi, " ").slice(0, 30);
}

// src/commands/feature/list-features.ts
async function readFeatureSnapshot(directory, settings, readFile2) {
  const layout = getFeatureLayout(directory, settings);
  const path = posix2.join(directory, STATE_FILE);
  const text = await readFile2(path);
  if (text === void 0) return void 0;
  const state = parseFeatureState(text, formatInlineCode(path));
  return {
    state,
    editedStages: await detectManualEdits(state, layout, createKnownFileReader(layout, readFile2))
  };
}
async function renderJobFeatureStatus(jobState, prefix, openBranch) {
  const jobFeature = getJobFeature(jobState);
  if (!jobFeature) return "";
  const { settings, readers } = await openBranch(jobFeature.branch);
  const { name, folder: directory } = jobFeature;
  let snapshot;
  for (const readFile2 of readers) snapshot ??= await readFeatureSnapshot(directory, settings, readFile2);
  return renderFeatureStatus(
    { state: createFeatureState(name), editedStages: [], ...snapshot, name, job: jobState, policy: settings },
    prefix
  );
}

// src/parser/help.ts
function renderHelp(registry, topic, prefix, thread) {
  const name = topic.toLowerCase();
  const matchingCommands = findMatchingCommands(registry, name);
  if (matchingCommands.length > 0)
    return matchingCommands.map((command) => renderCommandHelp(command, prefix)).join("\n\n");
  const familyCommands = registry.commands.filter((command) => command.name.startsWith(`${name} `));
  const excludedTarget = thread && (thread === "pr" ? "issue" : "pr");
  const listedCommands = familyCommands.length > 0 ? familyCommands : registry.commands.filter(({ on }) => on !== excludedTarget);
  return [
    ...listedCommands.map(
      (command) => `- \`${prefix} ${toShortestCommandLine(registry, command.name, thread)}\`: ${command.summary}`
    ),
    "",
    `\`${prefix} help <command>\` gives a command's flags.`
  ].join("\n");
}
function renderCommandHelp(command, prefix) {
  const flagLines = getCommandFlags(command).flatMap((name) => {
    const { description, isTerminalOnly } = FLAG_DEFINITIONS[name];
    if (isTerminalOnly && prefix !== "frg") return [];
    return `- \`${formatFlagUsage(name)}\`: ${description}`;
  });
  const textPlaceholder = command.requiredText ? ` <${command.requiredText}>` : command.agent ? " [text]" : "";
  return [
    `\`${prefix} ${command.name} [flags]${textPlaceholder}\``,
    "",
    `${command.summary}.`,
    "",
    ...flagLines
  ].join("\n");
}
function formatFlagUsage(name) {
  const { value, short } = FLAG_DEFINITIONS[name];
  return `${short ? `-${short}, ` : ""}--${name}${value ? ` <${value}>` : ""}`;
}

// src/reports/status.ts
function renderJobStatus(job, state) {
  const { requests, sessions, totals } = state.forge;
  if (requests.length === 0) return `Forge has not worked on \`${job}\` yet.`;
  const usage = getJobUsage(state);
  const turnCount = totals.reduce((sum, total) => sum + total.runs, 0);
  const stageRows = Object.entries(state.stages).map(([key, stage]) => {
    const latestRequest = requests.findLast(({ command }) => getStageKey(command) === key);
    const status = latestRequest && latestRequest.status !== "done" ? latestRequest.status : stage.status;
    return [
      formatInlineCode(latestRequest?.command ?? key),
      status,
      String(stage.version ?? ""),
      stage.completedAt ?? ""
    ];
  });
  const sessionRows = Object.entries(sessions).map(([key, session]) => [
    ...key.split("/").map(formatInlineCode),
    String(session.runs),
    session.gauge ? formatContextWindowUsage(session.gauge) : ""
  ]);
  return joinParagraphs(
    `**\`${job}\`**: ${formatCount(turnCount, "run")}, ${formatTokenCount(usage.input)} tokens in, ${formatTokenCount(usage.output)} out, ${formatUsd(turnCount > 0 ? usage.costUsd : 0)}.`,
    formatTable(["Command", "Status", "Version", "Last completed"], stageRows),
    sessionRows.length > 0 && formatTable(["Agent", "Session", "Runs", "Context"], sessionRows)
  );
}

// src/config/settings.ts
import * as z17 from "zod";

// src/config/keys/agents.ts
import * as z10 from "zod";
var nameSchema = z10.string().trim().min(1);
var argumentListSchema = z10.array(z10.string());
var homePathSchema = z10.string().regex(/^(?![/~])(?!.*\.\.)/, "must be a path relative to the home directory, without `..`");
var agentSelectionKeys = {
  agent: nameSchema.optional().describe("The agent."),
  model: nameSchema.optional().describe("The model. Default: the agent's own."),
  effort: nameSchema.optional().describe("The model's reasoning effort. Default: the agent's own.")
};
var templateSchema = z10.strictObject({
  command: z10.tuple([nameSchema], z10.string()).describe("The program and its arguments. The prompt comes on standard input."),
  start: argumentListSchema.default([]).describe("More arguments for a new session. `{session}` is an id that Forge generates."),
  resume: argumentListSchema.optional().describe("More arguments to resume `{session}`. Without them, every run is a new session."),
  model: argumentListSchema.default([]).describe("More arguments when a model is chosen, with `{model}`."),
  effort: argumentListSchema.default([]).describe("More arguments when an effort is chosen, with `{effort}`."),
  sessionFiles: z10.array(homePathSchema).default([]).describe(
    "Globs, from the home directory, of the files that a session needs. Default: those with `{session}` in their path."
  ),
  ownFiles: z10.array(homePathSchema).default([]).describe("Its login and settings in your home directory, of which it gets a copy on your own machine."),
  keyVariable: z10.string().regex(/^[A-Za-z_]\w*$/, "must be a variable's name").optional().describe("The variable that gets the key."),
  baseUrlVariable: nameSchema.optional().describe("The variable that gets the `base-url` input."),
  urls: z10.array(z10.string().regex(/^https?:\/\/[^/]/, "must start with `https://` or `http://`")).default([]).describe("Its model's addresses, which the sandbox allows."),
  inferencePaths: z10.array(z10.string().startsWith("/", "must start with `/`")).default([]).describe("Globs of its inference URLs' paths, if the gateway does not recognize its API.")
});
var createUsdSchema = (defaultUsd, description) => z10.number().nonnegative().default(defaultUsd).describe(description);
var agentKeys = {
  ...agentSelectionKeys,
  agent: nameSchema.default("claude_code").describe("The id of a built-in agent, as listed in docs/agents.md, or a key of `agents`."),
  perCommand: z10.record(z10.string(), z10.strictObject(agentSelectionKeys)).default({}).describe("Agent, model and effort for single commands, by full name, such as `pr review`."),
  agents: z10.record(z10.string().regex(/^[a-z][a-z0-9_-]*$/), templateSchema, {
    error: ({ code }) => code === "invalid_key" ? "an id may contain only lowercase letters, digits, `_` and `-`" : void 0
  }).default({}).describe("Other CLIs to use as agents, by id."),
  limits: z10.strictObject({
    runMinutes: z10.number().positive().max(1440).default(30).describe("The timeout for one run of an agent."),
    runTurns: z10.int().positive().default(250).describe("The maximum number of model responses in one run."),
    runUsd: createUsdSchema(10, "The cost of one run."),
    automaticReviewsUsd: createUsdSchema(20, "The cost of one pull request's automatic reviews."),
    featureUsd: createUsdSchema(100, "The cost of one feature."),
    dayUsd: createUsdSchema(
      50,
      "The cost of the repository's runs in a day, by UTC. Users without write access can trigger half of it."
    ),
    unknownPriceUsd: createUsdSchema(
      10,
      "The price of a million tokens that these limits assume when the model's price is unknown."
    )
  }).prefault({}).describe("The limits at which an agent is stopped.")
};

// src/config/keys/changes.ts
import * as z11 from "zod";
var createCommandSchema = (description) => z11.string().trim().nullish().describe(description);
var changeKeys = {
  setupCommand: createCommandSchema("Prepares a checkout before code is run in it, such as `npm ci`."),
  buildCommand: createCommandSchema(
    "What `code build` runs. Default: `typeCheckCommand`, else what the agent finds."
  ),
  docsBuildCommand: createCommandSchema("What `docs build` runs. Default: what the agent finds.")
};

// src/config/keys/feature-forge.ts
import * as z13 from "zod";

// src/config/keys/loop.ts
import * as z12 from "zod";
var MAX_LOOP_CONCURRENCY = 16;
var loopRunnerSchema = z12.looseObject({
  stateDir: z12.string().regex(/^(?!\.\.?$|\.git$)[\w.-]+$/i, "must be a single directory name, such as `.rauf`").default(".rauf").describe("The directory, beside a feature's backlog, that holds its loop's log and state."),
  parallel: z12.int().min(1).max(MAX_LOOP_CONCURRENCY).default(1).describe("The number of items that run concurrently. `--parallel` overrides it."),
  maxRetries: z12.int().min(1).default(3).describe("The failed attempts after which an item is deferred."),
  sliceMinutes: z12.number().positive().default(20).describe(
    "On GitHub, how long one batch starts new items before the loop continues in a new workflow run."
  ),
  limitWaitSeconds: z12.number().positive().default(60).describe("The first pause after a provider's rate limit. Each further one is twice as long."),
  runCommand: z12.string().trim().optional().describe(
    "Starts an external runner instead of the built-in one, with `{bin}`, `{backlogDir}`, `{specsDir}` and `{iterations}` filled in."
  ),
  bin: z12.string().trim().default("rauf").describe("The value of `{bin}` in `runCommand`.")
}).prefault({}).describe("The runner of stage 5.");

// src/config/keys/feature-forge.ts
var createCommandSchema2 = (description) => z13.string().trim().nullish().describe(description);
var featureForgeKeys = {
  contextWindowTokens: z13.int().positive().nullish().describe("The model's context window. Default: inferred."),
  contextWarnThreshold: z13.number().min(0).max(1).default(0.7).describe("The share of the window at which `--clear` is advised."),
  stack: z13.string().nullish().describe("The technology stack, as stated in the agent's prompt."),
  testCommand: createCommandSchema2("Runs the project's tests."),
  typeCheckCommand: createCommandSchema2("Checks the project's types."),
  smokeCommand: createCommandSchema2(
    "Checks that the product starts. It runs when the code of a feature is verified."
  ),
  workspaces: z13.array(
    z13.strictObject({
      name: z13.string().trim().describe("The service's name, for `--service`."),
      path: z13.string().trim().describe("Its directory, from the repository's root."),
      stack: z13.string().nullish().describe("Its technology stack."),
      testCommand: createCommandSchema2("Runs this service's tests."),
      typeCheckCommand: createCommandSchema2("Checks this service's types.")
    })
  ).default([]).describe("The services of a monorepo, each with separate checks."),
  specsDir: z13.string().default("./specs").describe("The directory for features' artifacts and state."),
  docsDir: z13.string().default("./docs/architecture").describe("The directory for features' docs."),
  backlogDir: z13.string().nullish().describe("The directory for backlogs. Default: the feature's directory."),
  gitCommitAfterStage: z13.boolean().default(true).describe("Commit after each stage."),
  commitPrefix: z13.string().default("forge").describe("The prefix of Forge's commit subjects."),
  branchPerFeature: z13.boolean().default(true).describe("Give each feature a branch."),
  branchPrefix: z13.string().default("forge/").describe("The prefix of Forge's branch names."),
  loopIterationMultiplier: z13.number().min(1).default(1.5).describe("The loop's iterations for each open item."),
  autoInvokeNextStage: z13.boolean().default(true).describe("`next` runs the next command; if false, it only names it."),
  docsStage: z13.enum(["prompt", "skip"]).default("prompt").describe("`skip` omits the docs stage."),
  autoVerify: z13.boolean().default(false).describe("Verify each stage when it ends."),
  autoVerifyStages: z13.record(z13.string(), z13.boolean()).default({}).describe("`autoVerify` for single stages, by id."),
  autoFix: z13.boolean().default(false).describe("Fix what an automatic verification finds."),
  loopRunner: loopRunnerSchema
};

// src/config/keys/review.ts
import * as z14 from "zod";

// src/core/finding.ts
var SEVERITIES = ["critical", "major", "minor", "suggestion"];

// src/config/keys/review.ts
var patternSchema = z14.string().trim().regex(/[^!/]/, "must not be empty");
var createPatternListSchema = (description) => z14.array(patternSchema).default([]).describe(description);
var pullRequestFilterSchema = z14.strictObject({
  authors: createPatternListSchema("Logins of authors, such as `renovate[bot]`."),
  bases: createPatternListSchema("Base branches, or patterns such as `release/*`."),
  labels: createPatternListSchema("Labels.")
}).prefault({});
var reviewKeys = {
  review: z14.strictObject({
    automatic: z14.boolean().default(true).describe("Review a pull request when it is opened or pushed to."),
    only: pullRequestFilterSchema.describe(
      "Review automatically only what matches each list that is given here."
    ),
    skip: pullRequestFilterSchema.describe("Never review automatically what matches any list here."),
    ignore: createPatternListSchema(
      "Paths to exclude, besides lock files and generated, vendored and binary files. `!pattern` re-includes a path."
    ),
    minSeverity: z14.enum(SEVERITIES).default("minor").describe("The lowest severity that is reported."),
    maxFindings: z14.int().min(0).max(50).default(10).describe("The maximum number of findings that one run posts. The rest are listed in the summary."),
    failOn: z14.enum(SEVERITIES).optional().describe("`forge/review` fails while a finding of this severity or worse is open. Default: never."),
    guidance: z14.record(patternSchema, z14.string()).default({}).describe("A path pattern, and the instructions for the agent when such a file changes."),
    cacheMinutes: z14.number().min(0).default(5).describe("How long the model's provider keeps a prompt cached. An idle session is cold after that.")
  }).prefault({}).describe("How pull requests are reviewed.")
};

// src/config/keys/sandbox.ts
import * as z15 from "zod";
var domainSchema = z15.string().trim().toLowerCase().regex(
  /^(\*\.(?=.+\.))?[a-z0-9_-]+(\.[a-z0-9_-]+)*(:[1-9]\d{0,4})?$/,
  "must be a host name, such as example.com, *.example.com or example.com:8443"
);
var variableNameSchema = z15.string().regex(/^[A-Za-z_]\w*$/, "must be an environment variable name").refine(
  (name) => !/^(INPUT_|ACTIONS_|GITHUB_TOKEN$|GH_TOKEN$)/.test(name),
  "must not name one of Forge's credential variables"
);
var portSchema = z15.int().min(1024).max(65535).refine(
  (port) => port !== 1080 && port !== 3128,
  "ports 1080 and 3128 are reserved for the sandbox's proxy"
);
var pathSchema = z15.string().trim().regex(/^~?\/[^*?[\]]+$/, "must be a path that starts with / or ~/, with no wildcard");
var sandboxKeys = {
  sandbox: z15.strictObject({
    enabled: z15.boolean().default(true).describe(
      "With `false`, agents and the project's commands can read Forge's token and the model key."
    ),
    registry: z15.boolean().default(true).describe("Whether exec and write commands may reach the project's package registries."),
    domains: z15.array(domainSchema).default([]).describe("More hosts that exec and write commands may reach."),
    ports: z15.array(portSchema).default([]).describe("Ports of services on the machine's localhost that exec and write commands may reach."),
    variables: z15.array(variableNameSchema).default([]).describe("Variables that exec and write commands get as they are. The model can read them."),
    maskedVariables: z15.record(variableNameSchema, z15.array(domainSchema).min(1)).default({}).describe(
      "Secret variables, each with its hosts. Exec and write commands get a placeholder credential, which becomes the secret in the authorization header of HTTPS requests to those hosts."
    ),
    readable: z15.array(pathSchema).default([]).describe("Hidden files and directories that programs may nevertheless read."),
    writable: z15.array(pathSchema).default([]).describe("Additional directories that exec and write commands may change.")
  }).prefault({}).describe("What agents and the project's commands may reach.")
};

// src/config/keys/triggers.ts
import * as z16 from "zod";
var triggerKeys = {
  labels: z16.record(z16.string(), z16.string()).default({}).describe(
    "More trigger labels: a label, and the command that it runs. Run `frg init --force` after a change."
  ),
  autoTriage: z16.enum(["off", "labels", "comment"]).default("off").describe(
    "Triage every new issue, whoever opens it, and again when its reporter answers while it has the `needs-info` label. `labels` posts no comment. Run `frg init --force` after a change."
  ),
  allowedBots: z16.array(z16.string()).default([]).describe("Bots that may trigger Forge, such as `renovate[bot]`.")
};

// src/config/syntax.ts
import parseJson3 from "parse-json";
import { parse as parseToml } from "smol-toml";
function readJson(text, filePath) {
  try {
    return parseJson3(text);
  } catch (error) {
    throw createSyntaxError(filePath, "JSON", error);
  }
}
function findKeyLineNumber(text, path) {
  const offset = path.reduce(
    (startOffset, key) => Math.max(startOffset, text.indexOf(JSON.stringify(key), startOffset)),
    0
  );
  return text.slice(0, offset).split("\n").length;
}
function createSyntaxError(filePath, language, error) {
  return new UsageError(
    `${filePath} is not valid ${language}. Fix this syntax error:

~~~~
${getErrorMessage(error).trim()}
~~~~`
  );
}

// src/config/settings.ts
var SETTINGS_FILE = "forge.config.json";
var settingsSchema = z17.strictObject({
  $schema: z17.string().optional(),
  ...triggerKeys,
  ...agentKeys,
  ...reviewKeys,
  ...changeKeys,
  ...sandboxKeys,
  ...featureForgeKeys
});
function parseSettings(text) {
  return readSettings(text).settings;
}
function readSettings(text = "") {
  const json = text.trim() ? readJson(text, SETTINGS_FILE) : {};
  const parseResult = settingsSchema.safeParse(json);
  if (parseResult.success) return { settings: parseResult.data, notes: [] };
  const settingsIssues = parseResult.error.issues.flatMap((issue) => {
    const path = issue.path.map(String);
    return issue.code === "unrecognized_keys" ? issue.keys.map((key) => createUnknownKeyIssue(path, key)) : [{ path, reason: issue.message }];
  });
  const formatIssue = ({ path, reason }) => `${SETTINGS_FILE}, line ${findKeyLineNumber(text, path)}: \`${path.join(".").replace(/[`\r\n]/g, " ") || "{}"}\`: ${reason}`;
  const errors = settingsIssues.filter(({ isWarning }) => !isWarning);
  if (errors.length > 0) throw new UsageError(errors.map(formatIssue).join("\n\n"));
  return { settings: z17.object(settingsSchema.shape).parse(json), notes: settingsIssues.map(formatIssue) };
}
function createUnknownKeyIssue(parentPath, key) {
  const path = [...parentPath, key];
  const trimmedKey = key.trim();
  const suggestion = findClosestMatch(
    trimmedKey,
    listSchemaKeys(parentPath),
    Math.min(3, Math.floor(trimmedKey.length / 3))
  );
  if (suggestion) return { path, reason: `no such setting. Did you mean \`${suggestion}\`?` };
  if (parentPath.length > 0)
    return { path, reason: `no such setting. Use one of ${listSchemaKeys(parentPath).join(", ")}.` };
  const parentKey = listSchemaKeys([]).find((name) => listSchemaKeys([name]).includes(trimmedKey));
  const hint = parentKey ? ` If you mean \`${parentKey}.${trimmedKey}\`, move it there.` : "";
  return { path, reason: `Forge has no such setting, and ignores it.${hint}`, isWarning: true };
}
var getJsonSchema = memoize(() => z17.toJSONSchema(settingsSchema, { io: "input" }));
function listSchemaKeys(path) {
  let node = getJsonSchema();
  for (const key of path) node = node?.properties?.[key] ?? node?.items ?? node?.additionalProperties;
  return Object.keys(node?.properties ?? {});
}

// src/routing/remote-settings.ts
async function fetchRemoteSettings(github) {
  return parseSettings(await readRemoteFile(github, SETTINGS_FILE));
}

// src/github/workflow-runs.ts
var MAX_PAGE_COUNT = 10;
var MAX_RUN_AGE_MS = 24 * 36e5;
async function listJobRuns(github, workflowFile, jobName) {
  return (await listRecentRuns(github, workflowFile)).filter((workflowRun) => workflowRun.job === jobName);
}
async function listRecentRuns({ api, owner, repo }, workflowFile) {
  const workflowRuns = [];
  for (let pageNumber = 1; pageNumber <= MAX_PAGE_COUNT; pageNumber++) {
    const response = await api.actions.listWorkflowRuns({ owner, repo, workflow_id: workflowFile, per_page: 100, page: pageNumber }).catch(ignoreNotFound);
    const pageRuns = response?.data.workflow_runs ?? [];
    for (const { id, display_title: title, status, conclusion, created_at: createdAt } of pageRuns) {
      const [, job = "", request = "", requestedAt] = title.trim().split(" ");
      const state = status !== "completed" ? "active" : conclusion === "cancelled" ? "cancelled" : "ended";
      workflowRuns.push({ id, job, request, at: requestedAt || createdAt, state });
    }
    if (pageRuns.length < 100 || Date.now() - Date.parse(pageRuns.at(-1)?.created_at ?? "") > MAX_RUN_AGE_MS)
      break;
  }
  return workflowRuns;
}
async function cancelWorkflowRun({ api, owner, repo }, id) {
  try {
    await api.actions.cancelWorkflowRun({ owner, repo, run_id: id, ...IDEMPOTENT });
  } catch (error) {
    if (!hasStatus(error, 409)) throw error;
  }
}

// src/routing/stop.ts
var MAX_CANCEL_ATTEMPTS = 3;
async function stopJob({ github, request, workflowFile }) {
  const cancelledIds = /* @__PURE__ */ new Set();
  const listActiveRuns = async () => (await listJobRuns(github, workflowFile, request.job)).filter(
    ({ id, state, at, request: requestId }) => state === "active" && requestId !== request.id && !cancelledIds.has(id) && Date.parse(at) <= Date.parse(request.at)
  );
  let workflowRuns = await listActiveRuns();
  const replyText = workflowRuns.length > 0 ? `Stopping ${formatCount(workflowRuns.length, "run")}, and any follow-up. \`/forge retry\` resumes from the saved state.` : "Nothing is running or waiting here.";
  await replyOnce(github, request.number, formatStopKey(request), replyText);
  for (let attempt = 0; attempt < MAX_CANCEL_ATTEMPTS && workflowRuns.length > 0; attempt++) {
    for (const { id } of workflowRuns) await cancelWorkflowRun(github, id).then(() => cancelledIds.add(id));
    workflowRuns = await listActiveRuns();
  }
}

// src/reports/usage.ts
var MAX_ROWS = 20;
var MAX_BARS = 8;
function summarizeUsage(jobs) {
  const jobTotals = jobs.flatMap(({ job, totals }) => totals.map((total) => ({ ...total, job })));
  const groupBy = (key) => [...new Set(jobTotals.map((row) => row[key]))].map((name) => ({ name, ...sumTotals(jobTotals.filter((row) => row[key] === name)) })).sort((a, b) => (b.costUsd ?? 0) - (a.costUsd ?? 0) || b.input - a.input);
  return {
    total: sumTotals(jobTotals),
    byJob: groupBy("job"),
    byCommand: groupBy("command"),
    byPrompt: groupBy("prompt")
  };
}
function renderUsageSummary({ total, byJob, byCommand, byPrompt }, chart) {
  if (total.runs === 0) return "No agent has run yet.";
  return joinParagraphs(
    `**${formatUsd(total.costUsd)}** for ${formatCount(total.runs, "run")} in ${formatCount(byJob.length, "job")}: ${formatTokenCount(total.input)} tokens in (${formatTokenCount(total.cached)} cached), ${formatTokenCount(total.output)} out.`,
    total.unpriced > 0 && `The cost excludes ${formatCount(total.unpriced, "run")} whose price is unknown.`,
    chart && renderBarChart(byCommand.slice(0, MAX_BARS)),
    renderUsageTable("Command", byCommand),
    renderUsageTable("Prompt", byPrompt),
    renderUsageTable("Job", byJob)
  );
}
function sumTotals(totals) {
  const sumField = (key) => totals.reduce((sum, total) => sum + total[key], 0);
  return {
    runs: sumField("runs"),
    unpriced: sumField("unpriced"),
    ...sumUsage(totals.map(({ usage }) => usage))
  };
}
function renderUsageTable(heading, rows) {
  const cells = rows.slice(0, MAX_ROWS).map(({ name, runs, input, cached, output, costUsd }) => [
    formatInlineCode(name),
    String(runs),
    ...[input, cached, output].map(formatTokenCount),
    formatUsd(costUsd)
  ]);
  return joinParagraphs(
    formatTable([heading, "Runs", "Tokens in", "Cached", "Out", "Cost"], cells),
    rows.length > MAX_ROWS && `The total includes ${rows.length - MAX_ROWS} cheaper ones.`
  );
}
function renderBarChart(rows) {
  const hasCosts = rows.some(({ costUsd }) => costUsd);
  const barValues = rows.map(({ costUsd = 0, input, output }) => hasCosts ? costUsd : input + output);
  const chartLines = [
    "xychart-beta",
    `  x-axis [${rows.map(({ name }) => `"${name.replace(/[^\w -]/g, "")}"`).join(", ")}]`,
    `  y-axis "${hasCosts ? "US dollars" : "Tokens"}" 0 --> ${Math.max(...barValues) || 1}`,
    `  bar [${barValues.join(", ")}]`
  ];
  return formatCodeBlock(chartLines.join("\n"), "mermaid");
}

// src/routing/usage.ts
var MAX_JOBS = 500;
async function fetchUsageReport(stateReader) {
  const allJobIds = await stateReader.listJobs();
  const jobIds = allJobIds.slice(0, MAX_JOBS);
  const stateTexts = await stateReader.readFiles(jobIds, STATE_FILE);
  const jobs = [];
  const unreadableJobs = [];
  for (const [index, job] of jobIds.map(formatJobId).entries()) {
    try {
      jobs.push({ job, totals: parseJobState(stateTexts[index], job, job).forge.totals });
    } catch {
      unreadableJobs.push(job);
    }
  }
  return joinParagraphs(
    renderUsageSummary(summarizeUsage(jobs), "with chart"),
    allJobIds.length > MAX_JOBS && `This covers the newest ${MAX_JOBS} of ${allJobIds.length} jobs, which is Forge's limit.`,
    unreadableJobs.length > 0 && `Excluded, because their states cannot be read: ${unreadableJobs.map(formatInlineCode).join(", ")}.`
  );
}

// src/routing/immediate-commands.ts
var PREFIX = "/forge";
var IMMEDIATE_HANDLERS = {
  help: async ({ text }, { registry, thread }) => renderHelp(registry, text, PREFIX, thread),
  status: (_, context) => fetchStatusText(context),
  usage: (_, { github }) => fetchUsageReport(createRemoteStateReader(github))
};
async function fetchStatusText({ github, request: { job } }) {
  const jobState = await readJobState(createRemoteStateReader(github), parseJobId(job));
  const featureText = await renderJobFeatureStatus(jobState, PREFIX, async (branch) => ({
    settings: await fetchRemoteSettings(github),
    // Falls back to the default branch, which has the feature's files after `branch` is merged and deleted.
    readers: [branch, void 0].map((ref) => (path) => readRemoteFile(github, path, ref))
  }));
  return joinParagraphs(featureText, renderJobStatus(job, jobState));
}
function isImmediateCommand({ name }) {
  return name === "stop" || Object.hasOwn(IMMEDIATE_HANDLERS, name);
}
async function executeImmediateCommand(invocation, context) {
  const { github, request } = context;
  const handler = IMMEDIATE_HANDLERS[invocation.name];
  if (handler) await replyOnce(github, request.number, request.id, await handler(invocation, context));
  else await stopJob(context);
}

// src/routing/route.ts
var NOT_YET_ACTIVE_MESSAGE = "Forge is active once this pull request is merged: it starts runs from the default branch only.";
var SETUP_MESSAGE = "**Forge is installed here, but has no workflow to start.** Run `frg init --app` in a clone, follow its steps, and merge `.github/workflows/forge.yml` into the default branch. Then repeat the command. This notice is posted only once per repository.";
async function routeTrigger(registry, github, trigger, workflow) {
  const getSettings = memoizeAsync(() => fetchRemoteSettings(github));
  const commandLine = await resolveCommandLine(registry, trigger, getSettings);
  if (commandLine === void 0) return { result: "ignored", detail: "The event contains no command." };
  if (!await isAuthorized(
    registry,
    github,
    trigger,
    commandLine,
    getSettings,
    workflow.history?.listStartedCommands
  )) {
    return {
      result: "ignored",
      detail: `${trigger.sender} is not authorized to start Forge in this repository.`
    };
  }
  const { id, cause, job, number: number9, sender, at, head, replyTo } = trigger;
  const request = { id, cause, job, number: number9, line: commandLine, sender, at, head, replyTo };
  try {
    const invocation = parseCommandLine(registry, commandLine);
    if (isImmediateCommand(invocation)) {
      await executeImmediateCommand(invocation, {
        registry,
        github,
        request,
        thread: trigger.thread,
        workflowFile: workflow.file
      });
      if (trigger.cause === "label") await acknowledgeTrigger(github, trigger);
      return { result: "answered", detail: invocation.name };
    }
    if (findMatchingCommands(registry, invocation.name).length === 1)
      resolveCommand(registry, invocation.name, { thread: trigger.thread });
    await acknowledgeTrigger(github, trigger);
    const { url } = await dispatchWorkflow(
      github,
      { file: workflow.file, branch: trigger.defaultBranch },
      request
    );
    return { result: "dispatched", detail: invocation.name, url };
  } catch (error) {
    if (!(error instanceof ForgeError) || isTransientError(error)) throw error;
    if (workflow.history && hasStatus(error, 403)) throw error;
    if (error instanceof WorkflowNotFoundError && workflow.isRunning) {
      await replyOnce(github, number9, SHARED_COMMENT_KEYS.notYetActive, NOT_YET_ACTIVE_MESSAGE);
      return { result: "waiting", detail: NOT_YET_ACTIVE_MESSAGE };
    }
    if (!(error instanceof WorkflowNotFoundError)) await postRoutingFailure(github, trigger, error.message);
    else if (await workflow.history?.claimSetupNotice())
      await replyOnce(github, number9, SHARED_COMMENT_KEYS.setUp, SETUP_MESSAGE);
    return { result: "refused", detail: error.message, error };
  }
}
async function postRoutingFailure(github, trigger, reason) {
  if (trigger.cause === "intake") return;
  const key = formatUnroutedKey(trigger.cause === "push" ? "push" : trigger.id);
  await replyOnce(github, trigger.number, key, `**Forge did not start.** ${reason}`);
}
async function notifyAuthorizedSender(registry, github, trigger, reason) {
  const getSettings = memoizeAsync(() => fetchRemoteSettings(github));
  const commandLine = await resolveCommandLine(registry, trigger, getSettings);
  if (commandLine !== void 0 && await isAuthorized(registry, github, trigger, commandLine, getSettings))
    await postRoutingFailure(github, trigger, reason);
}
async function resolveCommandLine(registry, trigger, getSettings) {
  if (trigger.cause === "label")
    return getBuiltInLine(registry, trigger.label) ?? getLabelCommandLine(registry, trigger.label, (await getSettings()).labels);
  if (trigger.cause === "intake")
    return (await getSettings()).autoTriage === "off" ? void 0 : "issue triage";
  return trigger.cause === "comment" ? trigger.line : "pr review";
}
async function acknowledgeTrigger(github, trigger) {
  if (trigger.cause === "label") await removeLabel(github, trigger.number, trigger.label);
  if (trigger.cause === "comment") await addEyesReaction(github, trigger.comment);
}

// app/routing.ts
async function routeRequest(context, job) {
  const { github, queue, history } = context;
  const { data } = job;
  if (data.cause === "push" && await queue.hasNewerPush(job))
    return { result: "replaced", detail: "A newer push is queued." };
  try {
    return await github.withRepository(
      data,
      (repository) => routeTrigger(COMMAND_REGISTRY, repository, parseStoredTrigger(data), {
        file: WORKFLOW_FILE,
        isRunning: false,
        history: {
          listStartedCommands: () => history.listDispatchedCommands(data),
          claimSetupNotice: () => history.claimSetupNotice(data)
        }
      })
    );
  } catch (error) {
    if (!isPermanentError(error)) throw error;
    return { result: error instanceof NotInstalledError ? "ignored" : "refused", detail: error.message };
  }
}
async function notifyDeadLetteredRequests(context, leaseMs) {
  const { github, history, log } = context;
  for (const { id, data, detail } of await history.claimUnnotifiedFailures(leaseMs)) {
    const message = `${detail} The App has stopped retrying. Repeat the request, or have its operator retry the request.`;
    try {
      await github.withRepository(
        data,
        (repository) => notifyAuthorizedSender(COMMAND_REGISTRY, repository, parseStoredTrigger(data), message)
      );
    } catch (error) {
      createErrorLogger(
        log,
        `Notifying ${data.repository}#${data.number} of a dead-lettered request failed`
      )(error);
      if (!isPermanentError(error)) continue;
    }
    await history.markNotified(id);
  }
}
function isPermanentError(error) {
  return error instanceof ForgeError && !(error instanceof GitHubError);
}

// app/workers.ts
import { setTimeout as sleep3 } from "node:timers/promises";
import pLimit2 from "p-limit";
import pRetry3 from "p-retry";
var MAX_ACTIVE_JOBS = 32;
var POLL_INTERVAL_MS = 1e3;
var DEQUEUE_DELAY_FACTOR = 9;
function startWorkers(options) {
  const { queue, log, maxAttempts, handleJob, onCompleted } = options;
  const activeJobs = /* @__PURE__ */ new Map();
  const rateLimitResetMsByInstallation = /* @__PURE__ */ new Map();
  const runExclusively = pLimit2(1);
  let isStopped = false;
  function scheduleDequeue() {
    if (isStopped || runExclusively.pendingCount > 0) return;
    void runExclusively(async () => {
      const startMs = performance.now();
      await startJobs().catch(createErrorLogger(log, "Dequeuing requests failed"));
      await sleep3(Math.min((performance.now() - startMs) * DEQUEUE_DELAY_FACTOR, POLL_INTERVAL_MS));
    });
  }
  async function startJobs() {
    if (isStopped || activeJobs.size === MAX_ACTIVE_JOBS) return;
    for (const [installation, resetMs] of rateLimitResetMsByInstallation)
      if (resetMs <= Date.now()) rateLimitResetMsByInstallation.delete(installation);
    const rateLimitedInstallations = [...rateLimitResetMsByInstallation.keys()];
    const jobs = await queue.dequeueJobs(MAX_ACTIVE_JOBS - activeJobs.size, rateLimitedInstallations);
    for (const job of jobs) {
      const jobPromise = processJob(job).catch(createErrorLogger(log, "Recording a result failed; the request will be retried")).finally(() => {
        activeJobs.delete(job);
        scheduleDequeue();
      });
      activeJobs.set(job, jobPromise);
    }
    if (jobs.length > 0) scheduleDequeue();
  }
  async function processJob(job) {
    const { repository, request, installation } = job.data;
    let result;
    try {
      result = await handleJob(job);
    } catch (error) {
      const [cause, attempt] = [describeError(error), job.retryCount + 1];
      if (error instanceof GitHubError && error.retryAfterMs !== void 0)
        rateLimitResetMsByInstallation.set(String(installation), Date.now() + error.retryAfterMs);
      log.warn({ repository, request, attempt, cause }, "An attempt failed");
      if (attempt < maxAttempts) return writeWithRetry(() => queue.scheduleRetry(job, cause));
      result = { result: "parked", detail: cause };
    }
    await writeWithRetry(() => queue.completeJob(job, result));
    onCompleted(job, result);
  }
  const sendHeartbeat = () => queue.sendHeartbeat([...activeJobs.keys()]).catch(createErrorLogger(log, "Sending a heartbeat failed"));
  const timers = [
    setInterval(scheduleDequeue, POLL_INTERVAL_MS),
    setInterval(sendHeartbeat, HEARTBEAT_SECONDS * 1e3 / 4)
  ];
  queue.on("enqueued", scheduleDequeue);
  scheduleDequeue();
  return {
    async stop() {
      isStopped = true;
      await runExclusively(() => Promise.all(activeJobs.values()));
      for (const timer of timers) clearInterval(timer);
    }
  };
}
function writeWithRetry(write) {
  return pRetry3(write, { retries: 4 });
}

// app/service.ts
async function startService(config, probot) {
  const { adminToken, redeliveryIntervalMs, maxAttempts, urls, webhookPath } = config;
  const { log } = probot;
  const database = await openDatabase(config.database, log);
  const queue = await Queue.open(database);
  const history = new QueueHistory(database);
  const github = new GitHubApp(urls, (await probot.auth()).auth);
  const routingContext = { github, queue, history, log };
  const metrics = createMetrics(history);
  const eventResults = registerEventHandlers(probot, queue);
  const routes = [
    createWebhookRoutes({ probot, eventResults, webhookPath, metrics }),
    createHealthRoutes(database)
  ];
  if (adminToken) {
    const { registry } = metrics;
    routes.push(createAdminRoutes({ adminToken, serverUrl: urls.serverUrl, queue, history, registry }));
  }
  const closeServer = await startHttpServer(routes, config.listen, log);
  const limitNotifications = pLimit3(1);
  const sendNotifications = () => limitNotifications(notifyDeadLetteredRequests, routingContext, redeliveryIntervalMs).catch(
    createErrorLogger(log, "Reading the dead-lettered requests failed")
  );
  const workers = startWorkers({
    queue,
    log,
    maxAttempts,
    handleJob: (job) => routeRequest(routingContext, job),
    onCompleted({ data: { repository, number: number9, request, delivery } }, { result, url }) {
      log.info({ repository, number: number9, request, delivery, result, url }, "Completed a request");
      metrics.completedRequests.inc({ result });
      if (result === "parked") void sendNotifications();
    }
  });
  const scanDeliveries = createRedeliveryScanner({
    ...routingContext,
    intervalMs: redeliveryIntervalMs,
    onRedelivery: () => metrics.redeliveries.inc()
  });
  const shutdownController = new AbortController();
  void runPeriodically(redeliveryIntervalMs, shutdownController.signal, async () => {
    await scanDeliveries().then(
      () => metrics.lastRedeliveryScan.setToCurrentTime(),
      createErrorLogger(log, "The redelivery scan failed")
    );
    await sendNotifications();
    await history.deleteExpiredRows().catch(createErrorLogger(log, "Deleting expired requests failed"));
  });
  return async () => {
    shutdownController.abort();
    await Promise.all([closeServer(), workers.stop()]);
    await limitNotifications(() => database.close());
  };
}
async function runPeriodically(intervalMs, signal, task) {
  while (!signal.aborted) {
    await task();
    await sleep4(intervalMs);
  }
}

// app/main.ts
var SHUTDOWN_TIMEOUT_MS = 25e3;
async function main() {
  process.umask(63);
  const fileVariables = parseEnv(await readText(".env") ?? "");
  Object.assign(process.env, { ...fileVariables, ...removeEmptyVariables(process.env) });
  const config = readConfig(process.env);
  return config ? runService(config) : serveRegistrationPages();
}
async function runService(config) {
  const probot = await createProbot(config);
  const shutdownSignal = new Promise((resolve2) => process.on("SIGTERM", resolve2).on("SIGINT", resolve2));
  const stopService = await startService(config, probot);
  probot.log.info({ signal: await shutdownSignal }, "Stopping");
  const shutdown = stopService().catch(createErrorLogger(probot.log, "Graceful shutdown failed"));
  await Promise.race([shutdown, sleep5(SHUTDOWN_TIMEOUT_MS)]);
  process.exit(0);
}
async function serveRegistrationPages() {
  if (process.env.NODE_ENV === "production") {
    throw new ForgeError(
      "APP_ID is not set. Set APP_ID, PRIVATE_KEY and WEBHOOK_SECRET. To register an App first, run `npm start` without NODE_ENV=production."
    );
  }
  process.env.NO_SMEE_SETUP = "true";
  await run(() => {
  });
}
main().catch((error) => {
  console.error(error instanceof ForgeError ? error.message : error.stack);
  process.exit(1);
});
