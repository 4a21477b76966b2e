import { UsageError } from '../../core/errors.ts';
import type { HandlerResult } from '../../core/handler-result.ts';
import type { Handler, HandlerContext } from '../../handler/handler.ts';
import { formatBulletList, joinParagraphs } from '../../markdown/format.ts';
import { sanitizeLine } from '../../markdown/sanitize.ts';
import { getRootRequestId } from './advance-feature.ts';
import { type Feature, openFeature } from './feature.ts';
import { findOpenInterview, getStageStatus } from './feature-state.ts';
import { type FeatureUpdate, featureUpdateSchema } from './feature-update.ts';
import { handleFeatureFix } from './fix.ts';
import { publishFeatureUpdate } from './publish.ts';
import { STAGE, STAGES, type Stage } from './stages.ts';
import { claimFeature } from './start.ts';
import { assertFeatureActive, skipDocs } from './transitions.ts';
import { handleFeatureVerify } from './verify.ts';
import { getFeatureStep, getStepCommands, renderFeatureStatus } from './views.ts';
import { writeStage } from './write-stage.ts';

type FeatureHandler = (context: HandlerContext, feature: Feature) => Promise<HandlerResult<FeatureUpdate>>;

const createUpdateResult = (update: FeatureUpdate): HandlerResult<FeatureUpdate> => ({
  status: 'done',
  body: '',
  plan: update,
});

const handleFeatureStatus: FeatureHandler = async (context, feature) => ({
  status: 'done',
  body: renderFeatureStatus(feature, context.reply.commandPrefix),
});

const createStageHandler =
  (stage: Stage): FeatureHandler =>
  async (context, feature) => {
    if (!context.flags.skip) return writeStage(context, feature, stage);
    assertFeatureActive(feature.state);
    // Validates on a copy of the state, so that an error is thrown before a pending result is stored.
    skipDocs(structuredClone(feature.state));
    if (feature.record.started?.stage === stage.id) feature.record.started = undefined;
    return createUpdateResult({ kind: 'docs-skipped' });
  };

const handleFeatureNext: FeatureHandler = async (context, feature) => {
  assertFeatureActive(feature.state);
  const step = getFeatureStep(feature);
  if (step.kind === 'finished' || step.kind === 'resume') return handleFeatureStatus(context, feature);
  if (step.kind === 'answer') {
    const questions = findOpenInterview(feature.state, step.stage)?.questions ?? [];
    const body = joinParagraphs(
      `**${step.stage.title}** is waiting for an answer.`,
      formatBulletList(questions.map(sanitizeLine)),
    );
    return { status: 'done', body, next: getStepCommands(step) };
  }
  if (!context.config.settings.autoInvokeNextStage)
    return {
      status: 'done',
      body: '`autoInvokeNextStage` is off, so `next` only names the command.',
      next: getStepCommands(step),
    };
  if (step.kind === 'verify' || step.kind === 'fix')
    return forwardToCommand(
      context,
      feature,
      `feature ${step.kind}`,
      `${step.stage.name} ${context.text}`.trim(),
    );
  if (step.stage === STAGE.loop)
    return { status: 'done', body: 'The loop is next.', followUp: { line: step.line } };
  return forwardToCommand(context, feature, step.stage.command, context.text);
};

const handleFeatureAnswer: FeatureHandler = async (context, feature) => {
  if (!context.text)
    throw new UsageError('Argument `<answers>` is missing. Expected `feature answer <answers>`.');
  const stage = STAGES.find((candidate) => findOpenInterview(feature.state, candidate));
  if (stage) return forwardToCommand(context, feature, stage.command, context.text);
  throw new UsageError(
    '`feature answer` requires an open question, but no stage has one. To revise a stage, run its command, such as `feature prd <feedback>`. To answer a loop item, run `loop answer <item> <text>`.',
  );
};

const FEATURE_HANDLERS: Record<string, FeatureHandler> = {
  ...Object.fromEntries(
    STAGES.filter((stage) => stage !== STAGE.loop).map((stage) => [stage.command, createStageHandler(stage)]),
  ),
  'feature next': handleFeatureNext,
  'feature answer': handleFeatureAnswer,
  'feature verify': handleFeatureVerify,
  'feature fix': handleFeatureFix,
  'feature status': handleFeatureStatus,
  'feature pause': async () => createUpdateResult({ kind: 'status', status: 'paused' }),
  'feature resume': async () => createUpdateResult({ kind: 'status', status: 'active' }),
  'feature abandon': async () => createUpdateResult({ kind: 'status', status: 'abandoned' }),
};

/** Executes the feature command `commandName` in this request. */
async function forwardToCommand(
  context: Pick<HandlerContext, 'forwardRequest'>,
  feature: Feature,
  commandName: string,
  text: string,
): Promise<HandlerResult<FeatureUpdate>> {
  const handler = FEATURE_HANDLERS[commandName];
  if (!handler)
    throw new Error(`Unknown feature command \`${commandName}\`. Expected a key of \`FEATURE_HANDLERS\`.`);
  return handler(await context.forwardRequest(commandName, text), feature);
}

async function handleFeatureStart(context: HandlerContext): Promise<HandlerResult<FeatureUpdate>> {
  const { feature, text } = await claimFeature(context);
  if (context.flags.all) feature.record.all = getRootRequestId(context.request);
  if (getStageStatus(feature.state, STAGE.prd) === 'pending')
    return forwardToCommand(context, feature, STAGE.prd.command, text);
  return feature.state.forge?.job === context.job.name
    ? handleFeatureStatus(context, feature)
    : createUpdateResult({ kind: 'adopted' });
}

function withOpenFeature(handler: FeatureHandler): Handler<FeatureUpdate>['execute'] {
  return async (context) => {
    const feature = await openFeature(context);
    // Returns the status instead of an error if the feature was paused between two requests of a follow-up chain.
    if (context.request.cause === 'follow-up' && getFeatureStep(feature).kind === 'resume')
      return handleFeatureStatus(context, feature);
    if (context.flags.all) feature.record.all = getRootRequestId(context.request);
    return handler(context, feature);
  };
}

export const featureHandlers: Record<string, Handler<FeatureUpdate>> = {
  'feature start': {
    execute: handleFeatureStart,
    payloadSchema: featureUpdateSchema,
    publish: publishFeatureUpdate,
  },
  ...Object.fromEntries(
    Object.entries(FEATURE_HANDLERS).map(([name, handler]) => [
      name,
      {
        execute: withOpenFeature(handler),
        payloadSchema: featureUpdateSchema,
        publish: publishFeatureUpdate,
      },
    ]),
  ),
};
