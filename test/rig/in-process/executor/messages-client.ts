import { type IncomingMessage, request } from 'node:http';
import { text } from 'node:stream/consumers';
import type { ClaudeTokenCounts } from '../../../../src/agents/claude-usage.ts';
import type { Env } from '../../../../src/core/program.ts';
import type { ToolInput } from './tools.ts';

interface Message {
  id: string;
  model: string;
  usage: ClaudeTokenCounts;
  content: (
    | { type: 'text'; text: string }
    | { type: 'tool_use'; id: string; name: string; input: ToolInput }
  )[];
}

/** Sends `body` to the Messages API configured in `env`, and returns the streamed message. Throws on an error response. */
export async function requestMessage(body: object, env: Env, signal: AbortSignal): Promise<Message> {
  const credentials = env.ANTHROPIC_API_KEY
    ? { 'x-api-key': env.ANTHROPIC_API_KEY }
    : { authorization: `Bearer ${env.CLAUDE_CODE_OAUTH_TOKEN ?? env.ANTHROPIC_AUTH_TOKEN}` };
  const headers = { 'content-type': 'application/json', ...credentials };
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    request(
      `${env.ANTHROPIC_BASE_URL}/v1/messages`,
      { method: 'POST', headers, signal, agent: false },
      resolve,
    )
      .on('error', reject)
      .end(JSON.stringify({ ...body, stream: true }));
  });
  const responseText = await text(response);
  const status = response.statusCode;
  if (status !== 200) throw new Error(`HTTP ${status}: ${responseText}`);
  return parseEventStream(responseText);
}

/** Parses `streamText` into a message. Assumes one delta per content block, as the scripted model sends. */
function parseEventStream(streamText: string): Message {
  const [{ message }, ...events] = streamText
    .split('\n')
    .filter((line) => line.startsWith('data: '))
    .map((line) => JSON.parse(line.slice('data: '.length)));
  for (const { type, index, content_block, delta, usage } of events) {
    if (type === 'content_block_start') message.content[index] = content_block;
    if (type === 'message_delta') Object.assign(message.usage, usage);
    if (delta?.type === 'text_delta') message.content[index].text = delta.text;
    if (delta?.type === 'input_json_delta') message.content[index].input = JSON.parse(delta.partial_json);
  }
  return message;
}
