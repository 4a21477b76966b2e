import { expect, test } from '@jest/globals';
import { AGENT_IDS } from '../rig/agents.ts';
import { API_KEY, SUBSCRIPTION_TOKEN } from '../rig/model.ts';
import { startNetworkProxy } from '../rig/network-proxy.ts';
import { writeFiles } from '../rig/process.ts';
import { serveTls } from '../rig/tls.ts';
import { setupAgentRig, sumBilledTokens } from './setup.ts';

const OPENAI_KEY = 'sk-dummy-key-for-the-scripted-model';

test.each([
  ['Bedrock', { CLAUDE_CODE_USE_BEDROCK: '1', AWS_REGION: 'eu-west-1' }, /^\/model\/eu\.anthropic\.claude/],
  [
    'Vertex',
    { CLAUDE_CODE_USE_VERTEX: '1', CLOUD_ML_REGION: 'europe-west1', ANTHROPIC_VERTEX_PROJECT_ID: 'shop' },
    /^\/projects\/shop\/locations\/europe-west1\//,
  ],
])('Claude Code reaches %s through its own variables', async (_, variables, expectedPathPattern) => {
  const { rig, issue } = await setupAgentRig('claude_code');
  Object.assign(rig.runnerConfig.env, variables);
  await rig.postCommentAndWait(issue, '/forge draft');
  expect(rig.getLastWorkJob().outputs.status).toBe('done');
  expect(rig.model.turns[0].request).toMatchObject({
    path: expect.stringMatching(expectedPathPattern),
    headers: { authorization: `Bearer ${API_KEY}` },
  });
});

test('a key that Bedrock rejects with 403 is retried fewer than 10 times', async () => {
  const { rig, issue } = await setupAgentRig('claude_code');
  rig.runnerConfig.env.CLAUDE_CODE_USE_BEDROCK = '1';
  rig.runnerConfig.secrets.FORGE_AGENT_KEY = `${API_KEY}-wrong`;
  expect(await rig.postCommentAndWait(issue, '/forge draft')).toMatch(
    /denied access.*HTTP 403: Authentication failed/,
  );
  expect(rig.model.requests.length).toBeLessThan(10);
});

test('a per-command agent gets its provider’s key, and no other agent’s session', async () => {
  const perCommand = { 'issue triage': { agent: 'codex' } };
  const { rig, issue } = await setupAgentRig('claude_code', {
    settings: { model: 'claude-opus-4-6', perCommand },
  });
  await rig.addAgent('codex');
  rig.model.enqueueTurns({ say: 'I remember the heron.' });
  await rig.postCommentAndWait(issue, '/forge draft');

  rig.runnerConfig.secrets.FORGE_AGENT_KEY = `${API_KEY}-for-another-provider`;
  rig.runnerConfig.env.OPENAI_API_KEY = API_KEY;
  expect(await rig.postCommentAndWait(issue, '/forge triage')).toContain(
    'new `issue` session, run 1, `codex`',
  );
  const [draftTurn, triageTurn] = rig.model.turns;
  expect(draftTurn.request.body.model).toBe('claude-opus-4-6');
  expect(triageTurn.request.body.model).toMatch(/^gpt-/);
  expect(triageTurn.request.text).not.toContain('heron');
});

test('a model with no known price is shown as unknown, and still counts towards the limits', async () => {
  const { rig, issue } = await setupAgentRig('codex', {
    settings: { model: 'house-model', limits: { dayUsd: 1 } },
  });
  rig.model.enqueueTurns({ files: { 'issue.md': null }, tokens: 150_000 });
  const reply = await rig.postCommentAndWait(issue, '/forge draft');
  expect(reply).toContain('cost unknown');
  expect(reply).toContain("the limit of $1.00 for this repository's runs today");
  expect(rig.getLastWorkJob().outputs['cost-usd']).toBe('');
});

test.each([
  ['opencode', 'openai/gpt-5.5', '/v1/responses'],
  ['opencode', 'google/gemini-2.5-pro', '/v1beta/models/gemini-2.5-pro:streamGenerateContent'],
  ['opencode', 'openrouter/anthropic/claude-sonnet-4.6', '/v1/chat/completions'],
  ['opencode', 'local/house-model', '/v1/chat/completions'],
  ['github_copilot', 'claude-sonnet-4.6', '/v1/messages'],
  ['github_copilot', 'gpt-5.5', '/v1/responses'],
  ['github_copilot', 'house-model', '/v1/chat/completions'],
  ['codex', 'gpt-6.3-astra', '/v1/responses'],
])('%s with %s writes, resumes and counts its tokens at %s', async (agent, model, path) => {
  const { rig, issue } = await setupAgentRig(agent, { settings: { model } });
  rig.runnerConfig.actionInputs['base-url'] = `${rig.model.url}/${path.split('/')[1]}`;
  rig.model.enqueueTurns({ files: { 'issue.md': 'First draft.\n' }, say: 'I remember the heron.' });
  expect(await rig.postCommentAndWait(issue, '/forge draft')).toContain('First draft.');
  expect(await rig.postCommentAndWait(issue, '/forge draft')).toContain('AC-001');

  expect(rig.model.turns[1].request).toMatchObject({ path, text: expect.stringContaining('the heron.') });
  // The request must not declare `spawn_agent`, because a subagent's token usage would not be metered.
  expect(rig.model.turns[0].request.text).not.toContain('spawn_agent');
  const { runs } = rig.readJobState(issue).forge;
  expect(runs.map(({ usage }) => usage)).toMatchObject(rig.model.turns.map(sumBilledTokens));
});

test.each([
  ['opencode', 'GEMINI_API_KEY', '/v1beta', 'gemini-pro-latest'],
  ['opencode', 'OPENROUTER_API_KEY', '', 'anthropic/claude-sonnet-5.5'],
  ['github_copilot', 'ANTHROPIC_API_KEY', '', 'claude-sonnet-5-5'],
])(
  '%s with only %s chooses a model of that provider, whose price is known',
  async (agent, name, path, model) => {
    const { rig, issue } = await setupAgentRig(agent);
    rig.runnerConfig.secrets.FORGE_AGENT_KEY = 'some text that only seals the sessions';
    rig.runnerConfig.env[name] = API_KEY;
    rig.runnerConfig.actionInputs['base-url'] += path;
    expect(await rig.postCommentAndWait(issue, '/forge draft')).toContain('AC-001');
    expect(rig.model.requests[0].body.model).toBe(model);
    expect(rig.readJobState(issue).forge.runs[0].usage.costUsd).toBeGreaterThan(0);
  },
);

test.each(AGENT_IDS.filter((id) => id !== 'claude_code'))(
  '%s does not receive a Claude subscription token',
  async (agent) => {
    const { rig, issue } = await setupAgentRig(agent);
    rig.runnerConfig.secrets.FORGE_AGENT_KEY = SUBSCRIPTION_TOKEN;
    expect(await rig.postCommentAndWait(issue, '/forge draft')).toContain('works only with `claude_code`');
    expect(rig.model.requests).toEqual([]);
  },
);

test.each(AGENT_IDS)('%s reaches a model over HTTPS, with the key injected by the gateway', async (agent) => {
  const { rig, issue } = await setupAgentRig(agent);
  const tlsProxy = await serveTls(rig.rootDirectory, rig.model.port);
  rig.runnerConfig.env.NODE_EXTRA_CA_CERTS = tlsProxy.certificate;
  rig.runnerConfig.actionInputs['base-url'] = tlsProxy.url;
  expect(await rig.postCommentAndWait(issue, '/forge draft').finally(tlsProxy.close)).toContain('AC-001');
});

test('locally, a cloud provider configured in Claude Code’s settings is reachable from the sandbox', async () => {
  const { rig } = await setupAgentRig('claude_code');
  const env = {
    CLAUDE_CODE_USE_VERTEX: '1',
    ANTHROPIC_VERTEX_PROJECT_ID: 'shop',
    ANTHROPIC_VERTEX_BASE_URL: rig.model.url,
    ANTHROPIC_AUTH_TOKEN: API_KEY,
  };
  writeFiles(rig.localEnv.HOME, { '.claude/settings.json': JSON.stringify({ env }) });
  delete rig.localEnv.ANTHROPIC_API_KEY;
  delete rig.localEnv.ANTHROPIC_BASE_URL;
  expect(await rig.runCli(['run', 'Look around'])).toMatchObject({ code: 0 });
  expect(rig.model.turns[0].request.path).toMatch(/^\/projects\/shop\//);
});

test('a session whose reasoning was encrypted for another account is replaced in the same request', async () => {
  const { rig, issue } = await setupAgentRig('codex');
  await rig.postCommentAndWait(issue, '/forge draft');
  rig.model.enqueueTurns({
    error: { status: 400, message: 'The encrypted content gAAA could not be verified.' },
  });
  expect(await rig.postCommentAndWait(issue, '/forge draft')).toContain(
    'the agent could not resume the saved session',
  );
  expect(rig.getLastWorkJob().outputs.status).toBe('done');
});

test.each(AGENT_IDS)(
  "%s reaches its provider's default URL through HTTPS_PROXY, with a default model that has a price",
  async (agent) => {
    const { rig, issue } = await setupAgentRig(agent, { settings: { model: undefined } });
    const host = agent === 'codex' ? 'api.openai.com' : 'api.anthropic.com';
    const proxy = await startNetworkProxy(rig.runnerConfig.binDirectory, rig.model.port, [host]);
    Object.assign(rig.runnerConfig.env, proxy.env);
    delete rig.runnerConfig.actionInputs['base-url'];
    // Sets `OPENAI_API_KEY` for Codex, because Forge does not pass it another provider's key.
    if (agent === 'codex') rig.runnerConfig.env.OPENAI_API_KEY = OPENAI_KEY;
    rig.model.keys.push(OPENAI_KEY);

    const reply = await rig.postCommentAndWait(issue, '/forge draft').finally(proxy.close);

    expect(reply).toContain('AC-001');
    expect(new Set(proxy.tunnels)).toEqual(new Set([`${host}:443`]));
    expect(rig.readJobState(issue).forge.runs[0].usage.costUsd).toBeGreaterThan(0);
  },
);

test.each(AGENT_IDS)("%s: the reply quotes the provider's error message", async (agent) => {
  const { rig, issue } = await setupAgentRig(agent);
  rig.model.defaultTurn = {
    error: { status: 400, message: 'Your credit balance is too low. See Plans and Billing.' },
  };
  expect(await rig.postCommentAndWait(issue, '/forge draft')).toMatch(
    /credit is exhausted.*HTTP 400: Your credit balance is too low\. See Plans and Billing\./,
  );
});
