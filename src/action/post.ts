import { finalizeReviewStatus } from '../commands/review/commit-status.ts';
import { readThread } from '../github/threads.ts';
import { updateStaleComments } from '../requests/recovery/stale-comments.ts';
import { fetchRemoteSettings } from '../routing/remote-settings.ts';
import { readInputs, readRequest } from './inputs.ts';

/** Finalizes the progress comment or commit status of a work step that was killed before its final update. */
export async function runPostStep(): Promise<void> {
  const { github, runUrl } = readInputs();
  const request = readRequest();
  const { id, number, cause } = request;
  if (cause === 'push') {
    const settings = await fetchRemoteSettings(github).catch(() => undefined);
    await finalizeReviewStatus(github, request, { settings, url: runUrl });
  } else if (number !== undefined) {
    await updateStaleComments(github, await readThread(github, number), (key) => key === id);
  }
}
