import axe from 'axe-core';
import { expect, SHORTEST, test } from './app.mjs';

test('each hint can be for one player only', async ({ app, page }) => {
  await app.openWithFriend();
  for (const hint of ['Legal moves', 'Discs a move would flip', 'Best move on request'])
    await app.choose(hint, 'Black only');
  await app.choose('Value of every move', 'White only');
  const [legal, values] = [
    page.getByRole('gridcell', { name: /legal move/ }),
    page.getByRole('gridcell').filter({ hasText: /\d/ }),
  ];

  await app.cell('f5').focus();
  await expect(app.cell('e5').locator('.threatened')).toBeVisible();
  await app.button('Hint').click();
  await expect(app.spoken).toContainText(/The best move is (d3|c4|f5|e6)/);
  await expect(page.locator('.best')).toHaveCount(1);
  expect([await legal.count(), await values.count()]).toEqual([4, 0]);

  await app.play('f5');
  await expect(values).toHaveCount(3);
  await app.cell('d6').hover();
  await expect(legal.or(page.locator('.threatened, .best'))).toHaveCount(0);
  await expect(app.button('Hint')).toBeDisabled();
});

test('a move makes a sound unless that is switched off', async ({ app, page }) => {
  await page.addInitScript(() => {
    window.tones = 0;
    OscillatorNode.prototype.start = () => window.tones++;
    OscillatorNode.prototype.stop = () => {};
  });
  await app.openWithFriend();
  await app.play('f5');
  await expect.poll(() => page.evaluate(() => window.tones)).toBeGreaterThan(1);
  const tones = await page.evaluate(() => window.tones);
  await app.button('Settings').click();
  await page.getByRole('switch', { name: 'Sound' }).uncheck();
  await app.button('Close').click();
  await app.play('d6');
  await app.shows('f5d6');
  expect(await page.evaluate(() => window.tones)).toBe(tones);
});

for (const [locale, counts] of [
  ['uk-UA', [/4 фішки/, /1 фішка/, /13 фішок/]],
  ['ru-RU', [/4 фишки/, /1 фишка/, /13 фишек/]],
]) {
  test.describe(locale, () => {
    test.use({ locale });
    test('the language comes from the browser, with right plurals', async ({ app, page }) => {
      await app.open('#moves=f5');
      await expect(page.locator('html')).toHaveAttribute('lang', locale.slice(0, 2));
      for (const name of counts.slice(0, 2)) await expect(page.getByRole('group', { name })).toBeVisible();
      await app.open(`#moves=${SHORTEST}`);
      await expect(page.getByRole('group', { name: counts[2] })).toBeVisible();
    });
  });
}

/** The brightness, from 0 to 255, of the middle of an element as it is really painted. */
async function brightness(locator) {
  const picture = [...(await locator.screenshot())];
  return locator.page().evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
    canvas.drawImage(image, 0, 0);
    const [red, green, blue] = canvas.getImageData(image.width / 2, image.height / 2, 1, 1).data;
    return (red + green + blue) / 3;
  }, picture);
}

for (const [discs, media] of [
  ['classic', { colorScheme: 'dark' }],
  ['gold', { colorScheme: 'dark', forcedColors: 'active' }],
  ['flat', { colorScheme: 'light', forcedColors: 'active' }],
]) {
  test(`Black’s ${discs} discs are the darker with ${Object.values(media)}`, async ({ app, page }) => {
    await page.emulateMedia(media);
    await app.openWith({ discs });
    expect(await brightness(app.cell('d5'))).toBeLessThan((await brightness(app.cell('d4'))) - 80);
  });
}

for (const [width, height, locale] of [
  [360, 640, 'en'],
  [360, 640, 'uk'],
  [320, 568, 'ru'],
  [740, 360, 'uk'],
  [768, 1024, 'en'],
  [1440, 900, 'ru'],
]) {
  test.describe(`${width} x ${height} in ${locale}`, () => {
    test.use({ viewport: { width, height }, locale });
    test('board, players and main buttons are whole, and nothing jumps', async ({ app, page }) => {
      await app.openWithFriend();
      const parts = page.locator('.board, .player, .status, .toolbar > *');
      const boxes = () => parts.evaluateAll((all) => all.map((part) => part.getBoundingClientRect().toJSON()));
      const before = await boxes();
      for (const box of before)
        expect([box.left >= 0, box.right <= width, box.bottom <= height]).toEqual([true, true, true]);
      for (const moves of ['c3', SHORTEST]) {
        await app.play(moves);
        expect(await boxes()).toEqual(before);
        const overflows = (all) =>
          all.filter(
            (part) =>
              part.scrollWidth > part.clientWidth || (part.matches('.status') && part.scrollHeight > part.clientHeight),
          ).length;
        expect(await page.locator('html, .status, .toolbar, .record-buttons').evaluateAll(overflows)).toBe(0);
      }
    });
  });
}

for (const colorScheme of ['light', 'dark']) {
  test(`axe finds no fault in the ${colorScheme} theme`, async ({ app, page }) => {
    const audit = async () => {
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => window.axe.run());
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
    };
    await page.emulateMedia({ colorScheme });
    await app.openWithFriend();
    await app.play('f5d6');
    await audit();
    for (const dialog of ['Settings', 'Share']) {
      await app.button(dialog).click();
      await audit();
      await app.button('Close').click();
    }
    await app.savedGames();
    await audit();
    await app.open('#/how-to-play');
    await expect(page.getByRole('heading', { name: 'How to play' })).toBeFocused();
    await audit();
    for (const [screen, sign] of [
      [`review?moves=${SHORTEST}&at=8`, 'Show the best line'],
      ['import', 'Choose a file'],
      ['editor', 'Clear'],
      ['learn', 'Course'],
      ['lesson/corners', '1 of'],
      ['ringo', 'Where the old rules'],
      ['lesson/ringo', '1 of'],
      ['daily', 'to play and win'],
    ]) {
      await app.open(`#/${screen}`);
      await expect(page.getByRole('main')).toContainText(sign);
      await audit();
    }
  });
}
