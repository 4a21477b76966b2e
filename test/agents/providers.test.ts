import { expect, test } from '@jest/globals';
import { createBedrockToken } from '../../src/agents/bedrock-token.ts';
import { getVertexUrl } from '../../src/agents/claude-clouds.ts';
import { connectClaude } from '../../src/agents/claude-login.ts';
import { extractProviderVariables, resolveEndpoint } from '../../src/agents/providers.ts';
import { createKeyLogin } from '../../src/hosts/runner/agent-runtime.ts';

const createCredentials = (overrides) => ({ key: 'sk-ant-one', variables: {}, ...overrides });

/** Returns Claude Code's environment variables and the gateway's route for `keyLogin`. */
async function connectWithLogin(keyLogin) {
  let route;
  const addRoute = (newRoute) => {
    route = newRoute;
    return { url: 'gateway', key: 'placeholder' };
  };
  return { env: await connectClaude({ login: createKeyLogin(keyLogin), addRoute }), route };
}

test('one provider’s key is not sent to another', () => {
  expect(() => resolveEndpoint('openai', createCredentials())).toThrow('add `OPENAI_API_KEY`');
  expect(resolveEndpoint('openai', createCredentials({ variables: { OPENAI_API_KEY: 'sk-two' } })).key).toBe(
    'sk-two',
  );
});

test.each(['http://localhost:8080', 'http://localhost:8080/', 'http://localhost:8080/v1/'])(
  'derives the root URL and the versioned URL from %s',
  (baseUrl) => {
    expect(resolveEndpoint('openai', createCredentials({ baseUrl }))).toMatchObject({
      rootUrl: 'http://localhost:8080',
      versionedUrl: 'http://localhost:8080/v1',
    });
  },
);

test('selects only provider variables from the workflow environment, and marks their keys as secrets', () => {
  const env = {
    OPENAI_API_KEY: 'sk-two',
    AWS_REGION: 'eu-west-1',
    AWS_SECRET_ACCESS_KEY: 'x',
    NPM_TOKEN: 'y',
  };
  expect(extractProviderVariables(env)).toEqual({
    variables: { OPENAI_API_KEY: 'sk-two', AWS_REGION: 'eu-west-1' },
    secrets: ['sk-two'],
  });
});

test.each([
  [
    { CLAUDE_CODE_USE_BEDROCK: '1', AWS_REGION: 'eu-west-1' },
    'https://bedrock-runtime.eu-west-1.amazonaws.com',
  ],
  [{ CLAUDE_CODE_USE_VERTEX: '1', CLOUD_ML_REGION: 'europe-west1' }, getVertexUrl],
  [{ OPENAI_API_KEY: 'sk-two' }, 'https://api.anthropic.com'],
])(
  'with %j the gateway receives the route and the key, and Claude Code receives neither',
  async (variables, url) => {
    const { env, route } = await connectWithLogin(createCredentials({ key: 'opaque-token', variables }));
    expect(route).toMatchObject({ url, key: 'opaque-token' });
    expect(Object.values(env)).toEqual(expect.arrayContaining(['gateway', 'placeholder']));
    expect(JSON.stringify(env)).not.toMatch(/opaque-token|sk-/);
  },
);

test.each(['BEDROCK', 'VERTEX'])('an Anthropic key is not sent to %s', async (cloud) => {
  const variables = { [`CLAUDE_CODE_USE_${cloud}`]: '1' };
  await expect(connectClaude({ login: createKeyLogin(createCredentials({ variables })) })).rejects.toThrow(
    '`agent-key` input',
  );
});

const AWS_VARIABLES = {
  AWS_ACCESS_KEY_ID: 'ASIAEXAMPLE',
  AWS_SECRET_ACCESS_KEY: 'dummy',
  AWS_SESSION_TOKEN: 'a/b+c=',
  AWS_REGION: 'eu-west-1',
};

test('a Bedrock token equals the output of @aws/bedrock-token-generator for the same credentials', () => {
  const request =
    'bedrock.amazonaws.com/?Action=CallWithBearerToken&X-Amz-Algorithm=AWS4-HMAC-SHA256' +
    '&X-Amz-Credential=ASIAEXAMPLE%2F20270102%2Feu-west-1%2Fbedrock%2Faws4_request&X-Amz-Date=20270102T104402Z' +
    '&X-Amz-Expires=43200&X-Amz-Security-Token=a%2Fb%2Bc%3D' +
    '&X-Amz-Signature=7ea6c4e464395e03581fc194ee920bd67f9803c42d274901eab9fed7aa7f1a92&X-Amz-SignedHeaders=host&Version=1';
  expect(createBedrockToken(AWS_VARIABLES, new Date('2027-01-02T10:44:02Z'))).toBe(
    `bedrock-api-key-${btoa(request)}`,
  );
});

test('on Bedrock the gateway receives a token instead of the workflow’s AWS credentials', async () => {
  const { variables, secrets } = extractProviderVariables({ ...AWS_VARIABLES, CLAUDE_CODE_USE_BEDROCK: '1' });
  const { env, route } = await connectWithLogin(createCredentials({ key: '', variables }));
  expect(route.key).toMatch(/^bedrock-api-key-/);
  expect(env).toEqual({
    CLAUDE_CODE_USE_BEDROCK: '1',
    AWS_REGION: 'eu-west-1',
    ANTHROPIC_BEDROCK_BASE_URL: 'gateway',
    AWS_BEARER_TOKEN_BEDROCK: 'placeholder',
  });
  expect(secrets).toEqual([variables.AWS_BEARER_TOKEN_BEDROCK]);
});
