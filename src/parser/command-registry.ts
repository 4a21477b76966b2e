import type { AliasScope, CommandDefinition } from './command-definition.ts';
import { ALIAS_SCOPES } from './command-definition.ts';

/** The commands that the parser and the router accept. */
export interface CommandRegistry {
  commands: CommandDefinition[];
  /** The targets of each alias, in the order of `ALIAS_SCOPES`. */
  aliases: Map<string, Partial<Record<AliasScope, CommandDefinition>>>;
}

export function createCommandRegistry(commands: CommandDefinition[]): CommandRegistry {
  const aliases: CommandRegistry['aliases'] = new Map();
  for (const scope of ALIAS_SCOPES) {
    for (const command of commands.filter(({ aliasScopes }) => aliasScopes?.includes(scope))) {
      const alias = command.name.slice(command.name.lastIndexOf(' ') + 1);
      aliases.set(alias, { ...aliases.get(alias), [scope]: command });
    }
  }
  return { commands, aliases };
}

/** Returns the command whose full name is `name`. */
export function findCommand({ commands }: CommandRegistry, name: string): CommandDefinition | undefined {
  return commands.find((command) => command.name === name);
}

/** Returns every command that `name`, a full name or an alias, can resolve to. */
export function findMatchingCommands(registry: CommandRegistry, name: string): CommandDefinition[] {
  const commands = [findCommand(registry, name), ...Object.values(registry.aliases.get(name) ?? {})];
  return [...new Set(commands)].filter((command) => command !== undefined);
}

/** Groups `definitions` by the first word of `name`. Single-word commands form the last group. */
export function groupByFamily<Definition extends { name: string }>(
  definitions: Definition[],
): Definition[][] {
  const getFamily = ({ name }: Definition): string => (name.includes(' ') ? (name.split(' ')[0] ?? '') : '');
  const familyNames = [...new Set([...definitions.map(getFamily).filter(Boolean), ''])];
  return familyNames
    .map((name) => definitions.filter((definition) => getFamily(definition) === name))
    .filter(({ length }) => length > 0);
}
