// Both players end with the same game, and the same ratings.

import { wrapEvent } from 'nostr-tools/nip59';
import { hexToBytes } from 'nostr-tools/utils';
import { SHORTEST } from './app.mjs';
import { exchange, expect, meet, Player, test } from './friends.mjs';

const waiting = async (player) => {
  await player.open('#/friends');
  return player.page.getByRole('list', { name: 'Games under way' }).getByRole('listitem');
};

const newTab = async (player) => new Player(await player.page.context().newPage(), player.site, player.name);

test('both devices show the same ratings and the same change', async ({ person, relayWith }) => {
  await relayWith();
  const [ann, bob] = [await person('Ann'), await person('Bob')];
  await ann.setUp('On this device', { 'Your friend’s name': 'Cat', Rated: true });
  for (const figures of ['Ann 1200 +16', 'Ann 1216 +15', 'Ann 1231 +13']) {
    await ann.main.locator('.toolbar').getByRole('button', { name: 'Resign' }).click();
    await ann.dialog.getByRole('button', { name: 'Cat resigns' }).click();
    await expect(ann.main).toContainText(figures);
    await ann.button('Rematch').click();
    await expect(ann.status).toContainText('to move');
  }
  await bob.join(await ann.invite({ Rated: true }));
  await expect(bob.main).toContainText('Ann 1244 · Bob 1200');
  await ann.confirm('Resign');
  for (const player of [ann, bob]) {
    await expect(player.main).toContainText('Ann 1244 −18 · Bob 1200 +18');
    await expect((await player.savedGames()).filter({ hasText: 'Ann 1244 −18 · Bob 1200 +18' })).toHaveCount(1);
    await player.open('#/ranking');
    await expect(player.main).toContainText(/Ann1226.*Bob1218/);
  }
});

test('the clock runs on another screen, which says so', async ({ person, relayWith }) => {
  await relayWith();
  const [ann, bob] = await meet(person, { Clock: '1 min each' });
  await ann.takeClock();
  await ann.link('Learn').click();
  await expect(ann.main).toContainText(/Your clock is running against Bob\s*0:\d\d/);
  await ann.pass(70);
  await expect(bob.status).toHaveText('You win! Black ran out of time.');
});

test('someone who stays away is claimed against, after a countdown that both see', async ({ person, relayWith }) => {
  const relay = await relayWith();
  const [ann, bob] = await meet(person, { Rated: true, Clock: '10 min each' });
  await ann.takeClock();
  await exchange([ann, bob], 'f5d6c3');
  await bob.shows('f5d6c3');
  relay.bar('Bob');
  await expect(bob.main).toContainText(/You are not connected. Ann can claim the win in about\s*2:\d\d/);
  await ann.pass(60);
  await expect(ann.main).toContainText(/Bob is away. You can claim the win in\s*1:\d\d/);

  // Her own lost connection starts the countdown afresh.
  relay.bar('Ann');
  await expect(ann.main).toContainText('Bob can claim the win');
  relay.bar('Bob');
  await bob.page.goto('about:blank');
  await expect(ann.main).toContainText(/You can claim the win in\s*(2:00|1:5\d)/);
  await ann.pass(70);
  await expect(ann.main).toContainText(/You can claim the win in\s*0:\d\d/);
  await ann.pass(55);
  await ann.button('Claim the win').click();
  await expect(ann.status).toHaveText('You win! White left the game.');
  relay.bar(undefined);
  await bob.page.goBack();
  await expect(bob.main).toContainText('Ann 1200 +16 · Bob 1200 −16');
});

test('a block says what it will do, and ends a rated game on both devices', async ({ person, relayWith }) => {
  await relayWith();
  const [ann, bob] = await meet(person, { Rated: true });
  await exchange([ann, bob], 'f5d6');
  await bob.openContact('Ann');
  await bob.button('Block').click();
  await expect(bob.dialog).toContainText('You leave your game with them, which is a loss. A rated game counts');
  await bob.button('Do not block').click();
  await expect(ann.status).toHaveText('Your move');
  await bob.block('Ann');
  await expect(ann.status).toHaveText('You win! White left the game.');
  await expect(await bob.savedGames()).toHaveText([/^Loss.*Ann 1200\s\+16 · Bob 1200\s−16/]);
});

test('an invitation in a new tab asks who is playing', async ({ person, relayWith }) => {
  await relayWith();
  const [ann, bob] = [await person('Ann'), await person('Bob')];
  await bob.register('secret');
  await expect(bob.button('Sign out')).toBeVisible();
  const [link, tab] = [await ann.invite(), await newTab(bob)];
  await tab.page.goto(link);
  await expect(tab.main).toContainText(/Ann invites you to play.*Who is playing\?.*Go on as Guest/);
  await tab.field('Password').fill('secret');
  await tab.button('Sign in').click();
  await expect(tab.main).toContainText('You join as Bob.');
  await tab.button('Join').click();
  await ann.move('f5');

  const another = await newTab(bob);
  await expect(tab.status).toHaveText('Your move');
  await another.page.goto(tab.page.url());
  await another.field('Password').fill('secret');
  await another.button('Sign in').click();
  await another.move('d6');
  await ann.shows('f5d6');
});

test('a game by link is filed with whoever is playing, and stays with them', async ({ person }) => {
  const [ann, bob] = [await person('Ann'), await person('Bob')];
  await bob.register('secret');
  await expect(bob.button('Sign out')).toBeVisible();
  await ann.setUp('By link', { Championship: '2 games' });
  await ann.move('f5');
  const first = await newTab(bob);
  await first.page.goto(await ann.reply());
  await first.field('Password').fill('secret');
  await first.button('Sign in').click();
  await first.move('d6');
  await ann.page.goto(await first.reply());
  await ann.confirm('Resign');
  await ann.button('Next game').click();

  // Nobody is signed in here, and nobody is asked.
  const second = await newTab(bob);
  await second.page.goto(await ann.reply());
  await second.move('e6');
  await bob.hasGames([/^Win.*Game 1 of 2/, /^Unfinished.*Game 2 of 2/]);
});

test('by link, the last move is listed until it is sent, and the next round carries it', async ({ person }) => {
  const [ann, bob] = [await person('Ann'), await person('Bob')];
  await ann.setUp('By link', { Championship: '2 games', 'Your friend’s name': 'Bob' });
  for (const [index, move] of SHORTEST.match(/../g).entries()) {
    const [from, to] = index % 2 ? [bob, ann] : [ann, bob];
    await from.move(move);
    if (index < 8) await to.page.goto(await from.reply());
  }
  await expect(await waiting(bob)).toHaveText([/Their move/]);
  await expect(await waiting(ann)).toHaveText([/Game 1 of 2.*Still to be sent/]);
  await ann.link(/Still to be sent/).click();
  await ann.button('Next game').click();
  await expect(ann.main).toContainText('Game 2 of 2');
  await expect(await waiting(ann)).toHaveText([/Game 2 of 2.*Still to be sent/]);
  await ann.link(/Still to be sent/).click();
  await bob.page.goto(await ann.reply());
  await expect(bob.main).toContainText('Ann 1 : 0 Bob');
  await expect(bob.page.getByRole('alert')).toHaveCount(0);
  await bob.hasGames([/^Loss/, /^Unfinished/]);
  await expect(await waiting(ann)).toHaveText([/Their move/]);
});

test('by link, a resignation that crosses a move stands, and accuses nobody', async ({ person }) => {
  const [ann, bob] = [await person('Ann'), await person('Bob')];
  await ann.setUp('By link', { 'Your friend’s name': 'Bob' });
  await ann.move('f5');
  await bob.page.goto(await ann.reply());
  await bob.move('d6');
  await ann.confirm('Resign');
  const [hers, his] = [await ann.reply(), await bob.reply()];
  await ann.page.goto(his);
  await expect(ann.page.getByRole('alert')).toHaveText(/^This link was on its way while one of you resigned/);
  await expect(ann.button('Use the link’s version')).toHaveCount(0);
  await bob.page.goto(hers);
  for (const player of [ann, bob]) {
    await expect(player.status).toContainText('Black resigned');
    await player.shows('f5');
  }
});

test('a browser that is restored from an earlier backup gets the games that have ended since', async ({
  person,
  relayWith,
}) => {
  await relayWith();
  const [ann, bob] = await meet(person);
  const backup = await bob.saveBackup('secret');
  await ann.confirm('Resign');
  await ann.setUp('Live', { Opponent: 'Bob', Rated: true });
  await (await waiting(bob)).filter({ hasText: 'Invites you' }).click();
  await bob.button('Accept').click();
  await exchange([ann, bob], SHORTEST);
  await expect(bob.status).toContainText('Ann wins');
  await Promise.all([ann, bob].map(({ page }) => page.goto('about:blank')));

  const restored = await person('Bob');
  await restored.restore(backup);
  await restored.field('The file’s password').fill('secret');
  await restored.button('Restore').click();
  await expect(restored.main).toContainText('Restored.');
  await restored.open('#/online');
  await restored.field('Connect for live games and messages').check();
  await restored.hasGames([/^Win/, /^Loss.*Ann 1200\s\+16/]);
  await expect(await waiting(restored)).toHaveCount(0);
});

test('a championship is listed between rounds, and both see who has given it up', async ({ person, relayWith }) => {
  await relayWith();
  const [ann, bob] = await meet(person, { Championship: '4 games' });
  await ann.confirm('Resign');
  await expect(bob.status).toContainText('You win!');
  await expect(await waiting(bob)).toHaveText([/Ann.*Game 1 of 4.*Next game to play/]);
  await bob.link(/Next game to play/).click();
  await bob.button('Next game').click();

  await ann.button('Give up the championship').click();
  await ann.dialog.getByRole('button', { name: 'Give up the championship' }).click();
  await expect(bob.main).toContainText('Ann has given up the championship, so you win it');
  await expect(await waiting(bob)).toHaveText([/Championship given up/]);
  await bob.link(/Championship given up/).click();
  await bob.button('Play a friend').click();
  for (const player of [ann, bob]) {
    await expect(await player.savedGames()).toHaveText([/Game 1 of 4.*Bob wins the championship. Ann gave it up./]);
    await expect(await waiting(player)).toHaveCount(0);
  }
});

test('a peer on another release is told to reload, or the player is', async ({ person, relayWith }) => {
  const relay = await relayWith();
  const [ann, bob] = await meet(person);
  const people = Object.entries(await bob.stored()).flatMap(([key, text]) =>
    key.includes(':person:') ? [JSON.parse(text).value] : [],
  );
  const [own, other] = ['Bob', 'Ann'].map((name) => people.find(({ card }) => card.name === name));
  const sendAs = (v) => {
    const event = wrapEvent(
      { kind: 6464, content: JSON.stringify({ v, letter: { 'got-card': 1 } }) },
      hexToBytes(own.secret.open),
      other.key,
    );
    const socket = [...relay.server.clients].find(({ agent }) => agent === 'Bob');
    socket.emit('message', JSON.stringify(['EVENT', event]));
  };
  sendAs(1);
  await expect(bob.log).toContainText('Please reload the page');
  await exchange([ann, bob], 'f5d6');
  await ann.shows('f5d6');
  await expect(ann.page.getByRole('alert')).toHaveCount(0);
  sendAs(3);
  await expect(ann.page.getByRole('alert')).toContainText('Bob has a newer version of this app. Reload to go on.');
});
