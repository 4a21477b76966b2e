import { type AliasContext, toShortestCommandLine } from './aliases.ts';
import type { CommandDefinition } from './command-definition.ts';
import { getCommandFlags } from './command-definition.ts';
import type { CommandRegistry } from './command-registry.ts';
import { findMatchingCommands } from './command-registry.ts';
import { FLAG_DEFINITIONS, type FlagName } from './flags.ts';

/** `/forge` in a comment, `frg` in a terminal. */
export type CommandPrefix = '/forge' | 'frg';

/** Renders Markdown help for `topic`: one command, a family such as `issue`, or all commands valid in `thread`. */
export function renderHelp(
  registry: CommandRegistry,
  topic: string,
  prefix: CommandPrefix,
  thread?: AliasContext['thread'],
): string {
  const name = topic.toLowerCase();
  const matchingCommands = findMatchingCommands(registry, name);
  if (matchingCommands.length > 0)
    return matchingCommands.map((command) => renderCommandHelp(command, prefix)).join('\n\n');

  const familyCommands = registry.commands.filter((command) => command.name.startsWith(`${name} `));
  const excludedTarget = thread && (thread === 'pr' ? 'issue' : 'pr');
  const listedCommands =
    familyCommands.length > 0 ? familyCommands : registry.commands.filter(({ on }) => on !== excludedTarget);
  return [
    ...listedCommands.map(
      (command) =>
        `- \`${prefix} ${toShortestCommandLine(registry, command.name, thread)}\`: ${command.summary}`,
    ),
    '',
    `\`${prefix} help <command>\` gives a command's flags.`,
  ].join('\n');
}

function renderCommandHelp(command: CommandDefinition, prefix: CommandPrefix): string {
  const flagLines = getCommandFlags(command).flatMap((name) => {
    const { description, isTerminalOnly } = FLAG_DEFINITIONS[name];
    if (isTerminalOnly && prefix !== 'frg') return [];
    return `- \`${formatFlagUsage(name)}\`: ${description}`;
  });
  const textPlaceholder = command.requiredText
    ? ` <${command.requiredText}>`
    : command.agent
      ? ' [text]'
      : '';
  return [
    `\`${prefix} ${command.name} [flags]${textPlaceholder}\``,
    '',
    `${command.summary}.`,
    '',
    ...flagLines,
  ].join('\n');
}

export function formatFlagUsage(name: FlagName): string {
  const { value, short } = FLAG_DEFINITIONS[name];
  return `${short ? `-${short}, ` : ''}--${name}${value ? ` <${value}>` : ''}`;
}
