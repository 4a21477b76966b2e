import { existsSync } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { glob } from 'tinyglobby';
import type { Usage } from '../core/usage.ts';
import { writeText } from '../state/files.ts';
import type { Agent, AgentFailure, AgentRequest, AgentResponse, LaunchOptions } from './agent.ts';
import { createJsonLineHandler } from './events.ts';
import { classifyExit, classifyFailure } from './failures.ts';
import { OPENCODE_DIRECTORY } from './opencode-login.ts';
import { buildOpenCodeSetup } from './opencode-setup.ts';

/**
 * The session export, saved instead of OpenCode's database, which also contains credentials and is bound to one
 * directory.
 */
const SESSION_EXPORT_FILE = 'opencode-session.json';

interface OpenCodeTokenCounts {
  input: number;
  output: number;
  reasoning: number;
  cache: { read: number; write: number };
}

type OpenCodeEvent = { sessionID?: string } & (
  | { type: 'text'; part: { text: string } }
  | { type: 'tool_use'; part: { tool: string; state: { input?: Record<string, string> } } }
  | { type: 'step_finish'; part: { id: string; reason: string; tokens: OpenCodeTokenCounts; cost: number } }
  | { type: 'error'; error: { name: string; data?: { message?: string; statusCode?: number } } }
);

export const opencode: Agent = {
  id: 'opencode',
  binary: 'opencode',
  loginCheck: {
    variables: ['ANTHROPIC_API_KEY', 'OPENAI_API_KEY'],
    remedy: 'Run `opencode auth list` to check the login.',
  },
  install: {
    package: `opencode-${process.platform}-${process.arch}`,
    version: '1.19.5',
    path: 'bin/opencode',
  },
  configDirectory: OPENCODE_DIRECTORY,
  credentialPaths: ['.local/share/opencode'],
  projectConfigPaths: { directories: ['.opencode'], files: ['opencode.json', 'opencode.jsonc'] },
  getTranscriptGlobs: () => [SESSION_EXPORT_FILE],

  async runRequest(request: AgentRequest): Promise<AgentResponse> {
    const { resumeSessionId, effort } = request;
    const { model, ...setupOptions } = await buildOpenCodeSetup(request);
    const cwd = await selectStartDirectory(request);
    const launchOpenCode = (launchOptions: Omit<LaunchOptions, 'env'>) =>
      request.launchCli({ startDirectory: cwd, ...setupOptions, ...launchOptions });
    const exportPath = join(request.directories.home, SESSION_EXPORT_FILE);
    let sessionId: string | undefined;
    let lastMessage = '';
    let hasResponse = false;
    let isFinished = false;
    let failure: AgentFailure | undefined;

    const onLine = createJsonLineHandler((event: OpenCodeEvent) => {
      sessionId ??= event.sessionID;
      if (event.type === 'text') {
        lastMessage = event.part.text;
        request.reportProgress(lastMessage);
      }
      if (event.type === 'tool_use') {
        const { filePath, pattern, command } = event.part.state.input ?? {};
        request.reportProgress(`${event.part.tool} ${command ?? pattern ?? filePath ?? ''}`);
      }
      if (event.type === 'error') {
        const { name, data } = event.error;
        failure = classifyFailure(`${name}: ${data?.message ?? ''}`, data?.statusCode);
        isFinished = false;
      }
      if (event.type !== 'step_finish') return;
      const { id, tokens, cost, reason } = event.part;
      // OpenCode reports a `cost` of 0 for a model with an unknown price.
      request.recordResponse({
        id,
        model: model?.replace(/^[^/]+\//, ''),
        usage: { ...toUsage(tokens), costUsd: cost || undefined },
      });
      hasResponse = true;
      isFinished = reason !== 'tool-calls';
    });

    // Sets npm to offline mode, because OpenCode requests its plugin SDK from npm at every start.
    await writeText(join(request.directories.home, '.config/opencode/.npmrc'), 'offline=true\n');
    if (resumeSessionId && existsSync(exportPath)) await launchOpenCode({ args: ['import', exportPath] });
    const exitResult = await launchOpenCode({
      args: [
        ...['run', '--format', 'json', '--pure', '--dir', cwd],
        // Without `--title`, OpenCode makes a model request to generate one.
        resumeSessionId ? `--session=${resumeSessionId}` : '--title=Forge',
        ...(model ? [`--model=${model}`] : []),
        ...(effort ? [`--variant=${effort}`] : []),
      ],
      getInput: async () =>
        `${cwd === request.cwd ? '' : `${formatWorkingDirectoryNote(request.cwd)}\n\n`}${await request.getPrompt()}`,
      onLine,
    });

    if (sessionId && hasResponse) {
      const exportLines: string[] = [];
      await launchOpenCode({
        args: ['export', sessionId],
        isSessionExport: true,
        onLine: (line) => void exportLines.push(line),
      });
      // Removes `exportPath` before writing, because the agent may have replaced it with a symlink.
      await rm(exportPath, { force: true, recursive: true });
      await writeFile(exportPath, exportLines.join('\n'), { flag: 'wx' });
    }
    // After a context overflow OpenCode compacts the session and continues, but still exits with status 1.
    const isSuccessful =
      isFinished &&
      (exitResult.code === 0 || (exitResult.code === 1 && failure?.kind === 'context-too-long'));
    return {
      sessionId,
      text: lastMessage,
      failure: isSuccessful ? undefined : (failure ?? classifyExit(exitResult)),
    };
  },
};

/**
 * Returns `cwd`, or an empty directory if the checkout has OpenCode settings or nested instruction files. No flag
 * prevents OpenCode from running the plugins of its start directory or loading the instruction files below it.
 */
async function selectStartDirectory({ cwd, directories }: AgentRequest): Promise<string> {
  const isUntrusted =
    hasSettings(cwd) ||
    (
      await glob('*/**/{AGENTS,CLAUDE,CONTEXT}.md', {
        cwd,
        dot: true,
        ignore: ['.git'],
        followSymbolicLinks: false,
        onlyFiles: false,
      })
    ).length > 0;
  if (!isUntrusted) return cwd;
  const emptyDirectory = join(directories.home, '.cache/forge/empty');
  await mkdir(emptyDirectory, { recursive: true });
  return emptyDirectory;
}

/** Returns whether `directory` or an ancestor has OpenCode settings. A worktree may be nested in another worktree. */
function hasSettings(directory: string): boolean {
  if (['.opencode', 'opencode.json', 'opencode.jsonc'].some((name) => existsSync(join(directory, name))))
    return true;
  const parentDirectory = dirname(directory);
  return parentDirectory !== directory && parentDirectory !== homedir() && hasSettings(parentDirectory);
}

function formatWorkingDirectoryNote(checkoutPath: string): string {
  return `Your tools start in an empty folder. Give them absolute paths, and give every command a \`workdir\`. Relative paths below are from your real working directory: ${checkoutPath}`;
}

function toUsage({ input, output, reasoning, cache }: OpenCodeTokenCounts): Usage {
  return {
    input: input + cache.read + cache.write,
    cached: cache.read,
    cacheWrite: cache.write,
    output: output + reasoning,
  };
}
