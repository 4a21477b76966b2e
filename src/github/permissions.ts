import type { Repository } from '../core/thread.ts';
import { ignoreNotFound } from './errors.ts';

export type Permission = 'write' | 'triage' | 'none';

export async function fetchUserPermission(
  { api, owner, repo }: Repository,
  username: string,
): Promise<Permission> {
  const response = await api.repos
    .getCollaboratorPermissionLevel({ owner, repo, username })
    .catch(ignoreNotFound);
  if (response?.data.permission === 'admin' || response?.data.permission === 'write') return 'write';
  // Checks both `role_name` and `permissions`: `permission` is `read` for the triage role, and a custom role has a
  // different `role_name`.
  return response?.data.role_name === 'triage' || response?.data.user?.permissions?.triage
    ? 'triage'
    : 'none';
}
