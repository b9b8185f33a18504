// Keys, and what is encrypted for their owner alone.

import { decrypt, encrypt, getConversationKey } from 'nostr-tools/nip44';
import * as nip49 from 'nostr-tools/nip49';
import { generateSecretKey, getPublicKey } from 'nostr-tools/pure';
import { bytesToHex, hexToBytes } from 'nostr-tools/utils';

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
