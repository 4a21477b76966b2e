import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, isAbsolute, join } from 'node:path';
import { Script } from 'node:vm';
import { crc32 } from 'node:zlib';

const CHECKSUM_BYTES = 4;
const MAX_AGE_MS = 30 * 24 * 60 * 60 * 1000;

/** V8's compiled code for the chunks of one build, in the user's cache directory, which the sandbox hides. */
export class CodeCache {
  readonly #directory: string;
  /** The compiled scripts, keyed by cache file path. */
  readonly #scripts = new Map<string, Script>();
  #hasMiss = false;

  private constructor(directory: string) {
    this.#directory = directory;
  }

  /**
   * Opens the cache of `buildId`. Returns undefined if its directory is unusable, or if another user or a checkout
   * could have supplied its code.
   */
  static open(buildId: string, env: NodeJS.ProcessEnv): CodeCache | undefined {
    const cacheHome = env.XDG_CACHE_HOME || join(env.HOME ?? '', '.cache');
    if (!isAbsolute(cacheHome)) return undefined;
    const directory = join(cacheHome, 'forge/code', `${buildId}-${process.version}-${process.arch}`);
    try {
      mkdirSync(directory, { recursive: true, mode: 0o700 });
      const { uid, mode } = statSync(directory);
      const isPrivate = uid === process.getuid?.() && (mode & 0o077) === 0;
      return isPrivate && !isInWorktree(realpathSync(directory)) ? new CodeCache(directory) : undefined;
    } catch {
      return undefined;
    }
  }

  compile(source: string, filename: string): Script {
    const path = join(this.#directory, `${basename(filename)}.cache`);
    const cachedData = readCacheFile(path);
    const script = new Script(source, { filename, ...(cachedData && { cachedData }) });
    this.#hasMiss ||= !cachedData || script.cachedDataRejected === true;
    this.#scripts.set(path, script);
    return script;
  }

  /** After a cache miss, saves the compiled code of every loaded chunk, and deletes caches older than `MAX_AGE_MS`. */
  save(): void {
    if (!this.#hasMiss) return;
    try {
      for (const [path, script] of this.#scripts) {
        const data = script.createCachedData();
        const checksum = Buffer.alloc(CHECKSUM_BYTES);
        checksum.writeUInt32BE(crc32(data));
        writeFileSync(`${path}.${process.pid}`, Buffer.concat([data, checksum]));
        renameSync(`${path}.${process.pid}`, path);
      }
      const parentDirectory = dirname(this.#directory);
      for (const path of readdirSync(parentDirectory).map((name) => join(parentDirectory, name)))
        if (Date.now() - statSync(path).mtimeMs > MAX_AGE_MS) rmSync(path, { recursive: true });
    } catch {
      // Ignores write errors; the next process recompiles the source.
    }
  }
}

/**
 * Returns the cached data at `path`, or undefined if it is missing or fails its CRC-32. V8 verifies no checksum, and
 * crashes on corrupt data.
 */
function readCacheFile(path: string): Buffer | undefined {
  try {
    const contents = readFileSync(path);
    const data = contents.subarray(0, -CHECKSUM_BYTES);
    return crc32(data) === contents.readUInt32BE(data.length) ? data : undefined;
  } catch {
    return undefined;
  }
}

function isInWorktree(path: string): boolean {
  return existsSync(join(path, '.git')) || (path !== dirname(path) && isInWorktree(dirname(path)));
}
