import { existsSync } from 'node:fs';
import { getJobFeature } from '../commands/feature/job-feature.ts';
import {
  createDirectoryReader,
  type FeatureListEntry,
  listFeatures,
  type RepositoryFileReader,
  renderJobFeatureStatus,
} from '../commands/feature/list-features.ts';
import { loadSettings } from '../config/config.ts';
import { listSettingPrivileges } from '../config/privileges.ts';
import type { Settings } from '../config/settings.ts';
import type { GitDirectory } from '../core/git-directory.ts';
import { openWorktreeTree } from '../git/file-tree.ts';
import { runGitBinary } from '../git/git.ts';
import { requireApproval, selectUnapproved } from '../hosts/local/approvals.ts';
import type { JobState } from '../state/job-state.ts';
import { listJobsWithFeatures } from './local-jobs.ts';

/** Lists the project's active features, including those in worktrees that Forge created. */
export async function listLocalFeatures(project: GitDirectory): Promise<FeatureListEntry[]> {
  const worktreeByDirectory = new Map<string, string>();
  for (const [, { folder, workTree }] of (await listJobsWithFeatures(project)).reverse()) {
    if (workTree && existsSync(workTree)) worktreeByDirectory.set(folder, workTree);
  }
  return listFeatures(project.path, await loadStatusSettings(project), worktreeByDirectory);
}

/** Renders the status and next step of the feature of `job`. Returns an empty string if it has no feature. */
export function renderLocalFeatureStatus(project: GitDirectory, job: JobState): Promise<string> {
  const worktreePath = getJobFeature(job)?.workTree;
  return renderJobFeatureStatus(job, 'frg', async (branch) => ({
    settings: await loadStatusSettings(project),
    readers: [
      ...(worktreePath ? [createDirectoryReader(worktreePath)] : []),
      ...[`refs/heads/${branch}`, `refs/remotes/origin/${branch}`].map((ref) =>
        createCommitReader(project, ref),
      ),
      createDirectoryReader(project.path),
    ],
  }));
}

function createCommitReader(project: GitDirectory, commit: string): RepositoryFileReader {
  return (path) =>
    runGitBinary(project, ['cat-file', 'blob', `${commit}:${path}`]).then(
      (bytes) => new TextDecoder().decode(bytes),
      () => undefined,
    );
}

/**
 * Loads the settings of `project`. Throws if `specsDir`, the only privileged setting that `status` uses, is unapproved.
 */
async function loadStatusSettings(project: GitDirectory): Promise<Settings> {
  const files = openWorktreeTree(project);
  const { settings } = await loadSettings(files);
  const privileges = listSettingPrivileges(settings).filter(({ key }) => key === 'specsDir');
  if ((await selectUnapproved(project, privileges)).length > 0) await requireApproval(project, files);
  return settings;
}
