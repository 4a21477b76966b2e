import { existsSync, realpathSync } from 'node:fs';
import { basename, delimiter, dirname, isAbsolute, join } from 'node:path';
import type { Env } from '../core/program.ts';
import { CERTIFICATE_VARIABLES } from './variables.ts';

/** The installation paths of version managers and package managers, relative to the home directory. */
const HOME_TOOLCHAINS = [
  '.rustup .cargo go/pkg sdk .m2/repository .m2/wrapper .gradle/caches .gradle/wrapper .gradle/jdks .nuget/packages',
  '.nvm .volta .bun .deno .yarn/berry/cache .pyenv .virtualenvs .rbenv .rvm .gem .asdf .sdkman .dotnet .nix-profile',
  '.local/lib .local/pipx .cache/node .cache/ms-playwright .cache/pypoetry/virtualenvs .cache/pre-commit',
  '.tool-versions .python-version .ruby-version .nvmrc .config/mise .local/state/mise',
  ...['mise', 'uv/python', 'uv/tools', 'pipx', 'pypoetry', 'pnpm', 'fnm', 'virtualenvs', 'gem'].map(
    (name) => `.local/share/${name}`,
  ),
].flatMap((line) => line.split(' '));

const TOOLCHAIN_VARIABLES_PATTERN =
  /^((JAVA|ANDROID|CARGO|RUSTUP|PNPM|VOLTA|GEM|MAVEN)_HOME|(PYENV|DOTNET)_ROOT|GOROOT|NVM_DIR|VIRTUAL_ENV|CONDA_PREFIX)$/;
/** Entry names that identify a toolchain installation when they are siblings of a `bin` directory. */
const INSTALLATION_ENTRIES = ['lib', 'libexec', 'versions', 'pkg'];

/** Lists the paths that the executable `file` and the tools on `env.PATH` must read, even inside hidden directories. */
export function listToolchainPaths(file: string, env: Env, home: string): string[] {
  const executableDirectories = [
    ...(env.PATH ?? '').split(delimiter).filter(isAbsolute),
    ...(isAbsolute(file) && existsSync(file) ? [dirname(realpathSync(file))] : []),
  ];
  const installationDirectories = executableDirectories
    .filter((directory) => /^(\.?bin|shims)$/.test(basename(directory)))
    .map(dirname)
    // Excludes ~/.local, which also contains every application's data, and git repositories, which are the user's
    // projects.
    .filter(
      (parentDirectory) =>
        parentDirectory !== join(home, '.local') && !existsSync(join(parentDirectory, '.git')),
    )
    .filter(
      (parentDirectory) =>
        parentDirectory.includes('/node_modules') ||
        INSTALLATION_ENTRIES.some((name) => existsSync(join(parentDirectory, name))),
    );
  const configuredPaths = Object.entries(env).flatMap(([name, value]) =>
    (TOOLCHAIN_VARIABLES_PATTERN.test(name) || CERTIFICATE_VARIABLES.test(name)) && isAbsolute(value)
      ? value
      : [],
  );
  return [
    ...executableDirectories,
    ...installationDirectories,
    ...configuredPaths,
    ...HOME_TOOLCHAINS.map((path) => join(home, path)),
  ];
}
