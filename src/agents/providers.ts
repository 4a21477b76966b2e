import type { KeyLogin } from '../core/agent-runtime.ts';
import { ForgeError } from '../core/errors.ts';
import type { Env } from '../core/program.ts';
import { createBedrockToken } from './bedrock-token.ts';

/** Each provider's base URL, default key variable, and key prefix. */
export const PROVIDERS = {
  anthropic: { url: 'https://api.anthropic.com', variable: 'ANTHROPIC_API_KEY', keyPattern: /^sk-ant-/ },
  openrouter: { url: 'https://openrouter.ai/api', variable: 'OPENROUTER_API_KEY', keyPattern: /^sk-or-/ },
  openai: { url: 'https://api.openai.com', variable: 'OPENAI_API_KEY', keyPattern: /^sk-/ },
  google: {
    url: 'https://generativelanguage.googleapis.com/v1beta',
    variable: 'GEMINI_API_KEY',
    keyPattern: /^AIza/,
  },
  github: {
    url: 'https://api.github.com',
    variable: 'COPILOT_GITHUB_TOKEN',
    keyPattern: /^(github_pat|gh[opsu])_/,
  },
};

/**
 * The newest models that the pinned OpenCode and Copilot versions support. Each has a list price, which the cost limits
 * require.
 */
export const DEFAULT_MODELS = {
  anthropic: 'claude-sonnet-5-5',
  openai: 'gpt-6.1-sol',
  google: 'gemini-pro-latest',
  openrouter: 'anthropic/claude-sonnet-5.5',
};

type Provider = keyof typeof PROVIDERS;

/** A provider with an inference API. GitHub's models are available only through Copilot. */
type Vendor = keyof typeof DEFAULT_MODELS;

export const VENDORS = Object.keys(DEFAULT_MODELS) as Vendor[];

interface ProviderEndpoint {
  key: string;
  /** The base URL without an API version, for clients that append `/v1`. */
  rootUrl: string;
  /** The base URL with an API version, for all other clients. */
  versionedUrl: string;
}

export function isVendor(name: string): name is Vendor {
  return Object.hasOwn(DEFAULT_MODELS, name);
}

/** Whether `key` is a subscription token, as created by `claude setup-token`. */
export function isSubscriptionToken(key: string): boolean {
  return key.startsWith('sk-ant-oat');
}

/** Returns the provider that issued `key`, or undefined if its prefix is not recognized. */
export function detectKeyIssuer(key: string): Provider | undefined {
  return (Object.keys(PROVIDERS) as Provider[]).find((name) => PROVIDERS[name].keyPattern.test(key));
}

/** Returns the URLs and key for `provider`. Throws if another provider issued the key, unless `baseUrl` is set. */
export function resolveEndpoint(
  provider: Vendor,
  { key: inputKey, baseUrl, variables }: KeyLogin,
): ProviderEndpoint {
  const { url, variable } = PROVIDERS[provider];
  const key = variables[variable] || requireKey(inputKey);
  const keyIssuer = detectKeyIssuer(key) ?? provider;
  if (!baseUrl && keyIssuer !== provider) {
    throw new ForgeError(
      `The configured key is from ${keyIssuer}, but this agent and model need a key from ${provider}. ` +
        `Change the \`agent-key\` input, or add \`${variable}\` to the \`env\` of the workflow's work step.`,
    );
  }
  const endpointUrl = (baseUrl ?? url).replace(/\/+$/, '');
  return {
    key,
    rootUrl: endpointUrl.replace(/\/v1$/, ''),
    versionedUrl: toVersionedUrl(endpointUrl),
  };
}

export function toVersionedUrl(url: string): string {
  return /\/v\d\w*(\/openai)?$/.test(url) ? url : `${url}/v1`;
}

/** Like `resolveEndpoint`, but rejects a subscription token, which only Claude Code can use. */
export function resolveApiEndpoint(provider: Vendor, login: KeyLogin): ProviderEndpoint {
  const endpoint = resolveEndpoint(provider, login);
  if (!isSubscriptionToken(endpoint.key)) return endpoint;
  throw new ForgeError(
    `A token from \`claude setup-token\` works only with \`claude_code\`. Add an API key as \`${PROVIDERS[provider].variable}\` to the \`env\` of the workflow's work step.`,
  );
}

export function requireKey(key: string): string {
  if (key) return key;
  throw new ForgeError(
    'The `agent-key` input is empty. Create the secret that the workflow passes as `agent-key`, under Settings → Secrets and variables → Actions.',
  );
}

/** Infers the provider from the name of `model`. Without `model`, returns one of `candidates` that has a key. */
export function inferProvider<Candidate extends Vendor>(
  model: string | undefined,
  { key, variables }: KeyLogin,
  candidates: Candidate[],
): Candidate | 'anthropic' | 'openai' {
  if (model) return /claude/i.test(model) ? 'anthropic' : 'openai';
  return (
    candidates.find((name) => name === detectKeyIssuer(key)) ??
    candidates.find((name) => variables[PROVIDERS[name].variable]) ??
    'openai'
  );
}

const KEY_VARIABLES = [
  ...Object.values(PROVIDERS).map(({ variable }) => variable),
  'ANTHROPIC_AUTH_TOKEN',
  'AWS_BEARER_TOKEN_BEDROCK',
];

/** Claude Code's variables that select a provider and its models. None contains a secret. */
export const CLAUDE_SETTINGS =
  /^(CLAUDE_CODE_USE_(BEDROCK|VERTEX)|ANTHROPIC_\w*(BASE_URL|MODEL|PROJECT_ID)|AWS_(DEFAULT_)?REGION|CLOUD_ML_REGION|VERTEX_REGION_\w+)$/;

/** Extracts the model provider variables from a workflow's `env`, and lists the values that are secrets. */
export function extractProviderVariables(env: NodeJS.ProcessEnv): { variables: Env; secrets: string[] } {
  const bedrockToken =
    isTruthyEnvValue(env.CLAUDE_CODE_USE_BEDROCK) &&
    (env.AWS_BEARER_TOKEN_BEDROCK || createBedrockToken(env));
  const providerEntries = Object.entries({ ...env, AWS_BEARER_TOKEN_BEDROCK: bedrockToken }).filter(
    ([name, value]) => value && (KEY_VARIABLES.includes(name) || CLAUDE_SETTINGS.test(name)),
  );
  const variables = Object.fromEntries(providerEntries) as Env;
  return { variables, secrets: KEY_VARIABLES.flatMap((name) => variables[name] ?? []) };
}

export function isTruthyEnvValue(value: string | undefined): boolean {
  return /^(1|true|yes|on)$/i.test(value ?? '');
}
