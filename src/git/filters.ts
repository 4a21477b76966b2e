/** Handles git clean filters, such as git-crypt's or Git LFS's, which transform a file before git stores it. */
import type { GitDirectory } from '../core/git-directory.ts';
import { readAttributes, readCommitAttributes } from './attributes.ts';
import { extendConfig, runGit, tryGit } from './git.ts';
import { resolveRevision } from './history.ts';
import { withScratchIndex } from './snapshot.ts';

/** Values of the `filter` attribute that name no driver. */
const NO_FILTER = ['unspecified', 'unset', 'set', ''];

/** Returns `repo` with every filter driver disabled. */
export async function disableFilters(repo: GitDirectory): Promise<GitDirectory> {
  const configKeys = [...(await readFilterConfig(repo)).keys()];
  return extendConfig(repo, Object.fromEntries(configKeys.map((key) => [key, ''])));
}

/** Returns `repo` with every clean filter required. By default git stores the plaintext when a filter fails. */
export async function requireFilters(repo: GitDirectory): Promise<GitDirectory> {
  const filterConfig = await readFilterConfig(repo);
  const settings = listCleanDrivers(filterConfig).flatMap((driver) => [
    [`filter.${driver}.required`, 'true'],
    // Defaults `smudge` to `cat`, because a required driver must define both `clean` and `smudge`.
    [`filter.${driver}.smudge`, filterConfig.get(`filter.${driver}.smudge`) || 'cat'],
  ]);
  return extendConfig(repo, Object.fromEntries(settings));
}

interface FilterQuery {
  paths: string[];
  /** Commits or trees whose `.gitattributes` apply in addition to the worktree's. Missing revisions are skipped. */
  revisions: string[];
  /** Whether the drivers in the git configuration may run. */
  canRunFilters: boolean;
}

/** Maps each of `paths` that requires a filter that git would not apply to the name of that filter. */
export async function findUnappliedFilters(
  repo: GitDirectory,
  { paths, revisions, canRunFilters }: FilterQuery,
): Promise<Map<string, string>> {
  const filtersByPath = new Map<string, string>();
  if (paths.length === 0) return filtersByPath;
  const attributeQuery = { paths, names: ['filter'] };
  const trees = await Promise.all(revisions.map((revision) => resolveRevision(repo, `${revision}^{tree}`)));
  const [drivers, worktreeAttributes, ...committedAttributes] = await Promise.all([
    canRunFilters ? readFilterConfig(repo).then(listCleanDrivers) : ([] as string[]),
    // Uses an empty index, so git cannot fall back to a `.gitattributes` that was deleted from the worktree.
    withScratchIndex(repo, (scratchRepo) => readAttributes(scratchRepo, attributeQuery)),
    ...[...new Set(trees)].flatMap((tree) => (tree ? readCommitAttributes(repo, tree, attributeQuery) : [])),
  ]);
  for (const path of paths) {
    const appliedDriver = drivers.find((driver) => driver === worktreeAttributes.get(path)?.filter);
    const unappliedDriver = [worktreeAttributes, ...committedAttributes]
      .map((attributes) => attributes.get(path)?.filter ?? '')
      .find((driver) => !NO_FILTER.includes(driver) && driver !== appliedDriver);
    if (unappliedDriver) filtersByPath.set(path, unappliedDriver);
  }
  return filtersByPath;
}

/** Returns whether a file in `toTree` has a filter in `fromTree`'s attributes that `toTree` removes or changes. */
export async function hasRemovedFilter(
  repo: GitDirectory,
  fromTree: string,
  toTree: string,
): Promise<boolean> {
  const paths = (await runGit(repo, ['ls-tree', '-r', '-z', '--name-only', toTree]))
    .split('\0')
    .filter(Boolean);
  const [oldAttributes, newAttributes] = await Promise.all(
    [fromTree, toTree].map((tree) => readCommitAttributes(repo, tree, { paths, names: ['filter'] })),
  );
  return paths.some((path) => {
    const driver = oldAttributes?.get(path)?.filter ?? '';
    return !NO_FILTER.includes(driver) && driver !== newAttributes?.get(path)?.filter;
  });
}

async function readFilterConfig(repo: GitDirectory): Promise<Map<string, string>> {
  const output = (await tryGit(repo, ['config', '--null', '--get-regexp', '^filter\\.'])) ?? '';
  return new Map(
    [...output.matchAll(/([^\n\0]+)\n?([^\0]*)\0/g)].map(([, key = '', value = '']) => [key, value]),
  );
}

function listCleanDrivers(filterConfig: Map<string, string>): string[] {
  return [...filterConfig].flatMap(
    ([key, command]) => (command && /^filter\.(.+)\.(clean|process)$/.exec(key)?.[1]) || [],
  );
}
