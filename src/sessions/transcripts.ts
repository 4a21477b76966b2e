import { existsSync } from 'node:fs';
import { cp, mkdir, readFile, realpath, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { glob } from 'tinyglobby';
import { redactSecrets } from '../markdown/redact.ts';

const TRANSCRIPT_DIRECTORY = 'transcript';
const MAX_TRANSCRIPT_BYTES = 200_000_000;

/**
 * Recreates `homeDirectory` and restores the transcript saved in `sessionDirectory`. Returns false if there is none.
 */
export async function createAgentHome(
  homeDirectory: string,
  sessionDirectory: string | undefined,
): Promise<boolean> {
  await rm(homeDirectory, { recursive: true, force: true });
  await mkdir(join(homeDirectory, 'tmp'), { recursive: true, mode: 0o700 });
  const transcriptDirectory = sessionDirectory && join(sessionDirectory, TRANSCRIPT_DIRECTORY);
  if (!transcriptDirectory || !existsSync(transcriptDirectory)) return false;
  await cp(transcriptDirectory, homeDirectory, { recursive: true });
  return true;
}

/** Copies the files that match `globs` in `sourceDirectory` to the same paths in `targetDirectory`. */
export async function copyMatchingFiles(
  sourceDirectory: string,
  globs: string[],
  targetDirectory: string,
): Promise<void> {
  for (const path of await glob(globs, { cwd: sourceDirectory, dot: true }))
    await cp(join(sourceDirectory, path), join(targetDirectory, path), { dereference: true });
}

/** Saves the files in `homeDirectory` that match `globs`. Skips symlinks, which the agent can create there. */
export async function saveTranscript(
  homeDirectory: string,
  globs: string[],
  sessionDirectory: string,
  secrets: string[],
): Promise<void> {
  const transcriptDirectory = join(sessionDirectory, TRANSCRIPT_DIRECTORY);
  await rm(transcriptDirectory, { recursive: true, force: true });
  const realHomeDirectory = await realpath(homeDirectory);
  let totalBytes = 0;
  for (const path of await glob(globs, { cwd: homeDirectory, dot: true, followSymbolicLinks: false })) {
    // Skips paths outside `homeDirectory`: `globs` contain the session id, which the agent controls.
    if (path.startsWith('..')) continue;
    if ((await realpath(join(homeDirectory, path))) !== join(realHomeDirectory, path)) continue;
    totalBytes += (await stat(join(homeDirectory, path))).size;
    // Deletes a transcript above `MAX_TRANSCRIPT_BYTES`. The next request then starts a new session and reports the
    // reason.
    if (totalBytes > MAX_TRANSCRIPT_BYTES) return rm(transcriptDirectory, { recursive: true, force: true });
    await mkdir(dirname(join(transcriptDirectory, path)), { recursive: true });
    // Latin-1 maps bytes to characters one to one, so binary files are preserved.
    await writeFile(
      join(transcriptDirectory, path),
      redactSecrets(await readFile(join(homeDirectory, path), 'latin1'), secrets),
      'latin1',
    );
  }
}
