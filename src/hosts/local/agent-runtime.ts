import { rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { getUserDirectory } from '../../agents/user-settings.ts';
import type { AgentCli, AgentHomes, AgentLogin, UserLogin } from '../../core/agent-runtime.ts';
import { UsageError } from '../../core/errors.ts';
import type { Env } from '../../core/program.ts';
import { copyMatchingFiles } from '../../sessions/transcripts.ts';

export function createUserLogin(login: UserLogin): AgentLogin {
  return {
    connect: async (connector) => connector.connectAsUser(login),
    rejectionMessage: 'The provider rejected the login. Log in to the agent again, or check its API key.',
  };
}

/** Creates home directories under `directory`, which the project's jobs share, and removes each after its call. */
export function createLocalAgentHomes(directory: string, login: UserLogin): AgentHomes {
  return {
    cacheDirectory: directory,
    getParentDirectory: (jobDirectory) => join(directory, basename(jobDirectory)),
    // Overrides HOME only if the CLI has no `configDirectory`, so that the agent's shell finds the user's toolchains.
    getHomeEnv: (path, configDirectory): Env => (configDirectory ? {} : { HOME: path }),
    // Also searches the user's configuration directory, which has the transcripts of format version 1 and Progress
    // Forge.
    async importTranscript({ sessionDirectory, globs, configDirectory }, path) {
      const { name = '', variable = '' } = configDirectory ?? {};
      await copyMatchingFiles(join(sessionDirectory, 'own'), globs, path);
      await copyMatchingFiles(
        getUserDirectory(login, { name, variable }),
        globs.flatMap((glob) => (glob.startsWith(name) ? glob.slice(name.length).replace(/^\//, '') : [])),
        join(path, name),
      );
    },
    release: (path) => rm(path, { recursive: true, force: true }),
  };
}

/** Throws a `UsageError` for the missing `binary`, because Forge installs no agent on a user's machine. */
export async function rejectMissingAgent({ binary }: AgentCli): Promise<never> {
  throw new UsageError(
    `\`${binary}\` is not on the PATH. Install it and log in, or choose another agent with \`--agent\`.`,
  );
}
