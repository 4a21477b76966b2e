import { SourceMap, type SourceMapping } from 'node:module';
import { basename, join } from 'node:path';
import { type BuildOptions, build, type Metafile } from 'esbuild';

type Output = Metafile['outputs'][string];

/** Matches esbuild's hashed chunk names, which `buildStableOutput` replaces. */
const HASHED_NAME_PATTERN = /\bchunk-[A-Z0-9]{8}\.js/g;

/**
 * Bundles with code splitting, and returns each output's text by its path. To minimize diffs, chunks are named after
 * source modules, not content hashes, and minified code has the line breaks of its source.
 */
export async function buildStableOutput(
  options: BuildOptions & { outdir: string },
): Promise<{ files: Record<string, string>; metafile: Metafile }> {
  const { outputFiles, metafile } = await build({
    ...options,
    bundle: true,
    splitting: true,
    format: 'esm',
    chunkNames: 'chunk-[hash]',
    sourcemap: options.minifyWhitespace ? 'external' : false,
    sourcesContent: false,
    metafile: true,
    write: false,
  });
  const stableNames = new Map(
    Object.entries(metafile.outputs).map(([path, output]) => [basename(path), getChunkName(output)]),
  );
  const replaceNames = (text: string): string =>
    text.replace(HASHED_NAME_PATTERN, (name) => stableNames.get(name) ?? name);
  const files: Record<string, string> = {};
  for (const { path, text } of outputFiles.filter((file) => file.path.endsWith('.js'))) {
    const sourceMap = outputFiles.find((file) => file.path === `${path}.map`);
    const outputPath = join(options.outdir, replaceNames(basename(path)));
    if (outputPath in files) throw new Error(`Two chunks are named ${outputPath}. Rename a source module.`);
    files[outputPath] = replaceNames(sourceMap ? restoreLineBreaks(text, sourceMap.text) : text);
  }
  return { files, metafile };
}

/**
 * Names a dynamically imported chunk after its entry module, and a shared chunk after its alphabetically first module,
 * preferably not a dependency's. The chunk without modules contains esbuild's helper functions.
 */
function getChunkName({ entryPoint, inputs }: Output): string {
  if (entryPoint) return `${toFlatName(entryPoint)}.js`;
  const paths = Object.keys(inputs).sort();
  const modulePath = paths.find((path) => !path.includes('node_modules/')) ?? paths[0];
  return `${modulePath ? toFlatName(modulePath) : 'runtime'}.shared.js`;
}

/**
 * Converts `modulePath` to a file name. Chunks must share one directory, because modules resolve `prompts/` and
 * `worker.js` from `import.meta.url`.
 */
function toFlatName(modulePath: string): string {
  return modulePath
    .replace(/^src\/|^.*?node_modules\/@?|\.\w+$/g, '')
    .replaceAll('/', '.')
    .replace(/[^\w.-]/g, '_');
}

/**
 * Inserts a line break in the minified `code` where a new source line starts. Unminified code loads 10% slower, and
 * esbuild's `lineLimit` reflows the rest of the file after each change.  A break is inserted only at a mapped position,
 * which is never inside a literal, and only after one of `;{},`, where automatic semicolon insertion does not apply.
 */
export function restoreLineBreaks(code: string, sourceMapJson: string): string {
  const sourceMap = new SourceMap(JSON.parse(sourceMapJson));
  let previousLocation = '';
  const breakLine = (line: string, lineIndex: number): string =>
    line.replace(/[;{},](?=.)/g, (punctuator, index: number) => {
      const mapping: Partial<SourceMapping> = sourceMap.findEntry(lineIndex, index + 1);
      if (mapping.generatedLine !== lineIndex || mapping.generatedColumn !== index + 1) return punctuator;
      const location = `${mapping.originalSource}:${mapping.originalLine}`;
      if (location === previousLocation) return punctuator;
      previousLocation = location;
      return `${punctuator}\n`;
    });
  return code.split('\n').map(breakLine).join('\n');
}
