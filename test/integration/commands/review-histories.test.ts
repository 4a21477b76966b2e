import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import {
  BASE_FILES,
  createHistoryArbitrary,
  createPushSimulator,
  findMissedLines,
  listChangedLines,
} from '../../review/histories.ts';
import { useRig } from '../../rig/jest.ts';
import { runGit } from '../../rig/process.ts';
import {
  createFinding,
  createReviewSettingsFiles,
  createReviewTurn,
  listReviewThreads,
  pushAndWaitForReview,
} from '../../rig/review.ts';

/** Ignores the prompt and earlier turns: reports every bug in the checkout each time, some with wide line ranges. */
function createStatelessReviewTurn({ cwd }) {
  const paths = runGit(cwd, 'ls-files', '-z').split('\0');
  const bugFindings = paths
    .filter((path) => path.endsWith('.js'))
    .flatMap((path) =>
      readFileSync(join(cwd, path), 'utf8')
        .split('\n')
        .flatMap((text, index) => {
          const [, bugNumber] = /bug_(\d+)/.exec(text) ?? [];
          const startLine = Math.max(1, index + 1 - (bugNumber % 3) * 5);
          const findingFields = {
            severity: 'critical',
            title: `defect${bugNumber}`,
            problem: `harm${bugNumber}`,
            fix: 'mended();',
          };
          return bugNumber ? createFinding(path, index + 1, { ...findingFields, startLine }) : [];
        }),
    );
  const unanchorableFindings = ['module', 'logo.png', 'gone.js'].map((path) =>
    createFinding(path, 1, { title: `defect${path[0]}`, problem: path }),
  );
  return createReviewTurn([...bugFindings, ...unanchorableFindings]);
}

test.each(fc.sample(createHistoryArbitrary(5), { seed: 7, numRuns: 5 }).map((pushes) => [pushes]))(
  'history %#: no anchor is rejected, no finding is posted twice, and no changed line is skipped',
  async (pushes) => {
    const rig = await useRig({ files: { ...BASE_FILES, ...createReviewSettingsFiles({ maxFindings: 50 }) } });
    rig.model.defaultTurn = createStatelessReviewTurn;
    const applyPush = createPushSimulator(rig.cloneDirectory);
    const pullRequest = rig.openPullRequest({ files: {} });
    await rig.waitForWorkflowRuns();
    let range;
    for (const [index, push] of pushes.entries()) {
      range = applyPush(push);
      runGit(rig.cloneDirectory, 'push', '--quiet', 'origin', `${range.main}:refs/heads/main`);
      if (index === 2) rig.cache.evictEntries();
      if (index === 3) for (const thread of listReviewThreads(pullRequest)) thread.resolved = true;
      await pushAndWaitForReview(rig, pullRequest, range.head);
      expect(rig.getLastWorkJob().code).toBe(0);
    }

    expect(rig.github.calls.filter(({ status }) => status === 422)).toEqual([]);
    const postedTitles = [...pullRequest.pull.reviews, ...listReviewThreads(pullRequest)].flatMap(
      ({ body }) => body.match(/defect\w+/g) ?? [],
    );
    expect(postedTitles.length).toBeGreaterThan(0);
    expect(postedTitles).toEqual([...new Set(postedTitles)]);
    const promptedLines = new Set(rig.model.turns.flatMap(({ prompt }) => listChangedLines(prompt)));
    expect(
      findMissedLines(
        rig.cloneDirectory,
        range,
        promptedLines,
        rig.readJobState(pullRequest).forge.reviews[pullRequest.number].leftOut,
      ),
    ).toEqual([]);
  },
);
