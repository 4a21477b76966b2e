import type { FileChanges } from '../../core/handler-result.ts';
import type { CommandContext, HandlerContext } from '../../handler/handler.ts';
import { loadCurrentThreadContext } from '../../prompt-context/thread.ts';
import type { SessionHistory } from '../../sessions/session.ts';
import { sumUsage } from '../../state/usage.ts';
import { parseJsonOutput, runCommandTurn } from '../../turns/command-turn.ts';
import { getSessionReplacementReason } from './automatic.ts';
import { publishReviewStatus, REVIEWING_STATUS } from './commit-status.ts';
import { createReviewedCodePredicate, mergeFindings } from './findings.ts';
import { readLineHashes } from './line-anchors.ts';
import { reviewOutputSchema } from './output-schema.ts';
import { buildReviewContext } from './review-context.ts';
import type { ReviewState } from './review-state.ts';
import type { ReviewScope } from './scope.ts';
import { formatReviewResult } from './views.ts';

const OUTPUT_FILE = 'findings.json';
const MAX_STORED_RUNS = 30;

/** Runs the review turn, and merges its findings into `reviewState`. */
export async function runReviewTurn(
  context: HandlerContext,
  reviewState: ReviewState,
  scope: ReviewScope,
): Promise<{ text: string; files: FileChanges }> {
  const { repo, base, head, previousHead, selectedFiles, reviewableFiles } = scope;
  const [threadContext, diffContext] = await Promise.all([
    // Omits the linked issue, which would cost an additional API call on every push.
    loadCurrentThreadContext(context),
    buildReviewContext(context, {
      reviewState,
      head,
      selectedFiles,
      fullDiff: previousHead ? reviewableFiles : undefined,
    }),
    // An automatic review posts no progress comment, so it sets a pending commit status.
    context.request.cause === 'push' && publishReviewStatus(context, head, REVIEWING_STATUS),
  ]);
  const turnOutput = await runCommandTurn(context, {
    contextItems: [...threadContext, ...diffContext],
    schemas: { [OUTPUT_FILE]: reviewOutputSchema },
    isLean: true,
    replace: (history) => getReviewReplacementReason(context, history),
  });

  const reviewOutput = parseJsonOutput(turnOutput, OUTPUT_FILE, reviewOutputSchema);
  for (const finding of reviewOutput.findings) finding.path = finding.path.replace(`${repo.path}/`, '');
  const hasInstruction = Boolean(context.text || context.continuing?.text);
  const findingCounts = mergeFindings(reviewState, reviewOutput, {
    settings: context.config.settings.review,
    lineHashes: await readLineHashes(
      repo,
      head,
      reviewOutput.findings.map(({ path }) => path),
    ),
    isReviewedCode:
      previousHead && selectedFiles.length > 0 && !hasInstruction
        ? createReviewedCodePredicate(scope.diff.fullDiff, selectedFiles)
        : () => false,
  });

  // If `head` is unchanged, previously omitted files are reviewed from `base`.
  const fromSha = previousHead && previousHead !== head ? previousHead : base;
  const usage = { ...sumUsage(context.turns.map((turn) => turn.usage)) };
  reviewState.runs = [
    ...reviewState.runs,
    { from: fromSha, to: head, prompt: turnOutput.metrics.prompt, usage },
  ].slice(-MAX_STORED_RUNS);
  return {
    text: formatReviewResult(fromSha, head, selectedFiles.length, findingCounts),
    files: turnOutput.files,
  };
}

function getReviewReplacementReason(
  { flags, request, config, continuing }: Pick<CommandContext, 'request' | 'flags' | 'continuing' | 'config'>,
  history: SessionHistory,
): string | undefined {
  // Replaces the session for `--full`, because a session that approved this code would approve it again.
  if (flags.full && !continuing && !flags.retry) return '`--full` was given';
  const isAutomatic = request.cause === 'push' || request.cause === 'follow-up';
  return isAutomatic ? getSessionReplacementReason(history, config.settings, Date.now()) : undefined;
}
