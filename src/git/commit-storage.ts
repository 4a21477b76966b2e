import type { GitDirectory } from '../core/git-directory.ts';
import { memoizeAsync } from '../core/once.ts';
import type { FileStorage } from './file-storage.ts';
import { runGit } from './git.ts';
import { readFiles, type TreeEntry } from './objects.ts';

const SYMLINK_MODE = '120000';

/** Creates a `FileStorage` for the commit that `resolveCommit` returns. It is empty if that commit is undefined. */
export function createCommitStorage(
  repo: GitDirectory,
  resolveCommit: () => Promise<string | undefined>,
): FileStorage {
  const loadEntries = memoizeAsync(async () => {
    const commit = await resolveCommit();
    const treeListing = commit ? await runGit(repo, ['ls-tree', '-r', '-z', '--full-tree', commit]) : '';
    const blobsByPath = new Map<string, string>();
    const symlinkEntries: TreeEntry[] = [];
    for (const [, mode, blob = '', path = ''] of treeListing.matchAll(/(\d+) \w+ (\w+)\t([^\0]+)\0/g)) {
      if (mode === SYMLINK_MODE) symlinkEntries.push({ path, blob });
      else if (mode?.startsWith('100')) blobsByPath.set(path, blob);
    }
    return {
      blobs: blobsByPath,
      linkPaths: new Set(symlinkEntries.map(({ path }) => path)),
      links: symlinkEntries,
    };
  });
  const loadLinkTargets = memoizeAsync(async () => readFiles(repo, (await loadEntries()).links));
  return {
    directory: undefined,
    async listPaths() {
      const { blobs: blobsByPath, linkPaths } = await loadEntries();
      return [...blobsByPath.keys(), ...linkPaths];
    },
    async readLink(path) {
      return (await loadEntries()).linkPaths.has(path) ? (await loadLinkTargets()).get(path) : undefined;
    },
    async readFiles(paths) {
      const { blobs: blobsByPath } = await loadEntries();
      const treeEntries = paths.flatMap((path) => {
        const blob = blobsByPath.get(path);
        return blob ? [{ path, blob }] : [];
      });
      return readFiles(repo, treeEntries);
    },
  };
}
