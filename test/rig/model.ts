import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { startHttpServer } from './http.ts';
import { DEFAULT_OUTPUTS } from './outputs.ts';
import { anthropic } from './protocols/anthropic.ts';
import { chat } from './protocols/chat.ts';
import { bedrock, vertex } from './protocols/clouds.ts';
import { gemini } from './protocols/gemini.ts';
import { responses } from './protocols/responses.ts';
import { detectAgent, translateToolCall } from './protocols/tools.ts';

export const API_KEY = 'sk-ant-api03-dummy-key-for-the-scripted-model';
export const SUBSCRIPTION_TOKEN = 'sk-ant-oat01-dummy-token-for-the-scripted-model';

const COPILOT_DATE = /^<current_datetime>.*\n\n/;

/**
 * Starts a scripted model server for all four agent CLIs. A *turn* is one prompt and its follow-up requests.
 * `enqueueTurns(...)` queues the plans of the next turns; each is an object, or a function from the turn to one. If the
 * queue is empty, `defaultTurn` is used. A plan has these optional fields:
 *
 * - `files`: output files by name, overriding `DEFAULT_OUTPUTS`; `null` omits a file.
 * - `tools`: tool calls that precede the writes, each `[name, input]` and each in a separate response. Claude Code's
 * `Bash`, `Read` and `Write` are translated for the other agents.
 * - `batches`: lists of tool calls that precede `tools`, one response per list.
 * - `before`, `after`: callbacks awaited before the first and the last response.
 * - `say`: the text of the last response.
 * - `error`, `lateError`: `{ status, message }`, which replaces the first or the last response.
 * - `tokens`: the input token count to report; by default a quarter of the request's bytes.
 *
 * The server accepts the API keys in `model.keys`, and from Anthropic clients the bearer tokens in `model.tokens`.
 */
export async function startModel() {
  const queue = [];
  const model = {
    requests: [],
    turns: [],
    keys: [API_KEY],
    tokens: [SUBSCRIPTION_TOKEN],
    defaultTurn: {},
    enqueueTurns: (...entries) => queue.push(...entries),
  };
  const turnsByCallId = new Map();
  const inputTokensByConversation = new Map();

  const server = await startHttpServer(async ({ method, url, headers, body }) => {
    const protocol = [anthropic, responses, chat, gemini, bedrock, vertex].find(
      ({ path }) => method === 'POST' && path.test(url.pathname),
    );
    if (!protocol) return anthropic.createErrorResponse({ status: 404, message: 'Not found' });
    const { createErrorResponse } = protocol;
    const request = {
      headers,
      bytes: body.length,
      text: body.toString(),
      path: url.pathname,
      body: { ...protocol.path.exec(decodeURIComponent(url.pathname)).groups, ...JSON.parse(body) },
      at: performance.now(),
    };
    model.requests.push(request);
    const bearerHeaders = (protocol === anthropic ? model.tokens : model.keys).map(
      (token) => `Bearer ${token}`,
    );
    if (!model.keys.includes(headers[protocol.keyHeader]) && !bearerHeaders.includes(headers.authorization))
      return createErrorResponse({ status: 401, message: 'invalid x-api-key' });
    if (protocol.supportsModel?.(request.body.model) === false)
      return createErrorResponse({ status: 404, message: `model: ${request.body.model}` });

    const { conversation, prompt, results } = protocol.parseRequest(request.body);
    const agent = detectAgent(request.body) ?? protocol.agent;
    const existingTurn = prompt === undefined && turnsByCallId.get(results[0]?.tool_use_id);
    const turn = existingTurn || (await startTurn(agent, prompt?.replace(COPILOT_DATE, '') ?? '', request));
    turn.requests.push(request);
    if (existingTurn) turn.toolResults.push(...results);
    if (turn.plan.error) return createErrorResponse(turn.plan.error);

    const step = turn.steps.shift();
    if (!step) await turn.plan.after?.(turn);
    if (!step && turn.plan.lateError) return createErrorResponse(turn.plan.lateError);
    const calls = step
      ?.map((call) => translateToolCall(turn, request.body, call))
      .map(([name, input]) => ({ id: `toolu_${randomUUID().replaceAll('-', '')}`, name, input }));
    for (const { id } of calls ?? []) turnsByCallId.set(id, turn);

    const text = turn.plan.say ?? 'Done.';
    const inputTokens = turn.plan.tokens ?? Math.ceil(request.bytes / 4);
    const cachedTokens = Math.min(inputTokensByConversation.get(conversation) ?? 0, inputTokens);
    inputTokensByConversation.set(conversation, inputTokens);
    request.answer = JSON.stringify(calls ?? text);
    request.usage = {
      input: inputTokens,
      cached: cachedTokens,
      output: Math.ceil(request.answer.length / 4),
    };
    return protocol.createResponse(request.body, { calls, text }, request.usage);
  });

  async function startTurn(agent, prompt, request) {
    const cwd = [...request.text.matchAll(/(?:working directory: |<cwd>)(\/[^\\"< ]+)/gi)].at(-1)?.[1];
    const turn = {
      agent,
      cwd,
      prompt,
      request,
      requests: [],
      toolResults: [],
      outputs: parseOutputPaths(prompt, cwd),
    };
    model.turns.push(turn);
    const entry = queue.shift() ?? model.defaultTurn;
    turn.plan = typeof entry === 'function' ? await entry(turn) : entry;
    await turn.plan.before?.(turn);
    turn.steps = [
      ...(turn.plan.batches ?? []),
      ...(turn.plan.tools ?? []).map((call) => [call]),
      ...createWriteSteps(turn),
    ];
    return turn;
  }

  return Object.assign(model, server);
}

/** Returns the absolute paths of the output files that `prompt` lists. */
function parseOutputPaths(prompt, cwd) {
  const outputSection = prompt.slice(prompt.lastIndexOf('Write:\n'));
  return [...outputSection.matchAll(/^- `([^`]+)`/gm)].map(([, path]) =>
    path.startsWith('/') ? path : `${cwd}/${path}`,
  );
}

function createWriteSteps({ outputs, plan }) {
  const files = { ...DEFAULT_OUTPUTS, ...plan.files };
  const writeInputs = outputs.flatMap((path) => {
    const pattern = new RegExp(`^${basename(path).replaceAll('.', '\\.').replace('*', '.+')}$`);
    return Object.entries(files)
      .filter(([name, content]) => pattern.test(name) && content !== null)
      .map(([name, content]) => ({
        file_path: path.replace(/[^/]+$/, name),
        content: typeof content === 'string' ? content : JSON.stringify(content),
      }));
  });
  // Reads existing files first, because Claude Code rejects a write to a file that it has not read.
  const readCalls = writeInputs
    .filter(({ file_path }) => existsSync(file_path))
    .map(({ file_path }) => ['Read', { file_path, limit: 1 }]);
  return [readCalls, writeInputs.map((input) => ['Write', input])].filter((calls) => calls.length > 0);
}
