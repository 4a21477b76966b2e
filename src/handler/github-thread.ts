import { UsageError } from '../core/errors.ts';
import type { Repository, Thread } from '../core/thread.ts';
import type { CommandContext } from './handler.ts';

export function requireGitHubThread({
  host,
  thread,
  command,
}: Pick<CommandContext, 'host' | 'command' | 'thread'>): {
  github: Repository;
  thread: Thread;
} {
  if (host.github && thread) return { github: host.github, thread };
  const requirement = host.github
    ? 'an issue or pull request number. Add `--issue` or `--pr`'
    : 'a GitHub remote named origin and a token. Add the remote, and set GITHUB_TOKEN or run `gh auth login`';
  throw new UsageError(`Cannot publish: \`${command.name}\` requires ${requirement}.`);
}
