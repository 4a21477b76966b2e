import { exec } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import stripJsonComments from 'strip-json-comments';
import { readJson } from '../config/syntax.ts';
import type { ConfigDirectory, UserLogin } from '../core/agent-runtime.ts';
import { readText } from '../state/files.ts';

const CREDENTIAL_COMMAND_TIMEOUT_MS = 60_000;

export function getUserDirectory({ env, userHome }: UserLogin, { name, variable }: ConfigDirectory): string {
  return env[variable] || join(userHome, name);
}

/** Reads the JSON object at `path`, which may contain comments. Returns an empty object if the file does not exist. */
export async function readUserSettings<T>(path: string): Promise<Partial<T>> {
  const text = stripJsonComments((await readText(path)) ?? '', { trailingCommas: true });
  return text.trim() ? Object(readJson(text, path)) : {};
}

export function pickKeys<T extends object>(settings: T, pattern: RegExp): Partial<T> {
  return Object.fromEntries(Object.entries(settings).filter(([key]) => pattern.test(key))) as Partial<T>;
}

/**
 * Runs the user's credential `command` in `userHome`, outside the checkout. Returns its output, or undefined if it
 * fails.
 */
export function runCredentialCommand(
  command: string,
  { env, userHome }: UserLogin,
): Promise<string | undefined> {
  return promisify(exec)(command, { cwd: userHome, env, timeout: CREDENTIAL_COMMAND_TIMEOUT_MS }).then(
    ({ stdout }) => stdout.trim() || undefined,
    () => undefined,
  );
}

/** Parses the `Name: value` lines of `text` into headers with lowercase names. */
export function parseHeaderLines(text = ''): Record<string, string> {
  return Object.fromEntries(
    [...text.matchAll(/^\s*([\w-]+)\s*:(.*)$/gm)].map(([, name = '', value = '']) => [
      name.toLowerCase(),
      value.trim(),
    ]),
  );
}
