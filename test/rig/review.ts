import { listReviewThreads } from './github/review-threads.ts';
import { runGit } from './process.ts';

export { listReviewThreads };

/** Generates `lineCount` distinct lines, which also differ from those of any other `name`. */
export const generateLines = (name, lineCount) =>
  Array.from({ length: lineCount }, (_, index) => `${name}(${index + 1});\n`).join('');

export const createFinding = (path, line, overrides) => ({
  severity: 'major',
  path,
  line,
  title: 'Percentages are used as fractions',
  problem: 'A discount of 20 makes the price negative.',
  ...overrides,
});

export const OTHER_FINDING_TEXT = {
  title: 'Nothing closes the file',
  problem: 'Handles run out under load.',
};

/** Creates a scripted model turn that reports `findings`. */
export const createReviewTurn = (findings, overrides) => ({
  files: { 'findings.json': { summary: 'Adds discounts.', findings, ...overrides } },
});

export const parseOpenFindingIds = ({ prompt }) =>
  [...prompt.matchAll(/^\[(\w{6})\] /gm)].map(([, id]) => id);

export const createReviewSettingsFiles = (review) => ({ 'forge.config.json': JSON.stringify({ review }) });

export const findReviewSummary = (rig, pullRequest) =>
  rig.listBotComments(pullRequest).find((body) => body.includes('review-summary'));

export const findReviewStatus = (rig, pullRequest) =>
  rig.github.statuses.findLast(
    ({ sha, context }) => sha === rig.github.getHeadSha(pullRequest) && context === 'forge/review',
  );

/** Opens a pull request and waits for its review. */
export async function openReviewedPullRequest(rig, files, findings = [], pullRequestOptions = {}) {
  rig.model.enqueueTurns(createReviewTurn(findings));
  const pullRequest = rig.openPullRequest({ files, ...pullRequestOptions });
  await rig.waitForWorkflowRuns();
  return pullRequest;
}

export async function pushAndWaitForReview(rig, pullRequest, filesOrSha) {
  rig.pushToPullRequest(pullRequest, filesOrSha);
  await rig.waitForWorkflowRuns();
  return rig.model.turns.at(-1);
}

/** Runs git with `args` in the rig's clone, with `pullRequest` checked out, and returns the new head SHA. */
export function rewriteHistory(rig, pullRequest, ...args) {
  runGit(rig.cloneDirectory, 'fetch', '--quiet', 'origin');
  runGit(
    rig.cloneDirectory,
    'checkout',
    '--quiet',
    '--force',
    '--detach',
    rig.github.getHeadSha(pullRequest),
  );
  runGit(rig.cloneDirectory, ...args);
  return runGit(rig.cloneDirectory, 'rev-parse', 'HEAD');
}

/** Creates one commit with `files` on the base of `pullRequest`, as an amend would, and returns its SHA. */
export const createAmendedCommit = (rig, pullRequest, files) =>
  rig.commitOn(`refs/heads/${pullRequest.pull.base}`, files, 'Amended');
