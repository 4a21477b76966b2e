import type { Settings } from '../config/settings.ts';
import type { ContextWindowUsage } from '../core/usage.ts';
import type { SessionHistory } from './session.ts';

export type ContextWindowSettings = Pick<Settings, 'contextWindowTokens' | 'contextWarnThreshold'>;

/** The default if neither the agent's CLI nor the price list specifies the model's context window. */
const DEFAULT_WINDOW_TOKENS = 200_000;
const LARGE_WINDOW_TOKENS = 1_000_000;

/** Returns the session's context window usage, or undefined if `contextTokens` was not measured. */
export function getContextWindowUsage(
  { contextTokens, contextWindowTokens }: Pick<SessionHistory, 'contextTokens' | 'contextWindowTokens'>,
  settings: ContextWindowSettings,
): ContextWindowUsage | undefined {
  if (!contextTokens) return undefined;
  const defaultWindowTokens =
    contextTokens > DEFAULT_WINDOW_TOKENS ? LARGE_WINDOW_TOKENS : DEFAULT_WINDOW_TOKENS;
  const windowTokens = settings.contextWindowTokens ?? (contextWindowTokens || defaultWindowTokens);
  return {
    tokens: contextTokens,
    window: windowTokens,
    full: contextTokens / windowTokens >= settings.contextWarnThreshold,
  };
}
