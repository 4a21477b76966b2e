import { randomBytes, randomUUID } from 'node:crypto';
import { chmodSync, cpSync, mkdirSync, readFileSync, readlinkSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { GitDirectory } from '../core/git-directory.ts';
import type { WorktreeReport } from '../core/machine.ts';
import { quoteShellArgument } from '../core/shell.ts';
import { runGit } from '../git/git.ts';
import { createPathMatcher } from '../git/snapshot.ts';
import { CopyView } from './copy-view.ts';
import { OverlayView } from './overlay-view.ts';
import {
  findNonDirectoryParent,
  listIgnoredPaths,
  listVisibleFiles,
  readFileVersion,
  readStats,
  removeEmptyParents,
  type VisibleFiles,
} from './worktree-files.ts';
import { createViewDirectory, type WorktreeView } from './worktree-view.ts';

/** The state of the worktree when a program started. Paths are relative to the worktree root. */
export interface Baseline {
  /** Maps each file that the program may change to its `readFileVersion`. */
  versions: Map<string, string>;
  nestedRepositories: string[];
  /** The `exemptPaths` that did not exist, and therefore could not be shared with the view. */
  missingExemptPaths: string[];
  isExempt(path: string): boolean;
}

const COPY_OPTIONS = { verbatimSymlinks: true, preserveTimestamps: true };

/** Creates a view of `worktree` in `cacheDirectory`. Discarded and conflicting changes are added to `report`. */
export async function openWorktreeSync(
  worktree: GitDirectory,
  cacheDirectory: string,
  report: WorktreeReport,
): Promise<WorktreeSync> {
  const directory = createViewDirectory(cacheDirectory, worktree.env);
  const view =
    (await OverlayView.create(worktree, directory)) ?? (await CopyView.create(worktree, directory));
  return new WorktreeSync(worktree, view, join(directory, 'backups'), report);
}

/**
 * Applies a view's changes to the user's worktree. Applies only changes that `git status` then reports, and only to
 * files that the user has not modified concurrently. Ignored files remain in the view, for later programs.
 */
export class WorktreeSync {
  readonly view: WorktreeView;
  readonly #worktree: GitDirectory;
  readonly #backupDirectory: string;
  readonly #report: WorktreeReport;
  /**
   * Every path that git has ignored so far. An edit to `.gitignore` must not let a program modify the user's ignored
   * files.
   */
  readonly #ignoredPaths = new Set<string>();
  /** The untracked files that programs have written, with a backup of the user's version if there was one. */
  readonly #untrackedWrites = new Map<
    string,
    { version: string | undefined; backupPath: string | undefined }
  >();

  constructor(worktree: GitDirectory, view: WorktreeView, backupDirectory: string, report: WorktreeReport) {
    this.view = view;
    this.#worktree = worktree;
    this.#backupDirectory = backupDirectory;
    this.#report = report;
  }

  /** Prepares the view for a program, which may change `exemptPaths` without restriction. */
  async start(exemptPaths: string[]): Promise<Baseline> {
    const [visibleFiles, ignoredPaths = []] = await Promise.all([
      this.#listWorktree(),
      listIgnoredPaths(this.#worktree),
    ]);
    for (const path of ignoredPaths) this.#ignoredPaths.add(path);
    const isExempt = createPathMatcher(exemptPaths.flatMap((path) => [path, `${path}/`]));
    const versions = new Map<string, string>();
    for (const path of visibleFiles.paths) {
      const version = !isExempt(path) && readFileVersion(this.#resolve(path));
      if (version) versions.set(path, version);
    }
    const missingExemptPaths = exemptPaths.filter((path) => !readStats(this.#resolve(path)));
    const sharedPaths = exemptPaths.filter((path) => !missingExemptPaths.includes(path));
    await this.view.refresh({ versions, ignoredPaths, sharedPaths });
    return { versions, nestedRepositories: visibleFiles.nestedRepositories, missingExemptPaths, isExempt };
  }

  /** Applies the view's changes since `baseline` to the worktree, except for paths that satisfy `isProtected`. */
  async apply(baseline: Baseline, isProtected: (path: string) => boolean): Promise<void> {
    const { view } = this;
    const visibleFiles = await this.#listView(baseline);
    const writtenPaths = [...visibleFiles.paths].filter(
      (path) => this.#isInWriteDirectory(path) && view.isWritten(path) && !baseline.isExempt(path),
    );
    const baselinePaths = [...baseline.versions.keys()];
    const isInReplacedDirectory = createPathMatcher(writtenPaths.map((path) => `${path}/`));
    const deletedPaths = new Set([
      ...(await view.selectDeleted(baselinePaths)),
      ...baselinePaths.filter(isInReplacedDirectory),
    ]);

    // Withdraws ignored writes before a changed `.gitignore` is applied, so that none remains if this process is
    // killed.
    this.#withdrawHiddenWrites((path) => visibleFiles.paths.has(path) || deletedPaths.has(path));
    const wasIgnored = createPathMatcher([...this.#ignoredPaths]);
    const changedPaths = [...deletedPaths, ...writtenPaths];
    for (const path of changedPaths) {
      const isTracked = visibleFiles.trackedPaths.has(path);
      const isUsersIgnoredFile =
        !isTracked && wasIgnored(path) && !this.#untrackedWrites.has(path) && readStats(this.#resolve(path));
      const isDeletion = deletedPaths.has(path);
      try {
        if (isDeletion ? !readFileVersion(this.#resolve(path)) : this.#isIdentical(path)) continue;
        if (
          isProtected(path) ||
          isUsersIgnoredFile ||
          !this.#applyChange(path, baseline, { isDeletion, isTracked })
        )
          this.#report.discardedPaths.push(path);
      } catch {
        this.#report.discardedPaths.push(path);
      }
    }
    const createdExemptPaths = baseline.missingExemptPaths.filter((path) => this.#applyExemptPath(path));

    // Lists the worktree again, because its ignore rules differ from the view's if a `.gitignore` change was not
    // applied.
    const { paths } = this.#untrackedWrites.size > 0 ? await this.#listWorktree() : visibleFiles;
    const withdrawnPaths = this.#withdrawHiddenWrites((path) => paths.has(path));
    view.reset([...changedPaths.filter((path) => !withdrawnPaths.has(path)), ...createdExemptPaths]);
  }

  #listWorktree(): Promise<VisibleFiles> {
    return listVisibleFiles(this.#worktree.path, (prefix, args) =>
      runGit({ ...this.#worktree, path: this.#resolve(prefix) }, args),
    );
  }

  /**
   * Lists the view's visible files. Removes the `.git` of each repository that a program created, so that its files are
   * listed.
   */
  async #listView(baseline: Baseline): Promise<VisibleFiles> {
    // Passes `--git-dir`, so that git reads the worktree's configuration and index, never the view's.
    const visibleFiles = await listVisibleFiles(this.#worktree.path, (prefix, args) => {
      const gitOptions = [
        '-C',
        `./${prefix}`,
        '--git-dir',
        this.#resolve(`${prefix}.git`),
        '--work-tree',
        '.',
      ];
      const gitCommand = ['git', '-c', 'core.fsmonitor=false', ...gitOptions, ...args]
        .map(quoteShellArgument)
        .join(' ');
      return this.view.runCommand(`[ ! -d ${quoteShellArgument(`./${prefix}`)} ] || ${gitCommand}`);
    });
    const { writeDirectory } = this.view;
    const gitPaths = visibleFiles.nestedRepositories
      .filter((path) => !baseline.nestedRepositories.includes(path))
      .map((path) => `${path}.git`)
      .filter(
        (path) => readStats(join(writeDirectory, path)) && !findNonDirectoryParent(writeDirectory, path),
      );
    for (const path of gitPaths) rmSync(join(writeDirectory, path), { recursive: true, force: true });
    return gitPaths.length > 0 ? this.#listView(baseline) : visibleFiles;
  }

  /**
   * Applies the change to `path`, and returns false if it is discarded. If the file differs from `baseline`, a write is
   * saved as `<path>.forge-<hex>`.
   */
  #applyChange(
    path: string,
    baseline: Baseline,
    { isDeletion, isTracked }: Record<'isDeletion' | 'isTracked', boolean>,
  ): boolean {
    if (findNonDirectoryParent(this.#worktree.path, path)) return false;
    const isUnchanged =
      readFileVersion(this.#resolve(path)) === baseline.versions.get(path) &&
      !readStats(this.#resolve(path))?.isDirectory();
    if (isDeletion) {
      if (isUnchanged) this.#removeFile(path);
      return isUnchanged;
    }
    const targetPath = isUnchanged ? path : `${path}.forge-${randomBytes(3).toString('hex')}`;
    const isUntracked = !isTracked || !isUnchanged;
    const backupPath = isUntracked ? this.#backUpUsersVersion(targetPath) : undefined;
    this.#writeFile(join(this.view.writeDirectory, path), targetPath);
    if (isUntracked)
      this.#untrackedWrites.set(targetPath, {
        version: readFileVersion(this.#resolve(targetPath)),
        backupPath,
      });
    if (!isUnchanged) this.#report.conflictPaths.push(targetPath);
    return true;
  }

  /**
   * Copies the new exempt `path` to the worktree, and returns whether it did. Skips a symlink, because the sandbox
   * would make its target writable for the next program.
   */
  #applyExemptPath(path: string): boolean {
    const sourcePath = join(this.view.writeDirectory, path);
    const stats = readStats(sourcePath);
    const isBlocked = [this.view.writeDirectory, this.#worktree.path].some((root) =>
      findNonDirectoryParent(root, path),
    );
    if (isBlocked || readStats(this.#resolve(path)) || !(stats?.isFile() || stats?.isDirectory()))
      return false;
    cpSync(sourcePath, this.#resolve(path), { ...COPY_OPTIONS, recursive: true });
    return true;
  }

  /**
   * Returns the path of a backup of the user's last version of `path`, or undefined if the user never wrote that file.
   */
  #backUpUsersVersion(path: string): string | undefined {
    const version = readFileVersion(this.#resolve(path));
    if (!version) return undefined;
    const previousWrite = this.#untrackedWrites.get(path);
    if (previousWrite?.version === version) return previousWrite.backupPath;
    const backupPath = join(this.#backupDirectory, randomUUID());
    cpSync(this.#resolve(path), backupPath, COPY_OPTIONS);
    return backupPath;
  }

  /** Moves the `#untrackedWrites` that no longer satisfy `isVisible` back into the view, and returns their paths. */
  #withdrawHiddenWrites(isVisible: (path: string) => boolean): Set<string> {
    const withdrawnPaths = new Set<string>();
    for (const [path, { version, backupPath }] of this.#untrackedWrites) {
      if (isVisible(path)) continue;
      this.#untrackedWrites.delete(path);
      if (readFileVersion(this.#resolve(path)) !== version) continue;
      this.view.retain(path);
      if (backupPath) this.#writeFile(backupPath, path);
      else this.#removeFile(path);
      withdrawnPaths.add(path);
    }
    return withdrawnPaths;
  }

  #isInWriteDirectory(path: string): boolean {
    const root = this.view.writeDirectory;
    return readFileVersion(join(root, path)) !== undefined && !findNonDirectoryParent(root, path);
  }

  #isIdentical(path: string): boolean {
    const filePaths = [join(this.view.writeDirectory, path), this.#resolve(path)] as const;
    const [viewStats, worktreeStats] = filePaths.map(readStats);
    if (!viewStats || viewStats.mode !== worktreeStats?.mode || viewStats.size !== worktreeStats.size)
      return false;
    if (viewStats.isSymbolicLink()) return readlinkSync(filePaths[0]) === readlinkSync(filePaths[1]);
    return readFileSync(filePaths[0]).equals(readFileSync(filePaths[1]));
  }

  /** Atomically replaces the file at `path` with a copy of the absolute `sourcePath`. */
  #writeFile(sourcePath: string, path: string): void {
    const targetPath = this.#resolve(path);
    const temporaryPath = join(dirname(targetPath), `.forge-${randomUUID()}`);
    const stats = readStats(sourcePath);
    // Restores the read permission and clears the set-user-ID bit, either of which a program may have changed.
    if (stats?.isFile()) chmodSync(sourcePath, (Number(stats.mode) & 0o777) | 0o400);
    mkdirSync(dirname(targetPath), { recursive: true });
    try {
      cpSync(sourcePath, temporaryPath, COPY_OPTIONS);
      renameSync(temporaryPath, targetPath);
    } finally {
      rmSync(temporaryPath, { force: true });
    }
  }

  #removeFile(path: string): void {
    rmSync(this.#resolve(path));
    removeEmptyParents(this.#worktree.path, path);
  }

  #resolve(path: string): string {
    return join(this.#worktree.path, path);
  }
}
