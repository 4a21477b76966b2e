import { once } from 'node:events';
import * as net from 'node:net';
import { dirname, join } from 'node:path';
import { expect } from '@jest/globals';
import { startNetworkProxy } from '../rig/network-proxy.ts';
import { SYSTEM_PATH } from '../rig/process.ts';
import { serveTls } from '../rig/tls.ts';
import {
  linuxSandboxTest,
  sandboxTest,
  useMachine,
  useServer,
  useSocket,
  useTempDirectory,
} from './machines.ts';

const KEY = 'sk-canary-0123456789abcdef';
const SEND_KEY_COMMAND = 'curl -sS -H "x-api-key: $KEY" -H "x-version: $KEY" -d "$KEY"';

function expectOnlyHeader({ headers, body }) {
  expect(headers['x-api-key']).toBe(KEY);
  expect([headers['x-version'], body]).toEqual([
    expect.stringMatching(/^sk-masked|^masked/),
    headers['x-version'],
  ]);
}

async function startListening(server, ...listenArguments) {
  await once(server.listen(...listenArguments).unref(), 'listening');
  return server;
}

sandboxTest('an agent can connect to its gateway, and a concurrent project command cannot', async () => {
  const [{ runShell }, gateway] = await Promise.all([useMachine(), useServer()]);
  // Uses a `cwd` outside the worktree, because programs with write access to the worktree run sequentially.
  const cwd = useTempDirectory();
  const programOptions = { cwd, writable: [cwd] };
  const [agent, command] = await Promise.all([
    runShell(`curl -s ${gateway.url}; touch started; until [ -e tried ]; do sleep 0.05; done`, {
      ...programOptions,
      model: { gateway: { url: gateway.url, interceptedUrls: [] } },
    }),
    runShell(
      `until [ -e started ]; do sleep 0.05; done; curl -s ${gateway.url}; curl -s --noproxy '' ${gateway.url}; touch tried`,
      programOptions,
    ),
  ]);

  expect(agent.output).toBe('hello');
  expect(command.output).not.toContain('hello');
  expect(gateway.requests).toHaveLength(1);
});

sandboxTest(
  "a masked variable is replaced only in a credential header, also behind the machine's proxy",
  async () => {
    const { port, requests } = await useServer();
    const proxy = await startNetworkProxy(useTempDirectory(), port, ['packages.test', 'other.test']);
    const { runShell } = await useMachine({
      env: { ...proxy.env, KEY },
      sandbox: { maskedVariables: { KEY: ['packages.test'] }, domains: ['other.test'] },
    });
    const { output } = await runShell(
      `${SEND_KEY_COMMAND} https://packages.test; ${SEND_KEY_COMMAND} https://other.test`,
    );
    proxy.close();

    expect(output).toBe('hellohello');
    expectOnlyHeader(requests[0]);
    expect(JSON.stringify(requests[1])).not.toContain(KEY);
    expect(proxy.tunnels).toEqual(['packages.test:443', 'other.test:443']);
  },
);

linuxSandboxTest.each(['http', 'https'])(
  'an %s registry is read-only through every proxy route',
  async (scheme) => {
    const registry = await useServer();
    const proxy = await startNetworkProxy(useTempDirectory(), registry.port, ['registry.test']);
    const url = scheme === 'http' ? registry.url : 'https://registry.test';
    const { runShell } = await useMachine({
      files: { 'package.json': '{}', '.npmrc': `registry=${url}/\n` },
      env: { ...proxy.env, npm_config_update_notifier: 'false' },
    });
    const routes = ['', "--noproxy ''", "--noproxy '' --proxytunnel"];
    const { output } = await runShell(`
    curl -s ${url}/left-pad; curl -s -d '{}' ${url}/-/npm/v1/security/advisories/bulk; echo
    ${routes.map((route) => `curl -s ${route} -X PUT -d source ${url}/stolen`).join('\n')}
    curl -s -d source ${url}/legacy/; curl -s -X DELETE ${url}/left-pad; curl -s -X GET -d source ${url}/stolen
    curl -s -H 'X-HTTP-Method-Override: PUT' ${url}/stolen
    curl -s -m 5 --noproxy '' --socks5-hostname localhost:1080 -X PUT -d source ${url}/stolen; true`);
    proxy.close();

    expect(output).toBe(`hellohello\n${'Package registries are read-only in the sandbox\n'.repeat(7)}`);
    expect(registry.requests.map(({ method, path }) => `${method} ${path}`)).toEqual([
      'GET /left-pad',
      'POST /-/npm/v1/security/advisories/bulk',
    ]);
  },
);

sandboxTest(
  'npm connects to a registry whose certificate authority is configured only in `.npmrc`',
  async () => {
    const registry = await useServer();
    const tls = await serveTls(useTempDirectory(), registry.port);
    const { runShell } = await useMachine({
      files: { 'package.json': '{}', '.npmrc': `registry=${tls.url}/\ncafile=${tls.certificate}\n` },
      homeFiles: { '.npmrc': `cafile=${tls.certificate}\n` },
      env: { PATH: `${dirname(process.execPath)}:${SYSTEM_PATH}` },
    });
    await runShell('npm view left-pad --fetch-retries=0 --no-update-notifier');
    tls.close();
    expect(registry.requests.map(({ path }) => path)).toEqual(['/left-pad']);
  },
);

sandboxTest(
  'the registry and the allowed domains and ports are reachable; other servers and sockets are not',
  async () => {
    const [registry, allowedServer, blockedServer] = await Promise.all([
      useServer(),
      useServer('127.0.0.2'),
      useServer('127.0.0.3'),
    ]);
    // Like many databases, this server sends data before the client does.
    const greetingServer = net.createServer((socket) => socket.end('ready'));
    const service = await startListening(greetingServer, 0, '127.0.0.1');
    const { port } = service.address();
    const { runShell, machine, project } = await useMachine({
      files: { 'package.json': '{}', '.npmrc': `\ufeffregistry=${registry.url}/\r\n` },
      env: { npm_config_update_notifier: 'false' },
      sandbox: { domains: [`127.0.0.2:${allowedServer.port}`], ports: [port] },
    });
    await useSocket(join(project, 'daemon.sock'), 'daemon');

    const { output } = await runShell(`exec 2>/dev/null
    curl -s $npm_config_registry; curl -s ${allowedServer.url}; socat -u TCP4:localhost:${port} -; echo
    curl -s ${blockedServer.url}; curl -s --noproxy '*' ${blockedServer.url}; socat -u UNIX-CONNECT:daemon.sock -`);
    service.close();

    expect(output).toBe('hellohelloready\nConnection blocked by network allowlist\n');
    expect(blockedServer.requests).toEqual([]);
    expect(machine.drainDeniedHosts()).toEqual([`127.0.0.3:${blockedServer.port}`]);
  },
);

sandboxTest('a command can listen on a local port and connect to it', async () => {
  const { runShell } = await useMachine();
  const { output } = await runShell(
    'socat TCP4-LISTEN:8123 "SYSTEM:echo own" & socat -u TCP4:localhost:8123,retry=200,interval=0.05 -',
  );
  expect(output).toBe('own\n');
});

sandboxTest(
  "a registry gets requests only for Go modules of public, listed or the project's hosts",
  async () => {
    const registry = await useServer();
    const baseUrl = `${registry.url}/go/proxy.example`;
    const { runShell, machine } = await useMachine({
      files: {
        'package.json': '{}',
        '.npmrc': `registry=${baseUrl}/\n`,
        'go.mod': 'module shop.example/cart\r\n\r\nrequire direct.example/log v1.2.0\r\n',
        'go.sum': 'indirect.example v0.1.0/go.mod h1:abc=\n',
      },
      env: { npm_config_update_notifier: 'false' },
      sandbox: { domains: ['*.listed.example'] },
    });
    const allowedPaths = [
      'github.com/acme/yaml.v3/@v/list',
      'direct.example/log/@v/v1.2.0.zip',
      'indirect.example/@latest',
      'go.listed.example/a/@v/list',
      'sumdb/sum.golang.org/lookup/golang.org/x/text@v0.3.0',
      'sumdb/sum.golang.org/tile/8/0/001',
      '@v/npm-package',
    ];
    const deniedPaths = [
      'other.example/source/@v/list',
      'other.example/github.com/@latest',
      'other.example/source/%40v/list',
      'github.com/..%2fother.example/source/@v/list',
      'lookup/other.example/source@v1.0.0',
      'sumdb/sum.golang.org/lookup/other.example/source@v1.0.0',
      'other.example/sumdb/a/lookup/github.com/a@v1.0.0',
    ];
    await runShell(
      [...allowedPaths, ...deniedPaths].map((path) => `curl -s '${baseUrl}/${path}'`).join('\n'),
    );
    expect(registry.requests.map(({ path }) => path)).toEqual(
      allowedPaths.map((path) => `/go/proxy.example/${path}`),
    );
    expect(machine.drainDeniedHosts()).toEqual(['other.example']);
  },
);
