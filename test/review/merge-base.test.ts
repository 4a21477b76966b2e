import { expect, test } from '@jest/globals';
import { findMergeBase } from '../../src/git/history.ts';
import { runGit } from '../rig/process.ts';
import { createReviewRepository } from './repository.ts';

test('a shallow checkout is deepened to the true merge base when a short side branch reaches an older common commit', async () => {
  const { repo: origin, initialSha } = createReviewRepository({});
  let commitCount = 0;
  const createCommit = (...parents) =>
    runGit(
      origin.path,
      'commit-tree',
      `${initialSha}^{tree}`,
      '-m',
      `Commit ${++commitCount}`,
      ...parents.flatMap((parent) => ['-p', parent]),
    );
  const forkPointSha = createCommit(initialSha);
  let main = forkPointSha;
  while (commitCount < 40) main = createCommit(main);
  const tips = [createCommit(forkPointSha), createCommit(main, createCommit(initialSha))];

  const { repo } = createReviewRepository({ 'unrelated.txt': '' });
  runGit(repo.path, 'remote', 'add', 'origin', `file://${origin.path}`);
  runGit(repo.path, 'fetch', '--quiet', '--depth=1', 'origin', ...tips);
  expect(await findMergeBase(repo, ...tips)).toBe(forkPointSha);
});
