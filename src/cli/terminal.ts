import { stripVTControlCharacters } from 'node:util';
import type { GitDirectory } from '../core/git-directory.ts';
import type { Env } from '../core/program.ts';
import type { Repository } from '../core/thread.ts';
import type { Flags } from '../parser/flags.ts';

/** The environment of the `frg` process. */
export interface Terminal {
  cwd: string;
  env: Env;
  /** The directory of the built-in prompts. */
  promptsDirectory: string;
}

export const EXIT_CODES = { done: 0, skipped: 0, failed: 1, misuse: 2, cancelled: 130 } as const;

/** Writes `markdown` to `stream`: rendered if it is a TTY, and as Markdown source otherwise. */
export async function printMarkdown(
  markdown: string,
  stream: NodeJS.WriteStream = process.stdout,
): Promise<void> {
  const text = stripVTControlCharacters(markdown);
  stream.write(
    `${stream.isTTY ? (await import('./render.ts')).renderTerminalMarkdown(text, stream) : text}\n`,
  );
}

export function printLines(lines: string[]): void {
  process.stdout.write(`${stripVTControlCharacters(lines.join('\n'))}\n`);
}

export function printProgress(text: string): void {
  for (const line of stripVTControlCharacters(text).split('\n')) process.stderr.write(`  ${line}\n`);
}

/** The environment in which local requests run, and the flags that select their output format. */
export interface LocalRunContext {
  flags: Flags;
  project: GitDirectory;
  terminal: Terminal;
  log(line: string): void;
  /** Returns the GitHub client. Defaults to `findGitHubRepository(project)`. */
  getGitHub?(): Promise<Repository | undefined>;
}
