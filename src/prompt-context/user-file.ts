import { realpath, stat } from 'node:fs/promises';
import { relative, resolve, sep } from 'node:path';
import { describeRejectedLink } from '../config/syntax.ts';
import { UsageError } from '../core/errors.ts';
import { openWorktreeTree } from '../git/file-tree.ts';
import type { CommandContext } from '../handler/handler.ts';
import { formatInlineCode } from '../markdown/format.ts';
import { readText } from '../state/files.ts';

const MAX_FILE_BYTES = 1_000_000;

/** Reads the text file at the user-supplied `path`, relative to `checkout`. */
export async function readUserFile(
  { host, job, workspace }: Pick<CommandContext, 'host' | 'job' | 'workspace'>,
  checkout: string,
  path: string,
): Promise<string> {
  const createPathError = (reason: string): UsageError =>
    new UsageError(`${formatInlineCode(path)} ${reason}`);
  const realPath = await workspace.resolveUserPath(checkout, path);
  const stats = realPath ? await stat(realPath) : undefined;
  if (!realPath || !stats?.isFile())
    throw createPathError('is not a file. Specify the path of an existing regular file.');
  // Validates a symlink's target, because the checkout's content selects it instead of the user.
  const relativePath = relative(checkout, resolve(checkout, path));
  const isCheckoutLink =
    !relativePath.startsWith(`..${sep}`) &&
    !resolve(checkout, path).startsWith(`${job.directory}${sep}`) &&
    realPath !== resolve(await realpath(checkout), relativePath);
  if (isCheckoutLink) {
    const linkTargets = await openWorktreeTree({ path: checkout, env: host.machine.env }).resolveFiles([
      relativePath,
    ]);
    if (linkTargets.size === 0) throw new UsageError(describeRejectedLink(relativePath));
  }
  if (stats.size > MAX_FILE_BYTES)
    throw createPathError(
      `has ${stats.size} bytes, which exceeds the size limit of ${MAX_FILE_BYTES / 1e6} MB. Specify a smaller file.`,
    );
  const text = (await readText(realPath)) ?? '';
  if (text.includes('\0')) throw createPathError('is not UTF-8 text. Convert it to UTF-8.');
  return text.replaceAll('\r\n', '\n');
}
