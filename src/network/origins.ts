import { matchesDomainPatternWithPort } from '@anthropic-ai/sandbox-runtime/dist/sandbox/domain-pattern.js';

export function getPort({ port, protocol }: URL): number {
  return Number(port || (protocol === 'https:' ? 443 : 80));
}

/** Converts `url`, whose host may start with `*.`, to a pattern of the form `host:port`. */
export function toHostPattern(url: string): string {
  const parsedUrl = new URL(url);
  return `${decodeURIComponent(parsedUrl.hostname)}:${getPort(parsedUrl)}`;
}

/** Returns whether `url` matches `pattern`, which is `host`, `*.host`, or either with `:port`. */
export function matchesHostPattern(url: URL, pattern: string): boolean {
  return matchesDomainPatternWithPort(url.hostname.replace(/^\[|\]$/g, ''), getPort(url), pattern);
}

export function isLoopbackUrl({ hostname }: URL): boolean {
  return /^(localhost|127(\.\d+){3})$/.test(hostname);
}
