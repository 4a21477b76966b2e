import { lstatSync, readdirSync, readFileSync, readlinkSync, type Stats } from 'node:fs';
import { dirname, isAbsolute, join, relative } from 'node:path';
import { glob } from 'tinyglobby';
import type { GitDirectory } from '../core/git-directory.ts';
import type { FileStorage } from './file-storage.ts';
import { GitError, runGit } from './git.ts';

const MAX_DEPTH_WITHOUT_GIT = 4;

/**
 * Creates a `FileStorage` for the worktree of `repo`. Reads are synchronous, so that they cannot exhaust the file
 * descriptors.
 */
export function createWorktreeStorage(repo: GitDirectory): FileStorage {
  const root = repo.path;
  const listAllPaths = (path: string): string[] => {
    const stats = readStats(join(root, path));
    if (!stats?.isDirectory()) return stats ? [path] : [];
    return readdirSync(join(root, path)).flatMap((name) => listAllPaths(`${path}/${name}`));
  };
  return {
    directory: root,
    // Outside a git repository there are no ignore rules, so only Markdown files are listed.
    listPaths: async () =>
      (await listGitPaths(repo, [
        'ls-files',
        '--cached',
        '--others',
        '--exclude-standard',
        '--exclude=.env*',
      ])) ??
      glob('**/*.md', {
        cwd: root,
        dot: true,
        deep: MAX_DEPTH_WITHOUT_GIT,
        followSymbolicLinks: false,
        ignore: ['**/node_modules', '.forge/work'],
      }),
    listAllPaths: async (path) => listAllPaths(path),
    async readLink(path) {
      const absolutePath = join(root, path);
      if (!readStats(absolutePath)?.isSymbolicLink()) return undefined;
      const linkTarget = readlinkSync(absolutePath);
      return isAbsolute(linkTarget) ? relative(dirname(absolutePath), linkTarget) : linkTarget;
    },
    async readFiles(paths) {
      const filePaths = paths.filter((path) => readStats(join(root, path))?.isFile());
      return new Map(
        filePaths.map((path) => [path, new TextDecoder().decode(readFileSync(join(root, path)))]),
      );
    },
  };
}

/** Runs git with `args` and `-z`, and returns the records. Returns undefined if `repo` is not a git repository. */
export async function listGitPaths(
  repo: GitDirectory,
  args: string[],
  pathspecs: string[] = [],
): Promise<string[] | undefined> {
  try {
    return (await runGit(repo, [...args, '-z', '--', ...pathspecs])).split('\0').filter(Boolean);
  } catch (error) {
    if (error instanceof GitError && /not a git repository|spawn git ENOENT/.test(error.stderr))
      return undefined;
    throw error;
  }
}

function readStats(absolutePath: string): Stats | undefined {
  try {
    return lstatSync(absolutePath, { throwIfNoEntry: false });
  } catch (error) {
    if (['ENOTDIR', 'ENAMETOOLONG'].includes((error as NodeJS.ErrnoException).code ?? '')) return undefined;
    throw error;
  }
}
