import { execFile, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { ForgeError } from '../core/errors.ts';
import type { Env } from '../core/program.ts';
import { formatOutputExcerpt } from './system.ts';

/** A private, writable version of a user's worktree. Paths are relative to its root unless stated otherwise. */
export interface WorktreeView {
  /** The absolute path of the view inside the sandbox. */
  readonly path: string;
  /** The absolute path of the directory that stores the files that programs write. */
  readonly writeDirectory: string;
  /** Updates the view to the worktree's current `contents`. Writes to `sharedPaths` go directly to the worktree. */
  refresh(contents: WorktreeContents): Promise<void>;
  /** Returns a shell command that runs `command` with the view at `path`. */
  wrapCommand(command: string): string;
  /** Runs the shell command `command` in the view's root, outside the sandbox, and returns its output. */
  runCommand(command: string): Promise<string>;
  /** Returns whether a program has written the file at `path` in `writeDirectory`. */
  isWritten(path: string): boolean;
  /** Returns the worktree `paths` that a program has deleted in the view. */
  selectDeleted(paths: string[]): Promise<string[]>;
  /** Retains the file at `path` in the view, although the caller is about to remove it from the worktree. */
  retain(path: string): void;
  /** Discards the view's changes to `paths`. */
  reset(paths: string[]): void;
}

export interface WorktreeContents {
  /** Maps each visible file to its `readFileVersion`. */
  versions: Map<string, string>;
  ignoredPaths: string[];
  sharedPaths: string[];
}

const SHELL_TIMEOUT_MS = 300_000;
/**
 * Shell script that removes its arguments recursively. Runs `chmod` first, because the kernel and package managers
 * create directories without write permission.
 */
const REMOVAL_SCRIPT = 'chmod -R u+rwX "$@"; rm -rf "$@"';

const viewDirectories: string[] = [];

/**
 * Creates a directory in `parentDirectory` that is removed when this process exits. Also removes the view directories
 * of killed processes.
 */
export function createViewDirectory(parentDirectory: string, env: Env): string {
  mkdirSync(parentDirectory, { recursive: true });
  const removeDirectories = (paths: string[]): unknown =>
    paths.length > 0 && spawnSync('/bin/sh', ['-c', REMOVAL_SCRIPT, 'sh', ...paths], { env });
  const abandonedNames = readdirSync(parentDirectory).filter((name) => {
    const pid = /^view-(\d+)-/.exec(name)?.[1];
    return pid !== undefined && !isRunning(Number(pid));
  });
  removeDirectories(abandonedNames.map((name) => join(parentDirectory, name)));
  const directory = realpathSync(mkdtempSync(join(parentDirectory, `view-${process.pid}-`)));
  if (viewDirectories.push(directory) === 1) process.once('exit', () => removeDirectories(viewDirectories));
  return directory;
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH';
  }
}

/**
 * Runs the shell `command` and returns its output. The command ignores Ctrl-C, because changes must still be applied
 * after an interrupt.
 */
export function runShellCommand(command: string, env: Env, input = ''): Promise<string> {
  return new Promise((resolve, reject) => {
    const execOptions = { cwd: '/', env, maxBuffer: 2 ** 29, timeout: SHELL_TIMEOUT_MS };
    const shellProcess = execFile(
      '/bin/sh',
      ['-c', `trap '' INT HUP; ${command}`],
      execOptions,
      (error, stdout, stderr) =>
        error
          ? reject(
              new ForgeError(
                `Cannot read the sandbox's view of the worktree: ${formatOutputExcerpt(stderr || error.message)}.`,
              ),
            )
          : resolve(stdout),
    );
    shellProcess.stdin?.on('error', () => {}).end(input);
  });
}
