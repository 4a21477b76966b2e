import { randomUUID } from 'node:crypto';
import { createEventStreamResponse, createJsonResponse } from '../http.ts';

/** Anthropic's Messages API, used by Claude Code, OpenCode and Copilot. */
export const anthropic = {
  path: /^\/v1\/messages$/,
  agent: 'claude_code',
  keyHeader: 'x-api-key',
  /** Anthropic's API does not accept Copilot's model names, such as `claude-sonnet-4.6`. */
  supportsModel: (model) => !/^claude-.*\d\.\d/.test(model),

  /** Returns the conversation key, and the prompt or tool results that follow the last assistant message. */
  parseRequest({ messages, metadata }) {
    const newBlocks = messages
      .slice(messages.findLastIndex(({ role }) => role === 'assistant') + 1)
      .filter(({ role }) => role === 'user')
      .flatMap(({ content }) => (typeof content === 'string' ? [{ type: 'text', text: content }] : content));
    return {
      conversation: JSON.stringify(metadata ?? messages[0], (key, value) =>
        key === 'cache_control' ? undefined : value,
      ),
      prompt: newBlocks.findLast(({ type, text }) => type === 'text' && !/^\s*<system[-_]/.test(text))?.text,
      results: newBlocks.filter(({ type }) => type === 'tool_result'),
    };
  },

  createErrorResponse({ status, message }) {
    const type = { 401: 'authentication_error', 429: 'rate_limit_error' }[status] ?? 'invalid_request_error';
    return createJsonResponse(
      status,
      { type: 'error', error: { type, message } },
      status === 401 ? {} : { 'x-should-retry': 'false', 'retry-after': '0', 'retry-after-ms': '1' },
    );
  },

  createResponse({ model }, { calls, text }, { input, cached, output }) {
    const content = calls?.map((call) => ({ type: 'tool_use', ...call })) ?? [{ type: 'text', text }];
    const usage = {
      input_tokens: 0,
      cache_read_input_tokens: cached,
      cache_creation_input_tokens: input - cached,
      output_tokens: 1,
    };
    return createEventStreamResponse([
      {
        type: 'message_start',
        message: { id: `msg_${randomUUID()}`, type: 'message', role: 'assistant', model, content: [], usage },
      },
      ...content.flatMap(createBlockEvents),
      {
        type: 'message_delta',
        delta: { stop_reason: calls ? 'tool_use' : 'end_turn' },
        usage: { output_tokens: output },
      },
      { type: 'message_stop' },
    ]);
  },
};

function createBlockEvents({ input, text, ...block }, index) {
  return [
    {
      type: 'content_block_start',
      index,
      content_block: { ...block, ...(input ? { input: {} } : { text: '' }) },
    },
    {
      type: 'content_block_delta',
      index,
      delta: input
        ? { type: 'input_json_delta', partial_json: JSON.stringify(input) }
        : { type: 'text_delta', text },
    },
    { type: 'content_block_stop', index },
  ];
}
