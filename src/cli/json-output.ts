/**
 * Serializers for `--json` output. Programs depend on the keys, so each is explicit: no internal object is passed
 * through, and the return types are `object`, so that renaming a property changes no key.
 */

import type { FeatureListEntry } from '../commands/feature/list-features.ts';
import type { Usage } from '../core/usage.ts';
import type { JsonReport } from '../reports/json-report.ts';
import type { UsageSummary } from '../reports/usage.ts';
import type { JobState, RequestRecord, SessionRecord } from '../state/job-state.ts';
import type { StageEntry } from '../state/pipeline-state.ts';
import { getJobUsage } from '../state/usage.ts';

/** Serializes the result of an executed command. */
export function toResultJson(jsonReport: JsonReport): object {
  return {
    status: jsonReport.status,
    command: jsonReport.command,
    job: jsonReport.job,
    agent: jsonReport.agent,
    prompt: jsonReport.prompt,
    promptReason: jsonReport.promptReason,
    promptBytes: jsonReport.promptBytes,
    resumed: jsonReport.resumed,
    inputTokens: jsonReport.inputTokens,
    cachedTokens: jsonReport.cachedTokens,
    outputTokens: jsonReport.outputTokens,
    costUsd: jsonReport.costUsd,
    jobCostUsd: jsonReport.jobCostUsd,
    contextTokens: jsonReport.contextTokens,
    commentUrl: jsonReport.commentUrl,
    body: jsonReport.body,
    notes: jsonReport.notes,
    files: jsonReport.files,
    next: jsonReport.next,
  };
}

/** Serializes an error that occurred before the command was executed. */
export function toErrorJson(message: string): object {
  return { status: 'failed', body: message };
}

/** Serializes the output of `frg status`. */
export function toStatusJson(
  featureList: FeatureListEntry[],
  jobList: { job: string; state: JobState }[],
): object {
  return {
    features: featureList.map(toFeatureJson),
    jobs: jobList.map((jobEntry) => {
      const latestRequest = jobEntry.state.forge.requests.at(-1);
      return {
        job: jobEntry.job,
        stages: mapValues(jobEntry.state.stages, toStageJson),
        sessions: mapValues(jobEntry.state.forge.sessions, toSessionJson),
        latest: latestRequest && toRequestJson(latestRequest),
        usage: toUsageJson(getJobUsage(jobEntry.state)),
      };
    }),
  };
}

/** Serializes `summary` for `frg usage`. */
export function toUsageSummaryJson(summary: UsageSummary): object {
  const toSumJson = (sum: UsageSummary['total']): object => ({
    runs: sum.runs,
    unpriced: sum.unpriced,
    ...toUsageJson(sum),
  });
  const toRowJson = (row: UsageSummary['byJob'][number]): object => ({ name: row.name, ...toSumJson(row) });
  return {
    total: toSumJson(summary.total),
    byJob: summary.byJob.map(toRowJson),
    byCommand: summary.byCommand.map(toRowJson),
    byPrompt: summary.byPrompt.map(toRowJson),
  };
}

/** Serializes the diagnostic results of `frg doctor`. */
export function toDoctorJson(diagnostics: { check: string; result: string; text: string }[]): object {
  return { checks: diagnostics.map((row) => ({ check: row.check, result: row.result, text: row.text })) };
}

/** Serializes the output of `frg loop status` and `frg loop stop`. */
export function toLoopStatusJson(isRunning: boolean, markdown: string): object {
  return { running: isRunning, body: markdown };
}

/** Serializes the output of `frg loop answer` for a running loop. */
export function toLoopAnswerJson(markdown: string): object {
  return { status: 'done', command: 'loop answer', body: markdown };
}

function toFeatureJson(feature: FeatureListEntry): object {
  const location = { name: feature.name, folder: feature.folder, epic: feature.epic };
  if ('error' in feature) return { ...location, error: feature.error };
  return {
    ...location,
    nextStage: feature.nextStage,
    verifyStage: feature.verifyStage,
    verifyState: feature.verifyState,
    nextCommand: feature.nextCommand,
    updatedAt: feature.updatedAt,
  };
}

function toStageJson(stage: StageEntry): object {
  return {
    status: stage.status,
    startedAt: stage.startedAt,
    version: stage.version,
    contentHash: stage.contentHash,
    artifacts: stage.artifacts,
    commitHash: stage.commitHash,
    completedAt: stage.completedAt,
    basedOnVersions: stage.basedOnVersions,
    stale: stage.stale,
  };
}

function toSessionJson(session: SessionRecord): object {
  const { gauge } = session;
  return {
    clears: session.clears,
    runs: session.runs,
    gauge: gauge && { tokens: gauge.tokens, window: gauge.window, full: gauge.full },
  };
}

function toRequestJson(request: RequestRecord): object {
  const { followUp } = request;
  return {
    id: request.id,
    command: request.command,
    line: request.line,
    number: request.number,
    sender: request.sender,
    at: request.at,
    run: request.run,
    status: request.status,
    followUp: followUp && { id: followUp.id, line: followUp.line, number: followUp.number },
  };
}

function toUsageJson(usage: Usage): object {
  return {
    input: usage.input,
    cached: usage.cached,
    cacheWrite: usage.cacheWrite,
    output: usage.output,
    costUsd: usage.costUsd,
    isEstimated: usage.isEstimated,
  };
}

function mapValues<T>(valuesByKey: Record<string, T>, convert: (value: T) => object): object {
  return Object.fromEntries(Object.entries(valuesByKey).map(([key, value]) => [key, convert(value)]));
}
