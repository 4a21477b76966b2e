import { homedir } from 'node:os';
import { join } from 'node:path';
import { AGENTS, listAgentConfigPaths, listAgentCredentialPaths } from '../../agents/registry.ts';
import type { TrustedFiles } from '../../core/file-tree.ts';
import type { GitDirectory } from '../../core/git-directory.ts';
import type { Machine } from '../../core/machine.ts';
import type { ProcessContext } from '../../core/program.ts';
import { type BuildEnvironment, getCacheVariables } from '../../sandbox/build-environment.ts';
import { createSandbox } from '../../sandbox/sandbox.ts';
import { UserWorktree } from '../../sandbox/user-worktree.ts';
import { listSecretValues } from '../../sandbox/variables.ts';
import { hashText } from '../../state/files.ts';
import { createLocalAgentHomes, createUserLogin, rejectMissingAgent } from './agent-runtime.ts';
import { WORK_DIRECTORY } from './state-reader.ts';

interface LocalMachineOptions extends ProcessContext {
  project: GitDirectory;
  promptsDirectory: string;
  trustedFiles: TrustedFiles;
}

/**
 * Creates the local `Machine`. As on a runner, programs can read the project and toolchains, but not the home
 * directory.
 */
export function createLocalMachine({
  project,
  promptsDirectory,
  trustedFiles,
  log,
  signal,
}: LocalMachineOptions): Machine {
  const { GITHUB_TOKEN, GH_TOKEN, ...env } = project.env;
  const homeDirectory = env.HOME ?? homedir();
  const cacheDirectory = join(env.XDG_CACHE_HOME || join(homeDirectory, '.cache'), 'forge');
  const projectCacheDirectory = join(cacheDirectory, hashText(project.path));
  const userLogin = { userHome: homeDirectory, env };
  const machine = {
    env,
    login: createUserLogin(userLogin),
    agentHomes: createLocalAgentHomes(projectCacheDirectory, userLogin),
    installAgent: rejectMissingAgent,
    promptsDirectory,
    secrets: listSecretValues(project.env),
  };
  // `jobsDirectory` is hidden even from a program that has write access to the enclosing worktree.
  const jobsDirectory = join(project.path, WORK_DIRECTORY);
  const agentVariables = AGENTS.flatMap(({ configDirectory }) => configDirectory?.variable ?? []);
  const relocatedDirectories = [...RELOCATION_VARIABLES, ...agentVariables].flatMap(
    (name) => env[name] || [],
  );
  const filesystemRules = {
    home: homeDirectory,
    hiddenPaths: [homeDirectory, jobsDirectory, cacheDirectory, ...relocatedDirectories, ...DATA_DIRECTORIES],
    visiblePaths: [project.path, join(jobsDirectory, '.gitignore')],
    agentCredentialPaths: listAgentCredentialPaths(),
  };
  const worktree = new UserWorktree(
    { ...project, env },
    { cacheDirectory: projectCacheDirectory, jobsDirectory, agentConfigPaths: listAgentConfigPaths() },
  );
  return {
    ...machine,
    worktree,
    ...createSandbox({
      ...machine,
      filesystemRules,
      buildEnvironment: BUILD_ENVIRONMENT,
      trustedFiles,
      worktree,
      processEnv: env,
      log,
      signal,
    }),
  };
}

/** The local build environment: the user's installed packages, and temporary caches for each program. */
const BUILD_ENVIRONMENT: BuildEnvironment = {
  getDefaultEnv: getCacheVariables,
  addPackageDirectories: async (program) => program,
};

/** Other home directories and mounted drives, such as the Windows home directory under WSL. */
const DATA_DIRECTORIES =
  process.platform === 'linux' ? ['/home', '/root', '/mnt', '/media', '/run/media', '/srv'] : [];

/** Environment variables that can move credentials and application data out of the home directory. */
const RELOCATION_VARIABLES = [
  ...['XDG_CONFIG_HOME', 'XDG_DATA_HOME', 'XDG_STATE_HOME', 'XDG_RUNTIME_DIR'],
  ...['GH_CONFIG_DIR', 'GNUPGHOME'],
];
