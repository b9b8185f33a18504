// Play, offline use, the element and live play in a browser that Playwright cannot drive. Start its WebDriver, then:
//
//     node tests/webdriver/main.mjs PORT CAPABILITIES [SCREENSHOT.png]
//
// For geckodriver, the capabilities are {"moz:firefoxOptions":{"args":["-headless"]}}. For WebKitWebDriver, which needs
// a display, they are {"webkitgtk:browserOptions":{"binary":"<MiniBrowser>","args":["--automation"]}}.

import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { startRelay } from '../../scripts/relay.mjs';
import { serve } from '../support/server.mjs';

const [port, capabilities, picture] = process.argv.slice(2);
let session = `http://127.0.0.1:${port}/session`;

async function send(path, body, method = body ? 'POST' : 'GET') {
  const { value } = await (
    await fetch(session + path, { method, headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(body) })
  ).json();
  if (value?.error) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

/** Runs a function in the page until it gives something. */
async function until(inPage, ...args) {
  for (const end = Date.now() + 30_000; Date.now() < end; await pause(200)) {
    const value = await send('/execute/sync', { script: `return (${inPage})(...arguments)`, args });
    if (value) return value;
  }
  throw new Error(`never came true: ${inPage} ${args}`);
}

const open = (url) => send('/url', { url });
const find = (selector, host) =>
  until(
    (selector, host) => (host ? document.querySelector(host)?.shadowRoot : document)?.querySelector(selector),
    selector,
    host ?? null,
  );

/** By position, since WebKit's driver does not click inside a shadow root. */
async function click(...where) {
  const middle = (part) => {
    part.scrollIntoView({ block: 'center' });
    const { x, y, width, height } = part.getBoundingClientRect();
    return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
  };
  const steps = [
    { type: 'pointerMove', ...(await until(middle, await find(...where))) },
    ...['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 })),
  ];
  await send('/actions', { actions: [{ type: 'pointer', id: 'mouse', actions: steps }] });
}

const LEGAL = '[aria-label$="legal move"]';

/** Plays three moves against the computer. */
async function play(host) {
  for (let move = 0; move < 3; move++) {
    await click(LEGAL, host);
    await pause(300);
  }
  await find(LEGAL, host);
}

const [site, relay] = [await serve(), await startRelay('target/relay/debug/reversi-relay', ['--port', '0'])];
site.config = { relays: [relay.url] };
const trials = {
  async play() {
    await open(site.url);
    await play();
    await send('/refresh', {});
    await until(() => document.querySelectorAll('.moves button').length === 6);
    if (picture) writeFileSync(picture, await send('/screenshot'), 'base64');
  },
  async review() {
    await open(`${site.url}#/review?moves=e6f4e3f6g5d6e7f5c5`);
    await until(() => document.querySelector('.retry') && !document.querySelector('progress'));
  },
  async element() {
    await open(`${site.url}demo.html`);
    await until(() => document.querySelector('[mode=computer]').scrollIntoView() ?? true);
    await play('[mode=computer]');
  },
  async live() {
    const host = await send('/window');
    await open(`${site.url}#/friends`);
    await find('.note');
    await click('form .primary');
    const link = await until(() => document.querySelector('.copyable')?.value);
    await send('/window', await send('/window/new', { type: 'window' }));
    await open(link);
    await click('form .primary');
    await until(() => document.querySelector('.presence')?.textContent.includes('is here'));
    await send('/window', { handle: host });
  },
  async offline() {
    await open(site.url);
    await until(() => navigator.serviceWorker.controller !== null);
    site.refuse = () => true;
    // Firefox's driver reloads past the service worker.
    await open('about:blank');
    await open(site.url);
    await play();
    assert.equal(await until(() => document.querySelectorAll('.moves button').length), 12);
  },
};

const started = await send('', { capabilities: { alwaysMatch: JSON.parse(capabilities) } });
session += `/${started.sessionId}`;
console.log(started.capabilities.browserName, started.capabilities.browserVersion);
for (const [name, trial] of Object.entries(trials)) {
  const fault = await trial().catch((error) => error);
  console.log(name.padEnd(10), fault?.message ?? 'works');
  if (fault) process.exitCode = 1;
}
await send('', undefined, 'DELETE');
await relay.stop();
site.close();
