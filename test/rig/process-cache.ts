import { runInThisContext } from 'node:vm';

/** The process's global object. Jest creates a separate global object and module registry for each test file. */
export const processGlobal = runInThisContext('globalThis');

/** Loads a CommonJS package once for all test files of this process. */
export const requireShared = processGlobal.process.getBuiltinModule('module').createRequire(import.meta.url);

const CACHE_KEY = Symbol.for('forge.rig.cache');
processGlobal[CACHE_KEY] ??= new Map();

/** Returns the value for `key` that all test files of this process share. The first call creates it. */
export function getProcessValue(key, createValue) {
  const cache = processGlobal[CACHE_KEY];
  if (!cache.has(key)) cache.set(key, createValue());
  return cache.get(key);
}
