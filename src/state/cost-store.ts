import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import type { FileChanges } from '../core/handler-result.ts';
import {
  type CostEntry,
  formatEntryPath,
  parseEntries,
  sumEntries,
  toMicroUsd,
  toUsd,
} from './cost-entries.ts';
import type { CostStore, DailyBudget, DailySpending, ReserveOptions } from './daily-budget.ts';

/** The number of default-size reservations that `dayUsd` allows at once; half as many for external requests. */
const RESERVATIONS_PER_DAY_LIMIT = 50;
/** Bounds the budget that a crashed runner's reservation consumes when `dayUsd` is high. */
const MAX_DEFAULT_RESERVATION_USD = 2;
/** The minimum reservation size, as a multiple of the latest model response's cost. */
const RESPONSES_PER_RESERVATION = 4;
const MAX_POLL_INTERVAL_MS = 15_000;

/**
 * Maps the cost store's file `paths` to the changes to apply, by path relative to the parent of the job directories.
 */
export type CostUpdate = (paths: string[]) => FileChanges;

export interface CostStorage {
  /** Lists the paths of the cost store's files. They may be stale until `refresh`. */
  listPaths(): Promise<string[]>;
  refresh?(): Promise<void>;
  /**
   * Stores the result of `update`, and the job's `files`, unless another job has changed the cost store since the paths
   * were listed. In that case it calls `update` again.
   */
  commit(update: CostUpdate, files: FileChanges, message: string): Promise<void>;
  /** Returns the `jobs` that are running, and whose reservations will therefore be released. */
  filterRunningJobs(jobs: string[]): Promise<string[]>;
  /** The initial delay between reservation attempts. */
  pollIntervalMs: number;
}

/** A reservation that allows the job to spend until its total for `day` reaches `ceilingMicroUsd`. */
interface Reservation {
  day: string;
  ceilingMicroUsd: number;
  /** Whether the remaining budget was less than the requested amount. */
  isPartial: boolean;
}

/**
 * The cost store for the holder of one job's lock. Every commit rewrites the job's entries with absolute amounts, so
 * repeating a commit whose response was lost is idempotent.
 */
export class JobCostStore implements CostStore {
  budget: DailyBudget | undefined;
  extendCommit: CostStore['extendCommit'];
  readonly #job: string;
  readonly #storage: CostStorage;
  readonly #getTimeMs: () => number;
  readonly #enqueue = pLimit(1);
  /** The job's spending, committed or not, with one entry for each day and value of `isExternal`. */
  readonly #jobEntries: CostEntry[] = [];
  /** The other jobs' entries when last read; undefined before the first read. */
  #otherEntries: CostEntry[] | undefined;
  /** The paths of reservations whose jobs are no longer running. */
  #lostPaths = new Set<string>();
  #reservation: Reservation | undefined;
  #extension: Promise<void> | undefined;
  #latestCostMicroUsd = 0;

  constructor(job: string, storage: CostStorage, getTimeMs: () => number = Date.now) {
    this.#job = job;
    this.#storage = storage;
    this.#getTimeMs = getTimeMs;
  }

  async readSpentToday(): Promise<DailySpending> {
    if (!this.#otherEntries)
      await this.#enqueue(async () => this.#loadEntries(await this.#storage.listPaths()));
    const { total, external } = sumEntries(this.#getSpentEntries(), this.#getDay());
    return { dayUsd: toUsd(total), externalDayUsd: toUsd(external) };
  }

  addCost(usd: number): void {
    const microUsd = toMicroUsd(usd);
    if (microUsd > 0) this.#latestCostMicroUsd = microUsd;
    this.#addJobEntry({ day: this.#getDay(), isExternal: this.budget?.isExternal ?? false, microUsd });
  }

  async reserve({ signal, onWait }: ReserveOptions): Promise<boolean> {
    for (let pollCount = 0; this.#getReservedMicroUsd() <= 0; ) {
      signal.throwIfAborted();
      if (!this.budget) return false;
      // If the budget is exhausted, commits the job's spending without a reservation, which prevents a deadlock between
      // jobs.
      await this.#extendReservation();
      if (this.#getAvailableMicroUsd(this.#getSpentEntries()) <= 0) return false;
      if (this.#reservation) continue;

      // Calls `#findLostReservations`, which makes API requests on a runner, only if `pollCount` is 0 or a power of
      // two.
      if ((pollCount & (pollCount - 1)) === 0) await this.#findLostReservations();
      if (pollCount === 1) onWait();
      if (pollCount > 0) {
        const delayMs = Math.min(pollCount * this.#storage.pollIntervalMs, MAX_POLL_INTERVAL_MS);
        await sleep(delayMs, undefined, { signal }).catch(() => signal.throwIfAborted());
      }
      // Refreshes after `#findLostReservations`, because a job that has just ended has released its reservation.
      await this.#enqueue(async () => this.#storage.refresh?.());
      pollCount++;
    }
    const isLow = this.#getReservedMicroUsd() < this.#getTargetMicroUsd() / RESPONSES_PER_RESERVATION;
    // Extends in the background. After a failure, the call that exhausts the reservation retries and reports the error.
    if (isLow && !this.#reservation?.isPartial) this.#extendReservation().catch(() => undefined);
    return true;
  }

  /** Commits the job's `files` with its spending. Renews its reservation while `budget` is set, else releases it. */
  commit(files: FileChanges, message: string): Promise<void> {
    return this.#enqueue(async () => {
      let reservation: Reservation | undefined;
      const maxReservedMicroUsd = Math.max(this.#getTargetMicroUsd(), this.#getReservedMicroUsd());
      const jobFiles = this.extendCommit?.(files, toUsd(maxReservedMicroUsd)) ?? files;
      const update: CostUpdate = (paths) => {
        const day = this.#getDay();
        const storedEntries = this.#loadEntries(paths);
        const reservedMicroUsd = this.#computeReservationMicroUsd();
        const isPartial = reservedMicroUsd < this.#getTargetMicroUsd();
        const ceilingMicroUsd = sumEntries(this.#jobEntries, day).total + reservedMicroUsd;
        reservation = reservedMicroUsd > 0 ? { day, ceilingMicroUsd, isPartial } : undefined;
        return this.#getChanges(storedEntries, day, reservedMicroUsd);
      };
      await this.#storage.commit(update, jobFiles, message);
      this.#reservation = reservation;
    });
  }

  /** Commits a renewed reservation. Concurrent callers share one commit. */
  #extendReservation(): Promise<void> {
    this.#extension ??= this.commit({}, `${this.#job}: reserve budget`).finally(() => {
      this.#extension = undefined;
    });
    return this.#extension;
  }

  #loadEntries(paths: string[]): CostEntry[] {
    const entries = parseEntries(paths);
    // On the first read, adds the job's stored entries to `#jobEntries`. This process holds the job's lock, so a stored
    // reservation is from a crashed runner and is treated as spent.
    if (!this.#otherEntries)
      for (const costEntry of entries) if (costEntry.job === this.#job) this.#addJobEntry(costEntry);
    this.#otherEntries = entries.filter(({ job }) => job !== this.#job);
    return entries;
  }

  #addJobEntry({ day, isExternal, microUsd }: Omit<CostEntry, 'job' | 'isReserved'>): void {
    const costEntry = this.#jobEntries.find(
      (candidate) => candidate.day === day && candidate.isExternal === isExternal,
    );
    if (costEntry) costEntry.microUsd = Math.max(0, costEntry.microUsd + microUsd);
    else if (microUsd > 0)
      this.#jobEntries.push({ day, job: this.#job, isExternal, isReserved: false, microUsd });
  }

  /** Returns the file changes that replace the job's entries and delete all entries from before `day`. */
  #getChanges(storedEntries: CostEntry[], day: string, reservedMicroUsd: number): FileChanges {
    const isExternal = this.budget?.isExternal ?? false;
    const reservedEntry = { day, job: this.#job, isExternal, isReserved: true, microUsd: reservedMicroUsd };
    const newPaths = [...this.#jobEntries, reservedEntry]
      .filter((costEntry) => costEntry.day >= day && costEntry.microUsd > 0)
      .map(formatEntryPath);
    const oldPaths = storedEntries
      .filter((costEntry) => costEntry.day < day || costEntry.job === this.#job)
      .map(formatEntryPath);
    // Orders additions before deletions, so that a crash in non-atomic storage duplicates an amount instead of losing
    // it.
    return Object.fromEntries([
      ...newPaths.filter((path) => !oldPaths.includes(path)).map((path) => [path, '']),
      ...oldPaths.filter((path) => !newPaths.includes(path)).map((path) => [path, null]),
    ]);
  }

  #computeReservationMicroUsd(): number {
    // Requests at least the current reservation, because model requests continue during a commit.
    const requestedMicroUsd = Math.max(this.#getTargetMicroUsd(), this.#getReservedMicroUsd());
    const entries = [...(this.#otherEntries ?? []), ...this.#jobEntries];
    return Math.min(requestedMicroUsd, this.#getAvailableMicroUsd(entries));
  }

  /** Returns the size of a full reservation. */
  #getTargetMicroUsd(): number {
    const defaultUsd = Math.min(
      (this.budget?.dayUsd ?? 0) / RESERVATIONS_PER_DAY_LIMIT,
      MAX_DEFAULT_RESERVATION_USD,
    );
    return Math.max(1, toMicroUsd(defaultUsd), RESPONSES_PER_RESERVATION * this.#latestCostMicroUsd);
  }

  /** Returns the unspent part of the stored reservation, or 0 if it is from an earlier UTC day. */
  #getReservedMicroUsd(): number {
    const day = this.#getDay();
    if (this.#reservation?.day !== day) return 0;
    return this.#reservation.ceilingMicroUsd - sumEntries(this.#jobEntries, day).total;
  }

  /** Returns today's budget minus the sum of `entries`. */
  #getAvailableMicroUsd(entries: CostEntry[]): number {
    if (!this.budget) return 0;
    const { dayUsd, externalDayUsd, isExternal } = this.budget;
    const { total, external } = sumEntries(entries, this.#getDay());
    const externalMicroUsd = isExternal ? toMicroUsd(externalDayUsd) - external : Number.POSITIVE_INFINITY;
    return Math.max(0, Math.min(toMicroUsd(dayUsd) - total, externalMicroUsd));
  }

  /** Returns the entries for spent amounts and for the reservations in `#lostPaths`. */
  #getSpentEntries(): CostEntry[] {
    const isSpent = (costEntry: CostEntry): boolean =>
      !costEntry.isReserved || this.#lostPaths.has(formatEntryPath(costEntry));
    return [...(this.#otherEntries ?? []).filter(isSpent), ...this.#jobEntries];
  }

  async #findLostReservations(): Promise<void> {
    const reservations = (this.#otherEntries ?? []).filter(({ isReserved }) => isReserved);
    const runningJobs = new Set(await this.#storage.filterRunningJobs(reservations.map(({ job }) => job)));
    this.#lostPaths = new Set(reservations.filter(({ job }) => !runningJobs.has(job)).map(formatEntryPath));
  }

  #getDay(): string {
    return new Date(this.#getTimeMs()).toISOString().slice(0, 10);
  }
}
