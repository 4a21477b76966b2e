import { setTimeout as sleep } from 'node:timers/promises';
import { glob } from 'tinyglobby';
import { FileTailer } from '../core/file-tailer.ts';
import { hashText } from '../state/files.ts';

const POLL_INTERVAL_MS = 100;

/**
 * Returns a line listener that passes parsed JSON to `handleEvent`. Ignores invalid JSON and errors from the handler.
 */
export function createJsonLineHandler<Event>(
  handleEvent: (event: Event) => unknown,
): (line: string) => 'finished' | undefined {
  return (line) => {
    try {
      return handleEvent(JSON.parse(line)) === 'finished' ? 'finished' : undefined;
    } catch {
      return undefined;
    }
  };
}

interface FileWatchOptions {
  directory: string;
  /** Returns the file's glob relative to `directory`, or undefined until the session id is known. */
  getGlob(): string | undefined;
  onLine(line: string): unknown;
}

/**
 * Calls `onLine` for each line appended to a session file during `task`. Some CLIs report per-response usage only in
 * that file.
 */
export async function watchSessionFile<T>(
  { directory, getGlob, onLine }: FileWatchOptions,
  task: () => Promise<T>,
): Promise<T> {
  // The hashes of the lines from earlier turns, which are skipped if the CLI rewrites the file.
  const earlierLineHashes = new Set<string>();
  let handleLine: FileWatchOptions['onLine'] = (line) => earlierLineHashes.add(hashText(line));
  let tailer: FileTailer | undefined;
  const readNewLines = async (): Promise<void> => {
    const fileGlob = tailer ? undefined : getGlob();
    const [path] = fileGlob ? await glob(fileGlob, { cwd: directory, absolute: true, dot: true }) : [];
    if (path) tailer = new FileTailer(path, (line) => handleLine(line));
    await tailer?.readLines();
  };

  await readNewLines().catch(() => undefined);
  handleLine = (line) => earlierLineHashes.has(hashText(line)) || onLine(line);
  const taskPromise = task();
  const settledPromise = Promise.allSettled([taskPromise]);
  for (let isSettled = false; !isSettled; ) {
    isSettled = (await Promise.race([settledPromise, sleep(POLL_INTERVAL_MS)])) !== undefined;
    await readNewLines().catch(() => undefined);
  }
  await tailer?.close().catch(() => undefined);
  return taskPromise;
}
