import { join } from 'node:path';
import * as z from 'zod';
import { readText, toJson, writeText } from '../state/files.ts';
import { usageSchema } from '../state/job-state.ts';
import { readSessionId, type SessionKey, writeSessionId } from './sessions-file.ts';

export const SESSIONS_DIRECTORY = 'sessions';

const historySchema = z.object({
  sessionId: z.string(),
  /** The number of times that the group had been cleared with `--clear` when the session started. */
  clears: z.number(),
  runs: z.number(),
  /** The commands whose init prompt the session has received. */
  commands: z.record(z.string(), z.object({ fingerprint: z.string(), initBytes: z.number() })),
  /** Maps each context item's key to the hash of the version last sent to the session. */
  seen: z.record(z.string(), z.string()),
  usage: usageSchema,
  model: z.string().optional(),
  contextTokens: z.number().optional(),
  contextWindowTokens: z.number().optional(),
  usedAt: z.string(),
});

export type SessionHistory = z.infer<typeof historySchema>;

export interface Session {
  id: string;
  /** The session's history; undefined if `history.json` is unreadable, as for a session that another tool created. */
  history: SessionHistory | undefined;
}

/** Returns the directory that contains a session's history and, on a runner, its transcript. */
export function getSessionDirectory(jobDirectory: string, { agent, group }: SessionKey): string {
  return join(jobDirectory, SESSIONS_DIRECTORY, agent, group);
}

export async function loadSession(
  jobDirectory: string,
  sessionKey: SessionKey,
): Promise<Session | undefined> {
  const sessionId = readSessionId(jobDirectory, sessionKey);
  if (!sessionId) return undefined;
  const history = await readText(getHistoryPath(jobDirectory, sessionKey))
    .then((text) => historySchema.parse(JSON.parse(text ?? '')))
    .catch(() => undefined);
  return { id: sessionId, history: history?.sessionId === sessionId ? history : undefined };
}

export async function saveSession(
  jobDirectory: string,
  sessionKey: SessionKey,
  history: SessionHistory,
): Promise<void> {
  await writeText(getHistoryPath(jobDirectory, sessionKey), toJson(history));
  writeSessionId(jobDirectory, sessionKey, history.sessionId);
}

function getHistoryPath(jobDirectory: string, sessionKey: SessionKey): string {
  return join(getSessionDirectory(jobDirectory, sessionKey), 'history.json');
}
