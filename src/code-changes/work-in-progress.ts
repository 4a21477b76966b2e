import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { getErrorMessage } from '../core/errors.ts';
import type { GitDirectory } from '../core/git-directory.ts';
import type { FileChanges } from '../core/handler-result.ts';
import type { ContextItem } from '../engine/turn.ts';
import { createCommit } from '../git/commits.ts';
import { getPushRejection, runGit, runGitBinary } from '../git/git.ts';
import { resolveRevision } from '../git/history.ts';
import { fetchSavedCommits, saveCommits } from '../git/saved-commits.ts';
import { applyTreeChanges, listTreeChanges, type TreeChange } from '../git/snapshot.ts';
import type { CommandContext } from '../handler/handler.ts';
import { readText, toJson } from '../state/files.ts';
import { shaSchema } from '../state/pending-result.ts';
import { getStageKey } from '../state/stages.ts';
import { collectCommittableEdits } from '../workspace/commit.ts';
import type { CheckoutSnapshot } from '../workspace/edits.ts';

export const WORK_IN_PROGRESS_DIRECTORY = 'unfinished';

const workInProgressSchema = z.object({
  /** The command's text, which identifies the task. */
  text: z.string(),
  /** The commit that `saveCommits` stored for the edits (`head`), and its parent (`base`). */
  commit: z.object({ base: shaSchema, head: shaSchema }).optional(),
  /**
   * Set for edits to an uncommitted merge with `mergeHead`. `start` is then the parent of `commit.head`, and contains
   * the edited files as the merge produced them, including conflict markers.
   */
  merge: z.object({ start: shaSchema, mergeHead: shaSchema }).optional(),
  /** The edits as a base64 patch, the storage format of release 0.1.0. */
  patch: z.base64().optional(),
  /** Whether the session made further edits that could not be saved. */
  isIncomplete: z.boolean().optional(),
});

type WorkInProgress = z.infer<typeof workInProgressSchema>;

export interface Resumption {
  /** Context items that state whether the checkout contains the session's earlier edits. */
  contextItems: ContextItem[];

  /** The record whose edits were applied. */
  appliedRecord?: WorkInProgress | undefined;
}

interface SaveOptions {
  /** The SHA of the commit that contains the edits; undefined if they are uncommitted. */
  commit?: string | undefined;
  /** The record that `restoreWorkInProgress` applied, if any. */
  appliedRecord?: WorkInProgress | undefined;
  /** The merge in progress before the edits: `commit` is its `MERGE_HEAD`, and `tree` is its initial result. */
  merge?: { commit: string; tree: string } | undefined;
  /** Paths whose edits are not saved. */
  excludedPaths?: string[];
}

/**
 * Saves the edits since `snapshot` for an incomplete request, because a runner's checkout is deleted while the session
 * persists. Returns false, and writes no record, if no edits exist.
 */
export async function saveWorkInProgress(
  context: CommandContext,
  snapshot: CheckoutSnapshot,
  { commit, appliedRecord, merge, excludedPaths = [] }: SaveOptions = {},
): Promise<boolean> {
  const { repo, head: base = '' } = snapshot;
  const commitRecord = (workInProgress: Omit<WorkInProgress, 'text'>): Promise<void> =>
    context.job.commit(`${context.command.name} unfinished`, {
      [getRecordPath(context.command.name, context.request.number)]: toJson({
        ...workInProgress,
        text: context.text,
      }),
    });
  try {
    const allChanges = commit
      ? await listTreeChanges(repo, merge?.tree ?? base, commit)
      : (await collectCommittableEdits(context.workspace, snapshot)).changes;
    const changes = allChanges.filter(({ path }) => !excludedPaths.includes(path));
    if (changes.length === 0) return false;
    const parent = merge ? await commitMergeStart(snapshot, base, changes) : base;
    const tree = await applyTreeChanges(repo, parent, changes);
    if (tree === (await resolveRevision(repo, `${parent}^{tree}`))) return false;
    const head = await createCommit(
      repo,
      { tree, parents: [parent], message: 'Work in progress' },
      undefined,
    );
    await saveCommits(repo, context.job.name, { bases: [base], head });
    await commitRecord({
      commit: { base, head },
      merge: merge && { start: parent, mergeHead: merge.commit },
    });
    context.notes.push('Nothing was pushed. The edits so far are saved, and `retry` resumes from them.');
  } catch (error) {
    context.host.log(`The unfinished edits could not be saved: ${getErrorMessage(error)}`);
    const reason =
      getPushRejection(error) === 'secret' ? ", because GitHub's push protection found a secret in them" : '';
    context.notes.push(`The edits so far could not be saved${reason}.`);
    await commitRecord({ ...appliedRecord, isIncomplete: true }).catch(() => undefined);
  }
  return true;
}

/**
 * Commits the `startTree` versions of the files in `changes` on `base`. Omits the other merged files, because GitHub
 * may reject a push that contains workflow files.
 */
async function commitMergeStart(
  { repo, tree: startTree }: CheckoutSnapshot,
  base: string,
  changes: TreeChange[],
): Promise<string> {
  const reverseChanges = await listTreeChanges(
    repo,
    await applyTreeChanges(repo, startTree, changes),
    startTree,
  );
  const tree = await applyTreeChanges(repo, base, reverseChanges);
  return createCommit(repo, { tree, parents: [base], message: 'Unresolved merge' }, undefined);
}

/** Returns the `FileChanges` that delete the work-in-progress record of `command`, if it exists. */
export function getRecordDeletion({
  command,
  request,
  job,
}: Pick<CommandContext, 'request' | 'command' | 'job'>): FileChanges {
  const path = getRecordPath(command.name, request.number);
  return existsSync(join(job.directory, path)) ? { [path]: null } : {};
}

/**
 * Creates a record with `isIncomplete` set, which notifies the next turn of `commandName` that the session's edits are
 * lost.
 */
export function createLostEditsRecord(commandName: string, threadNumber: number | undefined): FileChanges {
  return { [getRecordPath(commandName, threadNumber)]: toJson({ text: '', isIncomplete: true }) };
}

/** Applies the saved edits to `repo` if the request continues the same task. `mergeHead` is set during a merge. */
export async function restoreWorkInProgress(
  context: CommandContext,
  { repo }: CheckoutSnapshot,
  mergeHead?: string,
): Promise<Resumption> {
  const path = getRecordPath(context.command.name, context.request.number);
  const json = await readText(join(context.job.directory, path));
  if (json === undefined) return { contextItems: [] };
  const workInProgress = parseRecord(json);
  const isSameTask =
    context.continuing ||
    context.flags.retry ||
    (workInProgress?.text === context.text && !context.flags.clear);
  let discardReason: string | undefined;
  if (!workInProgress) discardReason = `\`${path}\` is corrupt`;
  else
    discardReason = isSameTask
      ? await applyEdits(context, repo, workInProgress, mergeHead)
      : 'this run starts a new task';
  if (discardReason)
    context.notes.push(`The edits of the last, unfinished run were discarded, because ${discardReason}.`);

  const appliedRecord = discardReason ? undefined : workInProgress;
  let statusText = 'Its edits are not in the checkout.';
  if (appliedRecord?.isIncomplete)
    statusText = 'Only some of its edits are in the checkout. Check which, and redo the rest.';
  else if (appliedRecord) statusText = 'Its edits are in the checkout, uncommitted.';
  return {
    contextItems: [
      { key: `unfinished:${context.request.id}`, title: 'An earlier turn did not finish', text: statusText },
    ],

    appliedRecord,
  };
}

/**
 * Applies the saved `commit` or `patch` to the worktree of `repo`. Returns the failure reason, or undefined on success.
 */
async function applyEdits(
  { job }: Pick<CommandContext, 'job'>,
  repo: GitDirectory,
  { commit, merge, patch }: WorkInProgress,
  mergeHead: string | undefined,
): Promise<string | undefined> {
  if (!commit && !patch) return 'they could not be saved';
  if (commit && !(await fetchSavedCommits(repo, job.name, { bases: [commit.base], head: commit.head })))
    return 'their commit has been deleted';
  let patchBytes = commit
    ? await runGitBinary(repo, [
        'diff-tree',
        '--patch',
        '--binary',
        '--no-renames',
        merge?.start ?? commit.base,
        commit.head,
      ])
    : Buffer.from(patch ?? '', 'base64');
  // Replaces the saved `merge.mergeHead` in conflict markers, because the base branch may have advanced. Latin-1
  // preserves every byte.
  if (merge && mergeHead) {
    const patchText = patchBytes
      .toString('latin1')
      .replaceAll(`>>>>>>> ${merge.mergeHead}`, `>>>>>>> ${mergeHead}`);
    patchBytes = Buffer.from(patchText, 'latin1');
  }
  return runGit(repo, ['apply', '--whitespace=nowarn'], { input: patchBytes }).then(
    () => undefined,
    () => 'they no longer apply to the branch',
  );
}

function parseRecord(json: string): WorkInProgress | undefined {
  try {
    return workInProgressSchema.parse(JSON.parse(json));
  } catch {
    return undefined;
  }
}

function getRecordPath(commandName: string, threadNumber: number | undefined): string {
  return `${WORK_IN_PROGRESS_DIRECTORY}/${getStageKey(commandName)}-${threadNumber}.json`;
}
