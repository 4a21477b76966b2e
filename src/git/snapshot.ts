import { existsSync } from 'node:fs';
import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { GitDirectory } from '../core/git-directory.ts';
import { runGit } from './git.ts';
import { resolveRevision } from './history.ts';

/** The state of a worktree at one time. Creating a snapshot modifies neither the index nor any ref. */
export interface WorktreeSnapshot {
  /** The SHA of `HEAD`; undefined before the first commit. */
  head: string | undefined;
  tree: string;
  /** Files, and directories ending in `/`, that are excluded from changes even if `.gitignore` is edited later. */
  ignoredPaths: string[];
  /** The paths of repositories nested in the worktree. Git is never run in them. */
  nestedRepositories: string[];
}

/** A changed file, with its `mode` and `blob` after the change. */
export interface TreeChange {
  path: string;
  kind: 'added' | 'changed' | 'removed';
  mode: string;
  blob: string;
}

const SUBMODULE_MODE = '160000';
const STATUS_ARGS = [
  ...['status', '--porcelain', '-z', '--no-renames'],
  ...['--untracked-files=all', '--ignored=matching', '--ignore-submodules=all'],
];

export async function createSnapshot(
  repo: GitDirectory,
  ignoredPaths: string[] = [],
): Promise<WorktreeSnapshot> {
  const [indexPath, head] = await Promise.all([
    runGit(repo, ['rev-parse', '--git-path', 'index']).then((path) => resolve(repo.path, path)),
    resolveRevision(repo, 'HEAD'),
  ]);
  return withScratchIndex(repo, async (scratchRepo, scratchIndexPath) => {
    // Copies the index to reuse its stat cache. Preserves the mtime, which git's racy-file check compares against.
    if (existsSync(indexPath)) await cp(indexPath, scratchIndexPath, { preserveTimestamps: true });
    const statusLines = (await runGit(scratchRepo, STATUS_ARGS))
      .split('\0')
      .filter((statusLine) => statusLine && statusLine[1] !== ' ');
    const selectPaths = (predicate: (statusLine: string) => boolean): string[] =>
      statusLines.filter(predicate).map((statusLine) => statusLine.slice(3));
    const isIgnored = createPathMatcher(ignoredPaths);
    const selectUnignoredPaths = (predicate: (statusLine: string) => boolean): string[] =>
      selectPaths(predicate).filter((path) => !isIgnored(path));
    // `update-index --remove` rejects a path beyond a symlink, so deletions are forced. `UD` and `DD` are conflicts.
    const isDeleted = (statusLine: string): boolean => /^[^UD]D/.test(statusLine);
    const modifiedPaths = selectUnignoredPaths(
      (statusLine) => statusLine[0] !== '!' && !isDeleted(statusLine),
    );
    await runGitOnPaths(
      scratchRepo,
      ['update-index', '--force-remove', '-z', '--stdin'],
      selectUnignoredPaths(isDeleted),
    );
    await runGitOnPaths(
      scratchRepo,
      ['update-index', '--add', '--remove', '--replace', '-z', '--stdin'],
      modifiedPaths.filter((path) => !path.endsWith('/')),
    );
    return {
      head,
      tree: await runGit(scratchRepo, ['write-tree']),
      ignoredPaths: [...new Set([...ignoredPaths, ...selectPaths((statusLine) => statusLine[0] === '!')])],
      nestedRepositories: modifiedPaths.filter((path) => path.endsWith('/')),
    };
  });
}

/** Lists the files that differ between the trees or commits `from` and `to`, excluding submodules. */
export async function listTreeChanges(repo: GitDirectory, from: string, to: string): Promise<TreeChange[]> {
  const rawDiff = await runGit(repo, ['diff-tree', '-r', '-z', '--no-renames', from, to]);
  return [...rawDiff.matchAll(/:(\d+) (\d+) \w+ (\w+) (\w)\0([^\0]+)\0/g)].flatMap(
    ([, oldMode, mode = '', blob = '', status, path = '']) =>
      oldMode === SUBMODULE_MODE || mode === SUBMODULE_MODE
        ? []
        : { path, mode, blob, kind: status === 'A' ? 'added' : status === 'D' ? 'removed' : 'changed' },
  );
}

/** Applies `changes` to the tree or commit `base`, or to the empty tree if it is undefined. Returns the tree id. */
export function applyTreeChanges(
  repo: GitDirectory,
  base: string | undefined,
  changes: TreeChange[],
): Promise<string> {
  return withScratchIndex(repo, async (scratchRepo) => {
    await runGit(scratchRepo, ['read-tree', base ?? '--empty']);
    await stageChanges(scratchRepo, changes);
    return runGit(scratchRepo, ['write-tree']);
  });
}

export async function stageChanges(repo: GitDirectory, changes: TreeChange[]): Promise<void> {
  await runGit(repo, ['update-index', '--add', '--replace', '-z', '--index-info'], {
    input: toNulTerminated(changes.map(({ mode, blob, path }) => `${mode} ${blob}\t${path}`)),
  });
}

/** Updates `paths` in the worktree from their state in tree `from` to their state in tree `to`. */
export async function updateWorktreeFiles(
  repo: GitDirectory,
  from: string,
  to: string,
  paths: string[],
): Promise<void> {
  if (paths.length === 0) return;
  const requestedPaths = new Set(paths);
  const changes = (await listTreeChanges(repo, from, to)).filter(({ path }) => requestedPaths.has(path));
  const selectPaths = (isRemoved: boolean): string[] =>
    changes.filter(({ kind }) => (kind === 'removed') === isRemoved).map(({ path }) => path);
  await withScratchIndex(repo, async (scratchRepo) => {
    await runGit(scratchRepo, ['read-tree', from]);
    await runGitOnPaths(
      scratchRepo,
      ['rm', '--force', '--pathspec-from-file=-', '--pathspec-file-nul'],
      selectPaths(true),
    );
    await runGit(scratchRepo, ['read-tree', to]);
    await runGitOnPaths(scratchRepo, ['checkout-index', '--force', '-z', '--stdin'], selectPaths(false));
  });
}

/** Returns a predicate that matches each of `paths`, and any path under one that ends in `/`. */
export function createPathMatcher(paths: string[]): (path: string) => boolean {
  const pathSet = new Set(paths);
  return (path) =>
    pathSet.has(path) || [...path.matchAll(/\//g)].some(({ index }) => pathSet.has(path.slice(0, index + 1)));
}

export async function withScratchIndex<T>(
  repo: GitDirectory,
  callback: (scratchRepo: GitDirectory, scratchIndexPath: string) => Promise<T>,
): Promise<T> {
  const directory = await mkdtemp(join(tmpdir(), 'forge-index-'));
  const scratchIndexPath = join(directory, 'index');
  try {
    return await callback(
      { ...repo, env: { ...repo.env, GIT_INDEX_FILE: scratchIndexPath } },
      scratchIndexPath,
    );
  } finally {
    await rm(directory, { recursive: true, force: true });
  }
}

async function runGitOnPaths(repo: GitDirectory, args: string[], paths: string[]): Promise<void> {
  if (paths.length > 0) await runGit(repo, args, { input: toNulTerminated(paths) });
}

function toNulTerminated(items: string[]): string {
  return items.map((item) => `${item}\0`).join('');
}
