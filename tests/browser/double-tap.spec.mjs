// The second tap of a double tap presses nothing, unless the button is one that steps.

import { doubleTap, expect, PHONE, test } from './app.mjs';

test.use(PHONE);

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

test('in a lesson, a double tap keeps a wrong move’s reason and goes one step on', async ({ app, page }) => {
  const box = page.locator('.coach');
  await app.open('#/lesson/first-flip/3');
  await doubleTap(app.cell('d5'));
  await app.cell('d5').tap();
  await expect(box).toContainText('That crosses the white line');
  await app.button('Try again').tap();
  await app.cell('g4').tap();
  await doubleTap(app.button('Next'));
  await expect(box).toContainText('4 of 5');
  await app.open('#/lesson/first-flip/5');
  await app.button('Show').click();
  await doubleTap(app.button('Next'));
  await app.link('Next lesson').click({ trial: true });
  await expect(box).toContainText('Lesson finished');
});

test('a double tap on a square is one move, or one disc in the editor', async ({ app }) => {
  await app.openWithFriend();
  await doubleTap(app.cell('f5'));
  await expect(app.status).toHaveText('White to move');
  await app.open('#/editor');
  await doubleTap(app.cell('a1'));
  await expect(app.cell('a1')).toHaveAccessibleName('a1, black');
});
