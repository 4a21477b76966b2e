import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { DEFAULT_CODEX_MODEL } from '../../src/agents/codex-login.ts';
import { DEFAULT_MODELS, PROVIDERS } from '../../src/agents/providers.ts';
import { findProtocol } from '../../src/gateway/protocols.ts';
import { createResponseReader } from '../../src/gateway/response-reader.ts';
import { measureCall } from '../../src/gateway/response-usage.ts';
import { createEventStreamResponse, createJsonResponse } from '../rig/http.ts';
import { anthropic } from '../rig/protocols/anthropic.ts';
import { chat } from '../rig/protocols/chat.ts';
import { bedrock, vertex } from '../rig/protocols/clouds.ts';
import { gemini } from '../rig/protocols/gemini.ts';
import { responses } from '../rig/protocols/responses.ts';

const PROTOCOLS = [
  ['/v1/messages', anthropic],
  ['/model/m/invoke-with-response-stream', bedrock],
  ['/projects/p/locations/global/publishers/anthropic/models/m:streamRawPredict', vertex],
  ['/v1/responses', responses],
  ['/v1/chat/completions', chat],
  ['/v1beta/models/m:streamGenerateContent', gemini],
];

function measureResponse(
  path,
  { headers, body },
  { chunkBytes = 1000, model = 'm', origin = 'http://model.test' } = {},
) {
  const protocol = findProtocol(path);
  const reader = createResponseReader(protocol, headers['content-type']);
  const bytes = Buffer.from(body);
  for (let offset = 0; offset < bytes.length; offset += chunkBytes)
    reader.write(bytes.subarray(offset, offset + chunkBytes));
  const call = { protocol, model, url: new URL(path, origin), requestBytes: 4000, previousInputTokens: 0 };
  return measureCall({ ...call, response: reader.end() });
}

const createModelResponse = (protocol, text, usage) =>
  protocol.createResponse({ model: 'm', stream_options: { include_usage: true } }, { text }, usage);

test.each(PROTOCOLS)('a stream of %s yields its exact usage, however it is split', (path, protocol) => {
  const tokenCountArbitrary = fc.integer({ min: 2, max: 1e6 });
  const property = fc.asyncProperty(
    ...[
      fc.string({ unit: 'grapheme' }),
      tokenCountArbitrary,
      tokenCountArbitrary,
      tokenCountArbitrary,
      fc.integer({ min: 1, max: 300 }),
    ],
    async (text, uncachedTokens, cachedTokens, output, chunkBytes) => {
      const expected = { input: uncachedTokens + cachedTokens, cached: cachedTokens, output };
      const { usage } = await measureResponse(path, createModelResponse(protocol, text, expected), {
        chunkBytes,
      });
      expect(usage).toEqual({ ...expected, cacheWrite: expect.any(Number) });
    },
  );
  return fc.assert(property, { seed: 1, numRuns: 25 });
});

test.each(PROTOCOLS)(
  'a stream of %s that is truncated at any offset yields exact or estimated usage, never zero',
  (path, protocol) => {
    const { headers, body } = createModelResponse(protocol, 'word '.repeat(100), {
      input: 900,
      cached: 0,
      output: 7,
    });
    const property = fc.asyncProperty(fc.nat(body.length), async (length) => {
      const { usage } = await measureResponse(path, { headers, body: Buffer.from(body).subarray(0, length) });
      if (usage.isEstimated) expect([900, 1000]).toContain(usage.input);
      else expect(usage).toMatchObject({ input: 900, output: 7 });
    });
    return fc.assert(property, { seed: 1, numRuns: 40 });
  },
);

test('an estimate counts the text received so far', async () => {
  const stream = createEventStreamResponse([
    { type: 'response.output_text.delta', delta: 'word'.repeat(250) },
  ]);
  expect((await measureResponse('/v1/responses', stream)).usage).toMatchObject({
    input: 1000,
    output: 250,
    isEstimated: true,
  });
});

const INPUT_ONLY = { input_tokens: 100_000, output_tokens: 0 };

test.each([
  [
    'null fields',
    '/v1/messages',
    { model: 'claude-opus-5-6', usage: { ...INPUT_ONLY, cache_read_input_tokens: null } },
    0.4,
  ],
  [
    'one-hour cache writes',
    '/v1/messages',
    {
      model: 'claude-opus-5-5',
      usage: {
        input_tokens: 0,
        output_tokens: 0,
        cache_creation_input_tokens: 100_000,
        cache_creation: { ephemeral_1h_input_tokens: 100_000 },
      },
    },
    0.8,
  ],
  [
    'compaction',
    '/v1/messages',
    { model: 'claude-opus-5-5', usage: { ...INPUT_ONLY, iterations: [INPUT_ONLY, INPUT_ONLY] } },
    0.8,
  ],
  [
    'the priority tier',
    '/v1/responses',
    { model: 'gpt-5.5', service_tier: 'priority', usage: INPUT_ONLY },
    1.25,
  ],
])('a response with %s is priced as its provider bills it', async (_, path, body, costUsd) => {
  expect((await measureResponse(path, createJsonResponse(200, body))).usage.costUsd).toBeCloseTo(costUsd, 6);
});

test.each([
  ['global.anthropic.claude-opus-5-6', 0.4],
  ['eu.anthropic.claude-opus-5-6', 0.44],
])('on Bedrock the model id in the URL, %s, determines the price', async (model, costUsd) => {
  const response = createJsonResponse(200, { model: 'claude-opus-5-6', usage: INPUT_ONLY });
  expect((await measureResponse('/model/m/invoke', response, { model })).usage.costUsd).toBeCloseTo(
    costUsd,
    6,
  );
});

test.each([...Object.entries(DEFAULT_MODELS), ['openai', DEFAULT_CODEX_MODEL]])(
  "%s's default model %s has a price",
  async (vendor, model) => {
    const response = createJsonResponse(200, { usage: { prompt_tokens: 1000, completion_tokens: 10 } });
    const { usage } = await measureResponse('/v1/chat/completions', response, {
      model,
      origin: PROVIDERS[vendor].url,
    });
    expect(usage.costUsd).toBeGreaterThan(0);
  },
);
