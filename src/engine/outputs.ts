import { lstat, mkdir, realpath, rm } from 'node:fs/promises';
import { join } from 'node:path';
import picomatch from 'picomatch';
import { glob } from 'tinyglobby';
import * as z from 'zod';
import { getErrorMessage } from '../core/errors.ts';
import { readText, writeText } from '../state/files.ts';
import type { ExpectedOutput, Turn } from './turn.ts';

const MAX_OUTPUT_BYTES = 1_000_000;
const MAX_FILES = 100;

type OutputSpec = Turn['outputs'];

/** The output files before the turn, by path relative to the output directory. */
export type OutputSnapshot = Map<string, { text: string; modifiedAtMs: number; isDocument: boolean }>;

export interface CollectedOutputs {
  validOutputs: Map<string, string>;
  problems: { path: string; problem: string }[];
}

export async function createOutputSnapshot({ directory, files }: OutputSpec): Promise<OutputSnapshot> {
  const snapshot: OutputSnapshot = new Map();
  for (const expectedOutput of files) {
    for (const path of await findOutputPaths(directory, expectedOutput)) {
      const stats = await lstat(join(directory, path));
      if (!stats.isFile()) continue;
      const text = (await readText(join(directory, path))) ?? '';
      snapshot.set(path, {
        text,
        modifiedAtMs: stats.mtimeMs,
        isDocument: expectedOutput.isDocument ?? false,
      });
    }
  }
  return snapshot;
}

/** Deletes all outputs except documents, so that a stale file is not accepted as this turn's output. */
export async function clearOutputs({ directory }: OutputSpec, snapshot: OutputSnapshot): Promise<void> {
  await mkdir(directory, { recursive: true });
  for (const [path, { isDocument }] of snapshot) if (!isDocument) await rm(join(directory, path));
}

/** Reads and validates the output files. The agent's `lastMessage` may declare a document `UNCHANGED`. */
export async function collectOutputs(
  { directory, files }: OutputSpec,
  snapshot: OutputSnapshot,
  lastMessage: string,
): Promise<CollectedOutputs> {
  const collectedOutputs: CollectedOutputs = { validOutputs: new Map(), problems: [] };
  const unchangedDeclarations = [...lastMessage.matchAll(/\bUNCHANGED:(.+)$/gm)]
    .map(([, names]) => names)
    .join(' ');
  for (const expectedOutput of files) {
    const paths = await findOutputPaths(directory, expectedOutput);
    let isHandled = expectedOutput.optional || unchangedDeclarations.includes(expectedOutput.path);
    if (paths.length > MAX_FILES)
      collectedOutputs.problems.push({ path: expectedOutput.path, problem: `more than ${MAX_FILES} files` });
    for (const path of paths.slice(0, MAX_FILES)) {
      const readResult = await readOutput(join(await realpath(directory), path), expectedOutput);
      if ('problem' in readResult) {
        collectedOutputs.problems.push({ path, problem: readResult.problem });
        isHandled = true;
        continue;
      }
      collectedOutputs.validOutputs.set(path, readResult.text);
      isHandled ||=
        readResult.modifiedAtMs !== snapshot.get(path)?.modifiedAtMs || unchangedDeclarations.includes(path);
    }
    if (paths.length === 0 && !expectedOutput.optional)
      collectedOutputs.problems.push({ path: expectedOutput.path, problem: 'missing' });
    else if (!isHandled)
      collectedOutputs.problems.push({
        path: expectedOutput.path,
        problem: 'neither written nor declared unchanged',
      });
  }
  return collectedOutputs;
}

/** After a failed turn, restores from `snapshot` every output that is not in `validOutputs`. */
export async function revertOutputs(
  { directory, files }: OutputSpec,
  snapshot: OutputSnapshot,
  validOutputs: Map<string, string>,
): Promise<void> {
  for (const expectedOutput of files) {
    for (const path of await findOutputPaths(directory, expectedOutput)) {
      if (!validOutputs.has(path)) await rm(join(directory, path), { recursive: true, force: true });
    }
  }
  for (const [path, { text }] of snapshot)
    if (!validOutputs.has(path)) await writeText(join(directory, path), text);
}

async function findOutputPaths(directory: string, { path }: ExpectedOutput): Promise<string[]> {
  if (picomatch.scan(path).isGlob)
    return (await glob(path, { cwd: directory, followSymbolicLinks: false })).sort();
  return lstat(join(directory, path)).then(
    () => [path],
    () => [],
  );
}

async function readOutput(
  filePath: string,
  { schema }: ExpectedOutput,
): Promise<{ text: string; modifiedAtMs: number } | { problem: string }> {
  const stats = await lstat(filePath);
  if (!stats.isFile() || stats.nlink > 1 || (await realpath(filePath)) !== filePath)
    return { problem: 'not a regular file' };
  if (stats.size > MAX_OUTPUT_BYTES) return { problem: `larger than ${MAX_OUTPUT_BYTES} bytes` };
  const text = (await readText(filePath)) ?? '';
  if (!text.trim()) return { problem: 'empty' };
  try {
    const error = schema?.safeParse(JSON.parse(text)).error;
    return error
      ? { problem: z.prettifyError(error).replace(/\s+/g, ' ').slice(0, 1000) }
      : { text, modifiedAtMs: stats.mtimeMs };
  } catch (error) {
    return { problem: `not JSON: ${getErrorMessage(error)}` };
  }
}
