import { createHash } from 'node:crypto';
import { build, transform } from 'esbuild';
import { restoreLineBreaks } from './stable-build.ts';

/** The contents of files by their path. */
type Files = Record<string, string>;

/** Converts ES module `chunks`, the only format that esbuild splits, to the CommonJS that `src/core/launcher.ts` loads. */
export async function convertChunks(chunks: Files): Promise<Files> {
  const convertedChunks = Object.entries(chunks).map(async ([path, text]) => {
    const source = text.replace(/\bimport\("\.\/([\w.-]+)"\)/g, (call, name: string) =>
      `dist/${name}` in chunks ? `importChunk("./${name}")` : call,
    );
    const { code, map } = await transform(source, {
      format: 'cjs',
      supported: { 'dynamic-import': false },
      minifyWhitespace: true,
      sourcemap: 'external',
      sourcesContent: false,
    });
    return [path, restoreLineBreaks(code, map)];
  });
  return Object.fromEntries(await Promise.all(convertedChunks));
}

/** Returns `dist/<name>.js`, which runs the chunk `dist/<name>.entry.js`. */
export async function buildLauncher(name: string, chunks: Files): Promise<Files> {
  const buildId = createHash('sha256').update(JSON.stringify(chunks)).digest('hex').slice(0, 16);
  const { outputFiles } = await build({
    entryPoints: ['src/core/launcher.ts'],
    bundle: true,
    format: 'cjs',
    platform: 'node',
    target: 'node20',
    write: false,
    banner: { js: name === 'cli' ? '#!/usr/bin/env node' : '' },
    // Omits `buildId` for the Action, which disables the code cache: a runner's disk does not persist between jobs.
    define: {
      LAUNCH: JSON.stringify({ entryChunk: `./${name}.entry.js`, ...(name !== 'action' && { buildId }) }),
    },
  });
  return { [`dist/${name}.js`]: outputFiles.map(({ text }) => text).join('') };
}
