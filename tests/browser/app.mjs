// The built site under a sub-path, and the things a player does on it.

import { setTimeout as sleep } from 'node:timers/promises';
import { test as base, expect } from '@playwright/test';
import init, { Game } from 'reversi-board/engine';
import { serve } from '../support/server.mjs';

await init();

export { expect, Game };
export const SHORTEST = 'e6f4e3f6g5d6e7f5c5';
export const BLACK_PASSES = 'e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8f8';

/** Waits for each of these in turn, such as `setTimeout`. A stopped clock never calls back. */
function waitFor(page, ...schedulers) {
  const wait = async (names) => {
    for (const name of names) await new Promise((resolve) => window[name](resolve));
  };
  return Promise.race([page.evaluate(wait, schedulers).catch(() => {}), sleep(1000)]);
}

/** A move's first frame has only its disc, and the other squares are still those of the turn before. */
export const moveIsDrawn = (page) =>
  waitFor(page, 'requestAnimationFrame', 'setTimeout', 'requestAnimationFrame', 'setTimeout');

/** Plays the first legal move of a board each turn, until its result shows. */
export async function playOut(board) {
  const [move, result] = [board.getByRole('gridcell', { name: /legal move/ }).first(), board.locator('.status.over')];
  for (;;) {
    await expect(move.or(result)).toBeVisible();
    if (await result.isVisible()) return;
    const name = await move.getAttribute('aria-label');
    await move.click();
    await expect(board.getByRole('gridcell', { name })).toHaveCount(0);
    await moveIsDrawn(move.page());
  }
}

/**
 * Yew makes way for a frame between drawing a change and storing it, and no hand is quick enough to leave a page in
 * between. A test is, so it waits for the timers that are due.
 */
function leaveAsPeopleDo(page) {
  for (const way of ['goto', 'reload', 'goBack', 'goForward']) {
    const leave = Object.getPrototypeOf(page)[way].bind(page);
    page[way] = (...values) => waitFor(page, 'setTimeout', 'setTimeout').then(() => leave(...values));
  }
}

/** At a share of the control's width. The context needs `hasTouch`. */
export async function doubleTap(control, across = 0.5) {
  // The page is still watching for the second half of an earlier tap, and scrolling to the control would set that off.
  await control.page().evaluate(() => Promise.all(document.documentElement.getAnimations().map((it) => it.finished)));
  await control.click({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  const { touchscreen } = control.page();
  await touchscreen.tap(x + width * across, y + height / 2);
  await touchscreen.tap(x + width * across + 3, y + height / 2 + 3);
}

export const PHONE = { serviceWorkers: 'block', viewport: { width: 360, height: 640 }, hasTouch: true };

export class App {
  constructor(page, site) {
    leaveAsPeopleDo(page);
    Object.assign(this, { page, site });
    this.dialog = page.getByRole('dialog');
    this.moves = page.getByRole('list', { name: 'Moves' }).getByRole('button');
    this.spoken = page.getByRole('main').getByRole('status').first();
    this.status = page.locator('.status > p');
  }

  async open(fragment = '') {
    await this.page.goto(this.site.url + fragment);
    await expect(this.page.getByRole('main')).toBeVisible();
  }

  /** Opens the app with these settings, as if an earlier visit had stored them. */
  async openWith(settings, fragment = '') {
    await this.page.addInitScript(
      (text) => {
        localStorage['reversi:settings'] ??= text;
      },
      JSON.stringify({ v: 1, settings }),
    );
    await this.open(fragment);
  }

  openWithFriend(settings = {}) {
    return this.openWith({ game: { opponent: 'friend' }, ...settings });
  }

  cell(square) {
    return this.page.getByRole('gridcell', { name: new RegExp(`^${square},`) });
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  link(name) {
    return this.page.getByRole('link', { name });
  }

  /** As when another tab comes to the front, or this one again. */
  setHidden(hidden) {
    return this.page.evaluate((hidden) => {
      Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
      document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
    }, hidden);
  }

  async play(transcript) {
    for (const square of transcript.match(/../g)) await this.cell(square).click();
  }

  /** The 64 cells, as a screen reader finds them. */
  async board() {
    const names = await this.page.getByRole('gridcell').evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
    return names.map((name) => ({ black: 'X', white: 'O' })[name.split(', ')[1]] ?? '-').join('');
  }

  async shows(text) {
    await expect.poll(() => this.board()).toBe(Game.parse(text).board());
  }

  async transcript() {
    return (await this.moves.allTextContents()).map((text) => text.slice(-2)).join('');
  }

  async choose(label, option) {
    await this.button('Settings').click();
    const select = this.dialog.getByRole('combobox', { name: label, exact: true });
    const group = this.dialog.getByRole('group', { name: label, exact: true });
    await select.or(group).waitFor();
    if (await select.count()) await select.selectOption(option);
    else await group.getByRole('radio', { name: option }).check();
    await this.page.keyboard.press('Escape');
  }

  /** Stops the page's clock, so that the computer's move waits and cannot race with the test. */
  holdReplies() {
    return this.page.clock.pauseAt(Date.now() + 60_000);
  }

  /** A review opens with its key moments, if the game has any. */
  async fullReview(timeout = 90_000) {
    const [leave, tally] = [this.button('Full review'), this.page.locator('.tab:not(:has(progress)) .tally')];
    await leave.or(tally).waitFor({ timeout });
    if (await leave.isVisible()) await leave.click();
    await tally.waitFor();
  }

  async savedGames() {
    await this.page.getByRole('link', { name: 'Your games' }).click();
    await expect(this.page.getByRole('heading', { name: 'Your games' })).toBeVisible();
    return this.page.getByRole('main').getByRole('listitem');
  }

  /** In any order, which is by chance for games saved within one second. */
  async hasGames(texts) {
    const games = await this.savedGames();
    await expect(games).toHaveCount(texts.length);
    for (const hasText of texts) await expect(games.filter({ hasText })).toHaveCount(1);
  }

  /** Each key's text, in the working set or else in the archive. */
  async stored() {
    // A sweep may come in between, so they are read in the order that a record moves.
    const working = await this.page.evaluate(() => ({ ...localStorage }));
    const texts = { ...(await this.archived()), ...working };
    return Object.fromEntries(Object.entries(texts).filter(([, text]) => !text.includes('"deleted":true')));
  }

  archived() {
    return this.page.evaluate(async () => {
      const done = (request) =>
        new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
      if (!(await indexedDB.databases()).some(({ name }) => name === 'reversi')) return {};
      const database = await done(indexedDB.open('reversi'));
      const records = await done(database.transaction('records').objectStore('records').getAll());
      database.close();
      return Object.fromEntries(records.flatMap(({ key, value }) => (typeof value === 'string' ? [[key, value]] : [])));
    });
  }
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = await serve();
    await use(site);
    site.close();
  },

  /** Also fails a test in which any page throws, or asks another origin for anything. */
  app: async ({ context, page, site }, use) => {
    const faults = [];
    context.on('weberror', (error) => faults.push(error.error().message));
    context.on(
      'request',
      (request) => new URL(request.url()).origin === new URL(site.url).origin || faults.push(request.url()),
    );
    await use(new App(page, site));
    expect(faults).toEqual([]);
  },
});
