import { fileURLToPath } from 'node:url';
import { COMMAND_REGISTRY } from '../commands/registry.ts';
import { findClosestMatch } from '../core/closest-match.ts';
import { ForgeError, getErrorMessage, InterruptionError, isSystemError, UsageError } from '../core/errors.ts';
import type { Env } from '../core/program.ts';
import { formatInlineCode } from '../markdown/format.ts';
import { findMatchingCommands } from '../parser/command-registry.ts';
import { parseArguments } from '../parser/parse.ts';
import { hasCommands, renderTerminalHelp } from './help.ts';
import { toErrorJson } from './json-output.ts';
import { SUBCOMMANDS } from './subcommands.ts';
import { EXIT_CODES, printLines, type Terminal } from './terminal.ts';

const HELP_FLAGS = ['--help', '-h'];

/** Runs `frg` with `args`, and returns its exit code. */
export function runCli(args: string[]): Promise<number> {
  return dispatchArguments(args).catch((error: unknown) => reportError(error, args));
}

async function dispatchArguments(args: string[]): Promise<number> {
  const terminal: Terminal = {
    cwd: process.cwd(),
    env: process.env as Env,
    promptsDirectory: fileURLToPath(new URL('prompts', import.meta.url)),
  };
  const [commandName = 'help', ...commandArgs] = args[0] === 'export' ? ['config', ...args] : args;
  if (commandName === '--version') {
    printLines([String(process.env.FORGE_VERSION)]);
    return EXIT_CODES.done;
  }
  if (commandName === 'help' || HELP_FLAGS.includes(commandName))
    return printHelp(commandArgs.filter((word) => !word.startsWith('-')));
  if (commandName.startsWith('-'))
    throw new UsageError(
      // Omits the flag's value, which may be a secret.
      `Expected a command as the first argument; received flag ${formatInlineCode(commandName.replace(/=.*/s, ''))}. The command comes before its flags: \`frg <command> [flags] [text]\`. Run \`frg help\` to list the commands.`,
    );
  const isFamily = hasCommands(commandName);
  // A subcommand that shares its name with a command family matches only the names in its `subcommands`.
  const subcommand = SUBCOMMANDS.find(
    ({ name, subcommands = {} }) =>
      name === commandName.toLowerCase() && (!isFamily || Object.hasOwn(subcommands, commandArgs[0] ?? '')),
  );
  if ((subcommand || isFamily) && HELP_FLAGS.includes(commandArgs[0] ?? '')) return printHelp([commandName]);
  if (subcommand)
    return commandArgs.some((arg) => HELP_FLAGS.includes(arg))
      ? printHelp([commandName])
      : (await subcommand.loadHandler())(commandArgs, terminal);

  const suggestion = findClosestMatch(
    commandName,
    SUBCOMMANDS.map(({ name }) => name),
    1,
  );
  if (suggestion && !isFamily && findMatchingCommands(COMMAND_REGISTRY, commandName).length === 0)
    throw new UsageError(`Unknown command \`${commandName}\`. Did you mean \`${suggestion}\`?`);
  const invocation = parseArguments(COMMAND_REGISTRY, args);
  if (invocation.name === 'help') return printHelp(invocation.text.split(' '));
  return (await import('./run.ts')).runLocalCommand(invocation, terminal);
}

function printHelp(words: string[]): number {
  printLines([renderTerminalHelp(words)]);
  return EXIT_CODES.done;
}

function reportError(error: unknown, args: string[]): number {
  if (args.includes('--json')) printLines([JSON.stringify(toErrorJson(getErrorMessage(error)))]);
  if (!(error instanceof ForgeError || isSystemError(error))) throw error;
  process.stderr.write(`frg: ${getErrorMessage(error)}\n`);
  if (error instanceof InterruptionError) return EXIT_CODES.cancelled;
  return error instanceof UsageError ? EXIT_CODES.misuse : EXIT_CODES.failed;
}
