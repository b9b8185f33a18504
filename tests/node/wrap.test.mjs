import assert from 'node:assert/strict';
import { test } from 'node:test';
import { build } from 'esbuild';
import { generateSecretKey, getPublicKey } from 'nostr-tools/pure';

const { outputFiles } = await build({
  entryPoints: ['web/app/js/nostr/wrap.ts'],
  bundle: true,
  format: 'esm',
  write: false,
});
const { wrap, unwrap } = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);

test('the longest letter fits in strfry’s largest event, even if each of its bytes must be escaped', () => {
  const [sender, receiver] = [generateSecretKey(), generateSecretKey()];
  const letter = { kind: 6464, text: '"'.repeat(14_100), at: 1_798_000_000 };
  const event = wrap(sender, getPublicKey(receiver), letter, false);
  assert.ok(JSON.stringify(event).length <= 65_536);
  assert.deepEqual(unwrap(receiver, event), { ...letter, from: getPublicKey(sender) });
});

test('a kept letter expires 30 days after it was sent at the soonest, and 32 at the latest', () => {
  const [sender, receiver] = [generateSecretKey(), getPublicKey(generateSecretKey())];
  const { tags, created_at } = wrap(sender, receiver, { kind: 6464, text: '', at: 0 }, false);
  const expiry = Number(Object.fromEntries(tags).expiration);
  assert.equal(expiry - created_at, 32 * 86_400);
  assert.ok(expiry + 60 >= Date.now() / 1000 + 30 * 86_400);
});
