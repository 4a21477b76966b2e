import { constants, lstatSync, mkdirSync, utimesSync } from 'node:fs';
import { copyFile, mkdir, readdir, readlink, realpath, symlink } from 'node:fs/promises';
import { basename, dirname, isAbsolute, join, relative, resolve } from 'node:path';
import { ForgeError, getErrorMessage } from './errors.ts';

interface CopyRoots {
  source: string;
  target: string;
}

/** Error codes for an entry that was deleted during the copy, is unreadable, or was listed twice. */
const SKIPPED_ERROR_CODES = ['ENOENT', 'ENOTDIR', 'EACCES', 'EEXIST'];

/**
 * Copies `paths`, which are relative to `sourceRoot`, into the directory `targetRoot`. A file is a reflink where the
 * file system supports reflinks and a full copy otherwise, so it never shares an inode. Skips `.git` and special files.
 */
export async function copyTree(sourceRoot: string, targetRoot: string, paths: string[]): Promise<void> {
  const roots = { source: await realpath(sourceRoot), target: await realpath(targetRoot) };
  const existingPaths = paths.filter((path) => hasDirectoryEntry(join(roots.source, path)));
  // Creates all parent directories before any symlink, so that no write follows a symlink.
  for (const parent of new Set(existingPaths.map(dirname)))
    mkdirSync(join(roots.target, parent), { recursive: true });
  await copyEntries(roots, existingPaths);
}

function hasDirectoryEntry(path: string): boolean {
  try {
    return Boolean(lstatSync(path));
  } catch {
    return false;
  }
}

/** Copies `paths` concurrently. Throws only after all copies settle, so that the caller can delete `roots.target`. */
async function copyEntries(roots: CopyRoots, paths: string[]): Promise<void> {
  const copyResults = await Promise.allSettled(
    paths.map((path) => copyEntry(roots, path.replace(/\/$/, ''))),
  );
  for (const [index, result] of copyResults.entries()) {
    if (result.status === 'fulfilled' || SKIPPED_ERROR_CODES.includes(result.reason.code)) continue;
    if (result.reason instanceof ForgeError) throw result.reason;
    throw new ForgeError(
      `Cannot copy \`${paths[index]}\` to the temporary worktree: ${getErrorMessage(result.reason)}. Check that the disk has space for a copy of the worktree, ignored files included.`,
    );
  }
}

async function copyEntry(roots: CopyRoots, path: string): Promise<void> {
  const [source, target] = [join(roots.source, path), join(roots.target, path)];
  if (basename(path) === '.git' || source === roots.target) return;
  const stats = lstatSync(source);
  if (stats.isSymbolicLink()) await symlink(await resolveLinkTarget(roots, path), target);
  else if (stats.isFile()) {
    await copyFile(source, target, constants.COPYFILE_FICLONE | constants.COPYFILE_EXCL);
    // Preserves the timestamps, because build tools compare modification times.
    utimesSync(target, stats.atimeMs / 1000, stats.mtimeMs / 1000);
  } else if (stats.isDirectory()) {
    await mkdir(target, { recursive: true, mode: stats.mode | 0o700 });
    await copyEntries(
      roots,
      (await readdir(source)).map((name) => join(path, name)),
    );
  }
}

/** Returns the target for the copy of the symlink at `path`. A target in `roots.source` is mapped to `roots.target`. */
async function resolveLinkTarget(roots: CopyRoots, path: string): Promise<string> {
  const linkTarget = await readlink(join(roots.source, path));
  if (!isAbsolute(linkTarget) && !isOutsideRoot(join(dirname(path), linkTarget))) return linkTarget;
  const absolutePath = resolve(roots.source, dirname(path), linkTarget);
  const relativePath = [absolutePath, await realpath(absolutePath).catch(() => absolutePath)]
    .map((candidate) => relative(roots.source, candidate))
    .find((candidate) => !isOutsideRoot(candidate));
  return relativePath === undefined ? absolutePath : join(roots.target, relativePath);
}

function isOutsideRoot(relativePath: string): boolean {
  return relativePath === '..' || relativePath.startsWith('../');
}
