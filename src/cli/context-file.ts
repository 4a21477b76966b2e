import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'smol-toml';
import {
  CONTEXT_FILE,
  type ContextFile,
  parseContext,
  type SelectedIds,
  toContextTable,
} from '../config/context.ts';
import type { GitDirectory } from '../core/git-directory.ts';
import type { Env } from '../core/program.ts';
import { readText, writeText } from '../state/files.ts';

export const ID_VARIABLES = {
  issue: 'FORGE_ISSUE_ID',
  pr: 'FORGE_PR_ID',
  ticket: 'FORGE_TICKET_ID',
} as const;

export async function readContext(project: GitDirectory): Promise<ContextFile> {
  return parseContext((await readText(join(project.path, CONTEXT_FILE))) ?? '');
}

export async function writeContext(project: GitDirectory, contextFile: ContextFile): Promise<void> {
  // Adds `CONTEXT_FILE` to a `.gitignore`, because it is specific to one user.
  const gitignorePath = join(project.path, CONTEXT_FILE, '../.gitignore');
  if (!existsSync(gitignorePath)) await writeText(gitignorePath, '/.gitignore\n/context.toml\n');
  await writeText(join(project.path, CONTEXT_FILE), stringify(toContextTable(contextFile)));
}

export function getIdsFromEnv(env: Env): SelectedIds {
  const idEntries = Object.entries(ID_VARIABLES).map(([name, variable]) => [name, env[variable]?.trim()]);
  return Object.fromEntries(idEntries.filter(([, value]) => value));
}
