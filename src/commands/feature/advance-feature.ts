import { ensurePullRequest } from '../../code-changes/pull-request.ts';
import type { HandlerResult } from '../../core/handler-result.ts';
import type { Request } from '../../core/request.ts';
import { markReadyForReview } from '../../github/pull-requests.ts';
import { askUser } from '../../handler/ask-user.ts';
import type { CommandContext } from '../../handler/handler.ts';
import { formatInlineCode, joinParagraphs } from '../../markdown/format.ts';
import type { Feature } from './feature.ts';
import {
  hasReachedFixLimit,
  isAutoFixEnabled,
  MAX_FIX_ROUNDS,
  type PipelineStep,
  shouldAutoAdvance,
} from './next-step.ts';
import {
  getFeatureStep,
  getStepCommands,
  renderEditNotice,
  renderStageTable,
  renderWarmSessionHint,
} from './views.ts';

/** Returns the prefix of `id` that a request shares with all its follow-ups. */
export function getRootRequestId({ id }: Request): string {
  return id.replace(/\..*/, '');
}

/**
 * Builds the end of a stage's result; call it after `commitFeature`. Returns the stage table, the next command, and a
 * follow-up if `next --all` or the settings require one. Also opens the pull request, and marks it ready when the
 * feature is finished. Idempotent.
 *
 * `advanceMode` overrides the settings: `wait` schedules no follow-up, and `advance` schedules the next command.
 */
export async function advanceFeature(
  context: CommandContext,
  feature: Feature,
  advanceMode?: 'wait' | 'advance',
): Promise<Pick<HandlerResult, 'body' | 'next' | 'followUp'>> {
  const { state, policy, record: jobFeature } = feature;
  const step = getFeatureStep(feature);
  const pullRequestNote = await syncPullRequest(context, feature, step);
  const shouldRunAll =
    jobFeature.all === getRootRequestId(context.request) && context.config.settings.autoInvokeNextStage;
  const statusText = joinParagraphs(
    renderEditNotice(feature.editedStages),
    renderStageTable(feature),
    step.kind === 'finished' && 'The feature is finished.',
    pullRequestNote,
  );
  if (
    'line' in step &&
    (advanceMode ? advanceMode === 'advance' : shouldAutoAdvance(state, step, policy, shouldRunAll))
  )
    return {
      body: joinParagraphs(statusText, `Forge continues with ${formatInlineCode(step.line)}.`),
      next: [],
      followUp: { line: step.line },
    };
  const questionText = advanceMode !== 'wait' && (await postFixLimitQuestion(context, feature, step));
  return {
    body: joinParagraphs(statusText, questionText, renderWarmSessionHint(feature)),
    next: getStepCommands(step),
  };
}

async function postFixLimitQuestion(
  context: CommandContext,
  { state, policy }: Feature,
  step: PipelineStep,
): Promise<string> {
  if (step.kind !== 'fix' || !isAutoFixEnabled(step.stage, policy) || !hasReachedFixLimit(state, step.stage))
    return '';
  return askUser(context, {
    key: 'fixes',
    introduction: `**${step.stage.title}** still has blocking findings after ${MAX_FIX_ROUNDS} rounds of fixes, so Forge has stopped.`,
    questions: ['Should Forge fix it again, accept the findings and continue, or pause?'],
    replyCommands: [...getStepCommands(step), 'feature pause'],
  });
}

/** Ensures that the feature has an open pull request, replacing one that was merged or closed. */
async function syncPullRequest(
  context: CommandContext,
  { record: jobFeature, name, directory }: Feature,
  step: PipelineStep,
): Promise<string> {
  const { host, thread } = context;
  if (!host.github || !thread || !context.shouldPublish || step.kind === 'resume') return '';
  const { pullRequest, text } = await ensurePullRequest(context, {
    branch: jobFeature.branch,
    base: thread.defaultBranch,
    title: thread.title,
    body: joinParagraphs(
      thread.kind === 'issue' && `Closes #${thread.number}.`,
      `The feature ${formatInlineCode(name)}, stage by stage. Its documents are in ${formatInlineCode(directory)}, and you may edit them on this branch.`,
      '`/forge status` shows its progress, and `/forge next` continues.',
    ),
  });
  // Marks the pull request ready only once, so that a user can convert it back to a draft.
  if (!pullRequest || step.kind !== 'finished' || jobFeature.ready)
    return pullRequest?.number === thread.number ? '' : text;
  await markReadyForReview(context.workspace.pushCredentials?.github ?? host.github, pullRequest);
  jobFeature.ready = true;
  return `#${pullRequest.number} is ready for review.`;
}
