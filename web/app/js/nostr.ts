// What live play needs of libraries, which is fetched when a key is first needed. The protocol and its state are in `src/online/`.

import { renderSVG } from 'uqr';
import { Line, type Listener } from './nostr/line.ts';

export { lock, newKey, unlock, vault } from './nostr/keys.ts';
export { tryRelays } from './nostr/trial.ts';

export const connect = (address: string, secret: string, since: number, listener: Listener): Line =>
  new Line(address, secret, since, listener);

/** With the quiet zone that scanners need. Throws if the text is too long for one. */
export const qrCode = (text: string): string =>
  `data:image/svg+xml,${encodeURIComponent(renderSVG(text, { border: 4, pixelSize: 1 }))}`;
