/**
 * The cost store's directory, a sibling of the job directories. Each entry is an empty file named
 * `<day>+<job>[+external][+reserved]+<USD>`, so the totals can be computed from a directory listing, and no two jobs
 * write the same file.
 */
export const COST_STORE_DIRECTORY = 'spending';

const ENTRY_PATTERN = /\/(\d{4}-\d\d-\d\d)\+(.+?)(\+external)?(\+reserved)?\+(\d+\.\d{6})$/;

export interface CostEntry {
  /** The UTC date, as `YYYY-MM-DD`. */
  day: string;
  job: string;
  /** Whether a user without write access triggered the work. */
  isExternal: boolean;
  /** Whether the amount is reserved for the job, rather than spent. */
  isReserved: boolean;
  microUsd: number;
}

export function toMicroUsd(usd: number): number {
  return Math.round(usd * 1e6);
}

export function toUsd(microUsd: number): number {
  return microUsd / 1e6;
}

/** Parses `paths` as cost entries, skipping paths that do not match `ENTRY_PATTERN`. */
export function parseEntries(paths: string[]): CostEntry[] {
  return paths.flatMap((path) => {
    const [, day, job, externalMarker, reservedMarker, usd] = ENTRY_PATTERN.exec(path) ?? [];
    if (!day || !job) return [];
    const microUsd = toMicroUsd(Number(usd));
    return [{ day, job, isExternal: Boolean(externalMarker), isReserved: Boolean(reservedMarker), microUsd }];
  });
}

export function formatEntryPath({ day, job, isExternal, isReserved, microUsd }: CostEntry): string {
  const parts = [day, job, isExternal && 'external', isReserved && 'reserved', toUsd(microUsd).toFixed(6)];
  return `${COST_STORE_DIRECTORY}/${parts.filter(Boolean).join('+')}`;
}

/** Returns the total of the `entries` of `day`, and its external part, both in micro-USD. */
export function sumEntries(entries: CostEntry[], day: string): { total: number; external: number } {
  const sums = { total: 0, external: 0 };
  for (const costEntry of entries) {
    if (costEntry.day !== day) continue;
    sums.total += costEntry.microUsd;
    if (costEntry.isExternal) sums.external += costEntry.microUsd;
  }
  return sums;
}
