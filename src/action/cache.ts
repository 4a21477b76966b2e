import { readFile, rm, writeFile } from 'node:fs/promises';
import pTimeout from 'p-timeout';
import { ForgeError } from '../core/errors.ts';
import type { ActionsCache } from '../hosts/runner/session-cache.ts';

// The session archive's path. Relative to the workspace, because a cache entry matches only the identical path string.
const ARCHIVE_PATH = '.forge-sessions.sealed';

/** Imports `@actions/cache` lazily, because it is large and needed only to restore or save a session. */
const cacheClient: ActionsCache = {
  async get(key) {
    const { restoreCache } = await import('@actions/cache');
    try {
      return (await restoreCache([ARCHIVE_PATH], key)) === key ? await readFile(ARCHIVE_PATH) : undefined;
    } finally {
      await rm(ARCHIVE_PATH, { force: true });
    }
  },

  async put(key, bytes) {
    const { saveCache } = await import('@actions/cache');
    await rm(ARCHIVE_PATH, { force: true });
    await writeFile(ARCHIVE_PATH, bytes);
    // `saveCache` returns -1 instead of throwing when the save is rejected.
    const cacheId = await saveCache([ARCHIVE_PATH], key).finally(() => rm(ARCHIVE_PATH, { force: true }));
    if (cacheId === -1) {
      throw new ForgeError(
        "The Actions cache rejected the session archive. If the log reports that the cache is read-only, add `cache-mode: write` to the workflow's `work` job.",
      );
    }
  },
};

/**
 * Wraps `cacheClient` with a timeout of 3 × `networkTimeoutSeconds`. By default, the client retries an outage for 30 s
 * and waits 3 minutes for an unresponsive server.
 */
export function createActionsCache(networkTimeoutSeconds: number): ActionsCache {
  const createTimeoutOptions = (operation: string): { milliseconds: number; message: Error } => ({
    milliseconds: 3 * networkTimeoutSeconds * 1000,
    message: new ForgeError(
      `${operation} the session cache timed out after ${3 * networkTimeoutSeconds} s (3 × \`network-timeout-seconds\`). Increase that input if the timeout recurs.`,
    ),
  });
  return {
    get: (key) => pTimeout(cacheClient.get(key), createTimeoutOptions('Restoring')),
    put: (key, bytes) => pTimeout(cacheClient.put(key, bytes), createTimeoutOptions('Saving')),
  };
}
