// One connection to one relay, for one key.

import type { Filter } from 'nostr-tools/filter';
import { type Event, type EventTemplate, finalizeEvent, getPublicKey } from 'nostr-tools/pure';
import { Relay } from 'nostr-tools/relay';
import { hexToBytes } from 'nostr-tools/utils';
import { KEPT, type Letter, PASSING, unwrap, wrap } from './wrap.ts';

const CONNECT_MILLISECONDS = 8000;
const ANSWER_MILLISECONDS = 10_000;
/** A request that has got nothing for so long has been dropped. */
const SILENCE_MILLISECONDS = 15_000;
/** The longest that a timer can wait. nostr-tools takes its own time-out for the end of the stored events. */
const NEVER = 2 ** 31 - 1;
/** Without a limit, some relays give the oldest events first. */
const PAGE = 200;
const LONGEST_REASON = 200;

/** What a line tells its owner. */
export interface Listener {
  /** Whether the event with this id has been dealt with. */
  has(id: string): boolean;
  /** `id` is empty for an event that relays do not keep. One that `isLive` has been passed on as it came. */
  letter(letter: Letter & { id: string; isLive: boolean }): void;
  /** The relay has handed over all that it held. */
  ready(): void;
  /** The line is of no more use. `reason` has the relay's own words, if it gave any. */
  down(reason: string, hasConnected: boolean): void;
}

/** The relay's words in an error. nostr-tools' own errors have none. */
function reasonOf(error: unknown): string {
  const text = error instanceof Error ? error.message : String(error);
  const isOwn = /^(relay connection|(publish|auth) timed out$|can't perform auth|Tried to send)/.test(text);
  return isOwn ? '' : text.slice(0, LONGEST_REASON);
}

export class Line {
  readonly #relay: Relay;
  readonly #secret: Uint8Array;
  #listener: Listener | undefined;
  #hasConnected = false;
  /** What the relay has said since it was last asked for something. */
  #notice = '';

  constructor(address: string, secret: string, since: number, listener: Listener) {
    this.#relay = new Relay(address, { enablePing: true });
    [this.#secret, this.#listener] = [hexToBytes(secret), listener];
    this.#relay.publishTimeout = ANSWER_MILLISECONDS;
    this.#relay.onclose = () => this.#fail('');
    this.#relay.onnotice = (notice) => {
      this.#notice = reasonOf(notice);
    };
    this.#open(since).catch((error: unknown) => this.#fail(this.#hasConnected ? reasonOf(error) : ''));
  }

  async #open(since: number): Promise<void> {
    await this.#relay.connect({ timeout: CONNECT_MILLISECONDS });
    if (!this.#listener) return this.#relay.close();
    this.#hasConnected = true;
    // A relay that guards private messages may ask who we are only if a request has no other kind in it.
    const mine = { '#p': [getPublicKey(this.#secret)] };
    const kept = { ...mine, kinds: [KEPT], since, limit: PAGE };
    let earliest = await this.#ask(kept);
    await this.#ask({ ...mine, kinds: [PASSING], limit: 1 });
    // A relay gives only so many events for one request, the latest first, so ask until no earlier ones come.
    for (let until = Infinity; earliest < until; earliest = await this.#ask({ ...kept, until })) until = earliest;
    this.#listener?.ready();
  }

  /** Gives the date of the earliest event that the relay held. Without `until`, it goes on listening. */
  #ask(filter: Filter): Promise<number> {
    const request = (resolve: (earliest: number) => void, reject: (error: Error) => void): void => {
      let [earliest, isLive, silence] = [Infinity, false, 0];
      const wait = (): void => {
        clearTimeout(silence);
        if (!isLive) silence = window.setTimeout(() => this.#fail(this.#notice), SILENCE_MILLISECONDS);
      };
      const subscription = this.#relay.subscribe([filter], {
        eoseTimeout: NEVER,
        onevent: (event) => {
          earliest = Math.min(earliest, event.created_at);
          this.#receive(event, isLive);
          wait();
        },
        oneose: () => {
          resolve(earliest);
          clearTimeout(silence);
          isLive = !filter.until;
          if (filter.until) subscription.close();
        },
        onclose: (reason) => {
          clearTimeout(silence);
          if (isLive) this.#fail(reasonOf(reason));
          else reject(new Error(reason));
        },
      });
      wait();
    };
    return this.#authorised(() => new Promise(request));
  }

  #receive(event: Event, isLive: boolean): void {
    // Some relays keep a passing event for a while, but it is of use only at once.
    if (event.kind === KEPT ? this.#listener?.has(event.id) : !isLive) return;
    const letter = unwrap(this.#secret, event);
    if (letter) this.#listener?.letter({ ...letter, id: event.kind === KEPT ? event.id : '', isLive });
  }

  /** Shows a relay the key only if it insists (NIP-42). */
  async #authorised<T>(request: () => Promise<T>): Promise<T> {
    this.#notice = '';
    try {
      return await request();
    } catch (error) {
      if (!reasonOf(error).includes('auth-required:')) throw error;
      await this.#relay.auth(async (event: EventTemplate) => finalizeEvent(event, this.#secret));
      return request();
    }
  }

  /** Gives the relay's reason if it refuses. One that leaves a kept letter unanswered fails the line. */
  async send(to: string, kind: number, text: string, at: number, isPassing: boolean): Promise<string | undefined> {
    const event = wrap(this.#secret, to, { kind, text, at }, isPassing);
    try {
      await this.#authorised(() => this.#relay.publish(event));
      return undefined;
    } catch (error) {
      if (!isPassing && !reasonOf(error)) this.#fail(this.#notice);
      return reasonOf(error);
    }
  }

  #fail(reason: string): void {
    const listener = this.#listener;
    this.close();
    // Not at once, since the owner may be in the middle of making this line.
    queueMicrotask(() => listener?.down(reason, this.#hasConnected));
  }

  close(): void {
    if (!this.#listener) return;
    this.#listener = undefined;
    this.#relay.close();
  }
}
