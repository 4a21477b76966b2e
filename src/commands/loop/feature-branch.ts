import pLimit from 'p-limit';
import { ForgeError } from '../../core/errors.ts';
import { createCommit } from '../../git/commits.ts';
import { tryFastForward } from '../../git/merge.ts';
import { applyTreeChanges } from '../../git/snapshot.ts';
import type { HandlerContext } from '../../handler/handler.ts';
import { formatInlineCode } from '../../markdown/format.ts';
import { redactSecrets } from '../../markdown/redact.ts';
import { toJson } from '../../state/files.ts';
import { sanitizeCommitMessage, writeBlobs } from '../../workspace/commit.ts';
import { requireUnfilteredPaths } from '../../workspace/filtered-paths.ts';
import { type Backlog, type BacklogItem, parseBacklog } from '../feature/backlog.ts';
import { type Feature, readFeatureFile } from '../feature/feature.ts';
import type { LoopRefs } from './refs.ts';

export async function readBacklog(feature: Feature): Promise<Backlog> {
  const backlogText = await readFeatureFile(feature, feature.backlogPath);
  if (backlogText !== undefined) return parseBacklog(backlogText, formatInlineCode(feature.backlogPath));
  throw new ForgeError(
    `Backlog file ${formatInlineCode(feature.backlogPath)} does not exist. Run \`feature backlog\` to create it.`,
  );
}

export interface BacklogCommitOptions {
  /** The commit subject after the feature prefix. */
  action: string;
  /** The tree to commit; defaults to that of the tip. */
  tree?: string;
  editItems(items: BacklogItem[]): BacklogItem[];
}

/** The feature's checkout, in which no agent runs. It is only fast-forwarded, one commit at a time. */
export class FeatureBranch {
  readonly #context: HandlerContext;
  readonly #feature: Feature;
  readonly #refs: LoopRefs;
  readonly #enqueue = pLimit(1);
  items: BacklogItem[];

  constructor(context: HandlerContext, feature: Feature, refs: LoopRefs, items: BacklogItem[]) {
    this.#context = context;
    this.#feature = feature;
    this.#refs = refs;
    this.items = items;
  }

  /** Reads the current tip SHA, because a user can commit or switch branches in a local checkout at any time. */
  getTip(): Promise<string> {
    return this.#context.workspace.getBranchTip(this.#feature.branch);
  }

  /**
   * Calls `callback` with the tip SHA. Calls are serialized, so no other caller moves the tip until `callback` settles.
   */
  withLock<T>(callback: (tip: string) => Promise<T>): Promise<T> {
    return this.#enqueue(async () => callback(await this.getTip()));
  }

  /**
   * Commits on `tip`; call it inside `withLock`. An item's code and status share one commit, so they update atomically.
   */
  async addCommit(tip: string, { action, tree = tip, editItems }: BacklogCommitOptions): Promise<string> {
    const { host, config } = this.#context;
    const { checkout, backlogPath, name, branch } = this.#feature;
    const backlog = await readBacklog(this.#feature);
    const items = editItems(backlog.items);
    const backlogText = redactSecrets(toJson({ ...backlog, items }), host.machine.secrets);
    await requireUnfilteredPaths(this.#context.workspace, checkout, [backlogPath]);
    const changes = await writeBlobs(
      this.#context.workspace,
      checkout,
      { [backlogPath]: backlogText },
      tip.length,
    );
    const commit = await createCommit(
      checkout,
      {
        tree: await applyTreeChanges(checkout, tree, changes),
        parents: [tip],
        message: sanitizeCommitMessage(
          `${config.settings.commitPrefix}(${name}): ${action.replace(/\s+/g, ' ')}`,
        ),
      },
      this.#context.workspace.signing,
    );
    // Sets the reflog message by which `isAuthoredLocally` recognizes a commit created in this clone.
    const env = { ...checkout.env, GIT_REFLOG_ACTION: 'commit' };
    if ((await this.getTip()) !== tip || !(await tryFastForward({ ...checkout, env }, commit))) {
      throw new ForgeError(
        `Cannot fast-forward ${formatInlineCode(branch.name)}: worktree ${formatInlineCode(checkout.path)} has conflicting changes. Commit or stash them, and rerun \`loop run\`.`,
      );
    }
    this.items = items;
    await this.#refs.advanceWorkingRef(branch.base, commit);
    return commit;
  }
}

/** Returns an `editItems` function that applies `transformItem` to the item with `id`. */
export function createItemEdit(
  id: string,
  transformItem: (item: BacklogItem) => BacklogItem,
): BacklogCommitOptions['editItems'] {
  return (items) => items.map((item) => (item.id === id ? transformItem(item) : item));
}
