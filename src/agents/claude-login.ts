import { join } from 'node:path';
import type { ConfigDirectory, KeyLogin, UserLogin } from '../core/agent-runtime.ts';
import { ForgeError } from '../core/errors.ts';
import type { Env } from '../core/program.ts';
import { isLikelySecret, pickVariables } from '../sandbox/variables.ts';
import { toJson, writeText } from '../state/files.ts';
import type { AgentRequest } from './agent.ts';
import { type CloudProvider, findCloud } from './claude-clouds.ts';
import { readSubscription, writePlaceholderLogin } from './claude-subscription.ts';
import {
  CLAUDE_SETTINGS,
  detectKeyIssuer,
  isSubscriptionToken,
  isTruthyEnvValue,
  PROVIDERS,
  resolveEndpoint,
} from './providers.ts';
import {
  getUserDirectory,
  parseHeaderLines,
  pickKeys,
  readUserSettings,
  runCredentialCommand,
} from './user-settings.ts';

export const CLAUDE_DIRECTORY: ConfigDirectory = { name: '.claude', variable: 'CLAUDE_CONFIG_DIR' };

/** The user's settings that select a model. Permissions, hooks and plugins are not copied. */
const MODEL_SETTINGS_PATTERN = /^(model|modelOverrides|effortLevel|alwaysThinkingEnabled)$/;
const MODEL_VARIABLES_PATTERN =
  /^(CLAUDE_CODE_(USE_\w+|MAX_OUTPUT_TOKENS|DISABLE_EXPERIMENTAL_BETAS|PROMPT_CACHE_TTL)|ANTHROPIC_BETAS|MAX_THINKING_TOKENS|API_TIMEOUT_MS|DISABLE_PROMPT_CACHING)$/;

/** Returns the variables that connect Claude Code, through Forge's gateway, to Anthropic, a custom gateway, Bedrock or Vertex. */
export async function connectClaude(request: AgentRequest): Promise<Env> {
  return request.login.connect<Env>({
    connectWithKey: (login) => connectWithKey(request, login),
    connectAsUser: (login) => connectAsUser(request, login),
  });
}

function connectWithKey(request: AgentRequest, login: KeyLogin): Env {
  const { variables, baseUrl } = login;
  const settings = pickVariables(variables, (name) => CLAUDE_SETTINGS.test(name));
  const cloudProvider = findCloud(variables, baseUrl);
  if (cloudProvider) {
    const key =
      variables[cloudProvider.tokenVariable] || (baseUrl || !detectKeyIssuer(login.key) ? login.key : '');
    if (!key) throw new ForgeError(cloudProvider.missingKeyMessage);
    return { ...settings, ...routeToCloud(request, cloudProvider, key) };
  }
  const bearerToken = variables.ANTHROPIC_AUTH_TOKEN;
  const { key, rootUrl } = resolveEndpoint('anthropic', {
    ...login,
    key: bearerToken ?? login.key,
    baseUrl: baseUrl ?? variables.ANTHROPIC_BASE_URL,
  });
  const endpoint = request.addRoute({ url: rootUrl, key });
  const variable = key === bearerToken ? 'ANTHROPIC_AUTH_TOKEN' : getKeyVariable(key);
  return { ...settings, ANTHROPIC_BASE_URL: endpoint.url, [variable]: endpoint.key };
}

async function connectAsUser(request: AgentRequest, userLogin: UserLogin): Promise<Env> {
  const configDirectory = getUserDirectory(userLogin, CLAUDE_DIRECTORY);
  const settings = await readUserSettings<{ env: Env; apiKeyHelper: string }>(
    join(configDirectory, 'settings.json'),
  );
  const settingsEnv = Object.fromEntries(
    Object.entries(settings.env ?? {}).map(([name, value]) => [name, String(value)]),
  );
  const login = { ...userLogin, env: { ...userLogin.env, ...settingsEnv } };
  const env = pickVariables(
    login.env,
    (name, value) =>
      (CLAUDE_SETTINGS.test(name) || MODEL_VARIABLES_PATTERN.test(name)) && !isLikelySecret(name, value),
  );
  const privateDirectory = join(request.directories.home, CLAUDE_DIRECTORY.name);
  const modelSettings = pickKeys(settings, MODEL_SETTINGS_PATTERN);
  if (Object.keys(modelSettings).length > 0)
    await writeText(join(privateDirectory, 'settings.json'), toJson(modelSettings));

  const headers = parseHeaderLines(login.env.ANTHROPIC_CUSTOM_HEADERS);
  const cloudProvider = findCloud(login.env);
  if (cloudProvider) {
    const shouldSkipAuth = isTruthyEnvValue(login.env[cloudProvider.skipAuthVariable]);
    const key =
      login.env[cloudProvider.tokenVariable] ||
      (shouldSkipAuth ? (login.env.ANTHROPIC_AUTH_TOKEN ?? '') : await cloudProvider.fetchUserToken(login));
    if (key === undefined) throw new ForgeError(cloudProvider.missingUserLoginMessage);
    return { ...env, ...routeToCloud(request, cloudProvider, key, headers) };
  }
  const url = login.env.ANTHROPIC_BASE_URL;
  const userKeys = await findUserKeys(login, settings.apiKeyHelper);
  const subscription = userKeys.length === 0 ? await readSubscription(login, configDirectory) : undefined;
  if (subscription) {
    const endpoint = request.addRoute({
      url: url ?? PROVIDERS.anthropic.url,
      key: subscription.accessToken,
      resolveKey: async () => (await readSubscription(login, configDirectory))?.accessToken,
      headers,
    });
    await writePlaceholderLogin(privateDirectory, subscription, endpoint.key);
    env.ANTHROPIC_BASE_URL = endpoint.url;
  }
  for (const [variable, key] of userKeys) {
    const endpoint = request.addRoute({ url: url ?? PROVIDERS.anthropic.url, key, headers });
    Object.assign(env, { ANTHROPIC_BASE_URL: endpoint.url, [variable]: endpoint.key });
  }
  return env;
}

/** Returns the `[variable, key]` pairs that Claude Code would use; empty for a stored subscription login. */
async function findUserKeys(
  login: UserLogin,
  helperCommand: string | undefined,
): Promise<[string, string][]> {
  const { env, userHome } = login;
  const envKeys = Object.entries(
    pickVariables(env, (name, value) => /^ANTHROPIC_(AUTH_TOKEN|API_KEY)$/.test(name) && value !== ''),
  );
  if (envKeys.length > 0) return envKeys;
  if (helperCommand) {
    const key = await runCredentialCommand(helperCommand, login);
    if (!key)
      throw new ForgeError(
        "`apiKeyHelper` in Claude Code's settings printed no key. Run the command to see its error.",
      );
    // Sets both variables, because the CLI sends the key from `apiKeyHelper` in both headers.
    return ['ANTHROPIC_API_KEY', 'ANTHROPIC_AUTH_TOKEN'].map((variable) => [variable, key]);
  }
  const accountPath = join(env[CLAUDE_DIRECTORY.variable] || userHome, '.claude.json');
  const key =
    env.CLAUDE_CODE_OAUTH_TOKEN ||
    (await readUserSettings<{ primaryApiKey: string }>(accountPath)).primaryApiKey;
  return key ? [[getKeyVariable(key), key]] : [];
}

function routeToCloud(
  { addRoute }: AgentRequest,
  cloudProvider: CloudProvider,
  key: string,
  headers: Record<string, string> = {},
): Env {
  const endpoint = addRoute({ url: cloudProvider.url, key, headers });
  return {
    ...cloudProvider.env,
    [cloudProvider.urlVariable]: endpoint.url,
    [cloudProvider.tokenVariable]: endpoint.key,
  };
}

function getKeyVariable(key: string): string {
  return isSubscriptionToken(key) ? 'CLAUDE_CODE_OAUTH_TOKEN' : 'ANTHROPIC_API_KEY';
}
