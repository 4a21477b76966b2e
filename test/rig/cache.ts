import { createJsonResponse, HttpError } from './http.ts';

const V1_PATH_PREFIX = '/_apis/artifactcache/';
const V2_PATH_PREFIX = '/twirp/github.actions.results.api.v1.CacheService/';

/**
 * Mock of the Actions cache service: version 2, and version 1 for GitHub Enterprise Server. Set `shouldRejectSaves` for
 * a read-only cache, set `hidden` on an entry to exclude it from lookups, and empty `entries` to evict them.
 */
export function createCache(github) {
  const cache = { entries: [], shouldRejectSaves: false, evictEntries: () => cache.entries.splice(0) };
  let lastId = 0;
  const getBlobUrl = (entry) => `${github.apiUrl}/account/blobs/${entry.id}?sig=signed`;
  const findScopedEntry = ({ key, version }, scope) =>
    cache.entries.find((entry) => entry.key === key && entry.version === version && entry.scope === scope);

  const methods = {
    CreateCacheEntry(body, { scope, cacheWrite }) {
      if (!cacheWrite || cache.shouldRejectSaves)
        return { ok: false, message: 'cache write denied: token has no writable scopes' };
      if (findScopedEntry(body, scope))
        throw new HttpError(409, 'cache entry with the same key, version, and scope already exists');
      const entry = {
        id: ++lastId,
        key: body.key,
        version: body.version,
        scope,
        blocks: new Map(),
        isReady: false,
      };
      cache.entries.push(entry);
      return { ok: true, signed_upload_url: getBlobUrl(entry) };
    },
    FinalizeCacheEntryUpload(body, { scope }) {
      const entry = findScopedEntry(body, scope);
      if (entry?.bytes?.length !== Number(body.size_bytes)) return { ok: false };
      entry.isReady = true;
      return { ok: true, entry_id: String(entry.id) };
    },
    GetCacheEntryDownloadURL({ key, restore_keys = [], version }, { scope }) {
      for (const readableScope of [scope, `refs/heads/${github.defaultBranch}`]) {
        const visibleEntries = cache.entries.filter(
          (entry) =>
            entry.isReady && !entry.hidden && entry.version === version && entry.scope === readableScope,
        );
        const prefixMatches = [key, ...restore_keys].map((prefix) =>
          visibleEntries.findLast((entry) => entry.key.startsWith(prefix)),
        );
        const matchingEntry =
          visibleEntries.find((entry) => entry.key === key) ?? prefixMatches.find(Boolean);
        if (matchingEntry)
          return { ok: true, signed_download_url: getBlobUrl(matchingEntry), matched_key: matchingEntry.key };
      }
      return { ok: false };
    },
  };

  function handleBlobRequest({ method, url, body }) {
    const entry = cache.entries.find(({ id }) => String(id) === url.pathname.split('/').at(-1));
    if (!entry) return { status: 404 };
    if (method !== 'PUT') return { status: 200, body: entry.bytes };
    if (entry.isReady) return { status: 403 };
    const operation = url.searchParams.get('comp');
    if (operation === 'block') entry.blocks.set(url.searchParams.get('blockid'), body);
    else if (operation === 'blocklist')
      entry.bytes = Buffer.concat(
        [...body.toString().matchAll(/<Latest>(.+?)</g)].map(([, id]) => entry.blocks.get(id)),
      );
    else entry.bytes = body;
    return { status: 201 };
  }

  function handleV1Request({ method, url, body }, grant) {
    const id = Number(url.pathname.split('/').at(-1));
    if (method === 'GET') {
      const [key, ...restore_keys] = url.searchParams.get('keys').split(',');
      const lookupResult = methods.GetCacheEntryDownloadURL(
        { key, restore_keys, version: url.searchParams.get('version') },
        grant,
      );
      return lookupResult.ok
        ? createJsonResponse(200, {
            cacheKey: lookupResult.matched_key,
            archiveLocation: lookupResult.signed_download_url,
          })
        : { status: 204 };
    }
    if (!id)
      return methods.CreateCacheEntry(JSON.parse(body), grant).ok
        ? createJsonResponse(201, { cacheId: lastId })
        : createJsonResponse(403, { message: 'cache write denied' });
    const entry = cache.entries.find((candidate) => candidate.id === id);
    if (method === 'PATCH') entry.bytes = Buffer.concat([entry.bytes ?? Buffer.alloc(0), body]);
    else entry.isReady = entry.bytes.length === JSON.parse(body).size;
    return { status: 204 };
  }

  function authenticateRequest({ headers }) {
    const grant = github.runtimeTokens.get(headers.authorization?.replace('Bearer ', ''));
    if (!grant) throw new HttpError(401, 'unauthenticated');
    return grant;
  }

  /** Returns the call's `name` and its `createResponse` function, or undefined if `request` is not a cache request. */
  cache.match = (request) => {
    const { pathname } = request.url;
    if (pathname.startsWith('/account/blobs/'))
      return { name: `${request.method} blob`, createResponse: () => handleBlobRequest(request) };
    if (pathname.startsWith(V1_PATH_PREFIX))
      return {
        name: `${request.method} v1`,
        createResponse: () => handleV1Request(request, authenticateRequest(request)),
      };
    const name = pathname.slice(V2_PATH_PREFIX.length);
    if (!pathname.startsWith(V2_PATH_PREFIX) || !methods[name]) return undefined;
    return {
      name,
      createResponse: () =>
        createJsonResponse(200, methods[name](JSON.parse(request.body), authenticateRequest(request))),
    };
  };
  return cache;
}
