import { randomBytes } from 'node:crypto';
import { existsSync, readdirSync } from 'node:fs';
import { chmod, lstat, readdir, rename, rm } from 'node:fs/promises';
import { join, relative } from 'node:path';
import picomatch from 'picomatch';
import { SESSIONS_DIRECTORY } from '../sessions/session.ts';
import { SESSIONS_FILE } from '../sessions/sessions-file.ts';
import { STATE_FILE } from '../state/pipeline-state.ts';
import type { Turn } from './turn.ts';

const RESERVED_NAMES = [STATE_FILE, SESSIONS_FILE, SESSIONS_DIRECTORY, 'pending'];

export interface OutputDirectoryGuard {
  /** Forge's state files in the output directory, which the agent must not modify. */
  readOnlyPaths: string[];
  /**
   * Removes links, special files and new reserved paths, which could redirect or block Forge's later file access.
   * Quarantines new files that are not outputs, which a test runner could find in the user's worktree.
   */
  removeUnsafeFiles(): Promise<void>;
}

/**
 * Creates the guard for the output directory; must be called before the agent starts. `homeDirectory` contains the
 * agent's transcript and usage. For a job without an issue, the output directory also contains the job's state and
 * sessions.
 */
export function createOutputDirectoryGuard(
  { outputs: { directory, files }, jobDirectory }: Pick<Turn, 'outputs' | 'jobDirectory'>,
  homeDirectory: string,
): OutputDirectoryGuard {
  const reservedPaths =
    relative(jobDirectory, directory) === '' ? RESERVED_NAMES.map((name) => join(directory, name)) : [];
  const readOnlyPaths = reservedPaths.filter((path) => existsSync(path));
  const listFiles = (parentDirectory: string): string[] =>
    readdirSync(parentDirectory, { withFileTypes: true }).flatMap((directoryEntry) => {
      const path = join(parentDirectory, directoryEntry.name);
      // Strips the numeric suffix that the temporary file of an atomic write has, so that it also matches
      // `reservedPaths`.
      if (reservedPaths.includes(directoryEntry.isFile() ? path.replace(/\.\d+$/, '') : path)) return [];
      return directoryEntry.isDirectory() ? listFiles(path) : path;
    });
  const existingFiles = new Set(listFiles(directory));
  return {
    readOnlyPaths,
    async removeUnsafeFiles() {
      for (const path of [directory, homeDirectory]) await removeIrregularFiles(path);
      const isOutput = picomatch(files.map(({ path }) => path));
      for (const path of listFiles(directory))
        if (!existingFiles.has(path) && !isOutput(relative(directory, path))) await quarantineFile(path);
      for (const path of reservedPaths)
        if (!readOnlyPaths.includes(path)) await rm(path, { recursive: true, force: true });
    },
  };
}

/** Recursively removes everything at `path` except directories and readable regular files with one hard link. */
async function removeIrregularFiles(path: string): Promise<void> {
  const stats = await lstat(path).catch(() => undefined);
  if (!stats) return;
  if (stats.isDirectory()) {
    await chmod(path, stats.mode | 0o700);
    for (const name of await readdir(path)) await removeIrregularFiles(join(path, name));
  } else if (!stats.isFile() || stats.nlink > 1 || !(stats.mode & 0o400)) await rm(path);
}

/** Gives `path` a name and a mode that no tool executes. It is not deleted, because the user may have saved it. */
async function quarantineFile(path: string): Promise<void> {
  await chmod(path, 0o600);
  await rename(path, `${path}.${randomBytes(3).toString('hex')}.quarantined`);
}
