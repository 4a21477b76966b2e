import { once } from 'node:events';
import * as http from 'node:http';
import * as https from 'node:https';
import type { SecureContext } from 'node:tls';
import {
  resolveParentProxy,
  selectParentProxyUrl,
  shouldBypassParentProxy,
  stripHopByHop,
} from '@anthropic-ai/sandbox-runtime/dist/sandbox/parent-proxy.js';

export interface UpstreamRequest
  extends Pick<https.RequestOptions, 'method' | 'lookup' | 'signal' | 'agent'> {
  url: URL;
  headers: http.IncomingHttpHeaders;
  /** The trusted certificate authorities. Default: Node's. */
  secureContext?: SecureContext;
  /** The environment of the Forge process, which may configure a proxy. */
  env: NodeJS.ProcessEnv;
}

const proxyAgents = new Map<string, http.Agent>();

/**
 * Returns the proxy URL that `HTTPS_PROXY`, `HTTP_PROXY` and `NO_PROXY` in `env` select for `url`; undefined for
 * loopback.
 */
export function findProxyUrl(url: URL, env: NodeJS.ProcessEnv): URL | undefined {
  const proxyConfig = resolveParentProxy({
    http: env.HTTP_PROXY || env.http_proxy,
    https: env.HTTPS_PROXY || env.https_proxy,
    noProxy: env.NO_PROXY || env.no_proxy,
  });
  if (!proxyConfig || shouldBypassParentProxy(proxyConfig, url.hostname)) return undefined;
  return selectParentProxyUrl(proxyConfig, { isHttps: url.protocol === 'https:' });
}

/** Opens a request to `url`, through the machine's proxy if it has one. The caller writes the body. */
export async function openUpstreamRequest({
  url,
  headers,
  env,
  lookup,
  ...options
}: UpstreamRequest): Promise<http.ClientRequest> {
  const isHttps = url.protocol === 'https:';
  const proxyUrl = findProxyUrl(url, env);
  return (isHttps ? https : http).request(url, {
    ...options,
    ...(proxyUrl ? { agent: await getProxyAgent(proxyUrl, isHttps) } : { lookup }),
    headers: { ...stripHopByHop(headers), host: url.host },
  });
}

export async function waitForResponse(request: http.ClientRequest): Promise<http.IncomingMessage> {
  // Ignores later request errors: they also end the response stream, where the caller handles them.
  request.on('error', () => {});
  const [response] = await once(request, 'response');
  return response;
}

/** Writes the status and end-to-end headers of `upstreamResponse` to `response`. */
export function copyResponseHead(
  upstreamResponse: http.IncomingMessage,
  response: http.ServerResponse,
): void {
  response
    .writeHead(upstreamResponse.statusCode ?? 502, stripHopByHop(upstreamResponse.headers))
    .flushHeaders();
}

async function getProxyAgent(proxyUrl: URL, isHttps: boolean): Promise<http.Agent> {
  const cacheKey = `${isHttps} ${proxyUrl}`;
  const { HttpProxyAgent, HttpsProxyAgent } = await import('./proxy-agents.ts');
  const ProxyAgent = isHttps ? HttpsProxyAgent : HttpProxyAgent;
  const proxyAgent = proxyAgents.get(cacheKey) ?? new ProxyAgent(proxyUrl, { keepAlive: true });
  proxyAgents.set(cacheKey, proxyAgent);
  return proxyAgent;
}
