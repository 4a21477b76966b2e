import which from 'which';
import { ForgeError } from '../core/errors.ts';
import type { Env, ExitResult } from '../core/program.ts';
import { runProcess } from './process.ts';

/** The absolute paths of the sandbox's executables, so that a program cannot shadow them on the PATH. */
export interface SystemTools {
  bwrapPath?: string;
  socatPath?: string;
}

export interface SystemOptions {
  env: Env;
  /** Whether the machine is discarded after the job, so that Forge may modify it with sudo. */
  isEphemeral: boolean;
  /** Skips the `bwrap` probe, for machines where Forge cannot fix a failure and the first program reports it anyway. */
  shouldSkipProbe?: boolean;
  signal: AbortSignal;
}

const INSTALL_COMMAND = 'apt-get install -y -qq --no-install-recommends bubblewrap socat';
const ALLOW_NAMESPACES_COMMAND = 'sysctl -w kernel.apparmor_restrict_unprivileged_userns=0';
const PROBE_ARGS = '--unshare-user --unshare-net --unshare-pid --ro-bind / / --proc /proc /bin/true';

/** Formats the first 300 characters of `text` as a single-line Markdown code span. */
export const formatOutputExcerpt = (text: string): string =>
  `\`${text
    .replace(/[\s`]+/g, ' ')
    .trim()
    .slice(0, 300)}\``;

export function createSandboxStartError(cause: string, remedy: string): ForgeError {
  return new ForgeError(
    `The sandbox cannot start: ${cause}. ${remedy} To disable the sandbox, which exposes every secret to the agent, set \`sandbox.enabled\` to \`false\` in forge.config.json.`,
  );
}

/** Locates `bwrap` and `socat`. If `isEphemeral`, installs them and enables user namespaces as required. */
export async function prepareSystem({
  env,
  isEphemeral,
  shouldSkipProbe,
  signal,
}: SystemOptions): Promise<SystemTools> {
  if (process.platform === 'darwin') return {};
  if (process.platform !== 'linux' || !['x64', 'arm64'].includes(process.arch))
    throw createSandboxStartError(
      `unsupported platform ${process.platform}/${process.arch}`,
      'Use Linux on x64 or arm64, WSL 2, or macOS.',
    );

  const runCommand = (file: string, args: string[]): Promise<ExitResult> =>
    runProcess({ file, args, cwd: '/', env, writable: [], signal });
  const runWithSudo = (script: string): Promise<ExitResult> =>
    runCommand('/bin/sh', ['-c', 'sudo -n sh -c "$0"', `export DEBIAN_FRONTEND=noninteractive; ${script}`]);
  const findToolPaths = (): Promise<(string | null)[]> =>
    Promise.all(['bwrap', 'socat'].map((name) => which(name, { path: env.PATH ?? '', nothrow: true })));

  // Runs `apt-get update` only after a failure: the image's package lists usually suffice, and updating them is slow.
  if (isEphemeral && (await findToolPaths()).includes(null))
    await runWithSudo(`${INSTALL_COMMAND} || { apt-get update -qq; ${INSTALL_COMMAND}; }`);
  const [bwrapPath, socatPath] = await findToolPaths();
  if (!bwrapPath || !socatPath) {
    throw createSandboxStartError(
      `\`${bwrapPath ? 'socat' : 'bwrap'}\` is not on the PATH`,
      'Install the packages `bubblewrap` and `socat`, as with `sudo apt-get install bubblewrap socat`.',
    );
  }

  if (shouldSkipProbe) return { bwrapPath, socatPath };
  let probeResult = await runCommand(bwrapPath, PROBE_ARGS.split(' '));
  if (probeResult.code !== 0 && isEphemeral) {
    await runWithSudo(ALLOW_NAMESPACES_COMMAND);
    probeResult = await runCommand(bwrapPath, PROBE_ARGS.split(' '));
  }
  if (probeResult.code !== 0) throw toBubblewrapError(probeResult.stderr);
  return { bwrapPath, socatPath };
}

export class MountPathMissingError extends ForgeError {}

/** Converts bubblewrap's `stderr` to an error that states the remedy. */
export function toBubblewrapError(stderr: string): ForgeError {
  const cause = formatOutputExcerpt(stderr);
  if (stderr.includes('No such file or directory'))
    return new MountPathMissingError(
      `The sandbox cannot start: ${cause}. Retry when no other process is deleting files at that path.`,
    );
  return createSandboxStartError(
    cause,
    `It requires user namespaces. On Ubuntu, run \`sudo ${ALLOW_NAMESPACES_COMMAND}\`. Most containers forbid them: run Forge outside the container.`,
  );
}
