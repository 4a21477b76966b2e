import { spawnSync } from 'node:child_process';
import { SYSTEM_PATH } from './process.ts';

const PROBE_COMMAND = 'command -v socat && bwrap --unshare-all --ro-bind / / --proc /proc true';

const isSandboxAvailable =
  process.platform === 'darwin' ||
  spawnSync('/bin/sh', ['-c', PROBE_COMMAND], { env: { PATH: SYSTEM_PATH } }).status === 0;

/** The message to print if this machine cannot run the sandbox; otherwise undefined. */
export const SANDBOX_SKIP_MESSAGE =
  isSandboxAvailable || process.env.FORGE_TEST_EVERYTHING
    ? undefined
    : 'Skipping the sandbox, which requires bubblewrap, socat and user namespaces. Agents run unsandboxed.';

export const SANDBOX_ENV = SANDBOX_SKIP_MESSAGE ? { FORGE_SANDBOX: 'off' } : {};
