/**
 * Source of the bundle's entry files. Each runs one entry chunk with a custom chunk loader, because Node's ES module
 * loader is slower and Node 20 cannot cache compiled code.
 */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Script } from 'node:vm';
import { CodeCache } from './code-cache.ts';

/** Build-time constants, defined by `scripts/launchers.ts`. Without `buildId`, no code is cached. */
declare const LAUNCH: { entryChunk: string; buildId?: string };

/** Node's exit code for a top-level `await` that never settles. */
const UNSETTLED_EXIT_CODE = 13;

const codeCache = LAUNCH.buildId ? CodeCache.open(LAUNCH.buildId, process.env) : undefined;
const chunks = new Map<string, { exports: unknown }>();

/** Returns the exports of the chunk `./<name>`, or of a built-in module. */
function loadModule(specifier: string): unknown {
  if (!specifier.startsWith('./')) return require(specifier);
  let chunk = chunks.get(specifier);
  if (!chunk) {
    chunk = { exports: {} };
    chunks.set(specifier, chunk);
    const filename = join(__dirname, specifier);
    const parameters = 'module, require, importChunk, __filename, __moduleUrl';
    const source = `(function (${parameters}) {'use strict';${readFileSync(filename, 'utf8')}\n})`;
    const script = codeCache?.compile(source, filename) ?? new Script(source, { filename });
    script.runInThisContext()(chunk, loadModule, importChunk, filename, pathToFileURL(filename).href);
  }
  return chunk.exports;
}

/**
 * Loads the chunk `specifier` after yielding to the event loop, so that the caller's other I/O overlaps its evaluation.
 */
async function importChunk(specifier: string): Promise<unknown> {
  if (!chunks.has(specifier)) await new Promise(setImmediate);
  return loadModule(specifier);
}

function reportUnsettledEntry(): void {
  process.exitCode = UNSETTLED_EXIT_CODE;
}

// Disables zod's JIT: most schemas parse one small value, so compiling a parser takes longer than it saves.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });

process.once('beforeExit', reportUnsettledEntry);
process.once('exit', () => codeCache?.save());
const entryModule = loadModule(LAUNCH.entryChunk) as { default: Promise<void> };
entryModule.default.then(() => process.off('beforeExit', reportUnsettledEntry));
