// The archive in a real IndexedDB: the sweep, other tabs, and backups.

import { asBackup, career, isGame } from '../support/career.mjs';
import { Game, SHORTEST } from './app.mjs';
import { expect, Player, test } from './friends.mjs';

const CAREER = career([Game.parse(SHORTEST)], 1200);
const working = (player) =>
  player.page.evaluate(() => Object.keys(localStorage).filter((key) => /:(game|review):/.test(key)).length);
const swept = (player, left = 0) => expect.poll(() => working(player), { timeout: 60_000 }).toBe(left);
const count = (player) => player.page.locator('summary [role=status]');

async function seed(player, texts) {
  await player.page.goto(`${player.site.url}config.json`);
  await player.page.evaluate((texts) => texts.map(([key, text]) => localStorage.setItem(key, text)), texts);
}

test('a device that was full opens whole, though its tab is killed again and again during the sweep', async ({
  person,
}) => {
  test.slow();
  const ann = await person('Ann');
  await seed(ann, CAREER);
  await ann.page.evaluate(() => {
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage.filler = (localStorage.filler ?? '') + 'x'.repeat(size);
      } catch {
        // Too much: try half.
      }
    }
  });
  // Each tab dies at one step: before a transaction commits, before the first key is removed, and among the removals.
  for (const [owner, method, calls] of [
    ['IDBObjectStore', 'put', 50],
    ['Storage', 'removeItem', 1],
    ['Storage', 'removeItem', 450],
  ]) {
    const page = await ann.page.context().newPage();
    await page.addInitScript(
      ([owner, method, calls]) => {
        const { prototype } = window[owner];
        const original = prototype[method];
        prototype[method] = function (...values) {
          if (--calls === 0) alert('now');
          return original.apply(this, values);
        };
      },
      [owner, method, calls],
    );
    await Promise.all([page.waitForEvent('dialog', { timeout: 60_000 }), page.goto(`${ann.site.url}#/how-to-play`)]);
    await page.close();
  }
  await ann.open('#/games');
  await expect(count(ann)).toHaveText(/^1,?200 games/);
  await swept(ann);
  expect(await ann.archived()).toEqual(Object.fromEntries(CAREER.filter(isGame)));
  await ann.page.reload();
  await expect(count(ann)).toHaveText(/^1,?200 games/);
  await expect(ann.main.getByRole('listitem')).toHaveCount(20);
});

test('the sweep waits until nothing has changed for two seconds', async ({ person }) => {
  const ann = await person('Ann');
  await ann.page.clock.install();
  // Only the whole app sweeps.
  await ann.openWith({ game: { opponent: 'friend' } }, '#/games');
  await ann.open('#/');
  await ann.play(SHORTEST);
  await ann.button('Rematch').click();
  await swept(ann, 1);
  await ann.play(SHORTEST);
  await expect(ann.button('Rematch')).toBeVisible();
  await ann.holdReplies();
  await ann.button('Rematch').click();
  await expect.poll(() => ann.page.clock.runFor(0).then(() => working(ann))).toBe(2);
  await ann.page.clock.runFor(1999);
  await ann.page.waitForTimeout(500);
  expect(await working(ann)).toBe(2);
  await ann.page.clock.runFor(1);
  await swept(ann, 1);
});

test('an archived game opens, takes a note that another tab sees, and is deleted', async ({ person }) => {
  const ann = await person('Ann');
  await ann.openWithFriend();
  await ann.play(SHORTEST);
  await ann.button('Rematch').click();
  const games = await ann.savedGames();
  // The rematch is a game too, although nobody has moved in it.
  await swept(ann, 1);
  await expect(games).toHaveText([/Black wins/]);

  const address = await games.getByRole('link').getAttribute('href');
  const tab = new Player(await ann.page.context().newPage(), ann.site, 'Ann');
  await tab.open(address);
  await tab.shows(SHORTEST);
  await games.getByRole('button', { name: 'Review' }).click();
  await ann.fullReview();
  await tab.link('Analyse').click();
  for (const { page } of [ann, tab]) await page.getByRole('radio', { name: 'Notes' }).check();
  await ann.page.getByRole('textbox').fill('Wiped out');
  await expect.poll(async () => JSON.stringify(await ann.archived()), { timeout: 60_000 }).toContain('Wiped out');
  await expect(tab.page.getByRole('textbox')).toHaveValue('Wiped out');

  await (await ann.savedGames()).getByRole('button', { name: 'Delete' }).click();
  await ann.dialog.getByRole('button', { name: 'Delete' }).click();
  await expect(tab.page.getByRole('alert')).toContainText('deleted in another tab');
  await swept(ann, 1);
  expect(await ann.archived()).toEqual({});
});

test('a backup comes back equal, after a restore that was cut short', async ({ person }) => {
  test.slow();
  const [ann, file] = [await person('Ann'), asBackup(CAREER)];
  await ann.restore(file.subarray(0, file.length * 0.8));
  await expect(ann.page.getByRole('alert')).toContainText('damaged or cut short', { timeout: 60_000 });
  const restored = Object.keys(await ann.archived()).length;
  await ann.restore(file);
  await expect(ann.main).toContainText(new RegExp(`Already here: ${restored}\\.`), { timeout: 60_000 });
  expect(await working(ann)).toBe(0);

  const essence = (texts) =>
    Object.fromEntries(texts.filter(isGame).map(([key, text]) => [key, { ...JSON.parse(text), v: 0 }]));
  const pages = String(await ann.saveBackup())
    .trim()
    .split('\n')
    .slice(1);
  expect(essence(pages.flatMap((line) => Object.entries(JSON.parse(line))))).toEqual(essence(CAREER));
  await ann.button('Settings').click();
  await expect(ann.dialog).toContainText(/Last backup: .*Reversi takes [\d.]+ MB/);
});

test('without IndexedDB every game stays where it is, and the player is told', async ({ person }) => {
  const ann = await person('Ann');
  await ann.page.addInitScript(() => Object.defineProperty(window, 'indexedDB', { value: undefined }));
  await seed(ann, CAREER.slice(0, 14));
  await ann.open('#/games');
  await expect(ann.page.getByRole('alert')).toContainText('Nothing is deleted');
  await expect(ann.main.getByRole('listitem')).toHaveText([/wins/, /wins/, /wins/]);
  expect(String(await ann.saveBackup()).match(new RegExp(SHORTEST, 'g'))).toHaveLength(3);
  expect(await working(ann)).toBe(3);
});
