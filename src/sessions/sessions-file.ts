import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { stringify } from 'smol-toml';
import writeFileAtomic from 'write-file-atomic';
import * as z from 'zod';
import { readToml } from '../config/syntax.ts';

export const SESSIONS_FILE = 'sessions.toml';

/** Progress Forge's table names, for agents whose table name differs from the agent id. */
const TABLE_NAMES: Record<string, string> = { github_copilot: 'copilot' };

// Restricts `session_id`, which is used in command-line arguments and paths. Progress Forge writes "unknown" for a
// missing id.
const sessionEntrySchema = z.object({ session_id: z.string().regex(/^(?!unknown$)\w[\w.-]*$/) });

export interface SessionKey {
  agent: string;
  group: string;
}

export function readSessionId(directory: string, { agent, group }: SessionKey): string | undefined {
  const tables = readTables(directory);
  return sessionEntrySchema.safeParse(tables[getTableName(tables, agent)]?.[group]).data?.session_id;
}

/**
 * Stores `sessionId` in the sessions file. Synchronous, so that concurrent sessions cannot overwrite each other's
 * entries.
 */
export function writeSessionId(directory: string, { agent, group }: SessionKey, sessionId: string): void {
  const tables = readTables(directory);
  const tableName = getTableName(tables, agent);
  tables[tableName] = {
    ...tables[tableName],
    [group]: { session_id: sessionId, session_name: `${group}-${basename(directory)}` },
  };
  writeTables(directory, tables);
}

/** An entry of a sessions file that another tool wrote. */
export interface SessionReference {
  table: string;
  key: string;
  entry: { session_id?: string | undefined; session_name?: string | undefined };
}

/** Adds `references` to the sessions file, and returns whether it changed. Appends `-legacy` to a conflicting key. */
export function adoptSessions(directory: string, references: SessionReference[]): boolean {
  const tables = readTables(directory);
  const originalToml = stringify(tables);
  for (const { table, key, entry: sessionEntry } of references) {
    const entriesByKey = { ...tables[table] };
    let availableKey = key;
    while (
      availableKey in entriesByKey &&
      JSON.stringify(entriesByKey[availableKey]) !== JSON.stringify(sessionEntry)
    )
      availableKey += '-legacy';
    tables[table] = { ...entriesByKey, [availableKey]: sessionEntry };
  }
  writeTables(directory, tables);
  return stringify(tables) !== originalToml;
}

function writeTables(directory: string, tables: Tables): void {
  mkdirSync(directory, { recursive: true });
  writeFileAtomic.sync(join(directory, SESSIONS_FILE), stringify(tables));
}

type Tables = Record<string, Record<string, unknown> | undefined>;

function readTables(directory: string): Tables {
  const path = join(directory, SESSIONS_FILE);
  return existsSync(path) ? (readToml(new TextDecoder().decode(readFileSync(path)), path) as Tables) : {};
}

function getTableName(tables: Tables, agentId: string): string {
  return agentId in tables ? agentId : (TABLE_NAMES[agentId] ?? agentId);
}
