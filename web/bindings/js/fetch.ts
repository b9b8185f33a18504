// Fetching one of our own files, from a host and through caches that may misbehave.

/** A download has hung when nothing has come for so many milliseconds. */
export const PATIENCE = 12_000;

/**
 * Fails if the download hangs, even after it has begun. A host may answer for a missing file with its index page, and
 * have that cached for ever, so a wrong answer is asked for again past the cache.
 */
export async function fetchFile(url: URL | string, cache: RequestCache = 'default'): Promise<Response> {
  const controller = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const rest = (): void => clearTimeout(timer);
  const wait = (): void => {
    rest();
    timer = setTimeout(() => controller.abort(new Error(`cannot load ${url}: no answer`)), PATIENCE);
  };
  wait();
  const response = await fetch(url, { cache, signal: controller.signal });
  response
    .clone()
    .body?.pipeTo(new WritableStream({ write: wait }))
    .then(rest, rest);
  if (response.ok && !response.headers.get('content-type')?.includes('html')) return response;
  if (cache === 'default') return fetchFile(url, 'reload');
  throw new Error(
    `cannot load ${url}: ${response.ok ? 'the host gave a page in its place' : `HTTP ${response.status}`}`,
  );
}
