import { lstat } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { glob } from 'tinyglobby';
import { ForgeError } from '../../core/errors.ts';
import { formatInlineCode } from '../../markdown/format.ts';
import { readText } from '../../state/files.ts';
import type { ArtifactTexts } from './artifacts.ts';
import { getStageArtifacts, type Stage } from './stages.ts';

/** Resolves `path` in `checkoutPath`. Rejects symlinks, which an agent could commit to access Forge's files. */
export async function resolveCheckoutPath(checkoutPath: string, path: string): Promise<string> {
  const segments = posix.normalize(path).split('/');
  if (['', '..'].includes(segments[0] ?? '') || segments.includes('.git')) {
    throw new ForgeError(
      `${formatInlineCode(path)} is outside the working tree or inside \`.git\`. Check \`specsDir\`, \`docsDir\` and \`backlogDir\` in forge.config.json.`,
    );
  }
  let absolutePath = checkoutPath;
  for (const segment of segments) {
    absolutePath = join(absolutePath, segment);
    if ((await lstat(absolutePath).catch(() => undefined))?.isSymbolicLink())
      throw new ForgeError(
        `Path ${formatInlineCode(path)} contains a symbolic link, which Forge does not follow. Replace the link with a regular file or directory.`,
      );
  }
  return absolutePath;
}

/** Reads the artifacts of `stage` that exist in `directory`. */
export async function readArtifactsInDirectory(directory: string, stage: Stage): Promise<ArtifactTexts> {
  const patterns = getStageArtifacts(stage).map(({ path }) => path);
  const names = await glob(patterns, {
    cwd: directory,
    followSymbolicLinks: false,
    expandDirectories: false,
  });
  const readArtifact = async (name: string) =>
    [name, (await readText(await resolveCheckoutPath(directory, name))) ?? ''] as const;
  return Object.fromEntries(await Promise.all(names.sort().map(readArtifact)));
}
