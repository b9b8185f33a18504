// Reviewing a game and listing a large file, in the built app.

import { games } from './games.mjs';

async function review(browser, site, moves) {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await page.addInitScript(() => Object.defineProperty(navigator, 'hardwareConcurrency', { value: 1 }));
  await page.goto(`${site.url}#/analysis?moves=${moves}`);
  await page.waitForTimeout(1000);
  const started = performance.now();
  await page.getByRole('button', { name: 'Review' }).click();
  await page.waitForFunction(
    () => document.querySelector('.tally, .retry') && !document.querySelector('progress'),
    null,
    {
      polling: 50,
    },
  );
  const seconds = (performance.now() - started) / 1000;
  await page.close();
  return seconds;
}

/** Runs in the page: drops a file, and times the list and the longest pause between frames. */
async function drop(text) {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], 'games.pgn'));
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => resolve(performance.now())));
  const started = await frame();
  dispatchEvent(new DragEvent('drop', { dataTransfer }));
  let [last, pause] = [started, 0];
  while (!document.querySelector('.listing li')) {
    const now = await frame();
    [last, pause] = [now, Math.max(pause, now - last)];
  }
  return { seconds: (last - started) / 1000, pause, heading: document.querySelector('h2').textContent };
}

export async function study(show, browser, site) {
  const [played, times] = [await games(5), []];
  for (const moves of played) times.push(await review(browser, site, moves));
  const [, , median, , slowest] = times.sort((a, b) => a - b).map((seconds) => seconds.toFixed(1));
  show('Review of 60 moves on one worker, five games', `median ${median} s, slowest ${slowest} s`);

  const pgn = (index) => {
    const pairs = played[index % 5]
      .match(/..../g)
      .map((pair, number) => `${number + 1}. ${pair.slice(0, 2)} ${pair.slice(2)}`);
    return `[Event "Open"]\n[Date "2026"]\n[Black "Player ${index}"]\n[White "Other"]\n[Result "32-32"]\n${pairs.join('\n')}\n\n`;
  };
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await page.goto(`${site.url}#/import`);
  await page.waitForTimeout(1000);
  const { seconds, pause, heading } = await page.evaluate(
    drop,
    Array.from({ length: 10_000 }, (_, index) => pgn(index)).join(''),
  );
  show(`Listing a PGN file of ${heading}`, `${seconds.toFixed(2)} s, longest frame ${Math.round(pause)} ms`);
  await page.close();
}
