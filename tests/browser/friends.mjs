// Several people, each with a browser of their own, and a real relay on loopback between them.

import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { startRelay } from '../../scripts/relay.mjs';
import { HabitRelay } from '../support/habit-relay.mjs';
import { App, test as base, expect, Game } from './app.mjs';

export { expect };

export class Relay {
  async start(...options) {
    const port = this.url ? new URL(this.url).port : '0';
    Object.assign(this, await startRelay('target/relay/debug/reversi-relay', ['--port', port, ...options]));
  }

  async restart(...options) {
    await this.stop();
    await this.start(...options);
  }
}

export class Player extends App {
  constructor(page, site, name) {
    super(page, site);
    Object.assign(this, { name, main: page.getByRole('main'), log: page.getByRole('log') });
    this.presence = page.locator('.presence');
  }

  field(name) {
    return this.page.getByLabel(name, { exact: true });
  }

  /** Fills in "Play a friend". `choices` has the option for each drop-down, and `true` for each switch. */
  async setUp(way, choices = {}) {
    await this.open('#/friends');
    await this.page.getByRole('radio', { name: way }).check();
    if (await this.field('Your name').count()) await this.field('Your name').fill(this.name);
    await this.page.getByText('Colour, rules').click();
    for (const [label, value] of Object.entries(choices)) {
      const field = this.field(label);
      if (value === true) await field.check();
      else if (await field.evaluate((field) => field.matches('select'))) await field.selectOption({ label: value });
      else await field.fill(value);
    }
    await this.button(way === 'Live' ? 'Invite' : 'Start').click();
  }

  async invite(choices) {
    await this.setUp('Live', choices);
    return this.page.getByRole('textbox', { name: 'Invitation link' }).inputValue();
  }

  async join(link) {
    await this.page.goto(link);
    await this.field('Your name').fill(this.name);
    await this.button('Join').click();
  }

  async move(square) {
    await this.page.getByRole('gridcell', { name: `${square}, empty, legal move` }).click();
  }

  async say(text) {
    await this.field('Write a message').fill(text);
    await this.page.keyboard.press('Enter');
  }

  async confirm(name) {
    await this.main.locator('.toolbar').getByRole('button', { name }).click();
    await this.dialog.getByRole('button', { name, exact: true }).click();
  }

  /** The link of a game by link, which counts as sent once it has been copied. */
  async reply(button = 'Send reply') {
    await this.button(button).click();
    const field = this.dialog.getByRole('textbox');
    const link = await field.inputValue();
    await field.dispatchEvent('copy');
    await this.page.keyboard.press('Escape');
    return link;
  }

  async openContact(name) {
    await this.open('#/friends');
    await this.page.getByRole('list', { name: 'Contacts' }).getByRole('link', { name }).click();
  }

  async block(name) {
    await this.openContact(name);
    await this.button('Block').click();
    await this.dialog.getByRole('button', { name: 'Block', exact: true }).click();
  }

  /** Timers that a page has already set do not survive the change of clock, so it is loaded again. */
  async takeClock() {
    const address = this.page.url();
    await this.page.goto('about:blank');
    await this.page.clock.install();
    await this.page.goto(address);
    await expect(this.presence).toContainText('is here');
  }

  /** Lets time pass on a clock that has been taken, in steps that leave a relay time to answer. */
  async pass(seconds) {
    for (let passed = 0; passed < seconds; passed += 5) {
      await this.page.clock.fastForward(5000);
      await this.page.waitForTimeout(100);
    }
  }

  async register(password) {
    await this.open('#/profile');
    const form = this.page.getByRole('region', { name: 'Create a profile' });
    await form.getByLabel('Name', { exact: true }).fill(this.name);
    await form.getByLabel('Password', { exact: true }).fill(password);
    await form.getByLabel('Repeat the password').fill(password);
    await form.getByRole('button').click();
  }

  /** Unpacked, so that a test can see what is in it. */
  async download(name) {
    const [file] = await Promise.all([this.page.waitForEvent('download'), this.button(name).click()]);
    const bytes = readFileSync(await file.path());
    return file.suggestedFilename().endsWith('.gz') ? gunzipSync(bytes) : bytes;
  }

  async saveBackup(password) {
    await this.open('#/backup');
    for (const label of password ? ['Password for the file (optional)', 'Repeat the password'] : [])
      await this.field(label).fill(password);
    return this.download('Save a backup');
  }

  async restore(buffer) {
    await this.open('#/backup');
    await this.field('Choose a backup').setInputFiles({ name: 'backup', mimeType: 'application/octet-stream', buffer });
  }

  /** Brings files into the library, and waits for the report. */
  async collect(...files) {
    await this.open('#/library');
    await this.field('Choose files').setInputFiles(files);
    await expect(this.main).toContainText(/Added to|nothing was/, { timeout: 60_000 });
  }

  async signIn(password) {
    const form = this.page.getByRole('region', { name: 'Sign in' });
    await form.getByLabel('Player').selectOption({ label: this.name });
    await form.getByLabel('Password').fill(password);
    await form.getByRole('button').click();
  }
}

/** Two people in a live game, the host as Black, each seeing that the other is there. */
export async function meet(person, choices) {
  const [ann, bob] = [await person('Ann', { userAgent: 'Ann' }), await person('Bob', { userAgent: 'Bob' })];
  const link = await ann.invite(choices);
  await bob.join(link);
  for (const { presence } of [ann, bob]) await expect(presence).toContainText('is here');
  return [ann, bob, link];
}

/** Plays moves, each by whichever of Black and White has the turn. */
export async function exchange(players, moves, before = '') {
  const game = before ? Game.parse(before) : new Game();
  for (const move of moves.match(/../g)) {
    await players[game.sides.indexOf(game.turn())].move(move);
    game.play(move);
  }
}

export const bothShow = (players, moves) => Promise.all(players.map((player) => player.shows(moves)));

export const test = base.extend({
  relay: async ({ site }, use) => {
    const relay = new Relay();
    await relay.start('--rate', '10000');
    site.config = { relays: [relay.url] };
    await use(relay);
    await relay.stop();
  },

  /** Starts a relay with some habits, and has the site name it. */
  relayWith: async ({ site }, use) => {
    const relays = [];
    await use(async (habits) => {
      relays.push(await new HabitRelay(habits).start());
      site.config = { relays: relays.map(({ url }) => url) };
      return relays.at(-1);
    });
    await Promise.all(relays.map((relay) => relay.stop()));
  },

  /** Makes a person. It fails a test in which any of their pages throws, or asks another origin for anything. */
  person: async ({ browser, site }, use) => {
    const [contexts, faults] = [[], []];
    await use(async (name, options) => {
      const context = await browser.newContext({ serviceWorkers: 'block', reducedMotion: 'reduce', ...options });
      contexts.push(context);
      context.on('weberror', (error) => faults.push(error.error().message));
      context.on(
        'request',
        (request) => request.url().includes(new URL(site.url).origin) || faults.push(request.url()),
      );
      const player = new Player(await context.newPage(), site, name);
      player.sockets = [];
      player.page.on('websocket', (socket) => player.sockets.push(socket.url()));
      return player;
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },
});
