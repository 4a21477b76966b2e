import { resolveAgentBinary } from '../agents/binary.ts';
import { prepareSandbox } from '../checks/prepare-sandbox.ts';
import type { CommandContext } from '../handler/handler.ts';
import { renderWorkingMessage } from '../reports/comment.ts';
import type { RequestRecord } from '../state/job-state.ts';
import { recordRequest } from '../state/requests.ts';
import { startJobStage } from '../state/stages.ts';
import { openDailyBudget } from '../turns/budget.ts';
import { selectCommandAgent } from '../turns/command-turn.ts';
import type { OpenJob } from './host.ts';
import { restoreSessions } from './session-cache.ts';

/** Records the request as started. Concurrently commits the state, restores sessions, and prepares the sandbox and agent. */
export async function startRequest(
  context: CommandContext,
  job: OpenJob,
  requestRecord: RequestRecord,
): Promise<void> {
  const { host, command, workspace, reply, notes } = context;
  // Throws for an invalid `--agent`, before the state is changed.
  const agent = command.agent && selectCommandAgent(context).agent;
  recordRequest(job.state, requestRecord);
  if (command.name !== 'retry') startJobStage(job.state, command.name);
  // Prefetches the checkout. The handler awaits it after its GitHub API calls.
  if (agent) workspace.checkout();
  const startupResults = await Promise.allSettled([
    commitStart(context),
    reply.postProgress(renderWorkingMessage(command.name, host.run.url)),
    agent && restoreSessions(job).then((sessionNotes) => notes.push(...sessionNotes)),
    agent && prepareSandbox(context, command.access),
    agent && resolveAgentBinary(agent, host.machine, host.signal),
  ]);
  for (const result of startupResults) if (result.status === 'rejected') throw result.reason;
}

/** Commits the started state. If the command runs an agent, the commit includes the first daily budget reservation. */
async function commitStart(context: CommandContext): Promise<void> {
  if (context.command.agent) await openDailyBudget(context);
  await context.job.commit(`${context.command.name} started`);
}
