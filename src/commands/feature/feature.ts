/**
 * The lifecycle of a stage: `openFeature`, `assertStageReady`, `startFeatureStage` and `commitFeature`; then, after the
 * stage's work, `completeFeatureStage`, `commitFeature` and `advanceFeature`.
 */

import { join, posix } from 'node:path';
import type { GitDirectory } from '../../core/git-directory.ts';
import type { FileChanges } from '../../core/handler-result.ts';
import { encodeUrlPath } from '../../github/links.ts';
import type { CommandContext } from '../../handler/handler.ts';
import { formatInlineCode } from '../../markdown/format.ts';
import { applyChanges, readText, toJson } from '../../state/files.ts';
import { formatState, STATE_FILE } from '../../state/pipeline-state.ts';
import { pushBranch } from '../../workspace/branch.ts';
import { commitForgeFiles } from '../../workspace/commit.ts';
import { requireUnfilteredPaths } from '../../workspace/filtered-paths.ts';
import type { Branch, Workspace } from '../../workspace/workspace.ts';
import {
  type ArtifactTexts,
  detectManualEdits,
  type FeatureLayout,
  getFeatureLayout,
  getStageDirectory,
} from './artifacts.ts';
import {
  createFeatureState,
  ensureForgeExtension,
  findOpenInterview,
  parseFeatureState,
} from './feature-state.ts';
import { readArtifactsInDirectory, resolveCheckoutPath } from './files.ts';
import { type JobFeature, requireFeature } from './job-feature.ts';
import { applyPolicy, getNextStep } from './next-step.ts';
import { STAGES, type Stage } from './stages.ts';
import { recordCommit } from './transitions.ts';
import type { FeatureStatus } from './views.ts';

/** A job's checked-out feature. `directory`, `backlogPath` and `docsDirectory` are relative to `checkout`. */
export interface Feature extends FeatureLayout, FeatureStatus {
  branch: Branch;
  checkout: GitDirectory;
  /** The feature's section of the job state. */
  record: JobFeature;
  /** Whether the feature's files are committed: true if `gitCommitAfterStage` or `shouldPublish` is set. */
  shouldCommit: boolean;
}

/** Checks out the tip of the job's feature branch, reads its state, and detects manual edits. */
export async function openFeature(
  context: Pick<CommandContext, 'config' | 'job' | 'workspace' | 'shouldPublish'>,
): Promise<Feature> {
  const { job, config } = context;
  const jobFeature = requireFeature(job.state);
  const branch = await context.workspace.openBranchWorktree(jobFeature.branch);
  if (branch.persistentPath) jobFeature.workTree = branch.persistentPath;
  const location = { ...getFeatureLayout(jobFeature.folder, config.settings), checkout: branch.repo };
  const statePath = getStatePath(location);
  const stateText = await readFeatureFile(location, statePath);
  const state =
    stateText === undefined
      ? createFeatureState(location.name)
      : parseFeatureState(stateText, `${formatInlineCode(statePath)} on ${formatInlineCode(branch.name)}`);
  const editedStages = await detectManualEdits(state, location, (stage) => readArtifacts(location, stage));
  return {
    ...location,
    branch,
    record: jobFeature,
    state,
    editedStages,
    job: job.state,
    policy: config.settings,
    shouldCommit: config.settings.gitCommitAfterStage || context.shouldPublish,
  };
}

type FeatureLocation = FeatureLayout & Pick<Feature, 'checkout'>;

export async function readFeatureFile(
  { checkout }: FeatureLocation,
  path: string,
): Promise<string | undefined> {
  return readText(await resolveCheckoutPath(checkout.path, path));
}

export async function readArtifacts(feature: FeatureLocation, stage: Stage): Promise<ArtifactTexts> {
  return readArtifactsInDirectory(
    await resolveCheckoutPath(feature.checkout.path, getStageDirectory(feature, stage)),
    stage,
  );
}

/** Throws if a git filter prevents committing one of `paths` or the state file. Call it before any model call. */
export async function requireCommittable(
  context: Pick<CommandContext, 'workspace'>,
  feature: Feature,
  paths: string[],
): Promise<void> {
  if (feature.shouldCommit)
    await requireUnfilteredPaths(context.workspace, feature.checkout, [...paths, getStatePath(feature)]);
}

function serializeStateFile(feature: Feature): FileChanges {
  return { [getStatePath(feature)]: formatState(feature.state) };
}

/**
 * Commits only the state file and `files`, whose paths are relative to the repository root. A second commit records the
 * first commit's SHA in the newly finished stage entries. If `shouldPublish` is set, pushes both commits and any
 * earlier unpushed commits. Idempotent.
 */
export async function commitFeature(
  context: Pick<CommandContext, 'config' | 'job' | 'workspace' | 'shouldPublish'>,
  feature: Feature,
  action: string,
  files: FileChanges = {},
): Promise<void> {
  const { state, record: jobFeature, checkout } = feature;
  const { settings } = context.config;
  applyPolicy(state, settings);
  state.branch = jobFeature.branch;
  ensureForgeExtension(state).job = context.job.name;
  if (STAGES.some((stage) => findOpenInterview(state, stage))) jobFeature.waitsFor = 'answer';
  else jobFeature.waitsFor = getNextStep(state, settings).kind === 'fix' ? 'fix' : undefined;

  await Promise.all(Object.keys(files).map((path) => resolveCheckoutPath(checkout.path, path)));
  const isStateUnchanged = (await readFeatureFile(feature, getStatePath(feature))) === toJson(state);
  const allFiles = { ...files, ...(!isStateUnchanged && serializeStateFile(feature)) };
  if (!feature.shouldCommit) return applyChanges(checkout.path, allFiles);

  await requireCommittable(context, feature, []);
  const subjectPrefix = `${settings.commitPrefix}(${feature.name}):`;
  const commit = await commitForgeFiles(context.workspace, checkout, {
    message: `${subjectPrefix} ${action}`,
    files: { ...(await readManualEdits(context.workspace, feature)), ...allFiles },
  });
  if (commit && recordCommit(state, commit.id)) {
    const message = `${subjectPrefix} record stage commit hash`;
    await commitForgeFiles(context.workspace, checkout, { message, files: serializeStateFile(feature) });
  }
  if (context.shouldPublish) await pushBranch(context.workspace, feature.branch);
}

/** Reads the feature's uncommitted artifacts. The state stores their hashes, so they must be committed with it. */
async function readManualEdits(workspace: Workspace, feature: Feature): Promise<FileChanges> {
  const isArtifact = (path: string): boolean =>
    [feature.backlogPath, getStatePath(feature)].includes(path) ||
    (path.endsWith('.md') &&
      [feature.directory, feature.docsDirectory].some((directory) => path.startsWith(`${directory}/`)));
  const paths = (await workspace.listUserEdits(feature.checkout)).filter(isArtifact);
  return Object.fromEntries(
    await Promise.all(paths.map(async (path) => [path, (await readFeatureFile(feature, path)) ?? null])),
  );
}

/** Returns a Markdown link to `path` on the branch, or the local path if the request does not publish. */
export function formatFileLink(
  context: Pick<CommandContext, 'host' | 'shouldPublish'>,
  feature: Feature,
  path: string,
): string {
  if (!context.shouldPublish) return formatInlineCode(join(feature.checkout.path, path));
  const encodedPath = encodeUrlPath(`${feature.branch.name}/${path}`);
  return `[${formatInlineCode(posix.basename(path))}](${context.host.github?.url}/blob/${encodedPath})`;
}

function getStatePath({ directory }: FeatureLayout): string {
  return posix.join(directory, STATE_FILE);
}
