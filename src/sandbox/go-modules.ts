/**
 * A Go module proxy or checksum database fetches an unknown module from the host in its path. A program could send data
 * to any server that way, so the sandbox allows only modules of trusted hosts.
 */

import { posix } from 'node:path';
import querystring from 'node:querystring';

/** Public code hosts and the Go project's hosts. They do not expose a request's path to the owner of a repository. */
const PUBLIC_MODULE_HOSTS = [
  ...['github.com', 'gitlab.com', 'bitbucket.org', 'codeberg.org', 'gopkg.in'],
  ...['golang.org', 'google.golang.org', 'cloud.google.com', 'go.dev'],
];

export const GO_MODULE_FILES = ['go.mod', 'go.sum', 'go.work.sum'];

/** Returns `PUBLIC_MODULE_HOSTS` and the hosts of the modules that the trusted `GO_MODULE_FILES` list. */
export function listGoModuleHosts(contentsByPath: Map<string, string>): string[] {
  const text = GO_MODULE_FILES.map((path) => contentsByPath.get(path) ?? '').join('\n');
  const matches = text.matchAll(/(?<!\S)([a-z\d-]+(?:\.[a-z\d-]+)+)(?:\/\S*)? +v\d/g);
  return [...new Set([...PUBLIC_MODULE_HOSTS, ...[...matches].map(([, host = '']) => host)])];
}

/**
 * Returns the host from which the registry at `registryUrl` would fetch the Go module that `url` requests. Returns
 * undefined if `url` is not a request of Go's proxy or checksum protocol.
 */
export function findGoModuleHost(url: URL, registryUrl: string): string | undefined {
  const basePath = new URL(registryUrl).pathname.replace(/\/?$/, '/');
  // Decodes and normalizes `url.pathname`, as a server may do before it routes the request.
  const fullPath = posix.normalize(querystring.unescape(url.pathname));
  const path = fullPath.startsWith(basePath) ? fullPath.slice(basePath.length - 1) : fullPath;
  const isGoRequest = /\/@(v\/|latest$)|\/lookup\/.*@/s.test(path);
  const modulePath = path.replace(/^\/sumdb\/[^/]+\/lookup\//, '').split('@')[0] ?? '';
  if (!isGoRequest) return undefined;
  return modulePath.split('/').find((segment) => segment.includes('.'));
}
