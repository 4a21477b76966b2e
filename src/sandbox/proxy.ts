import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo, ListenOptions, LookupFunction, Socket } from 'node:net';
import { pipeline } from 'node:stream';
import { TLSSocket } from 'node:tls';
import {
  connectViaParentProxy,
  dialDirect,
  stripBrackets,
} from '@anthropic-ai/sandbox-runtime/dist/sandbox/parent-proxy.js';
import { createResolvedAddressGuard } from '@anthropic-ai/sandbox-runtime/dist/sandbox/resolved-address-guard.js';
import { getErrorMessage } from '../core/errors.ts';
import { getPort, matchesHostPattern } from '../network/origins.ts';
import { unmaskHeaders } from '../network/placeholder-credentials.ts';
import { copyResponseHead, findProxyUrl, openUpstreamRequest, waitForResponse } from '../network/upstream.ts';
import type { CertificateAuthority } from './certificate-authority.ts';
import { findGoModuleHost } from './go-modules.ts';
import type { NetworkRule } from './network-policy.ts';
import { isReadOnlyRequest } from './read-only-requests.ts';

const MAX_DENIED_HOSTS = 100;
const HOST_DENIED = 'Connection blocked by network allowlist\n';
const WRITE_DENIED = 'Package registries are read-only in the sandbox\n';

export interface ProxyOptions {
  rules: NetworkRule[];
  /** The CA for TLS interception; required if a rule decrypts traffic. */
  authority: CertificateAuthority | undefined;
  /** The environment of the Forge process, which may configure an upstream proxy. */
  env: NodeJS.ProcessEnv;
  /** The password that clients must send; set if other programs can connect to the listener. */
  password: string | undefined;
}

/** An HTTP proxy that applies one program's `NetworkRule`s. The program has no other network access. */
export class SandboxProxy {
  readonly deniedHosts = new Set<string>();
  readonly #options: ProxyOptions;
  readonly #server = createServer({ requestTimeout: 0, keepAliveTimeout: 0 });
  readonly #sockets = new Set<Socket>();
  /** The origin of each tunnel whose HTTP requests the proxy parses. */
  readonly #origins = new WeakMap<Socket, string>();

  constructor(options: ProxyOptions) {
    this.#options = options;
    this.#server
      .on('connection', (socket) => {
        this.#sockets.add(socket.on('error', () => {}).on('close', () => this.#sockets.delete(socket)));
      })
      .on('connect', (request, socket: Socket, head) =>
        this.#openTunnel(request, socket, head).catch(() => socket.end('HTTP/1.1 502 Bad Gateway\r\n\r\n')),
      )
      .on('request', (request, response) =>
        this.#forwardRequest(request, response).catch((error) =>
          sendText(response, 502, getErrorMessage(error)),
        ),
      );
  }

  /** Listens on `address`. Returns the port, or undefined for a Unix socket. */
  async listen(address: ListenOptions): Promise<number | undefined> {
    await once(this.#server.listen(address), 'listening');
    return (this.#server.address() as Partial<AddressInfo>).port;
  }

  close(): void {
    this.#server.close();
    for (const socket of this.#sockets) socket.destroy();
  }

  async #openTunnel(request: IncomingMessage, socket: Socket, head: Buffer): Promise<void> {
    if (!this.#isAuthenticated(request))
      return void socket.end('HTTP/1.1 407 Proxy Authentication Required\r\n\r\n');
    const url = new URL(`https://${request.url}`);
    const rules = this.#findRules(url);
    const [rule] = rules;
    if (!rule) return void socket.end(`HTTP/1.1 403 Forbidden\r\n\r\n${HOST_DENIED}`);
    const upstreamSocket = rule.kind === 'open' ? await this.#connectUpstream(url) : undefined;
    socket.write('HTTP/1.1 200 Connection Established\r\n\r\n');
    socket.unshift(head);
    if (upstreamSocket) return void pipeline(socket, upstreamSocket, socket, () => upstreamSocket.destroy());

    // The tunnel is parsed as HTTP; any other traffic is a protocol error and is not forwarded.
    const isTls = rules.some((otherRule) => otherRule.kind !== 'open' && otherRule.isTls);
    const secureContext = isTls
      ? this.#options.authority?.getServerContext(stripBrackets(url.hostname))
      : undefined;
    const tunnel = secureContext ? new TLSSocket(socket, { isServer: true, secureContext }) : socket;
    this.#origins.set(tunnel, `${secureContext ? 'https' : 'http'}://${url.hostname}:${getPort(url)}`);
    this.#server.emit('connection', tunnel);
  }

  #connectUpstream(url: URL): Promise<Socket> {
    const [host, port] = [stripBrackets(url.hostname), getPort(url)];
    const proxyUrl = findProxyUrl(url, this.#options.env);
    return proxyUrl
      ? connectViaParentProxy(proxyUrl, host, port)
      : dialDirect(host, port, this.#createLookup(port));
  }

  async #forwardRequest(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const origin = this.#origins.get(request.socket);
    if (!origin && !this.#isAuthenticated(request)) return sendText(response, 407, '');
    const url = new URL(request.url ?? '', origin);
    const rules = this.#findRules(url);
    const [rule] = rules;
    if (!rule) return sendText(response, 403, HOST_DENIED);
    if (rule.kind === 'gateway') {
      // Derives the scheme from `rule.isTls`, so that a program cannot cause the key to be sent in plaintext.
      const targetOrigin = new URL(`${rule.isTls ? 'https' : 'http'}://${url.hostname}:${getPort(url)}`);
      return rule.handleRequest(request, response, targetOrigin);
    }
    if (!rules.some(({ kind }) => kind === 'open')) {
      const registryRules = rules.filter((otherRule) => otherRule.kind === 'read-only');
      if (registryRules.length > 0 && !isReadOnlyRequest(request, url))
        return sendText(response, 403, WRITE_DENIED);
      if (!this.#isGoModuleAllowed(url, registryRules)) return sendText(response, 403, HOST_DENIED);
    }

    const isHttps = url.protocol === 'https:';
    const credentials = rules.flatMap((otherRule) =>
      otherRule.kind === 'masked' && isHttps ? otherRule.credential : [],
    );
    const { authority, env } = this.#options;
    const upstreamRequest = await openUpstreamRequest({
      url,
      env,
      method: request.method,
      headers: unmaskHeaders(request.headers, credentials),
      lookup: this.#createLookup(getPort(url)),
      ...(isHttps && authority && { secureContext: authority.getClientContext() }),
    });
    response.on('close', () => response.writableFinished || upstreamRequest.destroy());
    const upstreamResponse = await waitForResponse(request.pipe(upstreamRequest));
    copyResponseHead(upstreamResponse, response);
    pipeline(upstreamResponse, response, () => {});
  }

  /**
   * Returns a DNS lookup function for `port` that rejects an allowed hostname if it resolves to this machine or a cloud
   * metadata service.
   */
  #createLookup(port: number): LookupFunction {
    const allowedDomains = this.#options.rules.map(({ pattern }) => pattern);
    return (...args) => createResolvedAddressGuard({ allowedDomains }).lookupFor(port)(...args);
  }

  /** Returns the rules that match `url`, in order of precedence. If none matches, adds the host to `deniedHosts`. */
  #findRules(url: URL): NetworkRule[] {
    const rules = this.#options.rules.filter(({ pattern }) => matchesHostPattern(url, pattern));
    if (rules.length === 0 && this.deniedHosts.size < MAX_DENIED_HOSTS)
      this.deniedHosts.add([80, 443].includes(getPort(url)) ? url.hostname : url.host);
    return rules;
  }

  /** Whether `url` requests no Go module, or one of a trusted or allowed host. Otherwise adds the host to `deniedHosts`. */
  #isGoModuleAllowed(url: URL, registryRules: Extract<NetworkRule, { kind: 'read-only' }>[]): boolean {
    // Of several registries on one host, the one with the longest matching path serves the request.
    const [rule = registryRules[0]] = registryRules
      .filter(({ registryUrl }) => url.pathname.startsWith(new URL(registryUrl).pathname))
      .sort((a, b) => b.registryUrl.length - a.registryUrl.length);
    const host = rule && findGoModuleHost(url, rule.registryUrl);
    if (host === undefined || rule?.goModuleHosts.includes(host)) return true;
    return /^[a-z\d.-]+$/.test(host) && this.#findRules(new URL(`https://${host}`)).length > 0;
  }

  #isAuthenticated({ headers }: IncomingMessage): boolean {
    const { password } = this.#options;
    const [, encodedCredentials = ''] = headers['proxy-authorization']?.split(' ') ?? [];
    return !password || Buffer.from(encodedCredentials, 'base64').toString().endsWith(`:${password}`);
  }
}

function sendText(response: ServerResponse, status: number, text: string): void {
  if (response.headersSent) response.destroy();
  else response.writeHead(status, { 'content-type': 'text/plain' }).end(text);
}
