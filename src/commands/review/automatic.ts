import picomatch from 'picomatch';
import type { Settings } from '../../config/settings.ts';
import { isSameLogin } from '../../core/logins.ts';
import type { PullRequest } from '../../core/thread.ts';
import { formatTokenCount } from '../../markdown/numbers.ts';
import { formatContextWindowUsage } from '../../reports/footer.ts';
import { getContextWindowUsage } from '../../sessions/context-window.ts';
import type { SessionHistory } from '../../sessions/session.ts';

/**
 * The context size in tokens above which resuming a session costs more than starting a new one. `cold` is the
 * break-even point of the `review` benchmark. `warm` is about twice the benchmark's value, to allow for the surrounding
 * code that a real session reads.
 */
export const BREAK_EVEN_TOKENS = { cold: 3000, warm: 12_000 };

/** Returns the reason to skip the automatic review of `pullRequest`, or undefined to review it. */
export function getAutoReviewSkipReason(
  pullRequest: PullRequest,
  isPaused: boolean,
  { automatic, only, skip }: Settings['review'],
): string | undefined {
  if (!automatic) return 'automatic review is off';
  if (isPaused) return 'automatic review is paused';
  if (pullRequest.closed || pullRequest.isDraft)
    return `the pull request is ${pullRequest.closed ? 'closed' : 'a draft'}`;
  const filters = [
    ['authors', 'author', (login: string) => isSameLogin(login, pullRequest.author)],
    ['bases', 'base branch', (pattern: string) => picomatch.isMatch(pullRequest.base.branch, pattern)],
    [
      'labels',
      'labels',
      (label: string) =>
        pullRequest.labels.some((appliedLabel) => appliedLabel.toLowerCase() === label.toLowerCase()),
    ],
  ] as const;
  const failedFilter = filters.find(
    ([key, , matches]) => skip[key].some(matches) || (only[key].length > 0 && !only[key].some(matches)),
  );
  return failedFilter && `the settings exclude it by its ${failedFilter[1]}`;
}

/**
 * Returns the reason to replace the session in `history` if it is full or expensive to resume. Used for automatic
 * reviews, where no user can pass `--clear`.
 */
export function getSessionReplacementReason(
  history: SessionHistory,
  settings: Settings,
  nowMs: number,
): string | undefined {
  const windowUsage = getContextWindowUsage(history, settings);
  if (!windowUsage) return undefined;
  if (windowUsage.full) return `the last session was full, at ${formatContextWindowUsage(windowUsage)}`;
  const isCacheCold = nowMs - Date.parse(history.usedAt) >= settings.review.cacheMinutes * 60_000;
  if (windowUsage.tokens <= BREAK_EVEN_TOKENS[isCacheCold ? 'cold' : 'warm']) return undefined;
  return `the last session was ${isCacheCold ? 'cold' : 'long'}, and its ${formatTokenCount(windowUsage.tokens)} tokens cost more to resend than to replace`;
}
