import { join } from 'node:path';
import { stringify } from 'smol-toml';
import { readToml } from '../config/syntax.ts';
import type { ConfigDirectory, UserLogin } from '../core/agent-runtime.ts';
import { readText, writeText } from '../state/files.ts';
import type { AgentRequest, LaunchOptions } from './agent.ts';
import { PROVIDERS, resolveApiEndpoint } from './providers.ts';
import { getUserDirectory, pickKeys, readUserSettings } from './user-settings.ts';

export const CODEX_DIRECTORY: ConfigDirectory = { name: '.codex', variable: 'CODEX_HOME' };
/** Overrides the CLI's default model, which has no list price. */
export const DEFAULT_CODEX_MODEL = 'gpt-6.2-sol';

const KEY_VARIABLE = 'OPENAI_API_KEY';
const SUBSCRIPTION_URLS = [PROVIDERS.openai.url, 'https://auth.openai.com', 'https://chatgpt.com'];
const LOCAL_PROVIDER_URLS: Record<string, string> = {
  ollama: 'http://localhost:11434/v1',
  lmstudio: 'http://localhost:1234/v1',
};
/** The user's settings that select a model. MCP servers, hooks and permissions are not copied. */
const MODEL_SETTINGS_PATTERN =
  /^(model(_(?!instructions_file|providers|catalog).+)?|service_tier|(openai|chatgpt)_base_url)$/;

interface ProviderSettings {
  base_url?: string;
  env_key?: string;
  requires_openai_auth?: boolean;
  experimental_bearer_token?: string;
  http_headers?: Record<string, string>;
  env_http_headers?: Record<string, string>;
}

interface CodexSettings {
  model?: string;
  model_provider?: string;
  model_providers?: Record<string, ProviderSettings>;
  openai_base_url?: string;
  profile?: string;
  profiles?: Record<string, CodexSettings>;
}

type Connection = Pick<LaunchOptions, 'env' | 'directUrls'> & { settings: CodexSettings };

/** Writes the `config.toml` that configures Codex's model provider. */
export async function connectCodex(
  request: AgentRequest,
): Promise<Omit<Connection, 'settings'> & { model: string }> {
  const { settings, ...connection } = await request.login.connect({
    connectWithKey: (login) => routeToProvider(request, resolveApiEndpoint('openai', login)),
    connectAsUser: (login) => connectAsUser(request, login),
  });
  await writeText(join(request.directories.home, CODEX_DIRECTORY.name, 'config.toml'), stringify(settings));
  return { ...connection, model: request.model ?? settings.model ?? DEFAULT_CODEX_MODEL };
}

async function connectAsUser(request: AgentRequest, login: UserLogin): Promise<Connection> {
  const { env } = login;
  const configDirectory = getUserDirectory(login, CODEX_DIRECTORY);
  const [configPath, authPath] = [join(configDirectory, 'config.toml'), join(configDirectory, 'auth.json')];
  const storedSettings: CodexSettings = readToml((await readText(configPath)) ?? '', configPath);
  const mergedSettings = { ...storedSettings, ...storedSettings.profiles?.[storedSettings.profile ?? ''] };
  const settings = pickKeys(mergedSettings, MODEL_SETTINGS_PATTERN);
  const providerId = mergedSettings.model_provider ?? 'openai';
  const providerSettings = mergedSettings.model_providers?.[providerId];

  const storedAuth = await readUserSettings<{ OPENAI_API_KEY: string | null; tokens: object }>(authPath);
  const openAiKey =
    env.CODEX_API_KEY || (storedAuth.tokens ? undefined : storedAuth.OPENAI_API_KEY || env[KEY_VARIABLE]);
  const key =
    providerId === 'openai'
      ? openAiKey
      : (providerSettings?.experimental_bearer_token ?? env[providerSettings?.env_key ?? '']);
  const url =
    providerSettings?.base_url ??
    LOCAL_PROVIDER_URLS[providerId] ??
    mergedSettings.openai_base_url ??
    env.OPENAI_BASE_URL;
  const envHeaders = Object.entries(providerSettings?.env_http_headers ?? {}).flatMap(([name, variable]) =>
    env[variable] ? [[name, env[variable]]] : [],
  );
  if (key || (envHeaders.length > 0 && !providerSettings?.requires_openai_auth)) {
    const headers = { ...providerSettings?.http_headers, ...Object.fromEntries(envHeaders) };
    const providerOptions = pickKeys(providerSettings ?? {}, /^(query_params|\w+_(retries|timeout_ms))$/);
    const gatewayConnection = routeToProvider(
      request,
      { key: key ?? '', versionedUrl: url ?? `${PROVIDERS.openai.url}/v1`, headers },
      providerOptions,
    );
    return { ...gatewayConnection, settings: { ...settings, ...gatewayConnection.settings } };
  }
  await request.shareLogin(authPath, '.codex/auth.json');
  return {
    env: {},
    directUrls: [...SUBSCRIPTION_URLS, ...(url ? [url] : [])],
    settings: {
      ...settings,
      ...(providerSettings && { model_providers: { [providerId]: providerSettings } }),
    },
  };
}

function routeToProvider(
  { addRoute }: AgentRequest,
  {
    key,
    versionedUrl,
    headers = {},
  }: { key: string; versionedUrl: string; headers?: Record<string, string> },
  providerOptions: object = {},
): Connection {
  const endpoint = addRoute({ url: versionedUrl, key, headers });
  const forgeProvider = {
    ...providerOptions,
    name: 'forge',
    wire_api: 'responses',
    env_key: KEY_VARIABLE,
    base_url: endpoint.url,
  };
  return {
    env: { [KEY_VARIABLE]: endpoint.key },
    settings: { model_provider: 'forge', model_providers: { forge: forgeProvider } },
  };
}
