import { ForgeError } from '../core/errors.ts';
import type { GitDirectory } from '../core/git-directory.ts';
import { fetchFromOrigin, isMissingRef, runGit, tryGit } from './git.ts';

/** The ref, in a runner's checkout, of the default branch's commit at the start of the workflow run. */
export const DEFAULT_BRANCH_REF = 'refs/forge/default';

const INITIAL_FETCH_DEPTH = 32;
const DEFAULT_BASE_REFS = ['origin/HEAD', 'origin/main', 'origin/master', 'main', 'master'];

export function getHeadSha(repo: GitDirectory): Promise<string> {
  return runGit(repo, ['rev-parse', 'HEAD']);
}

/** Returns the object id of `revision`, or `undefined` if it does not resolve. */
export function resolveRevision(repo: GitDirectory, revision: string): Promise<string | undefined> {
  return tryGit(repo, ['rev-parse', '--verify', revision]);
}

export async function hasObject(repo: GitDirectory, sha: string): Promise<boolean> {
  return (await tryGit(repo, ['cat-file', '-e', sha])) !== undefined;
}

export function toShortSha(commit: string): string {
  return commit.slice(0, 7);
}

/** Fetches `refspecs`: at depth 1 if `repo` is shallow, otherwise with full history. */
export async function fetchCommits(repo: GitDirectory, refspecs: string[]): Promise<void> {
  await fetchFromOrigin(repo, [...((await isShallow(repo)) ? ['--depth=1'] : []), ...refspecs]);
}

/** Fetches the tip of `branch` and returns its remote-tracking ref. */
export async function fetchBranch(repo: GitDirectory, branch: string): Promise<string> {
  await fetchCommits(repo, [toRefspec(branch)]);
  return toRemoteRef(branch);
}

/** Fetches the tip of `branch` and returns its SHA. */
export async function fetchTip(repo: GitDirectory, branch: string): Promise<string> {
  return runGit(repo, ['rev-parse', await fetchBranch(repo, branch)]);
}

/** Like `fetchTip`, but returns `undefined` if `branch` does not exist on the remote. */
export async function fetchTipIfExists(repo: GitDirectory, branch: string): Promise<string | undefined> {
  try {
    return await fetchTip(repo, branch);
  } catch (error) {
    if (isMissingRef(error)) return undefined;
    throw error;
  }
}

/** Fetches `commit` and `branches` in one request at `INITIAL_FETCH_DEPTH`, which usually includes their merge base. */
export function fetchRecentHistory(repo: GitDirectory, commit: string, branches: string[]): Promise<void> {
  return fetchFromOrigin(repo, [`--depth=${INITIAL_FETCH_DEPTH}`, commit, ...branches.map(toRefspec)]);
}

/** Returns the remote-tracking ref of `branch`. */
export function toRemoteRef(branch: string): string {
  return `refs/remotes/origin/${branch}`;
}

function toRefspec(branch: string): string {
  return `+refs/heads/${branch}:${toRemoteRef(branch)}`;
}

/** Returns the merge base of `firstRevision` and `secondRevision`, deepening a shallow history until it is found. */
export async function findMergeBase(
  repo: GitDirectory,
  firstRevision: string,
  secondRevision: string,
): Promise<string> {
  const commits = (await runGit(repo, ['rev-parse', firstRevision, secondRevision])).split('\n');
  for (const depth of [INITIAL_FETCH_DEPTH, 256, 2048, 2 ** 31 - 1]) {
    const base = await tryGit(repo, ['merge-base', ...commits]);
    // If a shallow boundary is not an ancestor of `base`, a newer common ancestor may be beyond that boundary.
    if (base && !(await runGit(repo, ['rev-list', '--max-parents=0', ...commits, `^${base}`]))) return base;
    if (!(await isShallow(repo))) break;
    await fetchFromOrigin(repo, [`--depth=${depth}`, ...commits]);
  }
  const base = await tryGit(repo, ['merge-base', ...commits]);
  if (base) return base;
  throw new ForgeError(
    'Cannot compute the diff: the branch and its base have no common ancestor. Rebase the branch onto the base.',
  );
}

/** Returns whether the remote's `commit` descends from `ancestor`, deepening a shallow history to 2048 commits. */
export async function isRemoteDescendant(
  repo: GitDirectory,
  commit: string,
  ancestor: string,
): Promise<boolean> {
  for (const depth of [INITIAL_FETCH_DEPTH, 2048]) {
    if (await isAncestor(repo, ancestor, commit)) return true;
    if (!(await isShallow(repo))) return false;
    await fetchFromOrigin(repo, [`--depth=${depth}`, commit]);
  }
  return isAncestor(repo, ancestor, commit);
}

/** Returns whether `ancestor` is an ancestor of `commit` in the local history, without fetching. */
export async function isAncestor(repo: GitDirectory, ancestor: string, commit: string): Promise<boolean> {
  return (await tryGit(repo, ['merge-base', '--is-ancestor', ancestor, commit])) !== undefined;
}

export async function isShallow(repo: GitDirectory): Promise<boolean> {
  return (await runGit(repo, ['rev-parse', '--is-shallow-repository'])) === 'true';
}

/** Returns the first of `candidateRefs` that resolves to a commit; by default, the likely base of a local branch. */
export async function findLocalBaseRef(
  repo: GitDirectory,
  candidateRefs = DEFAULT_BASE_REFS,
): Promise<string | undefined> {
  for (const ref of candidateRefs) if (await resolveRevision(repo, `${ref}^{commit}`)) return ref;
  return undefined;
}
