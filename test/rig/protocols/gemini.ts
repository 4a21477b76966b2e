import { createEventStreamResponse, createJsonResponse } from '../http.ts';

/** Google's Gemini API, used by OpenCode. */
export const gemini = {
  path: /^\/v1beta\/models\/(?<model>[^/]+):streamGenerateContent$/,
  keyHeader: 'x-goog-api-key',
  createErrorResponse: ({ status, message }) =>
    createJsonResponse(status, { error: { code: status, message, status: 'UNKNOWN' } }),

  parseRequest({ contents }) {
    const lastModelIndex = contents.findLastIndex(({ role }) => role === 'model');
    const newParts = contents.slice(lastModelIndex + 1).flatMap(({ parts }) => parts);
    // Function calls need no id in this API, so `thoughtSignature`, which the client must return, carries it.
    const calls = contents[lastModelIndex]?.parts.filter(({ functionCall }) => functionCall);
    return {
      conversation: contents[0].parts[0].text,
      prompt: newParts.findLast(({ text }) => text)?.text,
      results: newParts
        .filter(({ functionResponse }) => functionResponse)
        .map(({ functionResponse }, index) => ({
          tool_use_id: calls[index].thoughtSignature,
          content: functionResponse.response,
        })),
    };
  },

  createResponse(_request, { calls, text }, { input, cached, output }) {
    const parts = calls?.map(({ id, name, input: args }) => ({
      functionCall: { name, args },
      thoughtSignature: id,
    })) ?? [{ text }];
    const usageMetadata = {
      promptTokenCount: input,
      cachedContentTokenCount: cached,
      // Thought tokens are billed as output, but excluded from `candidatesTokenCount`.
      candidatesTokenCount: output - 1,
      thoughtsTokenCount: 1,
      totalTokenCount: input + output,
    };
    return createEventStreamResponse([
      { candidates: [{ content: { role: 'model', parts }, finishReason: 'STOP' }], usageMetadata },
    ]);
  },
};
