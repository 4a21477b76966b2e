import { randomBytes } from 'node:crypto';
import { ForgeError } from '../../core/errors.ts';
import type { Repository } from '../../core/thread.ts';
import { deleteCacheEntry } from '../../github/workflows.ts';
import type { Host } from '../../requests/host.ts';
import {
  type ArchiveKeyOptions,
  decryptSessions,
  encryptSessions,
  MIN_SECRET_LENGTH,
} from '../../sessions/archive.ts';
import type { SessionCache } from '../../state/state-store.ts';

/** The Actions cache, as a key-value store of buffers. */
export interface ActionsCache {
  get(key: string): Promise<Buffer | undefined>;
  /** Stores `bytes` under `key`. Throws a `ForgeError` if the entry was not saved. */
  put(key: string, bytes: Buffer): Promise<void>;
}

interface SessionCacheOptions {
  cache: ActionsCache;
  github: Repository;
  run: Host['run'];
  directory: string;
  encryption: ArchiveKeyOptions;
}

export function createEncryptedSessionCache({
  cache,
  github,
  run,
  directory,
  encryption,
}: SessionCacheOptions): SessionCache {
  return {
    async restore(key) {
      const archive = await cache.get(key);
      if (archive) await decryptSessions(archive, directory, encryption);
      return archive !== undefined;
    },
    async save() {
      if (encryption.secret.length < MIN_SECRET_LENGTH) {
        throw new ForgeError(
          // Omits the key and its length, because the message is posted in a comment.
          `The key is too short to encrypt the session archive. Set the \`session-key\` input to a secret of ${MIN_SECRET_LENGTH} characters or more.`,
        );
      }
      // Cache entries are immutable, so `key` must be unique, even in a re-run.
      const key = `forge-${encryption.job}-${run.id}-${randomBytes(4).toString('hex')}`;
      await cache.put(key, await encryptSessions(directory, encryption));
      return key;
    },
    remove: (key) => deleteCacheEntry(github, key),
  };
}
