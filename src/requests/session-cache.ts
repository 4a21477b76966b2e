import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { getErrorMessage } from '../core/errors.ts';
import { SESSIONS_FILE } from '../sessions/sessions-file.ts';
import { formatTimestamp } from '../state/pipeline-state.ts';
import type { SessionCache } from '../state/state-store.ts';
import type { OpenJob } from './host.ts';

/**
 * The number of cache entries retained per job; the quota is shared with the project's CI. The older entry is the
 * fallback until the newer one is visible.
 */
const MAX_CACHE_ENTRIES = 2;
const MAX_PROPAGATION_DELAY_MS = 10 * 60_000;
const RETRY_DELAYS_MS = [1000, 2000];

/**
 * Restores the job's sessions and returns notes for the user. A cache miss costs tokens, but does not fail the request.
 */
export async function restoreSessions({ cache, state }: OpenJob): Promise<string[]> {
  const [newestEntry, previousEntry] = state.forge.cache;
  if (!cache || !newestEntry) return [];
  try {
    const isRecent = Date.now() - Date.parse(newestEntry.at) < MAX_PROPAGATION_DELAY_MS;
    if (await restoreCacheWithRetry(cache, newestEntry.key, isRecent ? RETRY_DELAYS_MS : [])) return [];
    if (previousEntry && (await cache.restore(previousEntry.key))) {
      return ['The newest saved session is not in the Actions cache yet, so the one before it was used.'];
    }
    return [
      "The job's sessions are no longer in the Actions cache, which evicts entries after a week without use, or when it is full.",
    ];
  } catch (error) {
    return [getErrorMessage(error)];
  }
}

/** Saves the job's sessions and records the cache key in `state`. Returns notes for the user. */
export async function saveSessions({ cache, state, directory }: OpenJob): Promise<string[]> {
  // Skips saving without `SESSIONS_FILE`, which an interrupted first request may lack despite having a cost.
  if (!cache || !existsSync(join(directory, SESSIONS_FILE))) return [];
  try {
    const cacheEntries = [{ key: await cache.save(), at: formatTimestamp() }, ...state.forge.cache];
    state.forge.cache = cacheEntries.slice(0, MAX_CACHE_ENTRIES);
    // Deletion errors are ignored, because cache entries expire automatically.
    await Promise.allSettled(cacheEntries.slice(MAX_CACHE_ENTRIES).map(({ key }) => cache.remove(key)));
    return [];
  } catch (error) {
    return [`The session was not saved, so the next run may need an init prompt. ${getErrorMessage(error)}`];
  }
}

async function restoreCacheWithRetry(
  cache: SessionCache,
  key: string,
  retryDelaysMs: number[],
): Promise<boolean> {
  for (const delayMs of [0, ...retryDelaysMs]) {
    await sleep(delayMs);
    if (await cache.restore(key)) return true;
  }
  return false;
}
