/** The token counts and cost of one agent call. */
export interface Usage {
  /** The input token count, including `cached` and `cacheWrite`. */
  input: number;
  cached: number;
  cacheWrite: number;
  output: number;
  /** The cost in USD; undefined if the model's price is unknown. */
  costUsd?: number | undefined;
  /** Set if a response ended without its final usage, so that its counts were estimated from its size. */
  isEstimated?: boolean | undefined;
}

/** The usage of a single model response. */
export interface ModelResponse {
  model: string | undefined;
  usage: Usage;
}

export type PromptKind = 'init' | 'delta' | 'retry';

export interface ContextWindowUsage {
  tokens: number;
  window: number;
  /** Whether the usage is at or above `contextWarnThreshold`. */
  full: boolean;
}

/** The metrics of one agent turn, for the comment footer and the job state. */
export interface TurnMetrics {
  agent: string;
  model?: string | undefined;
  group: string;
  prompt: PromptKind;
  /** The reason why `prompt` is not `delta`. */
  reason?: string | undefined;
  promptBytes: number;
  /** The size of this command's latest init prompt in the session. */
  initBytes?: number | undefined;
  resumed: boolean;
  /** The 1-based index of this turn in its session. */
  run: number;
  /** Whether a retry prompt was sent because outputs were missing or invalid. */
  autoRetried: boolean;
  usage: Usage;
  /** Whether the agent ran but reported no usage. */
  unmeasured?: boolean;
  gauge?: ContextWindowUsage | undefined;
}
