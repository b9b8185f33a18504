// Many boards on a page of another origin, in Chromium.

import { serveHostPage } from '../support/host-page.mjs';

/** Runs in the page: the time from the start of its loading until every board is drawn. */
async function untilDrawn() {
  await customElements.whenDefined('reversi-board');
  await Promise.all([...document.querySelectorAll('reversi-board')].map((board) => board.ready));
  const drawn = (board) => board.shadowRoot.querySelectorAll('[role=gridcell]').length === 64;
  do await new Promise(requestAnimationFrame);
  while (![...document.querySelectorAll('reversi-board')].every(drawn));
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now();
}

/** Runs in the page. */
async function addAndRemove(count) {
  for (let done = 0; done < count; done += 20) {
    document.body.innerHTML = '<reversi-board moves="f5d6c3" mode="play" hints move-list></reversi-board>'.repeat(20);
    await Promise.all([...document.body.children].map((board) => board.ready));
    await new Promise(requestAnimationFrame);
  }
  document.body.replaceChildren();
  await new Promise((resolve) => setTimeout(resolve, 200));
}

export async function element(show, browser, site) {
  const host = await serveHostPage(site);
  host.body = '<reversi-board moves="f5d6c3d3c4" hints></reversi-board>'.repeat(50);
  const times = [];
  for (let run = 0; run < 5; run++) {
    const page = await browser.newPage();
    await page.goto(host.url, { waitUntil: 'commit' });
    times.push(await page.evaluate(untilDrawn));
    await page.close();
  }
  show('50 boards drawn, from a cold cache, median of 5', `${Math.round(times.sort((a, b) => a - b)[2])} ms`);

  const page = await browser.newPage();
  await page.addInitScript(() => {
    const { instantiateStreaming } = WebAssembly;
    WebAssembly.instantiateStreaming = async (...given) => {
      const result = await instantiateStreaming(...given);
      window.memory = result.instance.exports.memory;
      return result;
    };
  });
  await page.goto(host.url);
  await page.evaluate(untilDrawn);
  const tools = await page.context().newCDPSession(page);
  for (const [label, count] of [
    ['Memory after 200 boards came and went', 200],
    ['After 1,000 more', 1000],
    ['After 1,000 more again', 1000],
  ]) {
    await page.evaluate(addAndRemove, count);
    for (let round = 0; round < 3; round++) await tools.send('HeapProfiler.collectGarbage');
    const [{ usedSize }, { nodes, jsEventListeners }] = [
      await tools.send('Runtime.getHeapUsage'),
      await tools.send('Memory.getDOMCounters'),
    ];
    const wasm = await page.evaluate(() => window.memory.buffer.byteLength);
    show(
      label,
      `wasm ${Math.round(wasm / 1000)} kB, heap ${Math.round(usedSize / 1000)} kB, ${nodes} nodes, ${jsEventListeners} listeners`,
    );
  }
  await page.close();
  host.close();
}
