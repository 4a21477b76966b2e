import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ForgeError } from '../core/errors.ts';
import type { GitDirectory, SigningKey } from '../core/git-directory.ts';
import { GitError, runGit } from './git.ts';

interface NewCommit {
  tree: string;
  parents: string[];
  message: string;
}

/** Creates a commit without updating a ref. With `signing`, the key file is deleted as soon as git exits. */
export async function createCommit(
  repo: GitDirectory,
  { tree, parents, message }: NewCommit,
  signing: SigningKey | undefined,
): Promise<string> {
  const args = ['commit-tree', tree, ...parents.flatMap((parent) => ['-p', parent])];
  const input = `${message}\n`;
  if (!signing) return runGit(repo, args, { input });
  await mkdir(signing.directory, { recursive: true });
  const keyDirectory = await mkdtemp(join(signing.directory, 'key-'));
  try {
    const keyPath = join(keyDirectory, 'key');
    // Normalizes `signing.key`: OpenSSH rejects CRLF line endings and a missing final newline.
    await writeFile(keyPath, `${signing.key.replaceAll('\r', '').trim()}\n`, { mode: 0o600 });
    const config = ['gpg.format=ssh', 'gpg.ssh.program=ssh-keygen', `user.signingKey=${keyPath}`];
    return await runGit(repo, [...args, '-S'], { input, config });
  } catch (error) {
    if (!(error instanceof GitError)) throw error;
    // The message omits the received value, which is a secret.
    throw new ForgeError(
      'Signing the commit failed. Input `signing-key` must be a complete SSH private key with no passphrase.',
    );
  } finally {
    await rm(keyDirectory, { recursive: true, force: true });
  }
}

/** Merges `ours` and `theirs` without a worktree. Returns the tree id, or `undefined` on a conflict. */
export function tryMergeCommits(
  repo: GitDirectory,
  ours: string,
  theirs: string,
): Promise<string | undefined> {
  return runGit(repo, ['merge-tree', '--write-tree', ours, theirs]).catch((error: unknown) => {
    if (error instanceof GitError && error.exitCode === 1) return undefined;
    throw error;
  });
}

export interface MergeResult {
  tree: string;
  /** The paths of the conflicting files. */
  conflicts: string[];
}

/** Merges `ours` and `theirs` without a worktree. On a conflict, the returned `tree` contains conflict markers. */
export async function mergeCommits(repo: GitDirectory, ours: string, theirs: string): Promise<MergeResult> {
  const output = await runGit(repo, ['merge-tree', '--stdin', '--name-only', '--no-messages'], {
    input: `${ours} ${theirs}\n`,
  });
  const [, tree = '', ...conflicts] = output.split('\0').filter(Boolean);
  return { tree, conflicts };
}
