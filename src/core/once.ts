/** Calls `createValue` on the first call and caches its result. */
export function memoize<T extends object>(createValue: () => T): () => T {
  let value: T | undefined;
  return () => (value ??= createValue());
}

/** Like `memoize`, for a promise. A caller that only prefetches need not await it. */
export function memoizeAsync<T>(createPromise: () => Promise<T>): () => Promise<T> {
  return memoize(() => {
    const promise = createPromise();
    promise.catch(() => undefined);
    return promise;
  });
}
