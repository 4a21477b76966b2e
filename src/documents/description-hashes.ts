import * as z from 'zod';
import type { Thread } from '../core/thread.ts';
import type { CommandContext } from '../handler/handler.ts';
import { hashText } from '../state/files.ts';
import { getStateSection } from '../state/job-state.ts';

type ThreadDescription = Pick<Thread, 'number' | 'body'>;

/** Records the hash of the `body` that a draft is based on, which permits `publish` to replace it. */
export function recordDescriptionHash(
  context: Pick<CommandContext, 'job'>,
  { number, body }: ThreadDescription,
): void {
  getDescriptionHashes(context)[number] = hashDescription(body);
}

export function isDescriptionRecorded(
  context: Pick<CommandContext, 'job'>,
  { number, body }: ThreadDescription,
): boolean {
  return getDescriptionHashes(context)[number] === hashDescription(body);
}

/**
 * Hashes `body` after normalizing line endings and surrounding whitespace, which GitHub's editor changes automatically.
 */
export function hashDescription(body: string): string {
  return hashText(body.replaceAll('\r\n', '\n').trim());
}

function getDescriptionHashes({ job }: Pick<CommandContext, 'job'>): Record<string, string> {
  return getStateSection(job.state, 'descriptions', z.record(z.string(), z.string()));
}
