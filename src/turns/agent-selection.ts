import { findAgent } from '../agents/registry.ts';
import { SETTINGS_FILE, type Settings } from '../config/settings.ts';
import { findClosestMatch } from '../core/closest-match.ts';
import { UsageError } from '../core/errors.ts';
import type { Turn } from '../engine/turn.ts';
import { formatInlineCode } from '../markdown/format.ts';
import type { CommandRegistry } from '../parser/command-registry.ts';

type AgentPreference = Settings['perCommand'][string];

/** Restricts `model` and `effort`, which are inserted into the agents' arguments and configuration files. */
const SAFE_NAME_PATTERN = /^\w[\w.:/@+[\]-]*$/;

/**
 * Selects the agent, model and effort. Precedence: `flags`, then `settings.perCommand`, then the top-level `settings`.
 */
export function selectAgent(
  registry: CommandRegistry,
  flags: AgentPreference,
  commandName: string,
  settings: Settings,
): Pick<Turn, 'agent' | 'model' | 'effort'> {
  const commandSettings = getCommandSettings(registry, commandName, settings.perCommand);
  const defaultAgentId = commandSettings.agent ?? settings.agent;
  const agentId = flags.agent ?? defaultAgentId;
  // A `model` or `effort` setting applies only to the agent that it was configured with.
  const preferences = [
    flags,
    ...(agentId === defaultAgentId ? [commandSettings] : []),
    ...(agentId === settings.agent ? [settings] : []),
  ];
  const [model, effort] = (['model', 'effort'] as const).map((key) => {
    const value = preferences.map((preference) => preference[key]).find(Boolean);
    if (value && !SAFE_NAME_PATTERN.test(value))
      throw new UsageError(
        `Invalid ${key} ${formatInlineCode(value)}. Expected only letters, digits and \`. : / @ + - _ [ ]\`.`,
      );
    return value;
  });
  return { agent: findAgent(agentId, settings.agents), model, effort };
}

function getCommandSettings(
  registry: CommandRegistry,
  commandName: string,
  perCommand: Settings['perCommand'],
): AgentPreference {
  const commandNames = registry.commands.map(({ name }) => name);
  const unknownName = Object.keys(perCommand).find((name) => !commandNames.includes(name));
  if (unknownName === undefined) return perCommand[commandName] ?? {};
  const suggestion =
    commandNames.find((name) => name.endsWith(` ${unknownName}`)) ??
    findClosestMatch(unknownName, commandNames, 3);
  throw new UsageError(
    `${SETTINGS_FILE}: \`perCommand\` has the unknown command ${formatInlineCode(unknownName)}. Expected a full command name, such as \`${suggestion ?? 'pr review'}\`.`,
  );
}
