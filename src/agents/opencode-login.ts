import { join, resolve } from 'node:path';
import type { ConfigDirectory, KeyLogin, UserLogin } from '../core/agent-runtime.ts';
import { UsageError } from '../core/errors.ts';
import { formatInlineCode } from '../markdown/format.ts';
import { resolveFromHome } from '../sandbox/paths.ts';
import { readText } from '../state/files.ts';
import type { AgentRequest, LaunchOptions } from './agent.ts';
import {
  DEFAULT_MODELS,
  inferProvider,
  isVendor,
  PROVIDERS,
  resolveApiEndpoint,
  toVersionedUrl,
  VENDORS,
} from './providers.ts';
import { getUserDirectory, readUserSettings } from './user-settings.ts';

export const OPENCODE_DIRECTORY: ConfigDirectory = { name: '.local/share', variable: 'XDG_DATA_HOME' };

/** The API hosts of the subscriptions that OpenCode supports. */
const PLAN_URLS = [
  'https://opencode.ai',
  'https://*.githubcopilot.com',
  'https://chatgpt.com',
  'https://auth.openai.com',
];

interface ProviderSettings {
  npm?: string;
  models?: Record<string, object>;
  options?: { baseURL?: string; apiKey?: string; headers?: Record<string, string> };
}

interface OpenCodeSettings {
  model: string;
  provider: Record<string, ProviderSettings>;
}

type StoredLogins = Record<string, { type: string; key?: string }>;

/**
 * The OpenCode connection settings. `model` has the form `provider/model`; `provider` is OpenCode's `provider` setting.
 */
type Connection = Pick<LaunchOptions, 'directUrls'> &
  Pick<AgentRequest, 'model'> &
  Partial<Pick<OpenCodeSettings, 'provider'>>;

export async function connectOpenCode(request: AgentRequest): Promise<Connection> {
  return request.login.connect({
    connectWithKey: (login) => connectWithKey(request, login),
    connectAsUser: (login) => connectAsUser(request, login),
  });
}

function connectWithKey(request: AgentRequest, login: KeyLogin): Connection {
  const vendor = inferProvider(request.model, login, VENDORS);
  const model = request.model?.includes('/')
    ? request.model
    : `${vendor}/${request.model ?? DEFAULT_MODELS[vendor]}`;
  const [providerId = ''] = model.split('/');
  if (!isVendor(providerId) && !login.baseUrl) {
    throw new UsageError(
      `Model provider ${formatInlineCode(providerId)} has no default URL. Set the \`base-url\` input, or use a model with the prefix \`anthropic/\`, \`openai/\`, \`google/\` or \`openrouter/\`.`,
    );
  }
  const { key, versionedUrl } = resolveApiEndpoint(isVendor(providerId) ? providerId : 'openai', login);
  const packageSettings = isVendor(providerId) ? {} : { npm: '@ai-sdk/openai-compatible' };
  return routeToProvider(request, model, {
    ...packageSettings,
    options: { baseURL: versionedUrl, apiKey: key },
  });
}

async function connectAsUser(request: AgentRequest, login: UserLogin): Promise<Connection> {
  const authPath = join(getUserDirectory(login, OPENCODE_DIRECTORY), 'opencode/auth.json');
  const [settings, storedLogins, recentModel] = await Promise.all([
    readSettings(login),
    readUserSettings<StoredLogins>(authPath),
    readRecentModel(login),
  ]);
  const findKey = (id: string): string | undefined =>
    settings.provider?.[id]?.options?.apiKey ||
    storedLogins[id]?.key ||
    (isVendor(id) && !storedLogins[id] ? login.env[PROVIDERS[id].variable] : undefined) ||
    (id === 'google' ? login.env.GOOGLE_GENERATIVE_AI_API_KEY : undefined);
  const vendor = VENDORS.find(findKey);
  const model =
    request.model ?? settings.model ?? recentModel ?? (vendor && `${vendor}/${DEFAULT_MODELS[vendor]}`);
  const [providerId = ''] = model?.split('/') ?? [];
  const provider = settings.provider?.[providerId];
  const baseURL =
    provider?.options?.baseURL ??
    login.env[`${providerId.toUpperCase()}_BASE_URL`] ??
    (isVendor(providerId) ? toVersionedUrl(PROVIDERS[providerId].url) : undefined);
  const apiKey = findKey(providerId);
  if (model && baseURL && apiKey)
    return routeToProvider(request, model, {
      ...provider,
      options: { ...provider?.options, baseURL, apiKey },
    });

  await request.shareLogin(authPath, '.local/share/opencode/auth.json', (id) => !model || id === providerId);
  return {
    model,
    directUrls: [...PLAN_URLS, ...(baseURL ? [baseURL] : [])],
    ...(provider && { provider: { [providerId]: provider } }),
  };
}

function routeToProvider(
  { addRoute }: AgentRequest,
  model: string,
  provider: ProviderSettings & { options: { baseURL: string; apiKey: string } },
): Connection {
  const [providerId = '', ...modelSegments] = model.split('/');
  const { baseURL, apiKey, headers = {}, ...options } = provider.options;
  const endpoint = addRoute({ url: baseURL, key: apiKey, headers });
  const gatewayProvider = {
    ...provider,
    // Declaring the model lets OpenCode use one that its built-in model list lacks.
    models: { [modelSegments.join('/')]: {}, ...provider.models },
    options: { ...options, baseURL: endpoint.url, apiKey: endpoint.key },
  };
  return { model, provider: { [providerId]: gatewayProvider } };
}

/** Reads the user's `model` and `provider` settings, and resolves their `{env:…}` and `{file:…}` references. */
async function readSettings(login: UserLogin): Promise<Partial<OpenCodeSettings>> {
  const directory = join(
    getUserDirectory(login, { name: '.config', variable: 'XDG_CONFIG_HOME' }),
    'opencode',
  );
  const settingsPaths = ['config.json', 'opencode.json', 'opencode.jsonc'].map((name) =>
    join(directory, name),
  );
  if (login.env.OPENCODE_CONFIG) settingsPaths.push(login.env.OPENCODE_CONFIG);
  const settingsByFile = await Promise.all(
    settingsPaths.map((path) => readUserSettings<OpenCodeSettings>(path)),
  );
  let settingsJson = JSON.stringify({
    model: settingsByFile.findLast(({ model }) => model)?.model,
    provider: Object.assign({}, ...settingsByFile.map(({ provider }) => provider)),
  });
  for (const [reference, kind, name = ''] of [...settingsJson.matchAll(/\{(env|file):([^}"]+)\}/g)]) {
    const path = name.startsWith('~/') ? resolveFromHome(login.userHome, name) : resolve(directory, name);
    const value = kind === 'env' ? login.env[name] : (await readText(path))?.trim();
    settingsJson = settingsJson.replace(reference, () => JSON.stringify(value ?? '').slice(1, -1));
  }
  return JSON.parse(settingsJson);
}

/** Returns the model that the user last selected in OpenCode's terminal interface. */
async function readRecentModel(login: UserLogin): Promise<string | undefined> {
  const directory = getUserDirectory(login, { name: '.local/state', variable: 'XDG_STATE_HOME' });
  const { recent: [latestModel] = [] } = await readUserSettings<{
    recent: { providerID: string; modelID: string }[];
  }>(join(directory, 'opencode/model.json'));
  return latestModel && `${latestModel.providerID}/${latestModel.modelID}`;
}
