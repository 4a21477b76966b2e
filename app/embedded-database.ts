import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { lock } from 'proper-lockfile';
import { ForgeError } from '../src/core/errors.ts';
import { describeError, type Log } from './log.ts';

const SOCKET_NAME = 'in-use.sock';
const SETTINGS = ['shared_buffers=16MB', 'max_wal_size=128MB'];

/** Opens the PGlite database in `directory`, which becomes the working directory. */
export async function openEmbeddedDatabase(directory: string, log: Log): Promise<PGlite> {
  const databasePath = join(directory, 'queue');
  try {
    await lockDirectory(directory);
    return await openOrInitializeDatabase(databasePath).catch((error) =>
      replaceCorruptDatabase(databasePath, error, log),
    );
  } catch (error) {
    if (error instanceof ForgeError) throw error;
    throw new ForgeError(
      `Cannot open the database in ${directory} (${describeError(error)}). DATA_DIR must be a writable directory with free space, and the first start requires 1 GB of memory.`,
    );
  }
}

async function openOrInitializeDatabase(databasePath: string): Promise<PGlite> {
  // `markerPath` exists only during initialization. A partly initialized database has no requests, so it is deleted.
  const markerPath = `${databasePath}.unfinished`;
  if (existsSync(markerPath)) await rm(databasePath, { recursive: true, force: true });
  if (!existsSync(databasePath)) await writeFile(markerPath, '');
  const startParams = [...PGlite.defaultStartParams, ...SETTINGS.flatMap((setting) => ['-c', setting])];
  const database = await PGlite.create(databasePath, { startParams });
  await rm(markerPath, { force: true });
  return database;
}

/**
 * Renames `databasePath` to a backup and opens an empty database, which the redelivery scan repopulates. PGlite runs
 * without fsync, so a power loss can corrupt its files.
 */
async function replaceCorruptDatabase(databasePath: string, openError: unknown, log: Log): Promise<PGlite> {
  if (existsSync(`${databasePath}.unfinished`) || !existsSync(databasePath)) throw openError;
  // Initializes `emptyPath` first: if that also fails, the host system is at fault and `databasePath` is not replaced.
  const emptyPath = `${databasePath}.empty`;
  await (await openOrInitializeDatabase(emptyPath)).close();
  const backupPath = `${databasePath}.corrupt-${Date.now()}`;
  await rename(databasePath, backupPath);
  await rename(emptyPath, databasePath);
  log.error({ cause: describeError(openError), backupPath }, 'Replaced a corrupt database with an empty one');
  return openOrInitializeDatabase(databasePath);
}

/**
 * Locks `directory`, because PGlite has no lock and two processes would corrupt its files. The lock is a listening
 * socket, which the kernel closes when its process exits. A lock file is unreliable: containers reuse process ids, and
 * its age cannot distinguish a busy process from a crashed one.
 */
async function lockDirectory(directory: string): Promise<void> {
  await mkdir(directory, { recursive: true });
  // Changes to `directory` so that `SOCKET_NAME` can be relative; a socket path is limited to about 100 bytes.
  process.chdir(directory);
  const retries = { retries: 60, factor: 1, minTimeout: 250 };
  const releaseLock = await lock(directory, { lockfilePath: join(directory, 'starting.lock'), retries });
  try {
    if (await isSocketListening(SOCKET_NAME)) {
      throw new ForgeError(
        `Another process is using DATA_DIR (${directory}). Stop it, or set DATABASE_URL to run several replicas on PostgreSQL.`,
      );
    }
    await rm(SOCKET_NAME, { force: true });
    const server = createServer((socket) => socket.destroy());
    await once(server.listen(SOCKET_NAME).unref(), 'listening');
  } finally {
    await releaseLock();
  }
}

async function isSocketListening(path: string): Promise<boolean> {
  const socket = connect(path);
  try {
    await once(socket, 'connect');
    return true;
  } catch (error) {
    if (['ENOENT', 'ECONNREFUSED'].includes((error as NodeJS.ErrnoException).code ?? '')) return false;
    throw error;
  } finally {
    socket.destroy();
  }
}
