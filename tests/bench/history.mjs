// A career of 100,000 rated games: restoring it, backing it up, listing it, and playing beside it.
// If REVERSI_BASELINE names the dist/ of another release, that release lists 5,000 in the same run.

import assert from 'node:assert';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { Game } from 'reversi-board/engine';
import { asBackup, career, isGame } from '../support/career.mjs';
import { serve } from '../support/server.mjs';
import { LONG, median, onDevice, watched } from './device.mjs';
import { games } from './games.mjs';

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

/** The median time, after a page load, of each thing that a player opens. */
async function measure(page, site, moves) {
  const times = { history: [], rating: [], board: [] };
  for (let visit = 0; visit < 5; visit++) {
    for (const [name, screen, sign] of [
      ['history', 'games', '.games li a'],
      ['rating', 'ranking', '.ranking'],
    ]) {
      await page.goto('about:blank');
      await page.goto(`${site.url}#/backup`);
      await page.waitForTimeout(1000);
      times[name].push(await page.evaluate(timeToShow, [`a[href="#/${screen}"]`, sign]));
    }
  }
  for (let visit = 0; visit < 21; visit++) {
    await page.goto('about:blank');
    await page.goto(site.url, { waitUntil: 'commit' });
    const shown = () => document.querySelector('[aria-label$="legal move"]') && performance.now();
    times.board.push(await (await page.waitForFunction(shown)).jsonValue());
    await page.waitForTimeout(500);
  }
  await page.waitForTimeout(1000);
  times.move = await page.evaluate(timeToPlay, moves);
  return Object.fromEntries(Object.entries(times).map(([name, values]) => [name, median(values)]));
}

function withStored(browser, site, texts, moves) {
  return onDevice(browser, async (page) => {
    await page.goto(`${site.url}config.json`);
    await page.evaluate((texts) => texts.map(([key, text]) => localStorage.setItem(key, text)), texts);
    return measure(page, site, moves);
  });
}

const essence = (texts) =>
  texts
    .filter(isGame)
    .map(([key, text]) => key + text.replace(/^\{"v":\d/, ''))
    .sort();

export async function history(show, browser, site) {
  const transcripts = await games(5);
  const played = transcripts.map((moves) => Game.parse(moves));
  const many = await onDevice(browser, async (page, folder) => {
    const [texts, file, own] = [career(played, 100_000), join(folder, 'backup.gz'), page.context().browser()];
    writeFileSync(file, asBackup(texts));
    await page.goto(`${site.url}#/backup`);
    const restore = async () => {
      await page.getByLabel('Choose a backup').setInputFiles(file);
      await page.getByText('Restored.').waitFor(LONG);
    };
    show('Restoring 100,000 games, and the memory of the page', await watched(own, restore));
    const save = async () => {
      const [download] = await Promise.all([
        page.waitForEvent('download', LONG),
        page.getByText('Save a backup').click(),
      ]);
      await download.saveAs(file);
    };
    show('Backing them up', await watched(own, save));
    const pages = String(gunzipSync(readFileSync(file)))
      .trim()
      .split('\n')
      .slice(1);
    const again = essence(pages.flatMap((line) => Object.entries(JSON.parse(line))));
    assert(again.join() === essence(texts).join(), 'the backup differs from what was restored');
    return measure(page, site, transcripts[0]);
  });
  const few = await withStored(browser, site, career(played, 50), transcripts[0]);
  const beside = (name, other) =>
    `${many[name].toFixed(1)} ms, ${other[name].toFixed(1)} ms: ${(many[name] / other[name]).toFixed(2)}`;
  show('First board with 100,000 games, and with 50', beside('board', few));
  show('A saved move with 100,000 games, and with 50', beside('move', few));
  const baseline = process.env.REVERSI_BASELINE && (await serve(process.env.REVERSI_BASELINE));
  const old = baseline && (await withStored(browser, baseline, career(played, 5000), transcripts[0]));
  for (const name of ['history', 'rating']) {
    show(`The ${name} of 100,000, and of ${old ? '5,000 in the baseline' : '50'}`, beside(name, old || few));
  }
  if (baseline) baseline.close();
}
