import { UsageError } from '../../core/errors.ts';
import type { HandlerResult } from '../../core/handler-result.ts';
import type { CommandContext, HandlerContext } from '../../handler/handler.ts';
import { joinParagraphs } from '../../markdown/format.ts';
import { findCommand } from '../../parser/command-registry.ts';
import { tryCommandTurn } from '../../turns/command-turn.ts';
import type { BacklogItem } from './backlog.ts';
import { buildDraftChanges, writeDrafts } from './drafts.ts';
import { type Feature, readArtifacts, readFeatureFile, requireCommittable } from './feature.ts';
import type { FeatureUpdate } from './feature-update.ts';
import { REPORTS_DIRECTORY } from './findings.ts';
import { hasFindings } from './next-step.ts';
import { getLatestReportPath, readReportContext, readStageInputs } from './stage-inputs.ts';
import {
  getStageArtifacts,
  getStagesBefore,
  parseStageArgument,
  STAGE,
  STAGES,
  type Stage,
} from './stages.ts';
import { extractRequirementIds } from './trace.ts';
import { assertFeatureActive } from './transitions.ts';
import { getFeatureStep } from './views.ts';
import {
  createArtifactUpdate,
  getCommittableArtifacts,
  getStageTurnDefaults,
  requireCommittableStage,
} from './write-stage.ts';

/** Handles `feature fix [stage] [decisions]`. */
export async function handleFeatureFix(
  context: HandlerContext,
  feature: Feature,
): Promise<HandlerResult<FeatureUpdate>> {
  assertFeatureActive(feature.state);
  const { namedStage, text } = parseStageArgument(context.text);
  const step = getFeatureStep(feature);
  const targetStage = namedStage ?? (step.kind === 'fix' ? step.stage : undefined);
  const stage = (targetStage ? [targetStage] : STAGES).findLast((candidate) =>
    hasFindings(feature.state, candidate),
  );
  if (!stage)
    throw new UsageError(
      `\`feature fix\` requires open verification findings, but ${targetStage ? `stage \`${targetStage.name}\` has none` : 'no stage has any'}. Run \`feature verify\` first.`,
    );
  if (feature.record.started?.stage === stage.id)
    throw new UsageError(
      `\`${stage.command}\` did not finish. Run it with \`--resume\` or \`--restart\` first.`,
    );
  return stage === STAGE.loop ? queueFix(context, feature, text) : runStageFix(context, feature, stage, text);
}

/** Queues a backlog item for the findings, so that a code fix passes the same checks as any other item. */
async function queueFix(
  context: Pick<CommandContext, 'workspace'>,
  feature: Feature,
  text: string,
): Promise<HandlerResult<FeatureUpdate>> {
  await requireCommittable(context, feature, [feature.backlogPath]);
  const latestReportPath = getLatestReportPath(feature, STAGE.loop);
  const reportPath = latestReportPath ?? REPORTS_DIRECTORY;
  // Copies the report's requirement ids into the item, because the next verification traces requirements to items by
  // id.
  const requirementIds = extractRequirementIds(
    latestReportPath && (await readFeatureFile(feature, latestReportPath)),
  ).join(', ');
  const item: Omit<BacklogItem, 'id'> = {
    type: 'bugfix',
    priority: 1,
    title: "Mend the verification's findings",
    description: joinParagraphs(
      `Mend each \`error\` and \`gap\` in ${reportPath}.`,
      requirementIds && `They concern ${requirementIds}.`,
      text && `A maintainer adds: ${text}`,
    ),
    acceptanceCriteria: ['Each error and gap in the report is mended, with a test that shows it.'],
    status: 'pending',
    specReferences: [reportPath],
    source: 'review',
  };
  return { status: 'done', body: '', plan: { kind: 'fix-queued', item } };
}

/** Fixes the verification findings of `stage` in that stage's session. */
async function runStageFix(
  context: HandlerContext,
  feature: Feature,
  stage: Stage,
  text: string,
): Promise<HandlerResult<FeatureUpdate>> {
  const committedTexts = await readArtifacts(feature, stage);
  const [stageInputs, reportContext] = await Promise.all([
    readStageInputs(feature, getStagesBefore(stage)),
    readReportContext(feature, stage),
    requireCommittableStage(context, feature, stage),
  ]);
  await writeDrafts(context.job, stage, committedTexts);
  const turnOutput = await tryCommandTurn(context, {
    ...getStageTurnDefaults(context, feature, stage, committedTexts),
    text,
    definitionOverrides: {
      ...findCommand(context.registry, stage.command)?.agent,
      outputs: getStageArtifacts(stage),
    },
    contextItems: [...stageInputs.contextItems, ...reportContext],
    placeholderValues: { feature: feature.name, stage: stage.title },
  });
  if (turnOutput.error) throw turnOutput.error;
  const contentsByPath = await getCommittableArtifacts(context, feature, stage, {
    turnOutput,
    committedTexts,
  });
  const update = {
    ...createArtifactUpdate(feature, stage, committedTexts, ''),
    texts: contentsByPath,
    fix: true,
  };
  return { status: 'done', body: '', files: await buildDraftChanges(context.job, stage, {}), plan: update };
}
