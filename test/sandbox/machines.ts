import { once } from 'node:events';
import { mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, test } from '@jest/globals';
import { parseSettings } from '../../src/config/settings.ts';
import { createLocalHost } from '../../src/hosts/local/host.ts';
import { getBundleDirectory } from '../rig/bundle.ts';
import { startHttpServer } from '../rig/http.ts';
import { runGit, SYSTEM_PATH, writeFiles } from '../rig/process.ts';
import { SANDBOX_SKIP_MESSAGE } from '../rig/sandbox.ts';

if (SANDBOX_SKIP_MESSAGE) process.stderr.write(`${SANDBOX_SKIP_MESSAGE}\n`);

/** Defines a test that is skipped without the sandbox's system packages. */
export const sandboxTest = SANDBOX_SKIP_MESSAGE ? test.skip : test;

export const linuxSandboxTest = process.platform === 'linux' ? sandboxTest : test.skip;

const cleanups = [];
afterEach(() => Promise.all(cleanups.splice(0).map((cleanup) => cleanup())));

export function useTempDirectory() {
  const directory = realpathSync(mkdtempSync(join(tmpdir(), 'forge-test-')));
  cleanups.push(() => rmSync(directory, { recursive: true, force: true }));
  return directory;
}

/** Starts a loopback server that responds with `hello` and records each request in `requests`. */
export async function useServer(host) {
  const requests = [];
  const server = await startHttpServer(({ method, headers, body, url }) => {
    requests.push({ method, headers, body: body.toString(), path: url.pathname });
    return { status: 200, headers: {}, body: 'hello' };
  }, host);
  cleanups.push(server.close);
  return { url: server.url, port: Number(new URL(server.url).port), requests };
}

/** Listens on the Unix socket `path` and sends `greeting` to each client, to simulate a daemon such as Docker. */
export async function useSocket(path, greeting) {
  const server = createServer((socket) => socket.end(greeting));
  await once(server.listen(path), 'listening');
  cleanups.push(() => server.close());
  return path;
}

/** Simulates a developer's machine with one project. `runShell` runs a script there as a project command. */
export async function useMachine({ sandbox = {}, env = {}, files = {}, homeFiles = {}, prepare } = {}) {
  const directory = useTempDirectory();
  const [home, project] = ['home', 'project'].map((name) => join(directory, name));
  for (const path of [home, project]) mkdirSync(path);
  writeFiles(home, homeFiles);
  writeFiles(project, files);
  runGit(project, 'init', '--quiet');
  prepare?.({ project, home });
  const { signal } = new AbortController();
  const { machine } = createLocalHost({
    project: {
      path: project,
      env: { PATH: SYSTEM_PATH, HOME: home, ...(typeof env === 'function' ? env({ home, project }) : env) },
    },
    promptsDirectory: join(getBundleDirectory(), 'prompts'),

    log() {},
    signal,
  });
  await machine.prepare(parseSettings(JSON.stringify({ sandbox })).sandbox, 'exec');
  const runShell = (script, programOptions = {}) =>
    machine.run({
      file: 'sh',
      args: ['-c', script],
      cwd: project,
      access: 'exec',
      writable: [project],
      signal,
      env: {},
      ...programOptions,
    });
  return { machine, runShell, home, project, rootDirectory: directory };
}
