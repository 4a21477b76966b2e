import { posix } from 'node:path';
import { ForgeError } from '../core/errors.ts';
import type { GitDirectory } from '../core/git-directory.ts';
import type { FileChanges } from '../core/handler-result.ts';
import { createCommit } from '../git/commits.ts';
import { hasRemovedFilter } from '../git/filters.ts';
import { runGit } from '../git/git.ts';
import { getHeadSha } from '../git/history.ts';
import { readFiles } from '../git/objects.ts';
import { applyTreeChanges, listTreeChanges, stageChanges, type TreeChange } from '../git/snapshot.ts';
import { CLOSING_KEYWORD } from '../markdown/closing-keywords.ts';
import { formatNameList } from '../markdown/format.ts';
import { redactSecrets } from '../markdown/redact.ts';
import { ZERO_WIDTH_SPACE } from '../markdown/sanitize-inline.ts';
import { applyChanges } from '../state/files.ts';
import { type CheckoutSnapshot, collectEdits, type Edits, revertMatchingEdits } from './edits.ts';
import { describeFilters, findFilteredPaths, reportFilteredPaths } from './filtered-paths.ts';
import type { Workspace } from './workspace.ts';

/**
 * The total size limit of a change. GitHub accepts no file over 100 MB, and push protection may skip a push of more
 * than 50 MB.
 */
export const MAX_CHANGE_BYTES = 50_000_000;
const MAX_SUBJECT_LENGTH = 100;
const MAX_BODY_LENGTH = 4000;

export interface CommitOptions {
  /** A subject and an optional body. It may be untrusted agent output. */
  message: string;
  /**
   * Creates a merge with `commit`. The snapshot must be taken after `git merge --no-commit`, whose result is `tree`.
   */
  merge?: { commit: string; tree: string } | undefined;
}

export interface Commit {
  id: string;
  changes: TreeChange[];
}

/**
 * Commits the changes since `snapshot`, and moves HEAD to the new commit. Returns undefined if there are none.
 * Protected files, filtered paths and files that contain a secret are excluded, with a note.
 */
export async function commitChanges(
  workspace: Workspace,
  snapshot: CheckoutSnapshot,
  options: CommitOptions,
): Promise<Commit | undefined> {
  const { snapshot: currentSnapshot, changes } = await collectCommittableEdits(workspace, snapshot);
  return commitOnHead(workspace, currentSnapshot, changes, options);
}

/** Writes and commits `files`, which Forge generated, even at protected paths. The rest of the worktree is not read. */
export async function commitForgeFiles(
  workspace: Workspace,
  checkout: GitDirectory,
  { message, files }: { message: string; files: FileChanges },
): Promise<Commit | undefined> {
  const [repo, head] = await Promise.all([
    workspace.filters.configureWorktree(checkout),
    getHeadSha(checkout),
  ]);
  const paths = Object.keys(files).filter((path) => files[path] !== null);
  const filteredPaths = await findFilteredPaths(workspace, repo, { paths });
  reportFilteredPaths(workspace, filteredPaths);
  const selectFiles = (isFiltered: boolean): FileChanges =>
    Object.fromEntries(Object.entries(files).filter(([path]) => filteredPaths.has(path) === isFiltered));
  await workspace.retainFiles(repo, selectFiles(true));
  const unfilteredFiles = selectFiles(false);
  const changes = await writeBlobs(workspace, repo, unfilteredFiles, head.length);
  return commitOnHead(workspace, { repo, head }, changes, { message, files: unfilteredFiles });
}

async function commitOnHead(
  workspace: Workspace,
  { repo, head }: Pick<CheckoutSnapshot, 'repo' | 'head'>,
  changes: TreeChange[],
  { message, merge, files = {} }: CommitOptions & { files?: FileChanges },
): Promise<Commit | undefined> {
  const tree = await applyTreeChanges(repo, merge?.tree ?? head, changes);
  const committedChanges = head ? await listTreeChanges(repo, head, tree) : changes;
  if (committedChanges.length === 0 && !merge) return undefined;

  const parents = [head, merge?.commit].filter((parent) => parent !== undefined);
  const text = sanitizeCommitMessage(redactSecrets(message, workspace.secrets));
  const sha = await createCommit(repo, { tree, parents, message: text }, workspace.signing);
  await applyChanges(repo.path, files);
  await runGit(repo, ['update-ref', '-m', `commit: ${text.split('\n')[0]}`, 'HEAD', sha]);
  await stageChanges(repo, changes);
  return { id: sha, changes: committedChanges };
}

/** Returns the agent's edits, after reverting those to protected files, filtered paths and files with a secret. */
export async function collectCommittableEdits(
  workspace: Workspace,
  snapshot: CheckoutSnapshot,
): Promise<Edits> {
  const repoWithFilters = await workspace.filters.configureCommit(snapshot.repo);
  const edits = await revertFilteredPaths(
    workspace,
    await collectEdits(workspace, { ...snapshot, repo: repoWithFilters }),
  );
  const { repo } = edits.snapshot;
  const nonDeletedChanges = edits.changes.filter(({ kind }) => kind !== 'removed');
  await checkChangeSize(repo, nonDeletedChanges);
  const contentsByPath = await readFiles(repo, nonDeletedChanges);
  const containsSecret = ({ path }: TreeChange): boolean => {
    const text = `${path}\n${contentsByPath.get(path) ?? ''}`;
    return contentsByPath.has(path) && redactSecrets(text, workspace.secrets) !== text;
  };
  return revertMatchingEdits(workspace, edits, containsSecret, 'the files contain a secret');
}

/** Reverts the edits that would commit a filtered path's unfiltered content. */
async function revertFilteredPaths(workspace: Workspace, edits: Edits): Promise<Edits> {
  const { snapshot, tree, changes } = edits;
  const paths = changes.map(({ path }) => path);
  const filteredPaths = await findFilteredPaths(workspace, snapshot.repo, {
    paths,
    revisions: [snapshot.tree, tree],
  });
  const isFiltered = ({ path }: TreeChange): boolean => filteredPaths.has(path);
  // Deletions expose no content, so they are reverted only if a filtered path was also added: the pair may be a rename,
  // and reverting only the addition would lose the file.
  const isPossibleRename = changes.some((change) => isFiltered(change) && change.kind === 'added');
  const shouldRevert = (change: TreeChange): boolean =>
    isFiltered(change) && (isPossibleRename || change.kind !== 'removed');
  const remainingEdits = await revertMatchingEdits(
    workspace,
    edits,
    shouldRevert,
    describeFilters(workspace, filteredPaths),
  );
  // Reverts `.gitattributes` edits that remove a filter, because a later change could then commit plaintext.
  const isAttributesFile = ({ path }: TreeChange): boolean => posix.basename(path) === '.gitattributes';
  if (!changes.some(isAttributesFile) || !(await hasRemovedFilter(snapshot.repo, snapshot.tree, tree)))
    return remainingEdits;
  return revertMatchingEdits(
    workspace,
    remainingEdits,
    isAttributesFile,
    "an agent may not remove a path's `filter` attribute",
  );
}

/**
 * Truncates `text` and disables its mentions, closing keywords, CI skip markers and trailers. A commit message is plain
 * text, so a code span would not escape them.
 */
export function sanitizeCommitMessage(text: string): string {
  const [subject = '', ...bodyLines] = text
    .replace(/[^\P{Cc}\n\t]/gu, '')
    .trim()
    .split('\n');
  const title = [...subject.replace(/^#+\s+/, '').trim()].slice(0, MAX_SUBJECT_LENGTH).join('');
  return `${title || 'Change files'}\n\n${bodyLines.join('\n').trim().slice(0, MAX_BODY_LENGTH)}`
    .trim()
    .replace(/(?<!\w)@(?=\w)/g, `@${ZERO_WIDTH_SPACE}`)
    .replace(
      new RegExp(String.raw`\b(${CLOSING_KEYWORD})(?=:?\s*(?:[\w./-]*#\d|GH-\d|https?:))`, 'gi'),
      `$1${ZERO_WIDTH_SPACE}`,
    )
    .replace(/\[(?=(?:skip|no|ci|actions)[ -](?:ci|skip|actions)\])/gi, `[${ZERO_WIDTH_SPACE}`)
    .replace(/^(skip-checks|[\w-]+-by)(?=\s*:)/gim, `$1${ZERO_WIDTH_SPACE}`);
}

async function checkChangeSize(repo: GitDirectory, changes: TreeChange[]): Promise<void> {
  const input = changes.map(({ blob }) => `${blob}\n`).join('');
  const sizes = (await runGit(repo, ['cat-file', '--batch-check=%(objectsize)'], { input }))
    .split('\n')
    .map(Number);
  const totalBytes = sizes.reduce((sum, size) => sum + size, 0);
  if (totalBytes <= MAX_CHANGE_BYTES) return;
  const filesBySize = changes
    .map(({ path }, index) => ({ path, size: sizes[index] ?? 0 }))
    .sort((a, b) => b.size - a.size);
  throw new ForgeError(
    `The changed files total ${Math.ceil(totalBytes / 1e6)} MB, which exceeds the size limit of ${MAX_CHANGE_BYTES / 1e6} MB. The largest are ${formatNameList(
      filesBySize.map(({ path }) => path),
      3,
    )}. Add generated files to \`.gitignore\`.`,
  );
}

/** Stores `files` as blobs. They pass through the clean filters that the workspace applies, as with `git add`. */
export async function writeBlobs(
  { filters }: Workspace,
  checkout: GitDirectory,
  files: FileChanges,
  idLength: number,
): Promise<TreeChange[]> {
  const repo = await filters.configureCommit(checkout);
  return Promise.all(
    Object.entries(files).map(async ([path, input]): Promise<TreeChange> => {
      if (input === null) return { path, kind: 'removed', mode: '0', blob: '0'.repeat(idLength) };

      const blob = await runGit(repo, ['hash-object', '-w', '--stdin', filters.getHashFlag(path)], { input });
      return { path, kind: 'changed', mode: '100644', blob };
    }),
  );
}
