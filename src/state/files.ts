import { createHash } from 'node:crypto';
import { mkdir, readFile, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import type { FileChanges } from '../core/handler-result.ts';

/** Reads a UTF-8 file, stripping any byte-order mark. Returns undefined if the file does not exist. */
export async function readText(path: string): Promise<string | undefined> {
  try {
    return new TextDecoder().decode(await readFile(path));
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '')) return undefined;
    throw error;
  }
}

/** Writes `text` to `path` atomically. Skips `fsync` if `text` is empty. */
export async function writeText(path: string, text: string): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  await writeFileAtomic(path, text, { fsync: text !== '' });
}

/** Applies `files` in order, so that the last file's presence implies that the others were written. */
export async function applyChanges(directory: string, files: FileChanges): Promise<void> {
  for (const [path, text] of Object.entries(files)) {
    if (text === null) await rm(join(directory, path), { force: true });
    else await writeText(join(directory, path), text);
  }
}

export function toJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

/** Returns the first 16 hex digits of the SHA-256 of `text`, for change detection. */
export function hashText(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 16);
}
