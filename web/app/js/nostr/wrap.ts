// NIP-59's gift wraps, from nostr-tools' parts: its own `createWrap` has one kind, and no expiry.

import { GiftWrap } from 'nostr-tools/kinds';
import { encrypt, getConversationKey } from 'nostr-tools/nip44';
import { createRumor, createSeal, unwrapEvent } from 'nostr-tools/nip59';
import { type Event, finalizeEvent, generateSecretKey } from 'nostr-tools/pure';

export const KEPT = GiftWrap;
/** The wrap that relays pass on and do not keep. */
export const PASSING = 21059;
const DAY = 86_400;
/** A kept wrap is dated up to this long ago, so that its date does not tell when it was sent. */
const BACKDATING = 2 * DAY;
/** A letter is of use for 30 days. The expiry (NIP-40) counts from the wrap's date, and so tells no more than that. */
const LIFETIME = 30 * DAY + BACKDATING;
/** In characters. A longer event is not decrypted. */
const LONGEST = 65_536;

export interface Letter {
  from: string;
  kind: number;
  text: string;
  at: number;
}

export function wrap(secret: Uint8Array, to: string, letter: Omit<Letter, 'from'>, isPassing: boolean): Event {
  const tags = [['p', to]];
  const rumor = createRumor({ kind: letter.kind, content: letter.text, created_at: letter.at, tags }, secret);
  const once = generateSecretKey();
  const content = encrypt(JSON.stringify(createSeal(rumor, secret, to)), getConversationKey(once, to));
  const created_at = Math.floor(Date.now() / 1000 - (isPassing ? 0 : Math.random() * BACKDATING));
  const expiry = isPassing ? [] : [['expiration', String(created_at + LIFETIME)]];
  return finalizeEvent({ kind: isPassing ? PASSING : KEPT, content, created_at, tags: [...tags, ...expiry] }, once);
}

/** It checks the sender's signature. Anyone can send anything to a key, so a failure is no news. */
export function unwrap(secret: Uint8Array, event: Event): Letter | undefined {
  if (event.content.length > LONGEST) return;
  try {
    const { pubkey: from, kind, content: text, created_at: at } = unwrapEvent({ ...event, kind: KEPT }, secret);
    return { from, kind, text, at };
  } catch {
    return;
  }
}
