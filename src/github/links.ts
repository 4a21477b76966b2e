import type { Repository } from '../core/thread.ts';
import type { NewPullRequest } from './pull-requests.ts';

/** Returns the URL of GitHub's form for a new pull request, prefilled with `title` and `body`. */
export function buildCompareUrl({ url }: Repository, { branch, base, title, body }: NewPullRequest): string {
  const query = new URLSearchParams({ quick_pull: '1', title, body });
  return `${url}/compare/${encodeUrlPath(base)}...${encodeUrlPath(branch)}?${query}`;
}

/** Percent-encodes each segment of `path`, including parentheses, which could end a Markdown link. */
export function encodeUrlPath(path: string): string {
  return path.split('/').map(encodeURIComponent).join('/').replaceAll('(', '%28').replaceAll(')', '%29');
}
