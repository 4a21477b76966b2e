import type { Repository } from '../core/thread.ts';
import { IDEMPOTENT } from './client.ts';

export interface CommitStatus {
  context: string;
  state: 'pending' | 'success' | 'failure' | 'error';
  /** The status text; GitHub allows at most 140 characters. */
  description: string;
  url?: string | undefined;
}

export async function setCommitStatus(
  { api, owner, repo }: Repository,
  sha: string,
  { url, ...status }: CommitStatus,
): Promise<void> {
  await api.repos.createCommitStatus({ owner, repo, sha, ...status, target_url: url ?? null, ...IDEMPOTENT });
}

/** Returns whether `ref` has a status `contextName` whose state is not `pending`. */
export async function hasFinalStatus(
  { api, owner, repo }: Repository,
  ref: string,
  contextName: string,
): Promise<boolean> {
  const { data } = await api.repos.getCombinedStatusForRef({ owner, repo, ref, per_page: 100 });
  return data.statuses.some(({ context, state }) => context === contextName && state !== 'pending');
}
