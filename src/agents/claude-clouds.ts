import { parseEnv } from 'node:util';
import type { UserLogin } from '../core/agent-runtime.ts';
import type { Env } from '../core/program.ts';
import type { Route } from '../gateway/admission.ts';
import { createBedrockToken, getAwsRegion } from './bedrock-token.ts';
import { isTruthyEnvValue } from './providers.ts';
import { runCredentialCommand } from './user-settings.ts';

/** A cloud provider that serves Claude models. */
export interface CloudProvider {
  url: NonNullable<Route['url']>;
  /** Claude Code's variables for the cloud's base URL and for its bearer token. */
  urlVariable: string;
  tokenVariable: string;
  env: Env;
  /** The variable that a user sets if a custom gateway authenticates to the cloud provider. */
  skipAuthVariable: string;
  /** Obtains a bearer token from the user's login to the cloud. */
  fetchUserToken(login: UserLogin): Promise<string | undefined>;
  /** The error message for a `KeyLogin` without a token. */
  missingKeyMessage: string;
  /** The error message for a `UserLogin` without a token. */
  missingUserLoginMessage: string;
}

/** Returns the cloud provider that Claude Code's variables in `env` select. `baseUrl` overrides its default URL. */
export function findCloud(env: Env, baseUrl?: string): CloudProvider | undefined {
  if (isTruthyEnvValue(env.CLAUDE_CODE_USE_BEDROCK))
    return describeBedrock(env, baseUrl ?? env.ANTHROPIC_BEDROCK_BASE_URL);
  if (isTruthyEnvValue(env.CLAUDE_CODE_USE_VERTEX))
    return describeVertex(baseUrl ?? env.ANTHROPIC_VERTEX_BASE_URL);
  return isTruthyEnvValue(env.CLAUDE_CODE_USE_FOUNDRY) ? describeFoundry(env) : undefined;
}

function describeBedrock(env: Env, url: string | undefined): CloudProvider {
  return {
    url: url ?? `https://bedrock-runtime.${getAwsRegion(env)}.amazonaws.com`,
    urlVariable: 'ANTHROPIC_BEDROCK_BASE_URL',
    tokenVariable: 'AWS_BEARER_TOKEN_BEDROCK',
    env: {},
    skipAuthVariable: 'CLAUDE_CODE_SKIP_BEDROCK_AUTH',
    async fetchUserToken(login) {
      const exportedCredentials = env.AWS_ACCESS_KEY_ID
        ? ''
        : await runCredentialCommand('aws configure export-credentials --format env-no-export', login);
      return createBedrockToken({ ...env, ...parseEnv(exportedCredentials ?? '') });
    },
    missingKeyMessage:
      'Bedrock credentials are missing. Log in to AWS in an earlier step of the workflow, or pass a Bedrock API key as the `agent-key` input.',
    missingUserLoginMessage:
      'Bedrock credentials are missing. Log in with the `aws` CLI, or set AWS_BEARER_TOKEN_BEDROCK.',
  };
}

function describeVertex(url: string | undefined): CloudProvider {
  return {
    url: url ?? getVertexUrl,
    urlVariable: 'ANTHROPIC_VERTEX_BASE_URL',
    tokenVariable: 'ANTHROPIC_AUTH_TOKEN',
    env: { CLAUDE_CODE_SKIP_VERTEX_AUTH: '1' },
    skipAuthVariable: 'CLAUDE_CODE_SKIP_VERTEX_AUTH',
    fetchUserToken: (login) =>
      runCredentialCommand('gcloud auth application-default print-access-token', login),
    missingKeyMessage:
      'The Vertex access token is missing. Run `google-github-actions/auth` with `token_format: access_token`, and pass its `access_token` output as the `agent-key` input.',
    missingUserLoginMessage:
      'The Vertex access token is missing. Run `gcloud auth application-default login`, or set ANTHROPIC_AUTH_TOKEN.',
  };
}

function describeFoundry(env: Env): CloudProvider {
  const missingKeyMessage = 'The Foundry API key is missing. Set ANTHROPIC_FOUNDRY_API_KEY.';
  return {
    url:
      env.ANTHROPIC_FOUNDRY_BASE_URL ??
      `https://${env.ANTHROPIC_FOUNDRY_RESOURCE}.services.ai.azure.com/anthropic`,
    urlVariable: 'ANTHROPIC_FOUNDRY_BASE_URL',
    tokenVariable: 'ANTHROPIC_FOUNDRY_API_KEY',
    env: {},
    skipAuthVariable: 'CLAUDE_CODE_SKIP_FOUNDRY_AUTH',
    fetchUserToken: async () => undefined,
    missingKeyMessage,
    missingUserLoginMessage: missingKeyMessage,
  };
}

/** Returns the Vertex base URL for the region in the request's `path`, because the region can differ by model. */
export function getVertexUrl(path: string): string {
  const [, region = 'global'] = /\/locations\/([a-z0-9-]+)\//.exec(path) ?? [];
  const subdomain = /^(us|eu)$/.test(region)
    ? `aiplatform.${region}.rep`
    : `${region}-aiplatform`.replace('global-', '');
  return `https://${subdomain}.googleapis.com/v1`;
}
