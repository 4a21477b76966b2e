import type { Thread } from '../core/thread.ts';
import { readThread, ThreadNotFoundError } from '../github/threads.ts';
import type { RequestOrigin } from './host.ts';

/** Fetches the thread `number`, or reuses the request's `thread` if the numbers match. */
export async function fetchThread(
  { host, thread }: RequestOrigin,
  number: number | undefined,
): Promise<Thread | undefined> {
  if (!host.github || number === undefined) return undefined;
  return number === thread?.number ? thread : readThread(host.github, number);
}

/** Fetches the threads in `numbers`, omitting deleted ones, such as the issue of a pull request's job. */
export async function fetchExistingThreads(
  origin: RequestOrigin,
  numbers: (number | undefined)[],
): Promise<Thread[]> {
  const fetchIfExists = (number: number | undefined): Promise<Thread | undefined> =>
    fetchThread(origin, number).catch((error: unknown) => {
      if (error instanceof ThreadNotFoundError) return undefined;
      throw error;
    });
  const threads = await Promise.all([...new Set(numbers)].map(fetchIfExists));
  return threads.filter((thread) => thread !== undefined);
}
