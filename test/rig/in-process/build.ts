import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { ensureBundle, getBundleDirectory, ROOT } from '../bundle.ts';

/** Compiles the executor with the current source, unless that is cached, and returns its path. */
export function buildExecutor() {
  return join(ensureBundle(ROOT, compileExecutor, ['test/rig/in-process/**']), 'executor.js');
}

function compileExecutor(outputDirectory) {
  const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  buildSync({
    absWorkingDir: ROOT,
    entryPoints: {
      executor: 'test/rig/in-process/executor/main.ts',
      worker: 'test/rig/in-process/executor/background-worker.ts',
    },
    outdir: outputDirectory,
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    banner: { js: "const require = (await import('node:module')).createRequire(import.meta.url);" },
    define: { __filename: 'import.meta.filename', 'process.env.FORGE_VERSION': JSON.stringify(version) },
  });
  // Copies `prompts` to `outputDirectory`, because Forge resolves the prompt files relative to its code.
  cpSync(join(getBundleDirectory(), 'prompts'), join(outputDirectory, 'prompts'), { recursive: true });
}
