import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@jest/globals';
import { waitForBackgroundCommands } from '../../src/sandbox/background-commands.ts';
import { linuxSandboxTest, useMachine } from './machines.ts';

const AGENT_OPTIONS = { awaitsBackgroundCommands: true };

linuxSandboxTest.each(['', 'nohup', 'setsid', 'env -i'])(
  'a background command started with `%s … &` runs to completion',
  async (launcher) => {
    const { runShell, project } = await useMachine();
    const script = 'echo partial > out; sleep 0.6; echo complete > out';
    const exit = await runShell(`${launcher} /bin/sh -c '${script}' >/dev/null 2>&1 & exit 3`, AGENT_OPTIONS);

    expect(exit).toMatchObject({ code: 3, unfinishedCommands: [] });
    expect(readFileSync(join(project, 'out'), 'utf8')).toBe('complete\n');
  },
);

linuxSandboxTest.each([
  ['an idle command is reported', 'sleep 600', ['sleep 600']],
  ['an idle server is not reported', 'socat -u TCP-LISTEN:0,bind=127.0.0.1 -', []],
])('at its timeout, %s', async (_, command, expected) => {
  const child = spawn('/bin/sh', ['-c', `${command} & echo; wait`], { detached: true });
  await once(child.stdout, 'data');
  const { signal } = new AbortController();
  const commands = await waitForBackgroundCommands(child.pid, signal, { commandMs: 1500, serverMs: 250 });
  process.kill(-child.pid, 'SIGKILL');
  expect(commands).toEqual(expected);
});

linuxSandboxTest('an active command that listens on a port runs to completion', async () => {
  const { runShell, project } = await useMachine();
  await runShell(
    '(timeout 1.5 socat -u TCP-LISTEN:8123 -; echo complete > out) >/dev/null 2>&1 &',
    AGENT_OPTIONS,
  );
  expect(readFileSync(join(project, 'out'), 'utf8')).toBe('complete\n');
});
