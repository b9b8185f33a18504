// Keeps one whole release in a cache, and answers from there, online or not.

import type { Question } from './question.ts';

declare const self: ServiceWorkerGlobalScope;
type Hashes = Record<string, string>;
/** The build fills this in: a name for the release, and the hash of each file that it needs or can do without. */
declare const RELEASE: { name: string; files: Hashes; optional: Hashes };

// Several copies of the site may share an origin, and with it the list of caches.
const PREFIX = `reversi ${self.registration.scope} `;
const CACHE = PREFIX + RELEASE.name;
/** It outlasts releases. */
const OPTIONAL = `reversi-optional ${self.registration.scope}`;

/** Hosts often redirect index.html. */
const addressOf = (name: string): string => self.registration.scope + (name === 'index.html' ? '' : name);

/** The hash refuses a file of another release while a host is half updated, and a wrong one that was cached. */
async function obtain(name: string, integrity: string): Promise<Response> {
  const [address, isHashed] = [addressOf(name), name.startsWith('assets/')];
  const download = (cache: RequestCache): Promise<Response> => fetch(address, { integrity, cache, priority: 'low' });
  if (!isHashed) return download('no-cache');
  return (await caches.match(address, { ignoreVary: true })) ?? download('default').catch(() => download('reload'));
}

/** Stores every file that a cache lacks, or none. One at a time, which leaves the line to what a player waits for. */
async function complete(cacheName: string, files: Hashes): Promise<void> {
  const obtained = new Map<string, Response>();
  for (const [name, integrity] of Object.entries(files)) {
    const isHeld = await caches.match(addressOf(name), { cacheName, ignoreVary: true });
    if (!isHeld) obtained.set(addressOf(name), await obtain(name, integrity));
  }
  const cache = await caches.open(cacheName);
  // The page goes in last, so that it never lacks its files.
  const page = addressOf('index.html');
  for (const [address, response] of [...obtained].sort(([a], [b]) => Number(a === page) - Number(b === page))) {
    await cache.put(address, response);
  }
}

const languageOf = (name: string): string | undefined => name.match(/\b([a-z]{2})-[0-9a-f]+\.\w+$/)?.[1];

/** A language is fetched only once it is wanted: by the browser, by a page, or in a release before. */
async function fill(spoken = ''): Promise<void> {
  await complete(CACHE, RELEASE.files);
  const held = (await (await caches.open(OPTIONAL)).keys()).map(({ url }) => languageOf(url));
  const wanted = [spoken, ...held, ...navigator.languages.map((tag) => tag.split('-')[0])];
  for (const [name, integrity] of Object.entries(RELEASE.optional)) {
    if (wanted.includes(languageOf(name))) await complete(OPTIONAL, { [name]: integrity }).catch(() => undefined);
  }
}

async function install(): Promise<void> {
  await fill();
  await config();
  await self.skipWaiting();
}

/** Pages of the release before may still be open, and may yet ask for its engine. Its cache stays. */
async function activate(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  const [optional, wanted] = [await caches.open(OPTIONAL), Object.keys(RELEASE.optional).map(addressOf)];
  await Promise.all((await optional.keys()).map((request) => wanted.includes(request.url) || optional.delete(request)));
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
  const cached = await caches.match(addressOf(name), { ...from, ignoreVary: true });
  // Some hosts redirect embed.html to embed, and a response that was redirected may not answer a navigation.
  return cached?.redirected ? new Response(cached.body, cached) : (cached ?? fetch(request));
}

/** A notification leads to the page that was hidden when it came. */
async function comeBack(): Promise<void> {
  const pages = await self.clients.matchAll({ type: 'window' });
  const page = pages.find(({ frameType }) => frameType === 'top-level');
  await (page ? page.focus() : self.clients.openWindow(`${self.registration.scope}#/friends`));
}

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(comeBack());
});
self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));
self.addEventListener('fetch', (event) => {
  const { method, url } = event.request;
  if (method === 'GET' && url.startsWith(self.registration.scope)) event.respondWith(respond(event.request));
});
self.addEventListener('message', (event) => {
  const question: Question = event.data;
  if (question.refill !== undefined) event.waitUntil(fill(question.refill).catch(() => undefined));
  else
    event.ports[0]?.postMessage(
      Object.keys(RELEASE.files)
        .map(addressOf)
        .includes(question.has ?? ''),
    );
});
