#!/usr/bin/env node
"use strict";

// <define:LAUNCH>
var define_LAUNCH_default = { entryChunk: "./cli.entry.js", buildId: "bf19cb77356118eb" };

// src/core/launcher.ts
var import_node_fs2 = require("node:fs");
var import_node_path2 = require("node:path");
var import_node_url = require("node:url");
var import_node_vm2 = require("node:vm");

// src/core/code-cache.ts
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");
var import_node_vm = require("node:vm");
var import_node_zlib = require("node:zlib");
var CHECKSUM_BYTES = 4;
var MAX_AGE_MS = 30 * 24 * 60 * 60 * 1e3;
var CodeCache = class _CodeCache {
  #directory;
  /** The compiled scripts, keyed by cache file path. */
  #scripts = /* @__PURE__ */ new Map();
  #hasMiss = false;
  constructor(directory) {
    this.#directory = directory;
  }
  /**
   * Opens the cache of `buildId`. Returns undefined if its directory is unusable, or if another user or a checkout
   * could have supplied its code.
   */
  static open(buildId, env) {
    const cacheHome = env.XDG_CACHE_HOME || (0, import_node_path.join)(env.HOME ?? "", ".cache");
    if (!(0, import_node_path.isAbsolute)(cacheHome)) return void 0;
    const directory = (0, import_node_path.join)(cacheHome, "forge/code", `${buildId}-${process.version}-${process.arch}`);
    try {
      (0, import_node_fs.mkdirSync)(directory, { recursive: true, mode: 448 });
      const { uid, mode } = (0, import_node_fs.statSync)(directory);
      const isPrivate = uid === process.getuid?.() && (mode & 63) === 0;
      return isPrivate && !isInWorktree((0, import_node_fs.realpathSync)(directory)) ? new _CodeCache(directory) : void 0;
    } catch {
      return void 0;
    }
  }
  compile(source, filename) {
    const path = (0, import_node_path.join)(this.#directory, `${(0, import_node_path.basename)(filename)}.cache`);
    const cachedData = readCacheFile(path);
    const script = new import_node_vm.Script(source, { filename, ...cachedData && { cachedData } });
    this.#hasMiss ||= !cachedData || script.cachedDataRejected === true;
    this.#scripts.set(path, script);
    return script;
  }
  /** After a cache miss, saves the compiled code of every loaded chunk, and deletes caches older than `MAX_AGE_MS`. */
  save() {
    if (!this.#hasMiss) return;
    try {
      for (const [path, script] of this.#scripts) {
        const data = script.createCachedData();
        const checksum = Buffer.alloc(CHECKSUM_BYTES);
        checksum.writeUInt32BE((0, import_node_zlib.crc32)(data));
        (0, import_node_fs.writeFileSync)(`${path}.${process.pid}`, Buffer.concat([data, checksum]));
        (0, import_node_fs.renameSync)(`${path}.${process.pid}`, path);
      }
      const parentDirectory = (0, import_node_path.dirname)(this.#directory);
      for (const path of (0, import_node_fs.readdirSync)(parentDirectory).map((name) => (0, import_node_path.join)(parentDirectory, name)))
        if (Date.now() - (0, import_node_fs.statSync)(path).mtimeMs > MAX_AGE_MS) (0, import_node_fs.rmSync)(path, { recursive: true });
    } catch {
    }
  }
};
function readCacheFile(path) {
  try {
    const contents = (0, import_node_fs.readFileSync)(path);
    const data = contents.subarray(0, -CHECKSUM_BYTES);
    return (0, import_node_zlib.crc32)(data) === contents.readUInt32BE(data.length) ? data : void 0;
  } catch {
    return void 0;
  }
}
function isInWorktree(path) {
  return (0, import_node_fs.existsSync)((0, import_node_path.join)(path, ".git")) || path !== (0, import_node_path.dirname)(path) && isInWorktree((0, import_node_path.dirname)(path));
}

// src/core/launcher.ts
var UNSETTLED_EXIT_CODE = 13;
var codeCache = define_LAUNCH_default.buildId ? CodeCache.open(define_LAUNCH_default.buildId, process.env) : void 0;
var chunks = /* @__PURE__ */ new Map();
function loadModule(specifier) {
  if (!specifier.startsWith("./")) return require(specifier);
  let chunk = chunks.get(specifier);
  if (!chunk) {
    chunk = { exports: {} };
    chunks.set(specifier, chunk);
    const filename = (0, import_node_path2.join)(__dirname, specifier);
    const parameters = "module, require, importChunk, __filename, __moduleUrl";
    const source = `(function (${parameters}) {'use strict';${(0, import_node_fs2.readFileSync)(filename, "utf8")}
})`;
    const script = codeCache?.compile(source, filename) ?? new import_node_vm2.Script(source, { filename });
    script.runInThisContext()(chunk, loadModule, importChunk, filename, (0, import_node_url.pathToFileURL)(filename).href);
  }
  return chunk.exports;
}
async function importChunk(specifier) {
  if (!chunks.has(specifier)) await new Promise(setImmediate);
  return loadModule(specifier);
}
function reportUnsettledEntry() {
  process.exitCode = UNSETTLED_EXIT_CODE;
}
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });
process.once("beforeExit", reportUnsettledEntry);
process.once("exit", () => codeCache?.save());
var entryModule = loadModule(define_LAUNCH_default.entryChunk);
entryModule.default.then(() => process.off("beforeExit", reportUnsettledEntry));
