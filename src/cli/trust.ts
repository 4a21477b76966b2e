import type { GitDirectory } from '../core/git-directory.ts';
import { formatPrivileges, listPrivileges, saveApprovals } from '../hosts/local/approvals.ts';

/** Implements `frg config trust`: approves the checkout's current privileges, replacing all previous approvals. */
export async function approveProjectPrivileges(project: GitDirectory): Promise<string[]> {
  const privileges = await listPrivileges(project);
  const approvalPath = await saveApprovals(project, privileges);
  if (privileges.length === 0) return ['✓ Nothing in this checkout needs approval'];
  return [
    `✓ Approved for ${project.path}:`,
    '',
    formatPrivileges(privileges),
    '',
    `ℹ Saved to ${approvalPath}. \`frg config untrust\` revokes it`,
  ];
}

/** Implements `frg config untrust`: revokes all approvals for `project`. */
export async function revokeProjectPrivileges(project: GitDirectory): Promise<string[]> {
  await saveApprovals(project, []);
  return [`✓ Revoked all approvals for ${project.path}`];
}
