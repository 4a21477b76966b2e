import type { IncomingMessage, ServerResponse } from 'node:http';

export type Access = 'none' | 'read' | 'exec' | 'write';

export type Env = Record<string, string>;

/** Handles a `request` that a sandboxed program addressed to `origin`. */
export type RequestInterceptor = (request: IncomingMessage, response: ServerResponse, origin: URL) => void;

/** The configuration of a sandboxed program's connection to the model gateway. */
export interface GatewayAccess {
  /** The gateway's loopback URL. */
  url: string;
  /** Requests to these URLs, whose hosts may start with `*.`, are routed to `handleRequest`. */
  interceptedUrls: string[];
  handleRequest: RequestInterceptor;
}

/** The network access through which an agent calls its model. */
export interface ModelAccess {
  gateway: GatewayAccess | undefined;
  /** Set if Forge has no API key for the model: the URLs that the agent accesses without the gateway. */
  directUrls: string[] | undefined;
}

/** An untrusted process to spawn: an agent or a project command. */
export interface Program {
  file: string;
  args: string[];
  cwd: string;
  /** The process's initial working directory, if that must differ from `cwd`. */
  startDirectory?: string;
  /** For `Machine.run`, the environment variables to add to `Machine.env`. */
  env: Env;
  /** Returns the program's standard input. A rejection kills the program. */
  getInput?: () => Promise<string>;
  /** The directories that the program may write to. */
  writable: string[];
  /** The program's access level. `read` limits network access to the model provider. */
  access?: Access;
  /** Directories that the program may read, in addition to `cwd`. */
  readable?: string[];
  /** Read-only paths inside `writable`. A `.git` at the top of a writable directory is always read-only. */
  readOnly?: string[];
  /** Files and directories that the program cannot read or modify, even inside `cwd`. */
  hiddenPaths?: string[] | undefined;
  /** An agent's network access to its model; undefined for project commands. */
  model?: ModelAccess | undefined;
  /**
   * Whether to wait for the program's background processes, and report those that do not exit in `unfinishedCommands`.
   */
  awaitsBackgroundCommands?: boolean;
  signal: AbortSignal;
  /** Called for each line of standard output. After it returns `'finished'`, a program that does not exit is killed. */
  onLine?: (line: string) => 'finished' | undefined;
}

export interface ExitResult {
  /** The exit status; `null` if a signal terminated the process. */
  code: number | null;
  /** The tail of standard error. */
  stderr: string;
  /** The tail of standard output and standard error, interleaved. */
  output: string;
  /** The command lines of background processes that were killed before they ended. */
  unfinishedCommands?: string[] | undefined;
}

/** The `sandbox` setting, whose schema describes each key. */
export interface SandboxSettings {
  enabled: boolean;
  registry: boolean;
  domains: string[];
  ports: number[];
  variables: string[];
  maskedVariables: Record<string, string[]>;
  readable: string[];
  writable: string[];
}

/** The logger and the abort signal of the current process. */
export interface ProcessContext {
  log: (line: string) => void;
  /** Aborts with an `InterruptionError` on cancellation and at the request's deadline. */
  signal: AbortSignal;
}
