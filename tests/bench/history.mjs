// A device with 5,000 games and ten profiles: the room they take, opening the history, and saving a move.

import { randomBytes } from 'node:crypto';
import { games } from './games.mjs';

const hex = (bytes) => randomBytes(bytes).toString('hex');
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Every game is of the largest kind: played out, live, rated and with a clock. Each profile has a photo of 5 kB. */
function device(played, count) {
  const keys = Array.from({ length: 10 }, () => hex(32));
  const person = (key, index) => {
    const photo = `data:image/jpeg;base64,${randomBytes(3750).toString('base64')}`;
    const card = { name: `Player ${index}`, about: 'a'.repeat(300), photo, changed: 1 };
    return [`reversi:person:${key.slice(0, 16)}`, { v: 3, value: { key, card, secret: { locked: hex(81) } } }];
  };
  const game = (_, index) => {
    const [one, other] = [index % 10, (index + 1 + (index % 7)) % 10];
    const [moves, stance, time] = [
      played[index % played.length],
      { acts: 31, seen: 31, spent: 250_000 },
      1_790_000_000 + index,
    ];
    const seats = [one, other].map((player) => keys[player].slice(0, 16));
    const meeting = { via: 'live', seats, terms: { rated: true, minutes: 5 }, stances: [stance, stance] };
    const [names, stands] = [
      [`Player ${one}`, `Player ${other}`],
      [index % 3 ? 'black-won' : 'white-won', [40, 24]],
    ];
    const stored = {
      v: 3,
      rules: 'standard',
      moves,
      started: time,
      updated: time,
      names,
      meeting,
      stands,
    };
    return [`reversi:game:${hex(8)}`, stored];
  };
  const settings = ['reversi:settings', { v: 1, settings: { game: { opponent: 'friend' }, sound: false } }];
  return [settings, ...keys.map(person), ...Array.from({ length: count }, game)].map(([key, value]) => [
    key,
    JSON.stringify(value),
  ]);
}

/** Runs in the page: from a click to the first frame that has this. */
async function timeToShow([control, sign]) {
  const started = performance.now();
  document.querySelector(control).click();
  while (!document.querySelector(sign)) await new Promise(requestAnimationFrame);
  return performance.now() - started;
}

/** Runs in the page: the time that each move keeps the page busy, saving included. */
async function timeToPlay(moves) {
  const busy = [];
  for (const square of moves.match(/../g)) {
    await new Promise((resolve) => setTimeout(resolve, 30));
    const [cell, started] = [document.querySelector(`[role=gridcell][aria-label^=${square}]`), performance.now()];
    cell.click();
    await scheduler.postTask(() => {}, { priority: 'user-blocking' });
    busy.push(performance.now() - started);
  }
  if (!localStorage[`reversi:game:${localStorage['reversi:current']}`].includes(moves)) throw new Error('not saved');
  return busy;
}

async function measure(browser, site, played, count) {
  const [page, entries, opening] = [await browser.newPage({ serviceWorkers: 'block' }), device(played, count), []];
  await page.goto(`${site.url}config.json`);
  await page.evaluate((entries) => entries.map(([key, text]) => localStorage.setItem(key, text)), entries);
  for (let visit = 0; visit < 5; visit++) {
    await page.goto('about:blank');
    await page.goto(`${site.url}#/how-to-play`);
    await page.waitForTimeout(1000);
    opening.push(await page.evaluate(timeToShow, ['a[href="#/games"]', '.games li']));
  }
  await page.evaluate(timeToShow, ['.brand', '[role=grid]']);
  const move = median(await page.evaluate(timeToPlay, played[0]));
  await page.close();
  return { opening: median(opening), move, letters: entries.flat().join('').length };
}

export async function history(show, browser, site) {
  const played = await games(5);
  const [few, many] = [await measure(browser, site, played, 50), await measure(browser, site, played, 5000)];
  show('5,000 games and ten profiles, at two bytes a letter', `${((2 * many.letters) / 2 ** 20).toFixed(2)} of 5 MB`);
  show('Opening their history after a page load, median of 5', `${Math.round(many.opening)} ms`);
  show('Median move, saved, with 50 games and with 5,000', `${few.move.toFixed(1)} ms, ${many.move.toFixed(1)} ms`);
}
