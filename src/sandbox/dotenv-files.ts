import { basename, join } from 'node:path';
import { parseEnv } from 'node:util';
import { glob } from 'tinyglobby';
import type { GitDirectory } from '../core/git-directory.ts';
import { runGit } from '../git/git.ts';
import { readText } from '../state/files.ts';
import { isLikelySecret } from './variables.ts';

const DOTENV_NAME_PATTERN = /^\.env/;
const DEPENDENCY_DIRECTORY_PATTERN =
  /^(node_modules|\.?venv|\.?env|vendor|\.tox|\.nox|\.bundle|\.yarn|\.pixi)$/;

/** Matches random-looking text, such as a key, a hash or a UUID. */
const RANDOM_TEXT_PATTERN = /(?=[a-z]*\d)[a-z\d]{16}|[a-z]{24}|[\da-f]{8}(-[\da-f]{4}){3}/i;
const SETTING_NAME_PATTERN =
  /(^|_)(MODEL|REGION|HOST(NAME)?|DOMAIN|NAME|TITLE|ENV|PATH|DIR|VERSION|E?MAIL|FROM|TIME_?ZONE|TZ|OPTIONS|FLAGS)(_|$)/i;

/**
 * Returns the absolute paths of the `.env*` files in `ignoredPaths`, searching ignored directories other than
 * dependencies to depth 2. Outside git, where `ignoredPaths` is undefined, searches `root` to depth 2.
 */
export async function findDotenvFiles(root: string, ignoredPaths: string[] = ['./']): Promise<string[]> {
  const globOptions = {
    dot: true,
    absolute: true,
    deep: 2,
    followSymbolicLinks: false,
    ignore: ['**/node_modules'],
  };
  const matchesByPath = ignoredPaths.map((path) => {
    if (!path.endsWith('/')) return DOTENV_NAME_PATTERN.test(basename(path)) ? [join(root, path)] : [];
    const isSkipped =
      DEPENDENCY_DIRECTORY_PATTERN.test(basename(path)) || /^\.forge\/|__pycache__/.test(path);
    return isSkipped ? [] : glob('**/.env*', { ...globOptions, cwd: join(root, path) });
  });
  return [...new Set((await Promise.all(matchesByPath)).flat())];
}

/**
 * Returns the values in the files at `paths` that could be secrets. Excludes ports and words such as `development`,
 * whose redaction would corrupt results, and values that are committed to `repository`.
 */
export async function readDotenvSecrets(repository: GitDirectory, paths: string[]): Promise<string[]> {
  const fileContents = await Promise.all(paths.map((path) => readText(path).catch(() => undefined)));
  const candidateValues = fileContents
    .flatMap((text = '') => Object.entries(parseEnv(text) as Record<string, string>))
    .flatMap(([name, value]) => [
      ...(isSecretCandidate(name, value) ? [value] : []),
      ...[URL.parse(value)?.password ?? ''].filter((password) => isSecretCandidate('PASSWORD', password)),
    ]);
  const singleLineValues = candidateValues.filter((value) => !value.includes('\n'));
  if (singleLineValues.length === 0) return candidateValues;
  const grepOutput = await runGit(repository, ['grep', '-hIoF', '--no-color', '-f', '-', 'HEAD'], {
    input: singleLineValues.join('\n'),
  }).catch(() => '');
  const committedValues = new Set(grepOutput.split('\n'));
  return candidateValues.filter((value) => !committedValues.has(value));
}

function isSecretCandidate(name: string, value: string): boolean {
  if (isLikelySecret(name, value) || /PASS|SALT/i.test(name)) return !/^[a-z]{0,11}$/i.test(value);
  if (RANDOM_TEXT_PATTERN.test(value)) return true;
  return value.length >= 16 && !SETTING_NAME_PATTERN.test(name) && !/^(\.?\/|\w+:\/\/)/.test(value);
}
