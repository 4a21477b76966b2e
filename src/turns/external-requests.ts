import { isBotLogin, isSameLogin } from '../core/logins.ts';
import { fetchUserPermission } from '../github/permissions.ts';
import type { CommandContext } from '../handler/handler.ts';

/**
 * Returns whether users without write access can trigger `request`: an automatic triage, an automatic review of a push
 * to their fork, or a request from one of `allowedBots`, which react to any user's issues and releases.
 */
export async function isExternalRequest({
  host,
  request,
  thread,
  config,
}: Pick<CommandContext, 'host' | 'request' | 'config' | 'thread'>): Promise<boolean> {
  const { id, sender } = request;
  if (isBotLogin(sender) && config.settings.allowedBots.some((bot) => isSameLogin(bot, sender))) return true;
  // The prefix checks also match follow-ups, which inherit the parent request's `sender` and `id` prefix.
  if (id.startsWith('intake-')) return true;
  // For a push to one of the repository's own branches, the router has verified write access.
  if (!id.startsWith('push-') || thread?.kind !== 'pr' || !thread.isFork || !host.github) return false;
  return (await fetchUserPermission(host.github, sender)) !== 'write';
}
