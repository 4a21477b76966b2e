import { type ConstructorOptions, type Db, fromPglite, PgBoss } from 'pg-boss';
import { ForgeError } from '../src/core/errors.ts';
import type { AppConfig } from './config.ts';
import { createErrorLogger, describeError, type Log } from './log.ts';

/** The connection pool or one transaction. Valid as the `db` option of pg-boss's methods. */
export type SqlExecutor = Pick<Db, 'executeSql'>;

export interface Database extends SqlExecutor {
  boss: PgBoss;
  /**
   * Runs `callback` in a transaction. It must query only through `transaction`, or PGlite's single connection
   * deadlocks.
   */
  runTransaction<T>(callback: (transaction: SqlExecutor) => Promise<T>): Promise<T>;
  close(): Promise<void>;
}

/** The `Database` members whose implementations differ between PostgreSQL and PGlite. */
interface Backend extends Pick<Database, 'boss' | 'runTransaction'> {
  releaseResources?: () => Promise<void>;
}

const HOUR_SECONDS = 3600;

const BOSS_OPTIONS: ConstructorOptions = {
  schema: 'forge',
  schedule: false,
  // These two intervals determine how soon the active jobs of a crashed process are retried.
  superviseIntervalSeconds: 5,
  monitorIntervalSeconds: 5,
  maintenanceIntervalSeconds: HOUR_SECONDS,
};

export async function openDatabase(location: AppConfig['database'], log: Log): Promise<Database> {
  const {
    boss,
    runTransaction,
    releaseResources: releaseBackend,
  } = 'url' in location
    ? createServerBackend(location.url)
    : await createEmbeddedBackend(location.directory, log);
  boss.on('error', createErrorLogger(log, 'Database error'));
  await boss.start().catch((error) => {
    const variable = 'url' in location ? 'DATABASE_URL' : 'DATA_DIR';
    throw new ForgeError(`Cannot open the database (${describeError(error)}). Check ${variable}.`);
  });
  return {
    boss,
    runTransaction,
    executeSql: (sql, values) => boss.getDb().executeSql(sql, values),
    async close() {
      await boss.stop();
      await releaseBackend?.();
    },
  };
}

function createServerBackend(connectionString: string): Backend {
  // `timeouts` prevents a query from hanging if the server fails without closing its connections.
  const timeouts = { connectionTimeoutMillis: 5000, query_timeout: 60_000 };
  const boss = new PgBoss({ ...BOSS_OPTIONS, connectionString, ...timeouts });
  return {
    boss,
    async runTransaction(callback) {
      const { db, commit, rollback } = await (boss.getDb() as Required<Db>).beginTransaction();
      try {
        // Releases the transaction's locks if this replica becomes unreachable before the commit.
        await db.executeSql("SET LOCAL idle_in_transaction_session_timeout = '15s'");
        const result = await callback(db);
        await commit();
        return result;
      } catch (error) {
        await rollback();
        throw error;
      }
    },
  };
}

async function createEmbeddedBackend(directory: string, log: Log): Promise<Backend> {
  const { openEmbeddedDatabase } = await import('./embedded-database.ts');
  const pglite = await openEmbeddedDatabase(directory, log);
  // Runs `VACUUM` hourly, because PGlite has no autovacuum.
  const runVacuum = (): unknown =>
    pglite.exec('VACUUM ANALYZE').catch(createErrorLogger(log, 'VACUUM failed'));
  const timer = setInterval(runVacuum, HOUR_SECONDS * 1000);
  return {
    boss: new PgBoss({ ...BOSS_OPTIONS, db: fromPglite(pglite), backend: 'pglite' }),
    runTransaction: (callback) => pglite.transaction((transaction) => callback(fromPglite(transaction))),
    releaseResources() {
      clearInterval(timer);
      return pglite.close();
    },
  };
}
