import { existsSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { COMMAND_REGISTRY } from '../commands/registry.ts';
import { type SelectedIds, toPathSafeId } from '../config/context.ts';
import { UsageError } from '../core/errors.ts';
import type { GitDirectory } from '../core/git-directory.ts';
import type { JobId } from '../core/job-id.ts';
import { createIssueJobId, getJobKey } from '../core/job-id.ts';
import { tryGit } from '../git/git.ts';
import { createLocalStateReader, getJobDirectory } from '../hosts/local/state-reader.ts';
import { resolveCommand } from '../parser/aliases.ts';
import type { CommandDefinition } from '../parser/command-definition.ts';
import { findMatchingCommands } from '../parser/command-registry.ts';
import type { Flags } from '../parser/flags.ts';
import { TICKET_FILE } from '../parser/outputs.ts';
import type { Invocation } from '../parser/parse.ts';
import { getIdsFromEnv, ID_VARIABLES, readContext } from './context-file.ts';
import { ID_FLAGS, parseIssueId, parsePullRequestId, parseTicketId } from './ids.ts';
import { listJobsWithFeatures } from './local-jobs.ts';

/** The command, job and thread that a CLI invocation resolves to. */
export interface CommandTarget {
  command: CommandDefinition;
  jobId: JobId;
  number: number | undefined;
  /** Flags derived from the context, and `--context-file` paths made relative to the project root. */
  impliedFlags: Flags;
}

export interface IdSelection {
  /** The ids passed as flags. */
  flagIds: SelectedIds;
  /** The effective ids, including those from environment variables and the context file. */
  ids: SelectedIds;
}

/** Commands that use an issue only if a flag selects one. Otherwise each uses a job named after the command. */
export const STANDALONE_COMMANDS = ['ask', 'run', 'backlog'];

/** Commands that operate on the current branch if no id is selected. */
const BRANCH_COMMANDS = ['pr review', 'pr fix', 'pr draft', 'code review'];

export async function resolveCommandTarget(
  { name, flags, text }: Invocation,
  project: GitDirectory,
  cwd: string,
): Promise<CommandTarget> {
  const selection = await resolveIdSelection(flags, project, cwd);
  const { flagIds, ids } = selection;
  const command = resolveLocalCommand(name, selection);
  const impliedFlags: Flags = {
    ...(command.agent && ids.service && !flags.service && { service: ids.service }),
    ...(command.on === 'ticket' && ids.ticket && { ticket: ids.ticket }),
    ...(flags['context-file'] && {
      'context-file': flags['context-file'].map((path) => relative(project.path, resolve(cwd, path))),
    }),
  };
  const createTarget = (jobId: JobId, id?: string): CommandTarget => ({
    command,
    jobId,
    number: parseThreadNumber(id),
    impliedFlags,
  });
  const hasIdFlag = Object.keys(flagIds).length > 0;

  if (command.name === 'retry' && !hasIdFlag) return createTarget(await findLatestJob(project, ids));
  if (ids.ticket && (command.on === 'ticket' || (command.name === 'retry' && flagIds.ticket))) {
    const jobId: JobId = { kind: 'ticket', name: toPathSafeId(ids.ticket) };
    const hasTicketFile = existsSync(join(getJobDirectory(project, jobId), TICKET_FILE));
    return createTarget(jobId, hasTicketFile ? undefined : ids.ticket);
  }
  const id = getThreadId(command, selection);
  if (id) return createTarget(createIssueJobId(toPathSafeId(ids.issue ?? id)), id);
  if (BRANCH_COMMANDS.includes(command.name)) {
    const branch = await tryGit(project, ['branch', '--show-current']);
    return createTarget({ kind: 'branch', name: toPathSafeId(branch || 'detached') });
  }
  if (/^(feature|loop) /.test(command.name))
    return createTarget(...(await resolveFeatureJob(project, command, text)));
  if (command.on === 'repository' && command.agent)
    return createTarget({ kind: 'standalone', name: command.agent.directory });
  throw createMissingIdError(command);
}

/**
 * Resolves the ids. Flags take precedence over environment variables, which take precedence over the context file. If a
 * flag differs from its default, all default ids except `service` are discarded.
 */
export async function resolveIdSelection(
  flags: Flags,
  project: GitDirectory,
  cwd: string,
): Promise<IdSelection> {
  const parseIds = (rawIds: SelectedIds): SelectedIds => ({
    ...(rawIds.issue && { issue: parseIssueId(rawIds.issue) }),
    ...(rawIds.pr && { pr: parsePullRequestId(rawIds.pr) }),
    ...(rawIds.ticket && { ticket: parseTicketId(rawIds.ticket, project, cwd) }),
  });
  const flagIds = parseIds(
    Object.fromEntries(ID_FLAGS.flatMap((name) => (flags[name] ? [[name, flags[name]]] : []))),
  );
  const defaultIds = { ...(await readContext(project)).selectedIds, ...parseIds(getIdsFromEnv(project.env)) };
  const matchesDefaults = ID_FLAGS.every(
    (name) => !flagIds[name] || toPathSafeId(flagIds[name]) === toPathSafeId(defaultIds[name] ?? ''),
  );
  return {
    flagIds,
    ids: matchesDefaults
      ? defaultIds
      : { ...(defaultIds.service && { service: defaultIds.service }), ...flagIds },
  };
}

/** Returns the job of `issue`, or else of `pr`, followed by the job of `ticket`. */
export function getSelectedJobs({ issue, pr, ticket }: SelectedIds): JobId[] {
  const id = issue ?? pr;
  return [
    ...(id ? [createIssueJobId(toPathSafeId(id))] : []),
    ...(ticket ? [{ kind: 'ticket' as const, name: toPathSafeId(ticket) }] : []),
  ];
}

function resolveLocalCommand(name: string, { flagIds, ids }: IdSelection): CommandDefinition {
  const { issue, pr } = STANDALONE_COMMANDS.includes(name) || flagIds.issue || flagIds.pr ? flagIds : ids;
  const isPullRequestCommand =
    pr && findMatchingCommands(COMMAND_REGISTRY, name).some(({ on }) => on !== 'issue');
  return resolveCommand(COMMAND_REGISTRY, name, {
    thread: name.includes(' ') ? undefined : isPullRequestCommand ? 'pr' : issue ? 'issue' : undefined,
  });
}

function getThreadId({ on, agent }: CommandDefinition, { flagIds, ids }: IdSelection): string | undefined {
  if (on === 'issue' || on === 'pr') return ids[on];
  if (on === 'ticket') return flagIds.issue;
  const explicitId = flagIds.pr ?? flagIds.issue;
  return STANDALONE_COMMANDS.includes(agent?.group ?? '') ? explicitId : (explicitId ?? ids.pr ?? ids.issue);
}

/** Returns the most recently used job, excluding the issue and ticket jobs that `ids` does not select. */
async function findLatestJob(project: GitDirectory, ids: SelectedIds): Promise<JobId> {
  const selectedJobs = getSelectedJobs(ids);
  const isEligible = (jobId: JobId): boolean =>
    selectedJobs.length === 0 ||
    jobId.kind === 'branch' ||
    jobId.kind === 'standalone' ||
    selectedJobs.some((selectedJob) => isDeepStrictEqual(selectedJob, jobId));
  const latestJob = (await createLocalStateReader(project).listJobs()).find(isEligible) ?? selectedJobs[0];
  if (latestJob) return latestJob;
  throw new UsageError(
    '`retry` found nothing to retry: no command has run in this project. Run `frg help` to list the commands.',
  );
}

/**
 * Resolves the job when no issue is selected: from the feature name for `feature start`, otherwise the only local
 * feature.
 */
async function resolveFeatureJob(
  project: GitDirectory,
  command: CommandDefinition,
  text: string,
): Promise<[jobId: JobId, id?: string]> {
  const featureJobs = await listJobsWithFeatures(project);
  if (command.name === 'feature start') {
    const [name = ''] = text.split(/\s/, 1);
    if (!name)
      throw new UsageError(
        'Command `feature start` requires an issue or a feature name. Pass `--issue <id>`, or a name and a description: `feature start <name> <text>`.',
      );
    return [
      featureJobs.find(([, feature]) => feature.name === name)?.[0] ?? createIssueJobId(toPathSafeId(name)),
    ];
  }
  const [onlyJob] = featureJobs.length === 1 ? featureJobs : [];
  if (onlyJob) return [onlyJob[0], getJobKey(onlyJob[0])];
  const ids = featureJobs.map(([jobId]) => getJobKey(jobId));
  throw new UsageError(
    ids.length === 0
      ? 'Cannot select a feature: no feature has run on this machine. Pass `--issue <id>`, or create one with `feature start <name> <text>`.'
      : `Cannot select a feature: ${ids.length} features have run on this machine. Pass one of: ${ids.map((id) => `\`--issue ${id}\``).join(', ')}.`,
  );
}

function parseThreadNumber(id = ''): number | undefined {
  return /^\d+$/.test(toPathSafeId(id)) ? Number(toPathSafeId(id)) : undefined;
}

function createMissingIdError({ name, on }: CommandDefinition): UsageError {
  const flag = on === 'pr' || on === 'ticket' ? on : 'issue';
  const targetLabel = { issue: 'Issue', pr: 'Pull Request', ticket: 'Ticket' }[flag];
  return new UsageError(
    `${targetLabel} ID required for '${name.split(' ')[0]}' operations. Pass \`--${flag} <id>\`, set ${ID_VARIABLES[flag]}, or run \`frg config set-${flag} <id>\`.`,
  );
}
