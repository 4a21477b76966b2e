import { resolveFeatureAlias } from '../commands/feature/job-feature.ts';
import type { Thread } from '../core/thread.ts';
import type { CommandContext, HandlerContext } from '../handler/handler.ts';
import { resolveCommand } from '../parser/aliases.ts';
import type { CommandDefinition } from '../parser/command-definition.ts';
import type { Flags } from '../parser/flags.ts';
import type { Invocation } from '../parser/parse.ts';
import { parseCommandLine } from '../parser/parse.ts';
import type { RequestRecord } from '../state/job-state.ts';
import type { Host, RequestContext } from './host.ts';

/** A request's command and arguments, after aliases and `retry` are resolved. */
export interface ResolvedCommand {
  command: CommandDefinition;
  flags: Flags;
  text: string;
  continuing?: HandlerContext['continuing'];
  /** The target thread. `retry` may continue a command from another thread of the job. */
  thread: Thread | undefined;
  notes: string[];
}

export function createCommandContext(
  context: RequestContext,
  resolvedCommand: ResolvedCommand,
): CommandContext {
  const { host, request, config, job, reply } = context;
  const { command, flags, text, continuing, thread, notes } = resolvedCommand;
  const shouldPublish = thread !== undefined && (host.policy.shouldPublish || flags.publish === true);
  const { branchPrefix } = config.settings;
  return {
    host,
    registry: host.registry,
    request: { ...request, number: thread?.number ?? request.number },
    command,
    flags,
    text,
    continuing,
    config,
    job,
    thread,
    workspace: host.createWorkspace({ thread, job, branchPrefix, shouldPublish, notes }),
    reply,
    shouldPublish,
    notes,
  };
}

/** Resolves the command of `invocation` for `thread`. An alias may depend on the state of the job's feature. */
export function resolveJobCommand(
  { host, job }: RequestContext,
  invocation: Invocation,
  thread: Thread | undefined,
): CommandDefinition {
  const aliasContext = { thread: thread?.kind, feature: job.state.forge.feature !== undefined };
  return resolveCommand(host.registry, resolveFeatureAlias(job.state, invocation), aliasContext);
}

/** Restores the command of `requestRecord`, which an earlier request stored. */
export function parseRequestRecord(
  { registry }: Host,
  requestRecord: RequestRecord,
): Pick<ResolvedCommand, 'command' | 'flags' | 'text'> {
  const command = resolveCommand(registry, requestRecord.command, { thread: undefined });
  const { flags, text } = parseCommandLine(registry, requestRecord.line, 'terminal');
  return { command, flags, text };
}
