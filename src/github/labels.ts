import type { Repository } from '../core/thread.ts';
import { IDEMPOTENT } from './client.ts';
import { GitHubError, ignoreNotFound } from './errors.ts';

export interface Label {
  name: string;
  description: string | null;
}

export async function listLabels({ api, owner, repo }: Repository): Promise<Label[]> {
  const labels = await api.paginate(api.issues.listLabelsForRepo, { owner, repo, per_page: 100 });
  return labels.map(({ name, description }) => ({ name, description }));
}

export async function addLabels(
  { api, owner, repo }: Repository,
  threadNumber: number,
  labels: string[],
): Promise<void> {
  await api.issues.addLabels({ owner, repo, issue_number: threadNumber, labels, ...IDEMPOTENT });
}

export async function removeLabel(
  { api, owner, repo }: Repository,
  threadNumber: number,
  name: string,
): Promise<void> {
  await api.issues.removeLabel({ owner, repo, issue_number: threadNumber, name }).catch(ignoreNotFound);
}

/** Creates the label `name`; does nothing if it already exists. */
export async function createLabel(
  { api, owner, repo }: Repository,
  name: string,
  description: string,
): Promise<void> {
  try {
    await api.issues.createLabel({ owner, repo, name, description, color: 'd9480f', ...IDEMPOTENT });
  } catch (error) {
    if (!(error instanceof GitHubError && error.message.includes('already_exists'))) throw error;
  }
}
