/** Returns whether `url` is a GitHub Enterprise Server, using the same hostname test as `@actions/cache`. */
export function isEnterpriseServer(url: string): boolean {
  return !/^github\.com$|\.ghe\.com$|\.localhost$/.test(new URL(url).hostname);
}
