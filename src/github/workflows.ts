import * as z from 'zod';
import { ForgeError, UsageError } from '../core/errors.ts';
import { createIssueJobId, formatJobId, isThreadJobName } from '../core/job-id.ts';
import type { Request } from '../core/request.ts';
import type { Repository } from '../core/thread.ts';
import { formatInlineCode } from '../markdown/format.ts';
import { IDEMPOTENT } from './client.ts';
import { readRemoteFile } from './contents.ts';
import { hasStatus, ignoreNotFound } from './errors.ts';

export const WORKFLOW_FILE = 'forge.yml';

export interface Workflow {
  file: string;
  /** The default branch: only its workflow runs share a writable Actions cache. */
  branch: string;
}

export class WorkflowNotFoundError extends ForgeError {}

/** Dispatches the workflow's `work` job for `request`. Idempotent, because each request id is processed once. */
export async function dispatchWorkflow(
  github: Repository,
  workflow: Workflow,
  request: Request,
): Promise<{ url?: string }> {
  const { api, owner, repo } = github;
  const { line, number, ...requestFields } = request;
  const inputs = { number: String(number), command: line, request: JSON.stringify(requestFields) };
  try {
    const { data } = await api.request(
      'POST /repos/{owner}/{repo}/actions/workflows/{workflow_id}/dispatches',
      {
        owner,
        repo,
        workflow_id: workflow.file,
        ref: workflow.branch,
        inputs,
        return_run_details: true,
        ...IDEMPOTENT,
      },
    );
    return { url: (data as { html_url?: string } | undefined)?.html_url };
  } catch (error) {
    const formattedPath = `\`.github/workflows/${workflow.file}\``;
    if (!hasStatus(error, 404, 422)) throw error;
    // GitHub returns 422 instead of 404 for a workflow that has run on another branch, so the file is checked.
    if ((await readRemoteFile(github, `.github/workflows/${workflow.file}`)) === undefined) {
      throw new WorkflowNotFoundError(
        `Workflow file ${formattedPath} does not exist on the default branch. Generate it with \`frg init\`, and merge it.`,
      );
    }
    throw new ForgeError(
      `Dispatching the workflow failed. ${error.message} Check that ${formattedPath} is enabled in the Actions tab, and has the \`workflow_dispatch\` inputs that \`frg init\` generates.`,
    );
  }
}

const dispatchedRequestSchema = z.object({
  id: z.string().regex(/^[\w.-]{1,200}$/),
  cause: z.enum(['label', 'comment', 'push', 'intake', 'manual', 'follow-up']),
  job: z.string().refine(isThreadJobName),
  sender: z.string(),
  at: z.string(),
  head: z
    .string()
    .regex(/^[0-9a-f]{40,64}$/)
    .optional(),
  replyTo: z.number().optional(),
});

/**
 * Parses the `inputs` that `dispatchWorkflow` sends. A run started with the "Run workflow" button has no `request`
 * input.
 */
export function parseDispatchInputs(
  inputs: Record<string, string | undefined>,
  workflowRun: { id: string; actor: string },
): Request {
  const rawNumber = inputs.number ?? '';
  if (!/^\s*#?[1-9]\d{0,8}\s*$/.test(rawNumber)) {
    throw new UsageError(
      `Input \`number\` must be an issue or pull request number, such as 12; received ${JSON.stringify(rawNumber)}.`,
    );
  }
  const number = Number(rawNumber.replace('#', ''));
  const commandLine = (inputs.command ?? '').replace(/^\s*\/forge\b/i, '');
  if (!inputs.request) {
    // The workflow derives its concurrency group from the raw input, and `job` must equal that group.
    return {
      id: `run-${workflowRun.id}`,
      cause: 'manual',
      job: formatJobId(createIssueJobId(rawNumber)),
      number,
      line: commandLine,
      sender: workflowRun.actor,
      at: new Date().toISOString(),
    };
  }
  try {
    return { ...dispatchedRequestSchema.parse(JSON.parse(inputs.request)), number, line: commandLine };
  } catch {
    throw new UsageError(
      `Input \`request\` is not a valid serialized request; received ${formatInlineCode(inputs.request.slice(0, 100))}. It is reserved for Forge; leave it empty in a manual run.`,
    );
  }
}

export async function deleteCacheEntry({ api, owner, repo }: Repository, key: string): Promise<void> {
  await api.actions.deleteActionsCacheByKey({ owner, repo, key }).catch(ignoreNotFound);
}
