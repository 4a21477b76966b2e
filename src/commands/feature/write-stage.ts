import { posix } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import picomatch from 'picomatch';
import { UsageError } from '../../core/errors.ts';
import type { HandlerResult } from '../../core/handler-result.ts';
import type { ContextItem } from '../../engine/turn.ts';
import { questionsSchema } from '../../handler/ask-user.ts';
import type { CommandContext, HandlerContext } from '../../handler/handler.ts';
import { formatBulletList, formatInlineCode, joinParagraphs } from '../../markdown/format.ts';
import { ISSUE_FILE } from '../../parser/outputs.ts';
import { loadThreadContext, readJobFiles } from '../../prompt-context/thread.ts';
import { formatTimestamp } from '../../state/pipeline-state.ts';
import {
  parseJsonOutput,
  type TurnOptions,
  type TurnOutput,
  tryCommandTurn,
} from '../../turns/command-turn.ts';
import { loadPrompt } from '../../turns/prompts.ts';
import { createFilterError, reportFilteredPaths } from '../../workspace/filtered-paths.ts';
import {
  type ArtifactTexts,
  computeArtifactHashes,
  findMissingArtifacts,
  getStageDirectory,
} from './artifacts.ts';
import { BACKLOG_FILE, createRevisionSchema } from './backlog.ts';
import {
  buildDraftChanges,
  readRetainedDrafts,
  renderRecoveryOptions,
  resolveStartMode,
  type StartMode,
  writeDrafts,
} from './drafts.ts';
import { type Feature, readArtifacts, requireCommittable } from './feature.ts';
import { getStageStatus, getStageVersion } from './feature-state.ts';
import { type ArtifactUpdate, type FeatureUpdate, hashStages } from './feature-update.ts';
import { getPreviousStageGroup, getStageGroup } from './sessions.ts';
import { buildStateContext, readStageInputs } from './stage-inputs.ts';
import { getStageArtifacts, getStagesBefore, STAGE, type Stage } from './stages.ts';
import { assertStageReady } from './transitions.ts';

const QUESTIONS_FILE = 'questions.json';

/** Runs the agent to write or revise the artifacts of `stage`, which must not be the loop. */
export async function writeStage(
  context: HandlerContext,
  feature: Feature,
  stage: Stage,
): Promise<HandlerResult<FeatureUpdate>> {
  const { job, flags } = context;
  const { state, record: jobFeature } = feature;
  const previousStart = jobFeature.started;
  // Skips the dependency check for a stage that is already in progress.
  assertStageReady(
    state,
    stage,
    flags.force || previousStart?.stage === stage.id || getStageStatus(state, stage) === 'in-progress',
  );
  const committedTexts = await readArtifacts(feature, stage);
  const startMode = resolveStartMode(context, feature, stage);
  const retainedDrafts = startMode === 'restart' ? {} : await readRetainedDrafts(job, stage, committedTexts);
  if (!startMode) return renderRecoveryOptions(state, stage, committedTexts, retainedDrafts);

  const commandText = joinParagraphs(context.text, context.continuing?.text);
  const instruction =
    startMode === 'normal' || context.continuing
      ? commandText
      : joinParagraphs(...new Set([previousStart?.text, commandText]));
  const [turnOptions] = await Promise.all([
    buildStageTurnOptions(context, feature, stage, {
      startMode,
      committedTexts,
      retainedDrafts,
      instruction,
    }),
    requireCommittableStage(context, feature, stage),
  ]);
  const update = createArtifactUpdate(feature, stage, committedTexts, instruction);
  // Reuses the interrupted request's `basis`, because `retainedDrafts` were written against it.
  if (previousStart?.basis && Object.keys(retainedDrafts).length > 0) update.basis = previousStart.basis;
  const { base, basis } = update;
  jobFeature.started = {
    stage: stage.id,
    request: context.request.id,
    text: instruction,
    base,
    basis,
    restarted: flags.restart === true,
  };
  if (!isDeepStrictEqual(jobFeature.started, previousStart)) {
    await context.startRequest();
    await job.commit(`${stage.command} entered`, await buildDraftChanges(job, stage, retainedDrafts));
  }
  await writeDrafts(job, stage, { ...committedTexts, ...retainedDrafts });

  const turnOutput = await tryCommandTurn(context, turnOptions).catch((error: unknown) => {
    jobFeature.started = previousStart;
    throw error;
  });
  const contentsByPath = await getCommittableArtifacts(context, feature, stage, {
    turnOutput,
    committedTexts,
  });
  if (turnOutput.error) {
    const completedDrafts = Object.fromEntries(
      Object.entries(contentsByPath).filter(([name, text]) => text !== committedTexts[name]),
    );
    const draftNames = Object.keys(completedDrafts);
    if (draftNames.length === 0 && !turnOutput.isDelivered) jobFeature.started = previousStart;
    if (draftNames.length > 0) {
      await job.commit(`${stage.command} interrupted`, await buildDraftChanges(job, stage, completedDrafts));
      context.notes.push(`Finished and saved: ${draftNames.map(formatInlineCode).join(', ')}.`);
    }
    throw turnOutput.error;
  }
  jobFeature.started = undefined;
  const { questions } = turnOutput.outputs.has(QUESTIONS_FILE)
    ? parseJsonOutput(turnOutput, QUESTIONS_FILE, questionsSchema)
    : { questions: [] };
  return {
    status: 'done',
    body: '',
    files: await buildDraftChanges(job, stage, {}),
    plan: { ...update, texts: contentsByPath, questions },
  };
}

export function createArtifactUpdate(
  { state }: Feature,
  stage: Stage,
  committedTexts: ArtifactTexts,
  instruction: string,
): ArtifactUpdate {
  return {
    kind: 'written',
    stage: stage.name,
    texts: {},
    version: getStageVersion(state, stage),
    base: computeArtifactHashes(committedTexts),
    basis: hashStages(state, getStagesBefore(stage)),
    startedAt: formatTimestamp(),
    questions: [],
    said: instruction,
    fix: false,
  };
}

/** Throws if a filter prevents committing an artifact that `stage` requires. */
export function requireCommittableStage(
  context: Pick<CommandContext, 'workspace'>,
  feature: Feature,
  stage: Stage,
): Promise<void> {
  const paths = getStageArtifacts(stage)
    .filter(({ path, optional }) => !optional && !picomatch.scan(path).isGlob)
    .map(({ path }) => posix.join(getStageDirectory(feature, stage), path));
  return requireCommittable(context, feature, paths);
}

/**
 * Returns the artifacts in `turnOutput`. A path with a git filter reverts to its text in `committedTexts`, or is
 * omitted, because a runner commits the artifacts to the state branch first.
 */
export async function getCommittableArtifacts(
  context: Pick<CommandContext, 'workspace'>,
  feature: Feature,
  stage: Stage,
  { turnOutput, committedTexts }: { turnOutput: TurnOutput; committedTexts: ArtifactTexts },
): Promise<ArtifactTexts> {
  const contentsByPath = Object.fromEntries(
    [...turnOutput.outputs].filter(([name]) => name !== QUESTIONS_FILE),
  );

  const toPath = (name: string): string => posix.join(getStageDirectory(feature, stage), name);
  const changedNames = Object.keys(contentsByPath).filter(
    (name) => contentsByPath[name] !== committedTexts[name],
  );
  const filteredPaths = await context.workspace.filters.findUnstorablePaths(
    feature.checkout,
    changedNames.map(toPath),
  );
  for (const name of changedNames.filter((changedName) => filteredPaths.has(toPath(changedName)))) {
    if (committedTexts[name] === undefined) delete contentsByPath[name];
    else contentsByPath[name] = committedTexts[name];
  }
  if (!turnOutput.error && filteredPaths.size > 0 && findMissingArtifacts(stage, contentsByPath).length > 0)
    throw createFilterError(context.workspace, filteredPaths);
  reportFilteredPaths(context.workspace, filteredPaths);
  return contentsByPath;
}

export function getStageTurnDefaults(
  { job }: Pick<CommandContext, 'job'>,
  feature: Feature,
  stage: Stage,
  committedTexts: ArtifactTexts,
): Partial<TurnOptions> {
  return {
    access: 'read',
    cwd: feature.checkout.path,
    group: getStageGroup(job.state, stage),
    schemas: {
      [QUESTIONS_FILE]: questionsSchema,
      [BACKLOG_FILE]: createRevisionSchema(committedTexts[BACKLOG_FILE]),
    },
  };
}

async function buildStageTurnOptions(
  context: CommandContext,
  feature: Feature,
  stage: Stage,
  {
    startMode,
    committedTexts,
    retainedDrafts,
    instruction,
  }: {
    startMode: StartMode;
    committedTexts: ArtifactTexts;
    retainedDrafts: ArtifactTexts;
    instruction: string;
  },
): Promise<TurnOptions> {
  selectStageSession(context, feature, stage, startMode);
  const placeholderValues = {
    feature: feature.name,
    feature_folder: feature.directory,
    docs_folder: feature.docsDirectory,
  };
  const [taskPrompt, stageInputs, issueContext] = await Promise.all([
    loadPrompt(context, `feature_${stage.name}.task.md`, placeholderValues),
    readStageInputs(feature, getStagesBefore(stage)),
    stage === STAGE.prd ? readIssueContext(context) : [],
  ]);
  const completedNames = Object.keys(retainedDrafts);
  const outputs = (context.command.agent?.outputs ?? []).map((output) =>
    completedNames.some((name) => picomatch.isMatch(name, output.path))
      ? { ...output, optional: true }
      : output,
  );
  const resumeNotice = {
    key: 'kept',
    title: 'Finished before the stage was interrupted, and to be kept',
    text: joinParagraphs(
      formatBulletList(completedNames),
      'The interruption may have cut one short. If so, complete it.',
    ),
  };
  return {
    ...getStageTurnDefaults(context, feature, stage, committedTexts),
    prompt: 'feature_stage',
    placeholderValues: { ...placeholderValues, stage_task: taskPrompt },
    definitionOverrides: { outputs },
    contextItems: [
      ...issueContext,
      ...stageInputs.contextItems,
      ...buildStateContext(feature.state, stage),
      ...(completedNames.length > 0 ? [resumeNotice] : []),
    ],
    instruction,
    ...(startMode !== 'normal' &&
      !context.flags.clear && { mode: startMode === 'restart' ? 'clear' : 'continue' }),
  };
}

/** Only the PRD stage reads the thread; later stages read the PRD instead. */
async function readIssueContext(context: CommandContext): Promise<ContextItem[]> {
  return [
    ...(context.thread ? await loadThreadContext(context) : []),
    ...(await readJobFiles(context, [ISSUE_FILE])),
  ];
}

function selectStageSession(
  { job, flags }: Pick<CommandContext, 'flags' | 'job'>,
  { record: jobFeature }: Feature,
  stage: Stage,
  startMode: StartMode,
): void {
  if (flags.clear || startMode === 'restart') delete jobFeature.groups?.[stage.id];
  else if (flags.warm) {
    const group = getPreviousStageGroup(job.state, stage);
    if (!group)
      throw new UsageError(
        "`--warm` reuses the previous stage's session, but stage `prd` has no previous stage. Remove the flag.",
      );
    jobFeature.groups = { ...jobFeature.groups, [stage.id]: group };
  }
}
