// Which relay hears of whom.

import { expect, meet, Relay, test } from './friends.mjs';

/** A second relay, which Eve has pasted in place of the site's. */
const withEve = test.extend({
  eve: async ({ person }, use) => {
    const [eve, relay] = [await person('Eve'), new Relay()];
    await relay.start('--rate', '10000');
    await eve.open('#/online');
    await eve.field('Relay address (wss://…)').fill(relay.url);
    await eve.button('Test and use').click();
    await expect(eve.main).toContainText('The relay works.');
    await use(Object.assign(eve, { relay: relay.url }));
    await relay.stop();
  },
});

const relaysOf = (link) => new URLSearchParams(link).getAll('relay');

/** Every key that a player's page names to a relay from now on, in a letter or a subscription. */
function watch(player, address) {
  const keys = new Set();
  player.page.on('websocket', (socket) => {
    if (!socket.url().startsWith(address)) return;
    socket.on('framesent', ({ payload }) => {
      for (const [, key] of payload.matchAll(/"(?:p",|#p":\[)"(\w{64})"/g)) keys.add(key);
    });
  });
  return keys;
}

async function keyOf(player, name) {
  const people = Object.entries(await player.stored()).filter(([key]) => key.includes(':person:'));
  return people.map(([, text]) => JSON.parse(text).value).find(({ card }) => card.name === name).key;
}

withEve('an invitation’s relay hears of one player and one contact', async ({ person, relay, eve }) => {
  test.slow();
  const [ann, bob] = await meet(person);
  const [withBob, named] = [ann.page.url(), watch(ann, eve.relay)];
  await ann.page.goto(await eve.invite());
  await expect(ann.main).toContainText(
    `${eve.relay}, now and on later visits, for games and messages with this player`,
  );
  await ann.button('Join').click();
  await expect(ann.presence).toContainText('Eve is here');

  await ann.page.goto(withBob);
  await ann.move('f5');
  await ann.say('Hello');
  await bob.say('Hi');
  await expect(ann.log).toContainText('Hi');
  await expect(bob.log).not.toContainText('on its way');
  expect(relaysOf(await ann.invite())).toEqual([relay.url]);
  await ann.open('#/online');
  await expect(ann.page.getByRole('listitem').filter({ hasText: eve.relay })).toContainText('Only for: Eve');

  ann.name = 'Cat';
  expect(relaysOf(await ann.invite())).toEqual([relay.url]);
  await expect(ann.presence).toHaveText('Connected to the relay.');
  expect([...named].sort()).toEqual([await keyOf(ann, 'Ann'), await keyOf(ann, 'Eve')].sort());
});

test('a relay that the site adds waits for the player to agree', async ({ person, relay, site }) => {
  const [ann, added] = [await person('Ann'), new Relay()];
  await added.start();
  await ann.invite();
  site.config = { relays: [added.url, relay.url] };
  await ann.page.reload();
  await expect(ann.presence).toHaveText('Connected to the relay.');
  expect(relaysOf(await ann.invite())).toEqual([relay.url]);
  expect(ann.sockets.filter((url) => url.startsWith(added.url))).toEqual([]);
  expect(relaysOf(await ann.invite({ [`Also use this site’s: ${added.url}`]: true }))).toEqual([relay.url, added.url]);
  await added.stop();
});

withEve('games go on after version 3’s relays are shared out', async ({ person, relay, site, eve }) => {
  test.slow();
  const [ann, bob] = await meet(person);
  const withBob = ann.page.url();
  await ann.join(await eve.invite());
  await expect(ann.presence).toContainText('Eve is here');
  const withEve = ann.page.url();
  await ann.page.goto(`${site.url}config.json`);
  await ann.page.evaluate((address) => {
    for (const key of Object.keys(localStorage)) if (key.includes(':relays:')) localStorage.removeItem(key);
    const { value } = JSON.parse(localStorage['reversi:device']);
    Object.assign(value, { online: true, site_relays: true, relays: [address] });
    localStorage['reversi:device'] = JSON.stringify({ v: 3, value });
  }, eve.relay);

  await ann.page.goto(withBob);
  await ann.move('f5');
  await bob.move('d6');
  await ann.shows('f5d6');
  await eve.move('e6');
  await ann.page.goto(withEve);
  await ann.move('f4');
  await eve.shows('e6f4');
  expect(relaysOf(await ann.invite())).toEqual([relay.url]);
});
