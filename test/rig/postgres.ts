import { execFile, execFileSync } from 'node:child_process';
import { chownSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { globSync } from 'tinyglobby';
import { reservePort } from './ports.ts';
import { removeDirectory, SYSTEM_PATH } from './process.ts';

const BIN_DIRECTORY = globSync('*/bin', {
  cwd: '/usr/lib/postgresql',
  onlyDirectories: true,
  absolute: true,
}).at(-1);

export const HAS_POSTGRES = Boolean(BIN_DIRECTORY ?? process.env.FORGE_TEST_EVERYTHING);

/** Starts a PostgreSQL server on the loopback interface, with a temporary data directory. */
export async function startPostgres() {
  if (!BIN_DIRECTORY) throw new Error('PostgreSQL is not installed in /usr/lib/postgresql.');
  const directory = mkdtempSync(join(tmpdir(), 'forge-postgres-'));
  // Looks up an id of the user `nobody`, because PostgreSQL cannot run as root.
  const readNobodyId = (flag) => Number(execFileSync('id', [flag, 'nobody']));
  const user = process.getuid() === 0 ? { uid: readNobodyId('-u'), gid: readNobodyId('-g') } : undefined;
  if (user) chownSync(directory, user.uid, user.gid);
  const env = { PATH: SYSTEM_PATH, PGDATA: join(directory, 'data') };
  const runProgram = (program, ...args) =>
    promisify(execFile)(join(BIN_DIRECTORY, program), args, { cwd: directory, env, ...user });

  const port = await reservePort();
  const settings = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=`;
  const url = `postgres://forge:database-password@127.0.0.1:${port}/postgres`;
  const server = {
    url,
    start: () => runProgram('pg_ctl', 'start', '--wait', '--log', 'log', '--options', settings),
    /** Simulates a crash: nothing is flushed, and the next start runs recovery. */
    stop: () => runProgram('pg_ctl', 'stop', '--wait', '--mode', 'immediate'),
    runSql: async (text) =>
      (await runProgram('psql', '--no-psqlrc', '-At', '--command', text, url)).stdout.trim(),
    /**
     * Terminates other connections first, because a killed App's queries may still be running and deadlock with
     * `DROP SCHEMA`.
     */
    dropSchema: () =>
      server.runSql(`SELECT pg_terminate_backend(pid) FROM pg_stat_activity
          WHERE backend_type = 'client backend' AND pid <> pg_backend_pid();
        DROP SCHEMA IF EXISTS forge CASCADE`),
    async close() {
      await server.stop().catch(() => {});
      await removeDirectory(directory);
    },
  };
  await runProgram('initdb', '--username=forge', '--auth=trust', '--encoding=UTF8', '--no-sync');
  await server.start();
  return server;
}
