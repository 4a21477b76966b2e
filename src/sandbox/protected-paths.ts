import { existsSync, lstatSync, mkdirSync, realpathSync } from 'node:fs';
import { delimiter, isAbsolute, join, relative, resolve } from 'node:path';
import { CONTEXT_FILE } from '../config/context.ts';
import type { ProjectConfigPaths } from '../core/agent-runtime.ts';
import type { GitDirectory } from '../core/git-directory.ts';
import { tryGit } from '../git/git.ts';

/**
 * Directories whose files editors, git and agents without an adapter load or execute automatically, outside any
 * sandbox.
 */
const CONFIG_DIRECTORIES = '.agents .gemini .cursor .vscode .idea .zed .husky .direnv'.split(' ');
const CONFIG_FILES =
  '.envrc .pre-commit-config.yaml lefthook.yml .lefthook.yml lefthook-local.yml .lefthook'.split(' ');

/** Paths, relative to the worktree root, that a sandboxed program cannot create or modify. */
export interface ProtectedPaths {
  paths: string[];
  /** The subset of `paths` that are directories if they exist. */
  directories: string[];
  isProtected(path: string): boolean;
}

/**
 * Finds the paths in `worktree` that are later loaded or executed outside the sandbox, except the absolute
 * `exemptPaths`.
 */
export async function findProtectedPaths(
  worktree: GitDirectory,
  exemptPaths: string[],
  agentPaths: ProjectConfigPaths,
): Promise<ProtectedPaths> {
  const configDirectories = [...agentPaths.directories, ...CONFIG_DIRECTORIES];
  const configFiles = [...agentPaths.files, ...CONFIG_FILES];
  // The file and directory names that are protected at any depth.
  const configNames = new Set(
    [...configDirectories, ...configFiles, '.git'].map((name) => name.toLowerCase()),
  );
  const { path: root, env } = worktree;
  const [fileListing = '', gitPaths] = await Promise.all([
    tryGit(worktree, ['ls-files', '-z', '--cached', '--others', '--exclude-standard']),
    listGitConfigPaths(worktree),
  ]);
  const toRelativePaths = (paths: string[]): string[] =>
    [...new Set(paths.map((path) => resolve(root, path)))]
      .filter((path) => !exemptPaths.includes(path))
      .flatMap((path) => (existsSync(path) ? [path, realpathSync(path)] : path))
      .filter((path) => path.startsWith(`${root}/`))
      .map((path) => relative(root, path));

  const directories = toRelativePaths([...configDirectories, ...gitPaths.hookDirectories]);
  const otherPaths = toRelativePaths([
    ...configFiles,
    // The `ticket_id` in `CONTEXT_FILE` selects a file that the next `frg` command reads.
    CONTEXT_FILE,
    ...gitPaths.files,
    ...fileListing.split('\0').flatMap((path) => findConfigPath(path, configNames) ?? []),
    // An executable in a PATH directory could shadow `git` or the agent. Dependency directories are exempt: git ignores
    // them, so their changes are never applied.
    ...(env.PATH ?? '').split(delimiter).filter((path) => !/\/(node_modules|\.?venv)\//.test(path)),
  ]);
  const paths = [...new Set([...directories, ...otherPaths])];
  // Compares in lowercase, because the file system may be case-insensitive. Parent directories also match, because a
  // symlink there would redirect a protected path.
  const protectedPrefixes = paths.map((path) => `${path.toLowerCase()}/`);
  const isProtected = (path: string): boolean => {
    const prefix = `${path.toLowerCase()}/`;
    return (
      findConfigPath(path, configNames) !== undefined ||
      protectedPrefixes.some(
        (protectedPrefix) => prefix.startsWith(protectedPrefix) || protectedPrefix.startsWith(prefix),
      )
    );
  };
  return { paths, directories, isProtected };
}

/**
 * Creates the missing `directories` in `root` as mount points for read-only mounts. Git does not list empty
 * directories.
 */
export function createMountPoints(root: string, directories: string[]): void {
  for (const path of directories.map((directory) => join(root, directory)))
    if (!lstatSync(path, { throwIfNoEntry: false })) mkdirSync(path, { recursive: true });
}

/**
 * Returns the prefix of `path` up to and including its first segment in `configNames`, or undefined if there is none.
 */
function findConfigPath(path: string, configNames: Set<string>): string | undefined {
  const segments = path.split('/');
  const segmentIndex = segments.findIndex((segment) => configNames.has(segment.toLowerCase()));
  return segmentIndex < 0 ? undefined : segments.slice(0, segmentIndex + 1).join('/');
}

/** Lists the hook directories, configuration files and programs that the git configuration of `worktree` references. */
async function listGitConfigPaths(
  worktree: GitDirectory,
): Promise<{ hookDirectories: string[]; files: string[] }> {
  const output = (await tryGit(worktree, ['config', '--list', '--show-origin', '-z'])) ?? '';
  const configEntries = [...output.matchAll(/file:([^\0]*)\0([^\n\0]*)\n?([^\0]*)\0/g)];
  const listValues = (pattern: RegExp): string[] =>
    configEntries.flatMap(([, , key = '', value = '']) => (pattern.test(key) ? value : []));
  const commandLines = listValues(/^(core\.fsmonitor|filter\..+|diff\..+|merge\..+\.driver)$/);
  return {
    hookDirectories: listValues(/^core\.hookspath$/).filter((path) => !path.startsWith('~')),
    files: [
      ...listIncludedPaths(configEntries),
      ...configEntries.map(([, origin = '']) => origin),
      ...commandLines.flatMap((commandLine) => commandLine.match(/\S*\/\S+/g) ?? []),
    ],
  };
}

/**
 * Lists the relative `include.path` targets, resolved from the including file. An empty included file would not appear
 * as the origin of any entry.
 */
function listIncludedPaths(configEntries: RegExpMatchArray[]): string[] {
  return configEntries.flatMap(([, origin = '', key = '', value = '']) =>
    /^include(if\..+)?\.path$/.test(key) && !isAbsolute(value) ? join(origin, '..', value) : [],
  );
}
