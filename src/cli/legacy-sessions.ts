import { join } from 'node:path';
import * as z from 'zod';
import type { SelectedIds } from '../config/context.ts';
import type { GitDirectory } from '../core/git-directory.ts';
import type { JobId } from '../core/job-id.ts';
import { formatJobId, getJobKey, parseJobId } from '../core/job-id.ts';
import type { ProcessContext } from '../core/program.ts';
import { WORK_DIRECTORY } from '../hosts/local/state-reader.ts';
import { createLocalStore } from '../hosts/local/state-store.ts';
import { adoptSessions, type SessionReference } from '../sessions/sessions-file.ts';
import { readContext, writeContext } from './context-file.ts';
import { getSelectedJobs, STANDALONE_COMMANDS } from './target.ts';

const LEGACY_KEY = 'agent_sessions';
/** The agent of entries in the flat legacy format, which has no agent key. Copilot resumes sessions by name. */
const LEGACY_DEFAULT_AGENT = 'copilot';

const pointerSchema = z.looseObject({
  session_id: z.string().optional(),
  session_name: z.string().optional(),
});
const legacySchema = z.record(z.string(), z.union([z.string(), z.record(z.string(), pointerSchema)]));

/** Moves `[agent_sessions]` from the context file into jobs. The table is retained while any entry's job is unknown. */
export async function migrateSessions(project: GitDirectory, options: ProcessContext): Promise<void> {
  const { selectedIds, otherKeys } = await readContext(project);
  const { [LEGACY_KEY]: legacyTable, ...remainingKeys } = otherKeys;
  const legacySessions = legacySchema.safeParse(legacyTable).data;
  if (!legacySessions) return;
  const sessionReferences = Object.entries(legacySessions).flatMap(([key, value]): SessionReference[] =>
    typeof value === 'string'
      ? [{ table: LEGACY_DEFAULT_AGENT, key, entry: { session_id: value, session_name: value } }]
      : Object.entries(value).map(([group, entry]) => ({ table: key, key: group, entry })),
  );
  const jobNames = sessionReferences
    .map((sessionReference) => inferSessionJob(sessionReference, selectedIds))
    .map((jobId) => jobId && formatJobId(jobId));
  for (const job of new Set(jobNames)) {
    if (!job) continue;
    const jobStore = await createLocalStore(project, { ...options, shouldSeed: false }).openJob(
      parseJobId(job),
    );
    try {
      if (
        adoptSessions(
          jobStore.directory,
          sessionReferences.filter((_, index) => jobNames[index] === job),
        )
      )
        options.log(`Moved sessions from the context file to ${join(WORK_DIRECTORY, job)}.`);
    } finally {
      await jobStore.close();
    }
  }
  // Removes `LEGACY_KEY` last, so that a crash duplicates the sessions instead of losing them.
  if (!jobNames.includes(undefined)) await writeContext(project, { selectedIds, otherKeys: remainingKeys });
}

/** Infers the job from the suffix of the session's name, and falls back to the job of `selectedIds`. */
function inferSessionJob({ key, entry }: SessionReference, selectedIds: SelectedIds): JobId | undefined {
  const [group = ''] = key.split('-');
  if (STANDALONE_COMMANDS.includes(group)) return { kind: 'standalone', name: group };
  const id = parseSessionSuffix(entry.session_name ?? '');

  return getSelectedJobs(id ? { issue: id, ticket: id } : selectedIds).find(
    ({ kind }) => (kind === 'ticket') === (group === 'ticket'),
  );
}

/** Returns the issue or ticket id of `sessionName`, which is `<group>-<number>` or ends with `-<job name>`. */
function parseSessionSuffix(sessionName: string): string | undefined {
  const suffixes = [...sessionName.matchAll(/-(?=([\w-]+)$)/g)].map(([, suffix = '']) => parseJobId(suffix));
  const jobId = suffixes.find(({ kind }) => kind !== 'standalone' && kind !== 'branch');
  return jobId ? getJobKey(jobId) : /^[a-z_]+-(\d+)$/.exec(sessionName)?.[1];
}
