import { CONTEXT_FILE } from '../config/context.ts';
import { UsageError } from '../core/errors.ts';
import type { ContextItem } from '../engine/turn.ts';
import { diffFiles, type FileDiff } from '../git/diff.ts';
import { toShortSha } from '../git/history.ts';
import type { CommandContext } from '../handler/handler.ts';
import { formatInlineCode } from '../markdown/format.ts';
import { type DiffRange, resolveDiffRange } from '../workspace/diff-range.ts';
import { loadExclusions } from './diff-exclusions.ts';

/** Switches the workspace to the branch, if it has one, and returns a context item that names it. */
export async function loadBranchContext({
  job,
  thread,
  workspace,
}: Pick<CommandContext, 'job' | 'thread' | 'workspace'>): Promise<ContextItem[]> {
  const branchName = job.state.branch;
  if (thread?.kind !== 'issue' || !branchName) return [];
  const branch = await workspace.switchToWorkBranch(async () => branchName);
  if (!branch?.exists) return [];
  return [{ key: 'checkout', title: 'The checkout', text: `${branchName}, at ${toShortSha(branch.base)}` }];
}

/**
 * Returns the job's diff as one context item per file, so that a delta prompt contains only the files whose diff
 * changed.
 */
export async function loadDiffContext(context: CommandContext): Promise<ContextItem[]> {
  const branchItems = await loadBranchContext(context);
  const range = await resolveDiffRange(context.workspace, {
    allowFallbacks: true,
    baseBranch: context.flags.base,
  });
  const diffs = range ? await diffFiles(range.repo, range.base, range.head) : [];
  const fileDiffs = diffs.filter(({ path }) => path !== CONTEXT_FILE);
  if (fileDiffs.length === 0 && !context.command.requiredText) {
    throw new UsageError(`The diff against the base branch is empty. ${context.workspace.emptyDiffRemedy}`);
  }
  const exclusionReasons = range && (await findExcludedFiles(context, range, fileDiffs));
  const describeFile = (fileDiff: FileDiff): string =>
    exclusionReasons?.has(fileDiff)
      ? `${fileDiff.path} (diff omitted: ${exclusionReasons.get(fileDiff)})`
      : fileDiff.path;
  const fileList = fileDiffs.map(describeFile).join('\n') || '(none)';
  return [
    ...branchItems,
    { key: 'changed', title: 'All the files that the change touches now', text: fileList },
    ...fileDiffs
      .filter((fileDiff) => !exclusionReasons?.has(fileDiff))
      .map(({ path, patch }) => ({
        key: `diff:${path}`,
        title: `Diff of ${formatInlineCode(path)}`,
        text: patch.trimEnd(),
        isBulk: true,
      })),
  ];
}

/**
 * Returns the exclusion reason of each excluded entry of `fileDiffs`, or an empty map if all entries would be excluded.
 */
async function findExcludedFiles(
  context: Pick<CommandContext, 'config'>,
  range: DiffRange,
  fileDiffs: FileDiff[],
): Promise<Map<FileDiff, string>> {
  const getReason = await loadExclusions(range, fileDiffs, context.config.settings.review.ignore);
  const reasons = new Map<FileDiff, string>();
  for (const fileDiff of fileDiffs) {
    const reason = getReason(fileDiff);
    if (reason) reasons.set(fileDiff, reason);
  }
  return reasons.size < fileDiffs.length ? reasons : new Map();
}
