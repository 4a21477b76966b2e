import type { IncomingHttpHeaders, IncomingMessage } from 'node:http';
import picomatch from 'picomatch';
import { formatInlineCode } from '../markdown/format.ts';
import { matchesHostPattern, toHostPattern } from '../network/origins.ts';
import { hasPlaceholder, type MaskedCredential, unmaskHeaders } from '../network/placeholder-credentials.ts';
import { findProtocol, isTokenCountPath, type Protocol, UNKNOWN_PROTOCOL } from './protocols.ts';

/** A provider key, and the URLs to which the gateway may send it. */
export interface Route {
  /** The provider key; empty if the provider requires none. The CLI receives a placeholder in either case. */
  key: string;
  /** For a key that expires: called before each request, and returns the current one if there is any. */
  resolveKey?: (() => Promise<string | undefined>) | undefined;
  /** The upstream base URL that the gateway's URL maps to. A function selects it by the request's path. */
  url?: string | ((path: string) => string);
  /** The URLs whose traffic the sandbox redirects to the gateway, for a CLI whose base URL is not configurable. */
  interceptedUrls?: string[];
  /** Headers that the gateway adds to each request, so that the agent never receives them. */
  headers?: Record<string, string>;
  /** Globs of additional inference paths, whose usage is estimated. */
  inferencePaths?: string[];
  /** Matches `<method> <url>` of the unbilled, non-inference requests that the CLI requires. */
  accountRequests?: RegExp;
  /**
   * Awaited before the end of a response without a tool call is sent to the CLI. `signal` aborts if the CLI
   * disconnects.
   */
  beforeTurnEnd?: ((signal: AbortSignal) => Promise<void>) | undefined;
}

export type MaskedRoute = Route & MaskedCredential;

/** A validated request that the gateway may forward. */
export interface Admission {
  route: Route;
  url: URL;
  headers: IncomingHttpHeaders;
  /** The inference protocol; undefined for an unbilled request. */
  protocol: Protocol | undefined;
  /** The model id in the request path, if any. */
  model: string | undefined;
}

/** Thrown to make the gateway respond with `status` instead of forwarding the request. */
export class GatewayRejection extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

/**
 * Headers that identify a provider account. Each is removed unless it contains a placeholder, because it could select a
 * third party's account.
 */
const ACCOUNT_HEADERS = ['authorization', 'x-api-key', 'x-goog-api-key', 'api-key', 'cookie'];
const ACCOUNT_PARAMETERS_PATTERN = /^(\$?key|api[-_]?key|access_token)$/i;

/**
 * Resolves the upstream of `request`, or throws a `GatewayRejection`. `origin` is set if the sandbox intercepted it.
 */
export function validateGatewayRequest(
  request: IncomingMessage,
  routes: MaskedRoute[],
  origin?: URL,
): Admission {
  const matchingRoutes = routes.filter((candidate) => hasPlaceholder(request.headers, candidate));
  const [route] = matchingRoutes;
  if (!route)
    throw new GatewayRejection(
      401,
      "The request headers do not contain the agent's placeholder key. Send it in a credential header.",
    );

  const { pathname, search } = new URL(request.url ?? '/', 'http://gateway');
  const { baseUrl, path } = resolveTarget(route, pathname, origin);
  const url = new URL(`${baseUrl.replace(/\/+$/, '')}${path}${search}`);
  if ([...url.searchParams.keys()].some((name) => ACCOUNT_PARAMETERS_PATTERN.test(name)))
    throw new GatewayRejection(
      401,
      'The query string contains a key parameter. Send the placeholder key in a header.',
    );

  const credentials = matchingRoutes.filter(
    (otherRoute) => otherRoute === route || (otherRoute.url && otherRoute.url === route.url),
  );
  const foreignHeaders = ACCOUNT_HEADERS.filter(
    (name) =>
      !credentials.some(({ key, placeholder }) => key && request.headers[name]?.includes(placeholder)),
  );
  const retainedHeaders = Object.entries(request.headers).filter(([name]) => !foreignHeaders.includes(name));
  const headers = { ...unmaskHeaders(Object.fromEntries(retainedHeaders), credentials), ...route.headers };

  const isPost = request.method === 'POST';
  if ((isPost && isTokenCountPath(path)) || route.accountRequests?.test(`${request.method} ${url}`))
    return { route, url, headers, protocol: undefined, model: undefined };
  const isCustomInferencePath = route.inferencePaths?.some((glob) => picomatch.isMatch(url.pathname, glob));
  const protocol = findProtocol(path) ?? (isCustomInferencePath ? UNKNOWN_PROTOCOL : undefined);
  if (!isPost || !protocol) {
    throw new GatewayRejection(
      404,
      `Forge's gateway forwards only inference requests; received ${request.method} ${url.pathname}.`,
    );
  }
  const model = protocol.path.exec(path)?.groups?.model;
  return { route, url, headers, protocol, model: model && decodeURIComponent(model) };
}

function resolveTarget(
  { url, interceptedUrls = [] }: Route,
  pathname: string,
  origin: URL | undefined,
): { baseUrl: string; path: string } {
  if (!origin && url) return { baseUrl: typeof url === 'string' ? url : url(pathname), path: pathname };
  const matchingUrl =
    origin &&
    interceptedUrls.find((interceptedUrl) => matchesHostPattern(origin, toHostPattern(interceptedUrl)));
  if (!matchingUrl)
    throw new GatewayRejection(
      401,
      `The placeholder key is not valid for host ${formatInlineCode(origin?.host ?? 'gateway')}.`,
    );
  const basePath = new URL(matchingUrl).pathname.replace(/\/+$/, '');
  const prefix = pathname.startsWith(`${basePath}/`) ? basePath : '';
  return { baseUrl: origin.origin + prefix, path: pathname.slice(prefix.length) };
}
