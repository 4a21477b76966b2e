import type { Repository } from '../core/thread.ts';
import { fetchUserPermission } from '../github/permissions.ts';
import type { CommandRegistry } from '../parser/command-registry.ts';
import { findMatchingCommands } from '../parser/command-registry.ts';
import { createRemoteStateReader } from '../state/remote-reader.ts';
import { getStageKey } from '../state/stages.ts';
import { readJobState } from '../state/state-store.ts';

const REVIEW_COMMAND = 'pr review';

/**
 * Returns whether a fork's pull request is reviewed automatically: its `author` has write access, or an authorized user
 * has requested a review. This prevents unauthorized pushes from incurring model costs.
 */
export async function isForkReviewAllowed(
  registry: CommandRegistry,
  github: Repository,
  { number, author }: { number: number; author: string },
  listStartedCommands: () => Promise<string[]>,
): Promise<boolean> {
  if ((await fetchUserPermission(github, author)) === 'write') return true;
  // Checks both sources: the job state records a review only after its workflow run starts, and `listStartedCommands`
  // covers only one week.
  const commands = (await listStartedCommands()).flatMap((name) => findMatchingCommands(registry, name));
  if (commands.some(({ name }) => name === REVIEW_COMMAND)) return true;
  // Ignores the job marker in the description, because `author` could set it to any previously reviewed job.
  const { stages } = await readJobState(createRemoteStateReader(github), { kind: 'thread', number });
  return getStageKey(REVIEW_COMMAND) in stages;
}
