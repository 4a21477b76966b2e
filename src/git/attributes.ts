import type { GitDirectory } from '../core/git-directory.ts';
import { runGit } from './git.ts';
import { withScratchIndex } from './snapshot.ts';

/** Maps each attribute name to `set`, `unset`, `unspecified` or the attribute's value. */
export type Attributes = Record<string, string>;

interface AttributeQuery {
  paths: string[];
  names: string[];
}

/** Returns the attributes of `query.paths` from the `.gitattributes` files of `commit`, ignoring the worktree. */
export function readCommitAttributes(
  repo: GitDirectory,
  commit: string,
  query: AttributeQuery,
): Promise<Map<string, Attributes>> {
  return withScratchIndex(repo, async (scratchRepo) => {
    await runGit(scratchRepo, ['read-tree', commit]);
    return readAttributes(scratchRepo, query, ['--cached']);
  });
}

/** Returns the attributes that git applies in the worktree. `flags` are passed to `git check-attr`. */
export async function readAttributes(
  repo: GitDirectory,
  { paths, names }: AttributeQuery,
  flags: string[] = [],
): Promise<Map<string, Attributes>> {
  const input = paths.map((path) => `${path}\0`).join('');
  const output = await runGit(repo, ['check-attr', ...flags, '--stdin', '-z', ...names], { input });
  const attributesByPath = new Map<string, Attributes>();
  for (const [, path = '', name = '', value = ''] of output.matchAll(/([^\0]*)\0([^\0]*)\0([^\0]*)\0/g))
    attributesByPath.set(path, { ...attributesByPath.get(path), [name]: value });
  return attributesByPath;
}
