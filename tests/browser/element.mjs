// The element on somebody else's page.

import { serveHostPage } from '../support/host-page.mjs';
import { test as base, expect, Game } from './app.mjs';

export const test = base.extend({
  /** Opens a page of another origin with this body. Fails the test if anything breaks that page's policy, or throws. */
  embed: async ({ page, site }, use) => {
    const [host, faults] = [await serveHostPage(site), []];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on(
      'console',
      (message) =>
        /Content Security Policy/.test(message.text()) &&
        !/favicon/.test(message.text()) &&
        faults.push(message.text()),
    );
    await page.addInitScript(() => {
      window.heard = [];
      for (const name of ['move', 'gameover', 'solved', 'mistake', 'error']) {
        addEventListener(name, ({ detail, bubbles }) => window.heard.push({ name, bubbles, ...detail }), true);
      }
    });
    await use(async (body) => {
      host.body = body;
      await page.goto(host.url);
      return page.locator('reversi-board');
    });
    host.close();
    expect(faults).toEqual([]);
  },
});

export const cell = (board, square) => board.getByRole('gridcell', { name: new RegExp(`^${square},`) });
export const shows = (board, text) => expect(board).toHaveJSProperty('position', Game.parse(text).position());
export const heard = (page) => page.evaluate(() => window.heard);
export const set = (board, attributes) =>
  board.evaluate((element, attributes) => {
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  }, attributes);
