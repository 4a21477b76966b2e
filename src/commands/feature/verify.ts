import { readdir } from 'node:fs/promises';
import { posix } from 'node:path';
import { UsageError } from '../../core/errors.ts';
import type { HandlerResult } from '../../core/handler-result.ts';
import type { HandlerContext } from '../../handler/handler.ts';
import { formatTimestamp } from '../../state/pipeline-state.ts';
import type { TurnOptions } from '../../turns/command-turn.ts';
import { announceTurn, parseJsonOutput, runCommandTurn } from '../../turns/command-turn.ts';
import { getStageDirectory } from './artifacts.ts';
import { type Feature, requireCommittable } from './feature.ts';
import { getStageStatus, getVerificationEntry, isStageDone } from './feature-state.ts';
import { type FeatureUpdate, hashStages } from './feature-update.ts';
import { resolveCheckoutPath } from './files.ts';
import { allocateReportPath, REPORTS_DIRECTORY, verificationSchema } from './findings.ts';
import { findVerifiableStage } from './next-step.ts';
import { runSmokeTest } from './smoke-test.ts';
import { readReportContext, readStageInputs } from './stage-inputs.ts';
import {
  getStageArtifacts,
  getStagesBefore,
  getVerifyMode,
  parseStageArgument,
  STAGE,
  type Stage,
} from './stages.ts';
import { traceRequirements } from './trace.ts';
import { assertFeatureActive, canSkipVerification } from './transitions.ts';
import { getFeatureStep } from './views.ts';

const OUTPUT_FILE = 'verification.json';

/** Handles `feature verify [stage] [text]`. */
export async function handleFeatureVerify(
  context: HandlerContext,
  feature: Feature,
): Promise<HandlerResult<FeatureUpdate>> {
  const { state } = feature;
  assertFeatureActive(state);
  const { namedStage, text } = parseStageArgument(context.text);
  const step = getFeatureStep(feature);
  const stage =
    namedStage ?? (step.kind === 'verify' || step.kind === 'fix' ? step.stage : findVerifiableStage(state));
  if (!stage)
    throw new UsageError(
      '`feature verify` requires a completed stage, and none exists. Run `feature status` to see the next command.',
    );
  if (!stage.verifyKey)
    throw new UsageError(
      'Stage `docs` does not support verification. Run `feature docs <feedback>` to revise it.',
    );
  if (!isStageDone(state, stage))
    throw new UsageError(
      `Cannot verify stage \`${stage.name}\`: its status is ${getStageStatus(state, stage)}, expected complete. Run \`${stage.command}\` first.`,
    );
  // Also accepts `--skip` as `text`, because a flag after the stage name in a comment is parsed as text.
  if (context.flags.skip || (namedStage && text === '--skip')) return skipVerification(feature, stage);

  const stages = [...getStagesBefore(stage), stage];
  const hasPreviousFindings = ['findings-reported', 'findings-applied'].includes(
    getVerificationEntry(state, stage)?.status ?? '',
  );
  const [stageInputs, previousReport, existingReportNames] = await Promise.all([
    readStageInputs(feature, stages),
    hasPreviousFindings ? readReportContext(feature, stage) : [],
    readdir(
      await resolveCheckoutPath(feature.checkout.path, posix.join(feature.directory, REPORTS_DIRECTORY)),
    ).catch(() => []),
  ]);
  const reportPath = allocateReportPath(stage, formatTimestamp().slice(0, 10), existingReportNames);
  await requireCommittable(context, feature, [posix.join(feature.directory, reportPath)]);
  const turnOptions: TurnOptions = {
    text,
    access: 'read',
    cwd: feature.checkout.path,
    group: `verify_${getVerifyMode(stage)}`,
    replace: () => 'each verification starts clean',
    contextItems: [...stageInputs.contextItems, ...previousReport],
    schemas: { [OUTPUT_FILE]: verificationSchema },
    placeholderValues: {
      feature: feature.name,
      stage: stage.title,
      subject: describeVerificationTarget(feature, stage),
    },
  };
  await announceTurn(context, () => turnOptions);
  const smokeFindings = stage === STAGE.loop ? await runSmokeTest(context, feature) : [];
  const turnOutput = await runCommandTurn(context, turnOptions);
  const { summary, findings } = parseJsonOutput(turnOutput, OUTPUT_FILE, verificationSchema);
  return {
    status: 'done',
    body: '',
    plan: {
      kind: 'verified',
      stage: stage.name,
      basis: hashStages(state, stages),
      verification: {
        summary,
        findings: [...traceRequirements(stage, stageInputs.texts), ...smokeFindings, ...findings],
      },
      report: reportPath,
    },
  };
}

function describeVerificationTarget(feature: Feature, stage: Stage): string {
  if (stage === STAGE.loop)
    return "Judge the code in the checkout against the specs and each finished item's acceptance criteria, and whether tests prove them.";
  const artifactPaths = getStageArtifacts(stage).map(
    ({ path }) => `\`${posix.join(getStageDirectory(feature, stage), path)}\``,
  );
  return `Judge ${artifactPaths.join(' and ')}, under Material; the other files there are settled.`;
}

function skipVerification({ state }: Feature, stage: Stage): HandlerResult<FeatureUpdate> {
  if (!canSkipVerification(state, stage)) {
    throw new UsageError(
      `\`--skip\` would overwrite the verification status \`${getVerificationEntry(state, stage)?.status}\` of stage \`${stage.name}\`. Run \`feature verify ${stage.name}\`, or run the next stage's command.`,
    );
  }
  return { status: 'done', body: '', plan: { kind: 'verify-skipped', stage: stage.name } };
}
