import { runGit } from '../../rig/process.ts';
import { ROOT } from '../../rig/rig.ts';

export const PUSH_COUNT = 10;
/** The target diff size of one push, in bytes. */
export const SIZES = { small: 2000, medium: 12_000, large: 35_000 };
/** The number of oldest commits to select from, so that results stay stable as the history grows. */
const CANDIDATE_COMMIT_COUNT = 50;
const PATHSPEC_ARGS = ['--', 'src', 'app', 'test', 'docs', 'scripts'];

/**
 * Builds a pull request from the `PUSH_COUNT` commits of this repository whose diffs are closest to `targetBytes`, in
 * commit order. `base` has each file before its first change; each push has the files after one commit.
 */
export function buildPushHistory(targetBytes) {
  const commits = runGit(
    ROOT,
    'log',
    '--reverse',
    '--no-merges',
    '--min-parents=1',
    '--format=%H',
    ...PATHSPEC_ARGS,
  ).split('\n');
  if (commits.length < CANDIDATE_COMMIT_COUNT)
    throw new Error(
      `The benchmark requires ${CANDIDATE_COMMIT_COUNT} commits; found ${commits.length}. Run \`git fetch --unshallow\`.`,
    );
  const getSizeDistance = (commit) =>
    Math.abs(Math.log(runGit(ROOT, 'diff-tree', '-p', commit, ...PATHSPEC_ARGS).length / targetBytes));
  const selectedCommits = commits
    .slice(0, CANDIDATE_COMMIT_COUNT)
    .map((commit, order) => ({ commit, order, distance: getSizeDistance(commit) }))
    .sort((left, right) => left.distance - right.distance)
    .slice(0, PUSH_COUNT)
    .sort((left, right) => left.order - right.order);

  const baseFiles = new Map();
  const pushes = selectedCommits.map(({ commit }) => {
    const listing = runGit(
      ROOT,
      'diff-tree',
      '-r',
      '--no-commit-id',
      '--name-status',
      commit,
      ...PATHSPEC_ARGS,
    );
    const changes = listing.split('\n').map((row) => row.split('\t'));
    for (const [status, path] of changes)
      if (!baseFiles.has(path))
        baseFiles.set(path, status === 'A' ? null : readFileAtCommit(`${commit}^`, path));
    return Object.fromEntries(
      changes.map(([status, path]) => [path, status === 'D' ? null : readFileAtCommit(commit, path)]),
    );
  });
  return { base: Object.fromEntries([...baseFiles].filter(([, text]) => text !== null)), pushes };
}

const readFileAtCommit = (commit, path) => `${runGit(ROOT, 'show', `${commit}:${path}`)}\n`;
