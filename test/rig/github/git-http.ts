import { chmodSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { HttpError } from '../http.ts';
import { runGit, SYSTEM_PATH } from '../process.ts';
import { spawnHttpBackend } from './git-backend.ts';
import { syncPullRequestHeads } from './routes/pull-request-creation.ts';
import { authorizeGrant } from './state.ts';

// Emulates GitHub's push rejections. A user's push goes directly to the repository directory and sets neither
// `PROTECTED` nor `NO_WORKFLOWS`. Without the `workflows` permission, a ref may contain only workflow files that are
// already on that ref or on a branch.
const PRE_RECEIVE_HOOK = `#!/bin/sh
workflows() { for commit; do git ls-tree -r "$commit" -- .github/workflows; done; }
while read old new ref; do
  for protected in $PROTECTED; do
    [ "$ref" != "refs/heads/$protected" ] || { echo "error: GH006: Protected branch update failed for $ref."; exit 1; }
  done
  case "$new" in 000000*) continue ;; esac
  [ -n "$NO_WORKFLOWS" ] || continue
  pushed=$(workflows "$new" $(git rev-list "$new" --not --all -- .github/workflows))
  [ -n "$pushed" ] || continue
  known=$(workflows $(git for-each-ref --format='%(objectname)' refs/heads "$ref"))
  if echo "$pushed" | grep -qvxF "$known"; then
    echo "refusing to allow a GitHub App to create or update workflow without \\\`workflows\\\` permission"; exit 1
  fi
done
`;

export function createBareRepository(gitDir) {
  mkdirSync(join(gitDir, 'hooks'), { recursive: true });
  runGit(gitDir, 'init', '--quiet', '--bare', '--template=', '--initial-branch=main');
  const settings =
    '[uploadpack]\nallowFilter = true\nallowAnySHA1InWant = true\n[http]\nreceivepack = true\n[receive]\nautogc = false\n';
  writeFileSync(join(gitDir, 'config'), settings, { flag: 'a' });
  writeFileSync(join(gitDir, 'hooks/pre-receive'), PRE_RECEIVE_HOOK);
  chmodSync(join(gitDir, 'hooks/pre-receive'), 0o755);
}

/** Serves git's smart HTTP protocol with `git http-backend`. Rejects pushes to `github.protectedBranches`. */
export function matchGit(github, request) {
  const prefix = `/${github.fullName}.git/`;
  const { pathname, searchParams } = request.url;
  if (!pathname.startsWith(prefix)) return undefined;
  const service = searchParams.get('service') ?? pathname.slice(prefix.length);
  return {
    name: `${request.method} ${service}`,
    createResponse: () =>
      runHttpBackend(github, request, pathname.slice(prefix.length), service === 'git-receive-pack'),
  };
}

async function runHttpBackend(github, { method, url, headers, body }, path, isPush) {
  const token = Buffer.from(headers.authorization?.replace(/^basic /i, '') ?? '', 'base64')
    .toString()
    .split(':')[1];
  const grant = github.tokens.get(token);
  if (!grant && (token || isPush || github.private))
    throw new HttpError(401, 'Bad credentials', { headers: { 'www-authenticate': 'Basic realm="GitHub"' } });
  if (isPush || github.private) authorizeGrant(grant, `contents:${isPush ? 'write' : 'read'}`);

  const env = {
    PATH: SYSTEM_PATH,
    GIT_PROJECT_ROOT: dirname(github.gitDir),
    GIT_HTTP_EXPORT_ALL: '1',
    PATH_INFO: `/${github.gitDir.split('/').at(-1)}/${path}`,
    REQUEST_METHOD: method,
    QUERY_STRING: url.search.slice(1),
    CONTENT_TYPE: headers['content-type'] ?? '',
    HTTP_CONTENT_ENCODING: headers['content-encoding'] ?? '',
    GIT_PROTOCOL: headers['git-protocol'] ?? '',
    PROTECTED: (github.protectedBranches ?? []).join(' '),
    NO_WORKFLOWS: grant?.permissions === 'all' ? '' : '1',
  };
  const output = await spawnHttpBackend(env, body);
  const headerEndIndex = output.indexOf('\r\n\r\n');
  const { Status = '200', ...responseHeaders } = Object.fromEntries(
    output
      .toString('latin1', 0, headerEndIndex)
      .split('\r\n')
      .map((line) => line.split(': ')),
  );
  if (isPush && method === 'POST') {
    syncPullRequestHeads(github, grant);
    github.emit('pushed', grant);
  }
  return {
    status: Number.parseInt(Status, 10),
    headers: responseHeaders,
    body: output.subarray(headerEndIndex + 4),
  };
}
