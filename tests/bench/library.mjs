// The tournament games as a collection, and ten times as many: importing, exploring and searching them.

import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { corpus, tournamentGames } from '../support/corpus.mjs';
import { nameLists, playerName, year } from '../support/wthor.mjs';
import { LONG, median, onDevice, watched } from './device.mjs';

const STEPS = [-11, -10, -9, -1, 1, 9, 10, 11];
const SQUARES = Array.from({ length: 64 }, (_, index) => 11 + 10 * (index >> 3) + (index % 8));

/** Plays on a board of 10 by 10 with an empty rim, if the move is legal. The package is too slow for a million games. */
function place(board, square, side) {
  if (board[square]) return false;
  for (const step of STEPS) {
    let end = square + step;
    while (board[end] === -side) end += step;
    if (board[end] === side && end !== square + step) {
      for (let at = square; at !== end; at += step) board[at] = side;
    }
  }
  return board[square] === side;
}

/** A game that leaves another between its moves 10 and 30, so that ten times the games have ten times the positions. */
function variation(moves, seed) {
  const random = (count) => {
    seed = (Math.imul(seed, 1_103_515_245) + 12_345) >>> 0;
    return (seed >>> 8) % count;
  };
  const board = Object.assign(new Int8Array(100), { 44: -1, 45: 1, 54: 1, 55: -1 });
  let [line, side] = [moves.slice(0, 2 * (10 + random(20))), 1];
  for (const [column, row] of line.match(/../g)) {
    const square = 10 * row + column.charCodeAt(0) - 96;
    if (place(board, square, side)) side = -side;
    else place(board, square, -side);
  }
  for (let passes = 0; passes < 2; side = -side) {
    const first = random(64);
    const found = SQUARES.findIndex((_, index) => place(board, SQUARES[(first + index) % 64], side));
    const square = SQUARES[(first + found) % 64];
    if (found >= 0) line += 'abcdefgh'[(square % 10) - 1] + Math.floor(square / 10);
    passes = found < 0 ? passes + 1 : 0;
  }
  return [line, 32];
}

function files(games, times) {
  const years = [...new Set(games.map(([year]) => year))];
  const copy = (number, round) => {
    const own = games.filter(([year]) => year === number).map(([, ...game]) => game);
    const played = round === 0 ? own : own.map(([moves], index) => variation(moves, 1 + round * 1e6 + index));
    return year(number, played, `WTH_${number}_${round}.wtb`, 40 * round);
  };
  return [
    ...years.flatMap((number) => Array.from({ length: times }, (_, round) => copy(number, round))),
    ...nameLists(),
  ];
}

/** Runs in the page: notes the longest time between two frames from now on. */
function watchFrames() {
  let last = performance.now();
  window.longestFrame = 0;
  const note = () => {
    window.longestFrame = Math.max(window.longestFrame, performance.now() - last);
    last = performance.now();
    requestAnimationFrame(note);
  };
  requestAnimationFrame(note);
}

/** Runs in the page: from an act to the page having its answer. Without a text to type, it steps forward. */
async function timeToAnswer(text) {
  const changed = (test) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => test() && resolve(observer.disconnect()));
      observer.observe(document.body, { subtree: true, attributeFilter: ['aria-busy'] });
    });
  await new Promise((resolve) => setTimeout(resolve, 60));
  const [answered, started] = [changed(() => !document.querySelector('[aria-busy]')), performance.now()];
  if (text) {
    const field = Object.assign(document.querySelector('[type=search]'), { value: text });
    field.dispatchEvent(new InputEvent('input', { bubbles: true }));
  } else dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowRight' }));
  await answered;
  return performance.now() - started;
}

async function measure(show, page, folder, site, games, times) {
  const paths = files(games, times).map(({ name, buffer }) => {
    writeFileSync(join(folder, name), buffer);
    return join(folder, name);
  });
  await page.goto(`${site.url}#/library`);
  await page.getByText('Keep other').waitFor();
  await page.evaluate(watchFrames);
  const row = page.getByRole('list', { name: 'Collections' }).getByRole('link');
  const took = await watched(page.context().browser(), async () => {
    await page.getByLabel('Choose files').setInputFiles(paths);
    await row.waitFor(LONG);
  });
  show(`Importing ${(await row.textContent()).match(/[\d,]+ games/)}`, took);
  show('  The longest frame meanwhile', `${Math.round(await page.evaluate(() => window.longestFrame))} ms`);

  await row.click();
  await page.getByText('Found:').waitFor(LONG);
  const searches = [];
  for (let player = 0; player < 21; player++)
    searches.push(await page.evaluate(timeToAnswer, playerName(9 * player ** 2)));
  show(
    '  A search by player, median and slowest',
    `${median(searches).toFixed(0)} and ${Math.max(...searches).toFixed(0)} ms`,
  );

  const byDepth = Array.from({ length: 60 }, () => []);
  const whole = games.filter(([, moves]) => moves.length === 120);
  for (let game = 0; game < 5; game++) {
    await page.goto(`${site.url}#/explorer?moves=${whole[25_000 * game + 7][1]}&at=0`);
    await page.locator('.explorer:not([aria-busy]) table').waitFor();
    for (const times of byDepth) times.push(await page.evaluate(timeToAnswer));
  }
  const [usual, worst] = [median(byDepth.flat()), Math.max(...byDepth.map(median))];
  show('  The explorer, median and at its slowest depth', `${usual.toFixed(0)} and ${worst.toFixed(0)} ms`);
  const bytes = Number.parseInt(execFileSync('du', ['-sb', join(folder, 'profile/Default/IndexedDB')]), 10);
  show('  On disk', `${Math.round(bytes / 1e6)} MB`);
}

export async function library(show, browser, site) {
  if (!corpus) return show('Collections', 'need REVERSI_CORPUS');
  const games = tournamentGames();
  for (const times of process.env.REVERSI_TIMES?.split(',').map(Number) ?? [1, 10]) {
    await onDevice(browser, (page, folder) => measure(show, page, folder, site, games, times));
  }
}
