// Keys, encryption and the line to a relay, all from nostr-tools. The protocol and its state are in `src/online/`.

import { GiftWrap } from 'nostr-tools/kinds';
import { decrypt, encrypt, getConversationKey } from 'nostr-tools/nip44';
import * as nip49 from 'nostr-tools/nip49';
import { createRumor, createSeal, createWrap, unwrapEvent } from 'nostr-tools/nip59';
import { type Event, type EventTemplate, finalizeEvent, generateSecretKey, getPublicKey } from 'nostr-tools/pure';
import { Relay } from 'nostr-tools/relay';
import { bytesToHex, hexToBytes } from 'nostr-tools/utils';

/** NIP-59's wrap that relays pass on and do not keep. */
const PASSING_WRAP = 21059;
/** In characters. A longer event is not decrypted. */
const LONGEST_WRAP = 100_000;
const CONNECT_MILLISECONDS = 8000;

/** A private key and its public key, in hexadecimal. */
export function newKey(): [string, string] {
  const secret = generateSecretKey();
  return [bytesToHex(secret), getPublicKey(secret)];
}

export const lock = (secret: string, password: string): string => nip49.encrypt(hexToBytes(secret), password);

/** Throws if the password is wrong. */
export const unlock = (locked: string, password: string): string => bytesToHex(nip49.decrypt(locked, password));

/** Encrypts texts for their owner alone. */
export function vault(secret: string): { seal(text: string): string; unseal(sealed: string): string } {
  const key = getConversationKey(hexToBytes(secret), getPublicKey(hexToBytes(secret)));
  return { seal: (text) => encrypt(text, key), unseal: (sealed) => decrypt(sealed, key) };
}

/** NIP-59's steps, since the library's `createWrap` has only the kind that is kept. */
function wrapInPassing(seal: Event, to: string): Event {
  const once = generateSecretKey();
  const content = encrypt(JSON.stringify(seal), getConversationKey(once, to));
  return finalizeEvent(
    { kind: PASSING_WRAP, content, created_at: Math.floor(Date.now() / 1000), tags: [['p', to]] },
    once,
  );
}

/** What a line tells its owner. */
interface Listener {
  /** Whether the event with this id has been dealt with. */
  has(id: string): boolean;
  /** `id` is empty for an event that relays do not keep. */
  letter(letter: { id: string; from: string; kind: number; text: string; at: number }): void;
  /** The relay has handed over all that it held. */
  ready(): void;
  /** The line is of no more use. */
  down(): void;
}

/** One connection to one relay, for one key. */
class Line {
  readonly #relay: Relay;
  readonly #secret: Uint8Array;
  #listener: Listener | undefined;

  constructor(address: string, secret: string, since: number, listener: Listener) {
    [this.#relay, this.#secret, this.#listener] = [
      new Relay(address, { enablePing: true }),
      hexToBytes(secret),
      listener,
    ];
    this.#relay.onclose = () => this.#fail();
    this.#open(since).catch(() => this.#fail());
  }

  async #open(since: number): Promise<void> {
    await this.#relay.connect({ timeout: CONNECT_MILLISECONDS });
    if (!this.#listener) return this.#relay.close();
    // A relay gives only so many events for one request, the latest first, so ask until no earlier ones come.
    let earliest = await this.#authorised(() => this.#ask(since));
    for (let until = Infinity; earliest < until; earliest = await this.#ask(since, until)) until = earliest;
    this.#listener?.ready();
  }

  /** Gives the date of the earliest event that the relay held. Without `until`, it goes on listening. */
  #ask(since: number, until?: number): Promise<number> {
    let earliest = Infinity;
    const filter = {
      kinds: [GiftWrap, PASSING_WRAP],
      '#p': [getPublicKey(this.#secret)],
      since,
      ...(until && { until }),
    };
    return new Promise((resolve, reject) => {
      let isListening = false;
      const subscription = this.#relay.subscribe([filter], {
        eoseTimeout: 60_000,
        onevent: (event) => {
          earliest = Math.min(earliest, event.created_at);
          this.#receive(event);
        },
        oneose: () => {
          resolve(earliest);
          isListening = !until;
          if (until) subscription.close();
        },
        onclose: (reason) => (isListening ? this.#fail() : reject(new Error(reason))),
      });
    });
  }

  #receive(wrap: Event): void {
    if (wrap.content.length > LONGEST_WRAP || this.#listener?.has(wrap.id)) return;
    let rumor: ReturnType<typeof unwrapEvent>;
    try {
      // This checks the sender's signature. Anyone can send anything to a key, so a failure is no news.
      rumor = unwrapEvent({ ...wrap, kind: GiftWrap }, this.#secret);
    } catch {
      return;
    }
    const { pubkey: from, kind, content: text, created_at: at } = rumor;
    this.#listener?.letter({ id: wrap.kind === GiftWrap ? wrap.id : '', from, kind, text, at });
  }

  /** Shows a relay the key only if it insists (NIP-42). */
  async #authorised<T>(request: () => Promise<T>): Promise<T> {
    try {
      return await request();
    } catch (error) {
      if (!String(error).includes('auth-required:')) throw error;
      await this.#relay.auth(async (event: EventTemplate) => finalizeEvent(event, this.#secret));
      return request();
    }
  }

  /** Rejects unless the relay takes it. */
  async send(to: string, kind: number, content: string, at: number, isPassing: boolean): Promise<void> {
    const rumor = createRumor({ kind, content, created_at: at, tags: [['p', to]] }, this.#secret);
    const wrap = (isPassing ? wrapInPassing : createWrap)(createSeal(rumor, this.#secret, to), to);
    await this.#authorised(() => this.#relay.publish(wrap));
  }

  #fail(): void {
    const listener = this.#listener;
    this.close();
    // Not at once, since the owner may be in the middle of making this line.
    queueMicrotask(() => listener?.down());
  }

  close(): void {
    if (!this.#listener) return;
    this.#listener = undefined;
    this.#relay.close();
  }
}

export const connect = (address: string, secret: string, since: number, listener: Listener): Line =>
  new Line(address, secret, since, listener);

/** Whether a relay carries a wrapped event to a key that it has never seen. Neither key is the player's. */
export function test(address: string): Promise<boolean> {
  const [secret, key] = newKey();
  return new Promise((resolve) => {
    const end = (works: boolean): void => {
      line.close();
      resolve(works);
    };
    const ready = (): void => void line.send(key, 14, 'test', 0, false).catch(() => end(false));
    const line = new Line(address, secret, 0, {
      has: () => false,
      letter: () => end(true),
      ready,
      down: () => end(false),
    });
    setTimeout(end, 2 * CONNECT_MILLISECONDS, false);
  });
}
