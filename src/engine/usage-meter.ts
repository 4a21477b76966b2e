import type { LimitReachedError } from '../core/errors.ts';
import type { Usage } from '../core/usage.ts';
import { CallMeter } from './call-meter.ts';

export interface UsageLimit {
  amount: number;
  error: LimitReachedError;
}

/** The time, response and cost limits of one turn. */
export interface Budget extends Record<'minutes' | 'turns' | 'usd', UsageLimit> {
  /** The assumed cost in USD of a million tokens with an unknown price. Cached tokens are weighted at 10%. */
  unknownPriceUsd: number;
  /**
   * Resolves once more than `spentUsd`, the turn's current cost, is reserved. Rejects with `LimitReachedError` if a
   * budget that other jobs share is exhausted.
   */
  reserveBudget?(spentUsd: number): Promise<void>;
}

/** Accumulates the usage of all agent calls of a turn, and aborts `signal` when a limit is reached. */
export class UsageMeter {
  readonly #budget: Budget;
  readonly #controller = new AbortController();
  readonly signal: AbortSignal = this.#controller.signal;
  #responseCount = 0;
  /** The cost that is compared with the cost limits, including estimates for unknown prices. */
  spentUsd = 0;

  constructor(budget: Budget) {
    this.#budget = budget;
  }

  get timeoutMs(): number {
    return Math.ceil(this.#budget.minutes.amount * 60_000);
  }

  async runWithTimeout<T>(task: () => Promise<T>): Promise<T> {
    const timer = setTimeout(() => this.#controller.abort(this.#budget.minutes.error), this.timeoutMs);
    return task().finally(() => clearTimeout(timer));
  }

  startCall(): CallMeter {
    const [previousUsd, previousResponseCount] = [this.spentUsd, this.#responseCount];
    return new CallMeter({
      setUsage: (usages, responseCount) => {
        this.spentUsd = usages.reduce((sum, usage) => sum + this.#getCostUsd(usage), previousUsd);
        this.#responseCount = previousResponseCount + responseCount;
      },
      extendReservation: () => void this.#budget.reserveBudget?.(this.spentUsd).catch(() => undefined),
      enforceLimits: () => void this.#checkLimits(this.#responseCount),
      authorizeRequest: async () => {
        await this.#checkLimits(this.#responseCount + 1);
        this.signal.throwIfAborted();
      },
    });
  }

  /** Aborts `signal` if `responseCount` exceeds the response limit or the cost budget is exhausted. */
  async #checkLimits(responseCount: number): Promise<void> {
    const { turns, usd } = this.#budget;
    if (this.spentUsd >= usd.amount) this.#controller.abort(usd.error);
    else if (responseCount > turns.amount) this.#controller.abort(turns.error);
    else await this.#budget.reserveBudget?.(this.spentUsd).catch((error) => this.#controller.abort(error));
  }

  #getCostUsd({ costUsd, input, cached, output }: Usage): number {
    return costUsd ?? (Math.max(0, input - 0.9 * cached + output) * this.#budget.unknownPriceUsd) / 1e6;
  }
}
