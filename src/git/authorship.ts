import type { GitDirectory } from '../core/git-directory.ts';
import { runGit, tryGit } from './git.ts';
import { toRemoteRef } from './history.ts';

const DEFAULT_BRANCH_REFS = [
  ...['HEAD', 'main', 'master'].map(toRemoteRef),
  ...['HEAD', 'main', 'master'].map((name) => `refs/remotes/upstream/${name}`),
  ...['main', 'master'].map((name) => `refs/heads/${name}`),
];
/** The refs that contribute to the worktree, including those of a merge or cherry-pick in progress. */
const WORKTREE_HEADS = ['HEAD', 'MERGE_HEAD', 'CHERRY_PICK_HEAD'];

/** Matches the reflog message of an operation that creates a commit with a new author and author date. */
const AUTHORING_OPERATION_PATTERN =
  /^(commit( \((initial|merge)\))?|revert): |^(merge|pull)\b.*: Merge made by /;
/** Matches the reflog message of an operation that copies a commit and preserves its author and author date. */
const REWRITING_OPERATION_PATTERN =
  /^(commit \((amend|cherry-pick)\)|cherry-pick|(rebase|pull)\b.* \((pick|reword|edit|squash|fixup|continue|merge)\)): /;

/** Returns the ref of the default branch as last fetched. `branchName` is its name on GitHub, if known. */
export async function findDefaultBranchRef(
  repo: GitDirectory,
  branchName: string | undefined,
): Promise<string | undefined> {
  const candidateRefs = [...(branchName ? [toRemoteRef(branchName)] : []), ...DEFAULT_BRANCH_REFS];
  const refListing = await tryGit(repo, ['for-each-ref', '--format=%(refname) %(symref)', ...candidateRefs]);
  const symrefTargets = new Map(refListing?.split('\n').map((row) => row.split(' ') as [string, string]));
  const ref = candidateRefs.find((candidate) => symrefTargets.has(candidate));
  return ref && (symrefTargets.get(ref) || ref);
}

export interface BranchCommit {
  sha: string;
  authorEmail: string;
  authorTime: string;
}

/** Lists the commits that are reachable from `WORKTREE_HEADS` but not from `baseRef`. */
export async function listBranchCommits(repo: GitDirectory, baseRef: string): Promise<BranchCommit[]> {
  return readLog(repo, ['--ignore-missing', ...WORKTREE_HEADS, `^${baseRef}`]);
}

/**
 * Returns whether the user authored all of `commits` in this clone. An author field can be forged, so the reflog, which
 * no fetch transfers, must also record the creation of each commit and of its original.
 */
export async function isAuthoredLocally(repo: GitDirectory, commits: BranchCommit[]): Promise<boolean> {
  const [authorIdentity, reflog] = await Promise.all([
    tryGit(repo, ['var', 'GIT_AUTHOR_IDENT']),
    readLog(repo, ['--walk-reflogs', '--ignore-missing', 'HEAD', '--branches']),
  ]);
  const userEmail = /<(.*)>/.exec(authorIdentity ?? '')?.[1]?.toLowerCase();
  const authoringEntries = reflog.filter(({ reflogMessage }) =>
    AUTHORING_OPERATION_PATTERN.test(reflogMessage),
  );
  const rewritingEntries = reflog.filter(({ reflogMessage }) =>
    REWRITING_OPERATION_PATTERN.test(reflogMessage),
  );
  const localShas = new Set([...authoringEntries, ...rewritingEntries].map(({ sha }) => sha));
  const localAuthorTimes = new Set(authoringEntries.map(({ authorTime }) => authorTime));
  return commits.every(
    ({ sha, authorEmail, authorTime }) =>
      authorEmail === userEmail && localShas.has(sha) && localAuthorTimes.has(authorTime),
  );
}

async function readLog(
  repo: GitDirectory,
  args: string[],
): Promise<(BranchCommit & { reflogMessage: string })[]> {
  const output = await runGit(repo, [
    'log',
    '--no-show-signature',
    '--format=%H%x00%ae%x00%at%x00%gs',
    ...args,
    '--',
  ]);
  return (output ? output.split('\n') : []).map((line) => {
    const [sha = '', email = '', authorTime = '', reflogMessage = ''] = line.split('\0');
    return { sha, authorEmail: email.toLowerCase(), authorTime, reflogMessage };
  });
}
