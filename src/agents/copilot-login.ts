import { join } from 'node:path';
import type { ConfigDirectory, KeyLogin, UserLogin } from '../core/agent-runtime.ts';
import { ForgeError } from '../core/errors.ts';
import type { Env } from '../core/program.ts';
import { pickVariables } from '../sandbox/variables.ts';
import type { AgentRequest } from './agent.ts';
import {
  DEFAULT_MODELS,
  detectKeyIssuer,
  inferProvider,
  PROVIDERS,
  resolveApiEndpoint,
} from './providers.ts';
import {
  getUserDirectory,
  parseHeaderLines,
  readUserSettings,
  runCredentialCommand,
} from './user-settings.ts';

export const COPILOT_DIRECTORY: ConfigDirectory = { name: '.copilot', variable: 'COPILOT_HOME' };

const PLAN_URLS = [PROVIDERS.github.url, 'https://*.githubcopilot.com'];
/**
 * Matches the account requests that the CLI requires. The gateway rejects the placeholder key on all other GitHub API
 * paths.
 */
const PLAN_REQUESTS_PATTERN =
  /^GET https:\/\/api\.github\.com\/(user|copilot_internal\/(user|managed_settings|content_exclusion))(\?|$)|^(GET|POST) https:\/\/[\w.]+\.githubcopilot\.com\/(models|models\/session(\/intent)?|auto)(\?|$)/;
const PROVIDER_SETTINGS_PATTERN =
  /^COPILOT_(OFFLINE|PROVIDER_(TYPE|WIRE_\w+|AZURE_API_VERSION|MODEL_ID|MAX_\w+))$/;
/** Queries the CLI's credential stores, in the CLI's order. The sandbox blocks each of them. */
const TOKEN_COMMAND =
  'security find-generic-password -s copilot-cli -w || secret-tool lookup service copilot-cli || gh auth token';

interface Connection {
  env: Env;
  model: string | undefined;
}

interface CopilotSettings {
  model: string;
  copilotTokens: Record<string, string>;
  authTokens: Record<string, string | { token?: string }>;
}

export async function connectCopilot(request: AgentRequest): Promise<Connection> {
  return request.login.connect({
    connectWithKey: (login) => connectWithKey(request, login),
    connectAsUser: (login) => connectAsUser(request, login),
  });
}

/** Connects to a Copilot plan if the key is a GitHub token, and otherwise directly to the model's provider. */
async function connectWithKey(request: AgentRequest, login: KeyLogin): Promise<Connection> {
  const token = login.variables.COPILOT_GITHUB_TOKEN ?? login.key;
  if (detectKeyIssuer(token) !== 'github') return routeToVendor(request, login);
  if (!isFineGrainedToken(token) || (await login.canPush(token)))
    throw createWritableTokenError('the `agent-key` input or COPILOT_GITHUB_TOKEN');
  return { model: request.model, env: routeToPlan(request, token) };
}

function routeToVendor({ model, addRoute }: AgentRequest, login: KeyLogin): Connection {
  const provider = inferProvider(model, login, ['anthropic', 'openai']);
  const { key, rootUrl, versionedUrl } = resolveApiEndpoint(provider, login);
  const endpoint = addRoute({ url: provider === 'anthropic' ? rootUrl : versionedUrl, key });
  // Converts Copilot's `claude-sonnet-5.5` to Anthropic's `claude-sonnet-5-5`; the CLI sends the name unchanged.
  const providerModel = model?.replace(/^(claude-[a-z]+-\d+)\./, '$1-') ?? DEFAULT_MODELS[provider];
  return {
    model: providerModel,
    env: {
      COPILOT_OFFLINE: 'true',
      COPILOT_PROVIDER_TYPE: provider,
      COPILOT_PROVIDER_BASE_URL: endpoint.url,
      COPILOT_PROVIDER_API_KEY: endpoint.key,
      ...(/^gpt-[5-9]/.test(providerModel) && { COPILOT_PROVIDER_WIRE_API: 'responses' }),
    },
  };
}

async function connectAsUser(request: AgentRequest, login: UserLogin): Promise<Connection> {
  const { env } = login;
  const configDirectory = getUserDirectory(login, COPILOT_DIRECTORY);
  const settingsPromises = ['config.json', 'settings.json'].map((name) =>
    readUserSettings<CopilotSettings>(join(configDirectory, name)),
  );
  const settings: Partial<CopilotSettings> = Object.assign({}, ...(await Promise.all(settingsPromises)));
  const model = request.model ?? env.COPILOT_MODEL ?? settings.model;
  if (env.COPILOT_PROVIDER_BASE_URL) return { model, env: await routeToUserProvider(request, login) };

  if (env.COPILOT_GITHUB_TOKEN && !isFineGrainedToken(env.COPILOT_GITHUB_TOKEN))
    throw createWritableTokenError('COPILOT_GITHUB_TOKEN');
  const [storedToken] = Object.values({ ...settings.copilotTokens, ...settings.authTokens });
  const token =
    env.COPILOT_GITHUB_TOKEN ||
    (typeof storedToken === 'string' ? storedToken : storedToken?.token) ||
    (await runCredentialCommand(TOKEN_COMMAND, login));
  if (!token)
    throw new ForgeError('The Copilot token is missing. Run `copilot login`, or set COPILOT_GITHUB_TOKEN.');
  return { model, env: routeToPlan(request, token) };
}

async function routeToUserProvider({ addRoute }: AgentRequest, login: UserLogin): Promise<Env> {
  const { env } = login;
  const { COPILOT_PROVIDER_API_KEY_COMMAND: keyCommand, COPILOT_PROVIDER_BEARER_TOKEN: bearerToken } = env;
  const key =
    bearerToken ||
    (keyCommand ? await runCredentialCommand(keyCommand, login) : env.COPILOT_PROVIDER_API_KEY);
  const url = env.COPILOT_PROVIDER_BASE_URL ?? '';
  // Splits the `/openai` path from an Azure base URL, because the CLI derives its request paths from it.
  const [, origin = url, path = ''] =
    (env.COPILOT_PROVIDER_TYPE === 'azure' && /^(\w+:\/\/.+?)(\/openai(?:\/.*)?)$/.exec(url)) || [];
  const endpoint = addRoute({
    url: origin,
    key: key ?? '',
    headers: parseHeaderLines(env.COPILOT_PROVIDER_HEADERS),
  });
  return {
    ...pickVariables(env, (name) => PROVIDER_SETTINGS_PATTERN.test(name)),
    COPILOT_PROVIDER_BASE_URL: endpoint.url + path,
    [bearerToken ? 'COPILOT_PROVIDER_BEARER_TOKEN' : 'COPILOT_PROVIDER_API_KEY']: endpoint.key,
  };
}

function routeToPlan({ addRoute }: AgentRequest, token: string): Env {
  const { key } = addRoute({
    key: token,
    interceptedUrls: PLAN_URLS,
    accountRequests: PLAN_REQUESTS_PATTERN,
  });
  return { COPILOT_GITHUB_TOKEN: key };
}

/**
 * Returns whether `token` is a fine-grained token. Workflow, App, OAuth and classic tokens cannot be limited to
 * Copilot.
 */
function isFineGrainedToken(token: string): boolean {
  return token.startsWith('github_pat_');
}

function createWritableTokenError(tokenSource: string): ForgeError {
  return new ForgeError(
    `The Copilot token in ${tokenSource} may have write access to the repository. Use a fine-grained personal access token with only the Copilot Requests permission.`,
  );
}
