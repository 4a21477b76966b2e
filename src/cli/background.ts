import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, mkdirSync, openSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { check, lock } from 'proper-lockfile';
import { ForgeError } from '../core/errors.ts';
import type { Flags } from '../parser/flags.ts';
import type { ParsedRequest } from '../requests/host.ts';
import { readText, toJson, writeText } from '../state/files.ts';
import type { Terminal } from './terminal.ts';

/** The input of a background process. `flags` are the command-line flags, which select the output format. */
export interface BackgroundTask {
  parsedRequest: ParsedRequest;
  flags: Flags;
  jobDirectory: string;
}

interface ProcessRecord {
  pid: number;
  exitCode?: number;
}

/** A job's background process, accessed through files that it shares with every `frg` process. */
export class BackgroundProcess {
  readonly #directory: string;

  constructor(jobDirectory: string) {
    this.#directory = join(jobDirectory, 'background');
  }

  getPath(fileName: 'log' | 'stdout' | 'stderr' | 'process.json'): string {
    return join(this.#directory, fileName);
  }

  /** Spawns a detached worker, which survives the terminal's exit. Returns false if one is already running. */
  async startWorker(task: BackgroundTask, { cwd, env }: Terminal): Promise<boolean> {
    mkdirSync(this.#directory, { recursive: true });
    // Locks `process.json` until the worker has acquired its own lock, so that concurrent calls start only one worker.
    const releaseLock = await lock(this.getPath('process.json'), {
      realpath: false,
      retries: { forever: true, maxTimeout: 200, minTimeout: 50 },
    });
    try {
      if (await this.getRunningPid()) return false;
      for (const stalePath of [this.getPath('process.json'), this.getPath('log'), `${this.#directory}.lock`])
        rmSync(stalePath, { recursive: true, force: true });
      const fileDescriptors = (['stdout', 'stderr'] as const).map((fileName) =>
        openSync(this.getPath(fileName), 'w'),
      );
      const workerPath = fileURLToPath(new URL('worker.js', import.meta.url));
      const child = spawn(process.execPath, [workerPath], {
        cwd,
        env,
        detached: true,
        stdio: ['pipe', ...fileDescriptors],
      });
      await once(child, 'spawn');
      child.stdin?.end(toJson(task));
      for (const fileDescriptor of fileDescriptors) closeSync(fileDescriptor);
      while (!(await this.#readRecord()) && child.exitCode === null && child.signalCode === null)
        await sleep(20);
      child.unref();
      return true;
    } finally {
      await releaseLock();
    }
  }

  /** Called in the worker: records its pid, awaits `runTask`, and records the exit code. */
  async runAsWorker(runTask: () => Promise<number>): Promise<void> {
    // Ignores `onCompromised`: the lock becomes stale during system suspend, which must not terminate the worker.
    const releaseLock = await lock(this.#directory, { onCompromised: () => {} });
    const writeRecord = (fields: Omit<ProcessRecord, 'pid'>): Promise<void> =>
      writeText(this.getPath('process.json'), toJson({ pid: process.pid, ...fields }));
    await writeRecord({});
    await writeRecord({ exitCode: await runTask() });
    await releaseLock();
  }

  /** Returns the worker's pid if it is running. The lock check detects a pid that another process has reused. */
  async getRunningPid(): Promise<number | undefined> {
    const processRecord = await this.#readRecord();
    if (!processRecord || processRecord.exitCode !== undefined || !sendSignal(processRecord.pid, 0))
      return undefined;
    return (await check(this.#directory, { stale: 60_000 })) ? processRecord.pid : undefined;
  }

  /** Sends SIGTERM, on which the worker saves its state and exits. Returns false if no worker is running. */
  async stopWorker(): Promise<boolean> {
    const pid = await this.getRunningPid();
    return pid !== undefined && sendSignal(pid, 'SIGTERM');
  }

  async readExitCode(): Promise<number> {
    const { exitCode } = (await this.#readRecord()) ?? {};
    if (exitCode !== undefined) return exitCode;
    throw new ForgeError(
      "The loop's process died without recording an exit code. Completed items are committed; run `frg loop run` to resume.",
    );
  }

  async #readRecord(): Promise<ProcessRecord | undefined> {
    return JSON.parse((await readText(this.getPath('process.json'))) ?? 'null') ?? undefined;
  }
}

function sendSignal(pid: number, signalName: 0 | NodeJS.Signals): boolean {
  try {
    return process.kill(pid, signalName);
  } catch {
    return false;
  }
}
