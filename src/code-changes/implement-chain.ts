import * as z from 'zod';
import type { HandlerResult } from '../core/handler-result.ts';
import { getThreadNumber } from '../core/job-id.ts';
import {
  findPullRequest,
  markReadyForReview,
  type PullRequestSummary,
  updatePullRequest,
} from '../github/pull-requests.ts';
import type { CommandContext, Handler } from '../handler/handler.ts';
import { joinParagraphs } from '../markdown/format.ts';
import { formatCommandLine } from '../parser/parse.ts';
import { isPlanStale, listPlanPaths } from '../prompt-context/plan.ts';
import { loadThreadContext } from '../prompt-context/thread.ts';
import { formatIssueReference } from './code-payload.ts';

/**
 * Enqueues the first step of `issue implement`. Each step is a regular command whose `--implement` flag enqueues the
 * next step. The flag is part of the command line, so `retry` resumes the chain at the failed step.
 */
export const issueImplementHandler: Handler = {
  async execute(context) {
    // Throws if the issue is unavailable, so that the chain fails before its first step.
    await loadThreadContext(context);
    const hasCurrentPlan = (await listPlanPaths(context)).includes('code/README.md') && !isPlanStale(context);
    const stepsText = hasCurrentPlan
      ? 'The plan is up to date, so the next steps are the code and'
      : 'The next steps are the plan, the code and';
    return {
      status: 'done',
      body: `${stepsText} the tests${context.shouldPublish ? ', then a review of the pull request' : ''}.`,
      followUp: {
        line: formatStepCommand(context, hasCurrentPlan ? 'code create' : 'issue plan', context.text),
      },
    };
  },
};

export function withCodeFollowUp(planHandler: Handler): Handler {
  return {
    async execute(context) {
      const result = await planHandler.execute(context);
      return context.flags.implement
        ? { ...result, followUp: { line: formatStepCommand(context, 'code create', context.text) } }
        : result;
    },
  };
}

/** With `--implement`, adds a `code test` follow-up to `result`, targeting the job's pull request if it exists. */
export async function addTestFollowUp<Payload>(
  context: CommandContext,
  result: HandlerResult<Payload>,
  openedPullRequest?: PullRequestSummary,
): Promise<HandlerResult<Payload>> {
  const { flags, host, thread, job, notes } = context;
  if (result.status === 'failed') return { ...result, next: ['retry fix the failing checks'] };
  if (!flags.implement) return result;
  const commandLine = formatStepCommand(context, 'code test');
  if (!context.shouldPublish || thread?.kind === 'pr') return { ...result, followUp: { line: commandLine } };
  const { branch } = job.state;
  const pullRequest =
    openedPullRequest ?? (host.github && branch ? await findPullRequest(host.github, branch) : undefined);
  if (pullRequest && !pullRequest.closed)
    return { ...result, followUp: { line: commandLine, number: pullRequest.number } };
  notes.push(
    `\`issue implement\` stops here, because there is no pull request. Once there is, type \`/forge ${commandLine}\` on it.`,
  );
  return { ...result, next: [] };
}

/**
 * Wraps `testHandler`. With `--implement` and passing tests, adds a closing reference to the pull request, marks it
 * ready for review and schedules `pr review`.
 */
export function withReviewFollowUp(testHandler: Handler): Handler<{ branch: string }> {
  return {
    async execute(context) {
      const { plan, ...result } = await testHandler.execute(context);
      const { flags, thread } = context;
      if (!flags.implement || !context.shouldPublish || thread?.kind !== 'pr') return result;
      if (result.status === 'failed')
        return {
          ...result,
          next: [formatStepCommand(context, 'code create', 'make the tests run and pass')],
        };
      return { ...result, plan: { branch: thread.head.branch } };
    },

    payloadSchema: z.object({ branch: z.string() }),

    async publish({ host: { github }, job }, result) {
      const pullRequest = github && (await findPullRequest(github, result.plan.branch));
      if (!pullRequest || pullRequest.closed) return result;
      const issueNumber = getThreadNumber(job.id) ?? pullRequest.number;
      const body =
        issueNumber === pullRequest.number
          ? pullRequest.body
          : addClosingReference(pullRequest.body, issueNumber);
      if (body !== pullRequest.body) await updatePullRequest(github, pullRequest.number, { body });
      await markReadyForReview(github, pullRequest);
      return {
        ...result,
        body: joinParagraphs(result.body, 'This pull request is ready, and is reviewed next.'),
        followUp: { line: 'pr review' },
      };
    },
  };
}

/** Returns `body` with a line that closes `issueNumber`. The rest of the text is preserved. */
function addClosingReference(body: string, issueNumber: number): string {
  const closingLine = `Closes #${issueNumber}.`;
  if (body.includes(closingLine)) return body;
  return body.includes(formatIssueReference(issueNumber))
    ? body.replace(formatIssueReference(issueNumber), closingLine)
    : joinParagraphs(body, closingLine);
}

function formatStepCommand(
  { flags: { service } }: Pick<CommandContext, 'flags'>,
  name: string,
  text = '',
): string {
  return formatCommandLine({ name, flags: { implement: true, ...(service && { service }) }, text });
}
