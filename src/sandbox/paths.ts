import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Program, SandboxSettings } from '../core/program.ts';
import { createSandboxStartError, formatOutputExcerpt } from './system.ts';
import { listToolchainPaths } from './toolchain-paths.ts';

/**
 * Credential paths, relative to the home directory. They are hidden even inside a readable toolchain or project
 * directory.
 */
const CREDENTIAL_PATHS = [
  '.ssh .gnupg .netrc .git-credentials .password-store .pgpass .vault-token .bash_history .zsh_history',
  '.aws .azure .kube .docker .terraform.d .config/gcloud .config/gh .config/hub .config/git/credentials',
  '.npmrc .yarnrc.yml .pypirc .gem/credentials .local/share/gem/credentials .cargo/credentials .cargo/credentials.toml',
  '.m2/settings.xml .gradle/gradle.properties .config/composer/auth.json .local/share/keyrings',
  '.gemini .mozilla .config/google-chrome .config/chromium',
].flatMap((line) => line.split(' '));

/** The host's rules for which paths sandboxed programs can read. */
export interface FilesystemRules {
  home: string;
  hiddenPaths: string[];
  /** Readable exceptions inside `hiddenPaths`. */
  visiblePaths: string[];
  /** The agents' credential paths, which are hidden in addition to `CREDENTIAL_PATHS`. */
  agentCredentialPaths: string[];
}

export interface PathPolicy {
  denyRead: string[];
  allowRead: string[];
  allowWrite: string[];
  denyWrite: string[];
}

/** Returns the paths that `program` may read and write. Reads are allowed by default; writes are denied by default. */
export function buildPathPolicy(
  program: Program,
  filesystemRules: FilesystemRules,
  settings: SandboxSettings,
): PathPolicy {
  const resolveHomePath = (path: string): string => resolveFromHome(filesystemRules.home, path);
  const allowWrite = resolveExistingPaths([
    ...program.writable,
    ...(program.access === 'read' ? [] : settings.writable.map(resolveHomePath)),
  ]);
  const grantedPaths = resolveExistingPaths([
    program.cwd,
    ...(program.readable ?? []),
    ...settings.readable.map(resolveHomePath),
  ]);
  // A hidden directory is replaced by an empty writable one, so each program has a private /tmp.
  const denyRead = resolveExistingPaths([
    ...(process.platform === 'linux' ? ['/tmp'] : []),
    ...filesystemRules.hiddenPaths,
    ...[...CREDENTIAL_PATHS, ...filesystemRules.agentCredentialPaths].map(resolveHomePath),
  ]).filter((path) => path !== '/' && !grantedPaths.includes(path) && !allowWrite.includes(path));
  const isLinux = process.platform === 'linux';
  if (!isLinux) [...denyRead, ...allowWrite, program.cwd].forEach(rejectGlobPath);
  // On macOS the library has no escape for `*`, `[` or `]`, as in `app/[id]/AGENTS.md`, but `?` matches them.
  const toLiteral = (path: string): string => (isLinux ? path : path.replace(/[*[\]]/g, '?'));
  denyRead.push(...resolveExistingPaths(program.hiddenPaths ?? []).map(toLiteral));
  const hiddenPaths = resolveExistingPaths(filesystemRules.hiddenPaths);
  const toolchainPaths = resolveExistingPaths(
    listToolchainPaths(program.file, program.env, filesystemRules.home),
  ).filter((path) => !hiddenPaths.some((otherPath) => otherPath === path || isInside(otherPath, path)));
  const toolPaths = [...resolveExistingPaths(filesystemRules.visiblePaths), ...toolchainPaths].filter(
    (path) => path !== '/',
  );

  // Splits `path` into entries that contain no writable directory. Read-only mounts are applied last, and would make a
  // nested writable directory read-only.
  const excludeWritablePaths = (path: string): string[] => {
    if (denyRead.includes(path) || allowWrite.includes(path)) return [];
    // Ignores a writable `directory` inside a hidden one under `path`, whose later mount makes `directory` writable
    // again.
    const isExposed = (directory: string): boolean =>
      isInside(directory, path) &&
      !denyRead.some((otherPath) => isInside(otherPath, path) && isInside(directory, otherPath));
    if (!allowWrite.some(isExposed)) return [path];
    return readdirSync(path, { withFileTypes: true })
      .filter((entry) => !entry.isSymbolicLink())
      .flatMap(({ name }) => excludeWritablePaths(join(path, name)));
  };
  return {
    denyRead,
    allowWrite,
    allowRead: [...new Set([...grantedPaths, ...toolPaths])]
      .filter((path) => denyRead.some((directory) => isInside(path, directory)))
      .flatMap(excludeWritablePaths),
    denyWrite: resolveExistingPaths([
      ...allowWrite.map((directory) => join(directory, '.git')),
      ...resolveExistingPaths(program.readOnly ?? []).flatMap(excludeWritablePaths),
    ]),
  };
}

export function resolveFromHome(home: string, path: string): string {
  return resolve(home, path.replace(/^~\//, ''));
}

/** Throws if `path` has a glob character: on macOS the library would treat it as a pattern and misapply the rule. */
function rejectGlobPath(path: string): void {
  const [globPath] = /^.*?[*?[\]][^/]*/.exec(path) ?? [];
  if (globPath)
    throw createSandboxStartError(
      `path ${formatOutputExcerpt(globPath)} contains a glob character`,
      'Rename it to a name without `[`, `]`, `*` or `?`.',
    );
}

function resolveExistingPaths(paths: string[]): string[] {
  return [...new Set(paths.filter(existsSync).map((path) => realpathSync(path)))];
}

function isInside(path: string, directory: string): boolean {
  return path.startsWith(`${directory}/`);
}
