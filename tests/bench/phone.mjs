// The app on a slow phone: the processor is slowed four times.

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Runs in each page: notes when the board has legal moves, and how long each tap takes to be painted. */
function watch() {
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  window.playable = (async () => {
    while (!document.querySelector('[aria-label$="legal move"]')) await painted();
    return performance.now();
  })();
  window.taps = [];
  addEventListener(
    'click',
    async ({ target, timeStamp }) => {
      const [cell, list] = [target.closest('[role=gridcell]'), document.querySelector('.moves')];
      const state = () => (cell ? cell.ariaLabel : list.querySelector('[aria-current]')?.textContent);
      const [before, isThinking] = [state(), document.querySelector('.thinking') !== null];
      do await painted();
      while (state() === before);
      window.taps.push({ isThinking, time: performance.now() - timeStamp });
    },
    true,
  );
}

export async function phone(show, browser, site) {
  const page = await browser.newPage({ viewport: { width: 360, height: 640 }, hasTouch: true });
  await page.addInitScript(watch);
  await page.addInitScript(() => {
    localStorage['reversi:settings'] ??= JSON.stringify({ v: 1, settings: { game: { level: 10 } } });
  });
  await page.goto(site.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: 4 });
  const visits = [];
  for (let visit = 0; visit < 5; visit++) {
    await page.waitForTimeout(1500);
    await page.reload();
    visits.push(await page.evaluate(() => window.playable));
  }
  show(
    'Slowed 4 times: a repeat visit to a playable board',
    `median ${Math.round(median(visits))} ms, slowest ${Math.round(Math.max(...visits))} ms`,
  );

  // While level 10 thinks no disc can be placed, so the taps step back and forward through the moves.
  const [legal, result] = [page.getByRole('gridcell', { name: /legal move/ }), page.locator('.status.over')];
  for (let move = 0; move < 16; move++) {
    await legal.or(result).first().waitFor();
    if (await result.isVisible()) break;
    await legal.nth(move % (await legal.count())).tap();
    for (const name of ['Previous move', 'Go to the last move']) await page.getByRole('button', { name }).tap();
  }
  const taps = await page.evaluate(() => window.taps);
  for (const [name, isThinking] of [
    ['a tap to its disc', false],
    ['a tap while the computer thinks', true],
  ]) {
    const times = taps.filter((tap) => tap.isThinking === isThinking).map(({ time }) => time);
    show(
      `Slowed 4 times: ${name}`,
      `median ${Math.round(median(times))} ms, slowest of ${times.length} ${Math.round(Math.max(...times))} ms`,
    );
  }
  await page.close();
}
