import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterEach, expect, test } from '@jest/globals';
import { Gateway } from '../../src/gateway/gateway.ts';
import { createJsonResponse, startHttpServer } from '../rig/http.ts';
import { waitUntil } from '../rig/process.ts';

const KEY = 'sk-ant-api03-the-real-key-0123456789';
const MESSAGE = { model: 'claude-opus-5-6', messages: [{ role: 'user', content: 'Hello' }] };
const USAGE = { usage: { input_tokens: 1000, output_tokens: 10 } };

const resources = [];
afterEach(() => Promise.all(resources.splice(0).map((resource) => resource.close())));

async function startTestGateway({
  respond = () => createJsonResponse(200, USAGE),
  maxResponses = Infinity,
  route = {},
} = {}) {
  const [requests, responses] = [[], []];
  const provider = await startHttpServer((request) => {
    requests.push({ ...request, body: request.body.toString() });
    return respond();
  });
  const gateway = await Gateway.start({
    env: {},
    async authorizeRequest() {
      if (responses.length >= maxResponses) throw new Error('The limit is reached.');
    },
    recordResponse: (response) => responses.push(response),
    redactBody: (body) => body.replaceAll('dotenv-secret', '***'),
  });
  resources.push(provider, gateway);
  const { url, key } = gateway.addRoute({ url: `${provider.url}/base/`, key: KEY, ...route });
  const sendRequest = (path, body = MESSAGE, { headers, ...options } = {}) =>
    fetch(url + path, {
      method: 'POST',
      body: typeof body === 'string' || body === null ? body : JSON.stringify(body),
      headers: { 'x-api-key': key, ...headers },
      ...options,
    });
  return { gateway, key, sendRequest, requests, responses };
}

test('an inference request is forwarded byte for byte, with the real key, and metered', async () => {
  const { key, sendRequest, requests, responses } = await startTestGateway({
    route: { headers: { 'x-team': 'shop' } },
  });
  const body = `{ "model": "claude-opus-5-6",\n "messages": ["é ${key}"] }`;
  const headers = {
    'anthropic-beta': key,
    authorization: 'Bearer another-account',
    cookie: 'session=another',
  };

  expect(await (await sendRequest('/v1/messages?beta=true', body, { headers })).json()).toEqual(USAGE);

  const [request] = requests;
  expect([request.url.pathname + request.url.search, request.body]).toEqual([
    '/base/v1/messages?beta=true',
    body,
  ]);
  expect(request.headers).toMatchObject({
    'x-api-key': KEY,
    'anthropic-beta': key,
    'x-team': 'shop',
    'accept-encoding': 'identity',
  });
  expect(JSON.stringify(request.headers)).not.toContain('another');
  await waitUntil(() => responses.length > 0);
  expect(responses).toMatchObject([
    { model: 'claude-opus-5-6', usage: { input: 1000, costUsd: expect.closeTo(0.0042, 8) } },
  ]);
});

test.each([
  [401, '/v1/messages', MESSAGE, { headers: { 'x-api-key': 'sk-ant-another-account' } }],
  [401, '/v1beta/models/m:generateContent?key=another-account', MESSAGE],
  [404, '/v1/files', MESSAGE],
  [404, '/v1/messages/batches', MESSAGE],
  [404, '/v1/threads/t/messages', MESSAGE],
  [404, '/v1/messages/%2e%2e/files', MESSAGE],
  [404, '/v1/responses', null, { method: 'GET' }],
  [400, '/v1/messages', 'not JSON'],
  [400, '/v1/messages', { ...MESSAGE, tools: [{ type: 'web_fetch_20250910' }] }],
  [400, '/v1/messages', { ...MESSAGE, mcp_servers: [{}] }],
  [
    400,
    '/v1/messages',
    { messages: [{ content: [{ source: { type: 'url', url: 'https://host.test/source' } }] }] },
  ],
  [
    400,
    '/v1/messages/count_tokens',
    { messages: [{ content: [{ source: { url: 'https://host.test/source' } }] }] },
  ],
  [400, '/v1/responses', { background: true }],
  [400, '/v1/responses', { input: [{ type: 'additional_tools', tools: [{ type: 'mcp' }] }] }],
  [400, '/v1/chat/completions', { model: 'openai/gpt-5.5:online' }],
  [400, '/v1beta/models/m:generateContent', { tools: [{ urlContext: {} }] }],
])('responds with %i and forwards nothing for %s with %j', async (status, path, body, options = {}) => {
  const { sendRequest, requests } = await startTestGateway();
  expect([(await sendRequest(path, body, options)).status, requests]).toEqual([status, []]);
});

test('URLs in client-side tools, and inline images, are not classified as downloads', async () => {
  const { sendRequest } = await startTestGateway();
  const content = [
    { type: 'tool_use', input: { url: 'https://host.test' } },
    { type: 'image_url', image_url: { url: 'data:image/png;base64,AA==' } },
  ];
  const tools = [{ name: 'web_fetch', input_schema: { properties: { url: { type: 'string' } } } }];
  expect((await sendRequest('/v1/messages', { messages: [{ content }], tools })).status).toBe(200);
});

test('of twenty simultaneous requests, none is forwarded after the limit is reached', async () => {
  const { sendRequest, requests } = await startTestGateway({ maxResponses: 3 });
  const results = await Promise.all(Array.from({ length: 20 }, () => sendRequest('/v1/messages')));

  expect(results.map(({ status }) => status).sort()).toEqual([...Array(3).fill(200), ...Array(17).fill(400)]);
  expect(requests).toHaveLength(3);
  expect((await results.find(({ ok }) => !ok).json()).error.message).toBe('The limit is reached.');
});

test('adds `include_usage` to a streaming chat request, and redacts secrets', async () => {
  const { sendRequest, requests } = await startTestGateway();
  await sendRequest('/v1/chat/completions', { stream: true, messages: ['KEY=dotenv-secret'] });
  expect(JSON.parse(requests[0].body)).toEqual({
    stream: true,
    messages: ['KEY=***'],
    stream_options: { include_usage: true },
  });
});

test("a provider's error is not metered, and reaches the agent and Forge with the key masked", async () => {
  const error = { error: { message: `Incorrect API key provided: ${KEY}` } };
  const { gateway, key, sendRequest, responses } = await startTestGateway({
    respond: () => createJsonResponse(401, error, { 'retry-after': '7' }),
  });
  const response = await sendRequest('/v1/messages');
  const message = `Incorrect API key provided: ${key}`;

  expect([response.status, response.headers.get('retry-after'), await response.json()]).toEqual([
    401,
    '7',
    { error: { message } },
  ]);
  await gateway.close();
  expect([gateway.lastError, responses]).toEqual([{ status: 401, message }, []]);
});

test('estimates the usage of a request whose client disconnects before the response', async () => {
  const { gateway, sendRequest, requests, responses } = await startTestGateway({
    respond: () => new Promise(() => {}),
  });
  const controller = new AbortController();
  const pendingRequest = sendRequest(
    '/v1/messages',
    { text: 'x'.repeat(3989) },
    { signal: controller.signal },
  ).catch(() => {});
  await waitUntil(() => requests.length > 0);
  controller.abort();
  await Promise.all([pendingRequest, gateway.close()]);
  expect(responses).toMatchObject([{ usage: { input: 1000, isEstimated: true } }]);
});

test('a connection error names the provider host, and is not metered', async () => {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${server.address().port}`;
  await once(server.close(), 'close');
  const { gateway, sendRequest, responses } = await startTestGateway({ route: { url: `http://${host}` } });

  expect((await sendRequest('/v1/messages')).status).toBe(502);
  expect([gateway.lastError.message, responses]).toEqual([
    expect.stringContaining(`Cannot connect to ${host}`),
    [],
  ]);
});

test('an API of unknown format is forwarded only at its `inferencePaths`, and estimated', async () => {
  const { gateway, sendRequest, responses } = await startTestGateway({
    route: { inferencePaths: ['/base/generate/*'] },
    respond: () => createJsonResponse(200, { text: 'word'.repeat(10) }),
  });
  const statuses = [(await sendRequest('/generate/big')).status, (await sendRequest('/upload')).status];
  await gateway.close();
  expect([statuses, responses]).toMatchObject([[200, 404], [{ usage: { output: 10, isEstimated: true } }]]);
});
