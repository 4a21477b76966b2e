import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import type { Duplex } from 'node:stream';
import type { ExitResult, Program } from '../core/program.ts';

const MAX_TAIL_LENGTH = 20_000;
/** The time that a program may continue to run after its result line, or after SIGTERM. */
const GRACE_PERIOD_MS = 1500;

interface ProcessOptions extends Program {
  /** Called when the process writes to descriptor 3, which is closed afterwards. Returns `unfinishedCommands`. */
  onPause?: (pid: number) => Promise<string[]>;
}

/** Runs `program` in a new process group, and kills the whole group when it exits. */
export function runProcess(program: ProcessOptions): Promise<ExitResult> {
  const { file, args, cwd, env, getInput, signal, onLine, onPause } = program;
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const stdio = Array<'pipe'>(onPause ? 4 : 3).fill('pipe');
    const childProcess = spawn(file, args, {
      cwd: program.startDirectory ?? cwd,
      env,
      detached: true,
      stdio,
    });
    let unfinishedCommands: string[] | undefined;
    let isPaused = false;
    const outputTails = { stderr: '', output: '' };
    const timers: NodeJS.Timeout[] = [];
    const runAfterGracePeriod = (callback: () => void): number =>
      timers.push(setTimeout(callback, GRACE_PERIOD_MS));
    const killProcessGroup = (signalName: NodeJS.Signals): void => {
      try {
        if (childProcess.pid) process.kill(-childProcess.pid, signalName);
      } catch {
        // The process group has already exited.
      }
    };
    const terminateProcessGroup = (): void => {
      killProcessGroup('SIGTERM');
      runAfterGracePeriod(() => killProcessGroup('SIGKILL'));
    };

    signal.addEventListener('abort', terminateProcessGroup);
    childProcess.stdin.on('error', () => {});
    Promise.resolve(getInput?.()).then((input) => childProcess.stdin.end(input), terminateProcessGroup);
    childProcess.stdout.setEncoding('utf8').on('data', (text: string) => {
      outputTails.output = (outputTails.output + text).slice(-MAX_TAIL_LENGTH);
    });
    childProcess.stderr.setEncoding('utf8').on('data', (text: string) => {
      outputTails.stderr = (outputTails.stderr + text).slice(-MAX_TAIL_LENGTH);
      outputTails.output = (outputTails.output + text).slice(-MAX_TAIL_LENGTH);
    });
    if (onLine)
      createInterface({ input: childProcess.stdout }).on(
        'line',
        (line) =>
          onLine(line) === 'finished' && runAfterGracePeriod(() => isPaused || terminateProcessGroup()),
      );

    const controlPipe = childProcess.stdio[3] as Duplex | undefined;
    controlPipe
      ?.on('error', () => {})
      .once('data', async () => {
        isPaused = true;
        unfinishedCommands = await onPause?.(childProcess.pid ?? 0);
        controlPipe.destroy();
      });

    childProcess.on('error', reject);
    childProcess.on('exit', () => {
      killProcessGroup('SIGKILL');
      // A process that left the group may still hold the pipes open.
      runAfterGracePeriod(() => {
        for (const stream of childProcess.stdio) stream?.destroy();
      });
    });
    childProcess.on('close', (code) => {
      signal.removeEventListener('abort', terminateProcessGroup);
      for (const timer of timers) clearTimeout(timer);
      resolve({ code, ...outputTails, unfinishedCommands });
    });
  });
}
