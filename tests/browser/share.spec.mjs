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
  await page.route('**/config.json', (route) => route.fulfill({ json: { site: 'https://reversi.example/play' } }));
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
      await expect(place.locator('reversi-board')).toHaveAttribute('solution', 'c3d3c4');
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
    svg.match(/<circle/g).length,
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
  await expect(app.dialog).toContainText('The solution is e2 d2 d1.');
  await app.dialog.getByLabel('Caption or question').fill(question);
  await page.keyboard.press('Enter');
  await expect(page.frameLocator('iframe').getByText(question)).toBeVisible();
  await app.dialog.getByRole('radio', { name: 'Script' }).check();
  const code = await app.dialog.getByRole('textbox', { name: 'Code for your site' }).inputValue();
  const read = (code) =>
    new DOMParser().parseFromString(code, 'text/html').querySelector('reversi-board').getAttribute('caption');
  expect(await page.evaluate(read, code)).toBe(question);
});
