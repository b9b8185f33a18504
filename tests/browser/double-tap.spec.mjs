// The second tap of a double tap never presses what the first has brought under the finger.

import { expect, test } from './app.mjs';

test.use({ serviceWorkers: 'block', viewport: { width: 360, height: 640 }, hasTouch: true });

/** At a share of the control's width. */
async function doubleTap(control, across = 0.5) {
  await control.click({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  const { touchscreen } = control.page();
  await touchscreen.tap(x + width * across, y + height / 2);
  await touchscreen.tap(x + width * across + 3, y + height / 2 + 3);
}

for (const across of [0.2, 0.8]) {
  test(`a double tap on "Next puzzle", ${across} of the way across, costs nothing`, async ({ app, page }) => {
    await app.open('#/puzzles');
    const [next, reveal, rating] = [
      app.button('Next puzzle'),
      app.button('Show the move'),
      page.getByText('Your rating'),
    ];
    await expect(async () => {
      if (await reveal.isVisible()) await reveal.click({ timeout: 1000 });
      await expect(next).toBeVisible({ timeout: 1000 });
    }).toPass();
    await doubleTap(next, across);
    await app.button('Hint').click({ trial: true });
    await expect(rating).toHaveText(/^Your rating: \d+$/);
    expect(JSON.parse((await app.stored())['reversi:progress']).progress.tries).toBe(1);
    // A tap that is meant works.
    await reveal.tap();
    await expect(rating).toHaveText(/−\d+$/);
  });
}

test('a double tap on a dialog’s button plays no move on the board behind it', async ({ app }) => {
  await app.openWithFriend();
  await app.play('f5d6c3d3c4f4f6f3e6e7');
  for (const across of [0.1, 0.5, 0.9]) {
    await app.button('Resign').click();
    await doubleTap(app.button('Keep playing'), across);
    await app.cell('a1').click({ trial: true });
    await expect(app.status).toHaveText('Black to move');
    await expect(app.moves).toHaveCount(10);
  }
});

test('a double tap opens a dialog and leaves it open, and a button that stays takes both taps', async ({ app }) => {
  await app.openWithFriend();
  await app.play('f5d6c3');
  await doubleTap(app.button('Undo'));
  await app.shows('f5');
  await doubleTap(app.button('Resign'));
  await app.button('Keep playing').click();
  await expect(app.status).toHaveText('White to move');
});
