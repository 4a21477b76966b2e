import { execFile } from 'node:child_process';
import { mkdir } from 'node:fs/promises';
import pRetry from 'p-retry';
import { ForgeError } from '../core/errors.ts';
import type { GitDirectory } from '../core/git-directory.ts';
import type { Env } from '../core/program.ts';

export class GitError extends ForgeError {
  readonly stderr: string;
  readonly exitCode: number | undefined;

  constructor(subcommand: string, stderr: string, exitCode: number | undefined) {
    super(`\`git ${subcommand}\` failed: ${stderr.trim()}`);
    this.stderr = stderr;
    this.exitCode = exitCode;
  }
}

interface GitOptions {
  input?: string | Buffer;
  env?: Env;
  /** Git configuration for this invocation, as `name=value` strings. */
  config?: string[];
}

// Disables hooks, fsmonitor and maintenance, so that git executes nothing that an agent wrote to the worktree.
const HARDENING_CONFIG = [
  'core.hooksPath=/dev/null',
  'core.fsmonitor=false',
  'core.quotePath=false',
  'gc.auto=0',
  'maintenance.auto=false',
];

export function runGitBinary(repo: GitDirectory, args: string[], options: GitOptions = {}): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const gitProcess = execFile(
      'git',
      [
        ...[...HARDENING_CONFIG, ...(options.config ?? [])].flatMap((setting) => ['-c', setting]),
        '--literal-pathspecs',
        ...args,
      ],
      {
        cwd: repo.path,
        env: { ...repo.env, ...options.env, LC_ALL: 'C' },
        encoding: 'buffer',
        maxBuffer: 2 ** 29,
      },
      (error, stdout, stderr) => {
        if (!error) return resolve(stdout);
        const exitCode = typeof error.code === 'number' ? error.code : undefined;
        reject(new GitError(args[0] ?? '', stderr.toString() || error.message, exitCode));
      },
    );
    // Ignores EPIPE: if git exits without reading stdin, its exit code reports the failure.
    gitProcess.stdin?.on('error', () => {}).end(options.input);
  });
}

/** Runs git and returns its output without the final newline. */
export async function runGit(repo: GitDirectory, args: string[], options?: GitOptions): Promise<string> {
  return (await runGitBinary(repo, args, options)).toString().replace(/\n$/, '');
}

/** Runs git with `args` and returns its output, or `undefined` if it fails. */
export async function tryGit(repo: GitDirectory, args: string[]): Promise<string | undefined> {
  return runGit(repo, args).catch(() => undefined);
}

// Matches a network failure in git's stderr. That includes repository and branch names, so no alternative may match a
// single word.
const NETWORK_FAILURE_PATTERN = new RegExp(
  [
    '(error:|HTTP) (5\\d\\d|429)|Internal Server Error|error in commit_refs|due to timeout',
    'too slow|timed out|hung up|reset by|early EOF|Empty reply|unexpected disconnect',
    '(to|not|n.t) connect|not resolve|connection (refused|closed|abort|was|died)|SSL_connect:|CONNECT tunnel|after CONNECT',
  ].join('|'),
  'i',
);

// The first match applies: GitHub reports `secret` and `workflow` rejections with the error code of a branch rule.
const PUSH_REJECTION_PATTERNS = [
  ['secret', /push cannot contain secrets|push protection/i],
  ['workflow', /`workflows?` (permission|scope)/],
  ['rule', /GH0(06|13):/],
  ['permission', /error: 40[13]|Permission to .* denied|Authentication failed|could not read Username/],
] as const;

export type PushRejection = (typeof PUSH_REJECTION_PATTERNS)[number][0];

export function isNetworkFailure(error: unknown): boolean {
  return error instanceof GitError && NETWORK_FAILURE_PATTERN.test(error.stderr);
}

/** Classifies a non-retryable push rejection. Returns `undefined` for any other `error`. */
export function getPushRejection(error: unknown): PushRejection | undefined {
  if (!(error instanceof GitError) || isNetworkFailure(error)) return undefined;
  return PUSH_REJECTION_PATTERNS.find(([, pattern]) => pattern.test(error.stderr))?.[0];
}

/** Runs `git fetch origin` with `args`, and retries after a network failure. */
export async function fetchFromOrigin(
  repo: GitDirectory,
  args: string[],
  options?: GitOptions,
): Promise<void> {
  await retryOnNetworkFailure(() =>
    runGit(repo, ['fetch', '--quiet', '--no-tags', '--no-recurse-submodules', 'origin', ...args], options),
  );
}

/** Runs `git push origin` with `args`, and retries after a network failure. The push must be idempotent. */
export async function pushToOrigin(repo: GitDirectory, args: string[]): Promise<void> {
  await retryOnNetworkFailure(() => runGit(repo, ['push', '--quiet', '--no-thin', 'origin', ...args]), 4);
}

export function retryOnNetworkFailure<T>(operation: () => Promise<T>, maxRetries = 3): Promise<T> {
  return pRetry(operation, {
    retries: maxRetries,
    minTimeout: 250,
    shouldRetry: ({ error }) => isNetworkFailure(error),
  });
}

/** Returns whether `error` is a push rejection caused by a concurrent update of the ref. */
export function isConcurrentPushError(error: unknown): boolean {
  const pattern =
    /fetch first|non-fast-forward|cannot lock ref|failed to update ref|already exists|incorrect old value/;
  return error instanceof GitError && pattern.test(error.stderr);
}

export function isMissingRef(error: unknown): boolean {
  return error instanceof GitError && /couldn't find remote ref|not our ref/.test(error.stderr);
}

export async function createRepository(repo: GitDirectory, remoteUrl: string, kind?: 'bare'): Promise<void> {
  await mkdir(repo.path, { recursive: true });
  await runGit(repo, [
    'init',
    '--quiet',
    '--template=',
    '--initial-branch=forge',
    ...(kind ? ['--bare'] : []),
  ]);
  await runGit(repo, ['remote', 'add', 'origin', remoteUrl]);
}

/** Converts `settings` to `GIT_CONFIG_*` variables, so that tokens appear in no file or command line. */
export function toConfigEnv(settings: Record<string, string>, firstIndex = 0): Env {
  const settingEntries = Object.entries(settings);
  return Object.fromEntries([
    ['GIT_CONFIG_COUNT', String(firstIndex + settingEntries.length)],
    ...settingEntries.flatMap(([key, value], index) => [
      [`GIT_CONFIG_KEY_${firstIndex + index}`, key],
      [`GIT_CONFIG_VALUE_${firstIndex + index}`, value],
    ]),
  ]);
}

/** Returns `repo` with `settings` appended to those in its environment. */
export function extendConfig(repo: GitDirectory, settings: Record<string, string>): GitDirectory {
  return { ...repo, env: { ...repo.env, ...toConfigEnv(settings, Number(repo.env.GIT_CONFIG_COUNT ?? 0)) } };
}
