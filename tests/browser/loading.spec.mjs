// Hosts, networks and caches that misbehave.

import { readFileSync } from 'node:fs';
import { App, expect, test } from './app.mjs';

const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const cached = (page) =>
  page.evaluate(async () => {
    const held = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return held.flat().map(({ url }) => url);
  });

test.describe('without a service worker', () => {
  test.use({ serviceWorkers: 'block' });

  test('a missing language leaves the app in English, which says so and can try again', async ({ app, page, site }) => {
    site.refuse = (url) => url.includes('words-uk-');
    await app.openWith({ language: 'uk' });
    await expect(page.getByRole('alert')).toContainText('Українська');
    await app.play('f5');
    site.refuse = () => false;
    await app.button('Try again').click();
    await expect(page).toHaveTitle('Реверсі');
    await expect(page.getByRole('alert')).toHaveCount(0);
  });

  for (const [file, begins] of [
    ['worker', false],
    ['weights', true],
  ]) {
    test(`a download of the ${file} that hangs is told of, and can be tried again`, async ({ app, site }) => {
      site.meddle = ({ url }, response) => url.includes(`/${file}-`) && (!begins || response.write('RVWT') || true);
      await app.open();
      await app.play('f5');
      await expect(app.status).toContainText('could not start', { timeout: 60_000 });
      site.meddle = () => false;
      await app.button('Try again').click();
      await expect(app.moves).toHaveCount(2, { timeout: 30_000 });
    });
  }

  for (const files of [/\/app-\w+\.(js|css)/, /\.(wasm|ftl)$/, /\/(worker|weights|whole-app|puzzles)-/]) {
    test(`an index page that was cached in place of ${files.source} does no harm once the host is mended`, async ({
      page,
      site,
    }) => {
      const app = new App(page, site);
      const headers = { 'Content-Type': 'text/html', 'Cache-Control': 'max-age=31536000, immutable' };
      site.meddle = ({ url }, response) =>
        files.test(url) && response.writeHead(200, headers).end(readFileSync('dist/index.html'));
      await page.goto(`${site.url}config.json`);
      const names = [...readFileSync('dist/sw.js', 'utf8').matchAll(/"(assets\/[^"]+)"/g)].map(
        ([, name]) => `/${name}`,
      );
      const poison = (names) => Promise.all(names.map(async (name) => (await fetch(`.${name}`)).text()));
      await page.evaluate(
        poison,
        names.filter((name) => files.test(name)),
      );
      site.meddle = () => false;
      await app.open();
      await expect(page.locator('.top')).toHaveCSS('display', 'flex');
      await app.play('f5');
      await expect(app.moves).toHaveCount(2);
      await app.open('#/daily');
      await expect(page.getByText('to play and win')).toBeVisible();
    });
  }
});

test('the offline install waits for the engine', async ({ app, page, site }) => {
  let release;
  site.meddle = ({ url }, response) => {
    if (!url.includes('/weights-') || release) return false;
    release = () => response.end(readFileSync('engine/data/weights.bin'));
    return true;
  };
  await app.open();
  await app.play('f5');
  await expect.poll(() => release).toBeDefined();
  expect(site.requests.filter((url) => /sw\.js|whole|course/.test(url))).toEqual([]);
  release();
  await controlled(page);
});

test('caches that the browser has emptied are filled again by the next visit', async ({ app, page, site }) => {
  await app.open();
  await controlled(page);
  const all = (await cached(page)).sort();
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await page.reload();
  await expect.poll(async () => (await cached(page)).sort(), { timeout: 30_000 }).toEqual(all);
  site.refuse = () => true;
  await page.reload();
  await app.play('f5');
  await expect(app.moves).toHaveCount(2);
});

test('a language is fetched only once it is chosen, and a missing one keeps no other from working offline', async ({
  app,
  page,
  site,
}) => {
  site.refuse = (url) => url.includes('-ru-');
  await app.open();
  await controlled(page);
  expect(site.requests.filter((url) => /\b(uk|ru|ja)-/.test(url))).toEqual([]);
  await app.choose('Language', 'Русский');
  await app.dialog.waitFor({ state: 'detached' });
  await app.choose('Language', 'Українська');
  await expect.poll(async () => (await cached(page)).filter((url) => /\buk-/.test(url))).toHaveLength(4);
  site.refuse = () => true;
  await page.reload();
  await expect(page).toHaveTitle('Реверсі');
  expect(site.requests.filter((url) => /\bja-/.test(url))).toEqual([]);
});

test('a copy of the site in a folder of another announces no new version', async ({ app, context, page, site }) => {
  site.meddle = (request) => {
    request.url = request.url.replace('/inner/', '/');
  };
  await app.open();
  await controlled(page);
  const inner = new App(await context.newPage(), { url: `${site.url}inner/` });
  await inner.open();
  await inner.page.waitForFunction(() => navigator.serviceWorker.controller?.scriptURL.includes('/inner/'));
  for (const tab of [inner, app]) {
    await tab.button('Hint').click();
    await expect(tab.status).toContainText(/best/);
    await expect(tab.page.getByText('A new version is ready.')).toHaveCount(0);
  }
});
