import { readFileSync } from 'node:fs';
import { expect, Game, test } from './app.mjs';

test.use({ serviceWorkers: 'block' });

async function share(app, fragment, ...choices) {
  await app.open(fragment);
  await app.button('Share').click();
  for (const name of choices) await app.dialog.getByRole('radio', { name, exact: true }).check();
}

test('links use the public address from config.json, and warn when it is this device', async ({ app, page }) => {
  await share(app, '#moves=f5');
  await expect(app.dialog.getByRole('alert')).toContainText('localhost');
  await page.route('**/config.json', (route) =>
    route.fulfill({ json: { site: 'https://reversi.example/play', public: [] } }),
  );
  await Promise.all([page.waitForResponse('**/config.json'), page.reload()]);
  await app.button('Share').click();
  await expect(app.dialog.getByRole('textbox')).toHaveValue('https://reversi.example/play/#moves=f5');
  await expect(app.dialog.getByRole('alert')).toHaveCount(0);
});

for (const kind of ['Iframe', 'Script']) {
  test(`the ${kind} code, pasted into a page, gives what the preview shows`, async ({ app, page, context, site }) => {
    await share(app, '#moves=f5d6c3d3c4&at=2', 'Embed', kind, 'Solve');
    const pasted = await context.newPage();
    const body = await app.dialog.getByRole('textbox', { name: 'Code for your site' }).inputValue();
    await pasted.route('**/blog.html', (route) => route.fulfill({ contentType: 'text/html', body }));
    await pasted.goto(`${site.url}blog.html`);
    for (const place of [page.frameLocator('iframe'), kind === 'Iframe' ? pasted.frameLocator('iframe') : pasted]) {
      await expect(place.locator('reversi-board')).toHaveJSProperty('position', Game.parse('f5d6').position());
      await expect(place.locator('reversi-board')).toHaveAttribute('solution', /^c3d3c4(\||$)/);
    }
  });
}

test('the linked picture shows, and leads to the game', async ({ app, page, site }) => {
  await share(app, '#moves=f5d6', 'Embed', 'Linked picture');
  await page.setContent(await app.dialog.getByRole('textbox').inputValue());
  await expect(page.getByRole('link')).toHaveAttribute('href', `${site.url}#moves=f5d6`);
  await expect(page.getByRole('img')).toHaveJSProperty('naturalWidth', 524);
});

test('the position is saved as SVG and PNG, in colour or for print, with move numbers', async ({ app, page }) => {
  const save = async (format) => {
    const [download] = await Promise.all([page.waitForEvent('download'), app.button(`Save ${format}`).click()]);
    expect(download.suggestedFilename()).toBe(`reversi.${format.toLowerCase()}`);
    return readFileSync(await download.path());
  };
  const pixels = (png) =>
    page.evaluate(
      async (bytes) => {
        const canvas = new OffscreenCanvas(1048, 1048).getContext('2d');
        canvas.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
        // The middle of a1, and of e4.
        return [
          [124, 124],
          [604, 484],
        ].map(([x, y]) => canvas.getImageData(x, y, 1, 1).data.join());
      },
      [...png],
    );

  await share(app, '#moves=f5d6c3&at=2', 'Picture');
  expect(await pixels(await save('PNG'))).toEqual(['44,122,82,255', '20,21,22,255']);
  await page.getByRole('switch', { name: 'For print' }).check();
  await page.getByRole('switch', { name: 'Move numbers' }).check();
  expect(await pixels(await save('PNG'))).toEqual(['255,255,255,255', '20,21,22,255']);
  const svg = String(await save('SVG'));
  expect([
    svg.match(/M\d+ \d+m-/g).length,
    [...svg.matchAll(/font-size='26'[^>]*>(\d+)/g)].map(([, number]) => number),
  ]).toEqual([6, ['1', '2']]);
});

test('a position that was set up becomes a puzzle with a question of one’s own, which stays text', async ({
  app,
  page,
}) => {
  const question = 'Take <b>all</b> & "win"';
  await app.open('#/analysis?moves=e2d2d1&from=------------------OXX-----OXX-----OXX-----OOOO------------------O');
  await app.button('Share').click();
  for (const name of ['Embed', 'Solve']) await app.dialog.getByRole('radio', { name }).check();
  await expect(app.dialog).toContainText('The solution: White e2, Black d2, White d1.');
  await app.dialog.getByLabel('Caption or question').fill(question);
  await page.keyboard.press('Enter');
  await expect(page.frameLocator('iframe').getByText(question)).toBeVisible();
  await app.dialog.getByRole('radio', { name: 'Script' }).check();
  const code = await app.dialog.getByRole('textbox', { name: 'Code for your site' }).inputValue();
  const read = (code) =>
    new DOMParser().parseFromString(code, 'text/html').querySelector('reversi-board').getAttribute('caption');
  expect(await page.evaluate(read, code)).toBe(question);
});

test('a link and the codes hold the moves and the ending, and names and notes only when switched on', async ({
  app,
  page,
  site,
}) => {
  await app.open('#/import');
  await page
    .getByRole('textbox')
    .fill('(;GM[2]PB[Anna]PW[Boris]PC[Home]RE[W+R];B[f5]C[<b>Secret</b>];W[f4](;B[f3])(;B[e3]))');
  await app.button('Open').click();
  await app.button('Share').click();
  const [contents, code] = [app.dialog.getByRole('region', { name: 'What is shared' }), app.dialog.locator('textarea')];
  await expect(code).toHaveValue(`${site.url}#moves=f5f4f3&at=0&end=black-resigned`);
  await expect(contents.getByRole('listitem')).toHaveText(['3 moves · Black resigned.']);
  await app.dialog.getByRole('radio', { name: 'Embed' }).check();
  for (const name of ['Linked picture', 'Script', 'Iframe']) {
    await app.dialog.getByRole('radio', { name }).check();
    await expect(code).toHaveValue(/end=black-resigned/);
    await expect(code).not.toHaveValue(/study/);
  }
  const preview = page.frameLocator('iframe');
  await preview.getByRole('button', { name: 'Go to the last move' }).click();
  await expect(preview.locator('.status')).toContainText('Black resigned');

  await app.dialog.getByRole('switch', { name: 'Add names' }).check();
  await expect(preview.getByText('Anna')).toBeVisible();
  await expect(contents).not.toContainText('Secret');
  await app.dialog.getByRole('switch', { name: 'Add notes' }).check();
  await app.dialog.getByRole('radio', { name: 'Link', exact: true }).check();
  await expect(contents.getByRole('listitem')).toHaveText([/1 variation/, 'Anna · Boris', 'Move 1, f5: <b>Secret</b>']);
  await page.goto(await code.inputValue());
  await app.button('Share').click();
  await app.dialog.getByRole('radio', { name: 'Export' }).check();
  await expect(code).toHaveValue(/Anna.*Secret/s);
  await expect(code).not.toHaveValue(/Home/);
});

test('the link to a game that was agreed drawn shows it finished', async ({ app, page }) => {
  await app.openWithFriend();
  await app.play('f5d6');
  await app.button('Offer a draw').click();
  await app.button('Accept').click();
  await app.button('Share').click();
  await page.goto(await app.dialog.getByRole('textbox').inputValue());
  await expect(app.button('Play as Black')).toBeVisible();
  await expect(app.status).toContainText('Both players agreed');
});

test('a puzzle whose solution loses gets no code until it is mended', async ({ app, page }) => {
  const from = 'OO-XXXX-OOXXOXXXXOOOXXO-XXOOXXOOXOXXOOOOXOXXOOOOXXXXXXO-XOOOOOOOX';
  await share(app, `#/analysis?moves=h7&from=${from}`, 'Embed', 'Solve');
  await expect(app.dialog).toContainText('h7 is not the best move. With best play it ends at −14, and c1 at +10.');
  await expect(app.dialog.getByRole('textbox', { name: 'Code for your site' })).toHaveCount(0);
  await app.button('Make c1 the solution').click();
  await page.frameLocator('iframe').getByRole('gridcell', { name: /^c1/ }).click();
  await expect(page.frameLocator('iframe').locator('.status')).toContainText('Solved!');
});

test('a puzzle takes every move that is as good as its author’s', async ({ app, page }) => {
  await share(app, '#moves=f5&at=0', 'Embed', 'Solve');
  await page.frameLocator('iframe').getByRole('gridcell', { name: /^d3/ }).click();
  await expect(page.frameLocator('iframe').locator('.status')).toContainText('Solved!');
});
