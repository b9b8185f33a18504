import { BLACK_PASSES, expect, Game, test } from './app.mjs';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

async function copyLink(app) {
  await app.button('Share').click();
  await app.button('Copy link').click();
  await expect(app.dialog).toContainText('Copied.');
  await app.button('Close').click();
  return app.page.evaluate(() => navigator.clipboard.readText());
}

test('the link shows what the screen shows', async ({ app, page, site }) => {
  await app.openWithFriend();
  await app.play('f5d6c3d3');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('ArrowLeft');
  expect(await copyLink(app)).toBe(`${site.url}#moves=f5d6c3d3&at=2`);
  await app.play('c5');
  expect(await copyLink(app)).toBe(`${site.url}#moves=f5d6c5`);
});

test('the system’s share sheet gets the link', async ({ app, page, site }) => {
  await page.addInitScript(() => {
    navigator.share = async ({ url }) => Object.assign(window, { shared: url });
  });
  await app.open('#moves=f5d6');
  await app.button('Share').click();
  await app.button('Send…').click();
  expect(await page.evaluate(() => window.shared)).toBe(`${site.url}#moves=f5d6`);
});

test('a link opens at its move, and back, forward and reload do as expected', async ({ app, page }) => {
  await app.open('#moves=f5d6c3d3&at=1&later=ignored');
  await app.shows('f5');
  await app.button('Next move').click();
  await page.reload();
  await app.shows('f5d6');
  await app.play('c5');
  await page.reload();
  await app.shows('f5d6c5');
  await page.goBack();
  await app.shows('f5d6');
  await expect(app.moves).toHaveCount(4);
  await page.goForward();
  await app.shows('f5d6c5');
});

test('a friend’s link leaves your own game as it was', async ({ app, page }) => {
  await app.openWithFriend();
  await app.play('e6f4e3');
  await app.open('#moves=f5d6c3');
  await app.button('Play as Black').click();
  await expect(app.moves).toHaveCount(4);
  await page.getByRole('link', { name: 'Back to my game' }).click();
  await app.shows('e6f4e3');
  await app.open();
  await app.shows('e6f4e3');
  await expect(await app.savedGames()).toHaveCount(2);
});

test('a bad link names its fault as text, and shows the game up to it', async ({ app, page }) => {
  for (const [fragment, message, shown] of [
    ['#moves=f5d6a1c3', 'Move 3, “a1”, flips nothing.', 'f5d6'],
    ['#moves=f5z9', 'Move 2, “z9”, is not a square.', 'f5'],
    ['#moves=f5&rules=%3Cb%3Ehex', 'the rules “<b>hex”', ''],
    ['#from=XO', 'start position in this link is damaged', ''],
  ]) {
    await app.open(fragment);
    await expect(page.getByRole('alert')).toContainText(message);
    await app.shows(shown);
  }
});

test('a side set to move without a move passes, and colours and signs stay', async ({ app }) => {
  const cells = '-XXXXXX--XXXXXX-XXXXXXX-XXXXXXX-XXXXXXX-XXXXXXX-XXXXXXX-OXXXXXX-';
  await app.openWith({ hints: { values: 'both' } }, `#from=${cells}X`);
  expect(await app.board()).toBe(cells);
  await expect(app.status).toHaveText('White to move');
  await expect(app.cell('a2')).toHaveText('+64');
  await expect(app.cell('a2')).toHaveAccessibleDescription(/Exact value 64/);
  await app.open(`#from=${Game.parse(BLACK_PASSES).board()}X&moves=g3`);
  await app.shows(`${BLACK_PASSES}g3`);
});

test('the Tiger is named in all four forms', async ({ app, page }) => {
  for (const moves of ['f5d6c3d3c4', 'e6f4c3c4d3', 'd3c5f6f5e6', 'c4e3f6e6f5']) {
    await app.open(`#moves=${moves}`);
    await app.shows(moves);
    await expect(page.getByText('Tiger opening')).toBeVisible();
  }
});
