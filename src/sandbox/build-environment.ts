import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Env, Program } from '../core/program.ts';
import { tryGit } from '../git/git.ts';

/** The host's locations for the packages and caches of sandboxed programs. */
export interface BuildEnvironment {
  /** Returns default variables, which `Program.env` overrides. `scratchDirectory` is deleted when the program exits. */
  getDefaultEnv(scratchDirectory: string): Env;
  /** Returns `program` with the package installation directories that its builds require. */
  addPackageDirectories(program: Program): Promise<Program>;
}

/** Returns `program` with read-only submodule metadata and the host's package directories. */
export async function addBuildEnvironment(
  program: Program,
  { buildEnvironment, env }: { buildEnvironment: BuildEnvironment; env: Env },
): Promise<Program> {
  if (program.access === 'read') return program;
  return buildEnvironment.addPackageDirectories({
    ...program,
    readOnly: [...(program.readOnly ?? []), ...(await listSubmoduleGitPaths(program.cwd, env))],
  });
}

/**
 * Redirects package caches to `directory`. The default caches are read-only, because unsandboxed programs trust them.
 */
export function getCacheVariables(directory: string): Env {
  return mapVariablesToSubdirectories(directory, [
    'npm_config_cache',
    'NPM_CONFIG_CACHE',
    'UV_CACHE_DIR',
    'GOCACHE',
  ]);
}

export function mapVariablesToSubdirectories(directory: string, variables: string[]): Env {
  return Object.fromEntries(variables.map((name) => [name, join(directory, name.toLowerCase())]));
}

/**
 * Lists each submodule's `.git` path, or its directory if it is uninitialized. These must be read-only, because git
 * outside the sandbox would execute a filter configured there.
 */
async function listSubmoduleGitPaths(cwd: string, env: Env): Promise<string[]> {
  const repositoryRoot = await tryGit({ path: cwd, env }, ['rev-parse', '--show-toplevel']);
  if (!repositoryRoot) return [];
  const indexListing = (await tryGit({ path: repositoryRoot, env }, ['ls-files', '--stage', '-z'])) ?? '';
  return indexListing
    .split('\0')
    .filter((indexEntry) => indexEntry.startsWith('160000 '))
    .map((indexEntry) => join(repositoryRoot, indexEntry.slice(indexEntry.indexOf('\t') + 1)))
    .map((directory) => (existsSync(join(directory, '.git')) ? join(directory, '.git') : directory));
}
