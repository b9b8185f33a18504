// The clock of a game on one device. The page's own time is in the test's hands.

import { expect, PHONE, test } from './app.mjs';

test.use(PHONE);
test.beforeEach(({ page }) => page.clock.install());
const clocks = (page) => page.getByRole('timer');

/** Each side's milliseconds, as they are stored. */
async function left(app) {
  const stored = await app.stored();
  return JSON.parse(stored[`reversi:game:${stored['reversi:current']}`]).clock.slice(2);
}

test('two on one device: the increment, a reload, and a loss on time that is recorded and exported', async ({
  app,
  page,
}) => {
  await app.open();
  await app.button('New game').click();
  await page.getByRole('radio', { name: 'Friend on this device' }).check();
  await page.getByLabel('Clock').selectOption('3 min each');
  const choices = (label) => page.getByLabel(label).getByRole('option').allTextContents();
  await expect.poll(async () => (await choices('Increment')).at(-1)).toBe('+30 s a move');
  expect((await choices('Clock')).join()).toMatch(/^No clock,1 min each,.*,30 min each$/);
  await page.getByLabel('Increment').selectOption('+30 s a move');
  await app.button('Start').click();
  await page.clock.fastForward(600_000);
  await expect(clocks(page)).toHaveText(['3:00', '3:00']);
  await app.play('f5');
  await page.clock.fastForward(120_000);
  await app.play('d6');
  await page.reload();
  await expect(clocks(page)).toHaveText([/^[23]:/, /^1:[123]\d/]);
  await app.button('Resign').click();
  await app.setHidden(true);
  await page.clock.fastForward(180_000);
  await expect(app.status).toHaveText('White wins. Black ran out of time.');
  await expect(app.dialog).toHaveCount(0);
  await app.setHidden(false);

  await app.button('Share').click();
  await page.getByRole('radio', { name: 'Export' }).check();
  await expect(app.dialog.getByRole('textbox')).toHaveValue(/"time forfeit".*TimeControl "180\+30"/s);
  await page.keyboard.press('Escape');
  await app.button('Rematch').click();
  await expect(clocks(page)).toHaveText(['3:00', '3:00']);
  await app.hasGames(['Black ran out of time']);
});

test('against the computer it pauses while the page is hidden or on another screen', async ({ app, page }) => {
  await app.openWith({ game: { minutes: 3, level: 10 } });
  await app.play('f5');
  await expect(app.moves).toHaveCount(2);
  await expect(app.status).toHaveText('Your move');
  await app.setHidden(true);
  await expect(page.locator('.clock.running')).toHaveCount(0);
  await page.clock.fastForward(600_000);
  await app.setHidden(false);
  await app.savedGames();
  await page.clock.fastForward(600_000);
  await page.goBack();
  await expect(page.locator('.clock.running')).toHaveCount(1);
  await page.clock.fastForward(60_000);
  await expect(clocks(page).first()).toHaveText(/^(1:|2:00)/);
  const [, computer] = await left(app);
  expect(computer).toBeGreaterThan(170_000);
  expect(computer).toBeLessThan(180_000);
});
