import type { GitDirectory, SigningKey } from '../core/git-directory.ts';
import type { FileChanges } from '../core/handler-result.ts';
import type { Env } from '../core/program.ts';
import type { Repository, Thread } from '../core/thread.ts';

/** The values of one command that its `Workspace` uses. */
export interface WorkspaceScope {
  /** The command's issue or pull request; undefined if the machine does not use GitHub. */
  thread: Thread | undefined;
  job: { name: string; directory: string };
  branchPrefix: string;
  /** Whether the command's result is published on GitHub. */
  shouldPublish: boolean;
  /** Receives notices for the user. */
  notes: string[];
}

/**
 * The git repository in which one command reads and changes code. The functions in this directory use this interface,
 * and are host-independent.
 */
export interface Workspace extends WorkspaceScope {
  github: Repository | undefined;
  /** Values that must not be committed. */
  secrets: string[];
  /** Set if there is a push token, whose pushes and pull requests trigger CI workflows. */
  pushCredentials?: { env: Env; github: Repository } | undefined;
  signing?: SigningKey | undefined;
  filters: FilterPolicy;
  refBackup: RefBackup;

  /** Returns the checkout of `thread`: a pull request's head, the default branch, or the user's worktree. Memoized. */
  checkout(): Promise<GitDirectory>;
  /**
   * Switches the checkout to the remote branch that contains the thread's code, which `getBranchName` returns. Returns
   * undefined, without calling `getBranchName`, if changes remain uncommitted in the user's worktree.
   */
  switchToWorkBranch(getBranchName: () => Promise<string>): Promise<WorkBranch | undefined>;
  /** Returns a worktree at the tip of `branchName`. `persistentPath` is set if it persists after the request. */
  openBranchWorktree(branchName: string): Promise<Branch & { persistentPath?: string }>;
  /** Calls `callback` with a worktree that has the content of `repo`, and whose changes are discarded. */
  withTemporaryWorktree<T>(repo: GitDirectory, callback: (worktree: GitDirectory) => Promise<T>): Promise<T>;
  /** Releases the linked worktree at `path`, which the caller added to `repo`. */
  releaseWorktree(repo: GitDirectory, path: string): Promise<void>;

  /** Ensures that `repo` has the remote's `branchName`, and returns its ref. */
  fetchBaseBranch(repo: GitDirectory, branchName: string): Promise<string>;
  /** Tries to fetch the commits `shas`, which `repo` lacks. Returns whether the fetch succeeded. */
  fetchMissingCommits(repo: GitDirectory, shas: string[]): Promise<boolean>;
  /** Returns the head SHA and the base ref of the change that a command reads. See `resolveDiffRange`. */
  resolveDiffEndpoints(
    repo: GitDirectory,
    checkedOutSha: string,
    options: DiffRangeOptions,
  ): Promise<DiffEndpoints>;
  /** The remedy to append to the error message for an empty diff. */
  emptyDiffRemedy: string;

  /** Returns the head SHA of `branch`. Throws if a user has switched its worktree to another branch. */
  getBranchTip(branch: Branch): Promise<string>;
  /** Whether the remote has commits after `branch.base` that the next request would check out. */
  hasRemoteAdvanced(branch: Branch): Promise<boolean>;
  /** Returns a replacement for `rejectedPush.head`, whose workflow files GitHub rejected, or undefined if there is none. */
  updateWorkflows(commits: PushTarget, rejectedPush: PushResult): Promise<string | undefined>;

  /** Lists the paths in `repo` that a user has changed and not committed. */
  listUserEdits(repo: GitDirectory): Promise<string[]>;
  /** Writes `files`, which cannot be committed, to `repo` if it is a user's worktree. */
  retainFiles(repo: GitDirectory, files: FileChanges): Promise<void>;
  /** Returns the content of the untracked file at `path` if it is deleted with the workspace, else undefined. */
  readEphemeralFile(path: string): Promise<string | undefined>;
  /** Returns a sentence, with a leading space, on how to restore a reverted file from `tree`. May be empty. */
  formatRestoreHint(tree: string): string;
  /** Returns the real path of the user-supplied `path`. Throws if the user may not read it. */
  resolveUserPath(checkoutPath: string, path: string): Promise<string | undefined>;
}

/** A host's policy for git's clean and smudge filters, which may encrypt files. */
export interface FilterPolicy {
  /** Returns `repo`, configured for checkouts and snapshots. */
  configureWorktree(repo: GitDirectory): Promise<GitDirectory>;
  /** Returns `repo`, configured to create the blobs of a commit. */
  configureCommit(repo: GitDirectory): Promise<GitDirectory>;
  /** Returns the flag of `git hash-object` for the content of `path`. */
  getHashFlag(path: string): string;
  /** The argument of `git cat-file` that prints a blob as it would be checked out. */
  catFileMode: '--filters' | 'blob';
  /** Returns the `paths` whose filter would not be applied, according to the attributes of any of `revisions`. */
  findUnappliedPaths(repo: GitDirectory, paths: string[], revisions: string[]): Promise<FilteredPaths>;
  /** Returns the `paths` whose content must not be stored in the job's state. */
  findUnstorablePaths(repo: GitDirectory, paths: string[]): Promise<FilteredPaths>;
  /** Explains why a filter is not applied, and the remedy. It continues a sentence that names the filter. */
  explanation: string;
}

/** Makes refs under `refs/forge/` outlive the request, by copying them to the remote if the repository does not. */
export interface RefBackup {
  pushRefs(repo: GitDirectory, refspecs: string[]): Promise<void>;
  /** Fetches the copied refs under `prefix`, each with `depth` commits, and returns their names. */
  fetchRefs(repo: GitDirectory, prefix: string, depth: number): Promise<string[]>;
  /** Deletes the job's saved commits, except those that `isReferenced` accepts. */
  pruneCommits(isReferenced: (sha: string) => boolean): Promise<void>;
}

/** A checkout, and the remote branch that its commits are pushed to. */
export interface Branch {
  repo: GitDirectory;
  name: string;
  /** The SHA of the checkout's newest commit that is known to exist on the remote. */
  base: string;
}

export interface WorkBranch extends Branch {
  /** Whether the remote has the branch already. */
  exists: boolean;
}

/** The commits to push, and the remote branch to push them to. */
export interface PushTarget {
  branch: string;
  /** The remote commits that `head` is based on. `bases[0]` is on `branch`. */
  bases: [string, ...string[]];
  head: string;
}

export interface PushResult {
  /** `merged`: merged with a concurrent push. `conflict`: pushed to a conflict branch, because that merge failed. */
  kind: 'pushed' | 'merged' | 'conflict';
  /** The branch that contains the commits. `head` is its tip. */
  branch: string;
  head: string;
}

/** Filter names by path. */
export type FilteredPaths = Map<string, string>;

export interface DiffRangeOptions {
  /**
   * In a user's clone, uses `HEAD` if there is no base branch, and the pull request's head if the worktree lacks that
   * commit. If false, a missing base branch or a pull request that is not checked out is an error.
   */
  allowFallbacks: boolean;
  /** The value of `--base`. */
  baseBranch: string | undefined;
}

export interface DiffEndpoints {
  head: string;
  /** The ref of the base branch. */
  target: string;
}
