import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { getErrorMessage } from '../core/errors.ts';
import type { Env, ExitResult, Program, SandboxSettings } from '../core/program.ts';
import { waitForBackgroundCommands } from './background-commands.ts';
import type { BuildEnvironment } from './build-environment.ts';
import type { CertificateAuthority } from './certificate-authority.ts';
import { buildNetworkPolicy, needsCertificateAuthority } from './network-policy.ts';
import { buildPathPolicy, type FilesystemRules, resolveFromHome } from './paths.ts';
import { runProcess } from './process.ts';
import { SandboxProxy } from './proxy.ts';
import type { Registries } from './registries.ts';
import {
  createSandboxStartError,
  formatOutputExcerpt,
  type SystemTools,
  toBubblewrapError,
} from './system.ts';
import { pickToolchainVariables, pickVariables } from './variables.ts';
import type { WorktreeGuard } from './worktree-guard.ts';
import { createProxyPassword, wrapCommand } from './wrap-command.ts';

/** Package manager CA variables, which would otherwise override the generic ones that the sandbox library sets. */
const TRUST_VARIABLES = ['npm_config_cafile', 'NPM_CONFIG_CAFILE', 'BUNDLE_SSL_CA_CERT'];

export interface Confinement {
  settings: SandboxSettings;
  filesystemRules: FilesystemRules;
  buildEnvironment: BuildEnvironment;
  tools: SystemTools;
  registries: Registries;
  /** The machine's environment, from which the program inherits only the toolchain variables. */
  env: Env;
  /** The environment of the Forge process. */
  processEnv: NodeJS.ProcessEnv;
  worktree: WorktreeGuard;
  getAuthority(): Promise<CertificateAuthority>;
  vendorDirectory: string;
  /** A new directory for this program's proxy socket and temporary files. */
  privateDirectory: string;
}

type ConfinedExitResult = ExitResult & { deniedHosts: string[] };

/** Runs `program` in the sandbox with a dedicated `SandboxProxy`. */
export function runConfined(program: Program, confinement: Confinement): Promise<ConfinedExitResult> {
  const { settings, filesystemRules, worktree } = confinement;
  const exemptPaths = settings.writable.map((path) => resolveFromHome(filesystemRules.home, path));
  return worktree.guardProgram(program, exemptPaths, (guardedProgram, addMounts) =>
    runBehindProxy(guardedProgram, confinement, addMounts),
  );
}

async function runBehindProxy(
  program: Program,
  confinement: Confinement,
  addMounts = (command: string): string => command,
): Promise<ConfinedExitResult> {
  const { settings, filesystemRules, tools, registries, processEnv, vendorDirectory, privateDirectory } =
    confinement;
  const networkPolicy = buildNetworkPolicy(program, {
    settings,
    registries,
    env: processEnv,
  });
  const authority = needsCertificateAuthority(networkPolicy.rules)
    ? await confinement.getAuthority()
    : undefined;
  const scratchDirectory = join(privateDirectory, 'scratch');
  const trustBundlePath = join(privateDirectory, 'ca.pem');
  mkdirSync(scratchDirectory, { recursive: true });
  if (authority) writeFileSync(trustBundlePath, authority.trustBundle);
  const trustVariables = authority ? TRUST_VARIABLES.map((name) => [name, trustBundlePath]) : [];
  const env = buildProgramEnv(
    { ...Object.fromEntries(trustVariables), ...networkPolicy.env, ...program.env },
    confinement,
    scratchDirectory,
  );

  const proxyPassword = createProxyPassword();
  const proxy = new SandboxProxy({
    rules: networkPolicy.rules,
    authority,
    env: processEnv,
    password: proxyPassword,
  });
  try {
    const pathPermissions = {
      readable: [...(program.readable ?? []), vendorDirectory, trustBundlePath],
      writable: [...program.writable, scratchDirectory],
    };
    const pausesAfterExit = process.platform === 'linux' && program.awaitsBackgroundCommands === true;
    const command = await wrapCommand({
      ...{ env, proxy, proxyPassword, tools, vendorDirectory, privateDirectory, pausesAfterExit },
      hasInput: program.getInput !== undefined,
      argv: [program.file, ...program.args],
      paths: buildPathPolicy({ ...program, ...pathPermissions, env }, filesystemRules, settings),
      forwardedUrls: networkPolicy.forwardedUrls,
      trustBundlePath: authority && trustBundlePath,
    }).catch((error: unknown) => {
      throw createSandboxStartError(
        formatOutputExcerpt(getErrorMessage(error)),
        'Check that Forge and `bash` are installed correctly.',
      );
    });
    const exitResult = await runProcess({
      ...program,
      env,
      file: '/bin/sh',
      args: ['-c', `exec ${addMounts(command)}`],
      ...(pausesAfterExit && { onPause: (pid) => waitForBackgroundCommands(pid, program.signal) }),
    });
    if (exitResult.code !== 0 && /^(bwrap|apply-seccomp): /.test(exitResult.output))
      throw toBubblewrapError(exitResult.output);
    return { ...exitResult, deniedHosts: [...proxy.deniedHosts] };
  } finally {
    proxy.close();
  }
}

function buildProgramEnv(
  overrides: Env,
  { env, registries, buildEnvironment }: Confinement,
  scratchDirectory: string,
): Env {
  // The path is constant on Linux because some agents include it in their system prompt, which the provider caches.
  const temporaryDirectory = overrides.TMPDIR ?? (process.platform === 'linux' ? '/tmp' : scratchDirectory);
  return {
    ...registries.env,
    ...pickVariables(pickToolchainVariables(env), (name) => !/_PROXY$/i.test(name)),
    ...buildEnvironment.getDefaultEnv(scratchDirectory),
    ...overrides,
    TMPDIR: temporaryDirectory,
    CLAUDE_CODE_TMPDIR: temporaryDirectory,
    // Without `SHLVL`, bash treats a socket on stdin as a remote login and sources ~/.bashrc.
    SHLVL: '1',
  };
}
