import { appendFileSync } from 'node:fs';
import { mkdir, rename, writeFile } from 'node:fs/promises';
import { dirname, join, posix } from 'node:path';
import { redactSecrets } from '../../markdown/redact.ts';
import { resolveCheckoutPath } from '../feature/files.ts';
import type { LoopEvent } from './events.ts';

const EVENTS_FILE = 'events.ndjson';

export type EmitEvent = (event: LoopEvent) => void;

/** Creates `stateDir` in the checkout, archives the previous event log, and returns the path of the new log. */
export async function prepareStateDirectory(checkoutPath: string, stateDir: string): Promise<string> {
  const archiveDirectory = await resolveCheckoutPath(checkoutPath, posix.join(stateDir, 'archive'));
  const directory = dirname(archiveDirectory);
  await mkdir(archiveDirectory, { recursive: true });
  await writeFile(join(directory, '.gitignore'), '*\n', { flag: 'wx' }).catch(ignoreErrorCode('EEXIST'));
  const archiveTimestamp = new Date().toISOString().slice(0, 19).replace(/[-:]/g, '').replace('T', '-');
  const logPath = join(directory, EVENTS_FILE);
  await rename(logPath, join(archiveDirectory, `${archiveTimestamp}-${EVENTS_FILE}`)).catch(
    ignoreErrorCode('ENOENT'),
  );
  return logPath;
}

/** Returns a function that appends events in rauf's format: one JSON line each, with `seq` counting up from 0. */
export function createEventLogger(logPath: string, projectPath: string, secrets: string[]): EmitEvent {
  let seq = 0;
  return ({ type, ...fields }) => {
    const timestamp = new Date().toISOString();
    const jsonLine = JSON.stringify({
      type,
      timestamp,
      projectPath,
      ...fields,
      seq: seq++,
      schemaVersion: '1',
    });
    appendFileSync(logPath, `${redactSecrets(jsonLine, secrets)}\n`);
  };
}

function ignoreErrorCode(expectedCode: string): (error: NodeJS.ErrnoException) => void {
  return (error) => {
    if (error.code !== expectedCode) throw error;
  };
}
