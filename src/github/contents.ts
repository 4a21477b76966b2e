import { ForgeError } from '../core/errors.ts';
import type { Repository } from '../core/thread.ts';
import { ignoreNotFound } from './errors.ts';

/** Returns the content of `path` at `ref` (default: the default branch), or `undefined` if there is no such file. */
export async function readRemoteFile(
  github: Repository,
  path: string,
  ref?: string,
): Promise<string | undefined> {
  const { api, owner, repo } = github;
  const response = await api.repos
    .getContent({ owner, repo, path, ...(ref && { ref }) })
    .catch(ignoreNotFound);
  if (!response || !('content' in response.data)) return undefined;
  if (response.data.encoding === 'none')
    throw new ForgeError(
      `File \`${path}\` (${response.data.size} bytes) is larger than 1 MB, the limit of GitHub's contents API. Reduce the file's size.`,
    );
  return new TextDecoder().decode(Buffer.from(response.data.content, 'base64'));
}
