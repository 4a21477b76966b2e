import { mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { copyTree } from '../core/copy-tree.ts';
import type { GitDirectory } from '../core/git-directory.ts';
import { quoteShellArgument } from '../core/shell.ts';
import { runGit } from '../git/git.ts';
import { findNonDirectoryParent, readFileVersion, readStats, removeEmptyParents } from './worktree-files.ts';
import { runShellCommand, type WorktreeContents, type WorktreeView } from './worktree-view.ts';

/** A copy of the worktree at another path, for systems that cannot mount an overlay. */
export class CopyView implements WorktreeView {
  readonly path: string;
  readonly writeDirectory: string;
  readonly #worktree: GitDirectory;
  /** Maps each copied path to the `readFileVersion` of its worktree file (`source`) and of its `copy`. */
  readonly #versions = new Map<string, { source: string | undefined; copy: string }>();
  #hasIgnoredFiles = false;

  private constructor(worktree: GitDirectory, path: string) {
    this.#worktree = worktree;
    this.path = path;
    this.writeDirectory = path;
  }

  static async create(worktree: GitDirectory, directory: string): Promise<CopyView> {
    const path = join(directory, 'copy', basename(worktree.path));
    mkdirSync(path, { recursive: true });
    writeFileSync(
      join(path, '.git'),
      `gitdir: ${await runGit(worktree, ['rev-parse', '--absolute-git-dir'])}\n`,
    );
    return new CopyView(worktree, path);
  }

  async refresh({ versions, ignoredPaths, sharedPaths }: WorktreeContents): Promise<void> {
    const worktreeRoot = this.#worktree.path;
    const outdatedPaths = [...this.#versions]
      .filter(
        ([path, { source }]) => source !== (versions.get(path) ?? readFileVersion(join(worktreeRoot, path))),
      )
      .map(([path]) => path);
    this.reset(outdatedPaths);
    const missingPaths = [...versions.keys()].filter((path) => !this.#versions.has(path));
    this.reset(missingPaths);
    const isCopied = (path: string): boolean =>
      !sharedPaths.some(
        (sharedPath) => `${path}/`.startsWith(`${sharedPath}/`) || sharedPath.startsWith(path),
      );
    await copyTree(worktreeRoot, this.path, [
      ...missingPaths,
      ...(this.#hasIgnoredFiles ? [] : ignoredPaths.filter(isCopied)),
    ]);
    this.#hasIgnoredFiles = true;
    for (const path of missingPaths) {
      const copyVersion = readFileVersion(join(this.path, path));
      if (copyVersion) this.#versions.set(path, { source: versions.get(path), copy: copyVersion });
    }
    this.reset(sharedPaths);
    for (const path of sharedPaths) {
      mkdirSync(dirname(join(this.path, path)), { recursive: true });
      symlinkSync(join(worktreeRoot, path), join(this.path, path));
    }
  }

  wrapCommand(command: string): string {
    return command;
  }

  runCommand(command: string): Promise<string> {
    return runShellCommand(`cd ${quoteShellArgument(this.path)} && ${command}`, this.#worktree.env);
  }

  isWritten(path: string): boolean {
    return readFileVersion(join(this.path, path)) !== this.#versions.get(path)?.copy;
  }

  async selectDeleted(paths: string[]): Promise<string[]> {
    return paths.filter((path) => this.#versions.has(path) && !readFileVersion(join(this.path, path)));
  }

  retain(path: string): void {
    this.#versions.delete(path);
  }

  reset(paths: string[]): void {
    for (const path of paths) {
      this.#versions.delete(path);
      // Removes a parent of `path` that a program replaced with a symlink, instead of following it.
      const removalPath = findNonDirectoryParent(this.path, path) ?? path;
      if (readStats(join(this.path, removalPath)))
        rmSync(join(this.path, removalPath), { recursive: true, force: true });
      removeEmptyParents(this.path, removalPath);
    }
  }
}
