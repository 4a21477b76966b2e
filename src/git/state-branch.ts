import pRetry from 'p-retry';
import { ForgeError } from '../core/errors.ts';
import type { GitDirectory } from '../core/git-directory.ts';
import type { FileChanges } from '../core/handler-result.ts';
import {
  createRepository,
  fetchFromOrigin,
  getPushRejection,
  isConcurrentPushError,
  isMissingRef,
  isNetworkFailure,
  runGit,
} from './git.ts';
import { commitFiles, listFiles, readFiles } from './objects.ts';

export const STATE_BRANCH = 'forge-state';
const STATE_BRANCH_REF = `refs/heads/${STATE_BRANCH}`;

/** Formats `path` on the state branch for a message. */
export function describeStatePath(path: string): string {
  return `\`${path}\` on the \`${STATE_BRANCH}\` branch`;
}

/** The branch that stores the state of all jobs. Only its tip is fetched, and blobs are fetched on demand. */
export class StateBranch {
  readonly #repo: GitDirectory;
  #tip: string | undefined;

  private constructor(repo: GitDirectory) {
    this.#repo = repo;
  }

  static async fetch(repo: GitDirectory, remoteUrl: string): Promise<StateBranch> {
    await createRepository(repo, remoteUrl, 'bare');
    const branch = new StateBranch(repo);
    await branch.refresh();
    return branch;
  }

  /** Lists the paths of the files under `directory`, without a request to the remote. */
  async list(directory: string): Promise<string[]> {
    return this.#tip
      ? (await listFiles(this.#repo, this.#tip, [`${directory}/`])).map(({ path }) => path)
      : [];
  }

  /** Returns the contents of the files under `directory`, keyed by path relative to it. */
  async read(directory: string): Promise<Map<string, string>> {
    const treeEntries = this.#tip ? await listFiles(this.#repo, this.#tip, [`${directory}/`]) : [];
    if (treeEntries.length > 0) {
      // Fetches the blobs in one batch; git's lazy fetch would send one request per blob.
      await fetchFromOrigin(this.#repo, ['--filter=blob:none', '--no-write-fetch-head', '--stdin'], {
        // Disables negotiation, which would advertise the commit and make the server omit that commit's blobs.
        config: ['fetch.negotiationAlgorithm=noop'],
        input: treeEntries.map(({ blob }) => `${blob}\n`).join(''),
      });
    }
    const relativeEntries = treeEntries.map(({ path, blob }) => ({
      blob,
      path: path.slice(directory.length + 1),
    }));
    return readFiles(this.#repo, relativeEntries);
  }

  /** Commits and pushes the result of `getChanges`. After a concurrent push, calls it again on the new tip. */
  async commit(getChanges: () => Promise<FileChanges>, message: string): Promise<void> {
    const tryCommit = async (attemptNumber: number): Promise<void> => {
      if (attemptNumber > 1) await this.refresh();
      const fileChanges = await getChanges();
      if (Object.keys(fileChanges).length === 0) return;
      const commit = await commitFiles(this.#repo, { parent: this.#tip, files: fileChanges, message });
      // Skips the push if the tip already contains `files`, as after a lost push response or in a re-run.
      if (await this.#hasSameTreeAsTip(commit)) return;
      await runGit(this.#repo, ['push', '--quiet', '--no-thin', 'origin', `${commit}:${STATE_BRANCH_REF}`]);
      this.#tip = commit;
    };
    await pRetry(tryCommit, {
      retries: 40,
      minTimeout: 50,
      maxTimeout: 3000,
      factor: 1.5,
      randomize: true,
      shouldRetry: ({ error, attemptNumber }) =>
        isNetworkFailure(error) ? attemptNumber < 6 : isConcurrentPushError(error),
    }).catch((error: unknown) => {
      throw toPushError(error);
    });
  }

  /** Fetches the branch's current tip. */
  async refresh(): Promise<void> {
    try {
      await fetchFromOrigin(this.#repo, ['--depth=1', '--filter=blob:none', STATE_BRANCH_REF]);
      this.#tip = await runGit(this.#repo, ['rev-parse', 'FETCH_HEAD']);
    } catch (error) {
      if (!isMissingRef(error)) throw error;
    }
  }

  async #hasSameTreeAsTip(commit: string): Promise<boolean> {
    if (!this.#tip) return false;
    const treeIds = await runGit(this.#repo, ['rev-parse', `${commit}^{tree}`, `${this.#tip}^{tree}`]);
    return new Set(treeIds.split('\n')).size === 1;
  }
}

/** Thrown if push protection rejects a commit. The commit's content must not be published elsewhere. */
export class SecretRejectedError extends ForgeError {}

function toPushError(error: unknown): unknown {
  const rejection = getPushRejection(error);
  if (rejection === 'secret') {
    return new SecretRejectedError(
      `GitHub's push protection found a secret in the commit to \`${STATE_BRANCH}\`. Revoke the secret, remove it from the thread, then rerun the command with \`--clear\`.`,
    );
  }
  if (rejection === 'rule') {
    return new ForgeError(
      `A branch rule rejected Forge's push to \`${STATE_BRANCH}\`, which stores the job state. ` +
        'Exclude that branch under Settings → Rules → Rulesets, or Settings → Branches.',
    );
  }
  if (rejection === 'permission') {
    return new ForgeError(
      `The token lacks permission to push to \`${STATE_BRANCH}\`. Add \`contents: write\` to the \`permissions\` of the workflow's \`work\` job.`,
    );
  }
  return error;
}
