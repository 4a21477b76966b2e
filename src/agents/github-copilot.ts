import { randomUUID } from 'node:crypto';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Usage } from '../core/usage.ts';
import type { Agent, AgentFailure, AgentRequest, AgentResponse, LaunchOptions } from './agent.ts';
import { COPILOT_DIRECTORY, connectCopilot } from './copilot-login.ts';
import { createJsonLineHandler, watchSessionFile } from './events.ts';
import { classifyExit, classifyFailure } from './failures.ts';

/** Variables that, if `true` in the user's environment, make the CLI run the checkout's hooks or MCP servers. */
const TRUST_VARIABLES = [
  'COPILOT_ALLOW_ALL',
  ...['REPO_HOOKS', 'WORKSPACE_MCP', 'EXTENSIONS'].map((name) => `GITHUB_COPILOT_PROMPT_MODE_${name}`),
];
const FILE_TOOLS = ['view', 'glob', 'grep', 'rg', 'create', 'edit', 'apply_patch'];
const SHELL_TOOLS = ['bash', 'read_bash', 'stop_bash', 'list_bash'];

interface CopilotTokenCounts {
  model?: string;
  /** The input token count, including cached tokens. */
  inputTokens: number;
  cacheReadTokens?: number;
  cacheWriteTokens?: number;
  outputTokens: number;
  maxPromptTokens?: number;
}

type CopilotEvent =
  | { type: 'assistant.message'; data: { content: string } }
  | { type: 'tool.execution_start'; data: { toolName: string; arguments?: Record<string, string> } }
  | { type: 'session.error'; data: { message: string; statusCode?: number } }
  | { type: 'result'; sessionId: string; exitCode: number };

interface SessionLine {
  type: string;
  id: string;
  /** Compaction is also a model request, but has no usage record; its usage is in `compactionTokensUsed`. */
  data: { usage?: CopilotTokenCounts; compactionTokensUsed?: CopilotTokenCounts };
}

const getEventLogPath = (id: string): string => `session-state/${id}/events.jsonl`;

export const githubCopilot: Agent = {
  id: 'github_copilot',
  binary: 'copilot',
  loginCheck: { variables: ['COPILOT_GITHUB_TOKEN'], remedy: 'Run `copilot` to check the login.' },
  install: {
    package: `@github/copilot-${process.platform}-${process.arch}`,
    version: '1.0.102',
    path: 'copilot',
  },
  configDirectory: COPILOT_DIRECTORY,
  credentialPaths: ['.copilot', '.config/github-copilot'],
  projectConfigPaths: { files: ['.github/hooks', '.github/extensions', '.github/copilot'] },
  getTranscriptGlobs: (id) => [`.copilot/${getEventLogPath(id)}`],

  async runRequest(request: AgentRequest): Promise<AgentResponse> {
    // Generates the session id in advance: the CLI reports it only in the final event, which a killed process never
    // emits.
    let sessionId = request.resumeSessionId ?? randomUUID();
    let lastMessage = '';
    let isSuccessful = false;
    let contextWindowTokens: number | undefined;
    let failure: AgentFailure | undefined;

    const onLine = createJsonLineHandler((event: CopilotEvent) => {
      if (event.type === 'assistant.message') {
        lastMessage = event.data.content;
        request.reportProgress(lastMessage);
      }
      if (event.type === 'tool.execution_start') {
        const { path, pattern, command } = event.data.arguments ?? {};
        request.reportProgress(`${event.data.toolName} ${command ?? pattern ?? path ?? ''}`);
      }
      if (event.type === 'session.error')
        failure = classifyFailure(event.data.message, event.data.statusCode);
      if (event.type !== 'result') return undefined;
      sessionId = event.sessionId;
      isSuccessful = event.exitCode === 0;
      return 'finished';
    });
    const launchOptions = await buildLaunchOptions(request, sessionId);
    const exitResult = await watchSessionFile(
      {
        directory: join(request.directories.home, COPILOT_DIRECTORY.name),
        getGlob: () => getEventLogPath(sessionId),
        onLine: createJsonLineHandler(({ type, id, data }: SessionLine) => {
          const tokenCounts = type === 'session.usage_record' ? data.usage : data.compactionTokensUsed;
          contextWindowTokens = tokenCounts?.maxPromptTokens ?? contextWindowTokens;
          if (tokenCounts)
            request.recordResponse({ id, model: tokenCounts.model, usage: toUsage(tokenCounts) });
        }),
      },
      () => request.launchCli({ ...launchOptions, onLine }),
    );
    return {
      sessionId,
      text: lastMessage,
      contextWindowTokens,
      failure: isSuccessful ? undefined : (failure ?? classifyExit(exitResult)),
    };
  },
};

async function buildLaunchOptions(request: AgentRequest, sessionId: string): Promise<LaunchOptions> {
  const { access, cwd, directories, resumeSessionId, effort } = request;
  const { env, model } = await connectCopilot(request);
  // The CLI extracts 235 MB into its cache. A shared directory avoids repeating that for each new home directory.
  const cacheDirectory = join(directories.cache, '.copilot-cache');
  await mkdir(cacheDirectory, { recursive: true });
  return {
    args: [
      // Without `-C`, a resumed session uses its original working directory.
      ...['--output-format', 'json', '-C', cwd, '--add-dir', directories.readable],
      ...['--no-ask-user', '--no-auto-update', '--no-custom-instructions', '--disable-builtin-mcps'],
      // With a Copilot plan, the CLI would otherwise upload the session to the token owner's GitHub account.
      '--no-remote-export',
      `--available-tools=${[...FILE_TOOLS, ...(access === 'read' ? [] : SHELL_TOOLS)].join(',')}`,
      ...(access === 'read'
        ? [`--allow-tool=write(${directories.outputs}/**)`]
        : ['--allow-all-tools', '--allow-all-paths', '--allow-all-urls']),
      resumeSessionId ? `--resume=${resumeSessionId}` : `--session-id=${sessionId}`,
      ...(model ? [`--model=${model}`] : []),
      ...(effort ? [`--reasoning-effort=${effort}`] : []),
    ],
    env: {
      ...env,
      COPILOT_CACHE_HOME: cacheDirectory,
      ...Object.fromEntries(TRUST_VARIABLES.map((name) => [name, 'false'])),
    },
    getInput: request.getPrompt,
    writable: [cacheDirectory],
  };
}

function toUsage({
  inputTokens,
  cacheReadTokens = 0,
  cacheWriteTokens = 0,
  outputTokens,
}: CopilotTokenCounts): Usage {
  return { input: inputTokens, cached: cacheReadTokens, cacheWrite: cacheWriteTokens, output: outputTokens };
}
