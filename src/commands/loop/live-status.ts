import { join } from 'node:path';
import * as z from 'zod';
import { readText } from '../../state/files.ts';

/**
 * The status file's path, relative to a local job's directory. The CLI reads this file because the running loop holds
 * the job lock.
 */
export const LIVE_STATUS_FILE = 'loop/live.json';

const liveStatusSchema = z.object({
  /** The supervisor's latest progress view, as Markdown. */
  board: z.string(),
  /** The absolute path of the backlog file. */
  backlog: z.string(),
});

export type LiveStatus = z.infer<typeof liveStatusSchema>;

export async function readLiveStatus(jobDirectory: string): Promise<LiveStatus | undefined> {
  const text = await readText(join(jobDirectory, LIVE_STATUS_FILE));
  return text === undefined ? undefined : liveStatusSchema.parse(JSON.parse(text));
}
