import type { PriceOptions, Usage as TokenCounts } from '@pydantic/genai-prices';
import type { Usage } from '../core/usage.ts';

/**
 * Maps default models that genai-prices does not list yet to listed models of the same price. The conformance suite
 * compares the Claude prices with the costs that Claude Code reports.
 */
const PRICE_ALIASES: [RegExp, string][] = [
  [/(claude-(?:opus|sonnet)-5[-.])6\b/, '$15'],
  [/gpt-6\.2-sol\b/, 'gpt-6.1-sol'],
];

export interface ListPrice {
  costUsd: number;
  contextWindowTokens: number | undefined;
}

/**
 * Returns the list price of `tokenCounts` for `model`, from `options.providerId` if that provider lists the model,
 * otherwise from the model's vendor.
 */
export async function findListPrice(
  tokenCounts: TokenCounts,
  model: string,
  options: PriceOptions = {},
): Promise<ListPrice | undefined> {
  const { calcPrice } = await import('@pydantic/genai-prices');
  const modelName = model.replace(/\[1m\]$/, '');
  const aliasName = PRICE_ALIASES.reduce(
    (text, [pattern, listedModel]) => text.replace(pattern, listedModel),
    modelName,
  );
  for (const candidateName of new Set([modelName, aliasName])) {
    for (const providerId of new Set([options.providerId, undefined])) {
      try {
        const price = calcPrice(tokenCounts, candidateName, { ...options, providerId });
        if (price) return { costUsd: price.total_price, contextWindowTokens: price.model.context_window };
      } catch {
        // `calcPrice` throws if `tokenCounts` is inconsistent.
      }
    }
  }
  return undefined;
}

export function prefetchPrices(): void {
  import('@pydantic/genai-prices').catch(() => undefined);
}

export function toTokenCounts({ input, cached, cacheWrite, output }: Usage): TokenCounts {
  return {
    input_tokens: input,
    cache_read_tokens: cached,
    cache_write_tokens: cacheWrite,
    output_tokens: output,
  };
}

export function toUsage(tokenCounts: TokenCounts): Usage {
  return {
    input: tokenCounts.input_tokens ?? 0,
    cached: tokenCounts.cache_read_tokens ?? 0,
    cacheWrite: tokenCounts.cache_write_tokens ?? 0,
    output: tokenCounts.output_tokens ?? 0,
  };
}
