import { randomUUID } from 'node:crypto';
import { constants } from 'node:fs';
import { mkdir, readFile, realpath, rename, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import pLimit from 'p-limit';
import writeFileAtomic from 'write-file-atomic';

const SYNC_INTERVAL_MS = 100;
/** Matches the names of the fields that a token refresh changes. */
const TOKEN_FIELD_PATTERN = /token|^access$|^refresh$|^expires|^last_refresh$/i;
/** Matches the names of the non-credential fields that a token refresh may also update. */
const PROFILE_FIELD_PATTERN = /^(scopes|subscriptionType|rateLimitTier)$/;

export interface SharedLoginFile {
  /** Stops the timer and performs a final synchronization. */
  close(): Promise<void>;
}

interface LoginFileOptions {
  userPath: string;
  /** The path of the copy in the agent's private home directory. */
  copyPath: string;
  /** Selects the top-level entries that are copied to `copyPath`. */
  isSharedEntry(key: string): boolean;
  onToken(token: string): void;
}

type Json = Record<string, unknown>;

/**
 * Copies the user's JSON login file from `userPath` to `copyPath`. Synchronizes new tokens in both directions, because
 * a refresh invalidates the old ones. Other changes to the copy are never written to `userPath`.
 */
export async function shareLoginFile(options: LoginFileOptions): Promise<SharedLoginFile> {
  const { userPath, copyPath, isSharedEntry, onToken } = options;
  await mkdir(dirname(copyPath), { recursive: true, mode: 0o700 });
  const copyDirectory = await realpath(dirname(copyPath));
  let lastSyncedLogin: Json | undefined;

  async function syncTokens(): Promise<void> {
    // Skips the sync if the agent has replaced `copyDirectory` with a symlink, which could point to a user directory.
    if ((await realpath(dirname(copyPath)).catch(() => undefined)) !== copyDirectory) return;
    const [userLogin, agentLogin] = await Promise.all([
      readJsonFile(userPath),
      readJsonFile(copyPath, constants.O_NOFOLLOW),
    ]);
    if (!userLogin) return;
    const sharedEntries = Object.fromEntries(Object.entries(userLogin).filter(([key]) => isSharedEntry(key)));
    let latestLogin = sharedEntries;
    if (!isDeepStrictEqual(sharedEntries, lastSyncedLogin)) await replaceCopy(sharedEntries);
    else if (agentLogin) {
      latestLogin = mergeTokens(sharedEntries, agentLogin);
      if (!isDeepStrictEqual(latestLogin, sharedEntries))
        await writeFileAtomic(userPath, JSON.stringify({ ...userLogin, ...latestLogin }, null, 2));
    }
    if (!isDeepStrictEqual(latestLogin, lastSyncedLogin)) listTokens(latestLogin).forEach(onToken);
    lastSyncedLogin = latestLogin;
  }

  /**
   * Writes `login` to `copyPath` by a rename, which does not follow a symlink that the agent may have created there.
   */
  async function replaceCopy(login: Json): Promise<void> {
    const temporaryPath = join(dirname(copyPath), randomUUID());
    await writeFile(temporaryPath, JSON.stringify(login), { flag: 'wx', mode: 0o600 });
    await rename(temporaryPath, copyPath);
  }

  await syncTokens();
  const runExclusively = pLimit(1);
  const scheduleSync = (): Promise<void> => runExclusively(syncTokens);
  const syncTimer = setInterval(() => scheduleSync().catch(() => {}), SYNC_INTERVAL_MS);
  return {
    close() {
      clearInterval(syncTimer);
      return scheduleSync();
    },
  };
}

/**
 * Returns `currentLogin` with the token fields of `updatedLogin`. Ignores an empty token, as after a failed refresh.
 */
export function mergeTokens(currentLogin: Json, updatedLogin: Json): Json {
  const mergeField = (key: string, value: unknown): unknown => {
    const updatedValue = updatedLogin[key];
    if (isObject(value)) return isObject(updatedValue) ? mergeTokens(value, updatedValue) : value;
    const isRefreshed = TOKEN_FIELD_PATTERN.test(key) || PROFILE_FIELD_PATTERN.test(key);
    return isRefreshed && updatedValue && typeof updatedValue === typeof value && !isObject(updatedValue)
      ? updatedValue
      : value;
  };
  return Object.fromEntries(
    Object.entries(currentLogin).map(([key, value]) => [key, mergeField(key, value)]),
  );
}

function listTokens(login: Json): string[] {
  return Object.entries(login).flatMap(([key, value]) => {
    if (isObject(value)) return listTokens(value);
    return typeof value === 'string' && /token|access|^refresh|key/i.test(key) && value.length >= 16
      ? value
      : [];
  });
}

function isObject(value: unknown): value is Json {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Reads the JSON object at `path`. Returns undefined if the file is missing, partially written, or a FIFO. */
async function readJsonFile(path: string, flags = 0): Promise<Json | undefined> {
  try {
    const value = JSON.parse(await readFile(path, { encoding: 'utf8', flag: constants.O_NONBLOCK | flags }));
    return isObject(value) ? value : undefined;
  } catch {
    return undefined;
  }
}
