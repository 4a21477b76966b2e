import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createRig } from '../../rig/rig.ts';

/** Returns a strategy that reviews each push with `command`. The pull request is a draft, so no review is automatic. */
const createCommentStrategy = (command) => async (rig, pushes) => {
  const pullRequest = rig.openPullRequest({ files: pushes[0], draft: true });
  for (const [index, files] of pushes.entries()) {
    if (index > 0) rig.pushToPullRequest(pullRequest, files);
    await rig.postCommentAndWait(pullRequest, command);
  }
};

async function runAutomaticReviews(rig, [firstPush, ...laterPushes]) {
  const pullRequest = rig.openPullRequest({ files: firstPush });
  await rig.waitForWorkflowRuns();
  for (const files of laterPushes) {
    rig.pushToPullRequest(pullRequest, files);
    await rig.waitForWorkflowRuns();
  }
}

/** Opens a new pull request with the cumulative changes for each push, so that no review state is reused. */
async function runStatelessReviews(rig, pushes) {
  let branch = 'refs/heads/main';
  for (const [index, files] of pushes.entries()) {
    const pullRequest = rig.openPullRequest({ files: {}, branch: `feature-${index}`, draft: true });
    const head = rig.commitOn(branch, files);
    pullRequest.pull.draft = false;
    rig.pushToPullRequest(pullRequest, head);
    await rig.waitForWorkflowRuns();
    branch = `refs/heads/feature-${index}`;
  }
}

export const STRATEGIES = {
  stateless: { runReviews: runStatelessReviews },
  fresh: { runReviews: createCommentStrategy('/forge review --clear') },
  resumed: { runReviews: createCommentStrategy('/forge review') },
  // `cacheMinutes` makes Forge assume that the provider's cache always (`warm`) or never (`cold`) survives a push.
  warm: { runReviews: runAutomaticReviews, review: { cacheMinutes: 600 } },
  cold: { runReviews: runAutomaticReviews, review: { cacheMinutes: 0 } },
};

/** Returns a model script that reads all files of the diff in one request, except versions already in the session. */
function createReadingModel() {
  const readVersions = new Set();
  return ({ prompt, request, cwd }) => {
    const diffPartPaths = [...prompt.matchAll(/^- (\/\S+part-\d+\.diff): /gm)].map(([, path]) => path);
    const diff = [prompt, ...diffPartPaths.map((path) => readFileSync(path, 'utf8'))].join('\n');
    const unreadPaths = [...diff.matchAll(/^diff --git \S+ b\/(\S+)$/gm)]
      .map(([, path]) => path)
      .filter((path) => {
        if (!existsSync(join(cwd, path))) return false;
        const version = JSON.stringify([request.body.metadata, path, readFileSync(join(cwd, path), 'utf8')]);
        return !readVersions.has(version) && readVersions.add(version);
      });
    const batches = [diffPartPaths, unreadPaths.map((path) => join(cwd, path))].filter(
      (paths) => paths.length > 0,
    );
    return { batches: batches.map((paths) => paths.map((file_path) => ['Read', { file_path }])) };
  };
}

/** Replays `pushes` through the Action and the real Claude Code. Returns the model's turns, one per push. */
export async function runStrategy({ runReviews, review = {} }, { base, pushes }) {
  const rig = await createRig({ files: { ...base, 'forge.config.json': JSON.stringify({ review }) } });
  try {
    rig.model.defaultTurn = createReadingModel();
    await runReviews(rig, pushes);
    const { turns } = rig.model;
    const failedToolResult = turns.flatMap(({ toolResults }) => toolResults).find(({ is_error }) => is_error);
    if (failedToolResult) throw new Error(`A tool call failed: ${JSON.stringify(failedToolResult)}`);
    if (turns.length !== pushes.length)
      throw new Error(`Expected ${pushes.length} turns, one per push; received ${turns.length}.`);
    return turns;
  } finally {
    await rig.close();
  }
}
