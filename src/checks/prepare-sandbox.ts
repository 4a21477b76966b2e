import type { Access } from '../core/program.ts';
import type { CommandContext } from '../handler/handler.ts';
import { formatNameList } from '../markdown/format.ts';
import { redactSecrets } from '../markdown/redact.ts';
import { rejectForkPullRequest } from './forks.ts';

const MAX_LISTED_NAMES = 5;

/** Prepares the sandbox for programs with the given `access`. Throws if no sandbox is available. */
export async function prepareSandbox(
  context: Pick<CommandContext, 'host' | 'command' | 'config' | 'thread'>,
  access: Access,
): Promise<void> {
  if (access === 'none') return;
  if (access !== 'read') rejectForkPullRequest(context);
  await context.host.machine.prepare(context.config.settings.sandbox, access);
}

/** Returns the path of `directory` inside the sandbox of an agent with `access`. */
export async function resolveAgentDirectory(
  context: Pick<CommandContext, 'host' | 'command' | 'config' | 'thread'>,
  directory: string,
  access: Access,
): Promise<string> {
  const { machine } = context.host;
  if (access === 'read') return directory;
  await prepareSandbox(context, access);
  return machine.isSandboxed() ? machine.worktree.resolveWritablePath(directory) : directory;
}

/** Adds notes that list the changes and hosts that the sandbox denied, and the settings that allow them. */
export function reportSandboxDenials({
  host: { machine },
  notes,
}: Pick<CommandContext, 'host' | 'notes'>): void {
  const { discardedPaths, conflictPaths } = machine.worktree.drainReport();
  const formatPaths = (paths: string[]): string =>
    redactSecrets(formatNameList(paths, MAX_LISTED_NAMES), machine.secrets);
  if (discardedPaths.length > 0)
    notes.push(
      `Discarded the changes to ${formatPaths(discardedPaths)}: each path is protected, was ignored, is not writable or was changed by you during the run. To allow changes to a protected or ignored path, add it to \`sandbox.writable\` in forge.config.json.`,
    );
  if (conflictPaths.length > 0)
    notes.push(
      `Files that you changed during the run were not overwritten. Merge the agent's versions from ${formatPaths(conflictPaths)}.`,
    );
  // Redacts the host names, because an untrusted program may have embedded a secret in them.
  const deniedHosts = machine.drainDeniedHosts().map((host) => redactSecrets(host, machine.secrets));
  if (deniedHosts.length === 0) return;
  notes.push(
    `The sandbox denied connections to ${formatNameList(deniedHosts, MAX_LISTED_NAMES)}. If the project needs one, add it to \`sandbox.domains\` in forge.config.json.`,
  );
}
