import { Hono } from 'hono';
import pTimeout from 'p-timeout';
import type { Database } from './database.ts';
import { INSERT_TIMEOUT_MS } from './queue.ts';

export function createHealthRoutes(database: Database): Hono {
  return new Hono()
    .get('/healthz', (context) => context.text('Alive.\n'))
    .get('/readyz', (context) =>
      pTimeout(database.executeSql('SELECT 1'), { milliseconds: INSERT_TIMEOUT_MS }).then(
        () => context.text('Ready.\n'),
        () => context.text('The database is unavailable.\n', 503),
      ),
    );
}
