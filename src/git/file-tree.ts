import { posix } from 'node:path';
import { ForgeError } from '../core/errors.ts';
import type { FileTree, RejectedLinkListener } from '../core/file-tree.ts';
import type { GitDirectory } from '../core/git-directory.ts';
import { memoizeAsync } from '../core/once.ts';
import { formatInlineCode } from '../markdown/format.ts';
import { createCommitStorage } from './commit-storage.ts';
import type { FileStorage } from './file-storage.ts';
import { createWorktreeStorage } from './worktree-storage.ts';

/**
 * The maximum number of symlinks followed per path. Equals Linux's limit, so every path that a program can open
 * resolves.
 */
const MAX_LINK_HOPS = 40;
/**
 * The maximum number of files reached through symlinks. Many symlinks to one large directory would take quadratic time.
 */
const MAX_LINKED_ENTRIES = 50_000;

export function openCommitTree(
  repo: GitDirectory,
  resolveCommit: () => Promise<string | undefined>,
): FileTree {
  return createFileTree(createCommitStorage(repo, resolveCommit));
}

/** Opens the worktree of `repo` as a `FileTree`. Caches each file, so all callers of one tree read the same content. */
export function openWorktreeTree(repo: GitDirectory): FileTree {
  return createFileTree(createWorktreeStorage(repo));
}

interface ResolvedPath {
  /** The path with all symlinks resolved; undefined if it is outside the repository or the symlinks form a cycle. */
  realPath: string | undefined;
  /** The first symlink on the path. */
  linkPath: string | undefined;
}

function createFileTree(storage: FileStorage): FileTree {
  const listPaths = memoizeAsync(async () => [...new Set(await storage.listPaths())].sort());
  const textByPath = new Map<string, Promise<string | undefined>>();

  /** Maps each file at or under `paths` to its real path. `includeIgnored` applies only to paths without a symlink. */
  async function resolveRecursively(
    paths: string[],
    includeIgnored: boolean,
    onRejectedLink: RejectedLinkListener | undefined,
  ): Promise<Map<string, string>> {
    const realPaths = new Map<string, string>();
    let linkedEntryCount = 0;
    const listEntries = async (path: string, realPath: string): Promise<string[]> =>
      includeIgnored && path === realPath && storage.listAllPaths
        ? storage.listAllPaths(realPath)
        : selectPathsUnder(await listPaths(), realPath);
    /** Adds the files at or under `source` to `realPaths`, keyed by the corresponding path at or under `path`. */
    const visitPath = async (
      path: string,
      source: string,
      visitedDirectories: Set<string>,
    ): Promise<void> => {
      const { realPath, linkPath } = await resolvePath(storage, source);
      if (realPath !== undefined && visitedDirectories.has(realPath)) return;
      const entryPaths = realPath === undefined ? [] : await listEntries(path, realPath);
      if (linkPath && entryPaths.length === 0) onRejectedLink?.(linkPath);
      if (linkPath) linkedEntryCount += entryPaths.length;
      if (linkedEntryCount > MAX_LINKED_ENTRIES)
        throw new ForgeError(
          `Symlinks in the instruction and configuration files resolve to more than ${MAX_LINKED_ENTRIES} files (${linkedEntryCount} after reading ${formatInlineCode(path)}). Remove the symlinks to large directories.`,
        );
      if (realPath === undefined) return;
      if (entryPaths[0] === realPath) {
        realPaths.set(path, realPath);
        return;
      }
      visitedDirectories.add(realPath);
      for (const entryPath of entryPaths)
        await visitPath(posix.join(path, entryPath.slice(realPath.length)), entryPath, visitedDirectories);
    };
    for (const path of paths) await visitPath(path, path, new Set());
    return realPaths;
  }

  return {
    directory: storage.directory,
    listPaths,
    async resolveFiles(paths) {
      const realPaths = new Map<string, string>();
      for (const path of paths) {
        const { realPath } = await resolvePath(storage, path);
        if (realPath !== undefined && hasPath(await listPaths(), realPath)) realPaths.set(path, realPath);
      }
      return realPaths;
    },
    resolveRecursively: (paths, onRejectedLink) => resolveRecursively(paths, false, onRejectedLink),
    async read(paths, onRejectedLink) {
      const realPaths = await resolveRecursively(paths, true, onRejectedLink);
      const unreadPaths = [...new Set(realPaths.values())].filter((path) => !textByPath.has(path));
      const contentsPromise = storage.readFiles(unreadPaths);
      for (const path of unreadPaths)
        textByPath.set(
          path,
          contentsPromise.then((contentsByPath) => contentsByPath.get(path)),
        );
      const pathTextPairs = await Promise.all(
        [...realPaths].map(async ([path, realPath]) => [path, await textByPath.get(realPath)] as const),
      );
      const files = pathTextPairs.filter((pair): pair is [string, string] => pair[1] !== undefined);
      return new Map(files.sort(([left], [right]) => (left < right ? -1 : 1)));
    },
  };
}

/** Resolves the symlinks in `path` one segment at a time, as the kernel does. The root's real path is ''. */
async function resolvePath(storage: FileStorage, path: string): Promise<ResolvedPath> {
  const remainingSegments = path.split('/').reverse();
  const realSegments: string[] = [];
  let linkPath: string | undefined;
  let hopCount = 0;
  for (let segment = remainingSegments.pop(); segment !== undefined; segment = remainingSegments.pop()) {
    if (segment === '' || segment === '.') continue;
    if (segment === '..') {
      if (realSegments.pop() === undefined) return { realPath: undefined, linkPath };
      continue;
    }
    const currentPath = [...realSegments, segment].join('/');
    const linkTarget = await storage.readLink(currentPath);
    if (linkTarget === undefined) {
      realSegments.push(segment);
      continue;
    }
    linkPath ??= currentPath;
    if (posix.isAbsolute(linkTarget) || ++hopCount > MAX_LINK_HOPS) return { realPath: undefined, linkPath };
    remainingSegments.push(...linkTarget.split('/').reverse());
  }
  return { realPath: realSegments.join('/'), linkPath };
}

/** Returns `[path]` if `sortedPaths` contains `path`, otherwise the paths under the directory `path`. */
function selectPathsUnder(sortedPaths: string[], path: string): string[] {
  if (path === '') return sortedPaths;
  if (hasPath(sortedPaths, path)) return [path];
  // The upper bound ends in `0`, the ASCII character after `/`.
  return sortedPaths.slice(findLowerBound(sortedPaths, `${path}/`), findLowerBound(sortedPaths, `${path}0`));
}

function hasPath(sortedPaths: string[], path: string): boolean {
  return sortedPaths[findLowerBound(sortedPaths, path)] === path;
}

function findLowerBound(sortedPaths: string[], path: string): number {
  let [low, high] = [0, sortedPaths.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((sortedPaths[middle] ?? '') < path) low = middle + 1;
    else high = middle;
  }
  return low;
}
