// Typed squares and shortcuts work on any keyboard layout.

import { expect, moveIsDrawn, test } from './app.mjs';

const CYRILLIC = { a: 'ф', b: 'и', c: 'с', d: 'в', e: 'у', f: 'а', g: 'п', h: 'р', k: 'л', t: 'е', z: 'я' };

/** Presses the keys that have these Latin names, on a Ukrainian keyboard. */
async function type(page, names, modifiers = 0) {
  const session = await page.context().newCDPSession(page);
  for (const name of names) {
    if (name in CYRILLIC) {
      const press = { key: CYRILLIC[name], code: `Key${name.toUpperCase()}`, modifiers };
      for (const type of ['keyDown', 'keyUp']) await session.send('Input.dispatchKeyEvent', { type, ...press });
    } else await page.keyboard.type(name);
  }
  await session.detach();
}

async function tabToBoard(page) {
  await page.getByRole('grid').waitFor();
  await expect(async () => {
    await page.keyboard.press('Tab');
    await expect(page.locator('[role=gridcell]:focus')).toHaveCount(1, { timeout: 100 });
  }).toPass({ intervals: [0] });
}

test('a key that names no square never leads to a move, and Ctrl+Z undoes', async ({ app, page }) => {
  await app.openWithFriend();
  await tabToBoard(page);
  await type(page, 'f4c5\n');
  await expect(app.status).toContainText('c5 flips nothing');
  await type(page, 'f4t5\n');
  await expect(page.getByRole('alert')).toContainText('That is no square');
  await type(page, 'f59\ne6\n');
  await app.shows('e6');
  await type(page, 'z', 2);
  await app.shows('');
});

test('Ringo’s cells are typed on that layout too', async ({ app, page }) => {
  await app.openWithFriend({ game: { opponent: 'friend', rules: 'ringo' } });
  await tabToBoard(page);
  await type(page, 'c6\nt5\nd6\nd5\n');
  await expect(app.moves).toHaveText([/d6.?d5/]);
});

test.describe('in Ukrainian', () => {
  test.use({ locale: 'uk-UA' });

  test('a whole game by keyboard alone shows no English', async ({ app, page }) => {
    test.setTimeout(180_000);
    const [move, result] = [page.locator('.cell.playable').first(), page.locator('.status.over')];
    await app.openWith({ game: { level: 1, minutes: 10 }, sound: false });
    await tabToBoard(page);
    const said = new Set();
    for (;;) {
      await expect(move.or(result)).toBeVisible();
      const spoken = await page.evaluate(() => [
        document.title,
        document.body.textContent.replace(/[a-h][1-8]|abcdefgh/g, ''),
        ...[...document.querySelectorAll('*')].flatMap((part) => [part.ariaLabel, part.ariaDescription, part.title]),
      ]);
      for (const word of spoken.join(' ').match(/\p{L}{2,}/gu)) said.add(word);
      if (await result.isVisible()) break;
      const square = (await move.getAttribute('aria-label')).slice(0, 2);
      await type(page, `${square}\n`);
      await expect(app.cell(square).locator('.disc')).toBeVisible();
      await moveIsDrawn(page);
    }
    expect([...said].filter((word) => /[a-z]{2}/i.test(word))).toEqual([]);
    expect([...said].some((word) => /^дебют/i.test(word))).toBe(true);
  });
});
