import { type ParseArgsConfig, parseArgs } from 'node:util';
import { getErrorMessage, UsageError } from '../core/errors.ts';

/** Parses the flags of a CLI-only subcommand. Throws a `UsageError` that includes `usage` if `args` is invalid. */
export function parseCliOptions<const Options extends NonNullable<ParseArgsConfig['options']>>(
  args: string[],
  options: Options,
  usage: string,
): ReturnType<typeof parseArgs<{ options: Options }>>['values'] {
  try {
    return parseArgs({ args, options }).values;
  } catch (error) {
    throw new UsageError(`${getErrorMessage(error)}. Usage: ${usage}`);
  }
}
