import { readFileSync } from 'node:fs';
import { getProcessValue } from '../process-cache.ts';
import { toRestUser } from './state.ts';

const EXAMPLES_URL = new URL(
  '../../../node_modules/@octokit/webhooks-examples/api.github.com/index.json',
  import.meta.url,
);

function loadExamplePayload(event, action) {
  const examples = getProcessValue('webhook examples', () => JSON.parse(readFileSync(EXAMPLES_URL, 'utf8')));
  const eventExamples = examples.find(({ name }) => name === event).examples;
  const example = eventExamples.find((candidate) => candidate.action === action) ?? eventExamples[0];
  const { installation, organization, changes, ...payload } = structuredClone(example);
  return payload;
}

/** Returns GitHub's example payload for `event`, with the fields of the mock repository, `thread` and `comment`. */
export function payloadFor(github, event, { action, sender, thread, comment, label, ...overrides }) {
  const payload = loadExamplePayload(event, action);
  const toUserPayload = (login) => login && { ...payload.sender, ...toRestUser(login) };
  const repository = {
    ...payload.repository,
    id: github.id,
    name: github.repo,
    full_name: github.fullName,
    owner: toUserPayload(github.owner),
    private: github.private,
    default_branch: github.defaultBranch,
  };
  const threadFields = thread && {
    id: thread.id,
    number: thread.number,
    title: thread.title,
    body: thread.body || null,
    user: toUserPayload(thread.author),
    locked: thread.locked ?? false,
    state: thread.closed ? 'closed' : 'open',
    labels: thread.labels.map((name) => ({ name })),
    created_at: thread.createdAt,
    updated_at: thread.updatedAt,
  };
  if (payload.issue)
    Object.assign(payload.issue, threadFields, {
      pull_request: thread.pull && { url: `${github.apiUrl}/pulls/${thread.number}` },
    });
  if (payload.pull_request) {
    const { branch, base, fork, draft } = thread.pull;
    const headRepository = fork
      ? { ...repository, id: github.id + 1, full_name: `${thread.author}/${github.repo}` }
      : repository;
    Object.assign(payload.pull_request, threadFields, { draft });
    Object.assign(payload.pull_request.head, {
      ref: branch,
      sha: github.getHeadSha(thread),
      repo: headRepository,
    });
    Object.assign(payload.pull_request.base, {
      ref: base,
      sha: github.runGit('rev-parse', `refs/heads/${base}`),
      repo: repository,
    });
    if ('number' in payload) payload.number = thread.number;
  }
  if (comment) {
    const { id, body, author, createdAt, replyTo } = comment;
    Object.assign(payload.comment, {
      id,
      body,
      user: toUserPayload(author),
      created_at: createdAt,
      updated_at: createdAt,
      in_reply_to_id: replyTo,
    });
  }
  if (label) payload.label = { ...payload.label, name: label };
  return JSON.parse(
    JSON.stringify({ ...payload, action, repository, sender: toUserPayload(sender), ...overrides }),
  );
}
