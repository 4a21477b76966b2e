import { existsSync } from 'node:fs';
import { join, relative } from 'node:path';
import pLimit from 'p-limit';
import type { ProjectConfigPaths } from '../core/agent-runtime.ts';
import type { GitDirectory } from '../core/git-directory.ts';
import type { GuardedWorktree, WorktreeReport } from '../core/machine.ts';
import { memoizeAsync } from '../core/once.ts';
import type { Program } from '../core/program.ts';
import { tryGit } from '../git/git.ts';
import { findDotenvFiles, readDotenvSecrets } from './dotenv-files.ts';
import { createMountPoints, findProtectedPaths } from './protected-paths.ts';
import { findNonDirectoryParent, listIgnoredPaths, readStats } from './worktree-files.ts';
import type { SandboxRunner, WorktreeGuard } from './worktree-guard.ts';
import type { WorktreeSync } from './worktree-sync.ts';

export interface UserWorktreeOptions {
  cacheDirectory: string;
  /** The absolute path of the jobs' directories, to which programs write their outputs. */
  jobsDirectory: string;
  agentConfigPaths: ProjectConfigPaths;
}

/**
 * Guards the user's worktree `project`, which unlike a runner's checkout contains secrets and persists after the
 * request.
 */
export class UserWorktree implements GuardedWorktree, WorktreeGuard {
  readonly temporaryDirectory: string;
  readonly #project: GitDirectory;
  /** Set once a caller knows the view's path, by which a program may then name the worktree. */
  #viewPath: string | undefined;
  readonly #options: UserWorktreeOptions;
  readonly #report: WorktreeReport = { discardedPaths: [], conflictPaths: [] };
  /** Serializes the programs that use the view. */
  readonly #runExclusively = pLimit(1);

  readonly #getDotenvFiles = memoizeAsync(async () =>
    findDotenvFiles(this.#project.path, await listIgnoredPaths(this.#project)),
  );

  /** Returns the git directory of a linked worktree, which may be anywhere in the hidden home directory. */
  readonly #getGitDirectory = memoizeAsync(async () =>
    existsSync(join(this.#project.path, '.git/objects'))
      ? undefined
      : tryGit(this.#project, ['rev-parse', '--path-format=absolute', '--git-common-dir']),
  );

  readonly #getSync = memoizeAsync<WorktreeSync>(async () => {
    const { openWorktreeSync } = await import('./worktree-sync.ts');
    return openWorktreeSync(this.#project, this.#options.cacheDirectory, this.#report);
  });

  /** Returns the secret values in ignored `.env*` files. The result of the first call is cached. */
  readonly readSecrets = memoizeAsync(async () =>
    readDotenvSecrets(this.#project, await this.#getDotenvFiles()),
  );

  constructor(project: GitDirectory, options: UserWorktreeOptions) {
    this.#project = project;
    this.#options = options;
    this.temporaryDirectory = join(options.cacheDirectory, '.worktrees');
  }

  async resolveWritablePath(directory: string): Promise<string> {
    if (directory !== this.#project.path) return directory;
    this.#viewPath = (await this.#getSync()).view.path;
    return this.#viewPath;
  }

  drainReport(): WorktreeReport {
    const { discardedPaths, conflictPaths } = this.#report;
    return { discardedPaths: [...new Set(discardedPaths.splice(0))], conflictPaths: conflictPaths.splice(0) };
  }

  /**
   * Calls `runProgram` with the worktree's rules added to `program`. `exemptPaths` are the paths from
   * `sandbox.writable`.
   */
  async guardProgram<T>(program: Program, exemptPaths: string[], runProgram: SandboxRunner<T>): Promise<T> {
    const { path: root } = this.#project;
    const worktreePaths = program.writable.filter((path) => path === root || existsSync(join(path, '.git')));
    const [dotenvFiles, gitDirectory] = await Promise.all([this.#getDotenvFiles(), this.#getGitDirectory()]);
    const guardedProgram = {
      ...program,
      readable: [...(program.readable ?? []), ...(gitDirectory ? [gitDirectory] : [])],
      hiddenPaths: [...(program.hiddenPaths ?? []), ...(program.access === 'read' ? dotenvFiles : [])],
    };
    if (program.access === 'read' || worktreePaths.length === 0) return runProgram(guardedProgram);
    if (worktreePaths.some((path) => path === root || path === this.#viewPath))
      return this.#runExclusively(() => this.#runInView(guardedProgram, exemptPaths, runProgram));
    // Protects paths in temporary worktrees too, because their changes may be committed to the user's branch.
    const protectedPaths = await Promise.all(
      worktreePaths.map(async (path) => {
        const { paths, directories } = await findProtectedPaths(
          { ...this.#project, path },
          exemptPaths,
          this.#options.agentConfigPaths,
        );
        createMountPoints(path, directories);
        return paths.map((protectedPath) => join(path, protectedPath));
      }),
    );
    return runProgram({
      ...guardedProgram,
      readOnly: [...(program.readOnly ?? []), ...protectedPaths.flat()],
    });
  }

  async #runInView<T>(program: Program, exemptPaths: string[], runProgram: SandboxRunner<T>): Promise<T> {
    const { path: root } = this.#project;
    const { jobsDirectory } = this.#options;
    const sharedPaths = [jobsDirectory, ...exemptPaths]
      .filter((path) => path.startsWith(`${root}/`))
      .map((path) => relative(root, path))
      .filter(
        (path) => !findNonDirectoryParent(root, path) && !readStats(join(root, path))?.isSymbolicLink(),
      );
    const worktreeSync = await this.#getSync();
    const { view } = worktreeSync;
    const [baseline, { paths, isProtected }] = await Promise.all([
      worktreeSync.start(sharedPaths),
      findProtectedPaths(this.#project, exemptPaths, this.#options.agentConfigPaths),
    ]);
    const toViewPath = (path: string): string =>
      `${path}/`.startsWith(`${root}/`) && !baseline.isExempt(relative(root, path))
        ? view.path + path.slice(root.length)
        : path;
    const readOnlyPaths = [...(program.readOnly ?? []), ...paths.map((path) => join(root, path))];
    try {
      return await runProgram(
        {
          ...program,
          cwd: toViewPath(program.cwd),
          writable: program.writable.map(toViewPath),
          // If the view is a copy, makes `root` read-only, even inside a directory in `sandbox.writable`.
          readOnly: [...readOnlyPaths.map(toViewPath), ...(view.path === root ? [] : [root])],
        },
        (command) => view.wrapCommand(command),
      );
    } finally {
      await worktreeSync.apply(baseline, isProtected);
    }
  }
}
