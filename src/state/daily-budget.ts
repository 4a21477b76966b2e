import type { FileChanges } from '../core/handler-result.ts';

/** Amounts for one UTC day, over all of the repository's jobs. */
export interface DailySpending {
  dayUsd: number;
  /** The part of `dayUsd` for requests that users without write access trigger. */
  externalDayUsd: number;
}

/** The daily limits, and whether the current request is charged to `externalDayUsd`. */
export interface DailyBudget extends DailySpending {
  isExternal: boolean;
}

export interface ReserveOptions {
  signal: AbortSignal;
  /** Called when the job starts to wait for running jobs that have reserved the rest of the budget. */
  onWait(): void;
}

/** Stores the amounts that the repository's jobs have spent and reserved today. */
export interface CostStore {
  /** The active budget. While set, each job commit renews the reservation; once unset, the next commit releases it. */
  budget: DailyBudget | undefined;
  /** Called by each commit, which reserves at most `reservedUsd`. Returns the changes to commit instead of `files`. */
  extendCommit: ((files: FileChanges, reservedUsd: number) => FileChanges) | undefined;
  /**
   * Returns today's spending. Excludes reservations, except those of jobs that `reserve` detected as no longer running.
   */
  readSpentToday(): Promise<DailySpending>;
  /** Records `usd`, which the job's next commit persists. A negative `usd` corrects an estimate. */
  addCost(usd: number): void;
  /** Resolves to true once the job has an unspent, durable reservation, or to false if `budget` is spent. */
  reserve(options: ReserveOptions): Promise<boolean>;
}
