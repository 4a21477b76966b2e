import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdir } from 'node:fs/promises';
import { create, extract } from 'tar';
import { ForgeError } from '../core/errors.ts';
import { SESSIONS_DIRECTORY } from './session.ts';
import { SESSIONS_FILE } from './sessions-file.ts';

/**
 * Session archive format 1: `MAGIC`, a salt, a gzipped tar of the job's sessions encrypted with AES-256-GCM, and the
 * authentication tag. The key and nonce are derived from the secret and the salt.
 */
const MAGIC = Buffer.from('FORGE\x01');
const SALT_BYTES = 32;
const TAG_BYTES = 16;
const HEADER_BYTES = MAGIC.length + SALT_BYTES;

/**
 * The minimum length of `secret`. Anyone who can open a pull request can read the cache and brute-force a short secret.
 */
export const MIN_SECRET_LENGTH = 32;

export interface ArchiveKeyOptions {
  secret: string;
  /** The repository id, which is stable across renames. */
  repository: string;
  job: string;
}

export async function encryptSessions(jobDirectory: string, keyOptions: ArchiveKeyOptions): Promise<Buffer> {
  const tarball = await create({ cwd: jobDirectory, gzip: { level: 3 }, portable: true }, [
    SESSIONS_FILE,
    SESSIONS_DIRECTORY,
  ]).concat();
  const salt = randomBytes(SALT_BYTES);
  const cipher = createCipheriv('aes-256-gcm', ...deriveKeyAndNonce(keyOptions, salt)).setAAD(
    buildAssociatedData(keyOptions),
  );
  return Buffer.concat([MAGIC, salt, cipher.update(tarball), cipher.final(), cipher.getAuthTag()]);
}

/** Extracts `archive` into `jobDirectory` only after the entire archive authenticates under `keyOptions`. */
export async function decryptSessions(
  archive: Buffer,
  jobDirectory: string,
  keyOptions: ArchiveKeyOptions,
): Promise<void> {
  const tarball = decryptArchive(archive, keyOptions);
  if (!tarball) {
    throw new ForgeError(
      'The session archive failed authentication: it was modified, belongs to another job, or was encrypted with a different key.',
    );
  }
  await mkdir(jobDirectory, { recursive: true });
  // Waits for the `close` event, which is the only guarantee that every file has been written.
  await once(extract({ cwd: jobDirectory, strict: true, preserveOwner: false }).end(tarball), 'close');
}

function decryptArchive(archive: Buffer, keyOptions: ArchiveKeyOptions): Buffer | undefined {
  if (!archive.subarray(0, MAGIC.length).equals(MAGIC)) return undefined;
  try {
    const salt = archive.subarray(MAGIC.length, HEADER_BYTES);
    const decipher = createDecipheriv('aes-256-gcm', ...deriveKeyAndNonce(keyOptions, salt), {
      authTagLength: TAG_BYTES,
    });
    decipher.setAAD(buildAssociatedData(keyOptions)).setAuthTag(archive.subarray(-TAG_BYTES));
    return Buffer.concat([decipher.update(archive.subarray(HEADER_BYTES, -TAG_BYTES)), decipher.final()]);
  } catch {
    return undefined;
  }
}

function deriveKeyAndNonce({ secret }: ArchiveKeyOptions, salt: Buffer): [Buffer, Buffer] {
  const derivedBytes = Buffer.from(hkdfSync('sha256', secret, salt, 'forge session bundle', 44));
  return [derivedBytes.subarray(0, 32), derivedBytes.subarray(32)];
}

function buildAssociatedData({ repository, job }: ArchiveKeyOptions): Buffer {
  return Buffer.from(JSON.stringify([repository, job]));
}
