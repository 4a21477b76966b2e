import type { GitDirectory } from '../core/git-directory.ts';
import { createCommit } from '../git/commits.ts';
import { applyTreeChanges, listTreeChanges } from '../git/snapshot.ts';
import type { Workspace } from './workspace.ts';

/**
 * Commits the workflow files of `sourceSha` on top of `head`. Returns undefined if `head` has identical workflow files.
 * GitHub rejects a new ref whose workflow files match those of no branch.
 */
export async function copyWorkflowFiles(
  { signing }: Workspace,
  repo: GitDirectory,
  head: string,
  sourceSha: string,
): Promise<string | undefined> {
  const changes = (await listTreeChanges(repo, head, sourceSha)).filter(({ path }) =>
    path.startsWith('.github/workflows/'),
  );
  if (changes.length === 0) return undefined;
  const tree = await applyTreeChanges(repo, head, changes);
  return createCommit(repo, { tree, parents: [head], message: 'Copy newer workflows' }, signing);
}
