import type { Settings } from '../config/settings.ts';
import { parseSettings, SETTINGS_FILE } from '../config/settings.ts';
import type { Repository } from '../core/thread.ts';
import { readRemoteFile } from '../github/contents.ts';

/** Reads the default branch's settings through the API, because the router has no checkout. */
export async function fetchRemoteSettings(github: Repository): Promise<Settings> {
  return parseSettings(await readRemoteFile(github, SETTINGS_FILE));
}
