// Live play through relays with the habits of real ones.

import { finalizeEvent, generateSecretKey } from 'nostr-tools/pure';
import { Game, SHORTEST } from './app.mjs';
import { bothShow, exchange, expect, meet, test } from './friends.mjs';

const TERMS = { Rated: true, Clock: '10 min each' };
const DAY = 86_400;
const HABITS = {
  'guards private messages': { guards: true },
  'gives the oldest events first': { oldestFirst: true },
  'serves old signs of life': { keepsPassing: true },
  'refuses what nobody listens for': { mutes: true },
  'limits the rate': { rate: { events: 8, milliseconds: 5000 } },
  'refuses old events': { checksDates: true },
  'drops a request': { dropsRequests: true },
  'limits the size': { largest: 65_536 },
  'keeps events for ever': {},
};
const reasons = (relay) => new Set(relay.log.flatMap(({ reason }) => reason?.split(':')[0] ?? []));

/** A rated game with a clock, a message each way, and a reload. */
async function playThrough(person, moves) {
  const [ann, bob] = [await person('Ann'), await person('Bob')];
  await bob.join(await ann.invite(TERMS));
  await expect(bob.presence).toContainText('is here', { timeout: 45_000 });
  await ann.say('Good luck');
  await exchange([ann, bob], moves.slice(0, 6));
  await bob.page.reload();
  await bob.say('And to you');
  await exchange([ann, bob], moves.slice(6), moves.slice(0, 6));
  await bothShow([ann, bob], moves);
  const changes =
    Game.parse(moves).result().winner === 'black' ? 'Ann 1200 +16 · Bob 1200 −16' : 'Ann 1200 −16 · Bob 1200 +16';
  for (const player of [ann, bob]) {
    await expect(player.main).toContainText(changes);
    await expect(player.log.locator('bdi')).toHaveText(['Good luck', 'And to you']);
    await expect(player.log).not.toContainText('on its way');
  }
}

for (const [habit, habits] of Object.entries(HABITS)) {
  test(`a whole game through a relay that ${habit}`, async ({ person, relayWith }) => {
    const relay = await relayWith(habits);
    await playThrough(person, SHORTEST);
    const kept = relay.log.map(({ event }) => event).filter(({ kind }) => kind === 1059);
    const lives = kept.map(({ tags, created_at }) => Object.fromEntries(tags).expiration - created_at);
    expect(new Set(lives)).toEqual(new Set([32 * DAY]));
  });
}

test('a whole game through a relay with every habit, beside one that refuses', async ({ person, relayWith }) => {
  test.slow();
  const refusing = await relayWith({ refuses: () => 'blocked: not on the list' });
  const relay = await relayWith(Object.assign({}, ...Object.values(HABITS)));
  const game = new Game();
  while (game.turn()) game.play(game.legalMoves()[0]);
  await playThrough(person, game.transcript());
  expect(reasons(relay)).toContain('rate-limited');
  expect(refusing.log.length).toBeLessThan(12);
});

for (const reason of [
  'blocked: not on the list',
  'restricted: members only',
  'pow: difficulty 0<20',
  'invalid: <b>no</b>',
]) {
  test(`“${reason}” is shown, and ends the sending`, async ({ person, relayWith }) => {
    const relay = await relayWith();
    const [ann, bob] = await meet(person);
    await ann.takeClock();
    relay.habits.refuses = () => reason;
    await ann.move('f5');
    await expect(ann.page.getByRole('alert')).toContainText(
      `refuses your messages, and gets no more of them. It said: “${reason}”`,
    );
    const offered = () => relay.log.filter(({ agent }) => agent === 'Ann').length;
    const before = offered();
    await ann.pass(60);
    expect(offered()).toBe(before);
    relay.habits.refuses = undefined;
    await ann.button('Try again').click();
    await bob.shows('f5');
  });
}

test('a letter behind 600 older events is found', async ({ person, relayWith }) => {
  const relay = await relayWith({ oldestFirst: true });
  const [ann, bob] = await meet(person);
  const address = bob.page.url();
  await bob.page.goto('about:blank');
  const sent = relay.events.length;
  await ann.move('f5');
  await expect.poll(() => relay.events.length).toBeGreaterThan(sent);
  await ann.page.goto('about:blank');
  const [{ tags }, secret, start] = [
    relay.events.at(-1),
    generateSecretKey(),
    Math.floor(Date.now() / 1000 - 2.5 * DAY),
  ];
  for (let index = 0; index < 600; index++) {
    relay.events.push(finalizeEvent({ kind: 1059, tags, content: '', created_at: start + index }, secret));
  }
  // The letter is on neither the first page nor the last.
  for (let index = 0; index < 250; index++) {
    relay.events.push(finalizeEvent({ kind: 1059, tags, content: '', created_at: start + 2.5 * DAY + index }, secret));
  }
  await bob.page.goto(address);
  await expect(bob.moves).toHaveCount(1, { timeout: 45_000 });
});

test('an old sign of life neither shows an opponent nor confirms a loss on time', async ({ person, relayWith }) => {
  const relay = await relayWith({ keepsPassing: true });
  const [ann, bob] = await meet(person, { Clock: '1 min each' });
  await bob.page.reload();
  await expect(bob.presence).toContainText('is here');
  expect(relay.log.some(({ event, agent }) => event.kind === 21059 && agent === 'Bob')).toBe(true);
  await bob.page.goto('about:blank');
  const address = ann.page.url();
  await ann.page.goto(`${ann.site.url}config.json`);
  await ann.page.evaluate(() => {
    const key = Object.keys(localStorage).find((key) => key.includes(':game:'));
    const game = JSON.parse(localStorage[key]);
    game.meeting.stances[0].spent = 60_000;
    localStorage[key] = JSON.stringify(game);
  });
  await ann.page.goto(address);
  await expect(ann.presence).toContainText('Bob is away');
  await expect(ann.status).toHaveText('Your move');
});

test('a sign of life that nobody hears is no trouble, and is not sent again', async ({ person, relayWith }) => {
  const relay = await relayWith({ mutes: true });
  const [ann, bob] = await meet(person);
  await bob.page.goto('about:blank');
  await ann.page.reload();
  await expect(ann.presence).toContainText('Bob is away');
  expect(relay.log.filter(({ reason }) => reason?.startsWith('mute:'))).toHaveLength(1);
});

for (const guards of [false, true]) {
  test(`a slow clock is told of${guards ? ' when it makes AUTH fail' : ', and the game goes on'}`, async ({
    person,
    relayWith,
  }) => {
    await relayWith({ checksDates: true, guards });
    const [ann, bob] = await meet(person);
    await ann.page.clock.setSystemTime(Date.now() - 300_000);
    await ann.page.reload();
    await expect(ann.page.getByRole('alert')).toContainText('This device’s clock seems to be wrong');
    if (guards) {
      await ann.page.clock.setSystemTime(Date.now());
      await expect(ann.page.getByRole('alert')).toHaveCount(0);
    }
    await expect(ann.presence).toContainText('Bob is here');
    await exchange([ann, bob], 'f5d6');
  });
}

test('a request that is dropped does not count as read', async ({ person, relayWith }) => {
  await relayWith({ dropsRequests: true });
  const ann = await person('Ann');
  await ann.page.clock.install();
  await ann.invite();
  await expect.poll(() => ann.sockets.length).toBe(1);
  await ann.pass(10);
  await ann.page.clock.fastForward(60_000);
  await expect.poll(() => ann.sockets.length).toBe(2);
  await expect(ann.presence).toHaveText('Connected to the relay.');
});

test('an earlier notice is not taken for the reason of a stall', async ({ person, relayWith }) => {
  const relay = await relayWith();
  const [ann, bob] = await meet(person);
  await ann.takeClock();
  for (const socket of relay.server.clients) socket.say('NOTICE', 'restricted: some other request');
  await ann.pass(5);
  relay.habits.stalls = true;
  await ann.move('f5');
  await ann.pass(11);
  relay.habits.stalls = false;
  await ann.pass(15);
  await bob.shows('f5');
});

test('the test of a relay says what has failed', async ({ person, relayWith, site }) => {
  test.slow();
  const [ann, relay] = [await person('Ann'), await relayWith()];
  site.config = {};
  await ann.open('#/online');
  const only = (kind) => ({ refuses: (event) => (event.kind === kind ? 'blocked: kind not allowed' : undefined) });
  for (const [habits, verdict] of [
    [only(1059), 'did not take a message to keep (kind 1059). It said: “blocked: kind not allowed”'],
    [only(21059), 'did not pass on a sign of life (kind 21059). It said: “blocked: kind not allowed”'],
    [{ forgets: true }, 'did not hand over a message that it had taken'],
    [{ guards: true, mutes: true, keepsPassing: true, checksDates: true }, 'The relay works.'],
  ]) {
    relay.habits = habits;
    await ann.field('Relay address (wss://…)').fill(relay.url);
    await ann.button('Test and use').click();
    await expect(ann.main).toContainText(verdict);
  }
});
