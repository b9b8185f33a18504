// What is shown agrees with the board, and nothing is dropped without a word.

import { App, expect, PHONE, test } from './app.mjs';

test.use(PHONE);
const DANGEROUS = 'f5f6e6f4';

test('values, replies, danger and the coach’s quarter all show at once', async ({ app, page }) => {
  const hints = { values: 'both', replies: 'both', danger: 'both' };
  await app.openWith({ hints, coach: true }, `#moves=${DANGEROUS}`);
  await expect(app.cell('g7').locator('.value')).toHaveAttribute('data-count', /^\d+$/);
  await app.button('Hint').click();
  await app.button('Show me where').click();
  await expect(page.locator('[data-tint=area]')).toHaveCount(16);
  await expect(app.cell('g7').locator('[data-tint=danger]')).toBeVisible();
});

test('Settings shows the level of the game on the board, and changes it', async ({ app, page }) => {
  const [computer, level] = [page.getByRole('group', { name: /^White/ }), page.getByLabel('Level').locator(':checked')];
  await app.open();
  await app.play('f5');
  await app.button('New game').click();
  await page.getByLabel('Level').selectOption({ index: 7 });
  await app.button('Start').click();
  await (await app.savedGames()).getByRole('link').click();
  await expect(computer).toContainText('Computer · 0');
  await app.button('Settings').click();
  await expect(level).toHaveText(/^0/);
  await page.getByLabel('Level').selectOption({ index: 7 });
  await expect(level).toHaveText(/^7/);
  await page.keyboard.press('Escape');
  await expect(computer).toContainText('Computer · 7');
});

test('a question is withdrawn once its game has ended, and Settings once its screen has gone', async ({
  app,
  page,
  context,
}) => {
  await app.openWithFriend();
  await app.play('e6f4e3f6g5d6e7f5');
  await app.button('Resign').click();
  const other = new App(await context.newPage(), app.site);
  await other.open();
  await other.play('c5');
  await expect(app.dialog).toHaveCount(0);
  await expect(app.status).toContainText('Black wins');
  await app.savedGames();
  await app.button('Settings').click();
  await page.goBack();
  await expect(app.dialog).toHaveCount(0);
});

test('a finger that just misses a Ringo piece, or its cell, still moves it', async ({ app, page }) => {
  const tapBeside = async (name, outward) => {
    const { x, y, width, height } = await app.cell(name).boundingBox();
    await page.touchscreen.tap(x + width / 2 + 18 * outward, y + height / 2);
  };
  await app.open('#rules=ringo&from=c4,f6,g6/b1,e1,g1A');
  await tapBeside('c4', 1);
  await expect(app.cell('c4')).toHaveAttribute('aria-selected', 'true');
  await tapBeside('c3', -0.8);
  await expect(app.cell('c3')).toHaveAccessibleName('c3, attacker');
});

test('a lesson tells a result only when its board has got there', async ({ app, page }) => {
  await page.clock.install();
  await app.open('#/lesson/corners/3');
  await app.cell('a6').waitFor();
  await app.holdReplies();
  await app.play('a6');
  await expect(page.locator('.coach p')).toHaveText('Watch what follows.');
  await app.button('Skip to the end').click();
  await expect(app.cell('a1')).toHaveAccessibleName('a1, white');
  await expect(page.locator('.coach p')).toContainText('White takes');
});

test('a tap on a shared game plays on against the computer, as it says', async ({ app, page }) => {
  await app.open('#moves=f5');
  await app.play('d6');
  await expect(page.getByRole('group', { name: /^Black/ })).toContainText('Computer');
  await expect(app.moves).toHaveCount(3);
});

test('a paste on a switch, and a drop on Settings, open their game', async ({ app, page }) => {
  const bring = (target, kind, text) =>
    target.evaluate(
      (target, [kind, text]) => {
        const data = new DataTransfer();
        if (kind === 'paste') data.setData('text/plain', text);
        else data.items.add(new File([text], 'game.txt'));
        const options = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
        target.dispatchEvent(new (kind === 'paste' ? ClipboardEvent : DragEvent)(kind, options));
      },
      [kind, text],
    );
  await app.open('#/learn');
  await bring(page.getByRole('switch'), 'paste', 'f5d6');
  await app.shows('f5d6');
  await app.button('Settings').click();
  await bring(app.dialog, 'drop', 'e6f4');
  await expect(app.dialog).toHaveCount(0);
  await app.shows('e6f4');
});

test('the editor keeps the classic rules, and says when its address is cut short', async ({ app, page }) => {
  await app.open('#/analysis?rules=classic&moves=d4e4d5e5');
  await page.getByRole('radio', { name: 'Board' }).check();
  await app.link('Edit').click();
  await app.play('d4');
  const address = page.url();
  await app.link('Analyse').click();
  await expect(page).toHaveURL(/rules=classic/);
  await expect(page.locator('.in-hand')).toHaveText(['31 left', '30 left']);
  await page.goto(address.slice(0, -20));
  await expect(page.getByRole('alert')).toContainText('cut short');
  await expect(app.cell('e4')).toHaveAccessibleName('e4, white');
});

test('the history finds the computer, and an opening by either of its names', async ({ app, page }) => {
  await app.open('#moves=f5d6c3d3c4');
  await app.button('Play both sides').click();
  await app.open('#moves=e6f6');
  await app.button('Play as Black').click();
  await app.savedGames();
  await page.getByText('Filter').click();
  const finds = async (words, row) => {
    await page.getByRole('searchbox').fill(words);
    await expect(page.locator('.games > li')).toHaveText([row]);
  };
  await finds('computer', /Diagonal opening/);
  await app.choose('Language', 'Українська');
  for (const words of ['тигр', 'Tiger']) await finds(words, /Дебют «Тигр»/);
  await finds("комп'ютер", /Діагональний дебют/);
});

test('the button that starts a game is in view on a phone, however long the form', async ({ app }) => {
  await app.openWith({ game: { minutes: 5 } });
  await app.button('New game').click();
  await expect(app.dialog.getByText('Opponent')).toBeInViewport({ ratio: 1 });
  await expect(app.button('Start')).toBeInViewport({ ratio: 1 });
});

test('on a slow phone, a review that stops the engine is no failure, and leaves the board in view', async ({
  app,
  page,
}) => {
  await app.open('#/analysis?moves=f5d6c3d3c4');
  await expect(page.locator('.value').first()).toBeVisible();
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: 8 });
  await app.button('Review').click();
  await expect(app.button('Look deeper').or(app.button('Full review'))).toBeVisible({ timeout: 60_000 });
  await expect(page.getByRole('alert')).toHaveCount(0);
  await expect(page.getByRole('grid')).toBeInViewport({ ratio: 1 });
});

test('dates are written as in the player’s country', async ({ app, page }) => {
  await page.clock.setFixedTime(new Date('2027-01-05T15:00'));
  await app.openWithFriend();
  await app.play('f5');
  await app.hasGames(['5 Jan 2027, 15:00']);
});
