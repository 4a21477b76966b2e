import { randomUUID } from 'node:crypto';
import { createEventStreamResponse, createJsonResponse } from '../http.ts';

/** OpenAI's Responses API, used by Codex, and by OpenCode and Copilot for GPT models. */
export const responses = {
  path: /^\/v1\/responses$/,
  agent: 'codex',

  parseRequest({ input, prompt_cache_key }) {
    const isModelOutput = ({ role, type }) => role === 'assistant' || /_call$/.test(type);
    const newItems = input.slice(input.findLastIndex(isModelOutput) + 1);
    return {
      conversation: prompt_cache_key,
      prompt: newItems
        .filter(({ role }) => role === 'user')
        .flatMap(({ content }) => content)
        .findLast(({ text }) => !/^\s*<(?!current_datetime)/.test(text))?.text,
      results: newItems
        .filter(({ type }) => /_call_output$/.test(type))
        .map(({ call_id, output }) => ({ tool_use_id: call_id, content: output })),
    };
  },

  createErrorResponse({ status, message }) {
    const contextErrorCode = /too long/.test(message) ? 'context_length_exceeded' : null;
    const code = { 401: 'invalid_api_key', 429: 'rate_limit_exceeded' }[status] ?? contextErrorCode;
    return createJsonResponse(status, { error: { type: 'invalid_request_error', code, message } });
  },

  createResponse({ model }, { calls, text }, { input, cached, output }) {
    const response = { id: `resp_${randomUUID()}`, object: 'response', created_at: 1, model };
    const items = (
      calls?.map(({ id: call_id, name, input: toolInput }) =>
        typeof toolInput === 'string'
          ? { type: 'custom_tool_call', call_id, name, input: toolInput }
          : { type: 'function_call', call_id, name, arguments: JSON.stringify(toolInput) },
      ) ?? [{ type: 'message', role: 'assistant', content: [{ type: 'output_text', text, annotations: [] }] }]
    ).map((item) => ({ ...item, id: `item_${randomUUID()}`, status: 'completed' }));
    const usage = {
      input_tokens: input,
      input_tokens_details: { cached_tokens: cached },
      // `output_tokens` includes `reasoning_tokens`.
      output_tokens: output,
      output_tokens_details: { reasoning_tokens: 1 },
      total_tokens: input + output,
    };
    return createEventStreamResponse([
      { type: 'response.created', response },
      ...items.flatMap(createItemEvents),
      { type: 'response.completed', response: { ...response, status: 'completed', output: items, usage } },
    ]);
  },
};

function createItemEvents(item, output_index) {
  const deltas = (item.content ?? []).map(({ text: delta }, content_index) => ({
    type: 'response.output_text.delta',
    item_id: item.id,
    output_index,
    content_index,
    delta,
  }));
  return [
    {
      type: 'response.output_item.added',
      output_index,
      item: { ...item, ...(item.content && { content: [] }) },
    },
    ...deltas,
    { type: 'response.output_item.done', output_index, item },
  ];
}
