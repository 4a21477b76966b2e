import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import type { GitDirectory } from '../../core/git-directory.ts';
import type { Env } from '../../core/program.ts';
import type { Repository } from '../../core/thread.ts';
import { tryGit } from '../../git/git.ts';
import { isEnterpriseServer } from '../../github/server.ts';

/** Returns the root of the git worktree that contains `cwd`, or `cwd` itself if there is none. */
export async function findProject(cwd: string, env: Env): Promise<GitDirectory> {
  return { path: (await tryGit({ path: cwd, env }, ['rev-parse', '--show-toplevel'])) ?? cwd, env };
}

export interface GitHubRemote {
  serverUrl: string;
  /** The full name, as `owner/repo`. */
  repository: string;
}

/** Returns the `origin` of `project` if its host is github.com or matches `GH_HOST` or `GITHUB_SERVER_URL`. */
export async function findRemote(project: GitDirectory): Promise<GitHubRemote | undefined> {
  const originUrl = await tryGit(project, ['config', '--get', 'remote.origin.url']);
  const [, host, repository] =
    /^(?:\w+:\/\/)?(?:[^@/]+@)?([^:/]+)(?::\d+(?=\/))?[:/]([^/]+\/[^/]+?)(?:\.git)?\/?$/.exec(
      originUrl ?? '',
    ) ?? [];
  const { GITHUB_SERVER_URL, GH_HOST } = project.env;
  // Restricts the host to `allowedServerUrls`, so that a remote URL alone cannot select the token's recipient.
  const allowedServerUrls = [GITHUB_SERVER_URL, GH_HOST && `https://${GH_HOST}`, 'https://github.com'];
  const serverUrl = allowedServerUrls.find(
    (server) => server && URL.parse(server)?.hostname === host?.toLowerCase(),
  );
  return serverUrl && repository ? { serverUrl, repository } : undefined;
}

/** Returns the project's GitHub repository, authenticated with `GITHUB_TOKEN`, `GH_TOKEN` or `gh auth token`. */
export async function findGitHubRepository(project: GitDirectory): Promise<Repository | undefined> {
  const remote = await findRemote(project);
  if (!remote) return undefined;
  const { env } = project;
  const { host } = new URL(remote.serverUrl);
  const token =
    env.GITHUB_TOKEN ||
    env.GH_TOKEN ||
    (await promisify(execFile)('gh', ['auth', 'token', '--hostname', host], { env }).then(
      ({ stdout }) => stdout.trim(),
      () => '',
    ));
  if (!token) return undefined;
  const baseUrl =
    env.GITHUB_API_URL ??
    (isEnterpriseServer(remote.serverUrl) ? `${remote.serverUrl}/api/v3` : `https://api.${host}`);
  const { createGitHubClient } = await import('../../github/client.ts');
  return createGitHubClient({ ...remote, token, baseUrl });
}
