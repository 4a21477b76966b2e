import { expect, test } from '@jest/globals';
import { createGitHubClient } from '../../src/github/client.ts';
import { readRemoteFile } from '../../src/github/contents.ts';
import { createJsonResponse, startHttpServer } from '../rig/http.ts';

/**
 * Runs `call` against a server that sends `responses` in order. Returns the result or error message, and the request
 * count.
 */
async function callWithResponses(responses, call) {
  let requestCount = 0;
  const server = await startHttpServer(() => responses[requestCount++]);
  const github = createGitHubClient({
    token: 't',
    baseUrl: server.url,
    serverUrl: server.url,
    repository: 'acme/shop',
  });
  const result = await call(github).catch((error) => error.message);
  await server.close();
  return [result, requestCount];
}

const queryViewer = ({ api }) => api.graphql('query Viewer { viewer { login } }');
const viewerData = { viewer: { login: 'forge' } };

test.each(
  [
    [
      {
        message:
          'Something went wrong while executing your query. Please include `1` when reporting this issue.',
      },
    ],
    [{ type: 'RATE_LIMIT', message: 'API rate limit already exceeded' }, { 'retry-after': '0' }],
  ].map(([error, headers]) => [error, headers]),
)('retries a query after the transient error %j with status 200', async (error, headers) => {
  expect(
    await callWithResponses(
      [createJsonResponse(200, { errors: [error] }, headers), createJsonResponse(200, { data: viewerData })],
      queryViewer,
    ),
  ).toEqual([viewerData, 2]);
});

test('does not retry a write that may have taken effect', async () => {
  const postComment = ({ api, owner, repo }) =>
    api.issues.createComment({ owner, repo, issue_number: 1, body: 'Hello' });
  expect(await callWithResponses([createJsonResponse(502, { message: 'Bad Gateway' })], postComment)).toEqual(
    [expect.stringContaining('502'), 1],
  );
});

test('a file too large for the API is an error, not an empty file', async () => {
  const response = createJsonResponse(200, { type: 'file', encoding: 'none', content: '' });
  expect(await callWithResponses([response], (github) => readRemoteFile(github, 'big.json'))).toEqual([
    expect.stringContaining('larger than 1 MB'),
    1,
  ]);
});
