import { type BigIntStats, existsSync, lstatSync, rmdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { GitDirectory } from '../core/git-directory.ts';
import { tryGit } from '../git/git.ts';

/** The files whose changes `git status` reports. Paths are relative to the worktree's root. */
export interface VisibleFiles {
  paths: Set<string>;
  trackedPaths: Set<string>;
  /** Untracked repositories, each ending with `/`. Their files are not in `paths`. */
  nestedRepositories: string[];
}

/** Runs `git` with `args` in the repository at `prefix`, which is empty or a submodule's path ending with `/`. */
export type GitRunner = (prefix: string, args: string[]) => Promise<string>;

/** Lists the visible files of the worktree `root` and of its initialized submodules. */
export async function listVisibleFiles(root: string, runGit: GitRunner): Promise<VisibleFiles> {
  const visibleFiles: VisibleFiles = { paths: new Set(), trackedPaths: new Set(), nestedRepositories: [] };
  const addRepository = async (prefix: string): Promise<void> => {
    const fileListing = await runGit(prefix, [
      'ls-files',
      '-z',
      '-v',
      '--stage',
      '--others',
      '--exclude-standard',
    ]);
    const submodulePaths = new Set<string>();
    // Selects the tags `H`, `M` and `?`. Other tags mark `assume-unchanged` and `skip-worktree` entries, whose changes
    // git does not report.
    for (const listingLine of fileListing.split('\0').filter((entry) => /^[HM?] /.test(entry))) {
      const isTracked = !listingLine.startsWith('?');
      const path = prefix + listingLine.slice(isTracked ? listingLine.indexOf('\t') + 1 : 2);
      if (path.endsWith('/')) visibleFiles.nestedRepositories.push(path);
      else if (isTracked && listingLine.startsWith('160000', 2)) submodulePaths.add(`${path}/`);
      else {
        visibleFiles.paths.add(path);
        if (isTracked) visibleFiles.trackedPaths.add(path);
      }
    }
    await Promise.all(
      [...submodulePaths].filter((path) => existsSync(join(root, path, '.git'))).map(addRepository),
    );
  };
  await addRepository('');
  return visibleFiles;
}

/**
 * Lists the ignored files and directories of `repository` and its submodules. Returns undefined outside a git
 * repository.
 */
export async function listIgnoredPaths(repository: GitDirectory): Promise<string[] | undefined> {
  const listPaths = async (args: string[]): Promise<string[] | undefined> =>
    (await tryGit(repository, ['ls-files', '-z', ...args]))?.split('\0').filter(Boolean);
  const [paths, indexEntries = []] = await Promise.all([
    listPaths(['--others', '--ignored', '--exclude-standard', '--directory']),
    existsSync(join(repository.path, '.gitmodules')) ? listPaths(['--stage']) : undefined,
  ]);
  const submoduleListings = indexEntries
    .flatMap((entry) => /^160000 [^\t]+\t(.+)/s.exec(entry)?.[1] ?? [])
    .filter((submodulePath) => existsSync(join(repository.path, submodulePath, '.git')))
    .map(async (submodulePath) => {
      const submoduleIgnoredPaths = await listIgnoredPaths({
        ...repository,
        path: join(repository.path, submodulePath),
      });
      return submoduleIgnoredPaths?.map((path) => `${submodulePath}/${path}`) ?? [];
    });
  return paths?.concat(...(await Promise.all(submoduleListings)));
}

/** Returns the `lstat` result for `path`, or undefined if it is missing or inaccessible. */
export function readStats(path: string): BigIntStats | undefined {
  try {
    return lstatSync(path, { bigint: true, throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

/**
 * Returns a string that changes with every write to the regular file or symlink at `path`; undefined for any other
 * path.
 */
export function readFileVersion(path: string): string | undefined {
  const stats = readStats(path);
  if (!stats?.isFile() && !stats?.isSymbolicLink()) return undefined;
  return `${stats.ino}:${stats.size}:${stats.mtimeNs}:${stats.ctimeNs}`;
}

/** Lists the parent directories of the relative `path`, outermost first. */
export function listParents(path: string): string[] {
  const parent = dirname(path);
  return parent === '.' ? [] : [...listParents(parent), parent];
}

/** Returns the outermost parent of `path` in `root` that exists and is not a directory, such as a symlink. */
export function findNonDirectoryParent(root: string, path: string): string | undefined {
  return listParents(path).find((parent) => readStats(join(root, parent))?.isDirectory() === false);
}

/** Removes the parent directories of `path` in `root` that are empty, as git does. */
export function removeEmptyParents(root: string, path: string): void {
  try {
    for (const parent of listParents(path).reverse()) rmdirSync(join(root, parent));
  } catch {
    // Stops at the first parent directory that is not empty or is missing.
  }
}
