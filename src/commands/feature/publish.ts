import { posix } from 'node:path';
import type { HandlerResult } from '../../core/handler-result.ts';
import { askUser } from '../../handler/ask-user.ts';
import type { CommandContext } from '../../handler/handler.ts';
import { formatCount, formatInlineCode, joinParagraphs } from '../../markdown/format.ts';
import { sanitizeMarkdown } from '../../markdown/sanitize.ts';
import { advanceFeature } from './advance-feature.ts';
import { getStageDirectory } from './artifacts.ts';
import { commitFeature, type Feature, formatFileLink, openFeature, readArtifacts } from './feature.ts';
import { getStageStatus, getStageVersion } from './feature-state.ts';
import {
  type ArtifactUpdate,
  applyFeatureUpdate,
  type FeatureUpdate,
  findEditConflicts,
  isVerificationCurrent,
  type VerificationUpdate,
} from './feature-update.ts';
import { isStageBlocker, listRequiredDecisions, renderFindingList } from './findings.ts';
import { STAGE } from './stages.ts';

/** Applies the update to the tip of the feature branch, and returns the next commands. Idempotent. */
export async function publishFeatureUpdate(
  context: CommandContext,
  result: HandlerResult<FeatureUpdate> & { plan: FeatureUpdate },
): Promise<HandlerResult<FeatureUpdate>> {
  const update = result.plan;
  const feature = await openFeature(context);
  const rewrittenStage = update.kind === 'written' ? update.stage : update.kind === 'fix-queued' && 'backlog';
  const currentTexts = rewrittenStage ? await readArtifacts(feature, STAGE[rewrittenStage]) : {};
  if (feature.state.forge?.applied?.includes(context.request.id))
    await commitFeature(context, feature, 'record progress');
  else {
    if (update.kind === 'written' && findEditConflicts(update, currentTexts).length > 0)
      return reportEditConflict(context, update, findEditConflicts(update, currentTexts));
    const { action, files } = applyFeatureUpdate(feature, update, context.request, currentTexts);
    await commitFeature(context, feature, action, files);
  }

  const updateText = describeUpdate(context, feature, update);
  const questionText = await postUpdateQuestions(context, update);
  const shouldWait = questionText !== '' || update.kind === 'status' || update.kind === 'adopted';
  const advanceResult = await advanceFeature(
    context,
    feature,
    shouldWait ? 'wait' : update.kind === 'fix-queued' ? 'advance' : undefined,
  );
  return {
    ...advanceResult,
    status: 'done',
    body: joinParagraphs(updateText, questionText, advanceResult.body),
    next: advanceResult.followUp
      ? []
      : [...new Set([...listFixCommands(update), ...(advanceResult.next ?? [])])],
  };
}

function reportEditConflict(
  { job }: Pick<CommandContext, 'job'>,
  { stage, texts }: ArtifactUpdate,
  conflictingNames: string[],
): HandlerResult<FeatureUpdate> {
  const directory = `feature/unapplied/${stage}`;
  return {
    status: 'failed',
    body: `Edit conflict: ${conflictingNames.map(formatInlineCode).join(', ')} changed on the branch during the agent's turn, so nothing was committed. The agent's version is in ${formatInlineCode(`${job.name}/${directory}`)}. Rerun the stage to incorporate the change.`,
    files: Object.fromEntries(Object.entries(texts).map(([name, text]) => [`${directory}/${name}`, text])),
    next: [STAGE[stage].command],
  };
}

function describeUpdate(
  context: Pick<CommandContext, 'host' | 'shouldPublish'>,
  feature: Feature,
  update: FeatureUpdate,
): string {
  switch (update.kind) {
    case 'written':
      return describeArtifactUpdate(context, feature, update);
    case 'verified':
      return describeVerificationUpdate(context, feature, update);
    case 'fix-queued':
      return 'The findings are now an item of the backlog, which the loop runs next.';
    case 'verify-skipped':
      return `**${STAGE[update.stage].title}** continues unverified.`;
    case 'docs-skipped':
      return 'Docs are skipped.';
    case 'adopted':
      return `${formatInlineCode(feature.directory)} already contains a feature, and Forge continues from its current state.`;
    case 'status':
      return `The feature ${formatInlineCode(feature.name)} is ${update.status}.`;
  }
}

function describeArtifactUpdate(
  context: Pick<CommandContext, 'host' | 'shouldPublish'>,
  feature: Feature,
  update: ArtifactUpdate,
): string {
  const stage = STAGE[update.stage];
  const artifactLinks = Object.keys(update.texts).map((name) =>
    formatFileLink(context, feature, posix.join(getStageDirectory(feature, stage), name)),
  );
  const versionText = `version ${getStageVersion(feature.state, stage)}`;
  const statusTexts: Record<string, string> = {
    'in-progress': 'has a draft',
    stale: 'was written while an earlier stage changed, so it is stale',
  };
  const isUnchanged = update.version === getStageVersion(feature.state, stage);
  const completionText = isUnchanged
    ? `is complete and unchanged, at ${versionText}`
    : `is ${update.fix ? 'fixed' : 'complete'}, at ${versionText}`;
  return `**${stage.title}** ${statusTexts[getStageStatus(feature.state, stage)] ?? completionText}: ${artifactLinks.join(', ')}.`;
}

function describeVerificationUpdate(
  context: Pick<CommandContext, 'host' | 'shouldPublish'>,
  feature: Feature,
  update: VerificationUpdate,
): string {
  const { summary, findings } = update.verification;
  const blockingCount = findings.filter(isStageBlocker).length;
  const findingsText =
    blockingCount > 0 ? `has ${formatCount(blockingCount, 'blocking finding')}` : 'passed its verification';
  const statusText = isVerificationCurrent(feature.state, update)
    ? findingsText
    : 'changed while it was being verified, so this report does not count';
  return joinParagraphs(
    `**${STAGE[update.stage].title}** ${statusText}: ${formatFileLink(context, feature, posix.join(feature.directory, update.report))}.`,
    sanitizeMarkdown(summary),
    renderFindingList(findings),
  );
}

async function postUpdateQuestions(context: CommandContext, update: FeatureUpdate): Promise<string> {
  if (update.kind === 'written' && update.questions.length > 0) {
    const introduction = `**${STAGE[update.stage].title}** needs your answers before it is complete.`;
    return askUser(context, {
      key: 'interview',
      introduction,
      questions: update.questions,
      replyCommands: ['answer <your answers>'],
    });
  }
  if (update.kind !== 'verified' || !update.verification.findings.some(isStageBlocker)) return '';
  const questions = listRequiredDecisions(update.verification);
  if (questions.length === 0) return '';
  const introduction = `The findings on **${STAGE[update.stage].title}** need your decision.`;
  return askUser(context, {
    key: 'decisions',
    introduction,
    questions,
    replyCommands: [`feature fix ${update.stage} <your decisions>`],
  });
}

/** Suggests `feature fix`, because `getNextStep` omits the findings of a stage that was verified out of order. */
function listFixCommands(update: FeatureUpdate): string[] {
  return update.kind === 'verified' && update.verification.findings.some(isStageBlocker)
    ? [`feature fix ${update.stage}`]
    : [];
}
