import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { AgentCli } from '../../core/agent-runtime.ts';
import { ForgeError, UsageError } from '../../core/errors.ts';
import type { Env } from '../../core/program.ts';
import { runProcess } from '../../sandbox/process.ts';

/** Installs the pinned version of `agent` in `toolsDirectory` if it is missing, and returns the binary's path. */
export async function installAgent(
  agent: AgentCli,
  { env, toolsDirectory }: { env: Env; toolsDirectory: string },
  signal: AbortSignal,
): Promise<string> {
  if (!agent.install) {
    throw new UsageError(
      `\`${agent.binary}\` is not on the PATH. Install it in an earlier step of the workflow, or choose another agent with \`--agent\`.`,
    );
  }

  const { package: packageName, version, path, aliasSpec = version } = agent.install;
  const installDirectory = join(toolsDirectory, `${agent.id}-${version}`);
  const binaryPath = join(installDirectory, 'node_modules', packageName, path);
  if (existsSync(binaryPath)) return binaryPath;

  await mkdir(toolsDirectory, { recursive: true });
  // Installs into a temporary directory and renames it, so that an interrupted install never appears complete.
  const stagingDirectory = await mkdtemp(`${installDirectory}-`);
  const args = [
    'install',
    '--prefix',
    stagingDirectory,
    '--ignore-scripts',
    '--no-audit',
    '--no-fund',
    '--no-save',
    `${packageName}@${aliasSpec}`,
  ];
  const exitResult = await runProcess({
    file: 'npm',
    args,
    cwd: stagingDirectory,
    env,
    writable: [stagingDirectory],
    signal,
  });
  if (exitResult.code === 0) await rename(stagingDirectory, installDirectory).catch(() => undefined);
  await rm(stagingDirectory, { recursive: true, force: true });
  if (existsSync(binaryPath)) return binaryPath;
  throw new ForgeError(
    `npm could not install ${packageName}@${version}. Install \`${agent.binary}\` in an earlier step of the workflow. npm's stderr: ${exitResult.stderr.slice(-500)}`,
  );
}
