/** Paths that must not be committed, because Forge cannot run the filter that would encrypt or convert them. */

import { UsageError } from '../core/errors.ts';
import type { GitDirectory } from '../core/git-directory.ts';
import { formatNameList } from '../markdown/format.ts';
import type { FilteredPaths, Workspace } from './workspace.ts';

/**
 * Returns the `paths` whose filter would not be applied. Also checks the git attributes of `HEAD` and `revisions`, so
 * an edit of `.gitattributes` cannot exempt a path.
 */
export function findFilteredPaths(
  { filters }: Workspace,
  repo: GitDirectory,
  { paths, revisions = [] }: { paths: string[]; revisions?: string[] },
): Promise<FilteredPaths> {
  return filters.findUnappliedPaths(repo, paths, ['HEAD', ...revisions]);
}

/** Throws a `UsageError` if any of the required `paths` has a filter that would not be applied. */
export async function requireUnfilteredPaths(
  workspace: Workspace,
  repo: GitDirectory,
  paths: string[],
): Promise<void> {
  const filteredPaths = await findFilteredPaths(workspace, repo, { paths });
  if (filteredPaths.size > 0) throw createFilterError(workspace, filteredPaths);
}

export function createFilterError(workspace: Workspace, filteredPaths: FilteredPaths): UsageError {
  return new UsageError(
    `Cannot commit ${formatNameList([...filteredPaths.keys()])}: ${describeFilters(workspace, filteredPaths)}.`,
  );
}

/** Adds a note that `filteredPaths` were not committed. */
export function reportFilteredPaths(workspace: Workspace, filteredPaths: FilteredPaths): void {
  if (filteredPaths.size > 0)
    workspace.notes.push(
      `Excluded the changes to ${formatNameList([...filteredPaths.keys()])}: ${describeFilters(workspace, filteredPaths)}.`,
    );
}

/** Returns the cause and the remedy, without a final period. */
export function describeFilters({ filters }: Workspace, filteredPaths: FilteredPaths): string {
  const attributes = formatNameList([...new Set(filteredPaths.values())].map((name) => `filter=${name}`));
  return `\`.gitattributes\` sets ${attributes}, ${filters.explanation}`;
}
