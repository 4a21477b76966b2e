/** Quotes `text` as a single argument for a POSIX shell. */
export function quoteShellArgument(text: string): string {
  return `'${text.replaceAll("'", "'\\''")}'`;
}
