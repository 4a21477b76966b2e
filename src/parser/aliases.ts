import { UsageError } from '../core/errors.ts';
import type { CommandDefinition } from './command-definition.ts';
import type { CommandRegistry } from './command-registry.ts';
import { findMatchingCommands } from './command-registry.ts';

/** The context that determines which command an alias resolves to. */
export interface AliasContext {
  /** The thread kind; undefined in a terminal with no issue or pull request selected. */
  thread: 'issue' | 'pr' | undefined;
  /** Whether the job has a feature. */
  feature?: boolean;
}

/** Resolves `name`, a full command name or an alias. Throws if the command is unknown or does not apply to `thread`. */
export function resolveCommand(
  registry: CommandRegistry,
  name: string,
  { thread, feature }: AliasContext,
): CommandDefinition {
  const commandsByScope = registry.aliases.get(name);
  const command =
    (feature && commandsByScope?.feature) ||
    (thread && commandsByScope?.[thread]) ||
    findMatchingCommands(registry, name)[0];
  if (!command) throw new UsageError(`Unknown command \`${name}\`. Run \`help\` to list the commands.`);
  if (thread && (command.on === 'issue' || command.on === 'pr') && command.on !== thread) {
    const requiredTarget = command.on === 'pr' ? 'a pull request' : 'an issue';
    throw new UsageError(
      `Command \`${command.name}\` requires ${requiredTarget}. Run it on ${requiredTarget}, or run \`help\` to list the commands for this thread.`,
    );
  }
  return command;
}

/** Replaces the command name in `commandLine` with its alias for `thread`, if it has an unambiguous one. */
export function toShortestCommandLine(
  { aliases }: CommandRegistry,
  commandLine: string,
  thread: AliasContext['thread'],
): string {
  for (const [alias, commandsByScope] of aliases) {
    const command = thread && commandsByScope[thread];
    // Skips an alias that resolves to another command when the job has a feature.
    if (
      command &&
      (commandsByScope.feature ?? command) === command &&
      `${commandLine} `.startsWith(`${command.name} `)
    )
      return alias + commandLine.slice(command.name.length);
  }
  return commandLine;
}
