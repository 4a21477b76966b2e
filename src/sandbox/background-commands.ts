import { readdir, readFile, readlink } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';

/**
 * Shell code appended to the program's command. It signals the exit on file descriptor 3 and blocks on reading it,
 * because terminating the sandbox kills every process in it.
 */
export const PAUSE_AFTER_EXIT = '3>&-; exit_status=$?; echo >&3; read -u 3; exit $exit_status';

/**
 * Timeouts for a command that uses no CPU time. After `serverMs`, a command with a listening socket is classified as a
 * server.
 */
const IDLE_TIMEOUTS = { commandMs: 30_000, serverMs: 10_000 };
/** The timeout for a command that stays active, such as a polling loop. */
const BUSY_TIMEOUT_MS = 600_000;
/** The minimum CPU time, in 10 ms ticks, that is classified as activity. A daemon's timers use less. */
const ACTIVITY_TICKS = 25;
const POLL_INTERVAL_MS = 250;

interface ProcessInfo {
  pid: number;
  parentPid: number;
  commandLine: string;
  cpuTicks: number;
}

/** A process that outlived the agent, and its descendants. */
type BackgroundCommand = [ProcessInfo, ...ProcessInfo[]];

/**
 * Waits for the agent's background processes in the Linux sandbox `sandboxPid`, and returns the command lines of those
 * still running at the timeout. An idle server, such as a build daemon, is not reported.
 */
export async function waitForBackgroundCommands(
  sandboxPid: number,
  signal: AbortSignal,
  idleTimeouts = IDLE_TIMEOUTS,
): Promise<string[]> {
  const busyDeadlineMs = Date.now() + BUSY_TIMEOUT_MS;
  /** Maps each `activityKey` (a command's PIDs and CPU times) to the time when it was first observed. */
  const firstSeenMsByKey = new Map<string, number>();
  for (;;) {
    const runningCommands: { commandLine: string; idleMs: number }[] = [];
    for (const command of await listBackgroundCommands(sandboxPid)) {
      const activityKey = command
        .map(({ pid, cpuTicks }) => `${pid}:${Math.floor(cpuTicks / ACTIVITY_TICKS)}`)
        .join();
      const idleSinceMs = firstSeenMsByKey.get(activityKey) ?? Date.now();
      firstSeenMsByKey.set(activityKey, idleSinceMs);
      const idleMs = Date.now() - idleSinceMs;
      if (idleMs < idleTimeouts.serverMs || !(await hasListeningSocket(command)))
        runningCommands.push({ commandLine: command[0].commandLine, idleMs });
    }
    const isTimedOut =
      runningCommands.every(({ idleMs }) => idleMs >= idleTimeouts.commandMs) || Date.now() >= busyDeadlineMs;
    if (isTimedOut || signal.aborted) return runningCommands.map(({ commandLine }) => commandLine);
    await sleep(POLL_INTERVAL_MS);
  }
}

async function listBackgroundCommands(sandboxPid: number): Promise<BackgroundCommand[]> {
  const pids = (await readdir('/proc')).filter((name) => /^\d+$/.test(name)).map(Number);
  const processes = await Promise.all(pids.map(readProcessInfo));
  const listChildren = (pid: number): ProcessInfo[] => processes.filter(({ parentPid }) => parentPid === pid);
  const listTree = (root: ProcessInfo): BackgroundCommand => [
    root,
    ...listChildren(root.pid).flatMap(listTree),
  ];
  // Matches the sandbox's infrastructure processes: those with its script as an argument, port forwarders and zombies.
  const isInfrastructure = ({ commandLine }: ProcessInfo): boolean =>
    commandLine.includes(PAUSE_AFTER_EXIT) || /^$|^\S*socat TCP4?-LISTEN:/.test(commandLine);
  const findCommands = (pid: number): BackgroundCommand[] =>
    listChildren(pid).flatMap((child) =>
      isInfrastructure(child) ? findCommands(child.pid) : [listTree(child)],
    );
  return findCommands(sandboxPid);
}

async function readProcessInfo(pid: number): Promise<ProcessInfo> {
  const [stat, commandLine] = await Promise.all([
    readProcessFile(pid, 'stat'),
    readProcessFile(pid, 'cmdline'),
  ]);
  // See proc_pid_stat(5). Index 0 is the field after the program name.
  const statFields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  return {
    pid,
    parentPid: Number(statFields[1]),
    commandLine: commandLine.replaceAll('\0', ' ').trim(),
    cpuTicks: Number(statFields[11]) + Number(statFields[12]),
  };
}

async function hasListeningSocket(command: BackgroundCommand): Promise<boolean> {
  const socketTables = await Promise.all(
    ['tcp', 'tcp6'].map((name) => readProcessFile(command[0].pid, `net/${name}`)),
  );
  const listeningSockets = socketTables
    .flatMap((table) => table.split('\n').map((row) => row.trim().split(/\s+/)))
    .flatMap((columns) => (columns[3] === '0A' ? `socket:[${columns[9]}]` : []));
  for (const { pid } of command) {
    for (const descriptor of await readdir(`/proc/${pid}/fd`).catch(() => []))
      if (listeningSockets.includes(await readlink(`/proc/${pid}/fd/${descriptor}`).catch(() => '')))
        return true;
  }
  return false;
}

/** Reads `/proc/<pid>/<name>`. Returns an empty string if the process has exited. */
function readProcessFile(pid: number, name: string): Promise<string> {
  return readFile(`/proc/${pid}/${name}`, 'utf8').catch(() => '');
}
