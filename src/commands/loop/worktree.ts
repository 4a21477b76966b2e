import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { type CheckResult, runChecks, runSetup, selectChecks } from '../../checks/checks.ts';
import type { GitDirectory } from '../../core/git-directory.ts';
import { createCommit, type MergeResult, mergeCommits } from '../../git/commits.ts';
import { runGit } from '../../git/git.ts';
import { resolveRevision } from '../../git/history.ts';
import {
  applyTreeChanges,
  createPathMatcher,
  createSnapshot,
  listTreeChanges,
  updateWorktreeFiles,
} from '../../git/snapshot.ts';
import type { HandlerContext } from '../../handler/handler.ts';
import { collectCommittableEdits } from '../../workspace/commit.ts';
import { type CheckoutSnapshot, captureCheckoutSnapshot } from '../../workspace/edits.ts';

/**
 * A git worktree that processes one item at a time. It is reused across items to retain installed dependencies; all
 * files that git does not ignore are reset between items.
 */
export class LoopWorktree {
  readonly number: number;
  readonly repo: GitDirectory;
  readonly #context: HandlerContext;
  /** Paths created by `setupCommand`; excluded from commits. */
  #setupPaths: string[] = [];
  /** The commit whose dependencies are installed. */
  setupCommit: string | undefined;

  private constructor(context: HandlerContext, repo: GitDirectory, worktreeNumber: number) {
    this.#context = context;
    this.repo = repo;
    this.number = worktreeNumber;
  }

  static async open(
    context: HandlerContext,
    checkout: GitDirectory,
    worktreeNumber: number,
  ): Promise<LoopWorktree> {
    // Creates the worktree outside the job directory, because every agent can read that directory.
    const path = join(
      context.host.machine.worktree.temporaryDirectory,
      context.job.name,
      `lane-${worktreeNumber}`,
    );
    await rm(path, { recursive: true, force: true });
    await runGit(checkout, ['worktree', 'add', '--quiet', '--force', '--detach', path, 'HEAD']);
    // Sets `GIT_DIR` explicitly, so that git ignores a `.git` file that a child process has rewritten.
    const GIT_DIR = await runGit({ ...checkout, path }, ['rev-parse', '--absolute-git-dir']);
    return new LoopWorktree(
      context,
      { path, env: { ...checkout.env, GIT_DIR, GIT_WORK_TREE: path } },
      worktreeNumber,
    );
  }

  /** Checks out `tree` as uncommitted changes on `commit`. Runs `setupCommand` unless it has succeeded for `commit`. */
  async checkoutTree(
    commit: string,
    tree = commit,
  ): Promise<{ baseline: CheckoutSnapshot; setupResults: CheckResult[] }> {
    await this.#resetToTree(commit, tree);
    let setupResults: CheckResult[] = [];
    if (this.setupCommit !== commit && this.#context.config.settings.setupCommand) {
      const baselineBeforeSetup = await captureCheckoutSnapshot(this.#context.workspace, this.repo);
      setupResults = await runSetup(this.#context, this.repo.path);
      const { ignoredPaths } = await captureCheckoutSnapshot(
        this.#context.workspace,
        this.repo,
        baselineBeforeSetup,
      );
      this.#setupPaths = [...new Set([...this.#setupPaths, ...ignoredPaths])];
      await this.#resetToTree(commit, tree);
    }
    if (setupResults.length === 0) this.setupCommit = commit;
    const snapshot = await createSnapshot(this.repo, this.#setupPaths);
    return { baseline: { ...snapshot, repo: this.repo, tree: commit }, setupResults };
  }

  /** Checks out `tree` on `commit` and runs the project's checks on it. */
  async checkTree(commit: string, tree = commit): Promise<CheckResult[]> {
    const { setupResults } = await this.checkoutTree(commit, tree);
    return [
      ...setupResults,
      ...(await runChecks(this.#context, this.repo.path, selectChecks(this.#context.config.settings))),
    ];
  }

  /** Creates a detached commit of the committable edits since `baseline`, omitting `excludedPaths`. */
  async captureChanges(
    baseline: CheckoutSnapshot,
    excludedPaths: string[],
  ): Promise<{ commit: string; isEmpty: boolean }> {
    const isExcluded = createPathMatcher(excludedPaths);
    const changes = (await collectCommittableEdits(this.#context.workspace, baseline)).changes.filter(
      ({ path }) => !isExcluded(path),
    );
    const tree = await applyTreeChanges(this.repo, baseline.tree, changes);
    return { commit: await this.#commitTree(tree, baseline.tree), isEmpty: changes.length === 0 };
  }

  /** Applies the changes of `capturedCommit` to `onto`. Returns undefined if the repository lacks that commit. */
  async rebaseChanges(capturedCommit: string, onto: string): Promise<MergeResult | undefined> {
    const parent = await resolveRevision(this.repo, `${capturedCommit}^`);
    if (!parent) return undefined;
    if (parent === onto) return { tree: capturedCommit, conflicts: [] };
    // Commits the tree of `onto` on the same parent, so that the merge requires no further history.
    const siblingCommit = await this.#commitTree(`${onto}^{tree}`, parent);
    return mergeCommits(this.repo, siblingCommit, capturedCommit);
  }

  /** Returns the paths in `capturedCommit` that still contain conflict markers from `rebaseChanges`. */
  async findUnresolvedPaths(capturedCommit: string): Promise<string[]> {
    const args = ['diff-tree', '-r', '-z', '--name-only', '-G^(<{7}|>{7}) [0-9a-f]{40}'];
    return (await runGit(this.repo, [...args, `${capturedCommit}^`, capturedCommit]))
      .split('\0')
      .filter(Boolean);
  }

  #commitTree(tree: string, parent: string): Promise<string> {
    return createCommit(this.repo, { tree, parents: [parent], message: 'Unfinished work' }, undefined);
  }

  async #resetToTree(commit: string, tree: string): Promise<void> {
    const resetFiles = async (): Promise<string[]> => {
      const snapshot = await createSnapshot(this.repo, this.#setupPaths);
      const paths = (await listTreeChanges(this.repo, snapshot.tree, tree)).map(({ path }) => path);
      await updateWorktreeFiles(this.repo, snapshot.tree, tree, paths);
      await runGit(this.repo, ['reset', '--quiet', commit]);
      return paths;
    };
    // Reverting a change to `.gitignore` exposes the files that it ignored, so a second reset is required.
    if ((await resetFiles()).some((path) => path.endsWith('.gitignore'))) await resetFiles();
  }
}
