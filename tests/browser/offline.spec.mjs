import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './app.mjs';

const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

/** A real cut: the browser's own offline switch does not reach every worker. */
function goOffline(site) {
  site.refuse = () => true;
}

test('after one visit, a link and the computer work offline, and a new language says why not', async ({
  app,
  page,
  site,
}) => {
  await app.open();
  await controlled(page);
  goOffline(site);
  await page.goto('about:blank');
  await app.open('?from=chat#moves=f5d6c3');
  await app.button('Play as Black').click();
  await expect(app.moves).toHaveCount(4);
  await app.choose('Language', 'Українська');
  await expect(page.getByText('“Українська” could not be loaded')).toBeVisible();
});

test('embed.html still opens from the cache on a host that redirects it', async ({ app, page, site }) => {
  site.hidesExtensions = true;
  await app.open();
  await controlled(page);
  goOffline(site);
  await page.goto(`${site.url}embed.html#moves=f5`);
  await app.shows('f5');
});

test('the app can be installed', async ({ app, page }) => {
  await app.open();
  const { errors, data, url } = await (await page.context().newCDPSession(page)).send('Page.getAppManifest');
  const { display, icons, start_url } = JSON.parse(data);
  expect([errors, display, new URL(start_url, url).href]).toEqual([[], 'standalone', app.site.url]);
  const width = (src) =>
    page.evaluate(async (src) => (await createImageBitmap(await (await fetch(src)).blob())).width, src);
  expect(await Promise.all(icons.map(({ src }) => width(src)))).toEqual([192, 512]);
});

test('a new release replaces the old one whole or not at all, and the game is kept', async ({
  app,
  page,
  site,
}, info) => {
  const next = info.outputPath('next');
  writeNextRelease(next);
  const release = () =>
    page.evaluate(() => [document.head.dataset.release, document.querySelector('.brand').textContent]);
  const [OLD, NEW] = [
    [undefined, 'Reversi'],
    ['next', 'Reversi Two'],
  ];
  const reload = async (expected) => {
    await page.reload();
    await app.shows('f5d6');
    expect(await release()).toEqual(expected);
  };
  await app.openWithFriend();
  await app.play('f5d6');
  await controlled(page);

  // The host is half updated: one file of the new release is missing.
  site.folder = next;
  site.requests.length = 0;
  site.refuse = (url) => url.includes('/words-en-');
  await reload(OLD);
  await expect.poll(() => site.requests.some((url) => url.includes('/words-en-000'))).toBe(true);
  goOffline(site);
  await reload(OLD);

  site.refuse = () => false;
  await reload(OLD);
  await expect(page.getByText('A new version is ready.')).toBeVisible();
  // What has not changed is not fetched again.
  expect(site.requests.filter((url) => url.includes('/assets/') && !url.includes('-000.'))).toEqual([]);
  goOffline(site);
  await app.button('Hint').click();
  await expect(app.status).toContainText('The best move is');
  await reload(NEW);
  await app.button('Hint').click();
  await expect(app.status).toContainText('The best move is');
});

/** Writes the built site again as a later release would differ: other words, so other scripts, another page and worker. */
function writeNextRelease(folder) {
  cpSync('dist', folder, { recursive: true });
  const edit = (path, change) => writeFileSync(join(folder, path), change(readFileSync(join(folder, path), 'utf8')));
  const find = (pattern) => readdirSync(join(folder, 'assets')).find((name) => pattern.test(name));
  const names = [/^words-en-/, /^whole-app-.*\.js$/, /^app-.*\.js$/].map(find);
  const renamed = (text) =>
    names.reduce((result, name) => result.replaceAll(name, name.replace(/\w+\./, '000.')), text);
  const changed = [...names.map((name) => `assets/${name}`), 'index.html'];
  const hashes = () =>
    changed.map((path) =>
      createHash('sha256')
        .update(readFileSync(join(folder, path)))
        .digest('base64'),
    );

  const before = hashes();
  edit(changed[0], (text) => text.replace('app-name = Reversi', 'app-name = Reversi Two'));
  for (const script of changed.slice(1, 3)) edit(script, renamed);
  edit('index.html', (text) => renamed(text).replace('<head>', '<head data-release="next">'));
  const rehashed = (text) => hashes().reduce((result, hash, i) => result.replace(before[i], hash), text);
  edit('sw.js', (text) => rehashed(renamed(text)).replace(/name:"\w+"/, 'name:"next"'));
  for (const path of changed) renameSync(join(folder, path), join(folder, renamed(path)));
}
