import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { isBuiltin } from 'node:module';
import { basename, dirname, join, relative } from 'node:path';
import { parseArgs } from 'node:util';
import { glob } from 'tinyglobby';
import * as z from 'zod';
import { settingsSchema } from '../src/config/settings.ts';
import { toJson } from '../src/state/files.ts';
import { buildLauncher, convertChunks } from './launchers.ts';
import { pruneLockFile } from './prune-lock-file.ts';
import { buildStableOutput } from './stable-build.ts';

/**
 * Writes every generated file or, with `--check`, fails if one is out of date.
 * `--outdir <directory>` writes the contents of `dist/` there, and changes nothing else.
 */

const ENTRY_POINTS = { action: 'src/action/main.ts', cli: 'src/cli/main.ts', worker: 'src/cli/worker.ts' };

/** Returns the license texts of the packages that contain `inputPaths`. */
async function collectLicenses(inputPaths: string[]): Promise<string> {
  const packageDirectories = new Set(
    inputPaths.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []),
  );
  const notices = [...packageDirectories].sort().map(async (directory) => {
    const { name, version, license } = JSON.parse(await readFile(`${directory}/package.json`, 'utf8'));
    const paths = await glob('{licen[cs]e,notice}*', { cwd: directory, caseSensitiveMatch: false });
    const licenseTexts = await Promise.all(
      paths.sort().map((path) => readFile(`${directory}/${path}`, 'utf8')),
    );
    return [`${name} ${version} (${license})`, ...licenseTexts].join('\n\n').replaceAll('\r', '').trim();
  });
  return `${(await Promise.all(notices)).join('\n\n--------\n\n')}\n`;
}

/**
 * Builds the App as a separate package. Probot and PGlite read their package files at run time, so the App needs a
 * node_modules, which `frg` should not include. An npm workspace would make an install from git fetch every dev
 * dependency.
 */
async function buildAppPackage(version: string): Promise<Record<string, string>> {
  const { files, metafile } = await buildStableOutput({
    entryPoints: ['app/main.ts'],
    outdir: 'dist/app',
    packages: 'external',
    platform: 'node',
    target: 'node20',
  });
  const { packages } = JSON.parse(await readFile('package-lock.json', 'utf8'));
  const packageNames = Object.values(metafile.outputs)
    .flatMap(({ imports }) => imports)
    .filter(({ external, path }) => external && !isBuiltin(path))
    .flatMap(({ path }) => /^(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []);
  const dependencies = Object.fromEntries(
    packageNames.sort().map((name) => [name, packages[`node_modules/${name}`].version]),
  );
  const manifest = { name: 'forge-app', version, private: true, type: 'module', dependencies };
  return {
    ...files,
    'dist/app/package.json': toJson(manifest),
    // Derived from the root lock file, so that the App installs the versions that were tested.
    'dist/app/package-lock.json': toJson(pruneLockFile(packages, manifest)),
  };
}

async function generateFiles(): Promise<Record<string, string | Buffer>> {
  const { version, repository } = JSON.parse(await readFile('package.json', 'utf8')) as {
    version: string;
    repository?: string;
  };
  const { files: moduleChunks, metafile } = await buildStableOutput({
    entryPoints: ENTRY_POINTS,
    entryNames: '[name].entry',
    outdir: 'dist',
    minifyWhitespace: true,
    minifySyntax: true,
    platform: 'node',
    target: 'node20',
    // Makes the output independent of the real path of node_modules.
    preserveSymlinks: true,
    define: {
      'import.meta.url': '__moduleUrl',
      'process.env.FORGE_VERSION': JSON.stringify(version),
      'process.env.FORGE_ACTION': JSON.stringify(
        repository ? `${repository.replace('github:', '')}@v${version.split('.')[0]}` : '',
      ),
    },
  });
  const chunks = await convertChunks(moduleChunks);
  const files = { ...chunks, ...(await buildAppPackage(version)) };
  for (const name of Object.keys(ENTRY_POINTS)) Object.assign(files, await buildLauncher(name, chunks));
  for (const path of await glob('src/**/prompts/*.md'))
    files[`dist/prompts/${basename(path)}`] = await readFile(path, 'utf8');
  files['dist/licenses.txt'] = await collectLicenses(Object.keys(metafile.inputs));
  files['dist/package.json'] = toJson({ type: 'commonjs' });
  files['forge.config.schema.json'] = toJson(z.toJSONSchema(settingsSchema.loose(), { io: 'input' }));
  return files;
}

/** The source of the vendored binaries, which the sandbox library loads relative to its code. */
const SANDBOX_LIBRARY_DIRECTORY = 'node_modules/@anthropic-ai/sandbox-runtime';
const binaries = await glob(['vendor/seccomp/*/apply-seccomp', 'vendor/java-proxy-agent/*.jar'], {
  cwd: SANDBOX_LIBRARY_DIRECTORY,
});

const { values: options } = parseArgs({
  options: { check: { type: 'boolean' }, outdir: { type: 'string' } },
});
const files = await generateFiles();
for (const path of binaries) files[`dist/${path}`] = await readFile(`${SANDBOX_LIBRARY_DIRECTORY}/${path}`);
if (options.check) {
  const stalePaths: string[] = [];
  for (const path of new Set([...Object.keys(files), ...(await glob('dist/**'))])) {
    const [actualContents, expectedContents] = [await readFile(path).catch(() => undefined), files[path]];
    if (expectedContents === undefined || !actualContents?.equals(Buffer.from(expectedContents)))
      stalePaths.push(path);
  }
  if (stalePaths.length > 0) {
    console.error(`Generated files are out of date; run \`npm run bundle\`:\n${stalePaths.join('\n')}`);
    process.exitCode = 1;
  }
} else {
  const { outdir } = options;
  if (!outdir) await rm('dist', { recursive: true, force: true });
  for (const [path, contents] of Object.entries(files)) {
    if (outdir && !path.startsWith('dist/')) continue;
    const outputPath = outdir ? join(outdir, relative('dist', path)) : path;
    await mkdir(dirname(outputPath), { recursive: true });
    await writeFile(outputPath, contents, { mode: /(cli\.js|apply-seccomp)$/.test(path) ? 0o755 : 0o644 });
  }
}
