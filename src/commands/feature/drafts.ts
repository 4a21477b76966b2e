/** Manages a stage's draft files in the job directory, including recovery after a crash. */

import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { UsageError } from '../../core/errors.ts';
import type { FileChanges, HandlerResult } from '../../core/handler-result.ts';
import type { CommandContext } from '../../handler/handler.ts';
import type { Job } from '../../handler/job.ts';
import { formatInlineCode, formatTable, joinParagraphs } from '../../markdown/format.ts';
import { applyChanges } from '../../state/files.ts';
import { type ArtifactTexts, computeArtifactHashes, findMissingArtifacts } from './artifacts.ts';
import type { Feature } from './feature.ts';
import { type FeatureState, findOpenInterview, getStageStatus } from './feature-state.ts';
import { readArtifactsInDirectory } from './files.ts';
import { getJobFeature } from './job-feature.ts';
import { createRecoveryStep } from './next-step.ts';
import { getDraftDirectory } from './stage-inputs.ts';
import { STAGES, type Stage } from './stages.ts';
import { getStepCommands } from './views.ts';

export type StartMode = 'normal' | 'resume' | 'restart';

/**
 * Returns the `StartMode` of `stage`, or undefined if it was interrupted and neither `--resume` nor `--restart` is set.
 */
export function resolveStartMode(
  { flags, continuing, request }: Pick<CommandContext, 'request' | 'flags' | 'continuing'>,
  { state, record: jobFeature }: Feature,
  stage: Stage,
): StartMode | undefined {
  if (flags.resume && flags.restart)
    throw new UsageError(
      'Flags `--resume` and `--restart` are mutually exclusive: the first retains completed drafts, the second discards them. Use one of them.',
    );
  const { started } = jobFeature;
  const unfinishedStage = STAGES.find(({ id }) => id === started?.stage);
  if (unfinishedStage && unfinishedStage !== stage && !flags.force) {
    throw new UsageError(
      `\`${unfinishedStage.command}\` was started and did not finish. Run it with \`--resume\` or \`--restart\` first, or add \`--force\` to discard its drafts.`,
    );
  }
  const isInterrupted =
    unfinishedStage === stage ||
    (getStageStatus(state, stage) === 'in-progress' && !findOpenInterview(state, stage));
  if (continuing && !isInterrupted) return 'normal';
  // `retry` inherits `--restart`, but a restart that has already started is not repeated.
  if (flags.restart && !(continuing && started?.restarted)) return 'restart';
  if (isInterrupted && (continuing || flags.resume || flags.retry || started?.request === request.id))
    return 'resume';
  return isInterrupted ? undefined : 'normal';
}

/** Returns the drafts that an interrupted request completed, excluding files that a user has edited since. */
export async function readRetainedDrafts(
  job: Job,
  stage: Stage,
  committedTexts: ArtifactTexts,
): Promise<ArtifactTexts> {
  const started = getJobFeature(job.state)?.started;
  if (started?.stage !== stage.id) return {};
  const drafts = await readArtifactsInDirectory(join(job.directory, getDraftDirectory(stage)), stage);
  const [committedHashes, draftHashes] = [
    computeArtifactHashes(committedTexts),
    computeArtifactHashes(drafts),
  ];
  return Object.fromEntries(
    Object.entries(drafts).filter(
      ([name]) => committedHashes[name] === started.base[name] && draftHashes[name] !== committedHashes[name],
    ),
  );
}

/** Returns the job directory changes that replace the drafts of `stage` with `contentsByPath`. */
export async function buildDraftChanges(
  job: Job,
  stage: Stage,
  contentsByPath: ArtifactTexts,
): Promise<FileChanges> {
  const directory = getDraftDirectory(stage);
  const existingNames = Object.keys(await readArtifactsInDirectory(join(job.directory, directory), stage));
  return Object.fromEntries(
    [...existingNames, ...Object.keys(contentsByPath)].map((name) => [
      `${directory}/${name}`,
      contentsByPath[name] ?? null,
    ]),
  );
}

/** Replaces the draft directory of `stage` with `contentsByPath`, for the agent to revise. */
export async function writeDrafts(job: Job, stage: Stage, contentsByPath: ArtifactTexts): Promise<void> {
  const directory = join(job.directory, getDraftDirectory(stage));
  await rm(directory, { recursive: true, force: true });
  await applyChanges(directory, contentsByPath);
}

/** Compares the artifact files with `state`, and suggests `--resume` or `--restart`. */
export function renderRecoveryOptions(
  state: FeatureState,
  stage: Stage,
  committedTexts: ArtifactTexts,
  retainedDrafts: ArtifactTexts,
): HandlerResult<never> {
  const recordedPaths = state.stages[stage.id]?.artifacts ?? [];
  const matchesName = (path: string, name: string): boolean => `/${path}`.endsWith(`/${name}`);
  const availableTexts = { ...committedTexts, ...retainedDrafts };
  const missingPaths = recordedPaths.filter(
    (path) => !Object.keys(availableTexts).some((name) => matchesName(path, name)),
  );
  const describeArtifact = (name: string): string => {
    if (name in retainedDrafts) return 'finished before the interruption, and saved';
    return recordedPaths.some((path) => matchesName(path, name))
      ? 'on the branch'
      : 'on the branch, but not in the state';
  };
  const rows = [
    ...Object.keys(availableTexts).map((name) => [formatInlineCode(name), describeArtifact(name)]),
    ...[...new Set([...missingPaths, ...findMissingArtifacts(stage, availableTexts)])].map((name) => [
      formatInlineCode(name),
      'missing',
    ]),
  ];
  return {
    status: 'done',
    body: joinParagraphs(
      `**${stage.title}** was started and did not finish.`,
      formatTable(['Artifact', 'State'], rows),
      "`--resume` keeps what is finished and writes the rest. `--restart` restarts the stage from the branch's files, in a new session.",
    ),
    next: getStepCommands(createRecoveryStep(stage)),
  };
}
