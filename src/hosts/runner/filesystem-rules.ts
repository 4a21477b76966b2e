import { homedir } from 'node:os';
import { join } from 'node:path';
import { listAgentCredentialPaths } from '../../agents/registry.ts';
import type { FilesystemRules } from '../../sandbox/paths.ts';
import type { WorktreeGuard } from '../../sandbox/worktree-guard.ts';

interface RunnerDirectories {
  temp: string;
  toolsDirectory: string;
  promptsDirectory: string;
  checkout: string;
}

/** Exposes Forge's checkout and the toolchains to programs, and hides the files of the runner and of other steps. */
export function buildRunnerFilesystemRules(
  env: NodeJS.ProcessEnv,
  { temp, toolsDirectory, promptsDirectory, checkout }: RunnerDirectories,
): FilesystemRules {
  const home = env.HOME ?? homedir();
  const actionDirectory = join(promptsDirectory, '../..');
  // A self-hosted runner stores its credentials two levels above `temp`, which may be outside the home directory.
  const runnerCredentialPaths = ['.credentials', '.credentials_rsaparams'].map((name) =>
    join(temp, '../..', name),
  );
  return {
    home,
    hiddenPaths: [home, temp, actionDirectory, env.GITHUB_WORKSPACE ?? [], runnerCredentialPaths].flat(),
    visiblePaths: [checkout, toolsDirectory],
    agentCredentialPaths: listAgentCredentialPaths(),
  };
}

/** A no-op guard: a runner's checkout has no ignored secrets and is deleted after the job. */
export const CHECKOUT_GUARD: WorktreeGuard = {
  readSecrets: async () => [],
  guardProgram: (program, _exemptPaths, run) => run(program),
};
