import type { Repository } from '../core/thread.ts';
import { ignoreDeniedOrNotFound } from './errors.ts';

/** The repository's Actions settings. A field is undefined if the token lacks the administrator access to read it. */
export interface ActionsSettings {
  isEnabled: boolean | undefined;
  canOpenPullRequests: boolean | undefined;
  /** The names of the repository's and the organization's secrets. */
  secretNames: string[] | undefined;
}

export async function readActionsSettings({ api, owner, repo }: Repository): Promise<ActionsSettings> {
  const [actionsPermissions, workflowPermissions, repositorySecrets, organizationSecrets] = await Promise.all(
    [
      api.actions.getGithubActionsPermissionsRepository({ owner, repo }).catch(ignoreDeniedOrNotFound),
      api.actions
        .getGithubActionsDefaultWorkflowPermissionsRepository({ owner, repo })
        .catch(ignoreDeniedOrNotFound),
      // One page suffices: a repository can use at most 100 repository secrets and 100 organization secrets.
      api.actions.listRepoSecrets({ owner, repo, per_page: 100 }).catch(ignoreDeniedOrNotFound),
      // Ignores errors, because this request fails for a repository that a user account owns.
      api.actions.listRepoOrganizationSecrets({ owner, repo, per_page: 100 }).catch(() => undefined),
    ],
  );
  return {
    isEnabled: actionsPermissions?.data.enabled,
    canOpenPullRequests: workflowPermissions?.data.can_approve_pull_request_reviews,
    secretNames:
      repositorySecrets &&
      [...repositorySecrets.data.secrets, ...(organizationSecrets?.data.secrets ?? [])].map(
        ({ name }) => name,
      ),
  };
}
