import type { SqlExecutor } from './database.ts';
import type { QueueEntry, RequestMetadata, RequestResult } from './queue-payload.ts';

export type RequestStage = 'queued' | 'retrying' | 'active' | RequestResult['result'];
export type StageCounts = Partial<Record<RequestStage, number>>;

/** The stages in which a request awaits a worker or an operator. */
export const OPEN_STAGES = ['queued', 'active', 'retrying', 'parked'] as const;

/**
 * The retention period of history rows. Must exceed GitHub's redelivery window of 3 days, or an expired request would
 * be redelivered.
 */
export const RETENTION_SECONDS = 7 * 86_400;

export interface RequestHistoryEntry {
  id: string;
  payload: RequestMetadata;
  stage: RequestStage;
  attemptCount: number;
  receivedAt: Date;
  detail: string | null;
  url: string | null;
}

export interface RequestUpdate {
  entry: QueueEntry;
  stage: RequestStage;
  attemptCount: number;
  detail?: string | undefined;
  url?: string | undefined;
  /** `receivedAt` and `updatedAt` default to the current time. */
  receivedAt?: Date;
  updatedAt?: Date | undefined;
  /** For a dead-lettered request: the earliest time to notify its thread, or `infinity` after the notification. */
  notifyAfter?: string | undefined;
}

const SCHEMA = `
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

const ENTRY_COLUMNS = 'id, singleton_key AS "singletonKey", payload AS data';

/** Accesses the tables of request stages and stored deliveries. pg-boss stores only unfinished requests. */
export class QueueHistory {
  readonly #executor: SqlExecutor;

  constructor(executor: SqlExecutor) {
    this.#executor = executor;
  }

  /** Creates the tables under an advisory lock; must run in a transaction. Returns false if they already exist. */
  async createTables(): Promise<boolean> {
    await this.#runQuery("SELECT pg_advisory_xact_lock(hashtext('forge.define'))");
    const tables = await this.#runQuery(
      "SELECT 1 FROM pg_tables WHERE schemaname = 'forge' AND tablename = 'request'",
    );
    if (tables.length === 0) await this.#executor.executeSql(SCHEMA);
    return tables.length === 0;
  }

  /** Records the delivery of each entry, and returns the entries that are not duplicates. */
  async addRequests(entries: QueueEntry[]): Promise<QueueEntry[]> {
    const rows = await this.#runQuery<{ id: string }>(
      // `ORDER BY` prevents a deadlock between two replicas that insert the same duplicates.
      `WITH entry AS (SELECT * FROM jsonb_to_recordset($1::text::jsonb) AS e (id uuid, key text, payload jsonb)),
         delivery AS (INSERT INTO forge.delivery (guid) SELECT payload->>'delivery' FROM entry)
       INSERT INTO forge.request (id, singleton_key, payload) SELECT * FROM entry ORDER BY id
       ON CONFLICT DO NOTHING RETURNING id`,
      JSON.stringify(entries.map((queueEntry) => toRow(queueEntry, 'queued'))),
    );
    const newIds = new Set(rows.map(({ id }) => id));
    // `delete` returns true once for each id, which also removes the duplicates within `entries`.
    return entries.filter(({ id }) => newIds.delete(id));
  }

  async upsertRequests(updates: RequestUpdate[]): Promise<void> {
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
      JSON.stringify(updates.map(({ entry, ...fields }) => ({ ...toRow(entry, fields.stage), ...fields }))),
    );
  }

  /** Resets the dead-lettered request `id` to `queued`. Returns no entry if it is not dead-lettered. */
  reopenDeadLetteredRequest(id: string): Promise<QueueEntry[]> {
    return this.#runQuery(
      `UPDATE forge.request
       SET stage = 'queued', attempt_count = 0, detail = NULL, updated_at = now()
       WHERE id = $1 AND stage = 'parked' RETURNING ${ENTRY_COLUMNS}`,
      id,
    );
  }

  /** Returns the subset of `guids` whose requests are stored. */
  async findStoredDeliveries(guids: string[]): Promise<Set<string>> {
    const rows = await this.#runQuery<{ guid: string }>(
      'SELECT guid FROM forge.delivery WHERE guid = ANY($1::text[])',
      guids,
    );
    return new Set(rows.map(({ guid }) => guid));
  }

  /** Lists the commands dispatched on thread `number`, each by the name or alias in the user's request. */
  async listDispatchedCommands({ repositoryId, number }: RequestMetadata): Promise<string[]> {
    const rows = await this.#runQuery<{ detail: string }>(
      `SELECT DISTINCT detail FROM forge.request
       WHERE payload @> $1::text::jsonb AND payload->>'cause' <> 'push' AND stage = 'dispatched'`,
      JSON.stringify({ repositoryId, number }),
    );
    return rows.map(({ detail }) => detail);
  }

  /** Claims the setup notice of `repositoryId`. Returns whether thread `number` is the first claimant. */
  async claimSetupNotice({ repositoryId, number }: RequestMetadata): Promise<boolean> {
    const [row] = await this.#runQuery<{ thread: number }>(
      `INSERT INTO forge.setup_notice VALUES ($1, $2)
       ON CONFLICT (repository) DO UPDATE SET repository = excluded.repository RETURNING thread`,
      repositoryId,
      number,
    );
    return row?.thread === number;
  }

  /** Leases, for `leaseMs`, the dead-lettered requests whose threads have not been notified. */
  claimUnnotifiedFailures(leaseMs: number): Promise<(QueueEntry & { detail: string })[]> {
    return this.#runQuery(
      `UPDATE forge.request SET notify_after = now() + make_interval(secs => $1)
       WHERE stage = 'parked' AND coalesce(notify_after, now()) <= now() RETURNING ${ENTRY_COLUMNS}, detail`,
      leaseMs / 1000,
    );
  }

  async markNotified(id: string): Promise<void> {
    await this.#runQuery(
      "UPDATE forge.request SET notify_after = 'infinity' WHERE id = $1 AND stage = 'parked'",
      id,
    );
  }

  async countOpenRequests(): Promise<StageCounts> {
    const rows = await this.#runQuery<{ stage: RequestStage; count: number }>(
      'SELECT stage, count(*)::int AS count FROM forge.request WHERE stage = ANY($1::text[]) GROUP BY stage',
      OPEN_STAGES,
    );
    return Object.fromEntries(rows.map(({ stage, count }) => [stage, count]));
  }

  listRecentRequests(options: { deadLettered: boolean; limit: number }): Promise<RequestHistoryEntry[]> {
    return this.#runQuery(
      `SELECT id, payload - 'trigger' AS payload, stage, attempt_count AS "attemptCount",
         received_at AS "receivedAt", detail, url
       FROM forge.request WHERE (stage = 'parked') = $1 ORDER BY received_at DESC, id DESC LIMIT $2`,
      options.deadLettered,
      options.limit,
    );
  }

  async deleteExpiredRows(): Promise<void> {
    await this.#runQuery(
      `WITH delivery AS (DELETE FROM forge.delivery WHERE received_at < now() - make_interval(secs => $1))
       DELETE FROM forge.request WHERE updated_at < now() - make_interval(secs => $1)`,
      RETENTION_SECONDS,
    );
  }

  async #runQuery<Row>(sql: string, ...values: unknown[]): Promise<Row[]> {
    return (await this.#executor.executeSql(sql, values)).rows;
  }
}

/**
 * Converts a `QueueEntry` to a row. Omits `trigger`, the user's text, unless `stage` is `parked`: a manual retry needs
 * it.
 */
function toRow({ id, singletonKey, data }: QueueEntry, stage: RequestStage) {
  return { id, key: singletonKey, payload: stage === 'parked' ? data : { ...data, trigger: undefined } };
}
