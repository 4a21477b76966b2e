import { join, relative } from 'node:path';
import type { AgentRequest, LaunchOptions } from './agent.ts';
import { connectOpenCode } from './opencode-login.ts';

const DISABLED_FEATURES = [
  'AUTOUPDATE',
  'MODELS_FETCH',
  'LSP_DOWNLOAD',
  'PROJECT_CONFIG',
  'EXTERNAL_SKILLS',
  'CLAUDE_CODE',
];

/** Builds OpenCode's settings, which are all passed as environment variables. `model` has the form `provider/model`. */
export async function buildOpenCodeSetup(
  request: AgentRequest,
): Promise<Pick<LaunchOptions, 'env' | 'directUrls'> & Pick<AgentRequest, 'model'>> {
  const { model, provider, directUrls } = await connectOpenCode(request);
  // Disables formatters and language servers, because the checkout controls which programs they run.
  const config = { share: 'disabled', snapshot: false, formatter: false, lsp: false, provider };
  const { home } = request.directories;
  return {
    model,
    directUrls,
    env: {
      ...Object.fromEntries(DISABLED_FEATURES.map((name) => [`OPENCODE_DISABLE_${name}`, '1'])),
      XDG_CONFIG_HOME: join(home, '.config'),
      XDG_STATE_HOME: join(home, '.local/state'),
      XDG_CACHE_HOME: join(home, '.cache'),
      OPENCODE_EXPERIMENTAL_BASH_DEFAULT_TIMEOUT_MS: String(request.timeoutMs),
      OPENCODE_CONFIG_CONTENT: JSON.stringify(config),
      OPENCODE_PERMISSION: JSON.stringify(buildPermissionRules(request)),
    },
  };
}

/** Builds the value of `OPENCODE_PERMISSION`, in which the last matching rule takes precedence. */
function buildPermissionRules({ access, cwd, directories }: AgentRequest): object {
  const readRules = { '*': 'deny', read: 'allow', glob: 'allow', grep: 'allow' };
  if (access !== 'read') return { ...readRules, bash: 'allow', edit: 'allow', external_directory: 'allow' };
  const allowOnlyPaths = (paths: string[]): object => ({
    '*': 'deny',
    ...Object.fromEntries(paths.map((path) => [`${path}/*`, 'allow'])),
  });
  return {
    ...readRules,
    external_directory: allowOnlyPaths([cwd, directories.readable]),
    // OpenCode matches an edit by its path relative to the repository root, or to `/` outside a repository.
    edit: allowOnlyPaths([cwd, '/'].map((root) => relative(root, directories.outputs))),
  };
}
