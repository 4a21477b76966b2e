import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
} from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { globSync } from 'tinyglobby';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Globs of the bundle's input files. npm rewrites the last file whenever it installs a package. */
const INPUT_GLOBS = ['{src,app,scripts}/**', '{package,package-lock,tsconfig}.json'];
const INSTALLED_PACKAGES_PATH = 'node_modules/.package-lock.json';
/** The idle time after which a cached bundle is deleted. Must exceed the lifetime of any process that uses a bundle. */
const MAX_UNUSED_MS = 3 * 60 * 60 * 1000;

let bundleDirectory;

/** Returns the equivalent of `dist/` for the current source. The first call in a process builds it if necessary. */
export function getBundleDirectory() {
  bundleDirectory ??= ensureBundle(ROOT, runBundleScript);
  return bundleDirectory;
}

/**
 * Returns the cached bundle of the source in `root`, after calling `build(outputDirectory)` if there is none.
 * A bundle is named by the hash of its inputs and appears by one rename, so concurrent processes need no lock.
 */
export function ensureBundle(root, build, additionalGlobs = []) {
  // `cacheDirectory` must be inside `root`, because the App resolves its packages from `root/node_modules`.
  const cacheDirectory = join(root, '.cache/bundles');
  const inputHash = hashInputs(root, additionalGlobs);
  const directory = join(cacheDirectory, inputHash);
  if (existsSync(directory)) {
    utimesSync(directory, new Date(), new Date());
    return directory;
  }

  mkdirSync(cacheDirectory, { recursive: true });
  deleteUnusedBundles(cacheDirectory);
  const outputDirectory = mkdtempSync(join(cacheDirectory, 'building-'));
  try {
    build(outputDirectory);
    // Rebuilds if an input changed during the build, because the output then matches neither the old nor the new hash.
    if (hashInputs(root, additionalGlobs) !== inputHash) return ensureBundle(root, build, additionalGlobs);
    renameSync(outputDirectory, directory);
  } catch (error) {
    // Ignores `ENOTEMPTY` and `EEXIST`, which occur if another process renamed the same bundle first.
    if (!['ENOTEMPTY', 'EEXIST'].includes(error.code)) throw error;
  } finally {
    rmSync(outputDirectory, { recursive: true, force: true });
  }
  return directory;
}

function runBundleScript(outputDirectory) {
  const args = ['--import', 'tsx', 'scripts/bundle.ts', '--outdir', outputDirectory];
  execFileSync(process.execPath, args, { cwd: ROOT, stdio: 'pipe' });
}

function hashInputs(root, additionalGlobs) {
  const hash = createHash('sha256');
  const paths = globSync([...INPUT_GLOBS, ...additionalGlobs], {
    cwd: root,
    ignore: '**/node_modules/**',
  }).sort();
  if (existsSync(join(root, INSTALLED_PACKAGES_PATH))) paths.push(INSTALLED_PACKAGES_PATH);
  for (const path of paths) {
    const bytes = readFileSync(join(root, path));
    hash.update(`${path}\0${bytes.length}\0`).update(bytes);
  }
  return hash.digest('hex').slice(0, 16);
}

function deleteUnusedBundles(cacheDirectory) {
  for (const name of readdirSync(cacheDirectory)) {
    const path = join(cacheDirectory, name);
    if (Date.now() - statSync(path, { throwIfNoEntry: false })?.mtimeMs > MAX_UNUSED_MS)
      rmSync(path, { recursive: true, force: true });
  }
}
