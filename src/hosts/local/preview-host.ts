import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { cp, mkdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PromptPreview, UsageError } from '../../core/errors.ts';
import { formatJobId } from '../../core/job-id.ts';
import { renderTurnPrompt } from '../../engine/engine.ts';
import { runGit } from '../../git/git.ts';
import { getHeadSha, isAncestor, resolveRevision } from '../../git/history.ts';
import { TERMINAL_REPLY } from '../../replies/terminal-reply.ts';
import type { Host } from '../../requests/host.ts';
import { fetchRemoteTip } from '../../workspace/branch.ts';
import type { Branch, Workspace } from '../../workspace/workspace.ts';
import { BRANCH_WORKTREE_DIRECTORY, findWorktreePath } from './branch-worktree.ts';
import type { LocalHostOptions } from './host.ts';
import { createLocalHost } from './host.ts';
import { getJobDirectory, WORK_DIRECTORY } from './state-reader.ts';
import { createLocalStore } from './state-store.ts';

/**
 * Creates the host of `--print-prompt`, which ends a request with the prompt of its first turn. It starts no agent or
 * project command, and writes nothing: the handler runs on a temporary copy of the job directory.
 */
export function createPreviewHost(options: LocalHostOptions): Host {
  const { project, github, log, signal } = options;
  const host = createLocalHost(options);
  const root = join(tmpdir(), `forge-preview-${randomUUID()}`);
  const temporaryStore = createLocalStore(project, { root, shouldSeed: github !== undefined, log, signal });
  const restorePaths = (text: string): string =>
    text.replaceAll(root, () => join(project.path, WORK_DIRECTORY));
  return {
    ...host,
    machine: {
      ...host.machine,
      warmUp() {},
      async prepare() {},
      isSandboxed: () => false,
      installAgent: async ({ binary }) => binary,
    },
    stateStore: {
      ...temporaryStore,
      async openJob(jobId) {
        await mkdir(root, { mode: 0o700 });
        await copyJobDirectory(getJobDirectory(project, jobId), join(root, formatJobId(jobId)));
        const store = await temporaryStore.openJob(jobId);
        return {
          ...store,
          close: () => store.close().then(() => rm(root, { recursive: true, force: true })),
        };
      },
    },
    scheduler: { async enqueue() {}, dequeue: () => undefined },
    createWorkspace(scope) {
      const workspace = host.createWorkspace(scope);
      return { ...workspace, openBranchWorktree: (branchName) => exportBranch(workspace, branchName) };
    },
    createReplyTarget: () => ({
      ...TERMINAL_REPLY,
      postResult: (report) =>
        TERMINAL_REPLY.postResult({ ...report, body: restorePaths(report.body), files: [] }),
    }),
    async interceptTurn(turn) {
      throw new PromptPreview(restorePaths(await renderTurnPrompt(turn)));
    },
    interceptResult({ plan }) {
      if (plan !== undefined)
        throw new UsageError(
          'The command sends no prompt, so `--print-prompt` has nothing to print. Run it without that flag.',
        );
    },
  };
}

/** Copies `source` to `destination`, except for the feature's worktree, which `exportBranch` reads at its original path. */
async function copyJobDirectory(source: string, destination: string): Promise<void> {
  if (!existsSync(source)) return;
  const worktreePath = join(source, BRANCH_WORKTREE_DIRECTORY);
  await cp(source, destination, {
    recursive: true,
    verbatimSymlinks: true,
    filter: (path) => path !== worktreePath,
  });
}

/** Returns the files that `openBranchWorktree` would check out, without creating or moving a branch or a worktree. */
async function exportBranch(workspace: Workspace, name: string): Promise<Branch> {
  const project = await workspace.checkout();
  const [worktreePath, localTip, remoteTip] = await Promise.all([
    findWorktreePath(project, name),
    resolveRevision(project, `refs/heads/${name}`),
    fetchRemoteTip(workspace, project, name),
  ]);
  const isRemoteAhead = remoteTip && !(localTip && (await isAncestor(project, remoteTip, localTip)));
  const tip = isRemoteAhead ? remoteTip : (localTip ?? (await getHeadSha(project)));
  if (worktreePath && !isRemoteAhead) return { repo: { ...project, path: worktreePath }, name, base: tip };

  const repo = { ...project, path: join(workspace.job.directory, BRANCH_WORKTREE_DIRECTORY) };
  await runGit(project, ['clone', '--quiet', '--shared', '--no-checkout', '--template=', '.', repo.path]);
  await runGit(repo, ['update-ref', '--no-deref', 'HEAD', tip]);
  await runGit(repo, ['read-tree', tip]);
  // Runs `checkout-index` in `project`, whose configuration defines the smudge filters.
  const env = { ...project.env, GIT_INDEX_FILE: join(repo.path, '.git/index') };
  await runGit({ ...project, env }, ['checkout-index', '--all', `--prefix=${repo.path}/`]);
  return { repo, name, base: tip };
}
