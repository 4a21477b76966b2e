import {
  ForgeError,
  describeError
} from "./app.log.shared.js";

// app/embedded-database.ts
import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdir, rename, rm, writeFile } from "node:fs/promises";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { lock } from "proper-lockfile";
var SOCKET_NAME = "in-use.sock";
var SETTINGS = ["shared_buffers=16MB", "max_wal_size=128MB"];
async function openEmbeddedDatabase(directory, log) {
  const databasePath = join(directory, "queue");
  try {
    await lockDirectory(directory);
    return await openOrInitializeDatabase(databasePath).catch(
      (error) => replaceCorruptDatabase(databasePath, error, log)
    );
  } catch (error) {
    if (error instanceof ForgeError) throw error;
    throw new ForgeError(
      `Cannot open the database in ${directory} (${describeError(error)}). DATA_DIR must be a writable directory with free space, and the first start requires 1 GB of memory.`
    );
  }
}
async function openOrInitializeDatabase(databasePath) {
  const markerPath = `${databasePath}.unfinished`;
  if (existsSync(markerPath)) await rm(databasePath, { recursive: true, force: true });
  if (!existsSync(databasePath)) await writeFile(markerPath, "");
  const startParams = [...PGlite.defaultStartParams, ...SETTINGS.flatMap((setting) => ["-c", setting])];
  const database = await PGlite.create(databasePath, { startParams });
  await rm(markerPath, { force: true });
  return database;
}
async function replaceCorruptDatabase(databasePath, openError, log) {
  if (existsSync(`${databasePath}.unfinished`) || !existsSync(databasePath)) throw openError;
  const emptyPath = `${databasePath}.empty`;
  await (await openOrInitializeDatabase(emptyPath)).close();
  const backupPath = `${databasePath}.corrupt-${Date.now()}`;
  await rename(databasePath, backupPath);
  await rename(emptyPath, databasePath);
  log.error({ cause: describeError(openError), backupPath }, "Replaced a corrupt database with an empty one");
  return openOrInitializeDatabase(databasePath);
}
async function lockDirectory(directory) {
  await mkdir(directory, { recursive: true });
  process.chdir(directory);
  const retries = { retries: 60, factor: 1, minTimeout: 250 };
  const releaseLock = await lock(directory, { lockfilePath: join(directory, "starting.lock"), retries });
  try {
    if (await isSocketListening(SOCKET_NAME)) {
      throw new ForgeError(
        `Another process is using DATA_DIR (${directory}). Stop it, or set DATABASE_URL to run several replicas on PostgreSQL.`
      );
    }
    await rm(SOCKET_NAME, { force: true });
    const server = createServer((socket) => socket.destroy());
    await once(server.listen(SOCKET_NAME).unref(), "listening");
  } finally {
    await releaseLock();
  }
}
async function isSocketListening(path) {
  const socket = connect(path);
  try {
    await once(socket, "connect");
    return true;
  } catch (error) {
    if (["ENOENT", "ECONNREFUSED"].includes(error.code ?? "")) return false;
    throw error;
  } finally {
    socket.destroy();
  }
}
export {
  openEmbeddedDatabase
};
