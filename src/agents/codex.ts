import { realpathSync } from 'node:fs';
import { appendFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { stringify } from 'smol-toml';
import { glob } from 'tinyglobby';
import type { Usage } from '../core/usage.ts';
import { subtractUsage } from '../state/usage.ts';
import type { Agent, AgentFailure, AgentRequest, AgentResponse, LaunchOptions } from './agent.ts';
import { CODEX_DIRECTORY, connectCodex } from './codex-login.ts';
import { createJsonLineHandler, watchSessionFile } from './events.ts';
import { classifyExit, classifyFailure, isAccountFailure } from './failures.ts';

const VERSION = '0.177.4';
const PLATFORM = `${process.platform}-${process.arch}`;
const TARGET_TRIPLE = `${process.arch === 'arm64' ? 'aarch64' : 'x86_64'}-${process.platform === 'darwin' ? 'apple-darwin' : 'unknown-linux-musl'}`;
/** Features that would run untrusted code, write the key to a file, or use the provider's server-side tools. */
const DISABLED_FEATURES = ['hooks', 'plugins', 'apps', 'shell_snapshot', 'image_generation'];

/**
 * When a shell exits, Codex kills its process group, including any `command &`. Job control puts each command in a
 * separate group, so that the sandbox can wait for it. The trap prevents bash from using `exec`.
 */
const SHELL_SETUP = 'unset BASH_ENV; set -m; trap : EXIT\n';
/** The timeout for running commands at the end of a turn; must be below Codex's five-minute stream idle timeout. */
const COMMAND_TIMEOUT_MS = 120_000;

interface CodexTokenCounts {
  /** The input token count, including cached tokens. */
  input_tokens: number;
  cached_input_tokens?: number;
  cache_write_input_tokens?: number;
  output_tokens: number;
}

interface ThreadItem {
  id: string;
  status?: string;
  type: string;
  text?: string;
  command?: string;
  changes?: { path: string }[];
}

type CodexEvent =
  | { type: 'thread.started'; thread_id: string }
  | { type: 'item.started' | 'item.completed'; item: ThreadItem }
  | { type: 'turn.completed'; usage: CodexTokenCounts }
  | { type: 'turn.failed'; error: { message: string } }
  | { type: 'error'; message: string };

interface SessionLine {
  type: string;
  payload: {
    response_id: string;
    model?: string;
    usage: CodexTokenCounts;
    info?: { model_context_window?: number };
  };
}

const getRolloutGlob = (id: string): string => `sessions/*/*/*/rollout-*-${id}.jsonl`;

export const codex: Agent = {
  id: 'codex',
  binary: 'codex',
  loginCheck: { variables: ['CODEX_API_KEY'], statusArgs: ['login', 'status'], remedy: 'Run `codex login`.' },
  install: {
    package: `@openai/codex-${PLATFORM}`,
    version: VERSION,
    aliasSpec: `npm:@openai/codex@${VERSION}-${PLATFORM}`,
    path: `vendor/${TARGET_TRIPLE}/bin/codex`,
  },
  configDirectory: CODEX_DIRECTORY,
  credentialPaths: ['.codex'],
  projectConfigPaths: { directories: ['.codex'] },
  getTranscriptGlobs: (id) => [`.codex/${getRolloutGlob(id)}`],

  async runRequest(request: AgentRequest): Promise<AgentResponse> {
    const stopController = new AbortController();
    let sessionId: string | undefined;
    let lastMessage = '';
    let totalUsage: Usage | undefined;
    let failure: AgentFailure | undefined;
    let hasUsageRecord = false;
    let accountFailureCount = 0;
    let contextWindowTokens: number | undefined;
    const runningCommands = new Map<string, string>();

    const onLine = createJsonLineHandler((event: CodexEvent) => {
      if (event.type === 'thread.started') sessionId = event.thread_id;
      if (event.type === 'item.started') request.reportProgress(describeItem(event.item));
      if (event.type === 'item.started' && event.item.command)
        runningCommands.set(event.item.id, event.item.command);
      if (event.type === 'item.completed' && event.item.status !== 'in_progress')
        runningCommands.delete(event.item.id);
      if (event.type === 'item.completed' && event.item.type === 'agent_message') {
        lastMessage = event.item.text ?? '';
        request.reportProgress(lastMessage);
      }
      // Stops the CLI at the second account failure, which it would continue to retry. The first retry may refresh a
      // token.
      if (
        event.type === 'error' &&
        isAccountFailure(classifyFailure(event.message).kind) &&
        ++accountFailureCount > 1
      ) {
        failure = classifyFailure(event.message);
        stopController.abort();
      }
      if (event.type === 'turn.failed') failure = classifyFailure(event.error.message);
      if (event.type === 'turn.completed') totalUsage = toUsage(event.usage);
      return event.type === 'turn.failed' || event.type === 'turn.completed' ? 'finished' : undefined;
    });
    // Delays the end of the turn until `runningCommands` exit, because Codex would otherwise kill them.
    let commandDeadlineMs: number | undefined;
    const waitForRunningCommands = async (signal: AbortSignal): Promise<void> => {
      commandDeadlineMs ??= Date.now() + COMMAND_TIMEOUT_MS;
      while (runningCommands.size > 0 && Date.now() < commandDeadlineMs && !signal.aborted) await sleep(100);
    };
    const { model, ...launchOptions } = await buildLaunchOptions({
      ...request,
      addRoute: (route) => request.addRoute({ ...route, beforeTurnEnd: waitForRunningCommands }),
    });
    const exitResult = await watchSessionFile(
      {
        directory: join(request.directories.home, CODEX_DIRECTORY.name),
        getGlob: () => (sessionId ?? request.resumeSessionId)?.replace(/^[\w-]+$/, getRolloutGlob),
        onLine: createJsonLineHandler(({ type, payload }: SessionLine) => {
          contextWindowTokens = payload.info?.model_context_window ?? contextWindowTokens;
          if (type !== 'token_usage_record') return;
          request.recordResponse({
            id: payload.response_id,
            model: payload.model ?? model,
            usage: toUsage(payload.usage),
          });
          hasUsageRecord = true;
        }),
      },
      () => request.launchCli({ ...launchOptions, onLine, stopSignal: stopController.signal }),
    );

    // CLI versions without per-response usage records report only the session's cumulative usage.
    if (totalUsage && !hasUsageRecord)
      request.recordResponse({ id: 'all', model, usage: subtractUsage(totalUsage, request.previousUsage) });
    return {
      sessionId,
      text: lastMessage,
      contextWindowTokens,
      failure: totalUsage ? undefined : (failure ?? classifyExit(exitResult)),
      unfinishedCommands: request.access === 'read' ? [] : [...runningCommands.values()],
    };
  },
};

async function buildLaunchOptions(request: AgentRequest): Promise<LaunchOptions & { model: string }> {
  const { cwd, resumeSessionId, effort } = request;
  const [{ model, ...connection }, skillPaths] = await Promise.all([
    connectCodex(request),
    findSkillPaths(cwd),
  ]);
  const shellSetupPath = join(request.directories.home, 'shell-setup.sh');
  await writeFile(shellSetupPath, SHELL_SETUP);
  const settings = [
    'approval_policy="never"',
    'web_search="disabled"',
    'analytics.enabled=false',
    'check_for_update_on_startup=false',
    // Disables subagents, whose usage Forge cannot meter.
    'agents.enabled=false',
    // Overrides the user's trust level for `cwd`, which prevents loading its `.codex` directory.
    `projects={${toTomlString(cwd)}={trust_level="untrusted"}}`,
    'project_doc_max_bytes=0',
    // Disables skills, which `$name` anywhere in a prompt would load.
    'skills.include_instructions=false',
    'skills.bundled.enabled=false',
    ...buildPermissionSettings(request),
    ...(request.isSandboxed ? [`shell_environment_policy.set.BASH_ENV=${toTomlString(shellSetupPath)}`] : []),
    ...(effort ? [`model_reasoning_effort=${toTomlString(effort)}`] : []),
  ];
  await appendFile(
    join(request.directories.home, CODEX_DIRECTORY.name, 'config.toml'),
    `\n${stringify({ skills: { config: skillPaths.map((path) => ({ path, enabled: false })) } })}`,
  );
  return {
    ...connection,
    model,
    args: [
      // Without `-C`, a resumed session uses its original working directory.
      ...['exec', '--json', '-C', cwd, '--ignore-rules', '--skip-git-repo-check'],
      ...settings.flatMap((setting) => ['-c', setting]),
      ...DISABLED_FEATURES.flatMap((feature) => ['-c', `features.${feature}=false`]),
      `--model=${model}`,
      ...(resumeSessionId ? ['resume', '--', resumeSessionId, '-'] : ['-']),
    ],
    getInput: request.getPrompt,
  };
}

/**
 * Lists the skill files in `cwd`. Codex loads them even from an untrusted directory, and no setting disables them all.
 */
async function findSkillPaths(cwd: string): Promise<string[]> {
  const skillPaths = await glob('.{agents,codex}/skills/**/SKILL.md', {
    cwd,
    dot: true,
    absolute: true,
    caseSensitiveMatch: false,
  });
  return [...new Set(skillPaths.flatMap((path) => [path, realpathSync(path)]))];
}

/**
 * Builds the sandbox settings. Codex reads files through its shell, so it always requires a sandbox. Its built-in
 * sandbox cannot start inside Forge's, and is enabled only if `isSandboxed` is false.
 */
function buildPermissionSettings({ isSandboxed, access, cwd, directories }: AgentRequest): string[] {
  if (isSandboxed) return ['sandbox_mode="danger-full-access"'];
  const writablePaths = [directories.outputs, ...(access === 'read' ? [] : [cwd, ':tmpdir'])];
  return [
    'default_permissions="forge"',
    `permissions.forge.filesystem={"/"="read",${writablePaths.map((path) => `${toTomlString(path)}="write"`).join(',')}}`,
    `permissions.forge.network.enabled=${access !== 'read'}`,
    'shell_environment_policy.ignore_default_excludes=false',
  ];
}

/** Quotes `text` as a JSON string literal, which is also a valid TOML string. */
function toTomlString(text: string): string {
  return JSON.stringify(text);
}

function toUsage(tokenCounts: CodexTokenCounts): Usage {
  return {
    input: tokenCounts.input_tokens,
    cached: tokenCounts.cached_input_tokens ?? 0,
    cacheWrite: tokenCounts.cache_write_input_tokens ?? 0,
    output: tokenCounts.output_tokens,
  };
}

function describeItem({ command, changes }: ThreadItem): string {
  return command ?? changes?.map(({ path }) => `apply_patch ${path}`).join('\n') ?? '';
}
