import { UsageError } from '../core/errors.ts';
import type { CommandContext } from '../handler/handler.ts';

/** Throws if `thread` is a pull request from a fork. Call it before running any code from the checkout. */
export function rejectForkPullRequest({ thread, command }: Pick<CommandContext, 'command' | 'thread'>): void {
  if (thread?.kind !== 'pr' || !thread.isFork) return;
  throw new UsageError(
    `\`${command.name}\` cannot run on this pull request: it would run code from a fork. Review the code, then push it to a branch of this repository.`,
  );
}
