import { join } from 'node:path';
import type { Machine } from '../core/machine.ts';
import type { Env } from '../core/program.ts';
import { getSessionDirectory, type Session } from '../sessions/session.ts';
import { createAgentHome, saveTranscript } from '../sessions/transcripts.ts';
import type { Turn } from './turn.ts';

/** A private home directory for one agent call, which contains the agent's settings and transcript. */
export interface AgentHome {
  path: string;
  /** The environment variables that set the CLI's home and configuration directories to `path`. */
  env: Env;
  /** Saves the transcript of `sessionId`, if that is defined. The directory must not be used afterwards. */
  close(sessionId: string | undefined): Promise<void>;
}

/**
 * Creates the agent's home directory and restores the transcript of `session`. The path is the same for every call of a
 * session, because some CLIs include it in the cached system prompt.
 */
export async function openAgentHome(
  turn: Turn,
  session: Session | undefined,
  { agentHomes, secrets }: Machine,
): Promise<AgentHome> {
  const { agent, group, jobDirectory } = turn;
  const { configDirectory } = agent;
  const sessionDirectory = getSessionDirectory(jobDirectory, { agent: agent.id, group });
  const path = join(agentHomes.getParentDirectory(jobDirectory), agent.id, group);
  const hasTranscript = await createAgentHome(path, session && sessionDirectory);
  if (session && !hasTranscript) {
    const transcriptGlobs = agent.getTranscriptGlobs(session.id);
    await agentHomes.importTranscript({ sessionDirectory, globs: transcriptGlobs, configDirectory }, path);
  }

  return {
    path,
    env: {
      TMPDIR: join(path, 'tmp'),
      ...agentHomes.getHomeEnv(path, configDirectory),
      ...(configDirectory && { [configDirectory.variable]: join(path, configDirectory.name) }),
    },
    async close(sessionId) {
      if (sessionId)
        await saveTranscript(path, agent.getTranscriptGlobs(sessionId), sessionDirectory, secrets);
      await agentHomes.release(path);
    },
  };
}
