import type { CommandRegistry } from './command-registry.ts';
import { findMatchingCommands } from './command-registry.ts';

export const LABEL_PREFIX = 'forge:';

/**
 * The label of an issue that awaits its reporter's reply. It lets the router identify the reply from the event payload
 * alone.
 */
export const NEEDS_INFO_LABEL = 'needs-info';

const LABEL_COMMAND_LINES: Record<string, string> = { feature: 'feature start' };

/** Returns the labels that `frg init` creates. Any other `forge:<command>` label also triggers its command. */
export function getStandardLabels(registry: CommandRegistry): { name: string; description: string }[] {
  return ['draft', 'triage', 'plan', 'implement', 'review', 'feature'].flatMap((labelSuffix) => {
    const command = findMatchingCommands(registry, LABEL_COMMAND_LINES[labelSuffix] ?? labelSuffix).at(-1);
    return command
      ? [{ name: LABEL_PREFIX + labelSuffix, description: `Forge: ${command.summary}`.slice(0, 100) }]
      : [];
  });
}

/** Returns the command line of `label`. `labelMappings` (the `labels` setting) cannot override a built-in label. */
export function getLabelCommandLine(
  registry: CommandRegistry,
  label: string,
  labelMappings: Record<string, string>,
): string | undefined {
  const normalizedLabel = normalizeLabel(label);
  return (
    getBuiltInLine(registry, label) ??
    Object.entries(labelMappings).find(([key]) => normalizeLabel(key) === normalizedLabel)?.[1]
  );
}

/**
 * Returns the command line of a `forge:<command>` label. No setting overrides it, so the router need not fetch the
 * settings.
 */
export function getBuiltInLine(registry: CommandRegistry, label: string): string | undefined {
  const normalizedLabel = normalizeLabel(label);
  if (!normalizedLabel.startsWith(LABEL_PREFIX)) return undefined;
  const labelSuffix = normalizedLabel.slice(LABEL_PREFIX.length).trim();
  const commandLine = Object.hasOwn(LABEL_COMMAND_LINES, labelSuffix)
    ? (LABEL_COMMAND_LINES[labelSuffix] ?? labelSuffix)
    : labelSuffix;
  // A label that names no command, such as `forge:wontfix`, is user-defined and must not be parsed as `ask`.
  return findMatchingCommands(registry, commandLine).length > 0 ? commandLine : undefined;
}

function normalizeLabel(label: string): string {
  return label.trim().toLowerCase();
}
