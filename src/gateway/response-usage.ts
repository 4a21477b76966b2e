import type { Usage as TokenCounts } from '@pydantic/genai-prices';
import type { ModelResponse } from '../core/usage.ts';
import { findListPrice, toUsage } from './prices.ts';
import { type Protocol, type ProviderPayload, removeNulls } from './protocols.ts';
import type { ResponseSummary } from './response-reader.ts';

const BYTES_PER_TOKEN = 4;

/** A forwarded inference request and its possibly incomplete response. */
export interface InferenceCall {
  protocol: Protocol;
  url: URL;
  /** The model id in the request. */
  model: string | undefined;
  requestBytes: number;
  response: ResponseSummary;
  /** The input tokens of the previous call, which an estimate assumes to be cached. */
  previousInputTokens: number;
}

/**
 * Returns the usage and list price of `call`. Estimates the token counts from byte sizes if the provider sent no final
 * usage.
 */
export async function measureCall(call: InferenceCall): Promise<ModelResponse> {
  const { protocol, url, response } = call;
  const { findProvider } = await import('@pydantic/genai-prices');
  const reportedCounts = await extractTokenCounts(protocol, response.body);
  const isEstimated = !(reportedCounts && response.hasFinalUsage);
  const tokenCounts = isEstimated ? estimateTokenCounts(call, reportedCounts) : reportedCounts;

  const providerId = protocol.providerId ?? findProvider({ providerApiUrl: url.href })?.id;
  const { model: responseModel, modelVersion, service_tier: serviceTier } = response.body;
  const priceOptions = {
    providerId,
    ...(serviceTier && { priceContext: { service_tier: String(serviceTier) } }),
  };
  // Prefers the model id in the URL for a cloud provider, whose price depends on it. Otherwise the response contains
  // the billed model.
  const modelCandidates = [protocol.providerId && call.model, responseModel, modelVersion, call.model];
  const models = modelCandidates.filter((name): name is string => typeof name === 'string' && name !== '');
  const usage = { ...toUsage(tokenCounts), ...(isEstimated && { isEstimated }) };
  for (const model of new Set(models)) {
    const price = await findListPrice(tokenCounts, model, priceOptions);
    if (price) return { model, usage: { ...usage, costUsd: price.costUsd } };
  }
  return { model: models[0], usage };
}

async function extractTokenCounts(
  { extractor }: Protocol,
  body: ProviderPayload,
): Promise<TokenCounts | undefined> {
  const { extractUsage, findProvider } = await import('@pydantic/genai-prices');
  const [providerId, flavor] = extractor;
  const provider = findProvider({ providerId });
  // Anthropic bills server-side compaction in `iterations`, which include the top-level counts.
  const iterationUsages: ProviderPayload[] =
    body.usage?.iterations?.length > 0 ? body.usage.iterations : [body.usage];
  const totalCounts: TokenCounts = {};
  try {
    for (const iterationUsage of iterationUsages) {
      const { usage } = provider
        ? extractUsage(provider, { ...body, usage: removeNulls(iterationUsage) }, flavor)
        : {};
      for (const [unit, count = 0] of Object.entries(usage ?? {}))
        totalCounts[unit] = (totalCounts[unit] ?? 0) + count;
    }
  } catch {
    return undefined;
  }
  return totalCounts.input_tokens === undefined ? undefined : totalCounts;
}

function estimateTokenCounts(
  { requestBytes, response, previousInputTokens }: InferenceCall,
  reportedCounts: TokenCounts | undefined,
): TokenCounts {
  const inputTokens = Math.ceil(requestBytes / BYTES_PER_TOKEN);
  const outputTokens = Math.ceil(response.outputBytes / BYTES_PER_TOKEN);
  return {
    ...(reportedCounts ?? {
      input_tokens: inputTokens,
      cache_read_tokens: Math.min(inputTokens, previousInputTokens),
    }),
    output_tokens: Math.max(outputTokens, reportedCounts?.output_tokens ?? 0),
  };
}
