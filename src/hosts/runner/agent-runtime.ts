import type { AgentHomes, AgentLogin, KeyLogin } from '../../core/agent-runtime.ts';

export function createKeyLogin(login: KeyLogin): AgentLogin {
  return {
    connect: async (connector) => connector.connectWithKey(login),
    rejectionMessage: 'The provider rejected the key. Check the secret passed as the `agent-key` input.',
  };
}

/** Creates home directories under `directory`, which belongs to one job and is deleted by the runner. */
export function createRunnerAgentHomes(directory: string): AgentHomes {
  return {
    cacheDirectory: directory,
    getParentDirectory: () => directory,
    getHomeEnv: (path) => ({ HOME: path }),
    // No-op, because the session cache is a runner's only source of transcripts.
    async importTranscript() {},
    async release() {},
  };
}
