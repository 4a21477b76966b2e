import { basename } from 'node:path';
import { getInput } from '@actions/core';
import { context } from '@actions/github';
import { defaults } from '@actions/github/lib/utils';
import { UsageError } from '../core/errors.ts';
import type { Request } from '../core/request.ts';
import type { Repository } from '../core/thread.ts';
import { createGitHubClient } from '../github/client.ts';
import { parseDispatchInputs, WORKFLOW_FILE } from '../github/workflows.ts';

export interface ActionInputs {
  github: Repository;
  token: string;
  agentKey: string;
  sessionKey: string;
  baseUrl: string | undefined;
  push: { token: string; github: Repository } | undefined;
  signingKey: string;
  committer: { name: string; email: string } | undefined;
  deadlineMinutes: number;
  networkTimeoutSeconds: number;
  /** The file name of the running workflow, which the user may have renamed from `WORKFLOW_FILE`. */
  workflowFile: string;
  runUrl: string;
}

export function readInputs(): ActionInputs {
  const token = getInput('github-token', { required: true });
  const networkTimeoutSeconds = readPositiveInput('network-timeout-seconds');
  const pushToken = getInput('push-token');
  const connectWithToken = (token: string): Repository =>
    createGitHubClient({
      token,
      baseUrl: context.apiUrl,
      serverUrl: context.serverUrl,
      repository: `${context.repo.owner}/${context.repo.repo}`,
      timeoutMs: networkTimeoutSeconds * 1000,
      // This `fetch` uses the runner's proxy, if one is configured.
      fetch: defaults.request?.fetch,
    });
  const github = connectWithToken(token);
  return {
    token,
    networkTimeoutSeconds,
    agentKey: getInput('agent-key'),
    sessionKey: getInput('session-key'),
    baseUrl: getInput('base-url') || undefined,
    deadlineMinutes: readPositiveInput('deadline-minutes'),
    workflowFile: basename(process.env.GITHUB_WORKFLOW_REF?.split('@')[0] || WORKFLOW_FILE),
    github,
    runUrl: `${github.url}/actions/runs/${context.runId}`,
    push: pushToken ? { token: pushToken, github: connectWithToken(pushToken) } : undefined,
    signingKey: getInput('signing-key'),
    committer: readCommitterInput(),
  };
}

/** Parses the request from the inputs of a `workflow_dispatch` event. */
export function readRequest(): Request {
  return parseDispatchInputs(context.payload.inputs ?? {}, {
    id: String(context.runId),
    actor: context.actor,
  });
}

function readPositiveInput(name: string): number {
  const value = Number(getInput(name));
  if (!(value > 0))
    throw new UsageError(`Input \`${name}\` must be a positive number; received \`${getInput(name)}\`.`);
  return value;
}

function readCommitterInput(): ActionInputs['committer'] {
  const rawCommitter = getInput('committer');
  if (!rawCommitter) return undefined;
  const [, name, email] = /^([^<>\n]+?)\s*<([^<>\s]+)>$/.exec(rawCommitter) ?? [];
  if (name && email) return { name, email };
  throw new UsageError(
    `Input \`committer\` must have the format \`Name <email>\`; received ${JSON.stringify(rawCommitter)}.`,
  );
}
