import { App, expect, SHORTEST, test } from './app.mjs';

test('game, undone moves and settings survive a reload', async ({ app, page }) => {
  await app.open();
  await app.choose('Opponent', 'Friend on this device');
  await app.choose('Discs', 'Gold and black');
  await app.button('Dismiss').click();
  await app.play('f5d6c3');
  await app.button('Undo').click();
  await page.reload();
  await app.shows('f5d6');
  await app.button('Redo').click();
  await app.shows('f5d6c3');
  await expect(page.locator('html')).toHaveAttribute('data-discs', 'gold');
  await expect(app.button('Dismiss')).toHaveCount(0);
});

test('a new game keeps the old one, which can be resumed or deleted', async ({ app, page }) => {
  await app.openWithFriend();
  await app.play('f5d6');
  await app.button('New game').click();
  await app.button('Start').click();
  await page.reload();
  await app.shows('');
  await (await app.savedGames()).getByRole('link').click();
  await app.shows('f5d6');
  await (await app.savedGames()).getByRole('button', { name: 'Delete' }).click();
  await app.dialog.getByRole('button', { name: 'Delete' }).click();
  await page.reload();
  await expect(page.getByText('Every game you play is kept here')).toBeVisible();
});

test('play goes on when storage throws', async ({ app, page }) => {
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('denied', 'SecurityError');
        },
      });
    }
  });
  await app.open();
  await app.play('f5');
  await expect(page.getByRole('alert')).toContainText('cannot save');
  await expect(app.moves).toHaveCount(2);
  await page.getByRole('navigation').getByRole('link', { name: 'Learn' }).click();
  await page.getByRole('link', { name: 'How to play' }).click();
  await page.getByRole('link', { name: 'Play now' }).click();
  await expect(app.moves).toHaveCount(2);
});

test('full storage harms nothing that is saved', async ({ app, page }) => {
  await app.openWithFriend();
  await app.play('f5d6');
  await page.evaluate(() => {
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage.filler = (localStorage.filler ?? '') + 'x'.repeat(size);
      } catch {
        // Too much: try half.
      }
    }
  });
  await app.play('c3d3');
  await expect(page.getByRole('alert')).toContainText('cannot save');
  await app.shows('f5d6c3d3');
  await page.reload();
  await app.shows('f5d6');
});

for (const [kind, text, message] of [
  ['damaged', '{"v":1,"moves":"f5', 'set aside'],
  ['newer', '{"v":99,"anything":[]}', 'newer version'],
]) {
  test(`${kind} data is never overwritten`, async ({ app, page }) => {
    await app.openWithFriend();
    await app.play('f5');
    await page.evaluate((text) => {
      for (const key of Object.keys(localStorage).filter((key) => /settings|game:/.test(key))) localStorage[key] = text;
    }, text);
    await page.reload();
    await expect(page.getByRole('alert')).toContainText(message);
    await app.choose('Theme', 'Dark');
    await app.play('e6');
    await expect(app.moves).toHaveCount(2);
    expect(Object.values(await app.stored()).filter((value) => value === text)).toHaveLength(2);
  });
}

test('two tabs each finish a game, and both are kept', async ({ app, context, page, site }) => {
  const other = new App(await context.newPage(), site);
  await app.openWithFriend();
  await other.open();
  await app.play(SHORTEST.slice(0, 8));
  await other.play('f5d6');
  await page.reload();
  await app.play(SHORTEST.slice(8));
  await other.button('Resign').click();
  await other.button('Black resigns').click();
  await expect(other.status).toContainText('resigned');
  const games = await other.savedGames();
  await expect(games.filter({ hasText: '13 discs to 0' })).toHaveCount(1);
  await expect(games.filter({ hasText: 'Black resigned' })).toHaveCount(1);
});

test('two tabs on one game follow each other, and the computer answers once', async ({ app, context, site }) => {
  await app.open();
  await app.play('f5');
  await expect(app.moves).toHaveCount(2);
  const other = new App(await context.newPage(), site);
  await other.open();
  await other.page
    .getByRole('gridcell', { name: /legal move/ })
    .first()
    .click();
  for (const tab of [app, other]) await expect(tab.moves).toHaveCount(4);
  await expect.poll(async () => (await app.transcript()) === (await other.transcript())).toBe(true);
});

test('a new game begun after opening the current one from the list survives a reload', async ({ app, page }) => {
  await app.openWithFriend();
  await app.play('f5');
  await (await app.savedGames()).getByRole('link').click();
  await app.button('New game').click();
  await app.button('Start').click();
  await app.play('d3');
  await page.reload();
  await app.shows('d3');
});

test('the address of a game that is not here says so', async ({ app, page }) => {
  await app.open('#/game/00000000000000aa');
  await expect(page.getByRole('alert')).toContainText('not saved on this device');
  await expect(page).toHaveURL(/#\/$/);
});

test('a new level reaches this tab’s game from any screen, and no other tab’s', async ({
  app,
  context,
  page,
  site,
}) => {
  const other = new App(await context.newPage(), site);
  await other.open();
  await app.open();
  await app.play('f5');
  await expect(app.moves).toHaveCount(2);
  await other.choose('Level', '10 – Full strength');
  await other.choose('Theme', 'Dark');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect(page.getByText('Computer · 0')).toBeVisible();

  await app.savedGames();
  await app.choose('Level', '7 – Expert');
  await page.goBack();
  await expect(page.getByRole('group', { name: /^White/ })).toContainText('Computer · 7');
});
