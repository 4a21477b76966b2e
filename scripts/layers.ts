import { posix } from 'node:path';

/** A directory may import only from later layers. Directories in one layer may not import each other. */
const LAYERS = [
  ['app', 'action', 'cli'],
  ['hosts'],
  ['routing'],
  ['requests'],
  ['commands'],
  ['commands/loop'],
  ['commands/*'],
  ['code-changes', 'documents'],
  ['turns'],
  ['checks', 'prompt-context'],
  ['handler'],
  ['workspace', 'replies', 'engine'],
  ['agents', 'sessions'],
  ['sandbox', 'gateway', 'reports'],
  ['state', 'config', 'parser'],
  ['github', 'git', 'network'],
  ['markdown'],
  ['core'],
];

/** Packages that only one directory may import at run time. Type-only imports are allowed everywhere. */
const PACKAGE_OWNERS: [RegExp, string][] = [
  [/^@actions\//, 'action'],
  [/^probot$/, 'app'],
  [/^@octokit\//, 'github'],
];

const IMPORT_PATTERN = /^(?:import|export)( type)?\b[^;'"]*'([^']+)';|\bimport\('([^']+)'\)/gm;

interface Import {
  specifier: string;
  isTypeOnly: boolean;
  /** The imported file, relative to the repository root; undefined for a package. */
  path: string | undefined;
}

/** Returns a message for each violation of the layout and each import cycle in `sources`, which maps paths to code. */
export function findLayoutViolations(sources: Map<string, string>): string[] {
  const importsByPath = new Map([...sources].map(([path, source]) => [path, parseImports(path, source)]));
  return [
    ...[...sources].flatMap(([path, source]) =>
      [...findFileViolations(path, source, importsByPath.get(path) ?? [])].map(
        (violation) => `${path}: ${violation}`,
      ),
    ),
    ...findCycles(importsByPath).map((cycle) => `import cycle: ${cycle.join(' → ')}`),
  ];
}

function parseImports(importerPath: string, source: string): Import[] {
  return [...source.matchAll(IMPORT_PATTERN)].map(([, typeModifier, staticSpecifier, dynamicSpecifier]) => {
    const specifier = staticSpecifier ?? dynamicSpecifier ?? '';
    const path = specifier.startsWith('.') ? posix.join(posix.dirname(importerPath), specifier) : undefined;
    return { specifier, isTypeOnly: typeModifier !== undefined, path };
  });
}

function* findFileViolations(path: string, source: string, imports: Import[]): Generator<string> {
  const directory = getLayerDirectory(path);
  if (getLayerIndex(directory) < 0) yield `${directory}/ is not listed in LAYERS`;
  if (directory !== 'github' && /\.api\.\w/.test(source)) yield 'only github/ may call Octokit';
  for (const { specifier, isTypeOnly, path: importedPath } of imports) {
    const ownerDirectory = PACKAGE_OWNERS.find(([pattern]) => pattern.test(specifier))?.[1];
    if (ownerDirectory && ownerDirectory !== directory && !isTypeOnly)
      yield `only ${ownerDirectory}/ may import ${specifier}`;
    const importedDirectory = importedPath ? getLayerDirectory(importedPath) : directory;
    if (importedDirectory !== directory && getLayerIndex(importedDirectory) <= getLayerIndex(directory))
      yield `${directory}/ may not import ${importedDirectory}/`;
  }
}

/** Returns the top-level directory of `path`, or its command family, such as `commands/issue`. */
function getLayerDirectory(path: string): string {
  return /^(?:src\/)?(commands\/[^/]+(?=\/)|[^/]+)/.exec(path)?.[1] ?? '';
}

function getLayerIndex(directory: string): number {
  const isListed = LAYERS.some((layer) => layer.includes(directory));
  return LAYERS.findIndex((layer) => layer.includes(isListed ? directory : directory.replace(/\/.*/, '/*')));
}

/**
 * Returns the cycles in `importsByPath`, type-only and dynamic imports included. Each starts and ends with the same
 * path.
 */
function findCycles(importsByPath: Map<string, Import[]>): string[][] {
  const cycles: string[][] = [];
  const visitedPaths = new Set<string>();
  const searchImports = (path: string, ancestors: string[]): void => {
    if (ancestors.includes(path)) cycles.push([...ancestors.slice(ancestors.indexOf(path)), path]);
    if (visitedPaths.has(path)) return;
    visitedPaths.add(path);
    for (const importedPath of new Set(importsByPath.get(path)?.map((importRecord) => importRecord.path)))
      if (importedPath) searchImports(importedPath, [...ancestors, path]);
  };
  for (const path of importsByPath.keys()) searchImports(path, []);
  return cycles;
}
