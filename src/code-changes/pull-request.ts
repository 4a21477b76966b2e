import { ForgeError } from '../core/errors.ts';
import { buildCompareUrl } from '../github/links.ts';
import { formatJobMarker } from '../github/markers.ts';
import {
  type NewPullRequest,
  openDraftPullRequest,
  type PullRequestSummary,
} from '../github/pull-requests.ts';
import type { CommandContext } from '../handler/handler.ts';
import { joinParagraphs } from '../markdown/format.ts';

export interface PullRequestResult {
  /** The open pull request; undefined if the token lacks permission to create one. */
  pullRequest: PullRequestSummary | undefined;
  /** A sentence that names the pull request, or links to the form that opens it. */
  text: string;
}

/**
 * Opens the job's draft pull request from `options.branch`, unless one is open. Commit `job.state.branch` first: that
 * field and the description's job marker associate the pull request with the job.
 */
export async function ensurePullRequest(
  { host, job, workspace }: Pick<CommandContext, 'host' | 'job' | 'workspace'>,
  options: NewPullRequest,
): Promise<PullRequestResult> {
  if (!host.github)
    throw new ForgeError(
      'Opening a pull request requires GitHub credentials. Set GITHUB_TOKEN or run `gh auth login`.',
    );
  const { pushCredentials } = workspace;
  const addJobMarker = (body: string): NewPullRequest => ({
    ...options,
    body: joinParagraphs(formatJobMarker(job.name), body),
  });
  const pullRequest = await openDraftPullRequest(
    pushCredentials?.github ?? host.github,
    addJobMarker(options.body),
  );
  if (pullRequest) return { pullRequest, text: `The pull request is #${pullRequest.number}.` };
  // URL length is limited, so the link includes only the first paragraph.
  const compareUrl = buildCompareUrl(
    host.github,
    addJobMarker(options.body.split('\n\n')[0]?.slice(0, 500) ?? ''),
  );
  const remedy = pushCredentials
    ? 'let the `push-token` write pull requests'
    : 'turn on "Allow GitHub Actions to create and approve pull requests" under Settings → Actions → General';
  return {
    pullRequest,
    text: `Forge lacks permission to open pull requests in this repository, so **[open it yourself](${compareUrl})**, or ${remedy}.`,
  };
}
