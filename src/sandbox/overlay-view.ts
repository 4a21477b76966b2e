import { chmodSync, cpSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { GitDirectory } from '../core/git-directory.ts';
import { quoteShellArgument } from '../core/shell.ts';
import { findNonDirectoryParent, listParents, readStats, removeEmptyParents } from './worktree-files.ts';
import { runShellCommand, type WorktreeContents, type WorktreeView } from './worktree-view.ts';

const PRINT_MISSING_FILES = 'for path; do [ -f "$path" ] || [ -L "$path" ] || printf "%s\\0" "$path"; done';

/** A copy-on-write overlay, mounted at the worktree's path in each program's mount namespace. */
export class OverlayView implements WorktreeView {
  readonly path: string;
  readonly writeDirectory: string;
  readonly #worktree: GitDirectory;
  readonly #directory: string;
  #sharedPaths: string[] = [];

  private constructor(worktree: GitDirectory, directory: string) {
    this.#worktree = worktree;
    this.#directory = directory;
    this.path = worktree.path;
    this.writeDirectory = join(directory, 'upper');
  }

  /**
   * Creates the overlay in `directory`. Returns undefined if it cannot be mounted: on macOS, before Linux 5.11, and on
   * some file systems.
   */
  static async create(worktree: GitDirectory, directory: string): Promise<OverlayView | undefined> {
    if (process.platform !== 'linux') return undefined;
    const view = new OverlayView(worktree, directory);
    for (const name of ['upper', 'merged']) mkdirSync(join(directory, name));
    return runShellCommand(view.wrapCommand('true'), worktree.env).then(
      () => view,
      () => undefined,
    );
  }

  async refresh({ versions, sharedPaths }: WorktreeContents): Promise<void> {
    // Resets upper-layer entries from earlier programs, which could hide a file that the user has since created.
    const paths = this.#selectCandidates([...versions.keys()]);
    const replacedPaths = paths.filter((path) => readStats(join(this.writeDirectory, path)));
    this.reset([...replacedPaths, ...(await this.selectDeleted(paths))]);
    this.#sharedPaths = sharedPaths;
  }

  wrapCommand(command: string): string {
    // Bind-mounts `#sharedPaths`. The shell's working directory remains in the lower layer, so relative paths resolve
    // to the real worktree.
    const bindCommands = this.#sharedPaths.map(
      (path) =>
        `mount --no-canonicalize --bind ${quoteShellArgument(`./${path}`)} ${quoteShellArgument(join(this.path, path))}`,
    );
    const idMappingFlags = `--map-user=${process.getuid?.()} --map-group=${process.getgid?.()}`;
    const shellCommands = [...bindCommands, 'cd "$start"', `exec unshare ${idMappingFlags} "$@"`];
    return `${this.#formatMountCommand(this.path, shellCommands)} ${command}`;
  }

  runCommand(command: string, input?: string): Promise<string> {
    const mountPoint = join(this.#directory, 'merged');
    const shellCommands = [`cd ${quoteShellArgument(mountPoint)}`, command];
    return runShellCommand(this.#formatMountCommand(mountPoint, shellCommands), this.#worktree.env, input);
  }

  isWritten(): boolean {
    return true;
  }

  /**
   * Returns the `paths` that are missing from the merged view. The upper layer is insufficient: it marks a deleted and
   * recreated directory only with an extended attribute.
   */
  async selectDeleted(paths: string[]): Promise<string[]> {
    const candidatePaths = this.#selectCandidates(paths);
    if (candidatePaths.length === 0) return [];
    const command = `xargs -0 /bin/sh -c ${quoteShellArgument(PRINT_MISSING_FILES)} sh`;
    return (await this.runCommand(command, candidatePaths.join('\0'))).split('\0').filter(Boolean);
  }

  retain(path: string): void {
    const upperPath = join(this.writeDirectory, path);
    if (!readStats(upperPath) && !findNonDirectoryParent(this.writeDirectory, path))
      cpSync(join(this.path, path), upperPath, { verbatimSymlinks: true, preserveTimestamps: true });
  }

  reset(paths: string[]): void {
    for (const parent of new Set(paths.flatMap(listParents)))
      this.#makeTransparent(join(this.writeDirectory, parent));
    for (const path of paths) {
      rmSync(join(this.writeDirectory, path), { recursive: true, force: true });
      removeEmptyParents(this.writeDirectory, path);
    }
  }

  /** Returns the `paths` whose first segment exists in the upper layer. No other path can have changed. */
  #selectCandidates(paths: string[]): string[] {
    const changedNames = new Set(readdirSync(this.writeDirectory));
    return paths.filter((path) => changedNames.has(path.split('/', 1)[0] ?? ''));
  }

  /**
   * Replaces the upper-layer directory at `path` with a non-opaque one, which hides no worktree entry. Removes a
   * non-directory.
   */
  #makeTransparent(path: string): void {
    const stats = readStats(path);
    if (!stats?.isDirectory()) {
      if (stats) rmSync(path);
      return;
    }
    const replacementDirectory = join(this.#directory, 'replacement');
    mkdirSync(replacementDirectory);
    chmodSync(path, 0o700);
    for (const directoryEntry of readdirSync(path, { withFileTypes: true })) {
      const sourcePath = join(path, directoryEntry.name);
      // Adds write permission, which moving a directory requires.
      if (directoryEntry.isDirectory()) chmodSync(sourcePath, Number(readStats(sourcePath)?.mode) | 0o700);
      renameSync(sourcePath, join(replacementDirectory, directoryEntry.name));
    }
    renameSync(replacementDirectory, path);
  }

  /**
   * Returns a shell command that mounts the overlay at `mountPoint` in a new namespace, then runs `shellCommands` in
   * it.
   */
  #formatMountCommand(mountPoint: string, shellCommands: string[]): string {
    // Creates a new work directory, as the `volatile` option requires. That option avoids a file system sync at exit.
    const workDirectory = mkdtempSync(join(this.#directory, 'work-'));
    const mountOptions = `lowerdir=.,upperdir=${this.writeDirectory},workdir=${workDirectory},userxattr,volatile`;
    const script = [
      'start=$PWD',
      `cd ${quoteShellArgument(this.path)}`,
      `mount -t overlay -o ${quoteShellArgument(mountOptions)} overlay ${quoteShellArgument(mountPoint)}`,
      // Restores permissions, because the kernel creates a mode 000 subdirectory that `rm -r` cannot remove.
      `chmod -R u+rwX ${quoteShellArgument(workDirectory)}`,
      ...shellCommands,
    ].join(' && ');
    return `unshare --map-root-user --mount /bin/sh -c ${quoteShellArgument(script)} sh`;
  }
}
