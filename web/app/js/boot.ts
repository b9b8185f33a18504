// Starts the app, and after it the engine and the service worker.

import instantiate, { type Running, start } from '#app-first';
import { Client } from '../../bindings/js/client.ts';
import { fetchFile } from '../../bindings/js/fetch.ts';
import { spawnWorker } from '../../bindings/js/spawn.ts';
import { client, host } from '../../board/js/host.ts';
import { listenForArrivals, takeArrival } from './arrival.ts';
import { loadConfig, publicRelays, relays, site } from './config.ts';
import { guardAgainstDoubleTaps } from './double-tap.ts';
import { listenForPanics, say } from './last-resort.ts';
import { keepOffline, listenForUpdates } from './offline.ts';
import { keepPlaces, recall, remember, returnToPlace } from './place.ts';

// The build fills these in.
declare const APP_WASM: string;
declare const WHOLE_SCRIPT: string;
declare const NOSTR_SCRIPT: string;
declare const OFFLINE: boolean;

const fetchAsset = (name: string): Promise<Response> => fetchFile(new URL(name, import.meta.url));

/** A browser remembers an import that has failed, so the script is imported only once it is known to have come. */
async function importAsset<T>(name: string): Promise<T> {
  await (await fetchAsset(name)).blob();
  return import(name);
}

const loadNostr = (): Promise<unknown> => importAsset(NOSTR_SCRIPT);
async function storageUse(): Promise<{ megabytes: string; isPersistent: boolean }> {
  const [{ usage = 0 }, isPersistent] = await Promise.all([
    navigator.storage.estimate(),
    navigator.storage.persisted(),
  ]);
  // The browser's estimate leaves out local storage.
  const bytes = usage + 2 * Object.entries(localStorage).flat().join('').length;
  return {
    megabytes: (bytes / 1e6).toLocaleString(document.documentElement.lang, { maximumFractionDigits: 1 }),
    isPersistent,
  };
}

const newWorker = (): Client => new Client(spawnWorker);
const appHost = {
  ...host,
  site,
  relays,
  publicRelays,
  loadNostr,
  takeArrival,
  loadWhole,
  newWorker,
  storageUse,
  recall,
  remember,
  returnToPlace,
};
let running: Running | undefined;
let loadingWhole: Promise<void> | undefined;

async function loadFirst(): Promise<void> {
  await instantiate({ module_or_path: fetchAsset(APP_WASM) });
  running = await start(appHost);
}

/** Resolves once no dialog is open, other than one that waits for the whole app. */
function dialogsClosed(): Promise<void> {
  return new Promise((resolve) => {
    const check = (): void => {
      if (document.querySelector('dialog[open]:not(:has(.awaiting))')) return;
      observer.disconnect();
      resolve();
    };
    const observer = new MutationObserver(check);
    observer.observe(document.body, { subtree: true, childList: true });
    check();
  });
}

async function takeOver(): Promise<void> {
  const { load } = await importAsset<typeof import('./whole.ts')>(WHOLE_SCRIPT);
  const startWhole = await load(running && document.documentElement.lang);
  await dialogsClosed();
  const left = running?.stop();
  // The first build's listeners stay on the body that it drew in.
  if (running) document.body = document.createElement('body');
  running = await startWhole(appHost, left);
}

/** After a failure, the next call tries again. */
function loadWhole(): Promise<void> {
  loadingWhole ??= takeOver().catch((error: unknown) => {
    loadingWhole = undefined;
    throw error;
  });
  return loadingWhole;
}

try {
  loadConfig().catch((error: unknown) => console.warn('config.json is not used:', error));
  listenForArrivals();
  listenForPanics();
  listenForUpdates();
  guardAgainstDoubleTaps();
  keepPlaces();
  // The small build is for a first visit to the main screen. A service worker has the whole one at hand.
  const isElsewhere = /^#\/(?!$|game\/)|\b(study|puzzle|join|id)=/.test(location.hash);
  await (isElsewhere || navigator.serviceWorker?.controller ? loadWhole() : loadFirst());
} catch (error) {
  say('cannotStart');
  throw error;
}

// What the player waits for comes first. The engine is asked again when it is wanted, and says then if it cannot start.
await client.ask({ kind: 'wake' }).catch(() => undefined);
if (OFFLINE) await keepOffline().catch(() => undefined);
