import type { Settings } from '../config/settings.ts';
import { isSameLogin } from '../core/logins.ts';
import type { Repository } from '../core/thread.ts';
import { fetchUserPermission } from '../github/permissions.ts';
import type { CommandRegistry } from '../parser/command-registry.ts';
import { findMatchingCommands } from '../parser/command-registry.ts';
import type { Trigger } from './events.ts';
import { isForkReviewAllowed } from './forks.ts';

/**
 * Returns whether `trigger.sender` may run `commandLine`. Queries the permission from the API, because
 * `author_association` does not imply access and issue templates let any user apply labels.
 */
export async function isAuthorized(
  registry: CommandRegistry,
  github: Repository,
  trigger: Trigger,
  commandLine: string,
  getSettings: () => Promise<Settings>,
  listStartedCommands = async (): Promise<string[]> => [],
): Promise<boolean> {
  if (trigger.cause === 'push' && trigger.fork) {
    const isForkAllowed = await isForkReviewAllowed(registry, github, trigger, listStartedCommands);
    if (!isForkAllowed || !trigger.bot) return isForkAllowed;
  }
  if (trigger.bot) return (await getSettings()).allowedBots.some((bot) => isSameLogin(bot, trigger.sender));
  // Authorizes automatic triage for all users, because the sender controls neither the command nor its text.
  if (trigger.cause === 'intake') return true;
  const permission = await fetchUserPermission(github, trigger.sender);
  return (
    permission === 'write' ||
    (permission === 'triage' && trigger.cause === 'label' && isReadOnlyCommand(registry, commandLine))
  );
}

function isReadOnlyCommand(registry: CommandRegistry, commandLine: string): boolean {
  const commands = findMatchingCommands(registry, commandLine);
  return commands.length > 0 && commands.every(({ access }) => access === 'read');
}
