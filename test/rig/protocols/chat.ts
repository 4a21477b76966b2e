import { randomUUID } from 'node:crypto';
import { createEventStreamResponse } from '../http.ts';
import { responses } from './responses.ts';

const getMessageText = ({ content }) => (typeof content === 'string' ? content : content.at(-1).text);

/** OpenAI's Chat Completions API, also served by OpenRouter and most self-hosted servers. */
export const chat = {
  path: /^\/v1\/chat\/completions$/,
  createErrorResponse: responses.createErrorResponse,

  parseRequest({ messages }) {
    const newMessages = messages.slice(messages.findLastIndex(({ role }) => role === 'assistant') + 1);
    const filterByRole = (expectedRole, candidates) => candidates.filter(({ role }) => role === expectedRole);
    return {
      conversation: filterByRole('user', messages).map(getMessageText)[0],
      prompt: filterByRole('user', newMessages).map(getMessageText).at(-1),
      results: filterByRole('tool', newMessages).map(({ tool_call_id, content }) => ({
        tool_use_id: tool_call_id,
        content,
      })),
    };
  },

  createResponse({ model, stream_options, usage: usageOptions }, { calls, text }, { input, cached, output }) {
    const chunk = { id: `chatcmpl-${randomUUID()}`, object: 'chat.completion.chunk', created: 1, model };
    const tool_calls = calls?.map(({ id, name, input: toolInput }, index) => ({
      index,
      id,
      type: 'function',
      function: { name, arguments: JSON.stringify(toolInput) },
    }));
    const usage = {
      prompt_tokens: input,
      prompt_tokens_details: { cached_tokens: cached },
      completion_tokens: output,
      completion_tokens_details: { reasoning_tokens: 1 },
      total_tokens: input + output,
    };
    const delta = { role: 'assistant', ...(calls ? { tool_calls } : { content: text }) };
    return createEventStreamResponse(
      [
        { ...chunk, choices: [{ index: 0, delta, finish_reason: null }] },
        { ...chunk, choices: [{ index: 0, delta: {}, finish_reason: calls ? 'tool_calls' : 'stop' }] },
        // A stream includes usage only if the request sets `stream_options.include_usage` (OpenAI) or `usage.include`
        // (OpenRouter).
        ...(stream_options?.include_usage || usageOptions?.include ? [{ ...chunk, choices: [], usage }] : []),
      ],
      'data: [DONE]\n\n',
    );
  },
};
