import type { JsonReport } from '../reports/json-report.ts';

/**
 * Converts `jsonReport` to the work step's outputs. Workflows depend on these names, so none is derived from a property
 * name.
 */
export function toActionOutputs(
  jsonReport: JsonReport,
): Record<string, string | number | boolean | undefined> {
  return {
    status: jsonReport.status,
    command: jsonReport.command,
    job: jsonReport.job,
    agent: jsonReport.agent,
    prompt: jsonReport.prompt,
    'prompt-reason': jsonReport.promptReason,
    'prompt-bytes': jsonReport.promptBytes,
    resumed: jsonReport.resumed,
    'input-tokens': jsonReport.inputTokens,
    'cached-tokens': jsonReport.cachedTokens,
    'output-tokens': jsonReport.outputTokens,
    'cost-usd': jsonReport.costUsd,
    'job-cost-usd': jsonReport.jobCostUsd,
    'context-tokens': jsonReport.contextTokens,
    'comment-url': jsonReport.commentUrl,
  };
}
