// Keeps one whole release in a cache, and answers from there, online or not.

declare const self: ServiceWorkerGlobalScope;
/** The build fills this in: a name for the release, and the hash of each of its files. */
declare const RELEASE: { name: string; files: Record<string, string> };

// Several copies of the site may share an origin, and with it the list of caches.
const PREFIX = `reversi ${self.registration.scope} `;
const CACHE = PREFIX + RELEASE.name;

/** `addAll` stores every file or none, and the hashes refuse a file of another release while a host is half updated. */
async function install(): Promise<void> {
  const requests = Object.entries(RELEASE.files).map(([name, integrity]) => {
    // A file with a hash in its name may come from the browser's own cache. Hosts often redirect index.html.
    const isHashed = name.startsWith('assets/');
    return new Request(name === 'index.html' ? './' : name, { integrity, cache: isHashed ? 'default' : 'no-cache' });
  });
  try {
    await (await caches.open(CACHE)).addAll(requests);
  } catch (error) {
    if ((await (await caches.open(CACHE)).keys()).length === 0) await caches.delete(CACHE);
    throw error;
  }
  await config();
  await self.skipWaiting();
}

/** Pages of the release before may still be open, and may yet ask for its engine or a language. Its cache stays. */
async function activate(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

/** The host's owner may edit config.json at any time, so it is no part of a release. The last one seen serves offline. */
async function config(): Promise<Response> {
  const cache = await caches.open(CACHE);
  await cache.add(new Request('config.json', { cache: 'no-cache' })).catch(() => undefined);
  return (await cache.match('config.json', { ignoreVary: true })) ?? Response.error();
}

async function respond(request: Request): Promise<Response> {
  const name = request.url.slice(self.registration.scope.length).split(/[?#]/)[0] ?? '';
  if (name === 'config.json') return config();
  const from = name.startsWith('assets/') ? {} : { cacheName: CACHE };
  const cached = await caches.match(name === 'index.html' ? './' : `./${name}`, { ...from, ignoreVary: true });
  // Some hosts redirect embed.html to embed, and a response that was redirected may not answer a navigation.
  return cached?.redirected ? new Response(cached.body, cached) : (cached ?? fetch(request));
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));
self.addEventListener('fetch', (event) => {
  const { method, url } = event.request;
  if (method === 'GET' && url.startsWith(self.registration.scope)) event.respondWith(respond(event.request));
});

export {};
