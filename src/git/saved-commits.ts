/**
 * Stores commits on the remote until they are pushed to their branch, under refs that start no workflow:
 *
 *     refs/forge/saved/<job>/<sha>           the commit
 *     refs/forge/saved/<job>/<sha>-message   its message as a file, because push protection scans only files
 *     refs/forge/saved/<job>/<sha>-objects   replaces both where GitHub rejects the commit's workflows or parents
 *
 * File contents are always ordinary blobs, so a commit that push protection rejects is never stored.
 */
import type { GitDirectory } from '../core/git-directory.ts';
import { createCommit } from './commits.ts';
import {
  fetchFromOrigin,
  GitError,
  getPushRejection,
  isMissingRef,
  pushToOrigin,
  retryOnNetworkFailure,
  runGit,
  runGitBinary,
} from './git.ts';
import { fetchCommits, hasObject } from './history.ts';

export interface CommitRange {
  /** The remote commits that `head` is based on. */
  bases: string[];
  head: string;
}

/** Pushes the objects of `range` to the saved refs of `jobName`. Idempotent. */
export async function saveCommits(repo: GitDirectory, jobName: string, range: CommitRange): Promise<void> {
  const { bases, head } = range;
  const ref = `${getRefPrefix(jobName)}${head}`;
  const commitMessages = await runGitBinary(repo, ['log', '--format=%B', head, '--not', ...bases]);
  const messageCommit = await createRootCommit(repo, [
    ['message.txt', await writeObject(repo, commitMessages)],
  ]);
  try {
    await pushToOrigin(repo, ['--atomic', `+${head}:${ref}`, `+${messageCommit}:${ref}-message`]);
  } catch (error) {
    const isMissingParents = error instanceof GitError && error.stderr.includes('shallow update not allowed');
    if (getPushRejection(error) !== 'workflow' && !isMissingParents) throw error;
    await pushToOrigin(repo, [`+${await wrapObjects(repo, range)}:${ref}-objects`]);
  }
}

/** Fetches a range that `saveCommits` stored. Returns false if its ref or a base has been deleted. */
export async function fetchSavedCommits(
  repo: GitDirectory,
  jobName: string,
  { bases, head }: CommitRange,
): Promise<boolean> {
  const ref = `${getRefPrefix(jobName)}${head}`;
  const savedRefs = await listSavedRefs(repo, jobName);
  const sourceRef = [ref, `${ref}-objects`].find((candidate) => savedRefs.includes(candidate));
  if (!sourceRef) return false;
  try {
    // Fetches `bases` first: in a shallow repository they bound the history that the next fetch downloads.
    for (const base of bases) if (!(await hasObject(repo, base))) await fetchCommits(repo, [base]);
    await fetchFromOrigin(repo, [`+${sourceRef}:${sourceRef}`]);
  } catch (error) {
    if (isMissingRef(error)) return false;
    throw error;
  }
  if (sourceRef !== ref) await unwrapObjects(repo, sourceRef);
  return true;
}

/** Deletes the saved refs of `jobName`, except those whose commit satisfies `isReferenced`. */
export async function pruneSavedCommits(
  repo: GitDirectory,
  jobName: string,
  isReferenced: (sha: string) => boolean,
): Promise<void> {
  const getSha = (ref: string): string => ref.slice(getRefPrefix(jobName).length).replace(/-.*/, '');
  const refspecs = (await listSavedRefs(repo, jobName)).flatMap((ref) =>
    isReferenced(getSha(ref)) ? [] : `:${ref}`,
  );
  if (refspecs.length > 0) await pushToOrigin(repo, refspecs);
}

function getRefPrefix(jobName: string): string {
  return `refs/forge/saved/${jobName}/`;
}

async function listSavedRefs(repo: GitDirectory, jobName: string): Promise<string[]> {
  const prefix = getRefPrefix(jobName);
  const refListing = await retryOnNetworkFailure(() => runGit(repo, ['ls-remote', 'origin', `${prefix}*`]));
  return refListing.split(/\s/).filter((field) => field.startsWith(prefix));
}

/** Returns a root commit with one file, `<type>-<sha>`, for each object reachable from `head` but not from `bases`. */
async function wrapObjects(repo: GitDirectory, { bases, head }: CommitRange): Promise<string> {
  const shas = await runGit(repo, ['rev-list', '--objects', '--no-object-names', head, '--not', ...bases]);
  const objectListing = await runGit(repo, ['cat-file', '--batch-check=%(objecttype) %(objectname)'], {
    input: shas,
  });
  const files: [string, string][] = [];
  for (const [, type = '', sha = ''] of objectListing.matchAll(/(\w+) (\w+)/g)) {
    const blob =
      type === 'blob' ? sha : await writeObject(repo, await runGitBinary(repo, ['cat-file', type, sha]));
    files.push([`${type}-${sha}`, blob]);
  }
  return createRootCommit(repo, files);
}

/** Recreates the trees and commits that `wrapObjects` stored as files of `ref`. */
async function unwrapObjects(repo: GitDirectory, ref: string): Promise<void> {
  for (const [, blob = '', type] of (await runGit(repo, ['ls-tree', ref])).matchAll(/(\w+)\t(tree|commit)-/g))
    await writeObject(repo, await runGitBinary(repo, ['cat-file', 'blob', blob]), type);
}

function writeObject(repo: GitDirectory, input: Buffer, type = 'blob'): Promise<string> {
  return runGit(repo, ['hash-object', '-w', '-t', type, '--stdin'], { input });
}

async function createRootCommit(repo: GitDirectory, files: [name: string, blob: string][]): Promise<string> {
  const input = files.map(([name, blob]) => `100644 blob ${blob}\t${name}\n`).join('');
  const tree = await runGit(repo, ['mktree'], { input });
  return createCommit(repo, { tree, parents: [], message: 'Save undelivered work' }, undefined);
}
