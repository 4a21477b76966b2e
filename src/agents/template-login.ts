import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { glob } from 'tinyglobby';
import type { AgentTemplate } from '../config/keys/agents.ts';
import type { UserLogin } from '../core/agent-runtime.ts';
import type { AgentRequest, LaunchOptions } from './agent.ts';
import { requireKey } from './providers.ts';

const LOGIN_FILE_PATTERN = /(auth|cred|token|login)[^/]*\.json$/i;

/** Configures the model connection of the CLI that `template` describes. */
export async function connectTemplate(
  request: AgentRequest,
  template: AgentTemplate,
): Promise<Pick<LaunchOptions, 'env' | 'directUrls'>> {
  const { keyVariable = '', baseUrlVariable = '', inferencePaths } = template;
  const { key, baseUrl } = await request.login.connect<Record<'key' | 'baseUrl', string | undefined>>({
    connectWithKey: (login) => ({ key: keyVariable && requireKey(login.key), baseUrl: login.baseUrl }),
    async connectAsUser(login) {
      await copyUserFiles(request, login, template);
      return { key: login.env[keyVariable], baseUrl: login.env[baseUrlVariable] };
    },
  });
  const urls = baseUrl ? [baseUrl] : template.urls;
  if (!key)
    return { env: baseUrlVariable && baseUrl ? { [baseUrlVariable]: baseUrl } : {}, directUrls: urls };

  const url = baseUrlVariable && baseUrl;
  const endpoint = request.addRoute({ key, inferencePaths, ...(url ? { url } : { interceptedUrls: urls }) });
  return { env: { [keyVariable]: endpoint.key, ...(url && { [baseUrlVariable]: endpoint.url }) } };
}

/** Copies `ownFiles`, excluding other projects' sessions, to the request's home directory. */
async function copyUserFiles(
  request: AgentRequest,
  { userHome }: UserLogin,
  { ownFiles, sessionFiles }: AgentTemplate,
): Promise<void> {
  const ignorePatterns = sessionFiles.map((pattern) => pattern.replaceAll('{session}', '*'));
  for (const path of await glob(ownFiles, { cwd: userHome, dot: true, ignore: ignorePatterns })) {
    const sourcePath = join(userHome, path);
    await cp(sourcePath, join(request.directories.home, path), { dereference: true, force: false });
    if (LOGIN_FILE_PATTERN.test(path)) await request.shareLogin(sourcePath, path);
  }
}
