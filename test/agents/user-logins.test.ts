import { expect, test } from '@jest/globals';
import { connectClaude } from '../../src/agents/claude-login.ts';
import { connectCodex } from '../../src/agents/codex-login.ts';
import { connectCopilot } from '../../src/agents/copilot-login.ts';
import { connectOpenCode } from '../../src/agents/opencode-login.ts';
import { createUserLogin } from '../../src/hosts/local/agent-runtime.ts';
import { writeFiles } from '../rig/process.ts';
import { useTempDirectory } from '../sandbox/machines.ts';

const BASE_URL = 'https://gateway.test/team';
const KEY = 'the-users-key';

/** Returns the routes that `connect` adds for a user with `env` and the home `files`, and its result. */
async function connectAsUser(connect, env, files = {}) {
  const [userHome, routes] = [useTempDirectory(), []];
  writeFiles(userHome, files);
  const connection = await connect({
    login: createUserLogin({ userHome, env }),
    directories: { home: useTempDirectory() },
    async shareLogin() {},
    addRoute(route) {
      routes.push(route);
      return { url: 'http://127.0.0.1:1', key: 'placeholder' };
    },
  });
  return { routes, connection };
}

test.each([
  [
    'Bedrock behind a gateway',
    connectClaude,
    {
      CLAUDE_CODE_USE_BEDROCK: '1',
      CLAUDE_CODE_SKIP_BEDROCK_AUTH: '1',
      ANTHROPIC_BEDROCK_BASE_URL: BASE_URL,
      ANTHROPIC_AUTH_TOKEN: KEY,
      ANTHROPIC_CUSTOM_HEADERS: 'X-Team: shop',
    },
    {},
    { url: BASE_URL, key: KEY, headers: { 'x-team': 'shop' } },
  ],
  [
    'Foundry',
    connectClaude,
    { CLAUDE_CODE_USE_FOUNDRY: '1', ANTHROPIC_FOUNDRY_RESOURCE: 'shop', ANTHROPIC_FOUNDRY_API_KEY: KEY },
    {},
    { url: 'https://shop.services.ai.azure.com/anthropic', key: KEY },
  ],
  [
    'a Console login',
    connectClaude,
    {},
    { '.claude.json': `\ufeff{"primaryApiKey":"${KEY}"}` },
    { key: KEY },
  ],
  [
    'a key in a header',
    connectCodex,
    { AZURE_KEY: KEY },
    {
      '.codex/config.toml': `model_provider="a"\r\n[model_providers.a]\r\nbase_url="${BASE_URL}"\r\nenv_http_headers={api-key="AZURE_KEY"}`,
    },
    { url: BASE_URL, key: '', headers: { 'api-key': KEY } },
  ],
  [
    'a base URL in a variable',
    connectOpenCode,
    { ANTHROPIC_API_KEY: KEY, ANTHROPIC_BASE_URL: BASE_URL },
    {},
    { url: BASE_URL, key: KEY },
  ],
  [
    'Azure',
    connectCopilot,
    {
      COPILOT_PROVIDER_TYPE: 'azure',
      COPILOT_PROVIDER_BASE_URL: `${BASE_URL}/openai/v1`,
      COPILOT_PROVIDER_API_KEY: KEY,
    },
    {},
    { url: BASE_URL, key: KEY },
  ],
  [
    'a stored login',
    connectCopilot,
    {},
    { '.copilot/config.json': `// Managed\n{"copilotTokens":{"me":"${KEY}"}}` },
    { key: KEY },
  ],
])(
  "with %s the gateway holds the user's key, and the CLI does not",
  async (_, connect, env, files, route) => {
    const { routes, connection } = await connectAsUser(connect, env, files);
    expect(routes).toMatchObject([route]);
    expect(JSON.stringify(connection)).not.toContain(KEY);
  },
);

test("Codex's built-in local provider bypasses the gateway", async () => {
  const { connection } = await connectAsUser(
    connectCodex,
    {},
    { '.codex/config.toml': 'model_provider = "ollama"' },
  );
  expect(connection.directUrls).toContain('http://localhost:11434/v1');
});
