// Starts the app, and after it the engine and the service worker.

import instantiate, { type Running, start } from '#app-first';
import { Client } from '../../bindings/js/client.ts';
import { client, fetchText, host } from '../../board/js/host.ts';
import { listenForArrivals, takeArrival } from './arrival.ts';
import { loadConfig, relays, site } from './config.ts';
import { guardAgainstDoubleTaps } from './double-tap.ts';
import { listenForPanics, say } from './last-resort.ts';
import { scalePhoto } from './photo.ts';
import { saveFile } from './save-file.ts';

// The build fills these in.
declare const APP_WASM: string;
declare const WHOLE_SCRIPT: string;
declare const NOSTR_SCRIPT: string;
declare const DATA_FILES: Record<string, string>;
declare const OFFLINE: boolean;

const loadData = (name: string): Promise<string> => fetchText(new URL(DATA_FILES[name] as string, import.meta.url));
const loadNostr = (): Promise<unknown> => import(NOSTR_SCRIPT);
const newWorker = (): Client => new Client();
const appHost = { ...host, site, relays, loadData, loadNostr, saveFile, scalePhoto, takeArrival, loadWhole, newWorker };
let running: Running | undefined;
let loadingWhole: Promise<void> | undefined;

async function loadFirst(): Promise<void> {
  await instantiate({ module_or_path: new URL(APP_WASM, import.meta.url) });
  running = await start(appHost);
}

async function takeOver(): Promise<void> {
  const startWhole: typeof start = await (await import(WHOLE_SCRIPT)).load();
  const unsaved = running?.stop();
  // The first build's listeners stay on the body that it drew in.
  if (running) document.body = document.createElement('body');
  running = await startWhole(appHost, unsaved);
}

/** After a failure, the next call tries again. */
function loadWhole(): Promise<void> {
  loadingWhole ??= takeOver().catch((error: unknown) => {
    loadingWhole = undefined;
    throw error;
  });
  return loadingWhole;
}

async function keepOffline(): Promise<void> {
  const { serviceWorker } = navigator;
  let controlled = serviceWorker.controller !== null;
  serviceWorker.addEventListener('controllerchange', () => {
    if (controlled) dispatchEvent(new Event('reversi-update'));
    controlled = true;
  });
  await (await serviceWorker.register('sw.js')).update();
}

try {
  loadConfig().catch((error: unknown) => console.warn('config.json is not used:', error));
  listenForArrivals();
  listenForPanics();
  guardAgainstDoubleTaps();
  // The small build is for a first visit to the main screen. A service worker has the whole one at hand.
  const isElsewhere = /^#\/(?!$|game\/)|\b(study|puzzle|join|id)=/.test(location.hash);
  await (isElsewhere || navigator.serviceWorker?.controller ? loadWhole() : loadFirst());
  // Neither is needed to play. The engine is asked again when it is wanted, and says then if it cannot start.
  client.ask({ kind: 'wake' }).catch(() => undefined);
  if (OFFLINE) keepOffline().catch(() => undefined);
} catch (error) {
  say('cannotStart');
  throw error;
}
