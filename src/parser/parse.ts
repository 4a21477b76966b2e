import { findClosestMatch } from '../core/closest-match.ts';
import { UsageError } from '../core/errors.ts';
import { getCommandFlags } from './command-definition.ts';
import type { CommandRegistry } from './command-registry.ts';
import { findMatchingCommands } from './command-registry.ts';
import { FLAG_DEFINITIONS, type FlagName, type Flags } from './flags.ts';

/** A parsed command line. `name` may be an unresolved alias. */
export interface Invocation {
  name: string;
  flags: Flags;
  text: string;
}

/**
 * The maximum command line length. Workflow inputs are limited to 65,535 characters in total, and JSON escaping can
 * double the length.
 */
export const MAX_COMMAND_LENGTH = 30_000;

/** Returns the text after the `/forge` prefix of `comment`, or undefined if it has no such prefix. */
export function extractCommandLine(comment: string): string | undefined {
  const prefix = /^\/forge(?:[^\S\r\n]+|(?=\s|$))/i.exec(comment);
  return prefix ? comment.slice(prefix[0].length) : undefined;
}

/**
 * Parses the text after `/forge`. Only the command name and flags at the start of the first line are parsed; the
 * remainder is returned unchanged as `text`.
 */
export function parseCommandLine(
  registry: CommandRegistry,
  commandLine: string,
  source: 'comment' | 'terminal' = 'comment',
): Invocation {
  if (source === 'comment' && commandLine.length > MAX_COMMAND_LENGTH) {
    throw new UsageError(
      `The command has ${commandLine.length} characters; the maximum is ${MAX_COMMAND_LENGTH}. Post the text as a separate comment.`,
    );
  }
  const firstLine = /^[^\r\n]*/.exec(commandLine.trimStart())?.[0] ?? '';
  const wordMatches = [...firstLine.matchAll(/(?:--[\w-]+=)?"[^"]*"(?=\s|$)|\S+/g)];
  const words = wordMatches.map(([word]) => normalizeDashes(word.replace(/^(--[\w-]+=)?"(.*)"$/, '$1$2')));
  const getTextFrom = (index: number): string =>
    commandLine
      .trimStart()
      .slice(wordMatches[index]?.index ?? firstLine.length)
      .trim();
  if (words.length === 0) return { name: 'help', flags: {}, text: '' };

  const name = findCommandName(registry, words);
  if (!name || (name === 'help' && words.length > 1 && !isTopic(registry, words.slice(1)))) {
    const suggestion = name ? undefined : findClosestCommand(registry, words);
    if (suggestion) throw createUnknownCommandError(suggestion);
    return { name: 'ask', flags: {}, text: getTextFrom(0) };
  }
  const flags: Flags = {};
  let index = name.split(' ').length;
  while (isFlag(words[index])) index += readFlag(registry, name, words.slice(index), flags, source);
  return validateInvocation({ name, flags, text: getTextFrom(words[index] === '--' ? index + 1 : index) });
}

/** Parses the arguments of `frg`. The shell has already split `args`, and flags may follow the text. */
export function parseArguments(registry: CommandRegistry, args: string[]): Invocation {
  const name = findCommandName(registry, args);
  if (!name) throw createUnknownCommandError(findClosestCommand(registry, args));
  const flags: Flags = {};
  const textWords: string[] = [];
  const remainingArgs = args.slice(name.split(' ').length);
  while (remainingArgs.length > 0) {
    const flagWithText = /^(--retry|--edit)=(.*)$/s.exec(remainingArgs[0] ?? '');
    if (flagWithText) remainingArgs.splice(0, 1, ...flagWithText.slice(1));
    else if (remainingArgs[0] === '--') textWords.push(...remainingArgs.splice(0).slice(1));
    else if (isFlag(remainingArgs[0]))
      remainingArgs.splice(0, readFlag(registry, name, remainingArgs, flags, 'terminal'));
    else textWords.push(...remainingArgs.splice(0, 1));
  }
  return validateInvocation({ name, flags, text: textWords.join(' ') });
}

/** Serializes an invocation; the inverse of `parseCommandLine`. */
export function formatCommandLine({ name, flags, text }: Invocation): string {
  const flagArguments = Object.entries(flags).flatMap(([flag, value]) =>
    value === true ? `--${flag}` : [value].flat().map((flagValue) => `--${flag}="${flagValue}"`),
  );
  return [[name, ...flagArguments].join(' '), text].filter(Boolean).join('\n');
}

function listCommandNames(registry: CommandRegistry): string[] {
  return [...registry.commands.map(({ name }) => name), ...registry.aliases.keys()];
}

function findCommandName(registry: CommandRegistry, words: string[]): string | undefined {
  const candidates = [words.slice(0, 2).join(' '), words[0] ?? ''].map((name) => name.toLowerCase());
  return candidates.find((name) => findMatchingCommands(registry, name).length > 0);
}

function isTopic(registry: CommandRegistry, words: string[]): boolean {
  return listCommandNames(registry).some((name) =>
    `${name} `.startsWith(`${words.join(' ').toLowerCase()} `),
  );
}

/** Restores the `--` that mobile keyboards replace with an em dash; the flag would otherwise be parsed as text. */
function normalizeDashes(word: string): string {
  return word.startsWith('—') && Object.hasOwn(FLAG_DEFINITIONS, word.slice(1)) ? `--${word.slice(1)}` : word;
}

function isFlag(word: string | undefined): boolean {
  return /^(--[a-z][\w-]*(=.*)?|-[a-z])$/is.test(word ?? '');
}

/** Returns the closest command name. The maximum edit distance is larger if no text follows the name. */
function findClosestCommand(registry: CommandRegistry, words: string[]): string | undefined {
  const flagIndex = words.findIndex(isFlag);
  const commandWords = flagIndex < 0 ? words : words.slice(0, flagIndex);
  const [family = '', verb = ''] = commandWords.map((word) => word.toLowerCase());
  if (commandWords.length === 1 && isTopic(registry, commandWords)) return `help ${family}`;
  // Suggests a replacement for the CLI-only `loop` subcommands, which a comment would otherwise parse as `ask`.
  if (commandWords.length === 2 && family === 'loop' && ['stop', 'status', 'follow'].includes(verb))
    return verb === 'stop' ? 'stop' : 'status';
  for (const wordCount of [2, 1]) {
    const inputName = commandWords.slice(0, wordCount).join(' ');
    const names = listCommandNames(registry).filter((name) => name.split(' ').length === wordCount);
    const closestName = findClosestMatch(
      inputName,
      names,
      commandWords.length === wordCount && inputName.length > 3 ? 2 : inputName.length > 4 ? 1 : 0,
    );
    if (closestName) return closestName;
  }
  return commandWords.length === 0 ? 'help' : undefined;
}

/** Omits the received words from the message, because they may contain a pasted secret. */
function createUnknownCommandError(suggestion: string | undefined): UsageError {
  return new UsageError(
    `Unknown command. ${suggestion ? `Did you mean \`${suggestion}\`?` : 'Run `help` to list the commands.'}`,
  );
}

/** Parses the flag at the start of `words` into `flags`, and returns the number of words consumed. */
function readFlag(
  registry: CommandRegistry,
  commandName: string,
  words: string[],
  flags: Flags,
  source: 'comment' | 'terminal',
): number {
  const [, rawName = '', inlineValue] = /^--?([^=]+)(?:=(.*))?$/s.exec(words[0] ?? '') ?? [];
  const acceptedFlags = findMatchingCommands(registry, commandName).flatMap(getCommandFlags);
  const name = acceptedFlags.find(
    (flag) => flag === rawName.toLowerCase() || FLAG_DEFINITIONS[flag].short === rawName,
  );
  if (!name) {
    const closestFlag = findClosestMatch(rawName, acceptedFlags);
    const remedy = closestFlag
      ? `Did you mean \`--${closestFlag}\`?`
      : `Run \`help ${commandName}\` to list its flags. Put \`--\` before text that starts with a hyphen.`;
    throw new UsageError(`Unknown flag \`--${rawName}\` for command \`${commandName}\`. ${remedy}`);
  }
  const { value: valueName, isTerminalOnly, isRepeatable } = FLAG_DEFINITIONS[name];
  if (isTerminalOnly && source === 'comment')
    throw new UsageError(`Flag \`--${name}\` works only with \`frg\`. Remove it from the comment.`);

  const flagValues = flags as Partial<Record<FlagName, string | string[] | true>>;
  if (!valueName) {
    // The error omits `inlineValue`, which may be a pasted secret.
    if (inlineValue !== undefined)
      throw new UsageError(
        `Flag \`--${name}\` does not accept a value. Separate text from the flag with a space instead of \`=\`.`,
      );
    flagValues[name] = true;
    return 1;
  }
  const value = inlineValue ?? words[1];
  // Rejects a `value` that an agent's command line could parse as a flag. The error omits `value`, which may be a
  // pasted secret.
  if (!value || /^-|["\r\n\0]/.test(value))
    throw new UsageError(
      `Flag \`--${name}\` has a missing or invalid value. Expected \`--${name} <${valueName}>\`.`,
    );
  flagValues[name] = isRepeatable ? [...((flagValues[name] as string[] | undefined) ?? []), value] : value;
  return inlineValue === undefined ? 2 : 1;
}

function validateInvocation(invocation: Invocation): Invocation {
  const { name, flags } = invocation;
  if (flags.help) return { name: 'help', flags: {}, text: name };
  const retryFlag = (['retry', 'auto-retry'] as const).find((flag) => flags[flag]);
  if (flags.clear && retryFlag) {
    throw new UsageError(
      `Flags \`--clear\` and \`--${retryFlag}\` are mutually exclusive: the first starts a new session, the second resumes one. Use one of them.`,
    );
  }
  return invocation;
}
