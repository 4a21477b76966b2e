import { lstat } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { UsageError } from '../core/errors.ts';
import type { GitDirectory } from '../core/git-directory.ts';
import { formatInlineCode } from '../markdown/format.ts';
import { writeText } from '../state/files.ts';

/** Writes `text` to `path` in `project`. Rejects a symlink on the path, which could redirect the write to any file. */
export async function writeProjectFile(project: GitDirectory, path: string, text: string): Promise<void> {
  for (let prefix = path; prefix !== '.'; prefix = posix.dirname(prefix)) {
    if ((await lstat(join(project.path, prefix)).catch(() => undefined))?.isSymbolicLink())
      throw new UsageError(
        `Cannot write ${formatInlineCode(path)}: ${formatInlineCode(prefix)} is a symlink. Replace it with a regular file or directory.`,
      );
  }
  await writeText(join(project.path, path), text);
}
