import { execFileSync, spawn } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

/** The PATH of the rig's child processes. It excludes the developer's tools. */
export const SYSTEM_PATH = '/usr/bin:/bin';

export const GIT_ENV = {
  PATH: SYSTEM_PATH,
  GIT_AUTHOR_NAME: 'Test',
  GIT_AUTHOR_EMAIL: 'test@example.com',
  GIT_COMMITTER_NAME: 'Test',
  GIT_COMMITTER_EMAIL: 'test@example.com',
};

export function runGit(cwd, ...args) {
  return execFileSync('git', args, {
    cwd,
    env: GIT_ENV,
    encoding: 'utf8',
    stdio: 'pipe',
    maxBuffer: 2 ** 29,
  }).replace(/\n$/, '');
}

/** Writes `files`, a map from path to content, under `root`. A `null` content deletes the file. */
export function writeFiles(root, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    if (text === null) rmSync(join(root, path));
    else writeFileSync(join(root, path), text);
  }
}

/**
 * Spawns `file`. Returns a promise of `{ code, signal, stdout, stderr }` that also has `child` and `capturedOutput`.
 */
export function startProcess(file, args, options) {
  const child = spawn(file, args, { stdio: ['ignore', 'pipe', 'pipe'], ...options });
  const capturedOutput = { stdout: '', stderr: '' };
  for (const streamName of ['stdout', 'stderr']) {
    child[streamName].setEncoding('utf8').on('data', (text) => {
      capturedOutput[streamName] += text;
    });
  }
  const exitPromise = new Promise((resolve, reject) => {
    child.on('error', reject).on('close', (code, signal) => resolve({ code, signal, ...capturedOutput }));
  });
  return Object.assign(exitPromise, { child, capturedOutput });
}

/**
 * Removes `path` with retries, because a killed process may still write briefly. Unlike `rmSync`, `rm` lists the
 * directory on each retry.
 */
export const removeDirectory = (path) => rm(path, { recursive: true, force: true, maxRetries: 8 });

export function sendSignal(pid, signalName) {
  try {
    process.kill(pid, signalName);
  } catch {
    // Ignores the error if process `pid` has already exited.
  }
}

/**
 * Kills the process group of `leaderPid`, which the rig started, and all its descendants. First sends SIGSTOP until no
 * new process appears, because a child forked after the listing would survive.
 */
export function killProcessTree(leaderPid) {
  const treePids = new Set([leaderPid]);
  const stoppedPids = new Set();
  while (stoppedPids.size < treePids.size) {
    for (const pid of treePids) {
      sendSignal(pid, 'SIGSTOP');
      stoppedPids.add(pid);
    }
    const rows = execFileSync('ps', ['-A', '-o', 'pid=,ppid=,pgid='], { encoding: 'utf8' })
      .trim()
      .split('\n')
      .map((row) => row.trim().split(/\s+/).map(Number));
    for (const treePid of treePids)
      for (const [pid, parentPid, groupId] of rows)
        if (parentPid === treePid || groupId === treePid) treePids.add(pid);
  }
  for (const pid of treePids) sendSignal(pid, 'SIGKILL');
}

/** Polls `condition` until it returns a truthy value, and returns that value. Throws after `timeoutSeconds`. */
export async function waitUntil(condition, timeoutSeconds = 60) {
  for (const deadlineMs = Date.now() + timeoutSeconds * 1000; Date.now() < deadlineMs; await sleep(20)) {
    const value = await condition();
    if (value) return value;
  }
  throw new Error(`Timed out after ${timeoutSeconds} s waiting for the condition ${condition}`);
}
