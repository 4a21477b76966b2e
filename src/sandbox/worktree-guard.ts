import type { Program } from '../core/program.ts';

/** Runs `program` in the sandbox. `wrapCommand` returns the shell command that replaces the sandbox's `command`. */
export type SandboxRunner<T> = (program: Program, wrapCommand?: (command: string) => string) => Promise<T>;

/** The host's protection of the worktree in which sandboxed programs run. */
export interface WorktreeGuard {
  /** Returns the secret values in the worktree's files, which must be redacted. */
  readSecrets(): Promise<string[]>;
  /**
   * Calls `runProgram` with the worktree's rules added to `program`. `exemptPaths` are the paths from
   * `sandbox.writable`.
   */
  guardProgram<T>(program: Program, exemptPaths: string[], runProgram: SandboxRunner<T>): Promise<T>;
}
