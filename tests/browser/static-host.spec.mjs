// Live play on a site that has no relay of its own, and when relays fail.

import jsQR from 'jsqr';
import { bothShow, exchange, expect, meet, test } from './friends.mjs';

const relaysOf = (link) => new URLSearchParams(link).getAll('relay');

test('public relays are named, and nothing connects unasked', async ({ person, site }) => {
  site.config = { public: undefined };
  const ann = await person('Ann');
  await ann.open('#/friends');
  await expect(ann.page.getByRole('radio', { name: 'Live' })).toBeChecked();
  await expect(ann.main).toContainText(/This connects you to (wss:\/\/[\w.]+, ){4}now.*These are public relays/);
  await ann.open('#/online');
  await expect(ann.page.getByRole('list', { name: 'Relays' }).getByRole('listitem')).toHaveText(
    Array(4).fill(/Not in use/),
  );
  expect(ann.sockets).toEqual([]);
});

test('the owner’s public relays are tested, and one that is added later needs a new yes', async ({
  person,
  relayWith,
  site,
}) => {
  const [refusing, good, later] = [
    await relayWith({ refuses: () => 'restricted: pay first' }),
    await relayWith(),
    await relayWith(),
  ];
  const [ann, bob] = [await person('Ann'), await person('Bob')];
  site.config = { public: [refusing.url] };
  await ann.setUp('Live');
  await expect(ann.page.getByRole('alert')).toContainText('It said: “restricted: pay first”');
  expect(await ann.stored()).toEqual({});

  site.config = { public: [refusing.url, good.url] };
  await ann.page.reload();
  const link = await ann.invite();
  expect(relaysOf(link)).toEqual([good.url]);
  await bob.join(link);
  await exchange([ann, bob], 'f5d6');

  site.config.public.push(later.url);
  await ann.page.reload();
  expect(relaysOf(await ann.invite())).toEqual([good.url]);
  expect(ann.sockets.filter((url) => url.startsWith(later.url))).toEqual([]);
  const agreed = await ann.invite({ [`Also test and use these public relays: ${later.url}`]: true });
  expect(relaysOf(agreed)).toEqual([good.url, later.url]);
});

test('a game goes on when one relay is down, by link when all are, and live again', async ({ person, relayWith }) => {
  const [first, second] = [await relayWith(), await relayWith()];
  const [ann, bob] = await meet(person, { Rated: true });
  await first.stop();
  await exchange([ann, bob], 'f5d6');
  await ann.shows('f5d6');
  await expect(ann.button('Go on by link')).toHaveCount(0);

  await second.stop();
  await expect(ann.presence).toContainText('No connection');
  for (const [from, to, move] of [
    [ann, bob, 'c3'],
    [bob, ann, 'd3'],
  ]) {
    await from.move(move);
    await to.page.goto(await from.reply('Go on by link'));
  }
  await bothShow([ann, bob], 'f5d6c3d3');

  await second.start();
  await Promise.all([ann, bob].map(({ page }) => page.reload()));
  await ann.move('c4');
  await bob.confirm('Resign');
  await expect(ann.main).toContainText('Ann 1200 +16 · Bob 1200 −16');
});

test('an invitation’s QR code holds its link', async ({ person, relayWith }) => {
  await relayWith();
  const ann = await person('Ann');
  const link = await ann.invite({ Rated: true, Clock: '5 min each' });
  const [size, pixels] = await ann.page.getByRole('img', { name: 'QR code' }).evaluate(async (image) => {
    await image.decode();
    const size = 2 * image.clientWidth;
    const context = new OffscreenCanvas(size, size).getContext('2d');
    context.drawImage(image, 0, 0, size, size);
    return [size, [...context.getImageData(0, 0, size, size).data].join()];
  });
  expect(jsQR(Uint8ClampedArray.from(pixels.split(',')), size, size).data).toBe(link);
});

test('a hidden page notifies of the player’s turn and of a message, once that is allowed', async ({
  person,
  relayWith,
}) => {
  await relayWith();
  const [ann, bob] = [await person('Ann'), await person('Bob', { serviceWorkers: 'allow' })];
  // A headless browser shows none, so its permission and its showing are stood in for.
  await bob.page.addInitScript(() => {
    Object.assign(window, { shown: [], answer: 'denied' });
    Object.defineProperty(Notification, 'permission', { get: () => window.answer });
    Notification.requestPermission = async () => window.answer;
    ServiceWorkerRegistration.prototype.showNotification = async (title) => window.shown.push(title);
  });
  await bob.join(await ann.invite());
  await ann.say('Before');
  await expect(bob.log).toContainText('Before');
  await bob.open('#/online');
  const notify = bob.field('Notify me of my turn and of messages');
  await notify.click();
  await expect(bob.page.getByRole('alert')).toContainText('does not allow notifications');
  await expect(notify).not.toBeChecked();
  await bob.page.evaluate(
    () => Object.assign(window, { answer: 'granted' }) && navigator.serviceWorker.ready.then(() => {}),
  );
  await notify.check();

  await ann.say('In view');
  await expect(bob.page).toHaveTitle(/^\(\d\) New message/);
  await expect(ann.log).not.toContainText('on its way');
  await bob.setHidden(true);
  await ann.move('f5');
  await expect(bob.page).toHaveTitle(/Your move/);
  await ann.say('Hidden');
  await expect.poll(() => bob.page.evaluate(() => window.shown)).toEqual(['Your move', 'New message']);
});
