import type { Usage } from '../core/usage.ts';
import { subtractUsage, sumUsage } from '../state/usage.ts';
import type { AgentResponse, ReportedResponse } from './agent.ts';

export interface ClaudeTokenCounts {
  input_tokens?: number;
  cache_read_input_tokens?: number;
  cache_creation_input_tokens?: number;
  cache_creation?: { ephemeral_1h_input_tokens?: number };
  output_tokens?: number;
}

type ModelUsage = Record<
  'inputTokens' | 'cacheReadInputTokens' | 'cacheCreationInputTokens' | 'outputTokens' | 'costUSD',
  number
> & { contextWindow?: number };

/** The usage fields of Claude Code's `result` event. */
export interface ResultUsage {
  /** The usage of this invocation, excluding compaction. */
  usage?: ClaudeTokenCounts;
  /** The usage by model: cumulative for the session in recent CLI versions, for this invocation only in older ones. */
  modelUsage?: Record<string, ModelUsage>;
  /** The usage of this invocation by model; present only in recent CLI versions. */
  model_usage_since_last_result?: Record<string, ModelUsage>;
}

/** Converts an assistant message to a `ReportedResponse`. */
export function toReportedResponse({
  id,
  model,
  usage,
}: {
  id: string;
  model: string;
  usage: ClaudeTokenCounts;
}): ReportedResponse {
  return {
    id,
    model,
    usage: toUsage(usage),
    hourCacheWriteTokens: usage.cache_creation?.ephemeral_1h_input_tokens,
  };
}

/**
 * Returns this invocation's usage. `previousUsage` is subtracted if `result` reports the session's cumulative usage.
 */
export function readResultUsage(
  result: ResultUsage,
  previousUsage: Usage,
): Pick<AgentResponse, 'usage' | 'contextWindowTokens'> {
  const incrementalUsages = Object.values(result.model_usage_since_last_result ?? {});
  const modelUsages =
    incrementalUsages.length > 0 ? incrementalUsages : Object.values(result.modelUsage ?? {});
  if (modelUsages.length === 0) return {};
  const totalUsage = sumUsage(modelUsages.map(convertModelUsage));
  const isCumulative =
    incrementalUsages.length === 0 &&
    totalUsage.input >= previousUsage.input + toUsage(result.usage ?? {}).input;
  return {
    usage: isCumulative ? subtractUsage(totalUsage, previousUsage) : totalUsage,
    contextWindowTokens: Math.max(...modelUsages.map(({ contextWindow = 0 }) => contextWindow)) || undefined,
  };
}

function convertModelUsage(modelUsage: ModelUsage): Usage {
  const usage = toUsage({
    input_tokens: modelUsage.inputTokens,
    cache_read_input_tokens: modelUsage.cacheReadInputTokens,
    cache_creation_input_tokens: modelUsage.cacheCreationInputTokens,
    output_tokens: modelUsage.outputTokens,
  });
  return { ...usage, costUsd: modelUsage.costUSD };
}

function toUsage(tokenCounts: ClaudeTokenCounts): Usage {
  const cachedTokens = tokenCounts.cache_read_input_tokens ?? 0;
  const cacheWriteTokens = tokenCounts.cache_creation_input_tokens ?? 0;
  return {
    input: (tokenCounts.input_tokens ?? 0) + cachedTokens + cacheWriteTokens,
    cached: cachedTokens,
    cacheWrite: cacheWriteTokens,
    output: tokenCounts.output_tokens ?? 0,
  };
}
