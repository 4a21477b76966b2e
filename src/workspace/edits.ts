import { UsageError } from '../core/errors.ts';
import type { GitDirectory } from '../core/git-directory.ts';
import { tryGit } from '../git/git.ts';
import {
  createPathMatcher,
  createSnapshot,
  listTreeChanges,
  type TreeChange,
  updateWorktreeFiles,
  type WorktreeSnapshot,
} from '../git/snapshot.ts';
import { formatNameList } from '../markdown/format.ts';
import type { Workspace } from './workspace.ts';

/** The state of a checkout before the agent's turn. */
export interface CheckoutSnapshot extends WorktreeSnapshot {
  repo: GitDirectory;
}

/** The changes in a checkout since `snapshot`. */
export interface Edits {
  snapshot: CheckoutSnapshot;
  /** The SHA of the worktree's tree before any edit was reverted. */
  tree: string;
  changes: TreeChange[];
}

// Matches the paths that an agent may not modify: they control the code that runs with secrets, Forge's permissions and
// its pipeline state.
const PROTECTED_PATH_PATTERN =
  /^(\.github$|\.github\/workflows(\/|$)|\.forge(\/|$)|forge\.config\.json(\/|$))|(^|\/)\.pipeline-state\.json(\/|$)/i;

export function isProtectedPath(path: string): boolean {
  return PROTECTED_PATH_PATTERN.test(path);
}

/**
 * Captures the state of `checkout`, against which later edits are computed. If `initialSnapshot`, from before the setup
 * and checks, is passed, the files that the setup and checks created are excluded from edits.
 */
export async function captureCheckoutSnapshot(
  workspace: Workspace,
  checkout: GitDirectory,
  initialSnapshot?: CheckoutSnapshot,
): Promise<CheckoutSnapshot> {
  if ((await tryGit(checkout, ['rev-parse', '--is-inside-work-tree'])) !== 'true') {
    throw new UsageError(
      'The project directory is not in a git repository, which Forge needs to track its changes. Run `git init` first.',
    );
  }
  const repo = await workspace.filters.configureWorktree(checkout);
  const snapshot = await createSnapshot(repo, initialSnapshot?.ignoredPaths);
  const setupChanges = initialSnapshot
    ? await listTreeChanges(repo, initialSnapshot.tree, snapshot.tree)
    : [];
  const generatedPaths = setupChanges.filter(({ kind }) => kind === 'added').map(({ path }) => path);
  return { ...snapshot, repo, ignoredPaths: [...snapshot.ignoredPaths, ...generatedPaths] };
}

/** Returns the agent's edits. Edits to workflows and to Forge's settings and state files are reverted, with a note. */
export async function collectEdits(workspace: Workspace, snapshot: CheckoutSnapshot): Promise<Edits> {
  const { edits, nested: nestedRepositories } = await computeEdits(workspace, snapshot);
  if (nestedRepositories.length > 0)
    workspace.notes.push(
      `Excluded ${formatNameList(nestedRepositories)}: a nested repository cannot be committed.`,
    );
  const protectedPaths = edits.changes.map(({ path }) => path).filter(isProtectedPath);
  return revertMatchingEdits(
    workspace,
    edits,
    // Also matches a parent of `protectedPaths`, because replacing that directory with a file would delete them.
    ({ path }) =>
      isProtectedPath(path) || protectedPaths.some((protectedPath) => protectedPath.startsWith(`${path}/`)),
    "an agent may not change workflows, or Forge's settings and state",
  );
}

/**
 * Removes the edits that match `shouldRevert`, also from the worktree, so that checks run on the retained edits only.
 */
export async function revertMatchingEdits(
  workspace: Workspace,
  edits: Edits,
  shouldRevert: (change: TreeChange) => boolean,
  reason: string,
): Promise<Edits> {
  const paths = edits.changes.filter(shouldRevert).map(({ path }) => path);
  if (paths.length > 0)
    workspace.notes.push(
      `Excluded the changes to ${formatNameList(paths)}: ${reason}.${workspace.formatRestoreHint(edits.tree)}`,
    );
  await updateWorktreeFiles(edits.snapshot.repo, edits.tree, edits.snapshot.tree, paths);
  return { ...edits, changes: edits.changes.filter((change) => !shouldRevert(change)) };
}

/** Restores the checkout to `snapshot`, including its uncommitted changes. Ignored files are not modified. */
export async function discardEdits(workspace: Workspace, snapshot: CheckoutSnapshot): Promise<void> {
  const { edits } = await computeEdits(workspace, snapshot);
  const paths = edits.changes.map(({ path }) => path);
  await updateWorktreeFiles(edits.snapshot.repo, edits.tree, snapshot.tree, paths);
}

async function computeEdits(
  workspace: Workspace,
  snapshot: CheckoutSnapshot,
): Promise<{ edits: Edits; nested: string[] }> {
  const repo = await workspace.filters.configureWorktree(snapshot.repo);
  const { tree, nestedRepositories } = await createSnapshot(repo, snapshot.ignoredPaths);
  const isIgnored = createPathMatcher(snapshot.ignoredPaths);
  const changes = (await listTreeChanges(repo, snapshot.tree, tree)).filter(({ path }) => !isIgnored(path));
  return {
    edits: { snapshot: { ...snapshot, repo }, tree, changes },
    nested: nestedRepositories.filter((path) => !snapshot.nestedRepositories.includes(path)),
  };
}
