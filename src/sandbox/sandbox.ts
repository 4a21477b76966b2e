import { mkdtempSync, realpathSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import pRetry from 'p-retry';
import { sandboxKeys } from '../config/keys/sandbox.ts';
import type { TrustedFiles } from '../core/file-tree.ts';
import type { Machine } from '../core/machine.ts';
import { memoizeAsync } from '../core/once.ts';
import type { Access, ExitResult, ProcessContext, Program, SandboxSettings } from '../core/program.ts';
import { addBuildEnvironment, type BuildEnvironment } from './build-environment.ts';
import type { FilesystemRules } from './paths.ts';
import { runProcess } from './process.ts';
import { findRegistries, type Registries } from './registries.ts';
import { MountPathMissingError, prepareSystem } from './system.ts';
import { pickVariables } from './variables.ts';
import type { WorktreeGuard } from './worktree-guard.ts';

export interface SandboxOptions
  extends ProcessContext,
    Pick<Machine, 'env' | 'promptsDirectory' | 'secrets'> {
  filesystemRules: FilesystemRules;
  buildEnvironment: BuildEnvironment;
  trustedFiles: TrustedFiles;
  /** The environment of the Forge process. */
  processEnv: NodeJS.ProcessEnv;
  worktree: WorktreeGuard;
}

type Sandbox = Pick<Machine, 'warmUp' | 'prepare' | 'isSandboxed' | 'run' | 'drainDeniedHosts'>;

const NO_REGISTRIES: Registries = { urls: [], certificatePaths: [], goModuleHosts: [], env: {} };

/** Creates a sandbox that runs untrusted programs, each with separate permissions. */
export function createSandbox(options: SandboxOptions): Sandbox {
  const { env, processEnv, signal, worktree } = options;
  const vendorDirectory = join(dirname(options.promptsDirectory), 'vendor');
  const deniedHosts = new Set<string>();
  let settings: SandboxSettings | undefined;

  const isEphemeral = processEnv.RUNNER_ENVIRONMENT === 'github-hosted';
  const loadConfinement = memoizeAsync(() => import('./confine.ts'));
  const getSystemTools = memoizeAsync(() =>
    prepareSystem({ env, signal, isEphemeral, shouldSkipProbe: !isEphemeral }),
  );
  const getRegistries = memoizeAsync(() => findRegistries(options.trustedFiles, env, signal));
  const getAuthority = memoizeAsync(async () => {
    const { createCertificateAuthority } = await import('./certificate-authority.ts');
    return createCertificateAuthority(env, (await selectRegistries('exec')).certificatePaths);
  });
  const registerWorktreeSecrets = memoizeAsync(async () =>
    options.secrets.push(...(await worktree.readSecrets())),
  );

  /**
   * Returns the settings of the first call and ignores later ones: locally they come from a worktree that programs can
   * modify.
   */
  function freezeSettings(initialSettings?: SandboxSettings): SandboxSettings {
    if (settings) return settings;
    const requestedSettings = initialSettings ?? sandboxKeys.sandbox.parse({});
    settings = {
      ...requestedSettings,
      enabled: requestedSettings.enabled && processEnv.FORGE_SANDBOX !== 'off',
    };
    options.secrets.push(...Object.keys(settings.maskedVariables).flatMap((name) => processEnv[name] ?? []));
    if (!settings.enabled) options.log('The sandbox is disabled.');
    return settings;
  }

  async function selectRegistries(access: Access | undefined): Promise<Registries> {
    return freezeSettings().registry && access !== 'read' ? getRegistries() : NO_REGISTRIES;
  }

  async function runInSandbox(inputProgram: Program, privateDirectory: string): Promise<ExitResult> {
    const [{ runConfined }, tools, registries, program] = await Promise.all([
      loadConfinement(),
      getSystemTools(),
      selectRegistries(inputProgram.access),
      addBuildEnvironment(inputProgram, options),
    ]);
    const confinement = { ...options, tools, registries, getAuthority, vendorDirectory, privateDirectory };
    const { deniedHosts: programDeniedHosts, ...exitResult } = await runConfined(program, {
      ...confinement,
      settings: freezeSettings(),
    });
    // With `read` access, records denied hosts only after a failure: only the agent's CLI connects, usually for
    // nonessential traffic.
    if (program.access !== 'read' || exitResult.code !== 0)
      for (const host of programDeniedHosts) deniedHosts.add(host);
    return exitResult;
  }

  function runUnconfined(program: Program): Promise<ExitResult> {
    const { variables, maskedVariables } = freezeSettings();
    const allowedNames = program.access === 'read' ? [] : [...variables, ...Object.keys(maskedVariables)];
    const noProxyHosts =
      program.model?.gateway && [env.NO_PROXY ?? env.no_proxy ?? [], '127.0.0.1'].flat().join();
    return runProcess({
      ...program,
      env: {
        ...pickVariables(processEnv, (name) => allowedNames.includes(name)),
        ...env,
        ...(noProxyHosts && { NO_PROXY: noProxyHosts, no_proxy: noProxyHosts }),
        ...program.env,
      },
    });
  }

  return {
    warmUp() {
      loadConfinement();
      registerWorktreeSecrets();
      // Skipped if `isEphemeral`, because `getSystemTools` then installs packages that the request may not need.
      if (!isEphemeral) getSystemTools();
    },
    async prepare(initialSettings, access) {
      const { enabled } = freezeSettings(initialSettings);
      await Promise.all([
        registerWorktreeSecrets(),
        enabled && getSystemTools(),
        enabled && selectRegistries(access),
      ]);
    },
    isSandboxed: () => freezeSettings().enabled,
    async run(program) {
      if (!freezeSettings().enabled) return runUnconfined(program);
      const privateDirectory = realpathSync(mkdtempSync(join(tmpdir(), 'forge-')));
      // Retries on `MountPathMissingError`: a temporary file can be deleted after it is listed and before it is
      // mounted.
      return pRetry(() => runInSandbox(program, privateDirectory), {
        retries: 3,
        minTimeout: 0,
        shouldRetry: ({ error }) => error instanceof MountPathMissingError,
      }).finally(() => rm(privateDirectory, { recursive: true, force: true }).catch(() => undefined));
    },
    drainDeniedHosts() {
      const hosts = [...deniedHosts];
      deniedHosts.clear();
      return hosts;
    },
  };
}
