import { posix } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { renderCheckResults } from '../../checks/checks.ts';
import { runProjectCommand } from '../../checks/project-command.ts';
import { ForgeError } from '../../core/errors.ts';
import type { ExitResult } from '../../core/program.ts';
import { quoteShellArgument } from '../../core/shell.ts';
import { formatCodeBlock, formatInlineCode, joinParagraphs } from '../../markdown/format.ts';
import { toJson } from '../../state/files.ts';
import type { CheckoutSnapshot } from '../../workspace/edits.ts';
import { type BacklogItem, getDoneIds } from '../feature/backlog.ts';
import type { LoopBatch, StopReason } from './batch.ts';
import { readBacklog } from './feature-branch.ts';
import { ensureItemState, type LoopItemState, type LoopState } from './loop-state.ts';
import { describeMergeFailure, mergeItemChanges } from './merge-item.ts';
import { selectNextItem } from './policy.ts';
import { hasItemEdits, releaseItemEdits, saveItemEdits } from './work-in-progress.ts';
import type { LoopWorktree } from './worktree.ts';

/** rauf's exit codes for normal termination: 0 success, 3 needs user input, 5 blocked. */
const NORMAL_EXIT_CODES = [0, 3, 5];

/** Returns the single `LoopItemState` of an external runner, whose changes cannot be attributed to individual items. */
export function ensureExternalRunnerState(loopState: LoopState): LoopItemState {
  return ensureItemState(loopState, { id: '', title: 'An external runner' });
}

/** Runs `loopRunner.runCommand` in `worktree`, then checks and commits its changes like those of an agent. */
export async function runExternalRunner(
  batch: LoopBatch,
  worktree: LoopWorktree,
  baseline: CheckoutSnapshot,
): Promise<StopReason> {
  const { context, feature, loopState, featureBranch } = batch;
  const { signal } = context.host;
  const itemState = ensureExternalRunnerState(loopState);
  const readItems = async (): Promise<BacklogItem[]> =>
    (await readBacklog({ ...feature, checkout: worktree.repo })).items;
  const initialDoneIds = await readItems().then(getDoneIds, () => []);
  const exitResult = await runProjectCommand(context, buildRunnerCommand(batch), worktree.repo.path);
  const items = await readItems().catch((error: Error) => error);
  const isInterrupted = signal.aborted || !NORMAL_EXIT_CODES.includes(exitResult.code ?? -1);
  const openItem = items instanceof Error ? undefined : items.find(({ status }) => status === 'in_progress');
  // Saves the modified backlog only for an interrupted runner, which requires it to resume. Discarding it otherwise
  // reruns the items that fail the checks.
  const retainsBacklog =
    signal.aborted || (!(items instanceof Error) && (isInterrupted || openItem !== undefined));
  const capturedCommit = await saveItemEdits(
    batch,
    worktree,
    itemState,
    baseline,
    retainsBacklog ? [] : [feature.backlogPath],
  );
  if (capturedCommit instanceof Error) throw capturedCommit;
  if (items instanceof Error) throw items;
  if (signal.aborted && getDoneIds(items).length > initialDoneIds.length) return { kind: 'time' };
  signal.throwIfAborted();
  // Rejects an incomplete run, because the checks would not detect a partially implemented item.
  if (isInterrupted)
    throw createExitError(
      `ended with status ${exitResult.code ?? 'unknown'}; expected one of ${NORMAL_EXIT_CODES.join(', ')}`,
      exitResult,
      itemState,
    );
  if (openItem)
    throw createExitError(
      `ended with item ${formatInlineCode(openItem.id)} in progress`,
      exitResult,
      itemState,
    );

  if (hasItemEdits(itemState) || toJson(items) !== toJson(featureBranch.items)) {
    const completedIds = getDoneIds(items).filter((id) => !getDoneIds(featureBranch.items).includes(id));
    const action =
      completedIds.length > 0
        ? `${completedIds.join(', ')} by an outside runner`
        : 'work by an outside runner';
    const mergeFailure = await mergeItemChanges(
      batch,
      worktree,
      { base: baseline.tree, capturedCommit },
      { action, editItems: () => items },
    );
    if (mergeFailure) {
      const failureDetails =
        mergeFailure.kind === 'checks'
          ? renderCheckResults(mergeFailure.results)
          : formatInlineCode(describeMergeFailure(mergeFailure).reason);
      throw new ForgeError(
        joinParagraphs(
          'Failed to commit the changes of `loopRunner.runCommand`. They are saved for the next `loop run`.',
          failureDetails,
        ),
      );
    }
    releaseItemEdits(itemState);
  }
  return { kind: selectNextItem(items, new Set()) ? 'budget' : 'drained' };
}

function createExitError(reason: string, exitResult: ExitResult, itemState: LoopItemState): ForgeError {
  const output = stripVTControlCharacters(exitResult.output).trim().slice(-2000);
  return new ForgeError(
    joinParagraphs(
      `\`loopRunner.runCommand\` ${reason}.${hasItemEdits(itemState) ? ' Its changes are saved for the next `loop run`, but not committed.' : ''}`,
      output && formatCodeBlock(output),
    ),
  );
}

function buildRunnerCommand({ context, feature, loopState }: LoopBatch): string {
  const { specsDir, loopRunner } = context.config.settings;
  const placeholderValues = new Map([
    ['{bin}', loopRunner.bin],
    ['{backlogDir}', quoteShellArgument(posix.dirname(feature.backlogPath))],
    ['{specsDir}', quoteShellArgument(specsDir)],
    ['{iterations}', String(loopState.budget)],
  ]);
  return (loopRunner.runCommand ?? '').replace(/\{\w+\}/g, (name) => placeholderValues.get(name) ?? name);
}
