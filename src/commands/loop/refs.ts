import { ForgeError } from '../../core/errors.ts';
import type { GitDirectory } from '../../core/git-directory.ts';
import { getPushRejection, runGit } from '../../git/git.ts';
import { fetchTip, isRemoteDescendant } from '../../git/history.ts';
import { describePushResult, pushCommits, toPushError } from '../../workspace/push.ts';
import { copyWorkflowFiles } from '../../workspace/workflow-files.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import type { JobFeature } from '../feature/job-feature.ts';

/**
 * Commits that are not on the feature's branch on GitHub yet. Each ref is backed up as it
 * is set. The refs are not branches, so they trigger no workflow.
 *
 *     refs/forge/loop/<feature>/onto/<commit>   the working ref: completed items, based on <commit>
 *     refs/forge/loop/<feature>/kept/<commit>   an item's work in progress
 */
export class LoopRefs {
  readonly #workspace: Workspace;
  readonly #repo: GitDirectory;
  readonly #branch: string;
  readonly #prefix: string;

  private constructor(workspace: Workspace, repo: GitDirectory, { name, branch }: JobFeature) {
    this.#workspace = workspace;
    this.#repo = repo;
    this.#branch = branch;
    this.#prefix = `refs/forge/loop/${name}`;
  }

  /** Fetches the refs, and pushes to the branch the items that a crashed workflow run had completed. */
  static async recoverRefs(workspace: Workspace, jobFeature: JobFeature): Promise<LoopRefs> {
    const { branch } = jobFeature;
    const repo = await workspace.checkout();
    const refs = new LoopRefs(workspace, repo, jobFeature);

    // Depth 3 covers a work-in-progress commit, its parent, and a workflow-copy commit on top.
    const fetchedRefs = await workspace.refBackup.fetchRefs(repo, refs.#prefix, 3);
    for (const { ref, commit, name: base } of await refs.#listRefs('onto')) {
      // The branch of a clone that outlives the request has these commits already.
      if (!fetchedRefs.includes(ref)) continue;
      await isRemoteDescendant(repo, commit, base);
      const pushResult = await pushCommits(workspace, { branch, bases: [base], head: commit });
      await refs.#removeRefs([ref]);
      if (pushResult.kind === 'conflict')
        throw new ForgeError(describePushResult(workspace, branch, pushResult));
    }
    return refs;
  }

  async advanceWorkingRef(base: string, commit: string): Promise<void> {
    await this.#setRef(`onto/${base}`, commit);
  }

  retainCommit(commit: string): Promise<void> {
    return this.#setRef(`kept/${commit}`, commit);
  }

  /**
   * Deletes every ref except those of `retainedCommits`. Call it only after the branch contains all completed items.
   */
  async pruneRefs(retainedCommits: string[]): Promise<void> {
    const allRefs = [...(await this.#listRefs('onto')), ...(await this.#listRefs('kept'))];
    await this.#removeRefs(
      allRefs.filter(({ name }) => !retainedCommits.includes(name)).map(({ ref }) => ref),
    );
  }

  async #listRefs(kind: 'onto' | 'kept'): Promise<{ ref: string; commit: string; name: string }[]> {
    const format = '--format=%(refname) %(objectname) %(refname:lstrip=-1)';
    const output = await runGit(this.#repo, ['for-each-ref', format, `${this.#prefix}/${kind}`]);
    return [...output.matchAll(/(\S+) (\S+) (\S+)/g)].map(([, ref = '', commit = '', name = '']) => ({
      ref,
      commit,
      name,
    }));
  }

  async #setRef(name: string, commit: string): Promise<void> {
    const ref = `${this.#prefix}/${name}`;
    const pushTip = (tip: string): Promise<string> => this.#pushRefspecs([`+${tip}:${ref}`]).then(() => tip);
    const tip = await pushTip(commit)
      .catch(async (error: unknown) => {
        if (getPushRejection(error) !== 'workflow') throw error;
        return pushTip(await this.#withNewWorkflows(commit));
      })
      .catch((error: unknown) => {
        throw toPushError(error, 'refs/forge', false);
      });
    await runGit(this.#repo, ['update-ref', ref, tip]);
  }

  /**
   * Adds the branch's current workflow files on top of `commit`. GitHub rejects a ref whose workflow files match no
   * branch, which occurs if a user updates them during the batch.
   */
  async #withNewWorkflows(commit: string): Promise<string> {
    const repo = this.#repo;
    return (
      (await copyWorkflowFiles(this.#workspace, repo, commit, await fetchTip(repo, this.#branch))) ?? commit
    );
  }

  async #removeRefs(refs: string[]): Promise<void> {
    if (refs.length === 0) return;
    await this.#pushRefspecs(refs.map((ref) => `:${ref}`));
    await runGit(this.#repo, ['update-ref', '--stdin'], {
      input: refs.map((ref) => `delete ${ref}\n`).join(''),
    });
  }

  async #pushRefspecs(refspecs: string[]): Promise<void> {
    await this.#workspace.refBackup.pushRefs(this.#repo, refspecs);
  }
}
