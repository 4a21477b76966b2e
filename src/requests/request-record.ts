import type { HandlerContext } from '../handler/handler.ts';
import { joinParagraphs } from '../markdown/format.ts';
import { resolveCommand } from '../parser/aliases.ts';
import { getCommandFlags } from '../parser/command-definition.ts';
import type { Invocation } from '../parser/parse.ts';
import { formatCommandLine } from '../parser/parse.ts';
import type { RequestRecord } from '../state/job-state.ts';
import { renameJobStage } from '../state/stages.ts';
import type { ResolvedCommand } from './context.ts';
import type { RequestContext } from './host.ts';

export function createRequestRecord(
  { request, host }: RequestContext,
  { command, flags, text, continuing, thread }: ResolvedCommand,
): RequestRecord {
  const commandLine = formatRecordedLine({
    name: command.name,
    flags,
    text: joinParagraphs(text, continuing?.text),
  });
  const { id, sender, at } = request;
  return {
    id,
    command: command.name,
    line: commandLine,
    number: thread?.number ?? request.number,
    sender,
    at,
    run: host.run.id,
    status: 'working',
  };
}

/** Implements `HandlerContext.forwardRequest`. */
export async function forwardRequest(
  context: HandlerContext,
  requestRecord: RequestRecord,
  name: string,
  text: string,
): Promise<HandlerContext> {
  const command = resolveCommand(context.registry, name, { thread: undefined });
  await context.startRequest();
  const acceptedFlags: string[] = getCommandFlags(command);
  const flags = Object.fromEntries(
    Object.entries(context.flags).filter(([flag]) => acceptedFlags.includes(flag)),
  );
  renameJobStage(context.job.state, requestRecord.command, name);
  Object.assign(requestRecord, { command: name, line: formatRecordedLine({ name, flags, text }) });
  return { ...context, command, text };
}

/** Formats the command line that `retry` repeats, without the session flags `--clear` and `--retry`. */
function formatRecordedLine({ name, flags: { clear, retry, ...flags }, text }: Invocation): string {
  return formatCommandLine({ name, flags, text });
}
