// The app on a slow phone: the processor is slowed four times.
// If REVERSI_BASELINE names the dist/ of another release, the two take turns in the same run.

import assert from 'node:assert';
import { setTimeout as sleep } from 'node:timers/promises';
import { serve } from '../support/server.mjs';

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** How long a finger rests on the screen. A tap is timed from when it lifts. */
const TOUCH = 80;

/** Runs in each page: notes when the board has legal moves, and the browser's own time from each tap to its frame. */
function watch() {
  const frame = () => new Promise(requestAnimationFrame);
  window.playable = (async () => {
    while (!document.querySelector('[aria-label$="legal move"]')) await frame();
    await new Promise(setTimeout);
    return performance.now();
  })();
  // A tap quicker than 16 ms is not reported.
  window.times = new Map();
  new PerformanceObserver((list) => {
    for (const { startTime, duration } of list.getEntriesByName('click')) window.times.set(startTime, duration);
  }).observe({ type: 'event', durationThreshold: 16 });
  window.taps = [];
  const note = async ({ target, timeStamp }) => {
    const cell = target.closest('[role=gridcell]');
    const state = () => (cell ?? document.querySelector('.placed')?.parentElement)?.ariaLabel;
    const [before, kind] = [state(), cell ? 'disc' : document.querySelector('.thinking') && 'thinking'];
    let frames = 0;
    do await frame();
    while (++frames < 10 && state() === before);
    const isShown = state() !== before;
    // Yew makes way for a frame in the middle of long work, so the browser's own time may be that of a frame too early.
    if (frames > 1) await new Promise(setTimeout);
    window.taps.push({ kind, timeStamp, isShown, late: frames > 1 ? performance.now() - timeStamp : 0 });
  };
  addEventListener('click', note, true);
}

/** The milliseconds of each repeat visit, and of each kind of tap. */
async function play(browser, site) {
  const page = await browser.newPage({ viewport: { width: 360, height: 640 }, hasTouch: true });
  await page.addInitScript(watch);
  await page.addInitScript(() => {
    localStorage['reversi:settings'] ??= JSON.stringify({ v: 1, settings: { game: { level: 10 } } });
  });
  await page.goto(site.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  const visits = [];
  for (let visit = 0; visit < 5; visit++) {
    await page.waitForTimeout(1500);
    await page.reload();
    visits.push(await page.evaluate(() => window.playable));
  }

  // While level 10 thinks no disc can be placed, so the taps step back and forward through the moves.
  const [legal, result] = [page.getByRole('gridcell', { name: /legal move/ }), page.locator('.status.over')];
  // The driver searches the page on the page's own thread, so it waits until a tap is painted.
  const tap = async (target) => {
    await target.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await target.boundingBox();
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
    await sleep(TOUCH);
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await sleep(150);
  };
  for (let move = 0; move < 16; move++) {
    await legal.or(result).first().waitFor();
    if (await result.isVisible()) break;
    await tap(legal.nth(move % (await legal.count())));
    for (const name of ['Previous move', 'Go to the last move']) await tap(page.getByRole('button', { name }));
  }
  await sleep(500);
  const taps = await page.evaluate(() =>
    window.taps.map((tap) => ({ ...tap, time: Math.max(tap.late, window.times.get(tap.timeStamp) ?? 16) })),
  );
  // Once the computer has moved, the last move is on show already. Such a tap is of no kind, and is not timed.
  const unshown = taps.filter((tap) => tap.kind && !tap.isShown);
  assert.deepEqual(unshown, [], 'a tap showed nothing');
  await page.context().close();
  const timesOf = (kind) => taps.filter((tap) => tap.kind === kind).map(({ time }) => time);
  return { visit: visits, disc: timesOf('disc'), thinking: timesOf('thinking') };
}

export async function phone(show, browser, site) {
  const baseline = process.env.REVERSI_BASELINE && (await serve(process.env.REVERSI_BASELINE));
  const [own, other] = [[], []];
  for (let round = 0; round < 3; round++) {
    own.push(await play(browser, site));
    if (baseline) other.push(await play(browser, baseline));
  }
  for (const [name, kind] of [
    ['a repeat visit to a playable board', 'visit'],
    ['a tap to its disc', 'disc'],
    ['a tap while the computer thinks', 'thinking'],
  ]) {
    const [times, before] = [own, other].map((rounds) => rounds.flatMap((round) => round[kind]));
    const beside = baseline ? `; ${Math.round(median(before))} ms: ${(median(times) / median(before)).toFixed(2)}` : '';
    show(
      `Slowed 4 times: ${name}`,
      `median ${Math.round(median(times))} ms, slowest of ${times.length} ${Math.round(Math.max(...times))} ms${beside}`,
    );
  }
  if (baseline) baseline.close();
}
