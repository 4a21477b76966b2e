import { expect, test } from '@jest/globals';
import { GitError, getPushRejection, isNetworkFailure } from '../../src/git/git.ts';

const REMOTE_URL = 'https://github.com/acme/connect.git';
const createPushError = (stderr) => new GitError('push', stderr, 1);
const createPushRejection = (reason) =>
  createPushError(`${reason}\nTo ${REMOTE_URL}\n ! [remote rejected] 1a2b -> db-connection (hook declined)`);

test.each([
  "Failed to connect to github.com port 443 after 2 ms: Couldn't connect to server",
  'Could not resolve host: github.com',
  'Recv failure: Connection reset by peer',
  'GnuTLS recv error (-110): The TLS connection was non-properly terminated.',
  'CONNECT tunnel failed, response 502',
  'The requested URL returned error: 503',
])('classifies "%s" as a network failure', (message) => {
  expect(isNetworkFailure(createPushError(`fatal: unable to access '${REMOTE_URL}/': ${message}`))).toBe(
    true,
  );
});

test.each([
  ['rule', 'remote: error: GH006: Protected branch update failed for refs/heads/db-connection.'],
  ['secret', 'remote: error: GH013: Repository rule violations found\nremote: - Push cannot contain secrets'],
  ['workflow', 'refusing to update workflow `.github/workflows/connect.yml` without `workflows` permission'],
  ['permission', 'remote: Permission to acme/connect.git denied to github-actions[bot].'],
])('classifies a %s rejection regardless of the repository and branch names', (kind, message) => {
  expect(getPushRejection(createPushRejection(message))).toBe(kind);
});
