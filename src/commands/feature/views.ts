import { formatCodeBlock, formatInlineCode, formatTable, joinParagraphs } from '../../markdown/format.ts';
import type { CommandPrefix } from '../../parser/help.ts';
import { renderNextCommands } from '../../reports/comment.ts';
import { formatContextWindowUsage } from '../../reports/footer.ts';
import type { JobState } from '../../state/job-state.ts';
import { type FeatureState, findOpenInterview, getStageStatus, getStageVersion } from './feature-state.ts';
import { getJobFeature } from './job-feature.ts';
import {
  getNextStep,
  getVerifyState,
  type PipelinePolicy,
  type PipelineStep,
  type VerifyState,
} from './next-step.ts';
import { getPreviousStageGroup } from './sessions.ts';
import { STAGES, type Stage } from './stages.ts';

/** The inputs for determining and rendering a feature's next step. */
export interface FeatureStatus {
  name: string;
  state: FeatureState;
  /** The stages in which a manual edit was just detected. */
  editedStages: Stage[];
  job: JobState;
  policy: PipelinePolicy;
}

const VERIFY_STATE_LABELS: Record<VerifyState, string> = {
  none: '',
  never: '',
  skipped: 'skipped',
  'auto-pending': 'owed',
  failing: 'has findings',
  stale: 'out of date',
  fresh: 'passed',
};

const STATUS_COLORS = { complete: '#1a7f37', stale: '#9a6700', 'in-progress': '#0969da' };

export function getFeatureStep({ state, policy, job: jobState }: FeatureStatus): PipelineStep {
  return getNextStep(state, policy, getJobFeature(jobState)?.started?.stage);
}

export function getStepCommands(step: PipelineStep): string[] {
  return step.kind === 'finished' ? [] : [step.line, ...(step.alternative ? [step.alternative] : [])];
}

/** Renders the reply to `status`. The Mermaid diagram is included only on GitHub. */
export function renderFeatureStatus(featureStatus: FeatureStatus, prefix: CommandPrefix): string {
  const { name, state } = featureStatus;
  const step = getFeatureStep(featureStatus);
  return joinParagraphs(
    `**Feature ${formatInlineCode(name)}** is ${step.kind === 'finished' ? 'finished' : sanitizeStatus(state.pipelineStatus ?? 'active')}${state.branch ? `, on ${formatInlineCode(state.branch)}` : ''}.`,
    renderStageTable(featureStatus),
    prefix === '/forge' && renderStageDiagram(featureStatus),
    renderEditNotice(featureStatus.editedStages),
    renderWarmSessionHint(featureStatus),
    renderNextCommands(getStepCommands(step), prefix),
  );
}

export function renderStageTable(featureStatus: FeatureStatus): string {
  const { state } = featureStatus;
  return formatTable(
    ['Stage', 'Status', 'Version', 'Verification'],
    STAGES.map((stage, index) => [
      `${index + 1}. ${stage.title}`,
      formatStageStatus(featureStatus, stage),
      String(getStageVersion(state, stage) || ''),
      VERIFY_STATE_LABELS[getVerifyState(state, stage)],
    ]),
  );
}

function formatStageStatus({ state, job: jobState }: FeatureStatus, stage: Stage): string {
  if (getJobFeature(jobState)?.started?.stage === stage.id) return 'started, not finished';
  if (findOpenInterview(state, stage)) return 'waiting for an answer';
  const status = getStageStatus(state, stage);
  if (status !== 'stale') return sanitizeStatus(status);
  const baseVersions = state.stages[stage.id]?.basedOnVersions ?? {};
  const changedStages = STAGES.filter(
    (sourceStage) => (baseVersions[sourceStage.id] ?? Infinity) < getStageVersion(state, sourceStage),
  );
  return changedStages.length > 0
    ? `stale: ${changedStages.map(({ title }) => title).join(', ')} changed`
    : 'stale';
}

function renderStageDiagram({ state }: FeatureStatus): string {
  const nodes = STAGES.map((stage) => {
    const status = getStageStatus(state, stage);
    const version = getStageVersion(state, stage);
    const style = Object.hasOwn(STATUS_COLORS, status) ? `:::${status.replace('-', '')}` : '';
    return `${stage.name}["${stage.title}${version ? ` v${version}` : ''}: ${sanitizeStatus(status)}"]${style}`;
  });
  const styles = Object.entries(STATUS_COLORS).map(
    ([status, fill]) => `classDef ${status.replace('-', '')} fill:${fill},color:#fff`,
  );
  return formatCodeBlock(['flowchart LR', nodes.join(' --> '), ...styles].join('\n  '), 'mermaid');
}

export function renderEditNotice(editedStages: Stage[]): string {
  return editedStages.length > 0
    ? `Edited manually, which creates a new version: ${editedStages.map(({ title }) => title).join(', ')}.`
    : '';
}

/** Renders the `--warm` recommendation if the next step is a stage that could reuse the previous stage's session. */
export function renderWarmSessionHint(featureStatus: FeatureStatus): string {
  const step = getFeatureStep(featureStatus);
  const group = step.kind === 'run' && getPreviousStageGroup(featureStatus.job, step.stage);
  if (!group) return '';
  const sessions = Object.entries(featureStatus.job.forge.sessions);
  const windowUsage = sessions.find(([key, session]) => key.endsWith(`/${group}`) && session.gauge?.full)?.[1]
    .gauge;
  return windowUsage
    ? `**Do not use \`--warm\` now:** the last stage's session is at ${formatContextWindowUsage(windowUsage)}. The next stage needs a clean one.`
    : 'The next stage starts a clean session, and the artifacts provide all of its context. `--warm` is not advised.';
}

/** Restricts `status` to 30 letters and spaces, because the state file is untrusted input. */
function sanitizeStatus(status: string): string {
  return status.replace(/[^a-z]+/gi, ' ').slice(0, 30);
}
