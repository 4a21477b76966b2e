import type { AgentCli, AgentHomes, AgentLogin } from './agent-runtime.ts';
import type { Access, Env, ExitResult, Program, SandboxSettings } from './program.ts';

/** The changes that programs made to a user's worktree and that were not applied as written. */
export interface WorktreeReport {
  discardedPaths: string[];
  /** The files that contain a program's version of a file that the user modified concurrently. */
  conflictPaths: string[];
}

/** The project's worktree. Sandboxed programs change a user's worktree only through a private view. */
export interface GuardedWorktree {
  /** The parent of temporary worktrees. Outside the user's worktree, so that a killed process leaves no files in it. */
  temporaryDirectory: string;
  /** Returns the path at which `directory` is visible to a program with write access to it. */
  resolveWritablePath(directory: string): Promise<string>;
  /** Returns and clears the `WorktreeReport` accumulated since the previous call. */
  drainReport(): WorktreeReport;
}

export interface Machine {
  worktree: GuardedWorktree;
  /** The environment of unsandboxed programs. On a runner it contains no secrets. */
  env: Env;
  login: AgentLogin;
  agentHomes: AgentHomes;
  /**
   * Installs `agent`, which is not on the PATH, and returns its binary's path. Throws if installation is not possible.
   */
  installAgent(agent: AgentCli, signal: AbortSignal): Promise<string>;
  /** The directory of the built-in prompts. */
  promptsDirectory: string;
  /** Values to redact from all stored data and output. */
  secrets: string[];
  /** Whether `run` confines programs. Codex disables its own sandbox only if this is true. */
  isSandboxed(): boolean;
  /** Starts the part of `prepare` that needs no settings, so that it overlaps requests to GitHub. */
  warmUp(): void;
  /** Prepares the sandbox for programs with the given `access`. Idempotent. */
  prepare(settings: SandboxSettings, access: Access): Promise<void>;
  run(program: Program): Promise<ExitResult>;
  /** Returns the hosts to which the sandbox has denied connections since the previous call. */
  drainDeniedHosts(): string[];
}
