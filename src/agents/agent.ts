import type { AgentCli, AgentLogin, ConfigDirectory, ProjectConfigPaths } from '../core/agent-runtime.ts';
import type { Access, Env, ExitResult, Program } from '../core/program.ts';
import type { ModelResponse, Usage } from '../core/usage.ts';
import type { Route } from '../gateway/admission.ts';
import type { GatewayEndpoint } from '../gateway/gateway.ts';

/** Options for one process of an agent's CLI. */
export interface LaunchOptions
  extends Partial<Pick<Program, 'onLine' | 'getInput' | 'startDirectory' | 'readable' | 'writable'>> {
  args: string[];
  env: Env;
  /**
   * The URLs that bypass the gateway; set if the CLI authenticates directly. Forge then uses the CLI's reported usage.
   */
  directUrls?: string[] | undefined;
  /** Terminates the process when aborted. */
  stopSignal?: AbortSignal;
  /** Whether the process exports the session, and therefore runs even after a limit or a cancellation. */
  isSessionExport?: true;
}

/** One model response, as the CLI reports it. A later report with the same `id` replaces the earlier one. */
export interface ReportedResponse extends ModelResponse {
  id: string;
  /** The part of `usage.cacheWrite` with a one-hour TTL, which has a higher price. */
  hourCacheWriteTokens?: number | undefined;
}

/** The input of `Agent.runRequest`: one prompt, its options, and the engine's callbacks. */
export interface AgentRequest {
  /** Returns the prompt text. The CLI may start before the promise resolves. */
  getPrompt(): Promise<string>;
  /** The id of the session to resume. If undefined, the agent starts a new session. */
  resumeSessionId: string | undefined;
  /** The session's usage before this request, for agents that report only cumulative usage. */
  previousUsage: Usage;
  model: string | undefined;
  effort: string | undefined;
  access: Access;
  /** Whether to omit the CLI's default system prompt; true for a read-only session with a self-contained prompt. */
  isLean: boolean;
  cwd: string;
  directories: {
    /** A directory outside `cwd` that the agent may read. */
    readable: string;
    outputs: string;
    /** The home directory, recreated for each request. Only files that match `Agent.getTranscriptGlobs` are saved. */
    home: string;
    /**
     * A directory that persists between requests. The CLI may access only a subdirectory that `LaunchOptions` lists.
     */
    cache: string;
  };
  login: AgentLogin;
  /** Whether the CLI runs inside Forge's sandbox. */
  isSandboxed: boolean;
  /** The timeout of the turn, and also of each shell command. */
  timeoutMs: number;
  /** Registers `route` and its key with the gateway. Returns the URL and the placeholder key for the CLI. */
  addRoute(route: Route): GatewayEndpoint;
  /**
   * Copies the user's JSON login file at `userPath` to `path` in `directories.home`, and synchronizes refreshed tokens.
   */
  shareLogin(userPath: string, path: string, isSharedEntry?: (key: string) => boolean): Promise<void>;
  launchCli(options: LaunchOptions): Promise<ExitResult>;
  reportProgress(text: string): void;
  /** Must be called for each model response: it marks the prompt as delivered and provides the context size. */
  recordResponse(response: ReportedResponse): void;
}

export interface AgentFailure {
  kind:
    | 'stale-session'
    | 'credentials'
    | 'permission'
    | 'billing'
    | 'rate-limit'
    | 'context-too-long'
    | 'other';
  detail: string;
}

/** The result of `Agent.runRequest`. */
export interface AgentResponse {
  sessionId: string | undefined;
  /** The agent's last message. */
  text: string;
  failure: AgentFailure | undefined;
  /** The CLI's reported total for this request, if that is more accurate than the sum of its responses. */
  usage?: Usage | undefined;
  contextWindowTokens?: number | undefined;
  /** Shell commands that were still running, and were killed. */
  unfinishedCommands?: string[];
}

export interface MeteredAgentResponse extends AgentResponse {
  /** True if the model responded at least once, so the session contains the prompt. */
  isDelivered: boolean;
  /** The usage of this request only. */
  usage: Usage;
  model: string | undefined;
  /** The context size at the last response, in tokens. */
  contextTokens: number | undefined;
}

/** Adapts one coding agent's CLI. */
export interface Agent extends AgentCli {
  /**
   * For `frg doctor`: the credential variables, a login file in `configDirectory`, and the arguments of a command that
   * exits with 0 if logged in. The first that exists decides.
   */
  loginCheck?: { variables?: string[]; file?: string; statusArgs?: string[]; remedy: string };
  configDirectory?: ConfigDirectory;
  /** The CLI's credential paths, relative to the user's home directory. Sandboxed programs cannot read them. */
  credentialPaths?: string[];
  /**
   * The CLI's project configuration paths. Sandboxed programs cannot modify them in a user's worktree, where the CLI
   * may later run without the sandbox.
   */
  projectConfigPaths?: Partial<ProjectConfigPaths>;
  /** The instruction files that the CLI loads from a directory, besides the well-known ones such as `AGENTS.md`. */
  instructionFiles?: string[];
  /** True if the agent cannot resume a session, so that every turn starts a new one. */
  isStateless?: boolean;
  /** Returns globs, relative to the agent's home directory, of the files required to resume `sessionId`. */
  getTranscriptGlobs(sessionId: string): string[];
  runRequest(request: AgentRequest): Promise<AgentResponse>;
}
