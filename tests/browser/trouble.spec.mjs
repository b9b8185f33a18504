// What a player sees when the browser or the app fails.

import { test as plain } from '@playwright/test';
import { serve } from '../support/server.mjs';
import { App, expect, moveIsDrawn, test } from './app.mjs';

/** These pages are meant to throw, which the usual fixture would not allow. */
const failing = plain.extend({
  app: async ({ page }, use) => {
    const site = await serve();
    await use(new App(page, site));
    site.close();
  },
});

failing('a browser without WebAssembly gets a sentence', async ({ app, page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await app.open();
  await expect(page.getByRole('alert')).toContainText('update your browser');
});

failing('a browser that cannot run the script gets a sentence', async ({ app, page }) => {
  await page.route(/app-.*\.js$/, (route) =>
    route.fulfill({ contentType: 'text/javascript', body: 'too new a syntax' }),
  );
  await page.goto(app.site.url);
  await expect(page.getByText('update your browser')).toBeVisible();
});

failing('a panic is told of, and the game is there after a reload', async ({ app, page }) => {
  await app.openWithFriend();
  await app.play('f5d6');
  await moveIsDrawn(page);
  // A trap in the middle of drawing, as a panic is.
  await page.evaluate(() => {
    Element.prototype.setAttribute = () => {
      throw new WebAssembly.RuntimeError('unreachable');
    };
    Object.defineProperty(Text.prototype, 'nodeValue', { set: Element.prototype.setAttribute });
  });
  await app.cell('c3').dispatchEvent('click');
  await expect(page.getByRole('alert')).toContainText('saved games are safe');
  await app.button('Reload').click();
  await expect.poll(() => app.transcript()).toMatch(/^f5d6(c3)?$/);
});

test('a worker that crashes in a search is replaced, and the computer still moves', async ({ app, page }) => {
  const started = page.waitForEvent('worker');
  await app.open();
  await (await started).evaluate(() => {
    addEventListener('message', () => {
      throw new WebAssembly.RuntimeError('unreachable');
    });
    self.postMessage = () => {};
  });
  await app.play('f5');
  await expect(app.moves).toHaveCount(2);
});
