import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { useRig } from '../rig/jest.ts';
import {
  findReviewStatus,
  findReviewSummary,
  generateLines,
  pushAndWaitForReview,
  rewriteHistory,
} from '../rig/review.ts';

test('301 files are passed to the agent as diff files; the last is listed as not reviewed, and reviewed on request', async () => {
  const rig = await useRig();
  const files = Object.fromEntries(
    Array.from({ length: 300 }, (_, index) => [`src/f${index}.js`, generateLines(`f${index}`, 40)]),
  );
  let diffParts;
  rig.model.enqueueTurns(({ prompt }) => {
    diffParts = [...prompt.matchAll(/^- (\/\S+\.diff): /gm)].map(([, path]) => [
      path,
      readFileSync(path, 'utf8'),
    ]);
    return { tools: [['Read', { file_path: diffParts[0][0], limit: 5 }]] };
  });
  const pullRequest = rig.openPullRequest({ files: { ...files, 'NOTES.md': 'Prices changed.\n' } });
  await rig.waitForWorkflowRuns();
  expect(diffParts.flatMap(([, text]) => text.match(/^diff --git/gm))).toHaveLength(300);
  expect(JSON.stringify(rig.model.turns[0].toolResults[0])).toContain('diff --git');
  expect(findReviewSummary(rig, pullRequest)).toMatch(/1 file not reviewed[\s\S]*`NOTES.md`: past the limit/);

  await pushAndWaitForReview(
    rig,
    pullRequest,
    rewriteHistory(rig, pullRequest, 'commit', '--quiet', '--amend', '-m', 'Reworded'),
  );
  expect(rig.model.turns).toHaveLength(1);
  expect(findReviewStatus(rig, pullRequest).description).toContain('1 file not reviewed');

  await rig.postCommentAndWait(pullRequest, '/forge review');
  expect(rig.model.turns[1].prompt.match(/^diff --git.*/gm)).toEqual(['diff --git a/NOTES.md b/NOTES.md']);
  expect(findReviewSummary(rig, pullRequest)).not.toContain('not reviewed');
});
