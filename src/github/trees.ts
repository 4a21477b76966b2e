import type { Repository } from '../core/thread.ts';

const BATCH_SIZE = 50;

type ObjectsResponse<T> = { repository: Record<string, T | null> };

interface Blob {
  oid: string;
  /** The blob's content; null if GitHub classifies the file as binary. */
  text: string | null;
  isTruncated: boolean;
}

/** Lists the entry names in the root directory of `branch`; empty if the branch does not exist. */
export async function listRemoteRoot({ api, owner, repo }: Repository, branch: string): Promise<string[]> {
  const { repository } = await api.graphql<ObjectsResponse<{ entries: { name: string }[] }>>(
    `query Root($owner: String!, $repo: String!, $expression: String!) {
      repository(owner: $owner, name: $repo) { object(expression: $expression) { ... on Tree { entries { name } } } }
    }`,
    { owner, repo, expression: `${branch}:` },
  );
  return repository.object?.entries.map(({ name }) => name) ?? [];
}

/** Returns the contents of `paths` on `branch`, in the same order, with one request per `BATCH_SIZE` files. */
export async function readRemoteFiles(
  github: Repository,
  paths: string[],
  branch: string,
): Promise<(string | undefined)[]> {
  const { api, owner, repo } = github;
  const fileContents: (string | undefined)[] = [];
  while (fileContents.length < paths.length) {
    const batchPaths = paths.slice(fileContents.length, fileContents.length + BATCH_SIZE);
    const queryFields = batchPaths.map(
      (path, index) =>
        `f${index}: object(expression: ${JSON.stringify(`${branch}:${path}`)}) { ... on Blob { oid text isTruncated } }`,
    );
    const { repository } = await api.graphql<ObjectsResponse<Blob>>(
      `query Files($owner: String!, $repo: String!) { repository(owner: $owner, name: $repo) { ${queryFields.join(' ')} } }`,
      { owner, repo },
    );
    for (const index of batchPaths.keys()) {
      const blob = repository[`f${index}`];
      fileContents.push(blob ? await readFullText(github, blob) : undefined);
    }
  }
  return fileContents;
}

/** Returns the blob's full text. GraphQL truncates `text` at about 500 KB, so a larger blob is fetched through REST. */
async function readFullText(
  { api, owner, repo }: Repository,
  { oid, text, isTruncated }: Blob,
): Promise<string> {
  if (text !== null && !isTruncated) return text;
  const { data } = await api.git.getBlob({ owner, repo, file_sha: oid });
  return Buffer.from(data.content, 'base64').toString();
}
