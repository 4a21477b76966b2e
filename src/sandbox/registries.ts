import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findRegistryLines } from '../config/npmrc.ts';
import type { TrustedFiles } from '../core/file-tree.ts';
import type { Env } from '../core/program.ts';
import { GO_MODULE_FILES, listGoModuleHosts } from './go-modules.ts';
import { runProcess } from './process.ts';

interface PackageManager {
  /** The files whose presence indicates that the project uses this package manager. */
  markerFiles: string[];
  /** A shell command that prints the registry URLs, primary first, and any CA file setting. */
  queryCommand: string;
  /** The variable that sets the primary registry inside the sandbox, where the user's configuration is hidden. */
  registryVariable?: string;
}

const PACKAGE_MANAGERS: PackageManager[] = [
  {
    markerFiles: ['package.json'],
    queryCommand:
      'npm config get registry cafile --no-update-notifier; sed -n "s/^@.*:registry *=//p" .npmrc',
    registryVariable: 'npm_config_registry',
  },
  { markerFiles: ['yarn.lock'], queryCommand: 'yarn config get registry' },
  {
    markerFiles: ['pyproject.toml', 'requirements.txt', 'setup.py'],
    queryCommand: `python3 -m pip config list | grep -E '^(global|install)[.](index-url|cert)='; echo "$PIP_INDEX_URL" "$UV_INDEX_URL"
      python3 -c 'from pip._internal.models.index import PyPI as p; print(p.url, "https://" + p.file_storage_domain)'`,
  },
  { markerFiles: ['go.mod'], queryCommand: 'go env GOPROXY; go env GOSUMDB | sed -n "/[.]/s,^,https://,p"' },
  { markerFiles: ['Gemfile'], queryCommand: 'gem sources' },
];

export interface Registries {
  urls: string[];
  /** The files of certificate authorities that the package managers trust. */
  certificatePaths: string[];
  /** The hosts whose Go modules a program may request from a registry. */
  goModuleHosts: string[];
  env: Env;
}

/**
 * Queries the project's package managers for their registries. The queries run in a temporary directory, because a
 * checkout could configure another registry or make a query execute its code.
 */
export async function findRegistries(
  trustedFiles: TrustedFiles,
  env: Env,
  signal: AbortSignal,
): Promise<Registries> {
  const contentsByPath = await trustedFiles.read([
    '.npmrc',
    ...GO_MODULE_FILES,
    ...PACKAGE_MANAGERS.flatMap(({ markerFiles }) => markerFiles),
  ]);
  const cwd = await mkdtemp(join(tmpdir(), 'forge-'));
  try {
    await writeFile(join(cwd, 'package.json'), '{}');
    const registryLines = findRegistryLines(contentsByPath.get('.npmrc'));
    await writeFile(join(cwd, '.npmrc'), registryLines.join('\n'));
    const registries: Registries = {
      urls: [],
      certificatePaths: [],
      goModuleHosts: listGoModuleHosts(contentsByPath),
      env: {},
    };
    const usedManagers = PACKAGE_MANAGERS.filter(({ markerFiles }) =>
      markerFiles.some((markerFile) => contentsByPath.has(markerFile)),
    );
    await Promise.all(
      usedManagers.map(async ({ queryCommand, registryVariable }) => {
        const args = ['-c', `exec 2>/dev/null; ${queryCommand}`];
        const { output } = await runProcess({ file: '/bin/sh', args, cwd, env, writable: [], signal });
        const urls = (output.match(/https?:\/\/[^\s,|"']+/g) ?? [])
          .filter((url) => URL.canParse(url))
          .map((url) => Object.assign(new URL(url), { username: '', password: '' }).href);
        registries.urls.push(...urls);
        registries.certificatePaths.push(...(output.match(/(?<=(cafile=|\.cert='))\/[^'\n]+/g) ?? []));
        if (registryVariable && urls[0]) registries.env[registryVariable] = urls[0];
      }),
    );
    return registries;
  } finally {
    await rm(cwd, { recursive: true, force: true });
  }
}
