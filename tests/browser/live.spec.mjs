import { wrapEvent } from 'nostr-tools/nip59';
import { hexToBytes } from 'nostr-tools/utils';
import { Game, SHORTEST } from './app.mjs';
import { bothShow, exchange, expect, meet, Player, Relay, test } from './friends.mjs';

test.beforeEach(({ relay }) => expect(relay.url).toMatch(/^ws:\/\/127\.0\.0\.1:/));

test('a whole rated game, with chat, a reload on each side, and a rematch', async ({ person, relay }) => {
  test.slow();
  const [ann, bob] = [await person('Ann'), await person('<i>Bob</i>')];
  await ann.open('#/friends');
  await expect(ann.main).toContainText(`This connects you to ${relay.url}`);
  expect(ann.sockets).toEqual([]);
  const link = await ann.invite({ Rated: true });
  await bob.page.goto(link);
  await expect(bob.main).toContainText(/Ann invites you to play.*Rated.*You play White/);
  await expect(bob.main).toContainText(relay.url);
  expect([bob.sockets, await bob.stored()]).toEqual([[], {}]);
  await bob.join(link);

  await expect(ann.status).toHaveText('Your move');
  await expect(ann.page).toHaveTitle(/^\(1\) Your move/);
  await expect(ann.button('Undo').or(ann.button('Hint'))).toHaveCount(0);
  await bob.say('<img src=x onerror=alert(1)> good luck');
  await expect(ann.log).toContainText('<i>Bob</i>: <img src=x onerror=alert(1)> good luck');
  await expect(ann.main.locator('i, img')).toHaveCount(0);
  expect(JSON.stringify(await ann.stored())).not.toContain('good luck');

  const game = new Game();
  while (game.turn()) {
    const [player, move] = [game.turn() === 'black' ? ann : bob, game.legalMoves()[0]];
    await player.move(move);
    game.play(move);
    if ([22, 40].includes(game.transcript().length)) await player.page.reload();
  }
  await bothShow([ann, bob], game.transcript());
  const [winner, loser] = game.result().winner === 'black' ? [ann, bob] : [bob, ann];
  await expect(winner.status).toContainText('You win!');
  await expect(loser.status).toContainText(`${winner.name} wins.`);

  await bob.button('Rematch').click();
  await expect(ann.main).toContainText('is ready for another game');
  await ann.button('Rematch').click();
  await exchange([bob, ann], 'f5d6');
  await bothShow([ann, bob], 'f5d6');
  for (const player of [ann, bob]) {
    await player.open('#/ranking');
    await expect(player.page.getByRole('row')).toHaveText([/Rating/, /1216/, /1184/]);
    await expect(player.page.getByRole('row').nth(1)).toContainText(winner.name);
  }
});

test('a draw is refused and then accepted, and in the next round one player leaves', async ({ person }) => {
  const [ann, bob] = await meet(person, { Championship: '4 games' });
  await ann.button('Offer a draw').click();
  await bob.button('Decline').click();
  await expect(ann.main).toContainText('Bob declined your offer');
  await exchange([ann, bob], 'f5d6');
  await bob.button('Offer a draw').click();
  await ann.button('Accept').click();
  for (const player of [ann, bob]) {
    await expect(player.status).toHaveText('A draw. Both players agreed.');
    await expect(player.main).toContainText('Ann ½ : ½ Bob');
  }
  await Promise.all([ann, bob].map((player) => player.button('Next game').click()));
  await bob.move('f5');
  await ann.confirm('Leave');
  await expect(bob.status).toHaveText('You win! White left the game.');
  await expect(bob.main).toContainText('Ann ½ : 1½ Bob Bob wins the championship.');
  await expect(await ann.savedGames()).toHaveText([/^Loss/, /^Draw/]);
});

test('a move, a message and an invitation wait for someone who is offline', async ({ person }) => {
  const [ann, bob] = await meet(person, { Game: 'Classic Reversi' });
  await bob.page.goto('about:blank');
  await ann.move('d4');
  await ann.say('Your turn');
  await expect(ann.log).toContainText('on its way');
  await ann.link('Play a friend').click();
  await ann.page.getByRole('list', { name: 'Contacts' }).getByRole('link').click();
  await ann.link('Invite to a game').click();
  await ann.page.getByText('Colour, rules').click();
  await ann.field('Game').selectOption('Ringo');
  await ann.button('Invite').click();
  await expect(ann.presence).toHaveText('Connected to the relay.');
  await expect(ann.main).toContainText('Bob has yet to answer');

  await bob.open();
  await expect(bob.page).toHaveTitle(/^\(3\) Your move/);
  await expect(bob.link(/^Play a friend\s*3$/)).toBeVisible();
  await bob.link('With a friend: Your move').click();
  await bob.link(/Ann.*New: 1/).click();
  await expect(bob.log).toContainText('Your turn');
  await bob.page.goBack();
  await bob.link(/Invites you/).click();
  await bob.button('Accept').click();
  await ann.page.getByRole('gridcell', { name: /^b6/ }).click();
  await ann.page.getByRole('gridcell', { name: /^b5/ }).click();
  await expect(bob.moves).toHaveText([/b6-b5/]);
  await expect(ann.log).not.toContainText('on its way');
});

test('a blocked sender is not heard, and refused invitations are declined unseen', async ({ person }) => {
  const [ann, bob] = await meet(person);
  const cat = await person('Cat');
  await cat.join(await bob.invite());
  await expect(cat.presence).toContainText('is here');
  await bob.block('Ann');
  await bob.open('#/online');
  await bob.field('Refuse invitations from contacts').check();

  await ann.say('Let me in');
  await ann.setUp('Live', { Opponent: 'Bob' });
  await expect(ann.presence).toHaveText('Connected to the relay.');
  // Cat's answer shows that Bob's page has dealt with what the relay had before it.
  await cat.setUp('Live', { Opponent: 'Bob' });
  await expect(cat.main).toContainText('Bob has declined');
  await expect(ann.main).toContainText('has yet to answer');
  await expect(bob.page).toHaveTitle(/^\(1\) Your move/);
  expect(Object.keys(await bob.stored()).filter((key) => key.includes('message'))).toEqual([]);

  await bob.field('Refuse invitations from contacts').uncheck();
  await bob.button('Unblock').click();
  await ann.page.reload();
  await expect(ann.main).toContainText('Bob has declined');
  await ann.openContact('Bob');
  await ann.say('Thank you');
  await bob.openContact('Ann');
  await expect(bob.log.locator('bdi')).toHaveText(['Thank you']);
});

test('nothing is lost when the relay restarts empty, limits the rate and wants to know who is asking', async ({
  person,
  relay,
}) => {
  test.slow();
  const [ann, bob] = await meet(person);
  await exchange([ann, bob], 'e6f4');
  await bob.page.goto('about:blank');
  await ann.move('e3');
  await ann.say('Still there?');
  await relay.stop();
  await expect(ann.presence).toContainText('No connection');
  await relay.start('--auth', '--rate', '10000');
  await bob.page.goBack();
  await bob.move('f6');
  await expect(bob.log).toContainText('Still there?');

  await relay.restart('--rate', '20');
  await expect(ann.presence).toContainText('is here');
  const lines = Array.from({ length: 20 }, (_, index) => `Line ${index}`);
  await ann.move('g5');
  for (const line of lines) await ann.say(line);
  await expect(ann.presence).toContainText('holding something back');
  await expect(bob.log.locator('bdi')).toHaveText(['Still there?', ...lines], { timeout: 120_000 });
  await relay.restart('--rate', '10000');
  await exchange([ann, bob], SHORTEST.slice(10), SHORTEST.slice(0, 10));
  await bothShow([ann, bob], SHORTEST);
});

test('a third person, an illegal move and bad messages change nothing, and old events do no harm', async ({
  person,
  relay,
}) => {
  const [ann, bob, link] = await meet(person);
  await exchange([ann, bob], 'f5d6c3');
  const eve = await person('Eve');
  await eve.join(link);
  await expect(eve.main).toContainText('no longer open');

  const values = async (player, kind) =>
    Object.entries(await player.stored()).flatMap(([key, text]) => (key.includes(kind) ? [JSON.parse(text)] : []));
  const [[stored], people] = [await values(bob, ':game:'), await values(bob, ':person:')];
  const [own, other] = ['Bob', 'Ann'].map((name) => people.find(({ value }) => value.card.name === name).value);
  const [id, { seats }] = [new URLSearchParams(link).get('id'), stored.meeting];
  const news = (moves, acts) =>
    JSON.stringify({
      v: 2,
      pace: 25,
      letter: {
        news: { id, rules: 'standard', seats, terms: {}, moves, name: 'Bob', stance: { acts }, echo: { acts }, at: 0 },
      },
    });
  const wrap = (kind, content) => wrapEvent({ kind, content }, hexToBytes(own.secret.open), other.key);
  const letters = [
    news('f5d6c3a1', 3),
    news('f5d6c3d3c4', 3),
    news('f5', 1),
    news('f5d6', 2),
    '{"v":2',
    news('f5d6c3d3', 3) + ' '.repeat(14_100),
  ];
  const events = [...letters.map((text) => wrap(6464, text)), wrap(14, 'a'.repeat(1001)), wrap(14, 'Done')];
  await bob.page.evaluate(
    ([url, events]) => {
      const socket = new WebSocket(url);
      socket.onopen = () => events.map((event) => socket.send(JSON.stringify(['EVENT', event])));
    },
    [relay.url, events],
  );
  await expect(ann.log.locator('bdi')).toHaveText(['Done']);
  await ann.shows('f5d6c3');

  // Without its postmarks, a page gets every event again, in the order of their random dates.
  await ann.page.evaluate(() =>
    Object.keys(localStorage).map((key) => key.includes(':post:') && localStorage.removeItem(key)),
  );
  await ann.page.reload();
  await exchange([ann, bob], 'd3c4', 'f5d6c3');
  await bothShow([ann, bob], 'f5d6c3d3c4');
  await expect(ann.log.locator('bdi')).toHaveText(['Done']);
});

test('the clock ends a game only while both are connected', async ({ person }) => {
  const [ann, bob] = await meet(person, { Clock: '1 min each' });
  const clock = ann.page.getByRole('timer').first();
  await expect(clock).toHaveText(/^0:5/);
  const address = bob.page.url();
  await bob.page.goto('about:blank');
  await ann.page.goto('about:blank');
  await ann.page.clock.install();
  await ann.page.goto(address);
  await expect(ann.presence).toContainText('Bob is away');
  const left = await clock.textContent();
  await ann.page.clock.runFor(120_000);
  await expect(clock).toHaveText(left);

  // All but the last second is spent, as if by thinking.
  await ann.page.evaluate(() => {
    const key = Object.keys(localStorage).find((key) => key.includes(':game:'));
    const game = JSON.parse(localStorage[key]);
    game.meeting.stances[0].spent = 59_000;
    localStorage[key] = JSON.stringify(game);
  });
  await ann.page.reload();
  await expect(clock).toHaveText('0:01');
  await bob.page.goto(address);
  await expect(bob.status).toHaveText('You win! Black ran out of time.');
});

test('two windows of one browser can play each other', async ({ person, site }) => {
  const ann = await person('Ann');
  const bob = new Player(await ann.page.context().newPage(), site, 'Bob');
  await bob.join(await ann.invite());
  await exchange([ann, bob], 'f5d6');
  await bob.say('Hello');
  await expect(ann.log).toContainText('Hello');
  await bothShow([ann, bob], 'f5d6');
});

test('a site without a relay offers play by link, and tests a relay that is pasted', async ({
  person,
  site,
  relay,
}) => {
  site.config = { relays: [] };
  const [ann, stopped] = [await person('Ann'), new Relay()];
  await stopped.start();
  await stopped.stop();
  await ann.open('#/friends');
  await expect(ann.page.getByRole('radio', { name: 'By link' })).toBeChecked();
  expect(site.requests.filter((url) => url.includes('nostr'))).toEqual([]);
  await ann.page.getByRole('radio', { name: 'Live' }).check();
  for (const [address, fault] of [
    ['two words', 'not a relay'],
    [stopped.url, 'could not be reached'],
  ]) {
    await ann.field('Relay address (wss://…)').fill(address);
    await ann.button('Test and use').click();
    await expect(ann.page.getByRole('alert')).toContainText(fault);
  }
  await ann.field('Relay address (wss://…)').fill(` ${relay.url}/ `);
  await ann.button('Test and use').click();
  await expect(ann.button('Invite')).toBeVisible();
  expect(new URLSearchParams(await ann.invite()).getAll('relay')).toEqual([relay.url]);
});

test('a contact sees a profile’s photo and words', async ({ person }) => {
  const [ann, bob] = await meet(person);
  await ann.register('secret');
  await ann.field('Choose a photo').setInputFiles('web/app/static/icon-512.png');
  await ann.field('A few words about you').fill('I like <b>corners</b>');
  await ann.button('Save').click();
  await bob.link('Play a friend').click();
  await bob.page.getByRole('list', { name: 'Contacts' }).getByRole('link').click();
  await expect(bob.main).toContainText('I like <b>corners</b>');
  await expect(bob.main.locator('img')).toHaveJSProperty('naturalWidth', 96);
});
