import { join } from 'node:path';
import type { GitDirectory } from '../core/git-directory.ts';
import { runGit } from './git.ts';

/** The value of `core.bigFileThreshold`. Git treats a larger file as binary and does not load it. */
export const MAX_TEXT_MB = 5;

export interface ChangedFile {
  /** The path after the change; for a deleted file, the path before it. */
  path: string;
  /** The path before the change; undefined for an added file. */
  oldPath: string | undefined;
  isDeleted: boolean;
}

interface Hunk {
  /** The hunk's line range in the new file, including context. If it is empty, `lastLine` is below `firstLine`. */
  firstLine: number;
  lastLine: number;
  /** The hunk's lines, each prefixed with `+`, `-` or a space. */
  lines: string[];
}

export interface FileDiff extends ChangedFile {
  isBinary: boolean;
  /** The output of `git diff` for this file, without the `index` line. */
  patch: string;
  hunks: Hunk[];
}

/**
 * Returns the per-file diff between the commits or trees `from` and `to`, with rename detection, in one git process.
 */
export async function diffFiles(repo: GitDirectory, from: string, to: string): Promise<FileDiff[]> {
  const output = await diffTree(repo, ['--patch', '--unified=3', from, to]);
  const recordsEnd = output.indexOf('\0\0');
  const patches = output.slice(recordsEnd + 2).split(/(?<=\n)(?=diff --git )/);
  let patchIndex = 0;
  return parseRecords(output.slice(0, recordsEnd + 1)).map(({ isTypeChange, ...file }) => {
    // A type change between file and symlink is printed as two patches: a deletion and an addition.
    const patchCount = isTypeChange ? 2 : 1;
    const patch = patches
      .slice(patchIndex, patchIndex + patchCount)
      .map((text) => text.replace(/\nindex \w+\.\.[^\n]*/, ''))
      .join('');
    patchIndex += patchCount;
    return { ...file, patch, isBinary: patch.includes('\nBinary files '), hunks: parseHunks(patch) };
  });
}

/** Lists the files that differ between `from` and `to`, with rename detection but without patches. */
export async function listChangedFiles(repo: GitDirectory, from: string, to: string): Promise<ChangedFile[]> {
  return parseRecords(await diffTree(repo, [from, to])).map(({ isTypeChange, ...file }) => file);
}

/** Returns `repo` without its worktree and index, whose `.gitattributes` could mark any file as binary. */
export async function withoutWorktree(repo: GitDirectory): Promise<GitDirectory> {
  const path = await runGit(repo, ['rev-parse', '--absolute-git-dir']);
  return { path, env: { ...repo.env, GIT_DIR: path, GIT_INDEX_FILE: join(path, 'no-index') } };
}

async function diffTree(repo: GitDirectory, args: string[]): Promise<string> {
  const config = [`core.bigFileThreshold=${MAX_TEXT_MB}m`, 'diff.suppressBlankEmpty=false'];
  // Inexact rename detection is quadratic, so `-l1000` disables it above 1000 files.
  const diffOptions = ['-r', '--raw', '-z', '--find-renames', '-l1000', '--ignore-submodules=none'];
  return `${await runGit(await withoutWorktree(repo), ['diff-tree', ...diffOptions, ...args], { config })}\n`;
}

function parseRecords(rawOutput: string): (ChangedFile & { isTypeChange: boolean })[] {
  const rawFields = rawOutput.split('\0');
  const changedFiles = [];
  for (let index = 0; index < rawFields.length - 1; ) {
    const status = / ([A-Z])\d*$/.exec(rawFields[index++] ?? '')?.[1];
    const oldPath = rawFields[index++] ?? '';
    changedFiles.push({
      path: status === 'R' ? (rawFields[index++] ?? '') : oldPath,
      oldPath: status === 'A' ? undefined : oldPath,
      isDeleted: status === 'D',
      isTypeChange: status === 'T',
    });
  }
  return changedFiles;
}

function parseHunks(patch: string): Hunk[] {
  const hunks: Hunk[] = [];
  let currentHunk: Hunk | undefined;
  for (const line of patch.split('\n')) {
    const [, firstLine, lineCount = '1'] = /^@@ -\S+ \+(\d+)(?:,(\d+))? @@/.exec(line) ?? [];
    if (firstLine) {
      currentHunk = {
        firstLine: Number(firstLine),
        lastLine: Number(firstLine) + Number(lineCount) - 1,
        lines: [],
      };
      hunks.push(currentHunk);
    } else if (line.startsWith('diff --git ')) currentHunk = undefined;
    else if (/^[-+ ]/.test(line)) currentHunk?.lines.push(line);
  }
  return hunks;
}
