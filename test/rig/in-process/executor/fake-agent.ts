import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Agent, AgentRequest } from '../../../../src/agents/agent.ts';
import { claudeCode } from '../../../../src/agents/claude-code.ts';
import { connectClaude } from '../../../../src/agents/claude-login.ts';
import { toReportedResponse } from '../../../../src/agents/claude-usage.ts';
import { classifyFailure } from '../../../../src/agents/failures.ts';
import { getErrorMessage } from '../../../../src/core/errors.ts';
import type { Env } from '../../../../src/core/program.ts';
import { requestMessage } from './messages-client.ts';
import { listToolNames, runTool } from './tools.ts';

const DEFAULT_MODEL = 'claude-sonnet-4-6';
const getTranscriptPath = (sessionId: string): string => `.claude/projects/fake/${sessionId}.jsonl`;

/**
 * An `Agent` that replaces Claude Code without starting its CLI. It exchanges the same messages with the scripted
 * model, through Forge's gateway, so that scripts, recorded requests, usage and limits are the same.
 */
export const fakeAgent: Agent = {
  ...claudeCode,
  binary: 'bash',
  install: undefined,

  async runRequest(request) {
    const sessionId = request.resumeSessionId ?? randomUUID();
    const transcriptPath = join(request.directories.home, getTranscriptPath(sessionId));
    if (request.resumeSessionId && !existsSync(transcriptPath))
      return {
        sessionId,
        text: '',
        failure: classifyFailure(`No conversation found with session ID ${sessionId}`),
      };
    const messages = request.resumeSessionId ? JSON.parse(readFileSync(transcriptPath, 'utf8')) : [];
    const env = await connectClaude(request);

    // Launches an idle process in place of the CLI, because Forge interrupts an agent by terminating its process.
    const finished = new AbortController();
    const terminated = new AbortController();
    const exit = request.launchCli({ args: ['-c', 'exec sleep 3600'], env: {}, stopSignal: finished.signal });
    const onExit = () => terminated.abort(new Error('The agent was terminated.'));
    exit.then(onExit, onExit);
    try {
      const text = await runConversation(request, { sessionId, messages, env, signal: terminated.signal });
      return { sessionId, text, failure: undefined };
    } catch (error) {
      return { sessionId, text: '', failure: classifyFailure(getErrorMessage(error)) };
    } finally {
      mkdirSync(dirname(transcriptPath), { recursive: true });
      writeFileSync(transcriptPath, JSON.stringify(messages));
      finished.abort();
      await exit;
    }
  },
};

interface Conversation {
  sessionId: string;
  messages: { role: 'user' | 'assistant'; content: unknown }[];
  /** Environment variables with the gateway's URL and the placeholder credential. */
  env: Env;
  signal: AbortSignal;
}

/** Appends the prompt, the responses and the tool results to `messages`. Returns the model's final text. */
async function runConversation(
  request: AgentRequest,
  { sessionId, messages, env, signal }: Conversation,
): Promise<string> {
  const body = {
    model: request.model ?? DEFAULT_MODEL,
    system: `Working directory: ${request.cwd}`,
    tools: listToolNames(request).map((name) => ({ name })),
    metadata: { user_id: sessionId },
    messages,
  };
  messages.push({ role: 'user', content: await request.getPrompt() });
  for (;;) {
    const message = await requestMessage(body, env, signal);
    request.recordResponse(toReportedResponse(message));
    messages.push({ role: 'assistant', content: message.content });
    const toolUses = message.content.filter((block) => block.type === 'tool_use');
    if (toolUses.length === 0) {
      const text = message.content.map((block) => (block.type === 'text' ? block.text : '')).join('');
      request.reportProgress(text);
      return text;
    }
    const results = [];
    for (const { id, name, input } of toolUses) {
      signal.throwIfAborted();
      request.reportProgress(`${name} ${input.file_path ?? input.pattern ?? input.command}`);
      results.push({ type: 'tool_result', tool_use_id: id, ...(await runTool(request, name, input)) });
    }
    messages.push({ role: 'user', content: results });
  }
}
