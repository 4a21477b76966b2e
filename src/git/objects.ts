import type { GitDirectory } from '../core/git-directory.ts';
import type { FileChanges } from '../core/handler-result.ts';
import { runGit, runGitBinary } from './git.ts';

export interface TreeEntry {
  path: string;
  blob: string;
}

/** Lists the regular files of `commit` at or under `paths`. */
export async function listFiles(repo: GitDirectory, commit: string, paths: string[]): Promise<TreeEntry[]> {
  const treeListing = await runGit(repo, ['ls-tree', '-r', '-z', '--full-tree', commit, '--', ...paths]);
  return treeListing.split('\0').flatMap((row) => {
    const [, blob, path] = /^100\d{3} blob (\w+)\t(.+)$/s.exec(row) ?? [];
    return blob && path ? [{ path, blob }] : [];
  });
}

/** Reads the blobs of `entries` with one `git cat-file` process. Returns their contents by path. */
export async function readFiles(repo: GitDirectory, entries: TreeEntry[]): Promise<Map<string, string>> {
  const contentsByPath = new Map<string, string>();
  if (entries.length === 0) return contentsByPath;
  const input = entries.map(({ blob }) => `${blob}\n`).join('');
  const batchOutput = await runGitBinary(repo, ['cat-file', '--batch=%(objectsize)'], { input });
  let offset = 0;
  for (const { path } of entries) {
    const startOffset = batchOutput.indexOf('\n', offset) + 1;
    const endOffset = startOffset + Number(batchOutput.toString('latin1', offset, startOffset));
    contentsByPath.set(path, new TextDecoder().decode(batchOutput.subarray(startOffset, endOffset)));
    offset = endOffset + 1;
  }
  return contentsByPath;
}

export const FORGE_IDENTITY = {
  name: 'github-actions[bot]',
  email: '41898282+github-actions[bot]@users.noreply.github.com',
};

interface NewCommit {
  parent: string | undefined;
  files: FileChanges;
  message: string;
}

/** Commits `files` with `git fast-import`, which needs no index, so the cost is independent of the size of `parent`. */
export async function commitFiles(
  repo: GitDirectory,
  { parent, files, message }: NewCommit,
): Promise<string> {
  const formatDataCommand = (text: string): string => `data ${Buffer.byteLength(text)}\n${text}`;
  const importCommands = [
    'commit refs/forge/scratch',
    'mark :1',
    `committer ${FORGE_IDENTITY.name} <${FORGE_IDENTITY.email}> now`,
    formatDataCommand(message),
    ...(parent ? [`from ${parent}`] : []),
    ...Object.entries(files).map(([path, text]) =>
      text === null
        ? `D ${JSON.stringify(path)}`
        : `M 100644 inline ${JSON.stringify(path)}\n${formatDataCommand(text)}`,
    ),
    '\nget-mark :1\n',
  ];
  return runGit(repo, ['fast-import', '--quiet', '--force', '--date-format=now'], {
    input: importCommands.join('\n'),
  });
}
