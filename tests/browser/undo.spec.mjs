// Whatever destroys can be undone.

import { expect, PHONE, test } from './app.mjs';

test.use(PHONE);

test('the editor’s Clear is undone and redone, also after a reload and by keys', async ({ app, page }) => {
  await app.open('#/editor');
  await app.play('a1b1');
  const entered = await app.board();
  await app.button('Clear').click();
  await page.reload();
  await app.button('Undo').click();
  await expect.poll(() => app.board()).toBe(entered);
  await page.keyboard.press('Control+Shift+Z');
  await expect.poll(() => app.board()).toBe('-'.repeat(64));
});

test('the analysis board undoes a deletion, a promotion and a note', async ({ app, page }) => {
  await app.open('#/analysis?moves=f5d6c3d3&at=2');
  await app.button('Delete').click();
  await app.dialog.getByRole('button', { name: 'Delete' }).click();
  await expect(app.moves).toHaveCount(1);
  await app.button('Undo').click();
  await app.play('c5');
  await app.button('Promote variation').click();
  await expect.poll(() => app.transcript()).toBe('f5d6c5c3d3');
  await page.keyboard.press('Control+Z');
  await expect.poll(() => app.transcript()).toBe('f5d6c3c5d3');

  await page.getByRole('radio', { name: 'Notes' }).check();
  await page.getByRole('textbox').pressSequentially('Too soon');
  await app.button('Undo').click();
  await expect(page.getByRole('textbox')).toHaveValue('');
  await app.button('Redo').click();
  await expect(page.getByRole('textbox')).toHaveValue('Too soon');
});

test('a move from an earlier position says what it replaced, and that can be brought back', async ({ app, page }) => {
  await app.openWithFriend();
  await app.play('f5d6c3d3c4f4f6f3');
  for (let step = 0; step < 6; step++) await page.keyboard.press('ArrowLeft');
  await app.play('c5f4');
  await page.reload();
  await expect(page.getByRole('alert')).toHaveText('Your move replaced 6 moves.');
  await expect(app.button('Bring back')).toBeInViewport({ ratio: 1 });
  await app.button('Bring back').click();
  await app.shows('f5d6c3d3c4f4f6f3');
  await expect(page.getByRole('alert')).toHaveCount(0);
});
