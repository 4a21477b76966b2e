import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { buildJavaToolOptions } from '@anthropic-ai/sandbox-runtime/dist/sandbox/java-proxy-agent.js';
import { wrapCommandWithSandboxLinux } from '@anthropic-ai/sandbox-runtime/dist/sandbox/linux-sandbox-utils.js';
import { quote } from '@anthropic-ai/sandbox-runtime/dist/utils/shell-quote.js';
import pRetry from 'p-retry';
import type { Env } from '../core/program.ts';
import { getPort } from '../network/origins.ts';
import { PAUSE_AFTER_EXIT } from './background-commands.ts';
import type { PathPolicy } from './paths.ts';
import type { SandboxProxy } from './proxy.ts';
import type { SystemTools } from './system.ts';

/** The port inside the Linux sandbox that the sandbox library relays to the proxy's Unix socket. */
const PROXY_PORT = 3128;
/**
 * The number of listeners that the sandbox library starts: `PROXY_PORT`, and a SOCKS port that the proxy does not
 * serve.
 */
const LIBRARY_LISTENER_COUNT = 2;
const MACOS_DEVICES = ['stdout', 'stderr', 'null', 'tty', 'dtracehelper', 'autofs_nowait'];

export interface WrapOptions {
  argv: string[];
  env: Env;
  paths: PathPolicy;
  proxy: SandboxProxy;
  proxyPassword: string | undefined;
  forwardedUrls: URL[];
  trustBundlePath: string | undefined;
  pausesAfterExit: boolean;
  /** Whether the program reads its standard input before it uses the network. */
  hasInput: boolean;
  tools: SystemTools;
  /** The directory of the sandbox library's helper programs. */
  vendorDirectory: string;
  /** An empty directory that no program can write to. */
  privateDirectory: string;
}

/**
 * Returns a random proxy password on macOS, where the proxy listens on the shared loopback. Returns undefined on Linux,
 * where only the sandbox can access the proxy's socket.
 */
export function createProxyPassword(): string | undefined {
  return process.platform === 'linux' ? undefined : randomUUID();
}

/** Starts `options.proxy`, and returns the shell command that runs `options.argv` in the sandbox. */
export async function wrapCommand(options: WrapOptions): Promise<string> {
  const { paths, proxy, tools, vendorDirectory, privateDirectory, trustBundlePath } = options;
  const commonOptions = {
    command: buildScript(options),
    commandId: 'forge',
    binShell: '/bin/bash',
    needsNetworkRestriction: true,
    ...(trustBundlePath && { caCertPath: trustBundlePath }),
  };
  if (process.platform !== 'linux') {
    const { wrapCommandWithSandboxMacOS } = await import(
      '@anthropic-ai/sandbox-runtime/dist/sandbox/macos-sandbox-utils.js'
    );
    const allowOnly = [...paths.allowWrite, ...MACOS_DEVICES.map((name) => `/dev/${name}`)];
    const macOptions = {
      ...commonOptions,
      httpProxyPort: await proxy.listen({ host: '127.0.0.1', port: 0 }),
      proxyAuthToken: options.proxyPassword,
      allowLocalBinding: true,
      readConfig: { denyOnly: paths.denyRead, allowWithinDeny: paths.allowRead },
      writeConfig: { allowOnly, denyWithinAllow: paths.denyWrite },
    };
    return callInDirectory(privateDirectory, () => wrapCommandWithSandboxMacOS(macOptions));
  }

  const socketPath = join(privateDirectory, 'proxy.sock');
  await proxy.listen({ path: socketPath });
  const linuxOptions = {
    ...commonOptions,
    ...tools,
    httpSocketPath: socketPath,
    socksSocketPath: socketPath,
    readConfig: { denyOnly: paths.denyRead, allowWithinDeny: [...paths.allowRead, socketPath] },
    writeConfig: { allowOnly: paths.allowWrite, denyWithinAllow: paths.denyWrite },
    unsetEnvVars: ['JAVA_TOOL_OPTIONS'],
    seccompConfig: { applyPath: join(vendorDirectory, 'seccomp', process.arch, 'apply-seccomp') },
    // Disables ripgrep, which would only search the empty `privateDirectory`.
    ripgrepConfig: { command: '' },
  };
  // Retries because the library's 1 s timeout for `which` can expire on a loaded machine.
  const command = await pRetry(
    () => callInDirectory(privateDirectory, () => wrapCommandWithSandboxLinux(linuxOptions)),
    { retries: 3, minTimeout: 250 },
  );
  // Without `apply-seccomp`, the library would silently allow access to Unix sockets such as Docker's.
  if (!command.includes('apply-seccomp'))
    throw new Error(`The \`apply-seccomp\` helper is missing from ${vendorDirectory}. Reinstall Forge.`);
  return command;
}

/**
 * Calls `callback` while `process.cwd()` returns `directory`. The sandbox library reads it before its first `await`,
 * and creates placeholder files there.
 */
function callInDirectory<T>(directory: string, callback: () => T): T {
  const { cwd } = process;
  process.cwd = () => directory;
  try {
    return callback();
  } finally {
    process.cwd = cwd;
  }
}

function buildScript({
  argv,
  env,
  forwardedUrls,
  pausesAfterExit,
  hasInput,
  tools,
  vendorDirectory,
}: WrapOptions): string {
  const hasPrivateLoopback = process.platform === 'linux';
  const loopbackUrls = hasPrivateLoopback ? forwardedUrls : [];
  // Overrides the library's `NO_PROXY`, which includes private networks that only the proxy can reach.
  const directHosts = [
    'localhost',
    '127.0.0.1',
    '::1',
    ...loopbackUrls.map(({ hostname }) => hostname),
  ].join();
  const variables = {
    NO_PROXY: directHosts,
    no_proxy: directHosts,
    TMPDIR: env.TMPDIR,
    JAVA_TOOL_OPTIONS: buildJavaToolOptions({
      agentJarPath: join(vendorDirectory, 'java-proxy-agent/srt-proxy-agent.jar'),
      inherited: env.JAVA_TOOL_OPTIONS,
    }),
  };
  const waitScript = hasPrivateLoopback
    ? formatListenerWait(LIBRARY_LISTENER_COUNT + loopbackUrls.length)
    : ':';
  // If `hasInput`, delays only stdin until the listeners are ready, so that the program starts concurrently with them.
  const command = hasInput ? `${quote(argv)} < <(${waitScript}; exec cat)` : quote(argv);
  return [
    ...loopbackUrls.map((url) => formatForwarder(url, tools)),
    hasInput ? ':' : waitScript,
    `export ${Object.entries(variables)
      .map(([name, value = '']) => `${name}=${quote([value])}`)
      .join(' ')}`,
    pausesAfterExit ? `${command} ${PAUSE_AFTER_EXIT}` : `exec ${command}`,
  ].join('\n');
}

function formatForwarder(url: URL, { socatPath = 'socat' }: SystemTools): string {
  const [host, port] = [url.hostname, getPort(url)];
  const listenAddress = `TCP4-LISTEN:${port},bind=${host},fork,reuseaddr,nodelay`;
  const targetAddress = `PROXY:127.0.0.1:${host}:${port},proxyport=${PROXY_PORT},nodelay`;
  return `${quote([socatPath, listenAddress, targetAddress])} >/dev/null 2>&1 &`;
}

/**
 * Returns shell code that waits for `listenerCount` background listeners, so that the program cannot connect before
 * they start. It polls /proc/net/sockstat, which is much faster to read than /proc/net/tcp.
 */
function formatListenerWait(listenerCount: number): string {
  const readCounts = 'v6=0; { read; read _ _ v4 _; } </proc/net/sockstat; read _ _ v6 _ </proc/net/sockstat6';
  return `for _ in {1..2000}; do ${readCounts}; ((v4 + v6 >= ${listenerCount})) && break; sleep 0.002; done 2>/dev/null`;
}
