import { renderJobFeatureStatus } from '../commands/feature/list-features.ts';
import { parseJobId } from '../core/job-id.ts';
import { replyOnce } from '../github/comments.ts';
import { readRemoteFile } from '../github/contents.ts';
import { joinParagraphs } from '../markdown/format.ts';
import { type CommandPrefix, renderHelp } from '../parser/help.ts';
import type { Invocation } from '../parser/parse.ts';
import { renderJobStatus } from '../reports/status.ts';
import { createRemoteStateReader } from '../state/remote-reader.ts';
import { readJobState } from '../state/state-store.ts';
import type { ImmediateCommandContext } from './immediate-context.ts';
import { fetchRemoteSettings } from './remote-settings.ts';
import { stopJob } from './stop.ts';
import { fetchUsageReport } from './usage.ts';

type ImmediateHandler = (invocation: Invocation, context: ImmediateCommandContext) => Promise<string>;

const PREFIX: CommandPrefix = '/forge';

/** The commands that the router executes itself, so that they are never queued behind a running agent. */
const IMMEDIATE_HANDLERS: Record<string, ImmediateHandler> = {
  help: async ({ text }, { registry, thread }) => renderHelp(registry, text, PREFIX, thread),
  status: (_, context) => fetchStatusText(context),
  usage: (_, { github }) => fetchUsageReport(createRemoteStateReader(github)),
};

async function fetchStatusText({ github, request: { job } }: ImmediateCommandContext): Promise<string> {
  const jobState = await readJobState(createRemoteStateReader(github), parseJobId(job));
  const featureText = await renderJobFeatureStatus(jobState, PREFIX, async (branch) => ({
    settings: await fetchRemoteSettings(github),
    // Falls back to the default branch, which has the feature's files after `branch` is merged and deleted.
    readers: [branch, undefined].map((ref) => (path) => readRemoteFile(github, path, ref)),
  }));
  return joinParagraphs(featureText, renderJobStatus(job, jobState));
}

export function isImmediateCommand({ name }: Invocation): boolean {
  return name === 'stop' || Object.hasOwn(IMMEDIATE_HANDLERS, name);
}

/** Executes a command for which `isImmediateCommand` is true, and replies in its thread. */
export async function executeImmediateCommand(
  invocation: Invocation,
  context: ImmediateCommandContext,
): Promise<void> {
  const { github, request } = context;
  const handler = IMMEDIATE_HANDLERS[invocation.name];
  if (handler) await replyOnce(github, request.number, request.id, await handler(invocation, context));
  else await stopJob(context);
}
