import type { IncomingMessage } from 'node:http';

/** Matches the audit endpoints, to which npm, pnpm and Yarn POST dependency names and versions to query advisories. */
const AUDIT_PATH_PATTERN = /\/-\/npm\/v1\/security\/(advisories\/bulk|audits(\/quick)?)$/;

/** Whether `request` to `url` can only read from a package registry. */
export function isReadOnlyRequest({ method, headers }: IncomingMessage, url: URL): boolean {
  if (Object.keys(headers).some((name) => /^x-(http-)?method/.test(name)) || url.searchParams.has('_method'))
    return false;
  if (method === 'POST') return AUDIT_PATH_PATTERN.test(url.pathname);
  const hasBody = Number(headers['content-length'] ?? 0) > 0 || 'transfer-encoding' in headers;
  return (method === 'GET' || method === 'HEAD') && !hasBody;
}
